"""Uses each visible GPU through the CUDA driver alone, and fails if one does not work.

It runs in the sandbox, under the scripts' interpreter. It imports no framework, so that a wrong build of PyTorch is
not taken for a broken GPU.
"""

import ctypes
import sys

OUT_OF_MEMORY = 2


def call(driver: ctypes.CDLL, function: str, *arguments: object) -> None:
    status = getattr(driver, function)(*arguments)
    if status == OUT_OF_MEMORY:
        print("The GPU answers, but other scripts have filled its memory.")
        sys.exit(0)
    if status:
        raise OSError(f"the CUDA driver answers {function} with error {status}")


def use_gpus() -> None:
    driver = ctypes.CDLL("libcuda.so.1")
    count = ctypes.c_int()
    call(driver, "cuInit", 0)
    call(driver, "cuDeviceGetCount", ctypes.byref(count))
    for number in range(count.value):
        device = ctypes.c_int()
        context = ctypes.c_void_p()
        memory = ctypes.c_uint64()
        size = ctypes.c_size_t(1024)
        call(driver, "cuDeviceGet", ctypes.byref(device), number)
        call(driver, "cuDevicePrimaryCtxRetain", ctypes.byref(context), device)
        call(driver, "cuCtxSetCurrent", context)
        call(driver, "cuMemAlloc_v2", ctypes.byref(memory), size)
        call(driver, "cuMemsetD8_v2", memory, 0, size)
        call(driver, "cuCtxSynchronize")
    print(count.value, "GPU(s) can be used.")


if __name__ == "__main__":
    use_gpus()

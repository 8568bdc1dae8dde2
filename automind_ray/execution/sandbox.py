"""What a script may see and use on this machine, and the working folder that it gets."""

import fcntl
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import psutil

from automind_ray.common import GB
from automind_ray.errors import InputError
from automind_ray.execution import jail
from automind_ray.execution.jobs import Machine, Outcome
from automind_ray.execution.pretrained import cached_models
from automind_ray.execution.process import Confinement, Process
from automind_ray.settings import Settings

PREFIX_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include", "ssl", "pyvenv.cfg")
SYSTEM = (
    *("proc", "sys", "usr/local/cuda*", "usr/local/nvidia", "opt/rocm*", "etc/ld.so.*", "etc/ssl/certs"),
    *(
        f"etc/{name}"
        for name in ("alternatives", "fonts", "group", "hosts", "localtime", "mime.types", "nsswitch.conf")
    ),
    *(f"etc/{name}" for name in ("OpenCL", "os-release", "passwd", "pki/ca-trust", "resolv.conf", "timezone")),
)
DEVICES = ("dev/null", "dev/zero", "dev/full", "dev/random", "dev/urandom")
# CUDA names its threads through /proc, and fails with error 304 if it cannot.
GPU_DEVICES = ("dev/nvidia*", "dev/dri", "dev/kfd", "dev/dxg", "proc")
INHERITED = ("LANG", "LC_ALL", "TZ", "LD_LIBRARY_PATH", "CUDA_HOME", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "LOKY_MAX_CPU_COUNT", "POLARS_MAX_THREADS")
MEMORY_SHARE = 0.75

PROBE = """
import importlib.metadata, json, os, pkgutil, platform, sys
paths = [path for path in sys.path if os.path.basename(path) in ("site-packages", "dist-packages")]
roots = [sys.prefix, sys.base_prefix]
reachable = [path for path in sys.path if path in paths or path.startswith(tuple(roots))]
modules = {module.name for module in pkgutil.iter_modules(reachable)} | set(sys.builtin_module_names)
modules |= {name for path in paths for name in os.listdir(path) if name.isidentifier()}
packages = {found.name.lower(): found.version for found in importlib.metadata.distributions(path=paths) if found.name}
python = platform.python_version()
print(json.dumps(dict(python=python, roots=roots, paths=paths, modules=list(modules), packages=packages)))
"""


class Sandbox:
    def __init__(self, settings: Settings, cpus: int = 1, gpus: float = 0, gpu_ids: Sequence[str] = ()) -> None:
        self.settings, self.cpus, self.gpus, self.gpu_ids = settings, cpus, gpus, gpu_ids
        self.python = str(settings.python or sys.executable)
        self.pretrained_folder = settings.work_dir / "weights"
        self.scratch = settings.work_dir / "scratch"
        share = MEMORY_SHARE * _total_memory() * min(1, cpus / _total_cpus())
        self.memory = int(settings.execution.memory_gb * GB if settings.execution.memory_gb else share)
        for folder in (self.pretrained_folder, self.scratch):
            folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def unavailable(self) -> str | None:
        """Why scripts are not contained here, found by launching one. None if they are."""
        if self.settings.sandbox == "none":
            return "--sandbox none"
        if not jail.landlock_version():
            return "this system has no Landlock, which needs Linux 5.13 or later"
        outcome = self._run("pass", self._paths(), 60)
        return None if outcome.ending == "ok" else outcome.problem()

    def require(self) -> None:
        """Refuses to run a model's code uncontained, unless the user said so."""
        if self.unavailable and self.settings.sandbox != "none":
            raise InputError(
                f"cannot contain model-written code: {self.unavailable}.\nUncontained, it could read your files, your "
                "keys and the hidden labels. Accept that with --sandbox none, or run on Linux. Recipes need neither."
            )

    def machine(self) -> Machine:
        version, probe = jail.landlock_version(), self._interpreter
        network = bool(self.unavailable) or self.settings.execution.allow_network
        return Machine(
            python=probe["python"],
            packages=probe["packages"],
            modules=probe["modules"],
            cpus=self.cpus,
            gpus=self.gpus,
            gpu_names=self._gpu_names(),
            memory_gb=self.memory / GB,
            sandbox="none" if self.unavailable else "landlock" if version >= jail.TCP_SINCE else "landlock-files",
            network=network,
            pretrained=cached_models(self.pretrained_folder),
        )

    def check(self, code: str, seconds: float = 120) -> Outcome:
        """Runs a few lines as a script would be run, with no data."""
        return self._run(code, None if self.unavailable else self._paths(), seconds)

    def prepare(self, view: Path) -> Confinement:
        """A fresh working folder with `input` in it. The caller removes it."""
        confinement = self._confine(None if self.unavailable else self._paths() | {str(view): "read"})
        (confinement.folder / "input").symlink_to(view)
        (confinement.folder / "artifacts").mkdir()
        return confinement

    def sweep(self) -> None:
        """Removes the working folders of executors that were killed. A living one holds a lock on its own."""
        for folder in self.scratch.iterdir():
            with suppress(OSError), (folder / "lock").open() as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(folder, ignore_errors=True)

    @cached_property
    def _own(self) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.scratch, prefix=""))
        lock = os.open(folder / "new", os.O_CREAT | os.O_RDWR)
        fcntl.flock(lock, fcntl.LOCK_EX)
        (folder / "new").rename(folder / "lock")
        weakref.finalize(self, os.close, lock)
        return folder

    def exposes(self, path: Path) -> bool:
        return any(path.resolve().is_relative_to(Path(allowed).resolve()) for allowed in self._paths())

    def _run(self, code: str, paths: dict[str, str] | None, seconds: float) -> Outcome:
        confinement = self._confine(paths)
        try:
            (confinement.folder / "check.py").write_text(code)
            return Process([self.python, "check.py"], confinement).watch(seconds, threading.Event())
        finally:
            shutil.rmtree(confinement.folder, ignore_errors=True)

    def _confine(self, paths: dict[str, str] | None) -> Confinement:
        limits = self.settings.execution
        folder = Path(tempfile.mkdtemp(dir=self._own, prefix=""))
        for name in ("home", "tmp"):
            (folder / f".{name}").mkdir()
        allowed = {name: os.environ[name] for name in (*INHERITED, *limits.allow_env) if name in os.environ}
        env = dict.fromkeys(THREADS, str(self.cpus)) | {
            "PATH": f"{Path(self.python).parent}:/usr/local/bin:/usr/bin:/bin",
            "HOME": str(folder / ".home"),
            "TMPDIR": str(folder / ".tmp"),
            "CUDA_VISIBLE_DEVICES": ",".join(self.gpu_ids),
            "HF_HUB_CACHE": str(self.pretrained_folder),
            "HF_HUB_OFFLINE": "1",
            "MPLBACKEND": "Agg",
            "PYTHONHASHSEED": "0",
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
        }
        secret = [name for name in allowed if re.search("KEY|TOKEN|SECRET|PASS", name.upper()) and allowed[name]]
        return Confinement(
            folder=folder,
            env=env | allowed,
            secrets=tuple(allowed[name] for name in secret),
            paths=None if paths is None else paths | {str(folder): "write"},
            network=limits.allow_network,
            memory=self.memory,
            disk=int(limits.disk_gb * GB),
            reserve=int(limits.reserve_gb * GB),
        )

    def _paths(self) -> dict[str, str]:
        roots = ("/", "/usr", "/usr/local", *self._interpreter["roots"])
        readable = [Path(root, part) for root in roots for part in PREFIX_PARTS]
        readable += [
            *map(Path, self._interpreter["paths"]),
            Path(self.python).resolve(),
            self.pretrained_folder,
            *_found(SYSTEM),
        ]
        if absent := [path for path in self.settings.execution.allow_paths if not path.exists()]:
            raise InputError(f"execution.allow_paths: {absent[0]} does not exist.")
        paths = {str(path): "read" for path in (*readable, *self.settings.execution.allow_paths) if path.exists()}
        paths |= {str(path): "device" for path in _found(DEVICES + GPU_DEVICES * bool(self.gpu_ids))}
        return paths | {str(path): "unlisted" for path in _found(["dev/shm"])}

    @cached_property
    def _interpreter(self) -> dict[str, Any]:
        try:
            probe = subprocess.run([self.python, "-I", "-c", PROBE], capture_output=True, check=True, timeout=120)
            return dict(json.loads(probe.stdout))
        except (OSError, ValueError, subprocess.SubprocessError) as error:
            reason = error.strerror if isinstance(error, OSError) else "it is not Python 3.10 or later"
            raise InputError(f"--python: cannot run {self.python}: {reason}.") from None

    def _gpu_names(self) -> tuple[str, ...]:
        if not self.gpu_ids:
            return ()
        query = ["nvidia-smi", "--query-gpu=name,memory.total", "--format=csv,noheader", "-i", ",".join(self.gpu_ids)]
        try:
            return tuple(
                subprocess.run(query, capture_output=True, check=True, text=True, timeout=30).stdout.splitlines()
            )
        except (OSError, subprocess.SubprocessError):
            return ("model unknown",) * math.ceil(self.gpus)


def visible_gpus() -> list[str]:
    """This machine's GPUs, for a script that runs outside Ray."""
    if (chosen := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return list(filter(None, chosen.split(",")))
    return [str(number) for number, _ in enumerate(_found(["dev/nvidia[0-9]*"]))]


def _found(patterns: Sequence[str]) -> list[Path]:
    paths = (
        path for pattern in patterns for path in (Path("/").glob(pattern) if "*" in pattern else [Path("/", pattern)])
    )
    return [path for path in paths if path.exists()]


def _total_cpus() -> float:
    """The machine's CPUs, or its container's."""
    limit = Path("/sys/fs/cgroup/cpu.max")
    quota, period = limit.read_text().split() if limit.exists() else ("max", "")
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(usable, int(quota) / int(period)) if quota.isdigit() else usable


def _total_memory() -> int:
    """The machine's memory, or its container's."""
    limit = Path("/sys/fs/cgroup/memory.max")
    text = limit.read_text().strip() if limit.exists() else ""
    return min(psutil.virtual_memory().total, int(text) if text.isdigit() else sys.maxsize)

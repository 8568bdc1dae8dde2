"""Ends a private Ray's processes once its driver is gone: Ray's own agents would linger for a minute.

Run as `python reaper.py FOLDER` before Ray starts in that folder, with a pipe from the driver as its input.
"""

import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROUNDS = 20


def started_by_ray(process: psutil.Process, folder: str) -> bool:
    try:
        command = " ".join(process.cmdline())
        if command.startswith("ray::"):  # The title has overwritten its command line and its environment.
            return any(Path(file.path).is_relative_to(Path(folder).resolve()) for file in process.open_files())
        return folder in command and process.environ().get("RAY_TMPDIR") == folder
    except psutil.Error:
        return False


def reap(folder: str) -> None:
    sys.stdin.read()
    for _ in range(ROUNDS):  # A process may start another just before it is killed.
        found = [process for process in psutil.process_iter() if started_by_ray(process, folder)]
        if not found:
            break
        for process in found:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.05)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    reap(sys.argv[1])

"""The folders that scripts work in. A living executor locks its own, and those that nobody locks are swept."""

import fcntl
import os
import shutil
import stat
import subprocess
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class HeldFolder:
    """Makes a folder if it is missing, and keeps it from being swept for as long as this object lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with locked(path.parent):  # Or a sweep could come between making the folder and locking it.
            path.mkdir(exist_ok=True)
            path.chmod(0o700)
            lock = os.open(path / "lock", os.O_CREAT | os.O_RDWR, 0o600)
            fcntl.flock(lock, fcntl.LOCK_SH)
        self.release = weakref.finalize(self, os.close, lock)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits until no other thread or process is in such a block for this folder."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def sweep(scratch: Path) -> None:
    """Removes the folders that no living executor holds."""
    with locked(scratch):
        for folder in scratch.iterdir():
            with suppress(OSError):
                folder.chmod(0o700)
                with (folder / "lock").open() as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    remove_tree(folder)


def remove_tree(folder: Path) -> None:
    """Removes a folder that a script has had its way with. No link is followed."""
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):  # It took its own permissions away, or nested folders too deep for Python.
        if folder.is_dir() and not folder.is_symlink():
            subprocess.run(["chmod", "-R", "u+rwX", folder], stderr=subprocess.DEVNULL, check=False)
            subprocess.run(["rm", "-rf", folder], stderr=subprocess.DEVNULL, check=False)


def restore_access(view: Path) -> None:
    """Undoes a `chmod` that shut a view's folder, which Landlock allows and which would fail every later script."""
    with suppress(FileNotFoundError):
        if view.stat().st_mode & stat.S_IRWXU != stat.S_IRWXU:
            subprocess.run(["chmod", "-R", "u+rX", view], stderr=subprocess.DEVNULL, check=False)
            view.chmod(0o700)


def folder_size(folder: Path) -> int:
    """The bytes of all the files under a folder, which may be changing."""
    total = 0
    pending = [str(folder)]
    while pending:
        with suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
                    continue
                with suppress(OSError):
                    total += entry.stat(follow_symlinks=False).st_size
    return total

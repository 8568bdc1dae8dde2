"""The append-only journal, and the folder around it."""

import fcntl
import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import IO

from pydantic import TypeAdapter, ValidationError

from automind_ray.errors import FatalError, InputError
from automind_ray.journal.events import FORMAT, Doing, Event, Noted
from automind_ray.tree.node import Work

JOURNAL = "journal.jsonl"


class Writer:
    """There is one at a time: the next waits until the last has closed or died."""

    def __init__(self, out: Path) -> None:
        self._file = (out / JOURNAL).open("ab+", buffering=0)
        fcntl.flock(self._file, fcntl.LOCK_EX)
        self._file.truncate(_whole_lines(self._file))

    def append(self, event: Event) -> None:
        size = self._file.seek(0, os.SEEK_END)
        line = event.model_dump_json().encode() + b"\n"
        try:
            if self._file.write(line) != len(line):
                raise OSError(0, "No space left on device")
            if not isinstance(event, Doing | Noted):
                os.fsync(self._file.fileno())
        except OSError as error:
            self._file.truncate(size)
            raise FatalError(f"cannot write the journal: {error.strerror}. Free some space, then resume.") from None

    def close(self) -> None:
        self._file.close()


class Reader:
    """Yields each event once, as it appears. A last line that is cut off is not an event yet."""

    def __init__(self, out: Path) -> None:
        self._path, self._offset, self._lines = out / JOURNAL, 0, 0
        if not self._path.is_file():
            raise InputError(f"{out} is not a run folder: it has no {JOURNAL}.")

    def news(self) -> Iterator[Event]:
        with self._path.open("rb") as file:
            file.seek(self._offset)
            for line in file:
                if not line.endswith(b"\n"):
                    return
                self._offset, self._lines = self._offset + len(line), self._lines + 1
                try:
                    if self._lines == 1 and json.loads(line)["format"] > FORMAT:
                        raise InputError(f"{self._path} was written by a later release. Upgrade automind-ray.")
                    yield _events().validate_json(line)
                except (ValidationError, ValueError, KeyError, TypeError):
                    raise InputError(
                        f"line {self._lines} of {self._path} is damaged. Restore it from a copy."
                    ) from None


def node_folder(out: Path, node: str) -> Path:
    return out / "nodes" / node


def read_work(out: Path, node: str) -> Work:
    """Empty if the node's folder was deleted or never reached the disk."""
    try:
        return Work.model_validate_json((node_folder(out, node) / "work.json").read_bytes())
    except (OSError, ValidationError):
        return Work()


def take_lock(out: Path) -> IO[str] | None:
    """The lock that a run's driver holds for as long as it lives, or None if one does."""
    lock = (out / ".lock").open("a")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        return None
    return lock


def is_alive(out: Path) -> bool:
    try:
        with (out / ".lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except OSError:
        pass
    return False


@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Event)


def _whole_lines(file: IO[bytes]) -> int:
    """The size of the file up to its last newline."""
    end = file.seek(0, os.SEEK_END)
    while end:
        start = file.seek(max(0, end - (1 << 16)))
        if (at := file.read(end - start).rfind(b"\n")) >= 0:
            return start + at + 1
        end = start
    return 0

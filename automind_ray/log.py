"""`run.log`: what this package logs, in any process, goes to the log of the run that it is about.

Code only calls `logging.getLogger(__name__)`. `about(folder)` says which run the code is working for, `capture` turns
a process's records into entries, and `write` puts an entry in the logs that are open in the driver.
"""

import logging
import os
import re
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import NamedTuple

from automind_ray.common import clip, printable

LOG = "run.log"
MAX_FILE_BYTES = 5 << 20
"""A full log becomes `run.log.1`, in place of the one before."""
MAX_ENTRY_CHARS = 20_000
MAX_WAITING_ENTRIES = 1000
PACKAGES = ("automind_ray", "actors")

SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
URL_PASSWORD = re.compile(r"(?<=://)[^/\s:@]*:[^/\s@]+(?=@)")
SHORTEST_SECRET = 5

_folder: ContextVar[str | None] = ContextVar("folder", default=None)
_secrets: set[str] = set()
_open_logs: list["RunLog"] = []
_capturing = ExitStack()
_lock = threading.RLock()

for package in PACKAGES:  # Without any handler, Python would print warnings to the terminal.
    logging.getLogger(package).addHandler(logging.NullHandler())


class Entry(NamedTuple):
    folder: str | None
    """The run or the batch that it is about, if that is known."""
    text: str


@contextmanager
def about(folder: Path | str | None) -> Iterator[None]:
    """What is logged inside is about this run or batch. Tasks, `to_thread` and calls to actors inherit that."""
    token = _folder.set(str(folder) if folder else None)
    try:
        yield
    finally:
        _folder.reset(token)


def current_folder() -> str | None:
    return _folder.get()


def hide(*secrets: str) -> None:
    """Keeps these values out of everything that this process logs from now on."""
    _secrets.update(secret for secret in secrets if len(secret) >= SHORTEST_SECRET)


def hide_variables(allowed: Iterable[str] = ()) -> None:
    """Hides the values of the variables that scripts are allowed to see, and of any that is named like a secret."""
    names = [*allowed, *filter(SECRET_VARIABLE.search, os.environ)]
    hide(*(os.environ.get(name, "").strip() for name in names))


def cleaned(text: str, limit: int) -> str:
    """Drops escapes first and clips last, so that neither can leave a secret in a form that is not recognised."""
    text = printable(text).encode(errors="backslashreplace").decode()
    for secret in sorted(_secrets, key=len, reverse=True):
        text = text.replace(secret, "[hidden]")
    return clip(URL_PASSWORD.sub("[hidden]", text), limit)


class _Capture(logging.Handler):
    def __init__(self, process: str, deliver: Callable[[Entry], None]) -> None:
        super().__init__()
        layout = "%(asctime)s %(levelname)s [%(source)s] %(name)s: %(message)s"
        self.setFormatter(logging.Formatter(layout, defaults={"source": process}))
        self._deliver = deliver

    def emit(self, record: logging.LogRecord) -> None:
        try:
            # Clipped loosely: the driver knows secrets that this process may not, and it clips again.
            self._deliver(Entry(current_folder(), cleaned(self.format(record), 10 * MAX_ENTRY_CHARS)))
        except Exception:
            self.handleError(record)


def capture(process: str, deliver: Callable[[Entry], None], loggers: Iterable[str] = PACKAGES) -> ExitStack:
    """Sends records from INFO up to `deliver`, and not to the root logger, until the result is closed."""
    handler = _Capture(process, deliver)
    undo = ExitStack()
    for logger in map(logging.getLogger, loggers):
        undo.callback(logger.setLevel, logger.level)
        undo.callback(setattr, logger, "propagate", logger.propagate)
        undo.callback(logger.removeHandler, handler)
        logger.setLevel(logging.INFO)
        logger.propagate = False
        logger.addHandler(handler)
    return undo


def write(entry: Entry) -> None:
    """Writes an entry about a run to that run's log, and one about a batch to the batch's and to its open runs'."""
    # Only an entry's first line starts at the margin, so no text that it quotes can pass for an entry.
    text = cleaned(entry.text, MAX_ENTRY_CHARS).rstrip().replace("\n", "\n    ")
    with _lock:
        for log in _logs_for(entry.folder):
            log.add(text)


def _logs_for(folder: str | None) -> list["RunLog"]:
    if folder is None:
        return _open_logs
    inside = [log for log in _open_logs if log.folder.is_relative_to(folder)]
    around = [log for log in _open_logs if Path(folder).is_relative_to(log.folder)]
    return inside or around


class _File(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A log that cannot be written, as on a full disk, must not disturb the run or its terminal."""


class RunLog:
    """The open log of a run or a batch. Entries wait in memory until `start_writing`, when the folder exists."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file: _File | None = None
        self._waiting: deque[str] = deque(maxlen=MAX_WAITING_ENTRIES)
        with _lock:
            if not _open_logs:
                _capturing.enter_context(capture("driver", write))
            _open_logs.append(self)

    def start_writing(self) -> None:
        with _lock:
            self._file = _File(self.folder / LOG, maxBytes=MAX_FILE_BYTES, backupCount=1, encoding="utf-8", delay=True)
            while self._waiting:
                self.add(self._waiting.popleft())

    def add(self, text: str) -> None:
        if self._file is None:
            self._waiting.append(text)
        else:
            self._file.emit(logging.makeLogRecord({"msg": text}))

    def close(self) -> None:
        with _lock:
            _open_logs.remove(self)
            if not _open_logs:
                _capturing.close()
        if self._file is not None:
            with suppress(OSError):
                self._file.close()

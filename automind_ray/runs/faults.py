"""Puts a fault into words for the user, and its traceback into the log."""

import errno
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from automind_ray.errors import AutomindError, FatalError, InputError
from automind_ray.log import LOG, RunLog, cleaned, hide_variables

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
MAX_MESSAGE_CHARS = 2000

log = logging.getLogger(__name__)


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in NO_ROOM


def describe(error: Exception) -> str:
    """The cause, and the remedy where one is known."""
    if isinstance(error, AutomindError):
        return str(error)
    if isinstance(error, OSError) and is_disk_full(error):
        place = f"in {Path(error.filename).parent}" if error.filename else "for the output or in --work-dir"
        return f"there is no room {place}: {error.strerror}. Free some space."
    return f"an unexpected error: {cleaned(repr(error), MAX_MESSAGE_CHARS)}."


def report_fault(error: Exception, folder: Path) -> str:
    """Logs the traceback. Returns a description that points to the log in `folder`."""
    log.error("Stopped by %s", type(error).__name__, exc_info=error)
    return f"{describe(error).rstrip('.')}. See {folder / LOG}"


@contextmanager
def full_disk_as_fatal() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_disk_full(error):
            raise FatalError(describe(error)) from error
        raise


@contextmanager
def faults_logged_in(folder: Path) -> Iterator[None]:
    """For code that runs while the folder's log is open. An outside or unexpected fault then points to that log."""
    try:
        yield
    except FatalError as error:
        raise FatalError(report_fault(error, folder)) from error
    except AutomindError as error:
        log.error("%s", error)
        raise
    except Exception as error:
        raise FatalError(report_fault(error, folder)) from error


@contextmanager
def logging_to_run(folder: Path) -> Iterator[None]:
    """Opens the log of a run or a batch that exists, for the length of a command."""
    hide_variables()
    folder = folder.absolute()
    with closing(RunLog(folder)) as run_log, faults_logged_in(folder):
        run_log.start_writing()
        yield


@contextmanager
def writing_to(folder: Path, flag: str) -> Iterator[None]:
    """Refuses a folder that cannot be written, naming the flag that chose it."""
    try:
        with full_disk_as_fatal():
            yield
    except OSError as error:
        raise InputError(f"{flag}: cannot write to {folder}: {error.strerror}.") from None

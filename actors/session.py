"""Holds a Ray session on a thread of its own, so that Ctrl-C and the time limit need not wait for Ray to start."""

import asyncio
import logging
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager

from actors.startup import ray_session

ENDING_SECONDS = 20

log = logging.getLogger(__name__)

_ending: list[threading.Thread] = []
"""Threads whose Ray is no longer wanted. The command exits without them, and leaves Ray's processes to the reaper."""


@asynccontextmanager
async def ray_session_in_thread(address: str | None) -> AsyncIterator[bool]:
    """Yields whether the cluster is somebody else's."""
    started: Future[bool] = Future()
    started.set_running_or_notify_cancel()
    released = threading.Event()

    def hold() -> None:
        # On Linux, Ray's processes die with the thread that started them, so it stays for the whole session.
        _keep_sigterm_from_children()
        try:
            with ray_session(address) as joined:
                started.set_result(joined)
                released.wait()
        except Exception as error:
            if started.done():
                log.exception("Ray did not end cleanly.")
            else:
                started.set_exception(error)

    thread = threading.Thread(target=hold, daemon=True)
    thread.start()
    try:
        yield await asyncio.wrap_future(started)
    finally:
        released.set()
        _ending.append(thread)


@contextmanager
def waiting_for_ray_to_end() -> Iterator[None]:
    """For a process that lives on after its run: until Ray has ended, some variables are not the user's own."""
    try:
        yield
    finally:
        while _ending:
            _ending.pop().join(ENDING_SECONDS)


def _keep_sigterm_from_children() -> None:
    """If the driver handles SIGTERM, one sent to its whole group must spare Ray, or a call to Ray would hang."""
    if callable(signal.getsignal(signal.SIGTERM)):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])  # Processes inherit the mask of this thread.

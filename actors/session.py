"""Holds a Ray session on a thread of its own, so that Ctrl-C and the time limit need not wait for Ray to start."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager

from actors.startup import ray_session

ENDING_SECONDS = 20

log = logging.getLogger(__name__)

_abandoned: list[threading.Thread] = []
"""Threads whose Ray was still starting when it was no longer wanted. Each ends its Ray as soon as it can."""


@asynccontextmanager
async def ray_session_in_thread(address: str | None) -> AsyncIterator[bool]:
    """Yields whether the cluster is somebody else's."""
    started: Future[bool] = Future()
    started.set_running_or_notify_cancel()
    released = threading.Event()

    def hold() -> None:
        # On Linux, Ray's processes die with the thread that started them, so it stays for the whole session.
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
        if started.done():
            thread.join(ENDING_SECONDS)
        else:
            _abandoned.append(thread)


@contextmanager
def waiting_for_ray_to_end() -> Iterator[None]:
    """For a process that lives on after its run: while Ray starts, HOME and other variables are not the user's."""
    try:
        yield
    finally:
        while _abandoned:
            _abandoned.pop().join(ENDING_SECONDS)

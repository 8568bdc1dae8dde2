"""Runs the driver on a thread of its own: a notebook's loop is taken, and the main thread must take signals."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, TypeVar

CLOSING_SECONDS = 20
"""How long an interrupted driver is given to close its runs."""

T = TypeVar("T")

log = logging.getLogger(__name__)


def in_background(main: Callable[[], Awaitable[T]]) -> T:
    """Returns what `main` does. Ctrl-C cancels it, and is passed on once it has ended."""
    outcome: Future[T] = Future()
    interrupted: Future[None] = Future()

    async def run_main() -> None:
        asyncio.get_running_loop().set_exception_handler(_log_stray_error)
        task = asyncio.ensure_future(main())
        asyncio.wrap_future(interrupted).add_done_callback(lambda _: task.cancel())
        # Set here, since `asyncio.run` returns only after threads that may still be reading a large task.
        try:
            outcome.set_result(await task)
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=lambda: asyncio.run(run_main()), daemon=True).start()
        wait([outcome])
    except (KeyboardInterrupt, SystemExit):
        interrupted.set_result(None)
        _wait_despite_interrupts(outcome)
        raise
    return outcome.result()


def _wait_despite_interrupts(outcome: Future[T]) -> None:
    """A second Ctrl-C must not leave a run half closed."""
    deadline = time.monotonic() + CLOSING_SECONDS
    while not outcome.done() and time.monotonic() < deadline:
        with suppress(KeyboardInterrupt):
            time.sleep(0.02)


def _log_stray_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    log.error("%s", context["message"], exc_info=context.get("exception"))

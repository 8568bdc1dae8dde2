"""Rewrites `result.json` and the report while a search runs."""

import asyncio
import logging
import time

from automind_ray.journal.history import History
from automind_ray.journal.result import write_result
from automind_ray.report.page import Page

LEAST_PAUSE = 5
TIME_SHARE = 0.01
"""The most of the run's time that goes into the report, however large the tree."""

log = logging.getLogger(__name__)


class Refresher:
    def __init__(self) -> None:
        self._waiting: asyncio.Task[None] | None = None
        self._due = 0.0

    def request(self, history: History) -> None:
        if self._waiting is None:
            self._waiting = asyncio.create_task(self._refresh(history))

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    async def _refresh(self, history: History) -> None:
        await asyncio.sleep(self._due - time.monotonic())
        self._waiting = None
        start = time.monotonic()
        self._due = start + LEAST_PAUSE
        try:
            write_result(history)
            await asyncio.to_thread(Page(history).write)
        except OSError:
            log.exception("The report could not be refreshed.")
        self._due = start + max(LEAST_PAUSE, (time.monotonic() - start) / TIME_SHARE)

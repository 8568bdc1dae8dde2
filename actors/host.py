"""What runs in each actor's process: it holds a plain object, calls its methods, and keeps what they log."""

import asyncio
import logging
import os
import socket
from collections import deque
from collections.abc import Callable
from typing import Any

import ray

from automind_ray.log import MAX_WAITING_ENTRIES, PACKAGES, Entry, about, capture, hide_variables

log = logging.getLogger(__name__)


class Host:
    def __init__(self, name: str, build: Callable[[], object]) -> None:
        self._entries: deque[Entry] = deque(maxlen=MAX_WAITING_ENTRIES)
        self._arrived = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        hide_variables()
        capture(name, self._keep, (*PACKAGES, "asyncio"))
        restarted = ray.get_runtime_context().was_current_actor_reconstructed
        log.info("%s as process %d on %s.", "Restarted" if restarted else "Started", os.getpid(), socket.gethostname())
        self._object = build()

    async def call(self, folder: str | None, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """`folder` is the run that the caller is working for."""
        with about(folder):
            return await getattr(self._object, method)(*args, **kwargs)

    async def take_log(self, wait: bool) -> list[Entry]:
        """Hands over the entries that have gathered. With `wait`, not before there is one."""
        self._loop = asyncio.get_running_loop()
        while wait and not self._entries:
            self._arrived.clear()
            await self._arrived.wait()
        return [self._entries.popleft() for _ in range(len(self._entries))]

    def _keep(self, entry: Entry) -> None:
        """Called from any thread."""
        self._entries.append(entry)
        if self._loop:
            self._loop.call_soon_threadsafe(self._arrived.set)

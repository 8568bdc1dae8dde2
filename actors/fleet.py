"""Keeps as many executors as the cluster has room for, and asks the autoscaler for more while work is waiting."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from typing import Any

import ray

from actors.executor import start_executor
from actors.remote import kill, spawn
from automind_ray.errors import FatalError, InputError, LostError
from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Machine
from automind_ray.execution.resources import Host, addable_hosts, fit_slot_size
from automind_ray.execution.slots import Slot
from automind_ray.execution.transfer import DataServer
from automind_ray.report.progress import Capacity
from automind_ray.scheduler import Scheduler
from automind_ray.settings import Settings

SURVEY_EVERY = 3
MOST_SPARE = 8
MOST_FAILED_STARTS = 20


class Fleet:
    def __init__(self, name: str, settings: Settings, scheduler: Scheduler, *, joined: bool) -> None:
        self._name, self._settings, self._scheduler = name, settings, scheduler
        self._hosts, self._addable = live_hosts(), addable_hosts(settings) if joined else []
        self.slot_size = fit_slot_size(settings, self._hosts, self._addable)
        self._data_server = (
            spawn(DataServer, f"{name}/data_server", settings.work_dir, max_task_retries=-1) if joined else None
        )
        self._starting: dict[str, tuple[Executor, asyncio.Task[Machine]]] = {}
        self._ready: dict[str, Slot] = {}
        self._set_aside: list[Executor] = []
        """Kept alive, so that Ray does not hand their faulty devices to a new executor."""
        self._numbers = itertools.count()
        self._machine: Machine | None = None
        self._surveyed = time.monotonic()
        self._failed_starts = 0

    async def tend(self, *, backlog: bool) -> Capacity:
        notes = list(self._welcome())
        occupancy = await self._scheduler.occupancy()
        for name, slot in list(self._ready.items()):
            if name in occupancy.retired:
                del self._ready[name]
                if occupancy.retired[name] == "device":
                    self._set_aside.append(slot.executor)
                    notes.append(f"Executor {name} is set aside: its device keeps failing.")
                else:
                    kill(slot.executor)
                    notes.append(f"Executor {name} was lost. Its work is retried.")
            elif name not in occupancy.slots:
                await self._scheduler.add_slot(slot)
        if time.monotonic() - self._surveyed > SURVEY_EVERY:
            await self._survey()
        # An actor that cannot be placed yet is what the autoscaler takes as demand.
        spare = min(MOST_SPARE, max(occupancy.waiting, backlog, not self._ready)) if self._addable else 0
        wanted = self.slot_size.slots(self._hosts) + spare - len(self._set_aside)
        wanted = min(wanted, self._settings.cluster.max_executors or wanted)
        while len(self._ready) + len(self._starting) < wanted:
            name = str(next(self._numbers))
            executor = start_executor(
                f"{self._name}/executor-{name}", self._settings, *self.slot_size, self._data_server
            )
            self._starting[name] = executor, asyncio.create_task(executor.probe())
        return Capacity(self._machine, len(self._ready), occupancy.held.total(), tuple(notes), bool(self._starting))

    def close(self) -> None:
        for _, probe in self._starting.values():
            probe.cancel()
        executors = [*(e for e, _ in self._starting.values()), *(slot.executor for slot in self._ready.values())]
        kill(*filter(None, (*executors, *self._set_aside, self._data_server)))

    def _welcome(self) -> Iterator[str]:
        for name, (executor, probe) in list(self._starting.items()):
            if not probe.done():
                continue
            del self._starting[name]
            try:
                self._ready[name] = Slot(name, executor, probe.result())
            except InputError as error:  # Such as a worker that has no sandbox, or lacks the interpreter.
                if not self._ready:
                    raise
                self._set_aside.append(executor)
                yield f"Executor {name} is set aside: {error}"
            except LostError as error:
                if (failures := self._failed_starts + 1) > MOST_FAILED_STARTS:
                    raise FatalError(f"executors keep dying as they start: {error}. See `automind doctor`.") from None
                self._failed_starts = failures
            else:
                self._machine, self._failed_starts = self._machine or self._ready[name].machine, 0

    async def _survey(self) -> None:
        hosts, self._surveyed = await asyncio.to_thread(live_hosts), time.monotonic()
        gone = {host.id for host in self._hosts} - {host.id for host in hosts}
        if gone:  # Find the idle executors that went with them.
            for name, slot in self._ready.items():
                try:
                    await slot.executor.fetch(())
                except LostError:
                    await self._scheduler.drop_slot(name)
        self._hosts = hosts


def live_hosts() -> list[Host]:
    found: list[dict[str, Any]] = ray.nodes()  # type: ignore[no-untyped-call]
    return [Host(n["NodeID"], n["Resources"].get("CPU", 0), n["Resources"].get("GPU", 0)) for n in found if n["Alive"]]

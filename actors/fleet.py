"""Keeps as many executors as the cluster has room for, and asks the autoscaler for more while work is waiting."""

import asyncio
import itertools
import logging
import time
from typing import Any

import ray

from actors.executor import start_executor
from actors.remote import kill, spawn
from automind_ray.errors import FatalError, InputError, LostError
from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Machine
from automind_ray.execution.resources import Host, addable_hosts, fit_slot_size
from automind_ray.execution.slots import Occupancy, Slot
from automind_ray.execution.transfer import DataServer
from automind_ray.report.progress import Capacity
from automind_ray.scheduler import Scheduler
from automind_ray.settings import Settings

SECONDS_BETWEEN_HOST_CHECKS = 3
MOST_SPARE = 8
MOST_FAILED_STARTS = 20

log = logging.getLogger(__name__)


class ExecutorFleet:
    def __init__(self, name: str, settings: Settings, scheduler: Scheduler, *, joined: bool) -> None:
        self._name = name
        self._settings = settings
        self._scheduler = scheduler
        self._hosts = live_hosts()
        self._hosts_checked = time.monotonic()
        self._addable = addable_hosts(settings) if joined else []
        self._slot_size = fit_slot_size(settings, self._hosts, self._addable)
        self._data_server: DataServer | None = None
        if joined:
            self._data_server = spawn(DataServer, f"{name}/data_server", settings.work_dir, max_task_retries=-1)
        self._starting: dict[str, tuple[Executor, asyncio.Task[Machine]]] = {}
        self._ready: dict[str, Slot] = {}
        self._set_aside: list[Executor] = []
        """Kept alive, so that Ray does not hand their faulty devices to a new executor."""
        self._numbers = itertools.count()
        self._first_machine: Machine | None = None
        self._failed_starts = 0
        self._notes: list[str] = []

    async def adjust(self, *, backlog: bool) -> Capacity:
        self._notes = []
        self._admit_started()
        occupancy = await self._scheduler.occupancy()
        await self._agree_with_scheduler(occupancy)
        if time.monotonic() - self._hosts_checked > SECONDS_BETWEEN_HOST_CHECKS:
            await self._check_hosts()
        missing = self._wanted(occupancy, backlog) - len(self._ready) - len(self._starting)
        for _ in range(missing):
            self._start_one()
        return Capacity(
            machine=self._first_machine,
            slots=len(self._ready),
            busy=occupancy.held.total(),
            notes=tuple(self._notes),
            starting=bool(self._starting),
        )

    async def close(self) -> None:
        probes = [probe for _, probe in self._starting.values()]
        for probe in probes:
            probe.cancel()
        await asyncio.gather(*probes, return_exceptions=True)
        starting = [executor for executor, _ in self._starting.values()]
        ready = [slot.executor for slot in self._ready.values()]
        servers = [self._data_server] if self._data_server else []
        kill(*starting, *ready, *self._set_aside, *servers)

    def _wanted(self, occupancy: Occupancy, backlog: bool) -> int:
        wanted = self._slot_size.slots(self._hosts) - len(self._set_aside)
        if self._addable:  # An actor that cannot be placed yet is what the autoscaler takes as demand.
            at_least = 1 if backlog or not self._ready else 0
            wanted += min(MOST_SPARE, max(occupancy.waiting, at_least))
        return min(wanted, self._settings.cluster.max_executors or wanted)

    def _start_one(self) -> None:
        name = str(next(self._numbers))
        cpus, gpus = self._slot_size
        executor = start_executor(f"{self._name}/executor-{name}", self._settings, cpus, gpus, self._data_server)
        self._starting[name] = (executor, asyncio.create_task(executor.probe()))

    def _admit_started(self) -> None:
        """Makes a slot of each new executor that has passed its checks."""
        for name, (executor, probe) in list(self._starting.items()):
            if not probe.done():
                continue
            del self._starting[name]
            try:
                machine = probe.result()
            except LostError as error:
                kill(executor)
                self._count_failed_start(error)
            except InputError as error:  # Such as a worker that has no sandbox, or lacks the interpreter.
                self._set_aside.append(executor)
                if not self._ready:
                    raise
                self._note(f"Executor {name} is set aside: {error}")
            else:
                self._ready[name] = Slot(name, executor, machine)
                self._first_machine = self._first_machine or machine
                self._failed_starts = 0
                log.info("Executor %s is ready, with %d CPU(s) and %g GPU(s).", name, *self._slot_size)

    def _count_failed_start(self, error: LostError) -> None:
        self._failed_starts += 1
        if self._failed_starts > MOST_FAILED_STARTS:
            raise FatalError(f"executors keep dying as they start: {error}. Try `automind doctor`.") from None

    async def _agree_with_scheduler(self, occupancy: Occupancy) -> None:
        """Gives up the slots that the scheduler has retired, and tells it of those that it does not know."""
        for name, slot in list(self._ready.items()):
            if occupancy.retired.get(name) == "device":
                del self._ready[name]
                self._set_aside.append(slot.executor)
                self._note(f"Executor {name} is set aside: its device keeps failing.")
            elif name in occupancy.retired:
                del self._ready[name]
                kill(slot.executor)
                self._note(f"Executor {name} was lost. Its work is retried.")
            elif name not in occupancy.slots:
                await self._scheduler.add_slot(slot)

    async def _check_hosts(self) -> None:
        before = {host.id for host in self._hosts}
        self._hosts = await asyncio.to_thread(live_hosts)
        self._hosts_checked = time.monotonic()
        now = {host.id for host in self._hosts}
        if now != before:
            log.info("The cluster has %d machines: %d joined, %d left.", len(now), len(now - before), len(before - now))
        if before - now:
            await self._drop_dead_executors()

    async def _drop_dead_executors(self) -> None:
        """Finds the idle executors that went with a machine, since no script's call would."""
        for name, slot in self._ready.items():
            try:
                await slot.executor.fetch(())
            except LostError:
                await self._scheduler.drop_slot(name)

    def _note(self, text: str) -> None:
        log.warning("%s", text)
        self._notes.append(text)


def live_hosts() -> list[Host]:
    nodes: list[dict[str, Any]] = ray.nodes()  # type: ignore[no-untyped-call]
    return [
        Host(node["NodeID"], node["Resources"].get("CPU", 0), node["Resources"].get("GPU", 0))
        for node in nodes
        if node["Alive"]
    ]

"""Drives any number of runs on one pool. A single run is a batch of one."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from automind_ray.errors import AutomindError, FatalError, InputError, LostError
from automind_ray.execution.jobs import Machine
from automind_ray.journal.events import RunStatus
from automind_ray.journal.result import Result
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.calls import Charge
from automind_ray.report.progress import Capacity, Watcher
from automind_ray.runs.run import Run
from automind_ray.runs.tree import RunTree
from automind_ray.scheduler import Scheduler
from automind_ray.search.clock import closing_seconds
from automind_ray.search.launch import Launch
from automind_ray.settings import Settings

TICK, STARTING_TICK = 1, 0.2
"""Each tick makes three calls to the scheduler, so it is short only while something is starting."""

Search = Callable[[Machine], Awaitable[str]]
"""Has a run's coordinator search, and returns why it ended."""


class Pool(Protocol):
    """The actors that runs share."""

    scheduler: Scheduler

    async def tend(self, *, backlog: bool) -> Capacity:
        """Keeps the executors in step with the cluster. `backlog` says that tasks are waiting to start."""

    def start(self, launch: Launch) -> tuple[RunTree, Search]: ...
    def stop(self, launch: Launch) -> None: ...


@dataclass(frozen=True)
class Order:
    name: str
    out: Path
    seed: int
    open: Callable[[Budget], Awaitable[Run]]
    """Called when the run's turn comes, and its clock starts."""


class Driver:
    def __init__(
        self,
        pool: Pool,
        settings: Settings,
        watcher: Watcher,
        record: Callable[[Result], None],
        spent: dict[str, Charge] | None = None,
    ) -> None:
        """`spent` is what the batch's runs had spent before, which counts against its cap."""
        self._pool, self._settings, self._watcher, self._record = pool, settings, watcher, record
        self._accounts = {
            run: Account(charge, settings.max_tokens, settings.max_cost) for run, charge in (spent or {}).items()
        }
        self._running: dict[str, Run | None] = {}
        self._capacity = Capacity()
        self._stop: tuple[RunStatus, str] = ("interrupted", "interrupted")

    async def drive(self, orders: Sequence[Order], *, at_once: bool = False) -> None:
        """`at_once` starts a run's actors without waiting for the first executor."""
        queue, tasks, served = deque(orders), set[asyncio.Task[None]](), time.time()
        try:
            while queue or tasks:
                await self._tend(backlog=bool(queue))
                served = time.time() if self._capacity.slots >= (self._settings.slots_per_task or 1) else served
                if time.time() - served > self._settings.cluster.wait:
                    raise FatalError(
                        "the cluster has had too few executors for longer than cluster.wait. Check its workers."
                    )
                while queue and (at_once or self._has_room()):
                    self._running[str(queue[0].out)] = None
                    tasks.add(asyncio.create_task(self._conduct(queue.popleft())))
                for task in await self._pause(tasks):
                    tasks.remove(task)
                    task.result()
        except Exception as error:
            self._stop = "stopped", str(error)
            raise
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _pause(self, tasks: set[asyncio.Task[None]]) -> set[asyncio.Task[None]]:
        """Waits for a tick, or until some runs end, and returns those."""
        seconds = STARTING_TICK if self._capacity.starting or None in self._running.values() else TICK
        if not tasks:
            return await asyncio.sleep(seconds, set())
        return (await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED))[0]

    def _report(self, result: Result) -> None:
        self._record(result)
        self._watcher.closed(result)

    def _has_room(self) -> bool:
        return self._capacity.slots >= (self._settings.slots_per_task or 1) * (len(self._running) + 1)

    async def _tend(self, *, backlog: bool) -> None:
        """Tells the scheduler everything anew each time, so that a restarted one needs nothing special."""
        runs = [run for run in self._running.values() if run]
        for run in runs:
            self._follow(run)
        await self._pool.scheduler.open_accounts(self._accounts)
        await self._pool.scheduler.set_quotas(dict.fromkeys(self._running, self._settings.slots_per_task))
        self._capacity = await self._pool.tend(backlog=backlog)
        for note in self._capacity.notes:
            self._watcher.say(note)
        self._watcher.tick(self._capacity, {run.history.out: time.time() - run.launch.origin for run in runs})

    def _follow(self, run: Run) -> None:
        self._watcher.happened(run.history, run.history.catch_up())
        settings = run.launch.settings
        self._accounts[run.launch.run] = Account(run.history.spent, settings.max_tokens, settings.max_cost)

    async def _conduct(self, order: Order) -> None:
        try:
            run = self._running[str(order.out)] = await order.open(self._pool.scheduler)
        except Exception as error:  # One bad task must not stop the rest.
            del self._running[str(order.out)]
            status: RunStatus = "stopped" if isinstance(error, FatalError) else "failed"
            reason = str(error) if isinstance(error, AutomindError) else repr(error)
            self._report(Result(task=order.name, out=order.out, seed=order.seed, status=status, reason=reason))
            return
        self._watcher.opened(run.history)
        self._follow(run)
        tree, search = self._pool.start(run.launch)
        ending: tuple[RunStatus, str] | None = None
        try:
            ending = "done", await self._search(run, search)
        except (FatalError, InputError, LostError) as error:
            ending = "stopped", str(error)
        except Exception as error:
            ending = "stopped", f"an unexpected error ended the search: {error!r}"
        finally:
            with suppress(TimeoutError, LostError):
                await asyncio.wait_for(tree.close(), 0.5)
            self._pool.stop(run.launch)
            self._follow(run)
            self._running[run.launch.run] = None
            self._report(run.close(*(ending or self._stop)))
            del self._running[run.launch.run]
        await self._pool.scheduler.forget(run.launch.run)

    async def _search(self, run: Run, search: Search) -> str:
        if run.fault:
            raise run.fault
        for model, quirks in run.quirks.items():
            await self._pool.scheduler.learn(model, quirks)
        settings = run.launch.settings
        with suppress(TimeoutError):  # The search ends itself on time. This is for one that cannot.
            async with asyncio.timeout(
                run.launch.origin + settings.time - closing_seconds(settings) * 0.7 - time.time()
            ):
                while self._capacity.machine is None:  # noqa: ASYNC110
                    await asyncio.sleep(STARTING_TICK / 4)
                return await search(self._capacity.machine)
        if not self._capacity.slots:
            raise FatalError("no executor started within the time limit. Resume with more --time.")
        return "the time limit is reached"

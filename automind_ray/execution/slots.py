"""Leases the executors among tasks: the task that holds fewest goes first, and within a task the oldest node."""

import asyncio
import logging
import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Machine

log = logging.getLogger(__name__)

Health = Literal["fine", "lost", "device"]
DEVICE_FAULTS = 3
"""A slot is retired once its GPU has failed this many probes in a row."""


@dataclass(frozen=True)
class Slot:
    name: str
    executor: Executor
    machine: Machine


@dataclass(frozen=True)
class Claim:
    ticket: str
    run: str
    holder: str
    """The actor that asks. Its claims are dropped when it restarts."""
    priority: int
    pin: str | None = None
    """The slot that holds its session. No other will do, unless that one is gone."""
    host: str | None = None
    """The machine that has its workspace. No other will do, unless that one is gone."""


@dataclass(frozen=True)
class Occupancy:
    slots: frozenset[str]
    retired: dict[str, Health]
    held: Counter[str] = field(default_factory=Counter)
    waiting: int = 0


class Slots:
    def __init__(self) -> None:
        self._slots: dict[str, Slot] = {}
        self._retired: dict[str, Health] = {}
        self._faults: Counter[str] = Counter()
        self._quotas: dict[str, int | None] = {}
        self._waiting: dict[str, tuple[Claim, asyncio.Future[Slot]]] = {}
        self._held: dict[str, tuple[Claim, Slot]] = {}

    async def add_slot(self, slot: Slot) -> None:
        self._slots[slot.name] = slot
        log.info("slot %s added; %d in all", slot.name, len(self._slots))
        self._dispatch()

    async def drop_slot(self, name: str, why: Health = "lost") -> None:
        if self._slots.pop(name, None):
            self._retired[name] = why
            cause = "its GPU keeps failing" if why == "device" else "its executor was lost"
            log.warning("slot %s retired, since %s; %d left", name, cause, len(self._slots))
        self._dispatch()

    async def set_quotas(self, quotas: dict[str, int | None]) -> None:
        """Names the running tasks, and the most slots that each may hold."""
        self._quotas = quotas
        self._dispatch()

    async def share(self, run: str) -> int:
        """How many slots a task can count on."""
        even_share = math.ceil(len(self._slots) / max(1, len(self._quotas)))
        return self._quotas.get(run) or max(1, even_share)

    async def lease(self, claim: Claim) -> Slot:
        """Waits for a slot. Asking again with the same ticket gives the same slot, so Ray may repeat the call."""
        if claim.ticket in self._held:
            _, slot = self._held[claim.ticket]
            return slot
        granted = asyncio.Future[Slot]()
        self._waiting[claim.ticket] = (claim, granted)
        self._dispatch()
        try:
            return await granted
        except asyncio.CancelledError:
            await self.release(claim.ticket)
            raise

    async def release(self, ticket: str, health: Health = "fine") -> None:
        """Ends a lease, or the wait for one. `health` is what its holder saw of the executor."""
        if ticket in self._waiting:
            _, granted = self._waiting.pop(ticket)
            granted.cancel()
        if ticket in self._held:
            _, slot = self._held.pop(ticket)
            await self._record_health(slot.name, health)
        self._dispatch()

    async def drop_claims(self, owner: str) -> None:
        """Releases everything that a dead actor or an ended run held or waited for."""
        for claim, _ in [*self._waiting.values(), *self._held.values()]:
            if owner in (claim.holder, claim.run):
                await self.release(claim.ticket)

    async def occupancy(self) -> Occupancy:
        return Occupancy(frozenset(self._slots), dict(self._retired), self._held_by_run(), len(self._waiting))

    async def _record_health(self, name: str, health: Health) -> None:
        self._faults[name] = self._faults[name] + 1 if health == "device" else 0
        # The last executor stays: if every script fails on it, the search says so and stops.
        broken = self._faults[name] >= DEVICE_FAULTS and len(self._slots) > 1
        if health == "lost" or broken:
            await self.drop_slot(name, health)

    def _held_by_run(self) -> Counter[str]:
        return Counter(claim.run for claim, _ in self._held.values())

    def _dispatch(self) -> None:
        """Gives each free slot to the claim that is next in line for it."""
        busy = {slot.name for _, slot in self._held.values()}
        for slot in self._slots.values():
            if slot.name in busy or not self._waiting:
                continue
            if claim := self._next_claim(slot):
                _, granted = self._waiting.pop(claim.ticket)
                self._held[claim.ticket] = (claim, slot)
                granted.set_result(slot)

    def _next_claim(self, slot: Slot) -> Claim | None:
        held = self._held_by_run()
        under_quota = {run for run, quota in self._quotas.items() if not quota or held[run] < quota}
        waiting = [claim for claim, granted in self._waiting.values() if not granted.done()]
        claims = [claim for claim in waiting if claim.run in under_quota and self._suits(slot, claim)]
        if not claims:
            return None
        neediest = min(claims, key=lambda claim: held[claim.run]).run
        return min((claim for claim in claims if claim.run == neediest), key=lambda claim: claim.priority)

    def _suits(self, slot: Slot, claim: Claim) -> bool:
        if claim.pin in self._slots:
            return slot.name == claim.pin
        if claim.host is None or claim.host == slot.machine.host:
            return True
        return all(other.machine.host != claim.host for other in self._slots.values())

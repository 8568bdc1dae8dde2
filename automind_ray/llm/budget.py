"""Reserves tokens and money before a call is sent, so that caps hold with calls in flight."""

import asyncio
import math
from dataclasses import dataclass

from automind_ray.errors import BatchCapError, CapError
from automind_ray.llm.calls import Charge, Quirks


@dataclass
class Account:
    spent: Charge
    max_tokens: int | None = None
    max_cost: float | None = None


@dataclass(frozen=True)
class Reservation:
    ticket: str
    run: str
    holder: str
    charge: Charge


class Budget:
    def __init__(self, concurrency: int, max_total_cost: float | None = None) -> None:
        self._concurrency = concurrency
        self._calls_allowed: float = concurrency
        """Below `concurrency` for a while after the endpoint has asked for fewer."""
        self._max_total = max_total_cost or math.inf
        self._accounts: dict[str, Account] = {}
        self._reserved: dict[str, Reservation] = {}
        self._quirks: dict[str, Quirks] = {}
        self._changed = asyncio.Condition()

    async def open_accounts(self, accounts: dict[str, Account]) -> None:
        """Opens those that are not open yet."""
        async with self._changed:
            self._accounts = accounts | self._accounts
            self._changed.notify_all()

    async def reserve(self, reservation: Reservation) -> None:
        """Waits while calls in flight might leave room, and raises once none could."""
        async with self._changed:
            await self._changed.wait_for(lambda: reservation.run in self._accounts and self._admits(reservation))
            self._reserved[reservation.ticket] = reservation

    async def settle(self, ticket: str, charge: Charge) -> None:
        async with self._changed:
            if reservation := self._reserved.pop(ticket, None):
                self._accounts[reservation.run].spent += charge
                if charge.tokens:  # One more call is allowed for each round of them that succeeds.
                    self._calls_allowed = min(self._concurrency, self._calls_allowed + 1 / self._calls_allowed)
            self._changed.notify_all()

    async def send_fewer(self) -> None:
        """Allows no more calls at once than are in flight now."""
        self._calls_allowed = max(1, min(self._calls_allowed, len(self._reserved)))

    async def forfeit(self, owner: str) -> None:
        """Counts as spent what a dead actor or an ended run had reserved."""
        for reservation in list(self._reserved.values()):
            if owner in (reservation.holder, reservation.run):
                await self.settle(reservation.ticket, reservation.charge)

    async def learn(self, model: str, quirks: Quirks | None = None) -> Quirks:
        """Shares among all actors what one of them has learned about a model."""
        self._quirks[model] = self._quirks.get(model, Quirks()).merge(quirks or Quirks())
        return self._quirks[model]

    def _admits(self, new: Reservation) -> bool:
        if error := self._cap_passed(new.run, [new]):
            raise error
        others = [reservation for reservation in self._reserved.values() if reservation.ticket != new.ticket]
        return len(others) + 1 <= self._calls_allowed and not self._cap_passed(new.run, [*others, new])

    def _cap_passed(self, run: str, reservations: list[Reservation]) -> CapError | None:
        account = self._accounts[run]
        own = sum((held.charge for held in reservations if held.run == run), account.spent)
        if own.tokens > (account.max_tokens or math.inf):
            return CapError(f"another call could pass the cap of {account.max_tokens:,} tokens")
        if own.usd > (account.max_cost or math.inf):
            return CapError(f"another call could pass the cap of ${account.max_cost:g}")
        spent_by_all = sum(other.spent.usd for other in self._accounts.values())
        reserved_by_all = sum(held.charge.usd for held in reservations)
        if spent_by_all + reserved_by_all > self._max_total:
            return BatchCapError(f"another call could pass the batch's cap of ${self._max_total:g}")
        return None

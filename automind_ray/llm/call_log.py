"""Where calls are written down before they are acted on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from automind_ray.llm.calls import Call, Charge, Message, Reply


class CallLog(Protocol):
    async def recall_reply(self, node: str, stage: str, attempt: int) -> Reply | None: ...
    async def record_reservation(self, ticket: str, charge: Charge) -> None: ...
    async def record_call(self, ticket: str, charge: Charge, call: Call | None, messages: list[Message]) -> None: ...
    async def note(self, text: str, *, warning: bool = False) -> None: ...


@dataclass
class CallsInMemory:
    """For questions that are asked before a run's journal exists, or outside any run."""

    say: Callable[[str], None]
    unsettled: dict[str, Charge] = field(default_factory=dict)
    calls: list[tuple[str, Charge, Call | None, list[Message]]] = field(default_factory=list)

    async def recall_reply(self, node: str, stage: str, attempt: int) -> Reply | None:
        return None

    async def record_reservation(self, ticket: str, charge: Charge) -> None:
        self.unsettled[ticket] = charge

    async def record_call(self, ticket: str, charge: Charge, call: Call | None, messages: list[Message]) -> None:
        del self.unsettled[ticket]
        self.calls.append((ticket, charge, call, messages))

    async def note(self, text: str, *, warning: bool = False) -> None:
        self.say(text)

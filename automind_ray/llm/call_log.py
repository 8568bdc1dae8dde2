"""A record of calls in memory, for questions that are asked before a run's journal exists or outside any run."""

from collections.abc import Callable
from dataclasses import dataclass, field

from automind_ray.llm.calls import Call, Charge, Message, Reply


@dataclass
class CallsInMemory:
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

    async def note(self, text: str) -> None:
        self.say(text)

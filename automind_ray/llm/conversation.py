"""A conversation with tools: its opening, and the turns so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from automind_ray.common import Frozen
from automind_ray.llm.calls import Json, Message, Reply, ToolCall

Prompt = Callable[[int], list[Message]]
"""Renders the messages within a number of characters."""


class Tool(Frozen):
    name: str
    description: str
    parameters: Json
    """A JSON schema."""


class Turn(Frozen):
    reply: Reply
    results: tuple[str, ...] = ()
    """One for each of the reply's calls."""
    notice: str = ""
    """A user message, which follows the results."""

    def answered_calls(self) -> list[tuple[ToolCall, str]]:
        """Every call with its result. Servers refuse a call that has none, and some refuse an empty one."""
        results = iter(self.results)
        return [(call, next(results, "This call was skipped.") or "(no output)") for call in self.reply.tool_calls]


@dataclass
class Conversation:
    opening: Prompt
    """The system message and the first user message."""
    tools: Sequence[Tool] = ()
    turns: list[Turn] = field(default_factory=list)

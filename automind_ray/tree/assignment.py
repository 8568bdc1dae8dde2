"""A move, with all that the planner and the coder may know about the tree."""

from automind_ray.common import Frozen
from automind_ray.knowledge.entries import Card
from automind_ray.tree.node import Move, Node, Work


class Input(Frozen):
    node: Node
    work: Work


class Attempt(Frozen):
    node: Node
    gain: float | None = None
    """How much better than its parent it scored, if both ran on every fold."""


class KnownError(Frozen):
    problem: str
    count: int
    fix: str = ""
    """What got past it."""


class Memory(Frozen):
    attempts: tuple[Attempt, ...] = ()
    errors: tuple[KnownError, ...] = ()
    in_flight: tuple[str, ...] = ()
    """What other expansions are trying right now."""


class Standing(Frozen):
    """Where the run stands. What has no limit is None."""

    seconds_left: float
    usd_left: float | None = None
    tokens_left: int | None = None
    steps_left: int | None = None
    baseline: float | None = None
    leaders: tuple[Node, ...] = ()


class Assignment(Frozen):
    move: Move
    prompt: str
    """The planner's template."""
    standing: Standing
    knowledge: tuple[Card, ...] = ()
    inputs: tuple[Input, ...] = ()
    best: Input | None = None
    """The best node, where the planner may start from it instead."""
    memory: Memory = Memory()
    number: int = 1
    """Its place among the model's drafts, or among its parent's children."""
    tools_work: bool = True
    """False once the endpoint has refused tool calls, or conversations have kept ending with nothing."""
    in_conversation: bool = False
    """Its conversation has begun, and must go on whatever has changed since."""

    @property
    def parent(self) -> Input | None:
        return self.inputs[0] if self.inputs else None

    @property
    def parent_code(self) -> str:
        return self.parent.work.solution.code if self.parent else ""

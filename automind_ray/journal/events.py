"""The lines of the journal. A field added later needs a default, so that old runs still open."""

from typing import Annotated, Literal

from pydantic import Field

from automind_ray.common import Frozen
from automind_ray.evaluation.rules import Blend
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.llm.calls import Call, Charge
from automind_ray.settings import Settings
from automind_ray.task.spec import Task
from automind_ray.tree.node import Move, Node

FORMAT = 1

RunStatus = Literal["running", "done", "no-solution", "stopped", "interrupted", "failed"]


class Final(Frozen):
    blend: Blend
    score: float
    standard_error: float | None = None
    views: dict[str, tuple[str, ...]]
    """For each member, the views whose predictions went into the submission."""


class Line(Frozen):
    t: float = 0
    """Seconds on the run's clock."""


class Started(Line):
    event: Literal["started"] = "started"
    format: int = FORMAT
    task: Task
    settings: Settings


class Resumed(Line):
    event: Literal["resumed"] = "resumed"
    settings: Settings


class Began(Line):
    event: Literal["began"] = "began"
    sandbox: str
    threads: int
    packages: dict[str, str]
    book: RecipeBook


class Recalled(Line):
    event: Literal["recalled"] = "recalled"
    knowledge: Knowledge


class Measured(Line):
    event: Literal["measured"] = "measured"
    baseline: float


class Moved(Line):
    event: Literal["moved"] = "moved"
    move: Move


class Doing(Line):
    event: Literal["doing"] = "doing"
    node: str
    activity: str
    title: str = ""


class Reserved(Line):
    event: Literal["reserved"] = "reserved"
    ticket: str
    charge: Charge


class Settled(Line):
    event: Literal["settled"] = "settled"
    ticket: str
    charge: Charge
    call: Call | None = None


class Committed(Line):
    event: Literal["committed"] = "committed"
    node: Node


class Noted(Line):
    event: Literal["noted"] = "noted"
    text: str
    warning: bool = False


class Finished(Line):
    event: Literal["finished"] = "finished"
    final: Final


class Ended(Line):
    event: Literal["ended"] = "ended"
    status: RunStatus
    reason: str


Event = Annotated[
    Started
    | Resumed
    | Began
    | Recalled
    | Measured
    | Moved
    | Doing
    | Reserved
    | Settled
    | Committed
    | Noted
    | Finished
    | Ended,
    Field(discriminator="event"),
]

"""The tree's nouns. A `Node` is the little that the search keeps in memory, and its `Work` is the rest, on disk."""

from typing import Literal

from automind_ray.common import Frozen
from automind_ray.knowledge.entries import Card

Status = Literal["valid", "buggy", "pruned"]


class Move(Frozen):
    id: str
    action: Literal["draft", "improve", "debug"]
    author: Literal["model", "recipe", "user"] = "model"
    parent: str | None = None
    knowledge: tuple[str, ...] = ()
    """The papers, the trick or the recipe step that it is given."""
    recipe: tuple[str, ...] = ()
    """A recipe's model, then its options."""


class Plan(Frozen):
    text: str = ""
    pretrained: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self.text.strip().partition("\n")[0].strip("#* ").removeprefix("Title:").strip("* ")[:100]


class Step(Frozen):
    goal: str
    code: str
    output: str
    attempts: int
    accepted: bool
    seconds: float = 0


class Solution(Frozen):
    code: str = ""
    complexity: float | None = None
    steps: tuple[Step, ...] = ()
    problem: str = ""
    """Why coding was abandoned."""


class Work(Frozen):
    plan: Plan = Plan()
    knowledge: tuple[Card, ...] = ()
    solution: Solution = Solution()
    output: str = ""
    diff: str = ""


class Node(Frozen):
    move: Move
    status: Status
    title: str
    summary: str
    score: float | None = None
    problem: str = ""
    seconds: float = 0
    """The longest that its script took on one view."""
    has_code: bool = True

    @property
    def id(self) -> str:
        return self.move.id


class Assignment(Frozen):
    """A move, with all that the planner and the coder may know about the tree."""

    move: Move
    knowledge: tuple[Card, ...] = ()
    parent: Node | None = None
    parent_work: Work = Work()
    memory: tuple[Node, ...] = ()
    """Earlier drafts for a draft, the latest valid nodes for an improvement, and failed fixes for a fix."""
    siblings: tuple[str, ...] = ()
    """The titles of the plans that are being carried out from the same parent."""
    number: int = 1
    """Its place among the model's drafts, or among its parent's children."""

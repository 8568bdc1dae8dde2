"""Self-adaptive coding: which of the three levels turns a plan into code."""

from pydantic import Field

from automind_ray.llm.parsing import Answer
from automind_ray.settings import Settings
from automind_ray.tree.assignment import Assignment
from automind_ray.tree.node import Level


class Complexity(Answer):
    reason: str
    task: int = Field(ge=1, le=5)
    plan: int = Field(ge=1, le=5)

    def score(self, settings: Settings) -> float:
        """The paper takes the mean, by which a plan for a plain table can never be complex."""
        return max(self.task, self.plan) if settings.allows_shell else (self.task + self.plan) / 2


def forced_level(settings: Settings, assignment: Assignment) -> Level | None:
    """The level, if it does not depend on the plan's complexity."""
    mode = settings.coding.mode
    if assignment.move.author != "model":
        return "one-pass"
    if assignment.in_conversation:
        return "interactive"
    if mode == "one-pass" or mode == "stepwise":
        return mode
    if settings.allows_shell and (mode == "interactive" or assignment.move.stuck):
        return _careful_level(settings, assignment)
    return None


def level_for(complexity: float | None, settings: Settings, assignment: Assignment) -> Level:
    is_complex = complexity is not None and complexity > settings.coding.threshold
    return _careful_level(settings, assignment) if is_complex else "one-pass"


def _careful_level(settings: Settings, assignment: Assignment) -> Level:
    return "interactive" if settings.allows_shell and assignment.tools_work else "stepwise"

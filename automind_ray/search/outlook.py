"""How many nodes the model can still make, and so how wide the search should be."""

import math
from dataclasses import dataclass
from statistics import fmean

from automind_ray.journal.history import History
from automind_ray.llm.calls import Charge, cost
from automind_ray.settings import Settings

PAPER_DRAFTS = 5
DRAFT_SHARE = 0.25
GENERATIONS = 8
"""A limited budget is spread over at least this many rounds, each building on the last, if time allows."""
TYPICAL_INPUT_TOKENS, TYPICAL_OUTPUT_TOKENS = 40_000, 6_000
"""A node's cost, until the run has its own figure."""
REMEMBERED = 20


@dataclass(frozen=True)
class Outlook:
    slots: int = 1
    script_seconds_left: float = math.inf
    """How long a script could run if its expansion started now."""
    affordable: float = math.inf
    """How many of the model's nodes the limits on steps and spending allow, those already made included."""
    width: float = math.inf
    """The most of the model's expansions that should be in flight."""

    @property
    def is_scarce(self) -> bool:
        """Whether the budget, and not the executors or the clock, is what limits the search."""
        return self.width < PAPER_DRAFTS

    def drafts(self, settings: Settings) -> int:
        """At least one for each executor, as far as the budget allows."""
        most = math.ceil(DRAFT_SHARE * self.affordable) if math.isfinite(self.affordable) else math.inf
        if chosen := settings.search.num_drafts:
            return max(chosen, int(min(self.slots, most)))
        return max(1, int(min(max(PAPER_DRAFTS, self.slots), most)))


def outlook_of(history: History, slots: int, seconds_left: float, model_seconds: float) -> Outlook:
    script_seconds_left = seconds_left - model_seconds
    own = [name for name, node in history.tree.nodes.items() if node.move.author == "model"]
    affordable = _affordable(history, len(own)) if history.settings.search.focus else math.inf
    if not math.isfinite(affordable):
        return Outlook(slots, script_seconds_left)
    latencies = [history.committed_at[name] - history.moved_at[name] for name in own[-REMEMBERED:]]
    work_left = (affordable - len(own)) * fmean(latencies or [0])
    to_finish_in_time = work_left / max(seconds_left, 1)
    width = max(1, math.ceil(affordable / GENERATIONS), math.ceil(to_finish_in_time))
    return Outlook(slots, script_seconds_left, affordable, width)


def _affordable(history: History, made: int) -> float:
    settings = history.settings
    each = _cost_of_a_node(history, made)
    limits = [math.inf]
    if settings.steps:
        limits.append(settings.steps - sum(move.author != "model" for move in history.tree.moves.values()))
    if settings.max_tokens and each.tokens:
        limits.append(settings.max_tokens / each.tokens)
    if settings.max_cost and each.usd:
        limits.append(settings.max_cost / each.usd)
    return min(limits)


def _cost_of_a_node(history: History, made: int) -> Charge:
    settings = history.settings
    if made:
        return Charge(tokens=history.settled.tokens // made, usd=history.settled.usd / made)
    usd = None
    if settings.max_cost and settings.model:
        usd = cost(settings, settings.model_for("coder"), TYPICAL_INPUT_TOKENS, TYPICAL_OUTPUT_TOKENS)
    return Charge(tokens=TYPICAL_INPUT_TOKENS + TYPICAL_OUTPUT_TOKENS, usd=usd or 0)

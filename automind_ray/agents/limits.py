"""What one conversation may use. The limits scale with the run's own."""

import math
from dataclasses import dataclass

from automind_ray.llm.calls import Charge
from automind_ray.settings import Settings

FEWEST_TURNS, MOST_TURNS = 25, 100
TURNS_PER_SUBMIT = 6
CODING_SHARE = 0.25
"""Of the run's caps, and of its steps."""
INVESTIGATION_TURNS = 12
INVESTIGATION_SHARE = 0.1
"""Of the run's caps, and of its time."""
TURNS_OF_WARNING = 3
"""The notice comes while there is time for about this many turns."""


@dataclass(frozen=True)
class Limits:
    turns: int
    submits: int
    tokens: float
    usd: float
    deadline: float

    def nearly_used(self, turns: int, spent: Charge, now: float, seconds_per_turn: float) -> str | None:
        """Which limit, if any, leaves room for only one more turn."""
        if turns + 1 >= self.turns:
            return "turns"
        if spent.tokens >= self.tokens or spent.usd >= self.usd:
            return "spending"
        if now + TURNS_OF_WARNING * seconds_per_turn >= self.deadline:
            return "time"
        return None


def coding_limits(settings: Settings, deadline: float) -> Limits:
    """Ten minutes give 25 turns, an hour about 40, and a day 100."""
    by_time = round(15 * math.log2(1 + settings.time / 600))
    turns = settings.coding.max_turns or min(MOST_TURNS, max(FEWEST_TURNS, by_time))
    submits = turns // TURNS_PER_SUBMIT
    if settings.steps:
        submits = min(submits, math.ceil(CODING_SHARE * settings.steps))
    return _limits(settings, CODING_SHARE, turns, settings.coding.max_submits or max(2, submits), deadline)


def investigation_limits(settings: Settings, deadline: float) -> Limits:
    turns = min(INVESTIGATION_TURNS, settings.coding.max_turns or INVESTIGATION_TURNS)
    return _limits(settings, INVESTIGATION_SHARE, turns, 0, deadline)


def _limits(settings: Settings, share: float, turns: int, submits: int, deadline: float) -> Limits:
    tokens = share * (settings.max_tokens or math.inf)
    usd = share * (settings.max_cost or math.inf)
    return Limits(turns, submits, tokens, usd, deadline)

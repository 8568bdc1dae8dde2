"""The time budget: how long a script may take, how many expansions to keep in flight, and when to stop."""

import math
import time
from collections import deque
from collections.abc import Sequence
from statistics import fmean, median

from automind_ray.settings import Settings
from automind_ray.task.spec import Task
from automind_ray.tree.node import Node

LONGEST_SCRIPT = 3600
MOST_PER_SLOT = 16
REFIT_GROWTH = 1.4
REFIT_SHARE, AVERAGED_REFIT_SHARE = 0.3, 0.15
"""Where several folds' average can stand in for a refit, that is worth less of the time."""
LARGE_ROWS = 100_000


def script_seconds(settings: Settings, task: Task) -> float:
    """By default no one node may use more than most of the run, refit included."""
    return settings.script_time or min(LONGEST_SCRIPT, max(20, 0.8 * settings.time / (task.split.folds + 1)))


def closing_seconds(settings: Settings) -> float:
    """Kept for writing the report and stopping Ray."""
    return min(max(4, settings.time / 1000), 30, settings.time / 5)


class Pace:
    def __init__(self, settings: Settings, task: Task, origin: float) -> None:
        self._settings, self._task = settings, task
        self.end = origin + settings.time - closing_seconds(settings)
        self._span = max(0, self.end - time.time())
        self.blend_seconds = min(60, self._span / 32)
        self._reserve = 0.0
        self._model: deque[float] = deque(maxlen=20)
        self._scripts: deque[float] = deque(maxlen=20)
        self._longest: deque[float] = deque(maxlen=20)

    def deadline(self) -> float:
        """When the search must end, to leave time for the blend and the refit."""
        return self.end - self._reserve

    def reserve_for(self, finalists: Sequence[Node], slots: int) -> None:
        if not (finalists and self._task.encoding):
            return
        averaged = self._task.split.folds > 1 and self._task.split.kind != "time"
        most = (AVERAGED_REFIT_SHARE if averaged else REFIT_SHARE) * self._span
        refits = [REFIT_GROWTH * node.seconds for node in finalists[:5] if REFIT_GROWTH * node.seconds < most]
        self._reserve = self.blend_seconds + min(most, max([*refits, sum(refits) / slots]))

    def observe(self, model_seconds: float | None, script_seconds: float, longest: float) -> None:
        """Takes in one expansion's time with the model, if it used one, and on executors."""
        if model_seconds is not None:
            self._model.append(model_seconds)
        if script_seconds and (model_seconds is not None or not self._settings.model):
            self._scripts.append(script_seconds)
            self._longest.append(longest)

    def width(self, slots: int) -> int:
        """Enough expansions to keep the executors busy while the rest wait for the model, and no more."""
        if not self._settings.model:
            return slots + (self._task.split.folds == 1)
        if not (self._model and self._scripts):
            return max(2 * slots, self._settings.search.num_drafts)
        return math.ceil(slots * min(MOST_PER_SLOT, 1 + 1.15 * fmean(self._model) / fmean(self._scripts))) + 1

    def has_room(self) -> bool:
        """Whether an expansion that starts now could finish."""
        least = min(self._model, default=0) + min(self._longest, default=0)
        return time.time() + least < self.deadline()

    def is_slow(self) -> bool:
        if self._longest and median(self._longest) > self._settings.coding.slow_script:
            return True
        heavy = self._task.train_rows > LARGE_ROWS or bool({"image", "audio"} & set(self._task.traits))
        return heavy and len(self._longest) < 3

"""One of several ordered classes for each row, where a near miss is better than a far one."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pandas as pd

from automind_ray.cells import Array, is_numeric, numbers
from automind_ray.targets.checks import score_columns
from automind_ray.targets.label import Label
from automind_ray.targets.metrics import Metric
from automind_ray.targets.predictions import Predictions
from automind_ray.targets.rule import Link, Rule
from automind_ray.targets.target import model_traits


class Grade(Label):
    """An answer is a place among the classes, and its score is one continuous grade."""

    scores_wanted = "one continuous prediction of the grade"

    @cached_property
    def grades(self) -> Array:
        """The classes as numbers."""
        classes = pd.Series(self.encoding.classes)
        if is_numeric(classes):
            return numbers(classes)
        return np.arange(len(classes), dtype=float)

    def description(self) -> str:
        return f"one of {len(self.encoding.classes)} ordered grades"

    def traits(self, labels: pd.DataFrame, texts: pd.DataFrame) -> list[str]:
        return [*model_traits(self.encoding), "regression"]

    def read_scores(self, table: pd.DataFrame) -> Array:
        values = score_columns(table, self.encoding.classes)
        if values.shape[1] == 1:
            return values
        return np.asarray(values @ self.grades[:, None])

    def scores_of(self, answers: Array) -> Array:
        return np.asarray(self.grades[answers])

    def link(self, metric: Metric, scores: Array) -> Link:
        return "identity"

    def rules(self, metric: Metric, truth: Array, scores: Array) -> Iterator[Rule]:
        """A regression's predictions huddle about their mean, so the bounds between grades are drawn in towards it."""
        midpoints = (self.grades[1:] + self.grades[:-1]) / 2
        centre = scores.mean()
        for stretch in (1, 1.15, 1.3, 1.45, 1.6, 1.8, 2.1, 2.5):
            for shift in (0, -0.2, 0.2):
                bounds = centre + (midpoints - centre) / stretch + shift * scores.std()
                yield Rule(cuts=tuple(bounds))

    def decide(self, rule: Rule, scores: Array) -> Array:
        return np.searchsorted(rule.cuts, scores)

    def threshold(self, rule: Rule) -> None:
        return None

    def chances(self, scores: Array) -> None:
        return None

    def row_errors(self, metric: Metric, truth: Array, answers: Array) -> Array:
        return np.asarray(np.abs(answers[:, 0] - truth[:, 0]), float)

    def diagnose(self, truth: Array, predictions: Predictions, private: bool) -> list[str]:
        steps = predictions.answers - truth
        line = (
            f"{np.mean(steps > 0):.0%} of grades are too high and {np.mean(steps < 0):.0%} too low; "
            f"{np.mean(np.abs(steps) > 1):.0%} are out by two or more."
        )
        return [*super().diagnose(truth, predictions, private), line]

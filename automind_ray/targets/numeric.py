"""What values, probabilities and class probabilities share: their answers are numbers, which can be averaged."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.checks import ROUNDING, SubmissionError, finite_numbers
from automind_ray.targets.metrics import Metric
from automind_ray.targets.predictions import Predictions
from automind_ray.targets.target import Target


class NumericTarget(Target):
    def read_answers(self, table: pd.DataFrame, metric: Metric) -> Array:
        values = finite_numbers(table)
        if values.min() < metric.lowest:
            raise SubmissionError(f"holds values too low for {metric.name}: clip them", [values.min()])
        needs_true_probabilities = metric.needs == "probability" and metric.lowest == 0
        if needs_true_probabilities and values.max() > 1 + ROUNDING:
            raise SubmissionError("holds probabilities above 1", [values.max()])
        return values

    def constants(self, truth: Array) -> list[Array]:
        return [truth.mean(axis=0)]

    def average(self, parts: Sequence[Predictions]) -> Predictions:
        return Predictions(np.mean([part.answers for part in parts], axis=0))

"""Free text for each row."""

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.formulas import word_jaccard
from automind_ray.targets.metrics import Metric
from automind_ray.targets.predictions import Predictions
from automind_ray.targets.target import Target, column_names

SAMPLED_ROWS = 500


class Text(Target):
    blends = False

    def description(self) -> str:
        return "text"

    def contract(self, private: bool) -> list[str]:
        return [f"After the id comes {column_names(self.encoding)}: text."]

    def traits(self, labels: pd.DataFrame, texts: pd.DataFrame) -> list[str]:
        """The target is a span if it is nearly always a part of some text column."""
        parts = labels.iloc[:SAMPLED_ROWS, 0]
        for _, wholes in texts.head(SAMPLED_ROWS).items():
            inside = [part in whole for part, whole in zip(parts, wholes, strict=True)]
            if np.mean(inside) > 0.9:
                return ["text", "span"]
        return ["text"]

    def truth(self, labels: pd.DataFrame) -> Array:
        return labels.to_numpy(object)

    def placeholder(self, rows: int) -> Array:
        return np.full((rows, len(self.encoding.columns)), "", object)

    def read_answers(self, table: pd.DataFrame, metric: Metric) -> Array:
        return table.to_numpy(object)

    def row_errors(self, metric: Metric, truth: Array, answers: Array) -> Array:
        if metric.name == "accuracy":
            return np.asarray(truth[:, 0] != answers[:, 0], float)
        return np.array([1 - word_jaccard(*pair) for pair in zip(truth[:, 0], answers[:, 0], strict=True)])

    def diagnose(self, truth: Array, predictions: Predictions, private: bool) -> list[str]:
        answers = predictions.answers
        wanted = np.array([len(text.split()) for text in truth[:, 0]])
        given = np.array([len(text.split()) for text in answers[:, 0]])
        return [
            f"{np.mean(truth == answers):.1%} of answers are exactly right, and {np.mean(given == 0):.1%} are empty.",
            f"Answers have {given.mean():.1f} words on average and the truth has {wanted.mean():.1f}: "
            f"{np.mean(given > wanted):.0%} are longer and {np.mean(given < wanted):.0%} shorter.",
        ]

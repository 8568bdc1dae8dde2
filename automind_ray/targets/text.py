"""Free text for each row."""

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.metrics import Metric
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

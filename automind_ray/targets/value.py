"""A number for each target column: regression."""

import numpy as np
import pandas as pd

from automind_ray.cells import Array, numbers
from automind_ray.targets.checks import as_numbers
from automind_ray.targets.numeric import NumericTarget
from automind_ray.targets.target import column_names, model_traits

STRATA = 20


class Value(NumericTarget):
    continuous = True

    def description(self) -> str:
        return "a number per target"

    def contract(self, private: bool) -> list[str]:
        return [f"After the id comes {column_names(self.encoding)}: finite numbers in the target's own units."]

    def traits(self, labels: pd.DataFrame, texts: pd.DataFrame) -> list[str]:
        traits = [*model_traits(self.encoding), "regression"]
        values = numbers(labels.iloc[:, 0])
        if values.min() >= 0 and values.mean() > 1.05 * np.median(values):
            traits.append("skewed")
        return traits

    def truth(self, labels: pd.DataFrame) -> Array:
        return as_numbers(labels)

    def strata(self, labels: pd.DataFrame) -> Array:
        ranks = np.argsort(np.argsort(numbers(labels.iloc[:, 0])))
        return ranks * STRATA // len(labels)

    def placeholder(self, rows: int) -> Array:
        return np.zeros((rows, len(self.encoding.columns)))

    def constants(self, truth: Array) -> list[Array]:
        return [truth.mean(axis=0), np.median(truth, axis=0)]

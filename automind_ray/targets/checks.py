"""Checks on the cells of a submission that several kinds of target share."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import Array, numbers
from automind_ray.common import listed

LARGEST_NUMBER = 1e150
"""Its square is still finite."""
ROUNDING = 1e-6


class SubmissionError(Exception):
    """`problem` holds no cell of the data. `examples` may, and is withheld when privacy asks for that."""

    def __init__(self, problem: str, examples: Sequence[object] = ()) -> None:
        super().__init__(problem, examples)
        self.problem = problem
        self.examples = examples

    def message(self, *, private: bool = False) -> str:
        if private or len(self.examples) == 0:
            return f"submission.csv {self.problem}."
        return f"submission.csv {self.problem}, such as {listed(self.examples[:3])}."


def as_numbers(table: pd.DataFrame) -> Array:
    """Floats, with NaN for whatever is not a number."""
    return np.column_stack([numbers(table[name]) for name in table.columns])


def finite_numbers(table: pd.DataFrame) -> Array:
    values = as_numbers(table)
    bad = ~(np.abs(values) < LARGEST_NUMBER)
    if bad.any():
        examples = list(dict.fromkeys(table.to_numpy()[bad][:100]))
        problem = f"has {bad.sum():,} cells that are empty, NaN, infinite or text where a number is needed"
        raise SubmissionError(problem, examples)
    return values


def score_columns(table: pd.DataFrame, names: Sequence[str]) -> Array:
    """The numbers of scores.csv: one column, or one for each name. Columns with those names may be in any order."""
    if table.shape[1] not in (1, len(names)):
        raise SubmissionError("has the wrong number of columns")
    if set(names) == set(table.columns):
        table = table[list(names)]
    return finite_numbers(table)


def probabilities(values: Array, columns: int) -> Array:
    if values.shape[1] != columns or values.min() < 0 or values.max() > 1 + ROUNDING:
        raise SubmissionError("does not hold probabilities")
    return values.astype(np.float32)

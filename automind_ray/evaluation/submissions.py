"""Checks what a script wrote, and says what is wrong in words that let its author mend it."""

import io
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from automind_ray.cells import Array, numbers
from automind_ray.common import listed
from automind_ray.evaluation.encodings import Predictions, grades, one_hot
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.metrics import Metric

COPIED = "is a copy of the sample submission: it holds no predictions"


class SubmissionError(Exception):
    """`problem` holds no cell of the data. `examples` may, and is withheld when privacy asks for that."""

    def __init__(self, problem: str, examples: Sequence[object] = ()) -> None:
        super().__init__(problem, examples)
        self.problem, self.examples = problem, examples

    def message(self, *, private: bool = False) -> str:
        shown = len(self.examples) and not private
        return f"submission.csv {self.problem}" + (f", such as {listed(self.examples[:3])}." if shown else ".")


def read_predictions(
    encoding: Encoding, metric: Metric, ids: "pd.Series[str]", submission: bytes | None, scores: bytes | None
) -> Predictions:
    """The predictions in the order of `ids`."""
    table = _aligned(_parse(submission, [str(ids.name), *encoding.columns]), ids)[list(encoding.columns)]
    answers = _answers(encoding, metric, table)
    if encoding.kind not in ("label", "multilabel"):
        return Predictions(answers)
    if scores is not None:
        with suppress(SubmissionError):  # Scores are optional, so bad ones cost only the blend.
            return Predictions(answers, _scores(encoding, _aligned(_parse(scores, [str(ids.name)]), ids)))
    if encoding.kind == "multilabel":
        return Predictions(answers, answers.astype(np.float32))
    return Predictions(
        answers, grades(encoding)[answers] if encoding.ordinal else one_hot(answers[:, 0], len(encoding.classes))
    )


def check_against_sample(submission: bytes | None, sample: pd.DataFrame | None) -> None:
    """As much as can be checked of a submission whose meaning is not known."""
    table = _parse(submission, [] if sample is None else list(sample.columns))
    if table.empty:
        raise SubmissionError("has no rows")
    if table.isin(["nan", "NaN", "inf", "-inf"]).any(axis=None):
        raise SubmissionError("holds NaN or infinity")
    if sample is None:
        return
    if list(table.columns) != list(sample.columns):
        raise SubmissionError("must have exactly the sample submission's columns, in its order")
    if len(table) != len(sample):
        raise SubmissionError(f"has {len(table):,} rows, and the sample submission has {len(sample):,}")
    keys = [name for name in sample.columns if sample[name].is_unique and sample.shape[1] > 1]
    if keys:
        table = _aligned(table, sample[keys[0]])
    for name in table.columns:
        wanted, given = numbers(sample[name]), numbers(table[name])
        if np.isfinite(wanted).all() and (table[name] == "").any():
            raise SubmissionError("has empty cells or NaN in a column of numbers", [name])
        if not (np.array_equal(wanted, given) or table[name].equals(sample[name])):
            return
    raise SubmissionError(COPIED)


def _parse(content: bytes | None, columns: Sequence[str]) -> pd.DataFrame:
    if content is None:
        raise SubmissionError("was not written to the working folder")
    try:
        table = pd.read_csv(io.BytesIO(content), dtype="str", keep_default_na=False, index_col=False).fillna("")
    except ValueError as error:
        raise SubmissionError("is not a UTF-8 CSV file with a header, or has broken lines", [error]) from None
    if missing := [name for name in columns if name not in table.columns]:
        raise SubmissionError(f"lacks {len(missing)} of the sample submission's columns", missing)
    return table


def _aligned(table: pd.DataFrame, ids: "pd.Series[str]") -> pd.DataFrame:
    given: pd.Index[Any] = pd.Index(table[ids.name])
    wanted: pd.Index[Any] = pd.Index(ids)
    if given.equals(wanted):
        return table
    if given.has_duplicates:
        raise SubmissionError("repeats ids", list(given[given.duplicated()][:3]))
    if (given.get_indexer(wanted) < 0).any():
        # pandas reads 007 as 7, which is harmless when it confuses no two ids.
        as_numbers = pd.Index(numbers(table[ids.name])), pd.Index(numbers(ids))
        if (
            all(index.is_unique and not index.hasnans for index in as_numbers)
            and as_numbers[1].isin(as_numbers[0]).all()
        ):
            given, wanted = as_numbers
    if len(absent := wanted[given.get_indexer(wanted) < 0]):
        raise SubmissionError(f"lacks {len(absent):,} of the {len(wanted):,} ids of input/test.csv", list(absent[:3]))
    if len(extra := given[wanted.get_indexer(given) < 0]):
        raise SubmissionError(f"has {len(extra):,} ids that are not in input/test.csv", list(extra[:3]))
    return table.take(given.get_indexer(wanted)).reset_index(drop=True)


def _answers(encoding: Encoding, metric: Metric, table: pd.DataFrame) -> Array:
    if encoding.kind in ("text", "tags"):
        return table.to_numpy(object)
    if encoding.kind == "label":
        return _class_codes(encoding.classes, table.iloc[:, 0])[:, None]
    values = _finite(table.replace({"True": "1", "False": "0"}) if encoding.kind == "multilabel" else table)
    if encoding.kind == "multilabel":
        if not np.isin(values, (0, 1)).all():
            raise SubmissionError("must hold only 0 and 1; probabilities go in scores.csv")
        return values.astype(np.int8)
    if values.min() < metric.lowest:
        raise SubmissionError(f"holds values too low for {metric.name}: clip them", [values.min()])
    if metric.needs == "probability" and metric.lowest == 0 and values.max() > 1 + 1e-6:
        raise SubmissionError("holds probabilities above 1", [values.max()])
    return values


def _finite(table: pd.DataFrame) -> Array:
    values = np.column_stack([numbers(table[name]) for name in table.columns])
    if (bad := ~(np.abs(values) < 1e150)).any():
        problem = f"has {bad.sum():,} cells that are empty, NaN, infinite or text where a number is needed"
        raise SubmissionError(problem, list(dict.fromkeys(table.to_numpy()[bad][:100])))
    return values


def _class_codes(classes: Sequence[str], cells: "pd.Series[str]") -> Array:
    def loosely(name: str) -> object:
        try:
            return float(name)
        except ValueError:
            return name.strip().casefold()

    exact = {name: code for code, name in enumerate(classes)}
    loose = {loosely(name): code for name, code in exact.items()}
    codes, unique = pd.factorize(cells)
    found = [exact.get(name, loose.get(loosely(name), -1)) for name in unique]
    if unknown := [name for name, code in zip(unique, found, strict=True) if code < 0]:
        raise SubmissionError("holds values that are not among the classes of input/classes.json", unknown)
    return np.array(found)[codes]


def _scores(encoding: Encoding, table: pd.DataFrame) -> Array:
    table = table.iloc[:, 1:]
    names = list(encoding.classes or encoding.columns)
    if table.shape[1] not in (1, len(names)):
        raise SubmissionError("has the wrong number of columns")
    values = _finite(table[names] if set(names) == set(table.columns) else table)
    if encoding.ordinal:
        return values if values.shape[1] == 1 else values @ grades(encoding)[:, None]
    if values.shape[1] == 1 and len(encoding.classes) == 2:
        values = np.hstack([1 - values, values])
    if values.shape[1] != len(names) or values.min() < 0 or values.max() > 1 + 1e-6:
        raise SubmissionError("does not hold probabilities")
    return values.astype(np.float32)

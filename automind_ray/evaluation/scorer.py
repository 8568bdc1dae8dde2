"""The harness's side of a task: it holds the labels, and scores every node on the same hidden rows."""

import math
import time
import warnings
from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.errors import InputError
from automind_ray.evaluation.encodings import Predictions, decode, encode_truth, placeholder, render_submission
from automind_ray.evaluation.folds import Folds
from automind_ray.evaluation.submissions import COPIED, SubmissionError, read_predictions
from automind_ray.evaluation.views import View, fold_name
from automind_ray.targets.metrics import Metric, metric_named
from automind_ray.task.reader import Dataset

RESAMPLED_ROWS = 20_000
PRUNE_ERRORS, PRUNE_SHARE = 3, 0.15


class Scorer:
    """Hidden rows are always in fold order, so that a node's predictions are its folds' laid end to end."""

    def __init__(self, data: Dataset, folds: Folds, views: dict[str, View]) -> None:
        assert data.task.encoding
        self.task, self.encoding, self.views = data.task, data.task.encoding, views
        self.folds = [fold_name(fold) for fold in range(len(folds.hides))]
        self.hidden = np.concatenate([np.flatnonzero(hides) for hides in folds.hides])
        ends = np.cumsum(folds.hides.sum(axis=1))
        self.rows = dict(zip(self.folds, np.split(np.arange(ends[-1]), ends[:-1]), strict=True))
        self.truth = encode_truth(self.encoding, data.train[list(data.task.targets)].iloc[self.hidden])
        self.units = folds.units[self.hidden]
        self.submitted = data.repeated.take(np.sort(self.hidden)) if data.test is None else data.repeated

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "metric"}

    @cached_property
    def metric(self) -> Metric:
        task = self.task
        return metric_named((task.metric_code and task.choices.metric) or task.metric, task.metric_code)

    def read(
        self, view: str, submission: bytes | None, scores: bytes | None, *, trusted: bool = False
    ) -> tuple[Predictions, Predictions]:
        """What a script predicted for a view's hidden rows, and for its real test rows.

        A `trusted` script has been scored before, and for a few new rows it may well give the sample's answer.
        """
        ids, hidden = self.views[view].ids, len(self.views[view].hidden)
        predictions = read_predictions(self.encoding, self.metric, ids, submission, scores)
        if not trusted and np.array_equal(predictions.answers, placeholder(self.encoding, len(ids))):
            raise SubmissionError(COPIED)
        return predictions.take(np.arange(hidden)), predictions.take(np.arange(hidden, len(ids)))

    def score(self, answers: Array, rows: Array | None = None) -> float:
        """The metric of answers for all hidden rows, or for `rows` of them. NaN where it is undefined."""
        truth, metric = self.truth if rows is None else self.truth[rows], self.metric
        if metric.on_frames:
            try:
                return float(metric.compute(self._truth_table(truth), _typed(decode(self.encoding, answers))))
            except Exception as error:
                raise SubmissionError(f"made {metric.name} raise {type(error).__name__}", [error]) from None
        if self.encoding.kind == "classes" and metric.needs == "label":
            truth, answers = truth.argmax(axis=1)[:, None], answers.argmax(axis=1)[:, None]
        elif self.encoding.kind == "tags" and metric.on_tags:
            truth, answers = _tag_columns(truth, answers)
        with warnings.catch_warnings(action="ignore"):
            return metric.compute(truth, answers)

    def loss(self, answers: Array, rows: Array | None = None) -> float:
        """Less is better, and infinite where the metric is undefined, as a user's may be on some of the rows."""
        try:
            loss = self.task.loss(self.score(answers, rows))
        except SubmissionError:
            return math.inf
        return math.inf if math.isnan(loss) else loss

    @cached_property
    def baseline(self) -> float:
        """The score of the best constant answer."""
        truth = self.truth
        if self.encoding.kind in ("value", "probability", "classes"):
            middle = [np.median(truth, axis=0)] if self.encoding.kind == "value" else []
            constants = [truth.mean(axis=0), *middle]
        else:
            constants = [pd.DataFrame(truth).mode().to_numpy(truth.dtype)[0]]
        try:
            return min((self.score(np.tile(each, (len(truth), 1))) for each in constants), key=self.task.loss)
        except SubmissionError as error:
            raise InputError(f"--metric: a constant {error.message()}") from None

    def standard_error(self, answers: Array) -> float | None:
        return self._bootstrap(np.arange(len(answers)), lambda rows: self.loss(answers[rows], rows), seconds=1)

    def clearly_behind(self, answers: Array, best: Array, rows: Array) -> bool:
        """Whether answers for `rows` trail the best node's by more than chance, and by enough to matter."""

        def gap(at: Array) -> float:
            return self.loss(answers[at], rows[at]) - self.loss(best[rows[at]], rows[at])

        behind = gap(np.arange(len(rows)))
        if not behind > PRUNE_SHARE * abs(self.task.loss(self.baseline) - self.loss(best[rows], rows)):
            return False
        error = self._bootstrap(rows, gap, seconds=0.1)
        return error is not None and behind > PRUNE_ERRORS * error

    def submission(self, answers: Array) -> bytes:
        """The user's submission from answers for the test rows or, with no test set, for the hidden rows."""
        ordered = answers if self.task.test_rows else answers[np.argsort(self.hidden)]
        return render_submission(self.task, self.submitted, ordered)

    def _bootstrap(self, rows: Array, statistic: Callable[[Array], float], seconds: float) -> float | None:
        units = pd.factorize(self.units[rows])[0]
        count = int(units.max()) + 1
        drawn = min(count, max(2, count * RESAMPLED_ROWS // len(rows)))
        deadline, values = time.monotonic() + seconds, []
        for at in _resamples(units, drawn) if count > 1 else ():
            values.append(statistic(at))
            if len(values) >= 200 or (len(values) >= 15 and time.monotonic() > deadline):
                break
        finite = [value for value in values if math.isfinite(value)]
        return float(np.std(finite, ddof=1) * math.sqrt(drawn / count)) if len(finite) > 1 else None

    def _truth_table(self, truth: Array) -> pd.DataFrame:
        if self.encoding.classes:
            codes = truth.argmax(axis=1)[:, None] if self.encoding.kind == "classes" else truth
            truth = np.array(self.encoding.classes, object)[codes]
        return _typed(pd.DataFrame(truth, columns=list(self.task.targets)))


def _resamples(units: Array, drawn: int) -> Iterator[Array]:
    """Positions of the rows of `drawn` units, drawn with replacement."""
    rng, count = np.random.default_rng(0), units.max() + 1
    while True:
        yield np.repeat(np.arange(len(units)), np.bincount(rng.integers(count, size=drawn), minlength=count)[units])


def _tag_columns(truth: Array, answers: Array) -> tuple[Array, Array]:
    from sklearn.preprocessing import MultiLabelBinarizer

    columns = MultiLabelBinarizer(sparse_output=True).fit_transform(
        [tags.split() for tags in (*truth.flat, *answers.flat)]
    )
    return columns[: len(truth)], columns[len(truth) :]


def _typed(table: pd.DataFrame) -> pd.DataFrame:
    """Numbers as numbers, as the author of a metric would get them from `read_csv`."""
    numeric = table.apply(pd.to_numeric, errors="coerce")
    return table if numeric.isna().any(axis=None) else numeric

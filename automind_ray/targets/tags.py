"""A set or a ranking of labels for each row, separated by spaces."""

from collections import Counter

import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.findings import MIN_GROUP, SHOWN, quoted, sentence
from automind_ray.targets.metrics import Metric
from automind_ray.targets.predictions import Predictions
from automind_ray.targets.target import column_names
from automind_ray.targets.text import Text


class Tags(Text):
    def description(self) -> str:
        return "labels separated by spaces"

    def contract(self, private: bool) -> list[str]:
        return [f"After the id comes {column_names(self.encoding)}: labels separated by spaces, the likeliest first."]

    def traits(self, labels: pd.DataFrame, texts: pd.DataFrame) -> list[str]:
        return ["tags"]

    def for_metric(self, metric: Metric, truth: Array, answers: Array) -> tuple[Array, Array]:
        """An F-score takes a column of 0 and 1 for each label. A ranking metric takes the text."""
        if not metric.on_tags:
            return truth, answers
        from sklearn.preprocessing import MultiLabelBinarizer  # Slow to import, and seldom needed.

        sets = [tags.split() for tags in (*truth.flat, *answers.flat)]
        columns = MultiLabelBinarizer(sparse_output=True).fit_transform(sets)
        return columns[: len(truth)], columns[len(truth) :]

    def diagnose(self, truth: Array, predictions: Predictions, private: bool) -> list[str]:
        wanted: Counter[str] = Counter()
        missed: Counter[str] = Counter()
        given = 0
        for true_text, answer in zip(truth[:, 0], predictions.answers[:, 0], strict=True):
            true_tags, given_tags = set(true_text.split()), set(answer.split())
            wanted.update(true_tags)
            missed.update(true_tags - given_tags)
            given += len(given_tags)
        line = (
            f"Rows get {given / len(truth):.2f} labels on average and truly have {wanted.total() / len(truth):.2f}; "
            f"{missed.total() / max(wanted.total(), 1):.0%} of true labels are missed."
        )
        if private:
            return [line]
        often = sorted((-count, tag) for tag, count in missed.items() if count >= MIN_GROUP)
        parts = [f"{quoted(tag)} in {missed[tag]:,} of {wanted[tag]:,} rows" for _, tag in often[:SHOWN]]
        return [line, *sentence("Missed most", parts)]

"""A set or a ranking of labels for each row, separated by spaces."""

import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.metrics import Metric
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

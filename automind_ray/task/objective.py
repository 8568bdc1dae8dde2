"""Works out the metric, and the encoding that maps the target to the submission."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from automind_ray.cells import is_numeric, numbers
from automind_ray.common import listed
from automind_ray.errors import InputError, UnclearError
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.metrics import Metric, metric_named
from automind_ray.task.layout import Layout, respelled
from automind_ray.task.metric_in_prose import described_metric, mentioned_metric
from automind_ray.task.spec import Choices
from automind_ray.task.target_columns import class_columns, classes_of

MAX_CLASSES = 2000
YES = ("1", "1.0", "true", "yes", "y", "t", "positive", "pos")


def find_objective(
    layout: Layout, choices: Choices, description: str, targets: tuple[str, ...], key: str, code: str | None
) -> tuple[Metric, Encoding, tuple[str, ...]]:
    """The metric, the encoding and the submission's header."""
    labels, notes = layout.train[list(targets)], layout.warnings
    sample = None if layout.sample is None else respelled(layout.sample, layout.train)
    predicted = None if sample is None else sample.drop(columns=key, errors="ignore")
    if predicted is not None and layout.test is not None:  # Columns that the sample merely repeats.
        predicted = predicted.drop(columns=[name for name in layout.test if name not in targets], errors="ignore")
    usual = default_metric(labels, predicted)
    metric = metric_named(
        choices.metric or _stated_metric(choices.goal, description, usual, layout), code, metric_named(usual).needs
    )
    columns = [] if predicted is None else list(predicted.columns)
    encoding = find_encoding(labels, columns, metric, choices.positive, description, notes)
    if columns and set(columns) != set(encoding.columns):
        raise UnclearError(
            f"{metric.name} needs a column per class, but the sample has {listed(columns)}. See --metric."
        )
    return metric, encoding, (key, *encoding.columns) if layout.sample is None else tuple(layout.sample.columns)


def _stated_metric(goal: str, description: str, usual: str, layout: Layout) -> str:
    with suppress(UnclearError):
        if name := described_metric(goal):
            layout.guess("metric", f"Took the metric {name} from the goal. Choose another with --metric.")
            return name
    stated = described_metric(description)
    name = stated or mentioned_metric(description)
    if name is None or (name == "accuracy" and usual == "rmse" and not stated):  # Such as "forecast accuracy".
        layout.guess("metric", f"No metric is named, so {usual} is used. Choose with --metric.")
        return usual
    if not stated:
        layout.guess(
            "metric", f"Guessed the metric {name} from a mention in the description. Choose another with --metric."
        )
    return name


def default_metric(labels: pd.DataFrame, sample: pd.DataFrame | None) -> str:
    """The usual metric for a target, when the description names none."""
    first = labels.iloc[:, 0]
    distinct, numeric = first.nunique(), all(is_numeric(labels[name]) for name in labels.columns)
    if sample is not None and sample.shape[1] > labels.shape[1]:
        return "log_loss"
    if distinct == 2 and (numeric or labels.shape[1] == 1):
        asks_probability = sample is not None and not sample.iloc[:, 0].isin([*first.unique(), ""]).all()
        return "auc" if asks_probability or labels.shape[1] > 1 else "accuracy"
    if numeric:
        return "accuracy" if distinct <= 10 and labels.shape[1] == 1 and not (numbers(first) % 1).any() else "rmse"
    if np.isfinite(numbers(first)).mean() > 0.9 and distinct > 20:
        return "rmse"  # A numeric target with stray text in it, which the encoding then names.
    return "jaccard" if distinct > len(first) / 2 else "accuracy"


def find_encoding(
    labels: pd.DataFrame,
    columns: Sequence[str],
    metric: Metric,
    positive: str | None,
    description: str,
    notes: list[str],
) -> Encoding:
    """`columns` are those that the sample submission predicts, if there is one."""
    targets, first = tuple(labels.columns), labels.iloc[:, 0]
    classes = classes_of(first) if metric.needs != "value" and len(targets) == 1 else []
    if metric.needs in ("label", "probability") and (spread := class_columns(classes, columns)):
        spread |= {name: name for name in columns if name not in spread.values()}
        return Encoding(kind="classes", columns=tuple(spread.values()), classes=tuple(spread))
    if columns and len(columns) != len(targets):
        raise UnclearError(f"cannot map the target {listed(targets)} to the sample's columns {listed(columns)}.")
    columns = targets if not columns or set(columns) == set(targets) else tuple(columns)

    if metric.needs == "value":
        _require_numbers(labels, metric, low=metric.lowest)
        return Encoding(kind="value", columns=columns)
    if len(targets) > 1:
        if metric.needs not in ("label", "probability") or metric.name == "qwk":
            raise UnclearError(f"{metric.name} scores one column, not {listed(targets)}. Choose with --metric.")
        _require_numbers(labels, metric, low=0, high=1)
        return Encoding(kind="multilabel" if metric.needs == "label" else "probability", columns=columns)
    if metric.needs == "text":
        return Encoding(kind="text", columns=columns)
    if metric.needs == "tags" or (metric.on_tags and _are_tags(classes)):
        return Encoding(kind="tags", columns=columns)
    if len(classes) < 2:
        raise InputError(f'the target "{targets[0]}" has only one value, so there is nothing to learn.')
    if len(classes) > min(MAX_CLASSES, max(20, len(first) / 2)):
        if metric.needs == "probability":
            _require_numbers(labels, metric, low=0, high=1)
            return Encoding(kind="probability", columns=columns)
        if metric.name == "accuracy":
            return Encoding(kind="text", columns=columns)
        raise UnclearError(f'"{targets[0]}" has {len(classes):,} values, too many for {metric.name}. Use --metric.')
    if len(classes) == 2 and (metric.needs == "probability" or metric.on_tags or metric.on_frames):
        last = _positive(classes, first, positive, description, notes)
        classes.sort(key=lambda name: name == last)
    if metric.name == "qwk":  # Words have no order to weigh by.
        _require_numbers(labels, metric, low=-np.inf)
    if metric.needs == "label":
        return Encoding(kind="label", columns=columns, classes=tuple(classes), ordinal=metric.name == "qwk")
    if len(classes) == 2:
        return Encoding(kind="probability", columns=columns, classes=tuple(classes))
    return Encoding(kind="classes", columns=tuple(classes), classes=tuple(classes))


def _require_numbers(labels: pd.DataFrame, metric: Metric, low: float, high: float = np.inf) -> None:
    for name in labels.columns:
        values = numbers(labels[name])
        if (bad := ~(np.isfinite(values) & (values >= low) & (values <= high))).any():
            raise UnclearError(
                f'{metric.name} cannot score the target "{name}", which holds "{labels[name][bad].iloc[0][:40]}". '
                "Mend the value, or choose with --metric or --target."
            )


def _are_tags(values: Sequence[str]) -> bool:
    """`a`, `b` and `a b` are sets of labels; `New York` and `San Jose` are labels."""
    tokens = {token for value in values for token in value.split()}
    combined = len(tokens) < len(values) and len(tokens & set(values)) >= 0.8 * len(tokens)
    return combined or 2 * len(tokens) < len(values) or (len(values) > MAX_CLASSES and " " in "".join(values))


def _positive(
    classes: Sequence[str], labels: "pd.Series[str]", chosen: str | None, description: str, notes: list[str]
) -> str:
    if chosen is not None:
        if chosen not in classes:
            raise InputError(f'--positive: "{chosen}" is not one of the classes {listed(classes)}.')
        return chosen
    if usual := [name for name in classes if name.lower() in YES]:
        return usual[0]
    cues = (r"\b1\s*(=|if[^.,\n]*|for|means)\s*\W?{}\b", r"probability (that|of)[^.(\n]*\b{}\b")
    for cue in cues:
        if len(named := [name for name in classes if re.search(cue.format(re.escape(name)), description, re.I)]) == 1:
            notes.append(f'Read from the description that "{named[0]}" is the positive class. See --positive.')
            return named[0]
    rarer = str(labels.value_counts().sort_index().idxmin())
    notes.append(f'Guessed that the rarer class, "{rarer}", is the positive one. Choose with --positive.')
    return rarer

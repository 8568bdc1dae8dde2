"""Works out the encoding, which maps the target to the submission's columns."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import Cells, numbers
from automind_ray.common import listed
from automind_ray.errors import InputError, UnclearError
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.metrics import Metric
from automind_ray.task.levels import yes_or_no
from automind_ray.task.spec import Choices, UnclearTargetError
from automind_ray.task.target_columns import class_columns, classes_of

MAX_CLASSES = 2000
YES = ("1", "1.0", "true", "yes", "y", "t", "positive", "pos")


def find_encoding(
    labels: pd.DataFrame,
    columns: Sequence[str],
    metric: Metric,
    choices: Choices,
    description: str,
    notes: list[str],
) -> Encoding:
    """`columns` are those that the sample submission predicts, if there is one."""
    targets = tuple(labels.columns)
    first = labels.iloc[:, 0]
    classes = classes_of(first) if metric.needs != "value" and len(targets) == 1 else []
    if metric.needs in ("label", "probability") and (spread := class_columns(classes, columns)):
        spread |= {name: name for name in columns if name not in spread.values()}
        return Encoding(kind="classes", columns=tuple(spread.values()), classes=tuple(spread))
    if columns and len(columns) != len(targets):
        raise UnclearError(f"cannot map the target {listed(targets)} to the sample's columns {listed(columns)}.")
    columns = targets if not columns or set(columns) == set(targets) else tuple(columns)

    if metric.needs == "value":
        require_numbers(labels, metric, low=metric.lowest)
        return Encoding(kind="value", columns=columns)
    if len(targets) > 1:
        if metric.needs not in ("label", "probability") or metric.name == "qwk":
            raise UnclearError(f"{metric.name} scores one column, not {listed(targets)}. Choose with --metric.")
        require_numbers(labels, metric, low=0, high=1)
        return Encoding(kind="multilabel" if metric.needs == "label" else "probability", columns=columns)
    if metric.needs == "text":
        return Encoding(kind="text", columns=columns)
    if metric.needs == "tags" or (metric.on_tags and _are_tags(classes)):
        return Encoding(kind="tags", columns=columns)
    if len(classes) < 2:
        raise InputError(f'the target "{targets[0]}" has only one value, so there is nothing to learn.')
    if len(classes) > min(MAX_CLASSES, max(20, len(first) / 2)):
        if metric.needs == "probability":
            require_numbers(labels, metric, low=0, high=1)
            return Encoding(kind="probability", columns=columns)
        if metric.name == "accuracy":
            return Encoding(kind="text", columns=columns)
        raise UnclearError(f'"{targets[0]}" has {len(classes):,} values, too many for {metric.name}. Use --metric.')
    if len(classes) == 2 and (metric.needs == "probability" or metric.on_tags or metric.on_frames):
        last = _positive(classes, first, choices, description, notes)
        classes.sort(key=lambda name: name == last)
    if metric.name == "qwk":  # Words have no order to weigh by.
        require_numbers(labels, metric, low=-np.inf)
    if metric.needs == "label":
        return Encoding(kind="label", columns=columns, classes=tuple(classes), ordinal=metric.name == "qwk")
    if len(classes) == 2:
        return Encoding(kind="probability", columns=columns, classes=tuple(classes))
    return Encoding(kind="classes", columns=tuple(classes), classes=tuple(classes))


def require_numbers(labels: pd.DataFrame, metric: Metric, low: float, high: float = np.inf) -> None:
    for name in labels.columns:
        values = numbers(labels[name])
        bad = ~(np.isfinite(values) & (values >= low) & (values <= high))
        if bad.any():
            raise UnclearTargetError(
                f'{metric.name} cannot score the target "{name}", which holds "{labels[name][bad].iloc[0][:40]}". '
                "Mend the value, or choose with --metric or --target."
            )


def _are_tags(values: Sequence[str]) -> bool:
    """`a`, `b` and `a b` are sets of labels; `New York` and `San Jose` are labels."""
    tokens = {token for value in values for token in value.split()}
    combined = len(tokens) < len(values) and len(tokens & set(values)) >= 0.8 * len(tokens)
    return combined or 2 * len(tokens) < len(values) or (len(values) > MAX_CLASSES and " " in "".join(values))


def _positive(classes: Sequence[str], labels: Cells, choices: Choices, description: str, notes: list[str]) -> str:
    chosen = choices.positive
    if chosen is not None:
        if chosen not in classes:
            raise InputError(f'--positive: "{chosen}" is not one of the classes {listed(classes)}.')
        return chosen
    if usual := [name for name in classes if name.lower() in YES]:
        return usual[0]
    if not choices.legacy and (usual := [name for name in classes if yes_or_no(name) == "1"]):
        return usual[0]
    cues = (r"\b1\s*(=|if[^.,\n]*|for|means)\s*\W?{}\b", r"probability (that|of)[^.(\n]*\b{}\b")
    for cue in cues:
        named = [name for name in classes if re.search(cue.format(re.escape(name)), description, re.I)]
        if len(named) == 1:
            notes.append(f'Read from the description that "{named[0]}" is the positive class. See --positive.')
            return named[0]
    rarer = str(labels.value_counts().sort_index().idxmin())
    notes.append(f'Guessed that the rarer class, "{rarer}", is the positive one. Choose with --positive.')
    return rarer

"""Facts about a task's data, by which recipes are chosen and the task is labelled."""

import numpy as np
import pandas as pd

from automind_ray.cells import numbers
from automind_ray.task.spec import Task

SMALL_ROWS = 10_000
MANY_CLASSES = 15


def traits_of(task: Task, train: pd.DataFrame) -> tuple[str, ...]:
    assert task.encoding
    kind, labels = task.encoding.kind, train[task.targets[0]]
    file_columns = {files.column for files in task.row_files}
    kinds = [feature.kind for feature in task.features if feature.name not in file_columns]
    kinds += ["date"] * bool(task.id_format)
    media = {files.kind for files in task.row_files if files.test}
    values = numbers(labels) if kind == "value" else np.zeros(1)
    head = train.head(500)
    facts = {
        kind: True,
        task.split.kind: True,
        "modelled": kind not in ("tags", "text"),
        "regression": kind == "value" or task.encoding.ordinal,
        "classification": bool(task.encoding.classes) and not task.encoding.ordinal,
        "table": any(name != "text" for name in kinds) or any(side.key for side in task.sides),
        "numbers": kinds.count("number") > 1,
        "categories": "category" in kinds,
        "dates": "date" in kinds,
        "prose": "text" in kinds,
        "sides": any(side.key and not side.labelled for side in task.sides),
        "image": "image" in media,
        "audio": "audio" in media,
        "wav": any(
            file.lower().endswith(".wav")
            for files in task.row_files
            for file in (files.train, head[files.column].iloc[0])
        ),
        "small": task.train_rows <= SMALL_ROWS,
        "many_outputs": max(len(task.encoding.classes), len(task.targets)) > MANY_CLASSES,
        "skewed": values.min() >= 0 and values.mean() > 1.05 * np.median(values),
        "log_metric": task.metric in ("rmsle", "rmse_of_log"),
        "soft": kind == "probability" and not task.encoding.classes and labels.nunique() > 2,
        "timed": "date" in kinds or task.split.kind == "time",
        "many_levels": any(feature.kind == "category" and feature.distinct > 30 for feature in task.features),
        "codes": any(head[name].str.fullmatch(r"\w+(?:[/_-]\w+)+").mean() > 0.8 for name in _code_columns(task)),
        "span": kind == "text" and _is_span(task, head),
    }
    facts["features"] = facts["table"] or facts["image"] or facts["wav"]
    return tuple(name for name, holds in facts.items() if holds)


def _is_span(task: Task, rows: pd.DataFrame) -> bool:
    """Whether the target is a part of some text column."""
    return any(
        np.mean([part in whole for part, whole in zip(rows[task.targets[0]], rows[feature.name], strict=True)]) > 0.9
        for feature in task.features
        if feature.kind == "text"
    )


def _code_columns(task: Task) -> list[str]:
    return [task.id or "", *(f.name for f in task.features if f.kind == "category" and f.distinct > 30)]

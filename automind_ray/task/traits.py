"""Facts about a task's data, by which recipes are chosen and the task is labelled."""

import pandas as pd

from automind_ray.targets.kinds import target_for
from automind_ray.task.spec import Task

SMALL_ROWS = 10_000
MANY_LEVELS = 30


def traits_of(task: Task, train: pd.DataFrame) -> tuple[str, ...]:
    assert task.encoding
    file_columns = {files.column for files in task.row_files}
    kinds = [feature.kind for feature in task.features if feature.name not in file_columns]
    if task.id_format:
        kinds.append("date")
    media = {files.kind for files in task.row_files if files.test}
    head = train.head(500)
    file_names = [name for files in task.row_files for name in (files.train, head[files.column].iloc[0])]
    large_categories = [each.name for each in task.features if each.kind == "category" and each.distinct > MANY_LEVELS]
    code_shares = [head[name].str.fullmatch(r"\w+(?:[/_-]\w+)+").mean() for name in (task.id, *large_categories)]
    facts = {
        task.split.kind: True,
        "table": any(kind != "text" for kind in kinds) or any(side.key for side in task.sides),
        "numbers": kinds.count("number") > 1,
        "categories": "category" in kinds or "boolean" in kinds,
        "dates": "date" in kinds,
        "vectors": "vector" in kinds,
        "prose": "text" in kinds,
        "sides": any(side.key and not side.labelled for side in task.sides),
        "image": "image" in media,
        "audio": "audio" in media,
        "wav": any(name.lower().endswith(".wav") for name in file_names),
        "small": task.train_rows <= SMALL_ROWS,
        "log_metric": task.metric in ("rmsle", "rmse_of_log"),
        "timed": "date" in kinds or task.split.kind == "time",
        "many_levels": bool(large_categories),
        "codes": max(code_shares) > 0.8,
    }
    facts["features"] = facts["table"] or facts["image"] or facts["wav"]
    texts = train[[feature.name for feature in task.features if feature.kind == "text"]]
    of_target = target_for(task.encoding).traits(train[list(task.targets)], texts)
    return (*of_target, *(name for name, holds in facts.items() if holds))

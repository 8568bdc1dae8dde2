"""Recognises how the test rows differ from the training rows, and chooses the number of folds."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import among, is_missing, numbers
from automind_ray.common import words
from automind_ray.errors import InputError
from automind_ray.task.profile import sampled
from automind_ray.task.spec import Choices, Column, Split
from automind_ray.task.spellings import date_formats, days
from automind_ray.task.target_columns import column_named

TIME_WORDS = {"date", "time", "timestamp", "datetime", "dt", "year", "month", "week", "day", "period", "step", "era"}
MIN_GROUPS = 5
TINY_ROWS, HOLDOUT_ROWS = 2000, 200_000


def find_split(
    train: pd.DataFrame, test: pd.DataFrame | None, features: Sequence[Column], choices: Choices, notes: list[str]
) -> Split:
    if choices.group and choices.time_column:
        raise InputError("--group and --time-column each choose the split. Give one of them.")
    if choices.group:
        name = column_named(choices.group, train, "--group")
        if train[name].nunique() < 2:
            raise InputError(f'--group: "{name}" has one value, so no group can be held out.')
        return Split(kind="group", column=name)
    if choices.time_column:
        name = column_named(choices.time_column, train, "--time-column")
        if np.isnan(moments(train, test, name)[0]).mean() > 0.5:
            raise InputError(f'--time-column: "{name}" holds neither dates nor numbers, but "{train[name].iloc[0]}".')
        return Split(kind="time", column=name)
    if choices.split == "random":
        return Split(kind="random")
    if test is None:
        if dates := [feature.name for feature in features if feature.kind == "date"]:
            notes.append(f'Rows are split at random. To predict later rows, use --time-column "{dates[0]}".')
        return Split(kind="random")
    if later := [feature for feature in features if _is_later(feature, train, test)]:
        name = max(later, key=lambda feature: feature.distinct).name
        notes.append(f'The test rows come later by "{name}", so validation goes by time. See --split.')
        return Split(kind="time", column=name)
    if new := [feature for feature in features if _is_new_group(feature, train[feature.name], test[feature.name])]:
        name = min(new, key=lambda feature: feature.distinct).name
        notes.append(f'The test rows have other values of "{name}", so validation goes by group. See --split.')
        return Split(kind="group", column=name)
    return Split(kind="random")


def moments(train: pd.DataFrame, test: pd.DataFrame | None, name: str) -> tuple[np.ndarray, np.ndarray]:
    """A time column as numbers, for the training rows and the test rows."""
    later = test[name] if test is not None and name in test.columns else train[name].head(0)
    date_format = next(iter(date_formats(pd.concat([sampled(train[name]).drop_duplicates(), later]))), None)
    return days(train[name], date_format), days(later, date_format)


def count_folds(choices: Choices, rows: int, seconds_per_fit: float) -> int:
    """As many as 5, while the time limit still leaves room for a dozen nodes on each executor."""
    if choices.validation == "holdout":
        return 1
    if choices.folds:
        return choices.folds
    if choices.validation == "kfold":
        return 5
    # One holdout of a tiny table is too noisy to search by, however short the time.
    affordable = max(choices.time / 12 / seconds_per_fit, 3 * (rows < TINY_ROWS))
    return 1 if rows > HOLDOUT_ROWS or affordable < 2 else 3 if affordable < 5 else 5


def _is_later(feature: Column, train: pd.DataFrame, test: pd.DataFrame) -> bool:
    named = feature.kind == "number" and TIME_WORDS & set(words(feature.name))
    if not (feature.kind == "date" or named) or feature.distinct < 3:
        return False
    before, after = moments(train, test, feature.name)
    return bool(np.mean(after >= np.nanmax(before)) > 0.99 and np.mean(after > np.nanmax(before)) > 0.5)


def _is_new_group(feature: Column, train: "pd.Series[str]", test: "pd.Series[str]") -> bool:
    """Training rows nearly always share their value with another row, and test rows nearly never do."""
    if feature.kind == "text" or feature.distinct < MIN_GROUPS or feature.missing > 0.1:
        return False
    if feature.kind == "number" and np.nansum(numbers(sampled(train)) % 1):
        return False
    test = sampled(test)
    if among(test, sampled(train)).mean() > 0.1 or is_missing(test).mean() > 0.5:
        return False
    return bool(among(train, test).mean() < 0.05 and train.duplicated(keep=False).mean() > 0.6 and len(test) >= 5)

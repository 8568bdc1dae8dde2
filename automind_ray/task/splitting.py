"""Recognises how the test rows differ from the training rows, and chooses the number of folds."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from automind_ray.cells import Array, Cells, among, is_missing, is_numeric, numbers, sampled
from automind_ray.common import listed
from automind_ray.errors import InputError
from automind_ray.task.dates import days, names_time
from automind_ray.task.spec import Choices, Column, Split
from automind_ray.task.target_columns import column_named

MIN_GROUPS = 5
TINY_ROWS, HOLDOUT_ROWS = 2000, 200_000


def find_split(
    train: pd.DataFrame, test: pd.DataFrame | None, features: Sequence[Column], choices: Choices, notes: list[str]
) -> Split:
    """The split that the flags ask for, or else the one that the test rows show."""
    if choices.group and choices.time_column:
        raise InputError("--group and --time-column each choose the split. Give one of them.")
    if choices.group:
        name = column_named(choices.group, train, "--group")
        if train[name].nunique() < 2:
            raise InputError(f'--group: "{name}" has one value, so no group can be held out.')
        return Split(kind="group", column=name)
    if choices.time_column:
        name = column_named(choices.time_column, train, "--time-column")
        if np.isnan(moments(sampled(train[name]))).mean() > 0.5:
            raise InputError(f'--time-column: "{name}" holds neither dates nor numbers, but "{train[name].iloc[0]}".')
        later = _later_split(name, train, test, features) if test is not None and name in test.columns else None
        return later or Split(kind="time", column=name)
    if choices.split == "random":
        return Split(kind="random")
    split = None if test is None else _shown_split(train, test, features, choices)
    if split:
        notes.append(f"{_reason(split)} See --split.")
        return split
    if choices.described_split:
        kind, name = choices.described_split
        flag = "--group" if kind == "group" else "--time-column"
        notes.append(
            f'The model read that the test rows are set apart by {kind} ("{name}"), but the data does not show it, so '
            f"rows are split at random. If it is right, use {flag}."
        )
    elif test is None and (dates := [feature.name for feature in features if feature.kind == "date"]):
        notes.append(f'Rows are split at random. To predict later rows, use --time-column "{dates[0]}".')
    return Split(kind="random")


def moments(cells: Cells) -> Array:
    """A time column as numbers."""
    return numbers(cells) if is_numeric(sampled(cells)) else days(cells)


def series_codes(train: pd.DataFrame, test: pd.DataFrame, columns: Sequence[str]) -> tuple[Array, Array]:
    """A number for the series of each training row and of each test row."""
    rows = pd.concat([train[list(columns)], test[list(columns)]])
    codes = rows.groupby(list(columns), sort=False).ngroup().to_numpy()
    return codes[: len(train)], codes[len(train) :]


def count_folds(choices: Choices, rows: int, seconds_per_fit: float) -> int:
    """As many as 5, while the time limit still leaves room for a dozen nodes on each executor."""
    if choices.validation == "holdout":
        return 1
    if choices.folds:
        return choices.folds
    if choices.validation == "kfold":
        return 5
    affordable = choices.time / 12 / seconds_per_fit
    if rows < TINY_ROWS:  # One holdout of a tiny table is too noisy to search by, however short the time.
        affordable = max(affordable, 3)
    if rows > HOLDOUT_ROWS or affordable < 2:
        return 1
    return 3 if affordable < 5 else 5


def _shown_split(train: pd.DataFrame, test: pd.DataFrame, features: Sequence[Column], choices: Choices) -> Split | None:
    if described := _described_split(train, test, features, choices):
        return described
    times = [each for each in features if each.kind == "date" or (each.kind == "number" and names_time(each.name))]
    times = sorted((each for each in times if each.distinct >= 3), key=lambda each: -each.distinct)
    for feature in times:
        if _is_later(moments(train[feature.name]), moments(test[feature.name])):
            return Split(kind="time", column=feature.name)
    for feature in times:
        if split := _later_split(feature.name, train, test, features):
            return split
    if new := [feature for feature in features if _is_new_group(feature, train[feature.name], test[feature.name])]:
        groups = min(new, key=lambda feature: feature.distinct)
        if groups not in times:
            return Split(kind="group", column=groups.name)
    for feature in times:
        if length := _stretch_length(moments(sampled(train[feature.name])), moments(sampled(test[feature.name]))):
            return Split(kind="group", column=feature.name, stretch=length)
    name = groups.name if new else _sequence_column(train, test, features)
    return Split(kind="group", column=name) if name else None


def _described_split(
    train: pd.DataFrame, test: pd.DataFrame, features: Sequence[Column], choices: Choices
) -> Split | None:
    """The split that the model read in the description, if the data bears it out. Less proof is then needed."""
    if choices.described_split is None:
        return None
    kind, name = choices.described_split
    feature = next((each for each in features if each.name.casefold() == name.casefold()), None)
    if feature is None or feature.distinct < 3:
        return None
    cells, tested = train[feature.name], test[feature.name]
    if kind == "group":
        apart = among(tested, cells).mean() < 0.25 and cells.duplicated().any()
        return Split(kind="group", column=feature.name) if apart else None
    if feature.kind not in ("date", "number"):
        return None
    if split := _later_split(feature.name, train, test, features):
        return split
    nearly_later = np.mean(moments(tested) > np.nanquantile(moments(cells), 0.95)) > 0.9
    return Split(kind="time", column=feature.name) if nearly_later else None


def _reason(split: Split) -> str:
    if split.kind == "time":
        within = f" within each series of {listed(split.series)}" if split.series else ""
        return f'The test rows come later by "{split.column}"{within}, so validation goes by time.'
    if split.stretch:
        return f'The test rows are whole stretches of "{split.column}", so validation hides such stretches.'
    return f'The test rows have other values of "{split.column}", so validation goes by group.'


def _later_split(name: str, train: pd.DataFrame, test: pd.DataFrame, features: Sequence[Column]) -> Split | None:
    """A split by time, if the test rows come after all training rows, or after those of their own series."""
    if _is_later(moments(sampled(train[name])), moments(sampled(test[name]))):
        return Split(kind="time", column=name)
    train, test = (table.loc[sampled(table[name]).index] for table in (train, test))
    before, after = moments(train[name]), moments(test[name])
    for columns in _series_candidates(name, features, len(train)):
        codes, test_codes = series_codes(train, test, columns)
        ends = pd.Series(before).groupby(codes).max().reindex(test_codes).to_numpy()
        seen = ~np.isnan(ends)
        if seen.sum() >= max(8, len(seen) / 2) and _is_later(np.zeros(1), (after - ends)[seen]):
            return Split(kind="time", column=name, series=columns)
    return None


def _series_candidates(time: str, features: Sequence[Column], rows: int) -> Iterator[tuple[str, ...]]:
    keys = [
        feature.name
        for feature in sorted(features, key=lambda feature: feature.kind != "category")
        if feature.kind in ("category", "number") and 1 < feature.distinct <= rows / 3
        if feature.name != time and not names_time(feature.name)
    ]
    yield from combinations(keys[:20], 1)
    yield from combinations(keys[:6], 2)
    yield from combinations(keys[:4], 3)


def _is_later(before: Array, after: Array) -> bool:
    after = after[~np.isnan(after)]
    if not len(after) or np.isnan(before).all():
        return False
    end = np.nanmax(before)
    return bool(np.mean(after >= end) > 0.99 and np.mean(after > end) > 0.5)


def _stretch_length(before: Array, after: Array) -> float | None:
    """The usual length of the unbroken runs of test times, if they are far longer than chance would make them."""
    known, tested = (np.unique(times[~np.isnan(times)]) for times in (before, after))
    if len(known) < 20 or len(tested) < 6 or np.isin(tested, known).mean() > 0.1:
        return None
    runs = pd.Series(tested).groupby(np.searchsorted(known, tested))
    by_chance = 1 + len(tested) / len(known)
    if runs.size().mean() < 2.5 * by_chance:
        return None
    step = np.median(np.diff(np.union1d(known, tested)))
    length = (runs.transform("max") - runs.transform("min")).median() + step
    return float(min(length, (known[-1] - known[0]) / 10))


def _is_new_group(feature: Column, train: Cells, test: Cells) -> bool:
    """Training rows nearly always share their value with another row, and test rows nearly never do."""
    if feature.kind in ("text", "vector") or feature.distinct < MIN_GROUPS or feature.missing > 0.1:
        return False
    if feature.kind == "number" and np.nansum(numbers(sampled(train)) % 1):
        return False
    test = sampled(test)
    if among(test, sampled(train)).mean() > 0.1 or is_missing(test).mean() > 0.5:
        return False
    return bool(among(train, test).mean() < 0.05 and train.duplicated(keep=False).mean() > 0.6 and len(test) >= 5)


def _sequence_column(train: pd.DataFrame, test: pd.DataFrame, features: Sequence[Column]) -> str | None:
    """The column that names whole sequences, such as sentences, which each table may number afresh.

    In both tables, another column counts the rows and starts again exactly where this one changes.
    """
    keys = [feature for feature in features[:8] if feature.kind in ("number", "category")]
    for position in (feature.name for feature in keys if feature.kind == "number"):
        counts = [numbers(table[position].head(5000)) for table in (train, test)]
        first = counts[0][0]
        restarts = [count[1:] == first for count in counts]
        in_order = all(((np.diff(count) == 1) | anew).all() for count, anew in zip(counts, restarts, strict=True))
        if not in_order or first not in (0, 1) or counts[1][0] != first or restarts[0].sum() < MIN_GROUPS:
            continue
        for feature in keys:
            changes = [np.diff(pd.factorize(table[feature.name].head(5000))[0]) != 0 for table in (train, test)]
            # A sequence is one run of rows. A weekday's name, say, would come again.
            once = train[feature.name].head(5000).nunique() == changes[0].sum() + 1
            if once and all(map(np.array_equal, changes, restarts)):
                return feature.name
    return None

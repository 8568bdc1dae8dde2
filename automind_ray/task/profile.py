"""Describes columns in a line each, and looks for features that give the label away."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import among, is_missing, is_numeric, numbers
from automind_ray.task.spec import Column
from automind_ray.task.spellings import date_formats, days

SAMPLE_ROWS, COUNTED_ROWS = 20_000, 200_000
LEAK_STRENGTH = 0.98


def sampled(cells: "pd.Series[str]") -> "pd.Series[str]":
    """Rows from all over the table, the same ones for every column."""
    if len(cells) <= SAMPLE_ROWS:
        return cells
    return cells.iloc[np.sort(np.random.default_rng(0).choice(len(cells), SAMPLE_ROWS, replace=False))]


def profile_column(cells: "pd.Series[str]", test: "pd.Series[str] | None" = None, *, shown: int = 4) -> Column:
    distinct = cells[~is_missing(cells)].nunique() if SAMPLE_ROWS < len(cells) <= COUNTED_ROWS else None
    cells, test = sampled(cells), None if test is None else sampled(test)
    missing = is_missing(cells)
    present = cells[~missing]
    counts = present.value_counts(normalize=True)
    common = ", ".join(f"{str(value)[:40]!r} {share:.0%}" for value, share in counts.head(shown).items())
    column = Column(
        name=str(cells.name),
        kind="category",
        missing=float(missing.mean() if len(cells) else 0),
        distinct=distinct or len(counts),
        values=common,
    )
    if is_numeric(present):
        values = numbers(present)
        low, middle, high = np.quantile(values, [0, 0.5, 1], method="nearest")
        spread = common if len(counts) <= shown else f"{low:.6g} to {high:.6g}, median {middle:.6g}"
        outside = 0 if test is None else np.mean((numbers(test) < low) | (numbers(test) > high))
        shift = f"{outside:.0%} of test values lie outside the training range" if outside > 0.1 else ""
        return column.model_copy(update={"kind": "number", "values": spread, "shift": shift})
    if formats := date_formats(cells if test is None else pd.concat([cells.drop_duplicates(), test])):
        moments = days(present, formats[0])
        spread = f"{present.iloc[moments.argmin()]} to {present.iloc[moments.argmax()]}" if len(present) else ""
        return column.model_copy(update={"kind": "date", "values": spread, "date_format": formats[0]})
    if (
        len(present)
        and present.str.count(r"\s|[\u3040-\u9fff]").mean() >= 3
        and len(counts) > min(100, len(present) / 4)
    ):
        first = ", ".join(repr(text[:120]) for text in cells.head(3))
        spread = f"{present.str.len().median():.0f} characters at the median; three rows: {first}"
        return column.model_copy(update={"kind": "text", "values": spread})
    unseen = 0 if test is None else (~among(test, cells)).mean()
    return column.model_copy(update={"shift": f"{unseen:.0%} of test values are new" if unseen > 0.1 else ""})


def find_leaks(train: pd.DataFrame, features: Sequence[Column], target: str, *, numeric: bool) -> tuple[str, ...]:
    """Features that predict the target almost perfectly on their own, on rows they were not fitted to."""
    labels = sampled(train[target])
    codes = pd.factorize(labels)[0]
    leaks = []
    for feature in features if len(labels) >= 30 and codes.max() > 0 else ():
        cells = sampled(train[feature.name])
        values = np.nan_to_num(numbers(cells), nan=-np.inf) if feature.kind == "number" else pd.factorize(cells)[0]
        # Rows are shuffled first, or a table sorted by label would make every column look like a leak.
        order = np.lexsort((np.random.default_rng(0).random(len(cells)), values))
        if numeric:
            ranks = pd.Series(numbers(labels)).rank().to_numpy()[order]
            missed, by_chance = np.mean(np.diff(ranks) ** 2), 2 * ranks.var()
        else:
            missed = np.mean(codes[order][1:] != codes[order][:-1])
            by_chance = 1 - np.sum((np.bincount(codes) / len(codes)) ** 2)
        unordered = feature.kind != "number" and feature.distinct > len(cells) / 4
        slack = 0 if numeric else min(codes.max(), 10) / len(codes)  # Even a leak changes class at each border.
        if not unordered and missed <= (1 - LEAK_STRENGTH + slack) * by_chance:
            leaks.append(feature.name)
    return tuple(leaks)

"""Makes one date of a year, a month and the like that stand in columns of their own."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import Cells, numbers, sampled
from automind_ray.common import words
from automind_ray.task.dates import PERIOD_WORDS, Date
from automind_ray.task.habits import Habits

# What may follow a year, the finest first, and the text that goes before each part.
LAYOUTS = (
    {"month": "-", "day": "-", "hour": " "},
    {"month": "-", "day": "-"},
    {"week": "-W"},
    {"month": "-"},
    {"quarter": "-Q"},
)


def find_parts(table: pd.DataFrame, names: Sequence[str]) -> tuple[str, ...]:
    """The columns that make a date together, the year first. Their names differ only in the word for the period."""
    periods = {(period, _other_words(name, period)): name for name in names if (period := _period_of(name))}
    for (period, rest), year in periods.items():
        if period != "year" or not 1800 < np.median(np.nan_to_num(numbers(sampled(table[year])))) < 2200:
            continue
        for layout in LAYOUTS:
            if all((part, rest) in periods for part in layout):
                parts = (year, *(periods[part, rest] for part in layout))
                rows = table.loc[sampled(table[year]).index, list(parts)]
                if (joined_date(rows, parts) != "").mean() > 0.95:
                    return parts
    return ()


def joined_name(parts: Sequence[str]) -> str:
    return "-".join(parts)


def joined_date(table: pd.DataFrame, parts: Sequence[str]) -> Cells:
    layout = next(layout for layout in LAYOUTS if list(layout) == [_period_of(name) for name in parts[1:]])
    text = table[parts[0]]
    for name, joint in zip(parts[1:], layout.values(), strict=True):
        text = text + joint + table[name].str.replace(r"(?i)^[qw](?=\d)", "", regex=True)
    if "hour" in layout:
        return Date(precision="s").read(text + ":00", Habits()).cells.rename(joined_name(parts))
    return Date().read(text, Habits()).cells.rename(joined_name(parts))


def _period_of(name: str) -> str | None:
    """The period that a column's name starts with: `week_of_year` counts weeks."""
    return next((period for word in words(name) for period, known in PERIOD_WORDS.items() if word in known), None)


def _other_words(name: str, period: str) -> tuple[str, ...]:
    filler = {"of", "no", "nr", "num", "number", "name", "iso", "fiscal"}.union(*PERIOD_WORDS.values())
    if period == "day" and PERIOD_WORDS["week"] & set(words(name)):
        return ("weekday",)
    return tuple(word for word in words(name) if word not in filler)

"""Decides each column's kind once, from the training table, and reads every table into those kinds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol, get_args

import numpy as np
import pandas as pd

from automind_ray.cells import Cells, is_missing, matches, replaced, sampled
from automind_ray.common import listed
from automind_ray.errors import InputError
from automind_ray.task.dates import Date
from automind_ray.task.habits import Habits, Read, habits_of
from automind_ray.task.levels import Boolean, Category
from automind_ray.task.numerals import Number
from automind_ray.task.spec import Kind

UNSPACED_SCRIPTS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese."""
MOST_LEVELS = 5000
"""A column with more is a column of names or codes, and stays as written."""
ITEM = r"(-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|nan|NaN|null|None)"
ITEMS = rf"\s*({ITEM}([\s,;|]+{ITEM})*)?[\s,]*"
NEGATIVE_AMOUNT = r"^\(\d{1,3}((,\d{3})*(\.\d+)?|([. ]\d{3})*,\d\d)\)$"
KIND_ALIASES = {"yesno": "boolean", "yesorno": "boolean", "bool": "boolean"}


class Rule(Protocol):
    """How a column is read, in whatever table it turns up."""

    @property
    def kind(self) -> Kind: ...

    def read(self, cells: Cells, habits: Habits) -> Read: ...


Schema = Mapping[str, Rule]


@dataclass(frozen=True)
class AsWritten:
    kind: Kind

    def read(self, cells: Cells, habits: Habits) -> Read:
        return Read(cells)


@dataclass(frozen=True)
class Vector:
    """A list of numbers in each cell, written as JSON."""

    kind: ClassVar[Kind] = "vector"

    @staticmethod
    def fits_bracketed(cells: Cells) -> bool:
        cells = cells.head(200)
        if not matches(cells, r"^\s*[\[({]").any() or matches(cells, NEGATIVE_AMOUNT).all():
            return False
        lists = matches(cells, rf"^\s*[\[({{]{ITEMS}[\])}}]\s*$")
        return bool(lists.mean() >= 0.9 and matches(cells, r"\d\.?[\s,;|]+[-.\d]").any())

    @staticmethod
    def fits_bare(cells: Cells) -> bool:
        cells = cells.head(200)
        # Without brackets, the cells could be codes, tags or amounts. Vectors have fractions, or one length.
        if not matches(cells, f"^{ITEMS}$").all() or matches(cells, r"(^|[\s,;|])0\d").any():
            return False
        lengths = cells.str.strip().str.count(r"[\s,;|]+") + 1
        return bool(matches(cells, r"\..*\.").mean() > 0.5 or (lengths.nunique() == 1 and lengths.iloc[0] >= 4))

    def read(self, cells: Cells, habits: Habits) -> Read:
        items = replaced(cells, r"^[\s\[({]+|[\s,\])}]+$", "")
        readable = matches(items, f"^{ITEMS}$") & ~is_missing(cells)
        items = replaced(replaced(items, r"[\s,;|]+", ", "), r"nan|NaN|None", "null")
        items = replaced(replaced(items, r"(\.\d*[1-9])0*(,|e|$)|\.0*(,|e|$)", r"\1\2\3"), r"(^|[ -])\.", r"\10.")
        return Read(("[" + items + "]").where(readable, ""))


def parse_types(flags: Sequence[str]) -> dict[str, Kind]:
    """The kind that each `--type COLUMN=KIND` asks for."""
    kinds: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
    asked = {}
    for flag in flags:
        column, _, word = flag.rpartition("=")
        word = re.sub(r"[\W_]", "", word.lower())
        if not column or (kind := kinds.get(KIND_ALIASES.get(word, word))) is None:
            raise InputError(f'--type: "{flag}" is not COLUMN=KIND, where KIND is one of {", ".join(kinds)}.')
        asked[column] = kind
    return asked


def learn_rule(cells: Cells, habits: Habits, kind: Kind | None = None) -> Rule:
    """The rule for a training column, of the kind given or else of the kind that it looks like."""
    sample = sampled(cells)
    match kind or guess_kind(sample[~is_missing(sample)], habits):
        case "number":
            return Number.learn(sample, habits)
        case "date":
            return Date.learn(sample, habits)
        case "boolean":
            return Boolean()
        case "vector":
            return Vector()
        case "category" if sample.nunique() <= MOST_LEVELS:
            return Category.learn(cells)
        case other:
            return AsWritten(other)


def guess_kind(cells: Cells, habits: Habits) -> Kind:
    """None of the cells is missing."""
    if cells.empty:
        return "category"
    if Date.fits(cells, habits):
        return "date"
    if Vector.fits_bracketed(cells):
        return "vector"
    if Number.fits(cells, habits):
        return "number"
    if Boolean.fits(cells):
        return "boolean"
    if Vector.fits_bare(cells):
        return "vector"
    return "text" if is_text(cells) else "category"


def conform(
    table: pd.DataFrame, schema: Schema, where: str, warnings: list[str], habits: Habits | None = None
) -> pd.DataFrame:
    """The table with the schema's columns in their one plain spelling. `where` names it in the warnings."""
    habits = habits or habits_of(table)
    columns = {str(name): cells for name, cells in table.items()}
    for name, cells in columns.items():
        if name not in schema:
            continue
        columns[name], doubts = schema[name].read(cells, habits)
        warnings += [f'"{name}" in {where} {doubt}' for doubt in doubts]
        if columns[name] is cells:
            continue
        emptied = cells[columns[name] == ""]
        lost = emptied[~is_missing(emptied) | matches(emptied, "^#.*!$")]  # A spreadsheet's errors are worth a word.
        if len(lost):
            warnings.append(
                f'"{name}" in {where} has {len(lost):,} of {len(cells):,} cells that are no {schema[name].kind}, and '
                f"count as missing: {listed(lost.unique(), 4)}. Training with --type changes a kind."
            )
    return pd.DataFrame(columns, copy=False)


def is_text(cells: Cells) -> bool:
    """Whether the cells say more by their words or letters than as levels."""
    counts = cells.value_counts()
    if len(counts) <= min(20, len(cells) / 4):
        return False
    breaks = cells.str.strip().str.count(rf"\s+|[{UNSPACED_SCRIPTS}]").mean()
    if breaks >= 3 and len(counts) > min(100, len(cells) / 4):
        return True
    if (counts == 1).sum() < 0.2 * len(cells) and len(counts) < len(cells) / 3:
        return False
    if len(counts) < 20 or matches(cells, r"[^\x00-@]{2}").mean() < 0.5:
        return False
    if breaks >= 1.5:
        return True
    if breaks >= 0.5:  # Short titles share their words. People's names seldom do.
        word_counts = cells.str.lower().str.split().explode().value_counts()
        return bool(np.sum(word_counts[word_counts >= max(3, len(cells) / 200)]) > 0.3 * word_counts.sum())
    hashes = matches(cells, r"^[\da-fA-F-]+$").mean() > 0.5
    return bool(cells.str.len().mean() >= 15 and not hashes)

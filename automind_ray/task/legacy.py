"""How release 0.1.0 read cells. The scripts of a run that it began were written for this, so it must not change."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from automind_ray.cells import MISSING, Cells, among, from_arrow, numbers, to_arrow
from automind_ray.task import tables
from automind_ray.task.habits import Origin, habits_of
from automind_ray.task.levels import Category
from automind_ray.task.schema import learn_rule
from automind_ray.task.spec import Column

_MISSING = pa.array(MISSING, pa.large_string())
GROUPED = r"[ '\x{a0}\x{202f}]"
# How accounts write numbers: a true minus sign, a currency, and a negative in brackets or with its sign behind it.
ACCOUNTING = (("\u2212", "-"), (r"[$€£¥] ?(-?\d)|(\d) ?[$€£¥]", r"\1\2"), (r"^\((.+)\)$", r"-\1"), (r"^(.+)-$", r"-\1"))
DECIMAL_COMMA = rf"^\s*[-+]?(\d*|[1-9]\d{{0,2}}((\.|{GROUPED})\d{{3}})+)(,\d+)?([eE][-+]?\d+)?\s*$"
DECIMAL_POINT = rf"^\s*[-+]?(\d*|[1-9]\d{{0,2}}((,|{GROUPED})\d{{3}})+)(\.\d+)?\s*$"


def read_table(path: Path, name: str | None = None) -> pd.DataFrame:
    return with_plain_numbers(tables.read_table(path, name, _decode))


def with_plain_numbers(table: pd.DataFrame) -> pd.DataFrame:
    if (delimiter := Origin.of(table).delimiter) is None or table.empty:
        return table
    columns = _plain_numbers([to_arrow(cells) for _, cells in table.items()], comma_is_decimal=delimiter == ";")
    return pd.DataFrame({name: from_arrow(new, table[name]) for name, new in zip(table, columns, strict=True)})


def spelled_as_trained(rows: pd.DataFrame, train: pd.DataFrame, features: Sequence[Column]) -> pd.DataFrame:
    """New rows in which the cells that the scripts would misread are spelled as the training rows are."""
    rows, habits = rows.copy(), habits_of(rows)
    for feature in features:
        cells, trained = rows[feature.name], train[feature.name]
        if feature.kind == "category":
            better = Category.learn(trained).read(cells, habits).cells
            misread = ~among(cells, trained)
        elif feature.kind == "number":
            better = learn_rule(trained, habits_of(train), "number").read(cells, habits).cells
            misread = np.isnan(numbers(cells))
        elif feature.date_format not in (None, "quarter"):
            better = learn_rule(trained, habits_of(train), "date").read(cells, habits).cells
            misread = _dates(cells, feature.date_format).isna().to_numpy()
            if feature.date_format != "ISO8601":
                better = _dates(better, "ISO8601").dt.strftime(str(feature.date_format)).fillna("")
        else:
            continue
        rows[feature.name] = cells.mask(misread & (better != ""), better)
    return rows


def _dates(cells: Cells, date_format: str | None) -> "pd.Series[pd.Timestamp]":
    return pd.to_datetime(cells.str.strip(), format=date_format, errors="coerce", utc=True)


def _decode(data: bytes) -> str:
    return data.decode(_encoding_of(data), errors="replace").removeprefix("\ufeff")


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[:200].count(0) > len(data[:200]) / 4:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        pass
    else:
        return "utf-8"
    # Western text has its accented letters one at a time, and detectors often mistake it for other code pages.
    runs = re.findall(rb"[\x80-\xff]+", data[: 1 << 24])
    if sum(map(len, runs)) > 1.5 * len(runs) and (guess := charset_normalizer.from_bytes(data).best()):
        return guess.encoding
    return "latin-1" if re.search(rb"[\x81\x8d\x8f\x90\x9d]", data) else "cp1252"


def _plain_numbers(columns: Sequence[Any], *, comma_is_decimal: bool) -> list[Any]:
    """Rewrites Arrow columns of `1.234,5` or `$1,234.5` as `1234.5`.

    A column such as `1,234` reads both ways. It follows the other columns, or else the separator's convention.
    """

    def fits(column: Any, pattern: str) -> bool:
        def all_match(cells: Any) -> bool:
            good = pc.or_(pc.match_substring_regex(cells, pattern), pc.is_in(cells, _MISSING))
            return bool(pc.all(good).as_py())

        return all_match(column[:1000]) and all_match(column)

    def unadorned(column: Any) -> Any:
        start = column[:1000]
        if not pc.any(pc.match_substring_regex(start, "|".join(pattern for pattern, _ in ACCOUNTING))).as_py():
            return column
        for bare in (start, column):
            for pattern, replacement in ACCOUNTING:
                bare = pc.replace_substring_regex(bare, pattern, replacement)
            if not (fits(bare, DECIMAL_POINT) or fits(bare, DECIMAL_COMMA)):
                return column
        return bare

    columns = [unadorned(column) for column in columns]
    marked = [pc.any(pc.match_substring_regex(column[:50_000], rf"\d(,|{GROUPED})\d")).as_py() for column in columns]
    styles = [
        (fits(column, DECIMAL_COMMA), fits(column, DECIMAL_POINT)) if mark else (False, False)
        for column, mark in zip(columns, marked, strict=True)
    ]
    if (True, False) in styles or (False, True) in styles:
        comma_is_decimal = (True, False) in styles
    rewritten = []
    for column, (comma, point) in zip(columns, styles, strict=True):
        if comma and (comma_is_decimal or not point):
            column = pc.replace_substring(pc.replace_substring_regex(column, rf"\.|{GROUPED}", ""), ",", ".")
        elif point:
            column = pc.replace_substring_regex(column, rf",|{GROUPED}", "")
        rewritten.append(column)
    return rewritten

"""Reads cells of text as numbers and dates."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from automind_ray.cells import MISSING, Array, is_missing, numbers

_MISSING = pa.array(MISSING, pa.large_string())
QUARTER = r"^(\d{4})\W?Q([1-4])$"
DATE_FORMATS = (
    *(f"{day}{clock}" for clock in ("", " %H:%M", " %H:%M:%S") for day in ("%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y")),
    *("%Y/%m/%d", "%m-%d-%Y", "%d-%m-%Y", "%m/%d/%y", "%d/%m/%y", "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y"),
    *("%b %d, %Y", "%B %d, %Y", "%b %Y", "%B %Y", "%Y %b", "%b-%y"),
)
GROUPED = r"[ '\x{a0}\x{202f}]"
# How accounts write numbers: a true minus sign, a currency, and a negative in brackets or with its sign behind it.
ACCOUNTING = (("\u2212", "-"), (r"[$€£¥] ?(-?\d)|(\d) ?[$€£¥]", r"\1\2"), (r"^\((.+)\)$", r"-\1"), (r"^(.+)-$", r"-\1"))
DECIMAL_COMMA = rf"^\s*[-+]?(\d*|[1-9]\d{{0,2}}((\.|{GROUPED})\d{{3}})+)(,\d+)?([eE][-+]?\d+)?\s*$"
DECIMAL_POINT = rf"^\s*[-+]?(\d*|[1-9]\d{{0,2}}((,|{GROUPED})\d{{3}})+)(\.\d+)?\s*$"


def date_formats(cells: "pd.Series[str]") -> list[str]:
    """The formats that read every cell. More than one means that day and month could be swapped."""
    present = cells[~is_missing(cells)].drop_duplicates().head(3000).str.strip()
    if present.empty or not present.str.contains(r"\d\d").all() or present.str.len().max() > 40:
        return []
    if present.str.match(QUARTER).all():
        return ["quarter"]
    candidates = ["ISO8601"] if present.str.match(r"\d{4}-\d\d").all() else DATE_FORMATS
    fitting = [form for form in candidates if not np.isnan(days(present.head(5), form)).any()]
    return [form for form in fitting if not np.isnan(days(present, form)).any()]


def days(cells: "pd.Series[str]", date_format: str | None) -> Array:
    """Points in time as days since 1970, or as plain numbers when there is no format."""
    if date_format is None:
        return numbers(cells)
    codes, unique = pd.factorize(cells.str.strip())
    text = pd.Series(unique)
    if date_format == "quarter":
        text = text.str.replace(QUARTER, lambda match: f"{match[1]}-{3 * int(match[2]) - 2:02}", regex=True)
    stamps = pd.to_datetime(
        text, format="%Y-%m" if date_format == "quarter" else date_format, errors="coerce", utc=True
    )
    return ((stamps - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)).to_numpy(float)[codes]


def plain_numbers(columns: Sequence[Any], *, comma_is_decimal: bool) -> list[Any]:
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

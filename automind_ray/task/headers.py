"""Finds a table's header, names its columns, and leaves out the rows that belong to the header."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from automind_ray.cells import is_missing, matches
from automind_ray.common import listed

STARTS_AS_NUMBER = r"^\W{0,3}\d"


def header_row(rows: Sequence[Sequence[str]]) -> int:
    """The first row that is about as full as the table is wide, which passes over titles."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    if not any(filled):
        raise ValueError("it is empty")
    widths = [len(row) for row, count in zip(rows, filled, strict=True) if count]
    width = Counter(reversed(widths)).most_common(1)[0][0]  # In a tie, the lower rows are the table.
    for at, (row, count) in enumerate(zip(rows, filled, strict=True)):
        unnamed_index = count == 1 and len(row) == 2 and not row[0]
        if len(row) == width and (2 * count > max(filled) or unnamed_index):
            if at and len(rows[at - 1]) > 2 and all(rows[at - 1]):
                raise ValueError(f"line {at} has {len(rows[at - 1])} cells, but the rows below it have {width}")
            return at
    return next(at for at, count in enumerate(filled) if count)


def named_table(header: Sequence[str], columns: Sequence[Any]) -> pa.Table:
    named = [
        (name.strip() or f"column_{index + 1}", column)
        for index, (name, column) in enumerate(zip(header, columns, strict=True))
        if name.strip() or pc.any(pc.not_equal(column, "")).as_py()
    ]
    if doubled := [name for name, count in Counter(name for name, _ in named).items() if count > 1]:
        raise ValueError(f"more than one column is named {listed(doubled)}. Rename one")
    return pa.table(dict(named))


def data_rows(table: pd.DataFrame, name: str, warnings: list[str]) -> pd.DataFrame:
    """The table without repeats of its header, as in files that were joined, and without a row of units."""
    junk = np.zeros(len(table), bool)
    if table.shape[1] > 1:
        names = table.columns[1:4]  # The first cell may start with the joined file's byte order mark.
        suspects = table[table[names[0]] == names[0]]
        for column in names:
            suspects = suspects[suspects[column].str.strip() == column]
        first = suspects.iloc[:, 0].str.strip('\ufeff" ')
        junk[suspects.index[first.isin([table.columns[0], ""])]] = True
    if junk.any():
        warnings.append(f"Left out {junk.sum():,} of the rows of {name}, which repeat its header.")
    if _starts_with_units(table.head(100)):
        units = table.iloc[0]
        warnings.append(
            f"Left out the first row of {name}, which holds units or notes: {listed(units[units != ''], 4)}."
        )
        junk[0] = True
        again = table[(table.iloc[:, -1] == units.iloc[-1]).to_numpy() & np.roll(junk, 1)]
        junk[again.index[(again == units).all(axis=1)]] = True
    return table[~junk].reset_index(drop=True) if junk.any() else table


def _starts_with_units(rows: pd.DataFrame) -> bool:
    """Whether the first row has words above the columns of numbers, and nothing that the rows below it have."""
    if len(rows) < 4 or rows.shape[1] < 2:
        return False
    above_numbers, above_others = 0, 0
    for _, cells in rows.items():
        first, rest = cells.head(1), cells.iloc[1:]
        if is_missing(first)[0]:
            continue
        is_number = matches(first, STARTS_AS_NUMBER)[0] and not matches(first, r"^\W?1/\pL")[0]
        if is_number or (rest == first.iloc[0]).mean() > 0.05:
            return False
        if matches(rest[~is_missing(rest)], STARTS_AS_NUMBER).sum() > 0.9 * max(1, (~is_missing(rest)).sum()):
            above_numbers += 1
        else:
            above_others += 1
    return above_numbers > 1 or (above_numbers == 1 and not above_others)

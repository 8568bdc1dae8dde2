"""Fast operations on columns of text whose numbers are written plainly."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Array = NDArray[Any]

MISSING = ("", "NA", "N/A", "n/a", "na", "NaN", "nan", "null", "NULL", "None", "#N/A", "#DIV/0!", "#VALUE!", "?", "-")
_MISSING = pa.array(MISSING, pa.large_string())


def among(cells: "pd.Series[str]", values: "pd.Series[str]") -> Array:
    """`cells.isin(values)`, which in pandas loops over the values in Python."""
    return np.array(pc.is_in(_arrow(cells), _arrow(values)))


def is_missing(cells: "pd.Series[str]") -> Array:
    return np.array(pc.is_in(pc.utf8_trim_whitespace(_arrow(cells)), _MISSING))


def numbers(cells: "pd.Series[str]") -> Array:
    """Floats, with NaN for whatever is not a number."""
    trimmed = pc.utf8_trim_whitespace(_arrow(cells))
    present = pc.if_else(pc.is_in(trimmed, _MISSING), None, trimmed)
    try:
        return np.array(pc.cast(present, pa.float64()))
    except pa.ArrowInvalid:
        return np.array(pd.to_numeric(present.to_pandas(), errors="coerce"), float)


def _arrow(cells: "pd.Series[str]") -> Any:
    return pa.array(cells.array, pa.large_string())


def is_numeric(cells: "pd.Series[str]") -> bool:
    """Codes such as `007` are not numbers."""
    present = cells[~is_missing(cells)]
    return len(present) > 0 and not np.isnan(numbers(present)).any() and not present.str.match(r"0\d").any()

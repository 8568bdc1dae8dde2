"""The standard error of a statistic, from resampling whole units: rows, groups or periods."""

import math
import time
from collections.abc import Callable

import numpy as np
import pandas as pd

from automind_ray.cells import Array

RESAMPLED_ROWS = 20_000
FEWEST_RESAMPLES = 15
MOST_RESAMPLES = 200


def bootstrap_error(units: Array, statistic: Callable[[Array], float], seconds: float) -> float | None:
    """`units` has each row's unit, and `statistic` takes positions of rows. None if there is nothing to resample.

    Large data is resampled in part, and the error scaled to its whole size.
    """
    codes, distinct = pd.factorize(units)
    count = len(distinct)
    if count < 2:
        return None
    drawn = min(count, max(2, count * RESAMPLED_ROWS // len(units)))
    rows_by_unit = np.argsort(codes, kind="stable")
    sizes = np.bincount(codes)
    starts = np.cumsum(sizes) - sizes

    rng = np.random.default_rng(0)
    deadline = time.monotonic() + seconds
    values: list[float] = []
    while len(values) < MOST_RESAMPLES:
        chosen = rng.integers(count, size=drawn)
        values.append(statistic(rows_by_unit[_ranges(starts[chosen], sizes[chosen])]))
        if len(values) >= FEWEST_RESAMPLES and time.monotonic() > deadline:
            break
    finite = [value for value in values if math.isfinite(value)]
    if len(finite) < 2:
        return None
    return float(np.std(finite, ddof=1) * math.sqrt(drawn / count))


def _ranges(starts: Array, sizes: Array) -> Array:
    """The ranges from each start, of each size, laid end to end."""
    offsets = np.cumsum(sizes) - sizes
    return np.asarray(np.repeat(starts - offsets, sizes) + np.arange(sizes.sum()))

"""Features from tables that have any number of rows for each row of the task."""

from pathlib import Path

import pandas as pd
from sklearn.preprocessing import FunctionTransformer


def side_features(folder, files, keys):
    """A transformer that looks each key up in a summary of these files."""
    parts = [pd.read_csv(Path(folder, name), dtype={keys.name: keys.dtype}) for name in files]
    summary = summarise_side(pd.concat(parts, ignore_index=True), keys.name)
    return FunctionTransformer(look_up, kw_args={"summary": summary})


def look_up(keys, summary):
    return summary.reindex(keys).to_numpy(float)


def summarise_side(side, key):
    """For each key: its rows, statistics of the numbers, and a column for each common category."""
    columns = side.drop(columns=key)
    numbers, categories = columns.select_dtypes("number").iloc[:, :50], columns.select_dtypes(exclude="number")
    statistics = ["mean"] if side[key].is_unique else ["mean", "sum", "min", "max", "std"]
    parts = [side.groupby(key).size()]
    parts += [values.groupby(side[key]).agg(statistics) for _, values in numbers.items()]

    # A lone column of numbers is most likely the amount of the category beside it.
    amounts = numbers.iloc[:, 0] if numbers.shape[1] == 1 else pd.Series(1, side.index)
    for _, levels in categories.iloc[:, :10].items():
        counts = levels.value_counts()
        common = levels.where(levels.isin(counts.index[counts >= 10][:150]))
        totals = amounts.groupby([side[key], common]).sum().unstack(fill_value=0)
        rarest = levels.map(counts).groupby(side[key]).min()
        parts += [totals.reindex(rarest.index, fill_value=0), rarest]
    return pd.concat(parts, axis=1)

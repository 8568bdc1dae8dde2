"""Ties side tables to the rows that they are about, and finds what in them only training rows have."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from automind_ray.cells import Array, among, is_missing
from automind_ray.task.giveaways import column_tells_labels, rare_in_test, sounds_like_label
from automind_ray.task.layout import Layout
from automind_ray.task.loose_files import stems_of

FEWEST_TEST_ROWS = 5
"""With fewer, one value in all of them is no sign of a placeholder."""
MOST_LEVELS = 50


@dataclass(frozen=True)
class Secrets:
    """What a side table says of training rows and not of test rows. A hidden row loses it."""

    on: tuple[str, ...]
    """The columns that tie a side row to a row of the task."""
    rows: bool = False
    """Whether a row's side rows are secret as a whole."""
    columns: tuple[str, ...] = ()
    """Columns in which test rows have nothing, or a placeholder."""
    levels: tuple[str, ...] = ()
    """Columns with values that no test row has, such as the event "cancelled". Side rows with those are secret."""

    def __bool__(self) -> bool:
        return self.rows or bool(self.columns) or bool(self.levels)

    def removed(
        self, table: pd.DataFrame, twin: pd.DataFrame | None, train: pd.DataFrame, hides: Array
    ) -> pd.DataFrame:
        """The side table without the secrets of the training rows that `hides` marks."""
        keys = row_keys(table, self.on)
        train_keys = row_keys(train, self.on)
        hidden = among(keys, train_keys[hides])
        if self.rows:
            return table[~hidden]
        of_test = table[~among(keys, train_keys)] if twin is None else twin
        dropped = np.zeros(len(table), bool)
        for name in self.levels:
            dropped |= hidden & ~among(table[name], of_test[name])
        blanked = {name: table[name].mask(hidden, _placeholder(of_test, name)) for name in self.columns}
        return table.assign(**blanked)[~dropped]

    def described(self, table: str) -> list[str]:
        if self.rows:
            return [f"{table} (for hidden rows)"]
        lines = [f'"{name}" in {table} (for hidden rows)' for name in self.columns]
        return lines + [f'some values of "{name}" in {table} (for hidden rows)' for name in self.levels]


def row_keys(table: pd.DataFrame, columns: Sequence[str]) -> "pd.Series[str]":
    keys = table[columns[0]]
    for name in columns[1:]:
        keys = keys + "\x1f" + table[name]
    return keys


def join_columns(table: pd.DataFrame, layout: Layout, key: str, targets: Sequence[str]) -> tuple[str, ...]:
    """The columns that a side table shares with the training table, if together they match its rows. Finest first."""
    train = layout.train
    shared = [name for name in table.columns if name in train.columns and name not in targets]
    if key in shared:
        return (key,)
    shared.sort(key=lambda name: -train[name].nunique())
    if len(shared) > 1 and (layout.test is None or set(shared) <= set(layout.test.columns)):
        matches = among(row_keys(table, shared), row_keys(train, shared))
        if matches.sum() >= min(len(table), len(train)) / 4:
            return tuple(shared)
    return tuple(shared[:1])


def find_secrets(
    table: pd.DataFrame, twin: pd.DataFrame | None, on: tuple[str, ...], layout: Layout, key: str, target: str
) -> Secrets:
    """Compares a side table's training rows with its test rows, which may be in its `twin`."""
    train_keys = row_keys(layout.train, on)
    of_train = among(row_keys(table, on), train_keys)
    if not of_train.any():
        return Secrets(on)
    if layout.test is None:
        return _secrets_without_test(table[of_train], table[~of_train], on, layout.train, target)
    for_test = table if twin is None else twin
    if not set(on) <= set(layout.test.columns) & set(for_test.columns):
        return Secrets(on, rows=True)

    test_keys = row_keys(layout.test, on)
    if twin is None and on == (key,):
        # Where each table numbers its own rows, a side row with an id that both have may be the training row's.
        ambiguous = among(test_keys, train_keys)
        if not (ambiguous.all() and len(test_keys) == len(train_keys)):
            test_keys = test_keys[~ambiguous]
    train_share = among(train_keys, row_keys(table, on)).mean()
    test_share = among(test_keys, row_keys(for_test, on)).sum() / max(len(test_keys), 1)
    if rare_in_test(test_share, train_share):
        return Secrets(on, rows=True)
    of_test = among(row_keys(for_test, on), test_keys)
    columns = _secret_columns(table[of_train], for_test[of_test], on)
    levels = _secret_levels(table[of_train], for_test[of_test], key, columns) if on == (key,) else ()
    return Secrets(on, columns=columns, levels=levels)


def has_secrets_under_other_name(table: pd.DataFrame, layout: Layout, key: str, target: str) -> bool:
    """For a table that shares no column's name: whether it is tied to the rows by their ids or by their order."""
    train = layout.train
    ids = pd.concat([rows[key] for rows in (train, layout.test) if rows is not None])
    for name in table.columns:
        for cells in (table[name], stems_of(table[name])):
            many = cells.head(10_000).nunique() >= min(max(10, len(train) / 10), 100)
            if many and among(cells, ids).mean() > 0.5:
                keyed = table.drop(columns=name).assign(**{key: cells})
                return bool(find_secrets(keyed, None, (key,), layout, key, target))
    return len(table) == len(train)


def _placeholder(of_test: pd.DataFrame, column: str) -> str:
    if column not in of_test.columns or of_test.empty:
        return ""
    return str(of_test[column].mode()[0])


def _secret_columns(of_train: pd.DataFrame, of_test: pd.DataFrame, on: tuple[str, ...]) -> tuple[str, ...]:
    test_rows = row_keys(of_test, on).nunique()

    def is_secret(name: str) -> bool:
        if name not in of_test.columns:
            return True
        trained, tested = of_train[name], of_test[name]
        if rare_in_test(1 - is_missing(tested).mean(), 1 - is_missing(trained).mean()):
            return True
        if test_rows < FEWEST_TEST_ROWS or (tested != tested.iloc[0]).any():
            return False
        all_alike_by_chance = (trained == tested.iloc[0]).mean() ** test_rows
        return bool(all_alike_by_chance < 0.01)

    return tuple(filter(is_secret, of_train.columns.drop(list(on))))


def _secret_levels(of_train: pd.DataFrame, of_test: pd.DataFrame, key: str, secret: Sequence[str]) -> tuple[str, ...]:
    """In a log with several side rows for each row: the columns with a value that test rows should have and lack."""
    if of_train[key].is_unique:
        return ()
    test_rows_per_training_row = of_test[key].nunique() / of_train[key].nunique()
    columns = []
    for name in of_train.columns.drop([key, *secret]):
        if of_train[name].head(10_000).nunique() > MOST_LEVELS:
            continue
        if among(of_test[name], of_train[name]).mean() < 0.99:  # Such as the month: test rows have others instead.
            continue
        unseen = of_train.loc[~among(of_train[name], of_test[name]), [name, key]].drop_duplicates()
        expected = unseen[name].value_counts() * test_rows_per_training_row
        if (expected >= FEWEST_TEST_ROWS).any():
            columns.append(name)
    return tuple(columns)


def _secrets_without_test(
    of_train: pd.DataFrame, unlabelled: pd.DataFrame, on: tuple[str, ...], train: pd.DataFrame, target: str
) -> Secrets:
    """Side rows of no labelled row stand in for test rows. A column is secret too if it looks like a label."""
    train_keys = row_keys(train, on)
    first = of_train.set_axis(pd.Index(row_keys(of_train, on)))
    first = first[~first.index.duplicated()]
    places: Array = first.index.get_indexer(pd.Index(train_keys))
    present = places >= 0
    if column_tells_labels(pd.Series(present).astype("str"), train[target]):
        return Secrets(on, rows=True)
    columns = _secret_columns(of_train, unlabelled, on) if len(unlabelled) >= FEWEST_TEST_ROWS else ()
    for name in first.columns.drop([*on, *columns]):
        if sounds_like_label(name) or column_tells_labels(first[name].iloc[places[present]], train[target][present]):
            columns = (*columns, name)
    return Secrets(on, columns=columns)

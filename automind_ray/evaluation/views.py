"""Views: the task as a script sees it, with nothing in it that reveals a hidden label."""

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from automind_ray.cells import Array, among
from automind_ray.common import digest, replacing
from automind_ray.evaluation.folds import Folds
from automind_ray.targets.kinds import target_for
from automind_ray.task.reader import Dataset
from automind_ray.task.store import Manifest
from automind_ray.task.tables import CHUNK_ROWS, write_table
from automind_ray.task.target_columns import fresh_ids

FULL, TRIAL = "full", "trial"
LAYOUT_VERSION = 1
"""Part of every cached view's name. Raise it when the content of a view changes."""
TRIAL_TRAIN_ROWS, TRIAL_TEST_ROWS, STAND_IN_ROWS = 2000, 300, 20


@dataclass(frozen=True)
class View:
    folder: str
    """Its name in the store."""
    ids: "pd.Series[str]"
    """The ids of its test.csv: first the hidden rows, then the real test rows. The file itself is shuffled."""
    hidden: Array
    """The training rows that it hides."""


def fold_name(fold: int) -> str:
    return f"fold-{fold}"


def build_views(data: Dataset, folds: Folds, only: Sequence[str] | None = None) -> dict[str, View]:
    """Writes each view to the store unless it is there, and returns what is needed to score it."""
    task, store = data.task, data.folder.store
    shape = task.model_dump_json(include={"id", "targets", "encoding", "features", "train_only", "sides", "row_files"})
    key = digest(
        LAYOUT_VERSION,
        shape,
        task.test_fingerprint,
        task.choices.seed,
        np.packbits([folds.hides, folds.trains]).tobytes().hex(),
    )
    if task.encoding is None:
        if not store.view(key).is_dir():
            store.link(key, _copied(data, data.folder.files.items()))
        return {FULL: View(key, pd.Series([], dtype="str"), np.zeros(0, int))}
    views = {}
    for name, trains, hidden, with_test in _selections(data, folds):
        if only is None or name in only:
            writer = _ViewWriter(data, f"{key}-{name}", trains, hidden, with_test=with_test)
            if not store.view(writer.name).is_dir():
                store.link(writer.name, writer.write(folds.units))
            views[name] = View(writer.name, writer.ids(), hidden)
    return views


def disk_needed(data: Dataset, views: int) -> int:
    """One copy of each file, and the tables once for each view."""
    files = data.folder.files.values() if data.task.encoding is None else [source for _, source in _plain_files(data)]
    return sum(path.stat().st_size for path in set(files)) + views * _table_bytes(data)


def _selections(data: Dataset, folds: Folds) -> Iterator[tuple[str, Array, Array, bool]]:
    """Each view's name, its training rows, its hidden rows, and whether it has the real test rows."""
    assert data.task.encoding
    rng, rows = np.random.default_rng(0), len(data.train)
    for fold, (trains, hides) in enumerate(zip(folds.trains, folds.hides, strict=True)):
        yield fold_name(fold), trains, np.flatnonzero(hides), data.task.split.kind != "time"
    # A script always needs something to predict, so with no test set a few training rows stand in.
    yield FULL, np.ones(rows, bool), np.arange(min(rows, STAND_IN_ROWS) if data.test is None else 0), True
    allowed = rng.permutation(np.flatnonzero(folds.trains[0]))
    trial = np.zeros(rows, bool)
    trial[allowed[:TRIAL_TRAIN_ROWS]] = True
    if data.task.encoding.classes:
        trial[data.train[data.task.targets[0]].iloc[allowed[:100_000]].drop_duplicates().index] = True
    yield TRIAL, trial, np.sort(rng.permutation(np.flatnonzero(folds.hides[0]))[:TRIAL_TEST_ROWS]), False


class _ViewWriter:
    def __init__(self, data: Dataset, name: str, trains: Array, hidden: Array, *, with_test: bool) -> None:
        self.data, self.name, self.trains, self.hidden = data, name, trains, hidden
        self.key = data.task.id or ""
        self.columns = [self.key, *(feature.name for feature in data.task.features)]
        self.test = data.test if with_test and data.test is not None else data.train[self.columns].head(0)
        self.renamed = {column: self._collisions(column) for column in self._naming_columns()}
        self.manifest: Manifest = {}

    def ids(self) -> "pd.Series[str]":
        hidden = self._rekeyed(self.data.train[[self.key]].iloc[self.hidden])
        return pd.concat([hidden[self.key], self.test[self.key]], ignore_index=True)

    def write(self, units: Array) -> Manifest:
        data, encoding = self.data, self.data.task.encoding
        assert encoding
        data.folder.store.make_room(_table_bytes(data))
        self._table("train.csv", _parts(data.train, self.trains), list(data.train.columns))
        hidden = self._rekeyed(data.train[self.columns].iloc[self.hidden])
        order = self._order(units)
        self._table("test.csv", _in_order(pd.concat([hidden, self.test], ignore_index=True), order), self.columns)
        del hidden
        target = target_for(encoding)
        sample = target.table(target.placeholder(len(order))).assign(**{self.key: self.ids()})
        self._table("sample_submission.csv", _in_order(sample, order), [self.key, *encoding.columns])
        if encoding.classes:
            blob = data.folder.store.blob(digest(*encoding.classes))
            with replacing(blob) as draft:
                draft.write_text(json.dumps(encoding.classes))
            self.manifest["classes.json"] = (blob.name, blob.stat().st_size)
        self._sides()
        return _copied(data, [*data.side_data.shared.items(), *self._row_files()]) | self.manifest

    def _order(self, units: Array) -> Array:
        """Mixes hidden and real rows, since tables are often sorted by label. Sequences and groups stay in order."""
        split, count = self.data.task.split, len(self.hidden) + len(self.test)
        if split.kind == "time" or not len(self.hidden):
            return np.arange(count)
        rng = np.random.default_rng(self.data.task.choices.seed)
        if split.column is None or split.column not in self.test:
            return rng.permutation(count)
        groups = np.concatenate([units[self.hidden], units.max() + 1 + pd.factorize(self.test[split.column])[0]])
        return np.argsort(rng.permutation(groups.max() + 1)[groups], kind="stable")

    def _naming_columns(self) -> set[str]:
        """The columns by which a hidden row finds its own files and side rows among the test rows'."""
        side_data, train = self.data.side_data, self.data.train
        moves = any(twin not in (None, folder) for folder, twin in side_data.twin_folders.items())
        columns = {side.key for side in side_data.sides if side.twin and side.key and train[side.key].is_unique}
        return {self.key, *columns, *([side_data.file_column] if side_data.file_column and moves else [])} & {
            *self.columns
        }

    def _collisions(self, column: str) -> "pd.Series[str]":
        """New values, by the old, for hidden rows whose own are a test row's too."""
        own = self.data.train[column].iloc[self.hidden]
        colliding = own[among(own, self.test[column])].drop_duplicates().sample(frac=1, random_state=0)
        if colliding.empty:
            return colliding
        taken = pd.concat([self.test[column], self.data.train[column]])
        return fresh_ids(len(colliding), taken).set_axis(pd.Index(colliding))

    def _rekeyed(self, rows: pd.DataFrame) -> pd.DataFrame:
        changes = {name: new for name, new in self.renamed.items() if name in rows.columns and len(new)}
        return rows.assign(**{name: rows[name].map(new).fillna(rows[name]) for name, new in changes.items()})

    def _sides(self) -> None:
        train, tables = self.data.train, self.data.side_data.tables
        for side in self.data.side_data.sides:
            table, key = tables[side.name], side.key
            if key is None or not (side.labelled or side.twin or len(self.renamed.get(key, ()))):
                self._table(side.name, _parts(table), list(table.columns), shared=True)
                continue
            of_hidden = self._rekeyed(table[among(table[key], train[key].iloc[self.hidden])])
            if side.labelled:
                kept = _parts(table, ~among(table[key], train[key][~self.trains]))
            elif side.twin:
                kept = _parts(table, among(table[key], train[key][self.trains]))
            else:
                kept = iter([table, of_hidden[among(of_hidden[key], self.renamed[key])]])
            self._table(side.name, kept, list(table.columns))
            if side.twin:
                twin = tables[side.twin]
                moved = of_hidden.reindex(columns=twin.columns, fill_value="")
                moved = moved.assign(**{name: "" for name in self.data.task.targets if name in moved})
                self._table(side.twin, [moved, twin if len(self.test) else twin.head(0)], list(twin.columns))

    def _row_files(self) -> Iterator[tuple[str, Path]]:
        side_data, train = self.data.side_data, self.data.train
        if (column := side_data.file_column) is None:
            return
        learned, hidden = set(train[column][self.trains]), set(train[column].iloc[self.hidden])
        new = self.renamed[column].to_dict() if column in self.renamed else {}
        for side, folder, key, tail, source in side_data.row_files:
            if len(self.test) if side == "test" else key in learned:
                yield folder + key + tail, source
            if side == "train" and key in hidden and (twin := side_data.twin_folders[folder]) is not None:
                yield twin + new.get(key, key) + tail, source

    def _table(self, name: str, parts: Iterable[pd.DataFrame], columns: list[str], *, shared: bool = False) -> None:
        blob = self.data.folder.store.blob(
            digest(LAYOUT_VERSION, name, (columns, self.data.task.test_fingerprint) if shared else self.name)
        )
        if not blob.exists():
            with replacing(blob) as draft, draft.open("wb") as file:
                write_table(parts, columns, file)
        self.manifest[name] = (blob.name, blob.stat().st_size)


def _parts(table: pd.DataFrame, keep: Array | None = None) -> Iterator[pd.DataFrame]:
    for start in range(0, len(table), CHUNK_ROWS):
        part = table.iloc[start : start + CHUNK_ROWS]
        yield part if keep is None else part[keep[start : start + CHUNK_ROWS]]


def _in_order(table: pd.DataFrame, order: Array) -> Iterator[pd.DataFrame]:
    return _parts(table.iloc[order])


def _plain_files(data: Dataset) -> list[tuple[str, Path]]:
    return [*data.side_data.shared.items(), *((file.key, file.source) for file in data.side_data.row_files)]


def _table_bytes(data: Dataset) -> int:
    tables = [data.train, *([] if data.test is None else [data.test]), *data.side_data.tables.values()]
    # In memory a cell has an 8-byte offset where the file has a comma.
    return int(sum(table.memory_usage(index=False).sum() - 7 * table.size for table in tables))


def _copied(data: Dataset, files: Iterable[tuple[str, Path]]) -> Manifest:
    """Puts files in the store. The user's own are copied, so that no script can reach them through a link."""
    store, manifest = data.folder.store, {}
    names = {source: name for name, source in data.folder.files.items()}
    absent = {}
    for path, source in files:
        manifest[path] = (blob := digest("file", names[source]), source.stat().st_size)
        if not store.blob(blob).exists():
            absent[blob] = source
    store.make_room(sum(source.stat().st_size for source in absent.values() if not source.is_relative_to(store.root)))
    for blob, source in sorted(absent.items()):
        with replacing(store.blob(blob)) as draft:
            if source.is_relative_to(store.root):
                draft.hardlink_to(source)
            else:
                shutil.copyfile(source, draft)
    return manifest

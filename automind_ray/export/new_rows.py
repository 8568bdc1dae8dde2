"""Puts new rows, with their files and side rows, in the place of a task's test set."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from automind_ray.common import listed, printable
from automind_ray.errors import InputError
from automind_ray.task import cautions, legacy
from automind_ray.task.files import Folder, media_kind, open_folder, side_of
from automind_ray.task.labels_in_names import distinct_names, without_suffix
from automind_ray.task.layout import read_rows, respelled
from automind_ray.task.periods import joined_date
from automind_ray.task.reader import Dataset
from automind_ray.task.schema import conform
from automind_ray.task.side_data import RowFile, SideData
from automind_ray.task.tables import is_table, table_stem
from automind_ray.task.target_columns import fresh_ids


def with_new_rows(data: Dataset, source: Path, say: Callable[[str], None]) -> Dataset:
    """`source` is a table, or a folder or archive with a table and whatever else goes with its rows."""
    task = data.task
    key = task.id or ""
    warnings: list[str] = []
    new = open_folder(source, data.folder.store.root.parents[1])
    written = respelled(_table(new, data, warnings), data.train)
    features = [feature.name for feature in task.features]
    joined = task.split.column if task.split.parts else None
    needed = dict.fromkeys([*features, *data.repeated.columns])
    if absent := [name for name in needed if name not in written.columns and name not in (key, joined)]:
        raise InputError(f"{source} lacks the column {listed(absent)}, which the solution was trained with.")
    if written.empty:
        raise InputError(f"{source} has no rows.")

    if task.choices.legacy:
        rows = legacy.spelled_as_trained(written, data.train, task.features)
    else:
        schema = {name: rule for name, rule in data.schema.items() if name == key or name in features}
        rows = conform(written, schema, "the new rows", warnings)
    train = data.train
    if joined:
        train, rows = (table.assign(**{joined: joined_date(table, task.split.parts)}) for table in (train, rows))
    if key not in rows.columns:
        if task.id_format and not task.choices.legacy:
            raise InputError(f'{source} lacks the column "{key}", which the solution was trained with.')
        rows[key] = written[key] = _ids_for(rows[features], data)
    if not rows[key].is_unique:
        raise InputError(f'{source} repeats a value of "{key}".')
    side_data = _with_side_rows(_with_files(data.side_data, rows, new), data, new, warnings)

    if not task.choices.legacy:
        warnings += cautions.about_rows(task, train, rows, "new rows")
    warnings += cautions.about_files(side_data, [rows], ("test",))
    for warning in warnings:
        say(f"warning: {printable(warning)}")
    files = data.folder.files | {f"{new.store.root.name}/{name}": path for name, path in new.files.items()}
    return replace(
        data,
        task=task.model_copy(update={"test_rows": len(rows), "test_fingerprint": new.store.root.name}),
        folder=replace(data.folder, files=files),
        train=train,
        test=rows[[key, *features]],
        side_data=side_data,
        repeated=written[data.repeated.columns],
    )


def _table(new: Folder, data: Dataset, warnings: list[str]) -> pd.DataFrame:
    """The table of new rows, or one made of the names of new files."""
    names = [name for name in new.files if is_table(name) or len(new.files) == 1]
    names = [name for name in names if _side_name(name) not in data.side_data.tables]
    tests = [name for name in names if side_of(name) == "test" and media_kind(name) == "other"]
    if tables := tests or [name for name in names if media_kind(name) == "other"]:
        name = min(tables, key=len)
        return read_rows(new.files[name], name, data.task.choices, warnings)
    if not data.task.row_files:
        raise InputError(f"{new.source} holds no table of rows to predict.")
    files = data.task.row_files[0]
    keys = distinct_names([name for name in new.files if media_kind(name) == files.kind])
    if not files.train.endswith("{}"):
        keys = [without_suffix(key) for key in keys]
    return pd.DataFrame({files.column: keys}, dtype="str")


def _ids_for(features: pd.DataFrame, data: Dataset) -> "pd.Series[str]":
    """The test rows' ids if these are the test rows again, and otherwise numbers from 0."""
    if data.test is not None and data.test.reindex(columns=features.columns).equals(features):
        return data.test[data.task.id or ""]
    return fresh_ids(len(features), pd.Series([], dtype="str"))


def _side_name(name: str) -> str | None:
    return f"{table_stem(name)}.csv" if is_table(name) else None


def _with_side_rows(side_data: SideData, data: Dataset, new: Folder, warnings: list[str]) -> SideData:
    """New side rows replace those that have their keys."""
    tables = dict(side_data.tables)
    for name, path in new.files.items():
        side = _side_name(name)
        if side is None or side not in tables:
            continue
        own = tables[side]
        more = respelled(read_rows(path, name, data.task.choices, warnings), own)
        if absent := [column for column in own.columns if column not in more.columns]:
            warnings.append(f"{name} lacks {listed(absent)}, which count as missing.")
        more = conform(more, data.side_schemas.get(side, {}), name, warnings).reindex(
            columns=own.columns, fill_value=""
        )
        join = next(each.key for each in data.task.sides if side in (each.name, each.twin))
        tables[side] = pd.concat([own[~own[join].isin(more[join])], more]) if join else more
    return replace(side_data, tables=tables)


def _with_files(side_data: SideData, rows: pd.DataFrame, new: Folder) -> SideData:
    files = list(side_data.row_files)
    if column := side_data.file_column:
        keys = set(rows[column])
        places = {(side_data.twin_folders[file.folder], file.tail) for file in files if file.side == "train"}
        endings: dict[str, Path] = {}
        for name, path in new.files.items():
            parts = name.split("/")
            endings |= {"/".join(parts[at:]): path for at in range(len(parts))}
        endings |= new.files
        brought = [
            RowFile("test", folder, key, tail, endings[key + tail])
            for folder, tail in places
            for key in keys
            if folder is not None and key + tail in endings
        ]
        keys -= {file.key for file in brought}
        files = [file for file in files if file.side == "train" or file.key in keys] + brought
        if absent := sorted(keys - {file.key for file in files if file.side == "test"}):
            raise InputError(f"found no file for the row {listed(absent)}. Give a folder with the table and its files.")
    return replace(side_data, row_files=files)

"""Puts new rows, with their files and side rows, in the place of a task's test set."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from automind_ray.common import listed
from automind_ray.errors import InputError
from automind_ray.task.files import Folder, media_kind, open_folder, side_of
from automind_ray.task.layout import respelled
from automind_ray.task.reader import Dataset
from automind_ray.task.side_data import RowFile, SideData
from automind_ray.task.tables import is_table, read_table, table_stem
from automind_ray.task.target_columns import fresh_ids


def with_new_rows(data: Dataset, source: Path) -> Dataset:
    """`source` is a table, or a folder or archive with a table and whatever else goes with its rows."""
    task, key = data.task, data.task.id or ""
    new = open_folder(source, data.folder.store.root.parents[1])
    rows = respelled(_table(new, data), data.train)
    columns = [key, *(feature.name for feature in task.features)]
    if key not in rows.columns:
        again = data.test is not None and data.test[columns[1:]].equals(rows.reindex(columns=columns[1:]))
        rows.insert(
            0,
            key,
            data.test[key] if again and data.test is not None else fresh_ids(len(rows), rows[rows.columns[0]].head(0)),
        )
    if absent := [name for name in dict.fromkeys([*columns, *data.repeated.columns]) if name not in rows.columns]:
        raise InputError(f"{source} lacks the column {listed(absent)}, which the solution was trained with.")
    if rows.empty or not rows[key].is_unique:
        raise InputError(f'{source} has no rows, or repeats a value of "{key}".')
    side_data = _with_files(data.side_data, rows, new)
    for name, path in new.files.items():
        if is_table(name) and (own := side_data.tables.get(side := f"{table_stem(name)}.csv")) is not None:
            more = respelled(read_table(path, name), own).reindex(columns=own.columns, fill_value="")
            join = next(each.key for each in task.sides if side in (each.name, each.twin))
            side_data.tables[side] = pd.concat([own[~own[join].isin(more[join])], more]) if join else more
    changed = task.model_copy(update={"test_rows": len(rows), "test_fingerprint": new.store.root.name})
    files = data.folder.files | {f"{new.store.root.name}/{name}": path for name, path in new.files.items()}
    return replace(
        data,
        task=changed,
        folder=replace(data.folder, files=files),
        test=rows[columns],
        side_data=side_data,
        repeated=rows[data.repeated.columns],
    )


def _table(new: Folder, data: Dataset) -> pd.DataFrame:
    names = [name for name in new.files if is_table(name) or len(new.files) == 1]
    names = [name for name in names if not is_table(name) or f"{table_stem(name)}.csv" not in data.side_data.tables]
    if names := [name for name in names if side_of(name) == "test"] or [
        name for name in names if media_kind(name) == "other"
    ]:
        return read_table(new.files[min(names, key=len)], min(names, key=len))
    if not data.task.row_files:
        raise InputError(f"{new.source} holds no table of rows to predict.")
    files = data.task.row_files[0]
    paths = [Path(name) for name in new.files if media_kind(name) == files.kind]
    return pd.DataFrame(
        {files.column: [path.name if files.train.endswith("{}") else path.stem for path in paths]}, dtype="str"
    )


def _with_files(side_data: SideData, rows: pd.DataFrame, new: Folder) -> SideData:
    files = list(side_data.row_files)
    if column := side_data.file_column:
        keys = set(rows[column])
        places = {(side_data.twin_folders[file.folder], file.tail) for file in files if file.side == "train"}
        endings = {
            "/".join(name.split("/")[at:]): path
            for name, path in new.files.items()
            for at in range(name.count("/") + 1)
        }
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
    return replace(side_data, row_files=files, tables=dict(side_data.tables))

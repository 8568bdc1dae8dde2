"""Ties side tables and files to the rows they belong to, and withholds what might hold labels."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import pandas as pd

from automind_ray.cells import among
from automind_ray.common import digest, words
from automind_ray.errors import InputError
from automind_ray.task.files import media_kind, side_of
from automind_ray.task.layout import LABEL_WORDS, Layout, respelled
from automind_ray.task.profile import profile_column
from automind_ray.task.spec import RowFiles, SideTable
from automind_ray.task.tables import read_table, table_stem

SECRET_WORDS = LABEL_WORDS | {"answer", "answers", "solution", "truth", "annotations", "submission", "private"}
CONTAINERS = r"\.(7z|rar|h5|hdf5|npz|pkl|pickle|db|sqlite|tfrec|tfrecord|xls|arff|data|sav|dta|rds|mat)$"
VIEW_FILES = ("train.csv", "test.csv", "sample_submission.csv", "classes.json")


class RowFile(NamedTuple):
    """A file that a view shows as folder + key + tail."""

    side: str
    folder: str
    key: str
    tail: str
    source: Path


@dataclass
class SideData:
    sides: list[SideTable] = field(default_factory=list)
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    file_column: str | None = None
    row_files: list[RowFile] = field(default_factory=list)
    twin_folders: dict[str, str | None] = field(default_factory=dict)
    """Where a training row's file goes once the row is hidden. None for masks and the like, which are labels."""
    shared: dict[str, Path] = field(default_factory=dict)
    withheld: list[str] = field(default_factory=list)

    def patterns(self) -> tuple[RowFiles, ...]:
        counts = Counter((file.folder, file.tail) for file in self.row_files if file.side == "train")
        example = next((file.key for file in self.row_files), "")
        return tuple(
            RowFiles(
                kind=media_kind(example + tail),
                column=self.file_column or "",
                train=f"{folder}{{}}{tail}",
                test=None if (twin := self.twin_folders[folder]) is None else f"{twin}{{}}{tail}",
            )
            for (folder, tail), _ in counts.most_common(5)
        )


def find_side_data(layout: Layout, key: str, targets: Sequence[str], dropped: Sequence[str]) -> SideData:
    side_data = SideData()
    rest = dict(layout.files)
    _attach_files(side_data, layout, rest, key, targets)
    for name in [name for name in layout.tables if name in rest]:
        try:
            table = respelled(read_table(rest[name], name), layout.train)
        except InputError as error:
            layout.warnings.append(f"Left out a file: {error}")
            side_data.withheld.append(name)
        else:
            side_data.tables[f"{table_stem(name)}.csv"] = table.drop(columns=list(dropped), errors="ignore")
        del rest[name]
    _attach_tables(side_data, layout, key, targets)
    for name, path in rest.items():
        secret = side_of(name) == "train" or SECRET_WORDS & set(words(name)) or name in VIEW_FILES
        twin = name.split(".")[0] == layout.train_name.split(".")[0] and not name.endswith((".md", ".names"))
        if secret or twin or (re.search(CONTAINERS, name, re.I) and side_of(name) is None):
            side_data.withheld.append(name)
        else:
            side_data.shared[name] = path
    return side_data


def _attach_tables(side_data: SideData, layout: Layout, key: str, targets: Sequence[str]) -> None:
    train, test = layout.train, layout.test
    twins = {name: twin for name in side_data.tables if (twin := _test_twin(name)) != name and twin in side_data.tables}
    for name, table in list(side_data.tables.items()):
        if name in twins.values():
            continue
        shared = [column for column in table.columns if column in train.columns and column not in targets]
        join = key if key in shared else max(shared, key=lambda column: train[column].nunique(), default=None)
        about_test = test is not None and join in test.columns and among(table[join], test[join]).any()
        has_target = bool(set(targets) & set(table.columns))
        says_so = side_of(name) == "train" or bool(SECRET_WORDS & set(words(name)))
        train_only = join is not None and test is not None and not about_test
        labelled = has_target or (name not in twins and (says_so or train_only))
        answers = labelled and about_test and (side_of(name) == "test" or not among(table[join], train[join]).any())
        if name in VIEW_FILES or answers or (join is None and (labelled or name in twins)):
            side_data.withheld.append(name)
            del side_data.tables[name]
            continue
        columns = tuple(profile_column(table[column]) for column in table.columns)
        side = SideTable(name=name, key=join, rows=len(table), columns=columns, twin=twins.get(name), labelled=labelled)
        side_data.sides.append(side)


def _attach_files(side_data: SideData, layout: Layout, rest: dict[str, Path], key: str, targets: Sequence[str]) -> None:
    train, test = layout.train, layout.test
    names = [name for name in rest if name not in layout.tables or "/" in name]
    known = {spelling for name in names for _, spelling, _ in _readings(name)}
    usable = [column for column in train.columns if column not in targets and (test is None or column in test.columns)]
    head = train.head(500)
    shares = {column: len(known & set(head[column])) for column in usable}
    # Where both an id and a path name the file, the path is the one that may spell the label.
    column = max(usable, key=lambda column: (shares[column], head[column].str.len().mean(), column == key))
    if shares[column] < max(2, head[column].nunique() / 2):
        return
    keys = {"train": set(train[column]), "test": set() if test is None else set(test[column])}
    label_of = dict(zip(train[column], train[targets[0]], strict=True))
    found = []
    for name in names:
        for folder, spelling, tail in _readings(name):
            sides = [side for side in keys if spelling in keys[side]]
            if len(sides) == 2 and side_of(folder):
                sides = [str(side_of(folder))]
            if sides:
                source = rest.pop(name)
                found += [RowFile(side, folder, spelling, tail, source) for side in sides]
                break
    side_data.file_column, side_data.row_files = column, _neutral(found, label_of, train, column)
    folders = {side: {file.folder for file in side_data.row_files if file.side == side} for side in keys}
    for folder in folders["train"]:
        twin = folder if folder in folders["test"] or test is None else _test_twin(folder)
        alone = len(folders["train"]) == len(folders["test"]) == 1
        side_data.twin_folders[folder] = (
            twin if twin in folders["test"] or test is None else min(folders["test"]) if alone else None
        )


def _readings(name: str) -> list[tuple[str, str, str]]:
    """Every way to see a path as folder, key and tail, the longest keys first."""
    parts = name.split("/")
    suffix = PurePosixPath(name).suffix
    starts = [("".join(f"{part}/" for part in parts[:at]), "/".join(parts[at:])) for at in range(len(parts))]
    return [
        *((folder, rest, "") for folder, rest in starts),
        *((folder, rest.removesuffix(suffix), suffix) for folder, rest in starts if suffix),
        *((folder, part, rest[len(part) :]) for (folder, rest), part in zip(starts[:-1], parts, strict=False)),
    ]


def _neutral(files: list[RowFile], label_of: dict[str, str], train: pd.DataFrame, column: str) -> list[RowFile]:
    """Takes the label out of the folders and names of training files."""
    own = [file for file in files if file.side == "train"]

    def spells_label(names: list[str]) -> bool:
        pairs = [(name.lower(), label_of[file.key].lower()) for name, file in zip(names[:2000], own, strict=False)]
        hits = sum(bool(re.search(rf"(?<![^\W_]){re.escape(label)}(?![^\W_])", name)) for name, label in pairs)
        return hits > 0.9 * len(pairs) and len({label for _, label in pairs}) > 1

    rest = [file for file in files if file.side == "test"]
    own.sort(key=lambda file: digest(file.key))
    if spells_label([file.folder for file in own]):
        own = [file._replace(folder="train/") for file in own]
        rest = [file._replace(folder="test/") for file in rest]
    if spells_label([file.key for file in own]):
        new = {
            key: f"x{digest(key)[:14]}{PurePosixPath(key).suffix * (media_kind(key) != 'other')}" for key in label_of
        }
        train[column] = train[column].map(new)
        own = [file._replace(key=new[file.key]) for file in own]
    return own + rest


def _test_twin(name: str) -> str:
    return re.sub(r"(?i)train(ing)?", lambda match: "Test" if match[0].istitle() else "test", name)

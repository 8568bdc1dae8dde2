"""Finds the training table, the test table and the sample submission among a task's files."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import pandas as pd

from automind_ray.common import listed, words
from automind_ray.errors import InputError, UnclearError
from automind_ray.task.files import Folder, side_of
from automind_ray.task.labels_in_names import tables_from_names
from automind_ray.task.spec import Choices, Guess
from automind_ray.task.tables import is_table, read_table, table_stem

LABEL_WORDS = {"label", "labels", "y", "target", "targets"}
SHARD = r"([-_. ]?(part|shard|chunk)?[-_.]?\d+(-of-\d+|-[\da-f-]{8,}.*)?)$"
CROWD = 30
"""A folder with more tables than this holds one per row, not side tables."""


@dataclass
class Layout:
    train: pd.DataFrame
    test: pd.DataFrame | None
    sample: pd.DataFrame | None
    train_name: str
    files: dict[str, Path]
    """The files that are none of the three tables."""
    tables: list[str] = field(default_factory=list)
    """Those of `files` that may be side tables."""
    label_columns: tuple[str, ...] = ()
    warnings: list[str] = field(default_factory=list)
    numbered: bool = False
    """The training rows had no ids, and were given some."""
    guessed: list[Guess] = field(default_factory=list)

    def guess(self, what: Guess, warning: str) -> None:
        self.guessed.append(what)
        self.warnings.append(warning)


def find_sample(folder: Folder) -> str | None:
    if len(folder.files) == 1:
        return None
    names = [name for name in folder.files if is_table(name) and "submission" in PurePosixPath(name).name.lower()]
    return min(names, key=lambda name: ("sample" not in name.lower(), len(name)), default=None)


def find_layout(folder: Folder, choices: Choices) -> Layout:
    files = dict(folder.files)
    sample_name = find_sample(folder)
    sample = read_table(files.pop(sample_name), sample_name) if sample_name else None
    if choices.test:
        files = {name: path for name, path in files.items() if path != choices.test.resolve()}
    groups = _table_groups(files, lone=folder.source.is_file())

    def take(stem: str) -> pd.DataFrame:
        names = groups.pop(stem)
        parts = [read_table(files.pop(name), name) for name in names]
        for name in [name for name in files if is_table(name) and table_stem(name) == stem]:
            del files[name]  # The same table in another format.
        if any(set(part.columns) != set(parts[0].columns) for part in parts):
            raise InputError(f"{listed(names)} look like parts of one table, but their columns differ.")
        return pd.concat(parts, ignore_index=True) if len(parts) > 1 else parts[0]

    tests = [
        stem
        for stem in groups
        if len(folder.files) > 1 and side_of(stem) == "test" and not LABEL_WORDS & set(words(stem))
    ]
    test = take(min(tests, key=_plainness)) if tests else None
    if choices.test:
        if not choices.test.is_file():
            raise InputError(f"--test: {choices.test} is not a file.")
        test = read_table(choices.test)
    if (stem := _training_stem(groups, files, choices)) is None:
        train, test, files, warning = tables_from_names(files, test, sample)
        layout = Layout(train, test, sample, "the file names", files, [], (str(train.columns[-1]),), [warning])
    else:
        name = groups[stem][0]
        layout = Layout(take(stem), test, sample, name, files)
        labels = [other for other in groups if LABEL_WORDS & set(words(other)) and side_of(other) == "train"]
        wanted = set(choices.target) or set(layout.train.columns) - set(layout.train if test is None else test)
        if labels and not wanted & set(layout.train.columns):
            _join_labels(layout, take(labels[0]), labels[0])
        layout.tables = [name for names in groups.values() for name in names]
    for table in (layout.test, layout.sample):
        if table is not None and table.empty:
            raise InputError(f"the {'test table' if table is layout.test else 'sample submission'} has no rows.")
    if layout.test is not None:
        layout.test = respelled(layout.test, layout.train)
    return layout


def respelled(table: pd.DataFrame, like: pd.DataFrame) -> pd.DataFrame:
    """Gives columns the letter case that they have in `like`."""
    spelling = {name.casefold(): name for name in like.columns if name not in table.columns}
    return table.rename(columns=lambda name: name if name in like.columns else spelling.get(name.casefold(), name))


def _table_groups(files: dict[str, Path], *, lone: bool) -> dict[str, list[str]]:
    """Tables by stem. The shards of a training or test table share one."""
    tables = [name for name in files if is_table(name) or (len(files) == 1 and lone)]
    stems = {name: table_stem(name) if is_table(name) else name for name in tables}
    whole = {side_of(stem) for stem in stems.values() if "/" not in stem and not re.search(SHARD, stem)}
    crowds: dict[str, int] = defaultdict(int)
    for name in tables:
        crowds[name.partition("/")[0]] += 1
    groups: dict[str, list[str]] = defaultdict(list)
    for name, stem in stems.items():
        if side_of(stem) and side_of(stem) not in whole and re.search(SHARD, stem):
            groups[re.sub(SHARD, "", stem).rstrip("/")].append(name)
        elif crowds[name.partition("/")[0]] <= CROWD and not groups[stem]:
            groups[stem].append(name)
    return {stem: names for stem, names in groups.items() if names}


def _plainness(stem: str) -> tuple[int, bool, int]:
    return len(words(stem)), bool(LABEL_WORDS & set(words(stem))), len(stem)


def _training_stem(groups: dict[str, list[str]], files: dict[str, Path], choices: Choices) -> str | None:
    rest = [stem for stem in groups if side_of(stem) != "test" or len(files) == 1]
    named = [stem for stem in rest if side_of(stem)] or [stem for stem in rest if LABEL_WORDS & set(words(stem))]
    if named or len(rest) <= 1:
        return min(named or rest, key=_plainness, default=None)
    targets = {name.casefold() for name in choices.target}
    holders = [
        stem
        for stem in rest
        if targets and targets <= {name.casefold() for name in read_table(files[groups[stem][0]]).columns}
    ]
    if len(holders) != 1:
        raise UnclearError(
            f"cannot tell which table to train on: {listed(groups[stem][0] for stem in holders or rest)}. "
            "Name one train.csv, or choose the column to predict with --target."
        )
    return holders[0]


def _join_labels(layout: Layout, labels: pd.DataFrame, name: str) -> None:
    train, labels = layout.train, respelled(labels, layout.train)
    keys = [column for column in labels.columns if column in train.columns]
    layout.label_columns = tuple(column for column in labels.columns if column not in keys)
    if keys and not train.duplicated(keys).any() and not labels.duplicated(keys).any():
        layout.train = train.merge(labels, on=keys, how="left").fillna("")
    elif not keys and len(labels) == len(train):
        layout.train = pd.concat([train, labels], axis=1)
    else:
        raise UnclearError(f"cannot match the rows of {name} one to one with those of {layout.train_name}.")

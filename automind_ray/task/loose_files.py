"""Finds the files that might hold labels, among those that belong to no one row and are not side tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import pandas as pd

from automind_ray.common import words
from automind_ray.task.files import media_kind, side_of
from automind_ray.task.giveaways import SECRET_WORDS, rare_in_test, sounds_like_label
from automind_ray.task.layout import Layout
from automind_ray.task.row_files import RowFile

CONTAINERS = r"\.(7z|rar|h5|hdf5|npz|pkl|pickle|db|sqlite|tfrec|tfrecord|xls|arff|data|sav|dta|rds|mat)$"
VIEW_FILES = ("train.csv", "test.csv", "sample_submission.csv", "classes.json")
PROSE = (".md", ".names")
SCANNED_BYTES = 1 << 20
FEWEST_ROWS = 3
MOST_NAMES = 200_000


@dataclass(frozen=True)
class RowNames:
    """What the rows are called, with no folder or suffix. A name that both tables have tells nothing of the test."""

    train: set[str]
    test: set[str]

    @classmethod
    def of(cls, layout: Layout, columns: Sequence[str]) -> "RowNames":
        def stems(table: pd.DataFrame | None) -> set[str]:
            if table is None:
                return set()
            step = len(table) // MOST_NAMES + 1
            return {stem for name in columns if name in table for stem in stems_of(table[name].iloc[::step]).tolist()}

        train = stems(layout.train)
        return cls(train, stems(layout.test) - train)

    @classmethod
    def of_files(cls, files: Sequence[RowFile]) -> "RowNames":
        """The names that the rows' files have on disk."""
        train = {file.source.stem for file in files if file.side == "train"}
        return cls(train, {file.source.stem for file in files} - train)

    def only_of_training(self, found: set[str], fewest: float) -> bool:
        """Whether at least `fewest` training rows are among the names found, and hardly any test row."""
        in_train = len(found & self.train)
        in_test = len(found & self.test)
        return in_train >= fewest and rare_in_test(in_test / max(len(self.test), 1), in_train / len(self.train))


def stems_of(names: "pd.Series[str]") -> "pd.Series[str]":
    return names.str.replace(r"^.*/|\.[A-Za-z]\w{1,4}$", "", regex=True)


def named_after_training_rows(names: Sequence[str], rows: RowNames) -> set[str]:
    """Files such as `17_mask.png` and `notes/case-17.txt`, whose pattern no test row has."""
    patterns: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for name in names:
        for before, middle, after in _cuts(name):
            if middle in rows.train or middle in rows.test:
                patterns[re.sub(r"\d+", "#", before), re.sub(r"\d+", "#", after)][name] = middle
    about_training: set[str] = set()
    about_both: set[str] = set()
    for files in patterns.values():
        found = set(files.values())
        if rows.only_of_training(found, fewest=1):
            about_training.update(files)
        elif len(found & rows.train) >= FEWEST_ROWS:
            about_both.update(files)
    about_training -= about_both
    return about_training if len(about_training) >= FEWEST_ROWS else set()


def says_labels(name: str) -> bool:
    return side_of(name) == "train" or not SECRET_WORDS.isdisjoint(words(name))


def might_hold_labels(name: str, path: Path, train_name: str, rows: RowNames) -> bool:
    if says_labels(name) or name in VIEW_FILES:
        return True
    if name.endswith(PROSE):
        return False
    if name.split(".")[0] == train_name.split(".")[0]:  # The training table in another format.
        return True
    if side_of(name) == "test":
        return False
    if re.search(CONTAINERS, name, re.IGNORECASE) or sounds_like_label(name):
        return True
    return media_kind(name) == "other" and _lists_training_rows(path, rows)


def _lists_training_rows(path: Path, rows: RowNames) -> bool:
    with path.open("rb") as file:
        start = file.read(SCANNED_BYTES)
    if b"\0" in start:
        return False
    tokens = pd.Series(re.findall(r"[\w./-]+", start.decode(errors="replace")), dtype="str")
    found = set(stems_of(tokens))
    # Any text has a few numbers in it, so it takes many to show that they are ids.
    many = min(max(10, len(rows.train) / 3), 1000)
    not_numbers = {token for token in found if not token.isdigit()}
    return rows.only_of_training(found, many) or rows.only_of_training(not_numbers, FEWEST_ROWS)


def _cuts(name: str) -> Iterator[tuple[str, str, str]]:
    """Every way to cut a run of whole words out of a path, within one folder's or file's name."""
    stem_end = len(name) - len(PurePosixPath(name).suffix)
    spans = [match.span() for match in re.finditer(r"[^\W\d_]+|\d+", name[:stem_end])]
    for first, (start, _) in enumerate(spans):
        for _, end in spans[first:]:
            if "/" in name[start:end]:
                break
            yield name[:start], name[start:end], name[end:]

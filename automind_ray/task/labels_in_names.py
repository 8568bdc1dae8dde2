"""Makes tables for a task whose labels are in its folder or file names."""

import posixpath
import re
from pathlib import Path, PurePosixPath

import pandas as pd

from automind_ray.common import digest, listed
from automind_ray.errors import UnclearError
from automind_ray.task.files import media_kind, side_of

MAX_NAMED_CLASSES = 200
DATE = r"(19|20)\d\d[01]\d[0-3]\d"


def tables_from_names(
    files: dict[str, Path], test: pd.DataFrame | None, sample: pd.DataFrame | None, *, legacy: bool
) -> tuple[pd.DataFrame, pd.DataFrame | None, dict[str, Path], str]:
    """The training and test tables, the files under neutral names, and a note on what was guessed."""
    media = [name for name in files if media_kind(name) != "other"]
    tests = [name for name in media if side_of(str(PurePosixPath(name).parent)) == "test"]
    trains = sorted(set(media) - set(tests), key=digest)
    labels, where = _labels(trains, None if legacy else tests)

    test_names = [PurePosixPath(name).name for name in tests] if legacy else distinct_names(tests)
    stems = {without_suffix(name) for name in test_names}
    listing = sample if test is None else test
    if listing is None:
        with_suffix = len(stems) < len(test_names) and not legacy
        if tests:
            test = pd.DataFrame({"id": sorted(test_names if with_suffix else stems)}, dtype="str")
    else:
        test_ids = listing.iloc[:, 0]
        with_suffix = not test_ids.isin(stems).all()
        if with_suffix and not test_ids.isin(test_names).all():
            raise UnclearError("found no training table, and the ids of the sample submission do not name test files.")

    neutral = [f"{digest(name)[:12]}{PurePosixPath(name).suffix}" for name in trains]
    moved = {f"train/{new}": files[old] for new, old in zip(neutral, trains, strict=True)}
    moved |= {f"test/{new}": files[old] for new, old in zip(test_names, tests, strict=True)}
    others = {name: path for name, path in files.items() if media_kind(name) == "other"}
    header = ["id", "label"] if sample is None else list(sample.columns)
    ids = neutral if with_suffix else [without_suffix(name) for name in neutral]
    train = pd.DataFrame({header[0]: ids, header[1] if len(header) == 2 else "label": labels}, dtype="str")
    note = f"No training table: took the labels {listed(sorted(set(labels)))} from {where}."
    return train, test, moved | others, note


def distinct_names(paths: list[str]) -> list[str]:
    """The files' own names or, if two are equal, their paths below the folder that holds them all."""
    names = [PurePosixPath(path).name for path in paths]
    if len(set(names)) == len(names):
        return names
    top = posixpath.commonpath(paths)
    return [str(PurePosixPath(path).relative_to(top)) for path in paths]


def without_suffix(name: str) -> str:
    return name.removesuffix(PurePosixPath(name).suffix)


def _labels(names: list[str], test_names: list[str] | None) -> tuple[list[str], str]:
    """The label of each file, and where it was found. Release 0.1.0 paid no heed to `test_names`."""
    folders = [PurePosixPath(name).parent.name for name in names]
    if 1 < len(set(folders)) <= len(names) / 2 and not any(side_of(folder) for folder in folders):
        return folders, "the folder names"
    ends = {end: _ends(names, end) for end in ("start", "end")}
    fitting = [end for end, parts in ends.items() if 1 < len(set(parts)) <= min(MAX_NAMED_CLASSES, len(names) / 4)]
    if test_names is not None:
        # A date is no label, and a label is what the test files' names lack.
        fitting = [end for end in fitting if not all(re.fullmatch(DATE, part) for part in ends[end])]
        fitting = [end for end in fitting if not _shapes(_ends(test_names, end)) & _shapes(ends[end])] or fitting
    if not fitting:
        raise UnclearError(
            "found no training table, and no labels in folder or file names. "
            "Add a train.csv, or put each class's files in a folder of its own."
        )
    end = min(fitting, key=lambda end: len(set(ends[end])))
    return ends[end], f"the {end} of the file names"


def _ends(names: list[str], end: str) -> list[str]:
    """The first or the last part of each file's name."""
    return [re.split(r"[._\- ]", PurePosixPath(name).stem)[0 if end == "start" else -1] for name in names]


def _shapes(parts: list[str]) -> set[str]:
    return {re.sub(r"\d", "0", part) for part in parts}

"""Makes tables for a task whose labels are in its folder or file names."""

import re
from pathlib import Path, PurePosixPath

import pandas as pd

from automind_ray.common import digest, listed
from automind_ray.errors import UnclearError
from automind_ray.task.files import media_kind, side_of

MAX_NAMED_CLASSES = 200


def tables_from_names(
    files: dict[str, Path], test: pd.DataFrame | None, sample: pd.DataFrame | None
) -> tuple[pd.DataFrame, pd.DataFrame | None, dict[str, Path], str]:
    """The training and test tables, the files under neutral names, and a note on what was guessed."""
    media = [name for name in files if media_kind(name) != "other"]
    tests = [name for name in media if side_of(str(PurePosixPath(name).parent)) == "test"]
    trains = sorted(set(media) - set(tests), key=digest)
    labels, where = _labels(trains)
    header = list(sample.columns) if sample is not None else ["id", "label"]
    test_ids = (test if test is not None else sample).iloc[:, 0] if test is not None or sample is not None else None  # type: ignore[union-attr]
    stems = {PurePosixPath(name).stem for name in tests}
    whole_names = test_ids is not None and not test_ids.isin(stems).all()
    if whole_names and test_ids is not None and not test_ids.isin({PurePosixPath(name).name for name in tests}).all():
        raise UnclearError("found no training table, and the ids of the sample submission do not name test files.")
    if test is None and sample is None and tests:
        test = pd.DataFrame({"id": sorted(stems)}, dtype="str")

    neutral = [f"{digest(name)[:12]}{PurePosixPath(name).suffix}" for name in trains]
    ids = neutral if whole_names else [PurePosixPath(name).stem for name in neutral]
    moved = {f"train/{new}": files[old] for new, old in zip(neutral, trains, strict=True)}
    moved |= {f"test/{PurePosixPath(name).name}": files[name] for name in tests}
    others = {name: path for name, path in files.items() if media_kind(name) == "other"}
    train = pd.DataFrame({header[0]: ids, header[1] if len(header) == 2 else "label": labels}, dtype="str")
    return (
        train,
        test,
        moved | others,
        f"No training table: took the labels {listed(sorted(set(labels)))} from {where}.",
    )


def _labels(names: list[str]) -> tuple[list[str], str]:
    paths = [PurePosixPath(name) for name in names]
    folders = [path.parent.name for path in paths]
    if 1 < len(set(folders)) <= len(names) / 2 and not any(side_of(folder) for folder in folders):
        return folders, "the folder names"
    parts = [re.split(r"[._\- ]", path.stem) for path in paths]
    ends = [([part[at] for part in parts], f"the {end} of the file names") for at, end in ((0, "start"), (-1, "end"))]
    fitting = [end for end in ends if 1 < len(set(end[0])) <= min(MAX_NAMED_CLASSES, len(names) / 4)]
    if not fitting:
        raise UnclearError(
            "found no training table, and no labels in folder or file names. "
            "Add a train.csv, or put each class's files in a folder of its own."
        )
    return min(fitting, key=lambda end: len(set(end[0])))

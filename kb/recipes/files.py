"""Finds and reads each row's file."""

from pathlib import Path

import numpy as np
from sklearn.preprocessing import FunctionTransformer


def find_files(names, folder, pattern):
    """`{}` in the pattern stands for a name. A file may have another ending than the pattern."""
    paths = [Path(folder, pattern.replace("{}", name)) for name in names]
    return [path if path.is_file() else next(path.parent.glob(f"{path.stem}.*"), path) for path in paths]


def file_features(describe, width):
    return FunctionTransformer(describe_files, kw_args={"describe": describe, "width": width})


def describe_files(paths, describe, width):
    """A row of `width` numbers for each file. It is empty if the file cannot be read."""
    rows = np.full((len(paths), width), np.nan)
    for at, path in enumerate(paths):
        try:
            rows[at] = describe(path)
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            print("skipped", path, error)
    return rows

"""Signs that a name or a column gives a row's label away."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

import numpy as np
import pandas as pd

from automind_ray.cells import is_numeric, numbers
from automind_ray.common import words

LABEL_WORDS = {"label", "labels", "y", "target", "targets", "answer", "answers", "solution", "truth", "annotations"}
SECRET_WORDS = LABEL_WORDS | {"submission", "private"}
"""A file or a table with one of these in its name is taken to hold labels."""
SUSPECT_WORDS = LABEL_WORDS | {
    *("mask", "masks", "seg", "segmentation", "segmentations", "gt", "groundtruth", "annotation"),
    *("box", "boxes", "bbox", "bboxes", "outcome", "outcomes", "result", "results"),
}
"""The same, unless the test rows have its like."""
SAMPLED_ROWS = 2000


def sounds_like_label(name: str) -> bool:
    return not SUSPECT_WORDS.isdisjoint(words(name))


def rare_in_test(test_share: float, train_share: float) -> bool:
    """Whether training rows have something that test rows lack. A stray test row with it changes nothing."""
    return test_share < train_share / 10


def spell_labels(names: Sequence[str], labels: Sequence[str]) -> bool:
    """Whether nearly every name has its row's label in it, as a whole word."""
    step = len(names) // SAMPLED_ROWS + 1
    names, labels = names[::step], labels[::step]
    hits = 0
    for name, label in zip(names, labels, strict=True):
        if label.lower() in name.lower():
            whole_word = rf"(?<![^\W_]){re.escape(label.lower())}(?![^\W_])"
            hits += bool(re.search(whole_word, name.lower()))
    return hits > 0.9 * len(names) and len(set(labels)) > 1


def names_tell_labels(names: "pd.Series[str]", labels: "pd.Series[str]", test_names: "pd.Series[str]") -> bool:
    """Whether the names' folder, first word or last word settles the label, and the test rows' names lack it."""
    step = len(names) // SAMPLED_ROWS + 1
    parts = _name_parts(names.iloc[::step])
    test_parts = _name_parts(test_names.head(SAMPLED_ROWS))
    for part in parts.columns:
        shared = test_parts[part].isin(parts[part]).sum() > len(test_parts) / 2
        if not shared and _settles(parts[part].to_numpy(), labels.iloc[::step].to_numpy()):
            return True
    return False


def column_tells_labels(cells: "pd.Series[str]", labels: "pd.Series[str]") -> bool:
    """Whether the column is the label under other names, or in other units."""
    step = len(cells) // SAMPLED_ROWS + 1
    cells, labels = cells.iloc[::step], labels.iloc[::step]
    if _settles(cells.to_numpy(), labels.to_numpy()):
        return True
    if not (is_numeric(cells) and is_numeric(labels)) or min(cells.nunique(), labels.nunique()) < 2:
        return False
    ranks = pd.DataFrame({"cell": numbers(cells), "label": numbers(labels)}).rank()
    return bool(abs(ranks.cell.corr(ranks.label)) > 0.99)


def _settles(values: np.ndarray, labels: np.ndarray) -> bool:
    """Whether rows with the same value nearly always have the same label. Values must repeat for that to count."""
    rows = pd.DataFrame({"value": values, "label": labels})
    if not 1 < rows.value.nunique() <= len(rows) / 4:
        return False
    missed = len(rows) - rows.value_counts().groupby("value").max().sum()
    missed_by_constant = len(rows) - rows.label.value_counts().max()
    return bool(missed < missed_by_constant / 10)


def _name_parts(names: "pd.Series[str]") -> pd.DataFrame:
    parts = []
    for name in names:
        path = PurePosixPath(name)
        stem = re.sub(r"\.[A-Za-z]\w{1,4}$", "", path.name)
        stem_words = re.findall(r"[^\W\d_]+", stem) or [""]  # Numbers are left out: they may be a date's.
        parts.append((str(path.parent), stem_words[0], stem_words[-1]))
    return pd.DataFrame(parts, columns=["folder", "first", "last"])

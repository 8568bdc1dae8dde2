"""Pieces of a diagnosis that several kinds of target share.

Each figure is a total over at least `MIN_GROUP` rows, so that none tells one row's label.
"""

import json
from collections.abc import Sequence

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.targets.formulas import is_positive

MIN_GROUP = 10
SHOWN = 4
BANDS = 5


def quoted(text: str) -> str:
    """A name or a cell, short and on one line."""
    return json.dumps(text[:30], ensure_ascii=False)


def class_names(classes: Sequence[str], private: bool) -> list[str]:
    if private:
        return [f"classes[{place}]" for place in range(len(classes))]
    return [quoted(name) for name in classes]


def sentence(opening: str, parts: Sequence[str]) -> list[str]:
    """One line that lists the parts, or no line if there are none."""
    if not parts:
        return []
    return [f"{opening}: {'; '.join(parts)}."]


def bands(values: Array) -> list[Array]:
    """The rows, in up to five groups from the lowest values to the highest. Equal values stay together."""
    count = max(1, min(BANDS, len(values) // MIN_GROUP))
    ranks = pd.Series(values).rank(method="min").to_numpy(int) - 1
    band_of_row = ranks * count // len(values)
    groups = [np.flatnonzero(band_of_row == band) for band in range(count)]
    groups = [rows for rows in groups if len(rows)]
    # A small band cannot just be left out: it would be the total less the other bands.
    if min(map(len, groups)) < MIN_GROUP:
        return [np.arange(len(values))]
    return groups


def calibration(opening: str, chances: Array, outcomes: Array) -> list[str]:
    parts = [f"{chances[rows].mean():.2f} -> {outcomes[rows].mean():.2f}" for rows in bands(chances)]
    return sentence(opening, parts)


def confusions(truth: Array, answers: Array, names: Sequence[str]) -> list[str]:
    """The classes that are missed most, and the commonest mistakes. Both arrays hold places among the classes."""
    wrong = truth != answers
    sizes = np.bincount(truth, minlength=len(names))
    missed = np.bincount(truth[wrong], minlength=len(names)) / np.maximum(sizes, 1)
    common = np.flatnonzero((sizes >= MIN_GROUP) & (missed > 0))
    weakest = common[np.argsort(-missed[common], kind="stable")][:SHOWN]
    recalls = [f"{names[code]} {1 - missed[code]:.0%} of {sizes[code]:,}" for code in weakest]

    pairs, counts = np.unique(truth[wrong] * len(names) + answers[wrong], return_counts=True)
    mistakes = []
    for place in np.argsort(-counts, kind="stable")[:SHOWN]:
        if counts[place] >= MIN_GROUP:
            true, given = divmod(pairs[place], len(names))
            mistakes.append(f"{names[true]} taken for {names[given]} in {counts[place]:,} rows")
    return [
        f"The class is wrong in {wrong.mean():.1%} of rows.",
        *sentence("Lowest recall", recalls),
        *sentence("Commonest mistakes", mistakes),
    ]


def class_calibration(truth: Array, scores: Array) -> list[str]:
    """How often the likeliest class is right. Nothing for scores that are not probabilities, or are all certain."""
    confidence = scores.max(axis=1)
    if scores.min() < 0 or confidence.max() > 1 or confidence.min() == 1:
        return []
    right = scores.argmax(axis=1) == truth
    return calibration("Calibration (top probability -> share right)", confidence, right)


def weakest_columns(truth: Array, answers: Array, names: Sequence[str]) -> list[str]:
    """For targets between 0 and 1: the columns that gain least on a constant, among those that are not rare."""
    positives = is_positive(truth).sum(axis=0)
    common = np.flatnonzero(np.minimum(positives, len(truth) - positives) >= MIN_GROUP)
    truth, answers = truth[:, common], answers[:, common]
    explained = 1 - np.mean((answers - truth) ** 2, axis=0) / truth.var(axis=0)
    parts = [
        f"{quoted(names[common[place]])} {explained[place]:.2f}, "
        f"mean {answers[:, place].mean():.2g} for a true {truth[:, place].mean():.2g}"
        for place in np.argsort(explained)[:SHOWN]
    ]
    return sentence("Weakest columns by R2", parts)

"""Tells whether a script has memorised labels.

A model in a workspace sees the first fold's view, whose training rows are the other folds' hidden rows. A script that
carries those labels does far better on the other folds than on the first. So may an honest one, by chance or because
the first fold is harder, and each check here rules that out in its own way.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from automind_ray.cells import Array

FAR_BETTER = 0.8
"""The other folds' mean error must be below this share of the first fold's."""
CHANCE = 3e-4
SHUFFLES = 10_000
BLOCKS = 300
FEWEST_EXACT_VALUES = 5


@dataclass(frozen=True)
class FoldErrors:
    """Each array has an entry for each row."""

    folds: Array
    units: Array
    own: Array
    constant: Array
    """The errors of the best constant answer."""
    best: Array | None
    """The errors of a trusted node."""

    @property
    def first(self) -> Array:
        return np.asarray(self.folds == 0)


def repeats_exact_values(truth: Array, answers: Array, first: Array) -> bool:
    """For quantities: many are right to the last digit, except in the first fold. No difference in difficulty does so.

    The commonest value is left out, since it is often 0 and easy to hit.
    """
    commonest = pd.Series(truth.ravel()).mode()[0]
    counted = truth != commonest
    exact = counted & np.isclose(answers, truth, rtol=1e-6, atol=0)
    if len(np.unique(truth[exact])) < FEWEST_EXACT_VALUES or not counted[~first].any():
        return False
    share = exact[~first].sum() / counted[~first].sum()
    due_in_first = share * counted[first].sum()
    return bool(share >= 0.1 and due_in_first >= 5 and exact[first].sum() <= due_in_first / 10)


def far_better_after_first(errors: FoldErrors) -> bool:
    """What every sign of memorising but exact values needs. It is not enough by itself."""
    first = errors.first
    if first.all() or not first.any():
        return False
    return bool(errors.own[~first].mean() < FAR_BETTER * errors.own[first].mean())


def beyond_chance(errors: FoldErrors) -> bool:
    """For rows or groups that were dealt to folds at random: hardly any other deal would make the first so bad."""
    if _first_is_worse(errors.own, errors.units, errors.first):
        return True
    return errors.best is not None and _first_is_worse(errors.own - errors.best, errors.units, errors.first)


def gains_only_after_first(errors: FoldErrors) -> bool:
    """It is far ahead of a trusted node on every fold but the first, where that node has most of its usual skill."""
    if errors.best is None:
        return False
    first = errors.first
    skill = _gain(errors.best, errors.constant, ~first)
    if skill < 0.2 or _gain(errors.best, errors.constant, first) < 0.7 * skill:
        return False
    gains = [_gain(errors.own, errors.best, errors.folds == fold) for fold in np.unique(errors.folds[~first])]
    if min(gains) < 1 - FAR_BETTER or _gain(errors.own, errors.best, first) > np.mean(gains) / 3:
        return False
    return _first_is_worse(errors.own - errors.best, np.arange(len(first)), first)


def flawless_after_first(errors: FoldErrors) -> bool:
    """It errs in no group or period of the other folds, and in too many of the first fold's for that to be luck."""
    from scipy.stats import hypergeom  # Slow to import, and seldom needed.

    first = errors.first
    flawed = errors.own > errors.constant.mean() / 50
    if flawed[~first].any() or _gain(errors.own, errors.constant, first) > 0.8:
        return False
    flawed_units = len(np.unique(errors.units[flawed]))
    first_units = len(np.unique(errors.units[first]))
    chance = hypergeom.pmf(flawed_units, len(np.unique(errors.units)), first_units, flawed_units)
    return bool(chance < 0.01)


def _gain(errors: Array, reference: Array, rows: Array) -> float:
    """The share of the reference's error on `rows` that is saved."""
    total = reference[rows].sum()
    return float(1 - errors[rows].sum() / total) if total else 0.0


def _first_is_worse(errors: Array, units: Array, first: Array) -> bool:
    """A permutation test on the units' mean errors. Many units are pooled into blocks, which keeps it quick."""
    per_block = len(np.unique(units)) // BLOCKS + 1

    def block_means(rows: Array) -> Array:
        codes, distinct = pd.factorize(units[rows])
        blocks = codes % max(1, len(distinct) // per_block)
        return np.asarray(np.bincount(blocks, errors[rows]) / np.bincount(blocks))

    in_first = block_means(first)
    pooled = np.concatenate([in_first, block_means(~first)])
    deals = np.random.default_rng(0).permuted(np.tile(pooled, (SHUFFLES, 1)), axis=1)
    totals = deals[:, : len(in_first)].sum(axis=1)
    as_bad = (totals > in_first.sum()) | np.isclose(totals, in_first.sum(), rtol=1e-9, atol=0)
    return bool(as_bad.mean() < CHANCE)

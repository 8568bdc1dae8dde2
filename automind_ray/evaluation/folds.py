"""Folds that imitate how the test rows differ from the training rows."""

import io
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from automind_ray.cells import Array, numbers
from automind_ray.errors import InputError
from automind_ray.task.reader import Dataset
from automind_ray.task.splitting import moments

HOLDOUT_PARTS = 5
MOST_HIDDEN_TIME = 0.2


@dataclass(frozen=True)
class Folds:
    trains: Array
    """For each fold, which rows its scripts may learn from."""
    hides: Array
    """For each fold, which rows it is scored on. No row is in two."""
    units: Array
    """Each row's group or period: what is resampled for a standard error."""

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        np.savez_compressed(buffer, trains=self.trains, hides=self.hides, units=self.units)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        return cls(**np.load(io.BytesIO(content), allow_pickle=False))


def make_folds(data: Dataset) -> Folds:
    task, rng = data.task, np.random.default_rng(data.task.choices.seed)
    count, column = task.split.folds, task.split.column
    if task.encoding is None:
        return Folds(np.zeros((0, 0), bool), np.zeros((0, 0), bool), np.zeros(0, int))
    if column and task.split.kind == "time":
        return time_folds(*moments(data.train, data.test, column), count)
    if column:
        return group_folds(pd.factorize(data.train[column])[0], count, rng)
    labels = data.train[task.targets[0]]
    if task.encoding.classes:
        return random_folds(pd.factorize(labels)[0], count, rng, keep_lone=True)
    ranks = np.argsort(np.argsort(numbers(labels))) if task.encoding.kind == "value" else np.zeros(len(labels), int)
    return random_folds(ranks * 20 // len(labels), count, rng, keep_lone=False)


def random_folds(strata: Array, count: int, rng: np.random.Generator, *, keep_lone: bool) -> Folds:
    """Deals each stratum's rows out in turn. With `keep_lone`, a class's only row is never hidden."""
    order = np.lexsort((rng.random(len(strata)), strata))
    if keep_lone:
        order = order[np.bincount(strata)[strata[order]] > 1]
    part = np.full(len(strata), -1, np.int8)
    part[order] = np.arange(len(order)) % (count if count > 1 else HOLDOUT_PARTS)
    return _from_parts(part, count, np.arange(len(strata), dtype=np.int32))


def group_folds(groups: Array, count: int, rng: np.random.Generator) -> Folds:
    """Deals groups out from the largest down, shuffled within each round, so that folds are about equal."""
    sizes, parts = np.bincount(groups), count if count > 1 else HOLDOUT_PARTS
    order = np.lexsort((rng.random(len(sizes)), -sizes))
    order = order[np.lexsort((rng.random(len(sizes)), np.arange(len(sizes)) // parts))]
    part = np.empty(len(sizes), np.int8)
    part[order] = np.arange(len(sizes)) % parts
    return _from_parts(part[groups], count, groups)


def time_folds(times: Array, later: Array, count: int) -> Folds:
    """Windows at the end of the training period, each with the gap and the horizon of the real test rows."""
    periods = np.unique(times[~np.isnan(times)])
    if len(periods) < 2:
        raise InputError("the time column has one value, so no later rows can be held out. See --split.")
    step, end = float(np.median(np.diff(periods))), periods[-1]
    most = max(step, MOST_HIDDEN_TIME * (end - periods[0] + step))
    horizon, gap = most / min(count, 2), 0.0
    if np.isfinite(later).any() and np.nanmax(later) > end:
        horizon = min(np.nanmax(later) - max(np.nanmin(later), end) + step, most)
        gap = float(np.clip(np.nanmin(later) - end - step, 0, most))
    trains: list[Array] = []
    hides: list[Array] = []
    for _ in range(count):
        # Half a step of slack absorbs months and quarters of unequal length.
        hidden = (times > end - max(horizon, step) + step / 2) & (times <= end)
        before = times < times[hidden].min() - gap - step / 2
        if before.sum() < hidden.sum() and trains:
            break
        trains.append(before if before.any() else times < times[hidden].min())
        hides.append(hidden)
        end = times[times < times[hidden].min()].max()
    return Folds(np.array(trains), np.array(hides), np.searchsorted(periods, times))


def _from_parts(part: Array, count: int, units: Array) -> Folds:
    hides = np.array([part == fold for fold in range(count) if (part == fold).any()])
    if not len(hides):
        raise InputError("no class has two rows, so nothing can be validated. Check --target and --metric.")
    return Folds(~hides, hides, units)

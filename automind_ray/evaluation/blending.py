"""Finds the final answer: a greedy blend if, cross-fitted, it beats the best node."""

import time
from collections import Counter
from collections.abc import Mapping

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.evaluation.blend import Blend
from automind_ray.evaluation.scorer import Scorer
from automind_ray.targets.predictions import Predictions

ROUNDS = 12
FITTED_CELLS = 400_000
FITTED_ROWS = 30_000


def choose_blend(scorer: Scorer, nodes: Mapping[str, Predictions], seconds: float) -> tuple[Blend, Array]:
    """The blend and its answers for the hidden rows. `nodes` has the best node first.

    Each row's answer comes from weights and thresholds that were fitted without that row.
    """
    deadline = time.monotonic() + seconds
    best = next(iter(nodes))
    best_alone = (Blend(weights={best: 1}), nodes[best].answers)
    parts = _cross_fitting_parts(scorer.units)
    count = int(parts.max()) + 1
    if not scorer.target.blends or count < 2:
        return best_alone

    answers = np.zeros_like(nodes[best].answers)
    for part in range(count):
        fits_left = count - part + 1
        blend = fit_blend(scorer, nodes, np.flatnonzero(parts != part), (deadline - time.monotonic()) / fits_left)
        held_out = np.flatnonzero(parts == part)
        answers[held_out] = scorer.mix(blend, {name: nodes[name].take(held_out) for name in blend.weights})
    if scorer.loss(answers) >= scorer.loss(nodes[best].answers):
        return best_alone
    return fit_blend(scorer, nodes, np.arange(len(parts)), deadline - time.monotonic()), answers


def fit_blend(scorer: Scorer, nodes: Mapping[str, Predictions], rows: Array, seconds: float) -> Blend:
    """Fits the weights, and then the rule, on a sample of `rows`."""
    target = scorer.target
    columns = next(iter(nodes.values())).soft.shape[1]
    most = max(1000, min(FITTED_ROWS, FITTED_CELLS // columns))
    rows = np.sort(np.random.default_rng(0).permutation(rows)[:most])
    candidates = {name: predictions.soft[rows] for name, predictions in nodes.items()}

    picks = _greedy_picks(scorer, candidates, rows, seconds / 2)
    weights = {name: count / len(picks) for name, count in Counter(picks).most_common()}
    scores = np.mean([candidates[name] for name in picks], axis=0)
    rules = target.rules(scorer.metric, scorer.truth[rows], scores)
    rule = min(rules, key=lambda rule: scorer.loss(target.decide(rule, scores), rows))
    return Blend(weights=weights, rule=rule)


def refit_agrees(scorer: Scorer, refit: Predictions, folds: Predictions, hidden: Predictions) -> bool:
    """Whether a refit's test predictions lie nearer to the folds' than the folds' hidden ones lie to the truth."""
    if not scorer.target.blends:  # Such answers are equal or not, and have no distance.
        changed = np.mean(refit.answers != folds.answers)
        wrong = np.mean(hidden.answers != scorer.truth)
        return bool(changed <= wrong + 0.05)
    truth = Predictions(scorer.truth, scorer.target.scores_of(scorer.truth))
    error = np.mean((hidden.soft - truth.soft) ** 2)
    spread = hidden.soft.var(axis=0).mean()
    slack = spread / 20 + error / 1000
    distance = np.mean((refit.soft - folds.soft) ** 2)
    return bool(distance <= min(error, spread / 2) + slack)


def _cross_fitting_parts(units: Array) -> Array:
    """Each row's part. The rows of a unit share one."""
    codes, distinct = pd.factorize(units)
    count = 5 if len(units) < 5000 else 3
    return np.asarray(np.random.default_rng(0).permutation(len(distinct))[codes] % count)


def _greedy_picks(scorer: Scorer, candidates: Mapping[str, Array], rows: Array, seconds: float) -> list[str]:
    """Adds, with repeats, the node that helps most, and returns the picks up to the best round."""
    deadline = time.monotonic() + seconds
    true_scores = scorer.target.scores_of(scorer.truth[rows])

    def loss(scores: Array) -> float:
        if true_scores is None:
            return scorer.loss(scores, rows)
        # A metric on labels jumps about as weights change. Squared error finds steadier ones.
        return float(np.mean((scores - true_scores) ** 2))

    picks: list[str] = []
    losses: list[float] = []
    total = np.zeros_like(next(iter(candidates.values())))
    for size in range(1, ROUNDS + 1):
        least, name = min((loss((total + scores) / size), name) for name, scores in candidates.items())
        picks.append(name)
        losses.append(least)
        total = total + candidates[name]
        if time.monotonic() >= deadline:
            break
    return picks[: int(np.argmin(losses)) + 1]

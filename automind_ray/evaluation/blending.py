"""Finds the final answer: a greedy blend if, cross-fitted, it beats the best node."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from automind_ray.cells import Array
from automind_ray.evaluation.encodings import Predictions, grades, one_hot
from automind_ray.evaluation.mixing import decide, mix
from automind_ray.evaluation.rules import Blend, Rule
from automind_ray.evaluation.scorer import Scorer

ROUNDS = 12
FITTED_CELLS = 400_000
FITTED_ROWS = 30_000


def choose_blend(scorer: Scorer, nodes: Mapping[str, Predictions], seconds: float) -> tuple[Blend, Array]:
    """The blend and its answers for the hidden rows. `nodes` has the best node first.

    Each row's answer comes from weights and thresholds that were fitted without that row.
    """
    deadline, best = time.monotonic() + seconds, next(iter(nodes))
    alone = Blend(weights={best: 1}), nodes[best].answers
    units = pd.factorize(scorer.units)[0]
    parts = min(5 if len(units) < 5000 else 3, units.max() + 1)
    if scorer.encoding.kind in ("text", "tags") or parts < 2:
        return alone
    part = np.random.default_rng(0).permutation(units.max() + 1)[units] % parts
    answers = np.zeros_like(nodes[best].answers)
    for held in range(parts):
        blend = fit_blend(
            scorer, nodes, np.flatnonzero(part != held), (deadline - time.monotonic()) / (parts + 1 - held)
        )
        rows = np.flatnonzero(part == held)
        answers[rows] = mix(scorer.encoding, blend, {name: nodes[name].take(rows) for name in blend.weights})
    if scorer.loss(answers) >= scorer.loss(nodes[best].answers):
        return alone
    return fit_blend(scorer, nodes, np.arange(len(units)), deadline - time.monotonic()), answers


def fit_blend(scorer: Scorer, nodes: Mapping[str, Predictions], rows: Array, seconds: float) -> Blend:
    """Adds, with repeats, the node that helps most, and keeps the best of the rounds."""
    deadline, encoding = time.monotonic() + seconds / 2, scorer.encoding
    most = max(1000, min(FITTED_ROWS, FITTED_CELLS // next(iter(nodes.values())).soft.shape[1]))
    rows = np.sort(np.random.default_rng(0).permutation(rows)[:most])
    soft = {name: predictions.soft[rows] for name, predictions in nodes.items()}
    wanted = _as_scores(scorer, rows)

    def loss(scores: Array) -> float:
        # A metric on labels jumps about as weights change. Squared error finds steadier ones.
        return scorer.loss(scores, rows) if wanted is None else float(np.mean((scores - wanted) ** 2))

    picks: list[str] = []
    losses: list[float] = []
    total = np.zeros_like(next(iter(soft.values())))
    while not picks or (len(picks) < ROUNDS and time.monotonic() < deadline):
        least, name = min((loss((total + scores) / (len(picks) + 1)), name) for name, scores in soft.items())
        picks.append(name)
        losses.append(least)
        total = total + soft[name]
    picks = picks[: int(np.argmin(losses)) + 1]
    scores = np.mean([soft[name] for name in picks], axis=0)
    rule = min(_rules(scorer, scores, rows), key=lambda rule: scorer.loss(decide(encoding, rule, scores), rows))
    return Blend(weights={name: count / len(picks) for name, count in Counter(picks).most_common()}, rule=rule)


def refit_agrees(scorer: Scorer, refit: Predictions, folds: Predictions, hidden: Predictions) -> bool:
    """A refit should lie nearer to the folds' predictions than those lie to the truth."""
    if refit.answers.dtype == object:
        return bool(np.mean(refit.answers != folds.answers) <= np.mean(hidden.answers != scorer.truth) + 0.05)
    wanted = _as_scores(scorer, np.arange(len(scorer.truth)))
    error = np.mean((hidden.soft - (scorer.truth if wanted is None else wanted)) ** 2)
    spread = hidden.soft.var(axis=0).mean()
    return bool(np.mean((refit.soft - folds.soft) ** 2) <= min(error, spread / 2) + spread / 20 + 1e-3 * error)


def _as_scores(scorer: Scorer, rows: Array) -> Array | None:
    """The truth in the form of a label task's scores."""
    encoding, truth = scorer.encoding, scorer.truth[rows]
    if encoding.kind == "label":
        return grades(encoding)[truth] if encoding.ordinal else one_hot(truth[:, 0], len(encoding.classes))
    return truth if encoding.kind == "multilabel" else None


def _rules(scorer: Scorer, scores: Array, rows: Array) -> Iterator[Rule]:
    """The rules worth trying, plainest first. Each family has few parameters, so that it cannot overfit by much."""
    encoding, metric, truth = scorer.encoding, scorer.metric.name, scorer.truth[rows]
    if encoding.ordinal:
        bounds, centre = (grades(encoding)[1:] + grades(encoding)[:-1]) / 2, scores.mean()
        for stretch in (1, 1.15, 1.3, 1.45, 1.6, 1.8, 2.1, 2.5):
            for shift in (0, -0.2, 0.2):
                yield Rule(cuts=tuple(centre + (bounds - centre) / stretch + shift * scores.std()))
    elif encoding.kind == "multilabel" and metric in ("macro_f1", "weighted_f1"):
        yield Rule(cuts=tuple(_best_f1_cut(scores[:, at], truth[:, at]) for at in range(truth.shape[1])))
    elif encoding.kind == "multilabel":
        yield from (Rule(cuts=(cut,)) for cut in (0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1))
    else:
        yield Rule()
    if metric in ("log_loss", "kl_divergence"):
        yield from (Rule(power=power) for power in (0.8, 0.9, 1.05, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5))
    elif encoding.kind == "label" and not encoding.ordinal and metric != "accuracy":
        shares = (np.bincount(truth[:, 0], minlength=scores.shape[1]) + 1) / len(truth)
        yield from (Rule(cuts=tuple(shares**power)) for power in (0.25, 0.5, 0.75, 1))
        yield from (Rule(cuts=(1 - cut, cut)) for cut in np.arange(0.05, 1, 0.05) if scores.shape[1] == 2)


def _best_f1_cut(scores: Array, truth: Array) -> float:
    order = np.argsort(-scores, kind="stable")
    f1 = 2 * np.cumsum(truth[order]) / (np.arange(1, len(truth) + 1) + truth.sum())
    ends = np.flatnonzero(np.diff(scores[order], append=-1))  # A cut cannot part equal scores.
    return float(scores[order][ends[f1[ends].argmax()]]) if truth.any() else 0.5

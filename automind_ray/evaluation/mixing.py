"""Applies a blend: the weighted mean of its members' scores, and the rule that turns those into answers."""

from collections.abc import Mapping

import numpy as np

from automind_ray.cells import Array
from automind_ray.evaluation.encodings import Predictions
from automind_ray.evaluation.rules import Blend, Rule
from automind_ray.targets.encoding import Encoding


def mix(encoding: Encoding, blend: Blend, members: Mapping[str, Predictions]) -> Array:
    if blend.rule is None:
        return members[next(iter(blend.weights))].answers
    scores = np.sum([weight * members[name].soft for name, weight in blend.weights.items()], axis=0)
    return decide(encoding, blend.rule, scores)


def decide(encoding: Encoding, rule: Rule, scores: Array) -> Array:
    cuts = np.array(rule.cuts or [0.5])
    if encoding.ordinal:
        return np.searchsorted(cuts, scores)
    if encoding.kind == "label":
        return np.asarray((scores / cuts).argmax(axis=1, keepdims=True))
    if encoding.kind == "multilabel":
        return (scores >= cuts).astype(np.int8)
    if rule.power == 1:
        return scores
    raised = scores.astype(float).clip(1e-15, 1) ** rule.power
    rest = (
        raised.sum(axis=1, keepdims=True)
        if encoding.kind == "classes"
        else raised + (1 - scores.clip(0, 1)) ** rule.power
    )
    return np.asarray(raised / rest)

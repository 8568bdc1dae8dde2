"""Turns margins into probabilities by one softmax temperature.

scikit-learn's own scaling grows without bound when every held-out row is right, and refuses rare classes.
"""

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin, clone

from .validation import with_known_classes


def fit_sharpness(margins, is_true_class):
    """The factor on held-out margins that gives the least log loss, and that loss."""
    unit = 1 / (margins.std(axis=1).mean() + 1e-12)

    def loss(power):
        chances = softmax(margins * unit * np.exp(power), axis=1)
        return -np.log((chances * is_true_class).sum(axis=1) + 1e-4).mean()

    best = minimize_scalar(loss, bounds=(-4, 4), method="bounded")
    return unit * np.exp(best.x), best.fun


def stratified_parts(y, count):
    """For each part, which rows are in it."""
    order = pd.Series(np.asarray(y)).sample(frac=1, random_state=0).sort_values(kind="stable").index
    return [np.argsort(order) % count == part for part in range(count)]


class BestCalibrated(ClassifierMixin, BaseEstimator):
    """Of several classifiers, the one with the least log loss on held-out parts, once each is calibrated on them."""

    def __init__(self, candidates, parts):
        self.candidates = candidates
        self.parts = parts

    def fit(self, features, y):
        y = np.asarray(y)
        trials = [self._calibrate(candidate, features, y) for candidate in self.candidates]
        best = np.argmin([loss for _, loss in trials])
        self.sharpness_ = trials[best][0]
        self.model_ = clone(self.candidates[best]).fit(features, y)
        self.classes_ = self.model_.classes_
        return self

    def predict_proba(self, features):
        return softmax(self.model_.predict_log_proba(features) * self.sharpness_, axis=1)

    def _calibrate(self, candidate, features, y):
        margins, labels = [], []
        for part in self.parts:
            held = with_known_classes(part, y)
            model = clone(candidate).fit(features[~held], y[~held])
            margins.append(model.predict_log_proba(features[held]))
            labels.append(y[held, None] == model.classes_)
        return fit_sharpness(np.vstack(margins), np.vstack(labels))

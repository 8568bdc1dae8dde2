"""Rows that a script sets aside for early stopping and tuning, chosen as the test rows were."""

import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, PredefinedSplit


def random_rows(count):
    """A sixth of the rows."""
    return np.random.default_rng(0).permutation(count) % 6 == 0


def random_groups(groups):
    """The rows of a sixth of the groups."""
    codes, names = pd.factorize(groups)
    return random_rows(len(names))[codes]


def latest_rows(periods):
    """The latest 15% of the rows."""
    return (pd.Series(periods).rank(method="first", pct=True) > 0.85).to_numpy()


def stretches_of_time(times):
    """Four stretches, each with training rows on both sides."""
    stretches = (times.rank(method="dense", pct=True) * 24).fillna(0).astype(int)
    return (stretches % 6 == 3).to_numpy()


def with_known_classes(aside, y):
    """Takes back the rows of any class that would otherwise not be learnt."""
    y = pd.Series(np.asarray(y))
    return aside & y.isin(y[~aside]).to_numpy()


def log_likelihood(model, features, y):
    """A scorer that, unlike scikit-learn's, accepts rows among which some class is absent."""
    is_true_class = np.asarray(y)[:, None] == model.classes_
    chances = (model.predict_proba(features) * is_true_class).sum(axis=1)
    return np.log(chances + 1e-6).mean()


def tuned_on(aside, model, grid, scoring):
    """Chooses from the grid on the rows set aside, then trains on all rows."""
    return GridSearchCV(model, grid, scoring=scoring, cv=PredefinedSplit(np.where(aside, 0, -1)))

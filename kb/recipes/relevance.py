"""Automatic relevance determination: a Gaussian process learns how much each column should count in a distance."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.optimize import minimize
from sklearn.compose import TransformedTargetRegressor
from sklearn.metrics import euclidean_distances
from sklearn.preprocessing import StandardScaler

from .kernels import MaternRidge, typical_distance


def negative_log_posterior(logs, features, y):
    """With its gradient. `logs` has the logarithms of each column's factor, the signal's variance and the noise's.

    scikit-learn's Gaussian process keeps a rows-by-rows matrix for each column, which is too slow for wide tables.
    """
    factors, signal, noise = np.exp(logs[:-2]), np.exp(logs[-2]), np.exp(logs[-1])
    stretched = features * factors
    distances = euclidean_distances(stretched)
    decay = signal * np.exp(-distances)
    covariance = (1 + distances) * decay  # Matern 3/2.
    identity = np.eye(len(y))
    cholesky = cho_factor(covariance + noise * identity)
    inverse = cho_solve(cholesky, identity)
    weights = inverse @ y
    departures = logs[:-2] - logs[:-2].mean()  # The prior holds the factors together.
    loss = y @ weights / 2 + np.log(np.diag(cholesky[0])).sum() + departures @ departures / 2

    by_covariance = (inverse - np.outer(weights, weights)) / 2
    pull = by_covariance * decay
    by_factors = 2 * ((pull @ stretched) * stretched).sum(axis=0) - 2 * pull.sum(axis=0) @ stretched**2
    by_signal = (by_covariance * covariance).sum()
    by_noise = noise * np.trace(by_covariance)
    return loss, np.append(by_factors + departures, [by_signal, by_noise])


class RelevanceRidge(MaternRidge):
    """For standardised targets. Each column's factor and the penalty are learnt on up to 700 rows."""

    def fit(self, features, y):
        sample = np.random.default_rng(0).permutation(len(y))[:700]
        start = np.append(np.full(features.shape[1], -np.log(typical_distance(features))), [0, -2])
        best = minimize(
            negative_log_posterior,
            start,
            args=(features[sample], y[sample]),
            method="L-BFGS-B",
            jac=True,
            bounds=[(-9, 5)] * len(start),
            options={"maxfun": 20},
        )
        self.factors_, (signal, noise) = np.split(np.exp(best.x), [-2])
        self.width_ = 3**0.5  # With this width, `matern` is the covariance above.
        return self.solve(features * self.factors_, y, noise / signal)

    def predict(self, features):
        return super().predict(features * self.factors_)


def relevance_regressor():
    return TransformedTargetRegressor(RelevanceRidge(), transformer=StandardScaler())

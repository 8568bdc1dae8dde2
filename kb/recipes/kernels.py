"""Kernel ridge regression that chooses its own width and penalty."""

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.compose import TransformedTargetRegressor
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import RidgeCV
from sklearn.metrics import euclidean_distances
from sklearn.preprocessing import StandardScaler

from .calibration import fit_sharpness


def matern(first, second, width):
    """The Matern 3/2 kernel, which suits rougher functions than the Gaussian does."""
    distances = euclidean_distances(first, second)
    distances *= np.sqrt(3) / width
    return (1 + distances) * np.exp(-distances)


def typical_distance(features):
    """Between two rows. It is never 0."""
    return np.sqrt(2 * features.var(axis=0).sum()) + 1e-9


def leave_one_out(features, y, width):
    """Ridge regression on a square root of the kernel matrix has kernel ridge's exact leave-one-out errors."""
    root = np.linalg.cholesky(matern(features, features, width) + 1e-5 * np.eye(len(features)))
    penalties = np.logspace(-3, 1, 9)
    return RidgeCV(penalties, fit_intercept=False, scoring="neg_mean_squared_error", store_cv_results=True).fit(root, y)


class MaternRidge(RegressorMixin, BaseEstimator):
    """For targets with a mean of 0. The width and the penalty are chosen on up to 1,200 rows."""

    def fit(self, features, y):
        self.sample_ = np.random.default_rng(0).permutation(len(y))[:1200]
        widths = typical_distance(features) * np.array([0.4, 1, 2.5, 6])
        trials = {width: leave_one_out(features[self.sample_], y[self.sample_], width) for width in widths}
        self.width_, best = max(trials.items(), key=lambda trial: trial[1].best_score_)
        self.left_out_ = best.cv_results_[..., list(best.alphas).index(best.alpha_)]
        return self.solve(features, y, best.alpha_)

    def solve(self, features, y, penalty):
        self.rows_ = features.astype(np.float32)  # Half the memory and time, but it needs a penalty that grows.
        ridge = KernelRidge(alpha=np.float32(max(penalty, 2e-6 * len(y))), kernel="precomputed")
        self.ridge_ = ridge.fit(matern(self.rows_, self.rows_, self.width_), y.astype(np.float32))
        return self

    def predict(self, features):
        blocks = np.array_split(features, len(features) // 2000 + 1)
        return np.concatenate([self.ridge_.predict(matern(block, self.rows_, self.width_)) for block in blocks])


class MaternClassifier(ClassifierMixin, BaseEstimator):
    """Regresses on one-hot classes, and calibrates on the leave-one-out predictions."""

    def fit(self, features, y):
        self.classes_ = np.unique(y)
        one_hot_classes = np.asarray(y)[:, None] == self.classes_
        self.shares_ = one_hot_classes.mean(axis=0)
        self.ridge_ = MaternRidge().fit(features, one_hot_classes - self.shares_)
        self.sharpness_, _ = fit_sharpness(self.ridge_.left_out_ + self.shares_, one_hot_classes[self.ridge_.sample_])
        return self

    def predict_proba(self, features):
        return softmax((self.ridge_.predict(features) + self.shares_) * self.sharpness_, axis=1)


def kernel_regressor():
    return TransformedTargetRegressor(MaternRidge(), transformer=StandardScaler())

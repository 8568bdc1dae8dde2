"""Scaling of numbers, and features that are made from several."""

import json
from itertools import combinations

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.impute import MissingIndicator, SimpleImputer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import FunctionTransformer, StandardScaler

from .targets import target_matrix


class LogOfSkewed(TransformerMixin, BaseEstimator):
    """Takes the logarithm of the columns that are never negative and have a long tail."""

    def fit(self, numbers, y=None):
        table = pd.DataFrame(numbers)
        self.skewed_ = ((table.min() >= 0) & (table.skew() > 0.75)).to_numpy()
        self.units_ = table.loc[:, self.skewed_].where(table > 0).quantile(0.1).to_numpy(float)
        return self

    def transform(self, numbers):
        numbers = np.array(numbers, float)
        numbers[:, self.skewed_] = np.log1p(numbers[:, self.skewed_].clip(0) / self.units_)
        return numbers


class FewValues(TransformerMixin, BaseEstimator):
    """One-hot encodes the columns that take 3 to 7 values, since such numbers are often codes."""

    def fit(self, numbers, y=None):
        table = pd.DataFrame(numbers)
        few = table.columns[table.nunique().between(3, 7)]
        self.pairs_ = [(column, value) for column in few for value in table[column].dropna().unique()]
        return self

    def transform(self, numbers):
        columns = [column for column, _ in self.pairs_]
        values = [value for _, value in self.pairs_]
        return (np.asarray(numbers)[:, columns] == values).astype(float)


def scaled_numbers():
    """Standardised and clipped, with gaps filled and marked."""
    scaled = make_pipeline(
        LogOfSkewed(),
        SimpleImputer(strategy="median", keep_empty_features=True),
        StandardScaler(),
        FunctionTransformer(np.clip, kw_args={"a_min": -5, "a_max": 5}),
    )
    return make_union(scaled, FewValues(), MissingIndicator(error_on_new=False))


def a_tenth(numbers):
    """Beside TF-IDF weights, standardised numbers would be too loud."""
    return numbers / 10


class VectorParts(TransformerMixin, BaseEstimator):
    """A column for each place in a list of numbers, and the list's length, mean, spread and range."""

    def fit(self, cells, y=None):
        self.places_ = range(min(2048, int(cells.str.count(",").quantile(0.9)) + 1))
        return self

    def transform(self, cells):
        items = pd.DataFrame([json.loads(cell or "[]") for cell in cells], dtype=float)
        summary = [items.agg(statistic, axis=1) for statistic in ("count", "mean", "std", "min", "max", "sum")]
        return np.column_stack([items.reindex(columns=self.places_), *summary])


class Totals(TransformerMixin, BaseEstimator):
    """Counts a row's gaps and zeros, and sums its amounts: the columns that are often zero and never negative."""

    def fit(self, table, y):
        is_amount = (table.min() >= 0) & ((table == 0).mean() > 0.2) & (table.nunique() > 10)
        self.amounts_ = table.columns[is_amount]
        slopes = table[self.amounts_].corrwith(pd.Series(target_matrix(y)[:, -1], table.index))
        self.rising_ = slopes.index[slopes > slopes.median()]
        return self

    def transform(self, table):
        total, rising = table[self.amounts_].sum(axis=1), table[self.rising_].sum(axis=1)
        return np.column_stack([table.isna().sum(axis=1), (table == 0).sum(axis=1), total, rising, total - rising])


def importances(numbers, y):
    """From a small forest, on a sample of the rows."""
    sample = np.random.default_rng(0).permutation(len(numbers))[:5000]
    targets = StandardScaler().fit_transform(target_matrix(y)[sample, :20])
    forest = ExtraTreesRegressor(40, min_samples_leaf=5, max_features=0.3, random_state=0)
    return forest.fit(np.nan_to_num(numbers[sample]), targets.squeeze()).feature_importances_


class Interactions(TransformerMixin, BaseEstimator):
    """Adds the products and ratios of the five most important columns."""

    def fit(self, numbers, y):
        is_continuous = pd.DataFrame(numbers).nunique().to_numpy() > 4
        self.strongest_ = np.argsort(-importances(numbers, y) * is_continuous)[:5]
        return self

    def transform(self, numbers):
        added = []
        for first, second in combinations(numbers[:, self.strongest_].T, 2):
            added += [first * second, first / np.where(second == 0, np.nan, second)]
        return np.column_stack([numbers, *added])


class ByImportance(TransformerMixin, BaseEstimator):
    """Stretches each column by a power of its importance, so that distances follow what matters."""

    def __init__(self, power):
        self.power = power

    def fit(self, numbers, y):
        stretch = importances(numbers, y).clip(1e-6) ** self.power
        self.factors_ = stretch / stretch.mean() / (numbers.std(axis=0) + 0.2)
        return self

    def transform(self, numbers):
        return numbers * self.factors_

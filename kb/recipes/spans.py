"""Picks a part of a text, word by word."""

import lightgbm
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from .categories import target_means


def best_span(words, chances):
    """The run of words whose expected Jaccard overlap with the answer is about the highest."""
    sums = np.concatenate([[0], np.cumsum(chances)])
    starts, ends = np.triu_indices(len(sums), 1)
    inside = sums[ends] - sums[starts]
    best = np.argmax(inside / (ends - starts + sums[-1] - inside))
    return " ".join(words[starts[best] : ends[best]])


def word_features(words, kept_rate, excess_rate):
    """Where a word stands, how often it is kept, and how it compares with the other words of its text."""
    by_row = words.groupby("row")
    table = pd.DataFrame({"kept": kept_rate, "excess": excess_rate, "context": words["context"]})
    table["from start"] = by_row.cumcount()
    table["from end"] = by_row.cumcount(ascending=False)
    table["words"] = table["from start"] + table["from end"]
    table["letters"] = words["plain"].str.len()
    table["stops"] = words["word"].str.contains(r"[.!?,]$").astype(int)

    rates = table["excess"].groupby(words["row"])
    best_word = rates.transform("idxmax")
    clause = table["stops"].groupby(words["row"]).cumsum() - table["stops"]
    table["best"] = rates.transform("max")
    table["rank"] = rates.rank(ascending=False)
    table["from best"] = table.index - best_word
    table["clauses from best"] = clause - clause.to_numpy()[best_word]
    for shift in (-2, -1, 1, 2):
        table[f"excess {shift}"] = rates.shift(shift)
    return table.to_numpy(float)


class SpanPicker(BaseEstimator):
    """Boosted trees give each word its chance of being in the answer. `context` names categories that matter."""

    def __init__(self, texts, context, settings):
        self.texts = texts
        self.context = context
        self.settings = settings

    def fit(self, rows, answers):
        self.text_ = max(self.texts, key=lambda name: sum(map(str.__contains__, rows[name], answers)))
        self.contexts_ = self._contexts(rows).unique()
        words = self._words(rows)
        chosen = [set(answer.split()) for answer in answers]
        kept = pd.Series(
            [word in chosen[row] for row, word in zip(words["row"], words["word"], strict=True)], dtype=float
        )
        in_row = kept.groupby(words["row"])

        self.kept_, self.excess_ = target_means("continuous", smooth=3), target_means("continuous", smooth=3)
        kept_rate = self.kept_.fit_transform(words[["key"]], kept).ravel()
        excess_rate = self.excess_.fit_transform(words[["key"]], kept - in_row.transform("mean")).ravel()
        weights = in_row.transform("sum").clip(lower=1) ** -0.5
        booster = lightgbm.LGBMRegressor(deterministic=True, force_col_wise=True, verbose=-1, **self.settings)
        self.booster_ = booster.fit(word_features(words, kept_rate, excess_rate), kept, sample_weight=weights)
        return self

    def predict(self, rows):
        words = self._words(rows)
        spans = [""] * len(rows)
        if words.empty:
            return spans
        rates = (encoder.transform(words[["key"]]).ravel() for encoder in (self.kept_, self.excess_))
        chances = self.booster_.predict(word_features(words, *rates)).clip(0, 1)
        written = words["word"].to_numpy()
        for row, places in words.groupby("row").indices.items():
            spans[row] = best_span(written[places], chances[places])
        return spans

    def _contexts(self, rows):
        return pd.Index(pd.util.hash_pandas_object(rows[self.context].assign(_=0), index=False))

    def _words(self, rows):
        """A row for each of the first 400 words of each text."""
        texts = rows[self.text_].reset_index(drop=True)
        words = texts.str.split().str[:400].explode().dropna().astype(str).rename_axis("row").reset_index(name="word")
        words["plain"] = words["word"].str.lower().str.replace(r"\W", "", regex=True)
        words["context"] = self.contexts_.get_indexer(self._contexts(rows))[words["row"]]
        words["key"] = words["context"].astype(str) + " " + words["plain"]
        return words

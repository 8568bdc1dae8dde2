"""Features of text, and models that suit them."""

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from .calibration import BestCalibrated

# Thai, Lao, Burmese, Khmer, Japanese and Chinese are written without spaces.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"


def tf_idf(**options):
    return TfidfVectorizer(sublinear_tf=True, max_features=300_000, dtype=np.float32, **options)


def word_weights(texts):
    """Of words and word pairs. Texts of one long word, such as genes, are read by their letters."""
    least_count = 1 if len(texts) < 20_000 else 2
    if texts.str.count(rf"\s|[{UNSPACED}]").mean() < 0.5:
        return tf_idf(analyzer="char", ngram_range=(2, 5), min_df=least_count)
    return tf_idf(token_pattern=rf"[^\W{UNSPACED}]+|\S", ngram_range=(1, 2), min_df=least_count)


def character_weights(texts):
    return tf_idf(analyzer="char_wb", ngram_range=(2, 5), min_df=min(3, len(texts) // 20 + 1))


class Topics(TransformerMixin, BaseEstimator):
    """Up to 30 SVD components of a text's TF-IDF, and its length."""

    def fit(self, texts, y=None):
        self.words_ = word_weights(texts).set_params(max_features=30_000)
        weights = self.words_.fit_transform(texts)
        self.svd_ = TruncatedSVD(min(30, weights.shape[1]), random_state=0).fit(weights)
        return self

    def transform(self, texts):
        return np.column_stack([self.svd_.transform(self.words_.transform(texts)), texts.str.len()])


class LogCountRatios(TransformerMixin, BaseEstimator):
    """Scales each term by how much commoner it is with the label than without (Wang and Manning, 2012)."""

    def fit(self, terms, y):
        inside = terms.T @ y + 0.2
        outside = terms.T @ (1 - y) + 0.2
        self.ratios_ = np.log(inside / inside.sum()) - np.log(outside / outside.sum())
        return self

    def transform(self, terms):
        return terms @ sparse.diags(self.ratios_)


def naive_bayes(aside):
    return BestCalibrated([MultinomialNB(alpha=alpha) for alpha in (0.003, 0.01, 0.03, 0.1, 0.3)], [aside])


def text_ridge(settings):
    return Ridge(alpha=1 / settings["C"])


def text_logistic(settings):
    return LogisticRegression(C=settings["C"], solver="liblinear", dual=True, tol=0.1, random_state=0)


def text_softmax(settings):
    return LogisticRegression(C=settings["C"], solver="saga", tol=0.01, max_iter=30, random_state=0)


def logistic_on_ratios(settings):
    return OneVsRestClassifier(make_pipeline(LogCountRatios(), text_logistic(settings)))

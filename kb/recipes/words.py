from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer


def term_weights(options_of):
    for name in TEXTS:
        vectorizer = TfidfVectorizer(sublinear_tf=True, max_features=300_000, dtype=np.float32, **options_of(name))
        yield sparse.vstack([vectorizer.fit_transform(rows[name][:n]), vectorizer.transform(rows[name][n:])])


terms = list(term_weights(lambda name: {"ngram_range": (1, 2), "min_df": 1 if n < 20_000 else 2} | tokens_of(name)))

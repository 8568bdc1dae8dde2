from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer

for name in TEXTS:
    vectorizer = TfidfVectorizer(sublinear_tf=True, max_features=30_000, **tokens_of(name)).fit(rows[name][:n])
    counts = vectorizer.transform(rows[name])
    topics = TruncatedSVD(min(30, counts.shape[1]), random_state=0).fit(counts[:n]).transform(counts)
    features[f"{name} length"] = rows[name].str.len()
    features = pd.concat([features, pd.DataFrame(topics).add_prefix(f"{name} topic ")], axis=1)

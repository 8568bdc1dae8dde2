# A word, or one character of a script that has no spaces: Thai, Lao, Burmese, Khmer, Japanese or Chinese.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"
TOKEN = rf"[^\W{UNSPACED}]+|\S"


def tokens_of(name):
    """A vectoriser's options for a column. Cells of one long word, such as genes, are read by their letters."""
    if train[name].str.count(rf"\s|[{UNSPACED}]").mean() < 0.5:
        return {"analyzer": "char", "ngram_range": (2, 5)}
    return {"token_pattern": TOKEN}

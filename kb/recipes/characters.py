terms += term_weights(lambda _: {"analyzer": "char_wb", "ngram_range": (2, 5), "min_df": min(3, n // 20 + 1)})

import lightgbm

text = max(TEXTS, key=lambda name: sum(a in b for a, b in zip(train[TARGETS[0]], train[name], strict=True)))
context = rows[[name for name in CATEGORIES if train[name].nunique() < 30]]
tokens = rows[text].str.split().str[:400].explode().dropna().rename("token").rename_axis("row").reset_index()
tokens["word"] = tokens["token"].str.lower().str.replace(r"\W", "", regex=True)
tokens["context"] = context.groupby([*context], sort=False).ngroup().to_numpy()[tokens["row"]] if len(context.T) else 0
learned = (tokens["row"] < n).to_numpy()
chosen = [set(part.split()) for part in train[TARGETS[0]]]
kept = pd.Series([row < n and token in chosen[row] for row, token in zip(tokens["row"], tokens["token"], strict=True)])
excess = kept - kept.groupby(tokens["row"]).transform("mean")

by_row = tokens.groupby("row")
table = pd.DataFrame({"context": tokens["context"], "at": by_row.cumcount(), "left": by_row.cumcount(ascending=False)})
table["words"], table["letters"] = table["at"] + table["left"], tokens["word"].str.len()
table["stops"] = tokens["token"].str.contains(r"[.!?,]$").astype(int)
for name, values in (("kept", kept), ("excess", excess)):
    # How often the word is kept in the other folds' rows, so that a row's own label stays out of its features.
    word, fold = [tokens["context"], tokens["word"]], np.where(learned, tokens["row"] % 5, -1)
    parts = pd.DataFrame({"sum": (values - values[learned].mean()) * learned, "count": learned.astype(int)})
    rest = parts.groupby(word).transform("sum") - parts.groupby([*word, fold]).transform("sum")
    table[name] = rest["sum"] / (rest["count"] + 3)
rates = table.groupby(tokens["row"])["excess"]
table["best"], table["rank"] = rates.transform("max"), rates.rank(ascending=False)
table["from best"] = table.index - rates.transform("idxmax")
table["clause"] = table.groupby(tokens["row"])["stops"].cumsum() - table["stops"]
table["clause"] -= table["clause"].to_numpy()[rates.transform("idxmax")]
for shift in (-2, -1, 1, 2):
    table[f"excess {shift}"] = rates.shift(shift)

booster = lightgbm.LGBMRegressor(n_estimators=150, num_leaves=63, deterministic=True, force_col_wise=True, verbose=-1)
weights = 1 / kept.groupby(tokens["row"]).transform("sum").clip(lower=1) ** 0.5
model = saved(lambda: booster.fit(table[learned], kept[learned].astype(float), sample_weight=weights[learned]))
tokens["chance"] = model.predict(table).clip(0, 1)

spans = {}
for row, part in tokens[~learned].groupby("row"):
    sums = np.concatenate([[0], part["chance"].to_numpy().cumsum()])
    starts, ends = np.triu_indices(len(sums), 1)
    inside = sums[ends] - sums[starts]
    best = np.argmax(inside / (ends - starts + sums[-1] - inside))  # About the expected Jaccard overlap.
    spans[row] = " ".join(part["token"].iloc[starts[best] : ends[best]])
answers = [spans.get(row, "") for row in range(n, len(rows))]
pd.DataFrame({ID: test[ID], TARGETS[0]: answers}).set_axis(
    pd.read_csv("input/sample_submission.csv", nrows=0).columns, axis=1
).to_csv("submission.csv", index=False, lineterminator="\r\n")

# Y has a column per target, or per class. `undo` lists what turns predictions of Y back into the target's units.
undo, tuning = [], {}
if classes:
    codes = pd.Index(classes).get_indexer(train[TARGETS[0]])
    grades = pd.to_numeric(pd.Series(classes), errors="coerce").fillna(pd.Series(range(len(classes)))).to_numpy(float)
    mode, Y = ("regression", grades[codes, None]) if ORDINAL else ("classes", np.eye(len(classes))[codes])
else:
    Y = train[TARGETS].to_numpy(float)
    mode = "labels" if KIND != "value" and np.isin(Y, (0, 1)).all() else "regression"
lowest, highest = Y.min(axis=0), Y.max(axis=0)

# Rows set aside for early stopping and tuning, chosen as the test rows were.
if TIME:
    aside = np.arange(n) >= 0.85 * n
elif STRETCHED:
    aside = (train[STRETCHED].rank(method="dense", pct=True) * 24).astype(int).to_numpy() % 6 == 3
else:
    units = pd.factorize(train[GROUP])[0] if GROUP else np.arange(n)
    aside = np.random.default_rng(0).permutation(units.max() + 1)[units] % 6 == 0

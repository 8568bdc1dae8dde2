for restore in reversed(undo):
    scores = restore(scores)
if KIND == "value":
    # Beyond the training range lies only extrapolation, which a forecast needs and little else does.
    answers = scores.clip(np.where(lowest >= 0, lowest, -np.inf), None) if TIME else scores.clip(lowest, highest)
elif ORDINAL:
    answers = np.array(classes)[np.abs(scores - grades).argmin(axis=1)]
else:
    scores = scores.clip(1e-7, 1)
    scores = scores / scores.sum(axis=1, keepdims=True) if mode == "classes" else scores
    if KIND == "label":
        answers = np.array(classes)[scores.argmax(axis=1)]
    elif KIND == "multilabel":
        answers = (scores > (0.5 if METRIC == "accuracy" else 0.25)).astype(int)
    else:
        answers = scores[:, 1] if KIND == "probability" and classes else scores

lines = {"lineterminator": "\r\n"}  # Only then does pandas quote a carriage return in a name.
columns = pd.read_csv("input/sample_submission.csv", nrows=0).columns[1:]
pd.DataFrame(answers, pd.Index(test[ID]), columns).to_csv("submission.csv", **lines)
if KIND in ("label", "multilabel"):
    pd.DataFrame(scores, pd.Index(test[ID]), classes if mode == "classes" else columns).to_csv("scores.csv", **lines)

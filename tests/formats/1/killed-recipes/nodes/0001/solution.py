ID = 'id'
TARGETS = ['y']
KIND = 'value'
ORDINAL = False
METRIC = 'rmse'
GROUP = None
TIME = None
NUMBERS = ['x', 'z']
CATEGORIES = ['colour']
TEXTS = []
DATES = {'day': '%d/%m/%Y'}
SIDE_TABLES = []
FILES = {}


# --- Load the tables
import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

warnings.filterwarnings("ignore")
as_written = {"dtype": dict.fromkeys([ID, *TARGETS, *CATEGORIES, *TEXTS, *DATES], str), "keep_default_na": False}
train = pd.read_csv("input/train.csv", **as_written)
test = pd.read_csv("input/test.csv", **as_written)
rows, n = pd.concat([train[test.columns], test], ignore_index=True), len(train)
classes = json.loads(Path("input/classes.json").read_text()) if Path("input/classes.json").exists() else []


def saved(fit):
    """The model in artifacts/, trained first if it is not there."""
    import joblib

    path = Path("artifacts/model.joblib")
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        joblib.dump(fit(), path)
    return joblib.load(path)


# --- Encode the target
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
else:
    units = pd.factorize(train[GROUP])[0] if GROUP else np.arange(n)
    aside = np.random.default_rng(0).permutation(units.max() + 1)[units] % 6 == 0


# --- Fit each output
def fit_each(fit):
    """One estimator for all classes, or one for each target."""
    from sklearn.dummy import DummyClassifier

    targets = [codes] if mode == "classes" else list(Y.T)
    return [fit(y) if mode == "regression" or np.ptp(y) else DummyClassifier().fit(y[:, None], y) for y in targets]


def predict_each(models, matrix):
    if mode == "regression":
        return np.column_stack([model.predict(matrix) for model in models])
    if mode == "labels":
        return np.column_stack([model.predict_proba(matrix) @ model.classes_ for model in models])
    return models[0].predict_proba(matrix) @ np.eye(len(classes))[models[0].classes_]


# --- Parse dates
def moments(name):
    text, form = rows[name].str.strip(), DATES[name]
    if form == "quarter":
        text, form = text.str[:4] + "-" + (pd.to_numeric(text.str[-1]) * 3 - 2).astype(str), "%Y-%m"
    return pd.to_datetime(text, format=form, errors="coerce", utc=True)


def in_days(stamps):
    return (stamps - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)


if TIME:
    clock = (in_days(moments(TIME)) if TIME in DATES else pd.to_numeric(rows[TIME], errors="coerce")).to_numpy(float)
    clock = np.nan_to_num(clock, nan=np.nanmin(clock[:n]))
    aside = clock[:n].argsort().argsort() >= 0.85 * n


# --- Collect the features
def categorical(values):
    return pd.Categorical(values.where(values.isin(values[:n])), categories=sorted(values[:n].dropna().unique()))


features = {name: pd.to_numeric(rows[name], errors="coerce").replace([np.inf, -np.inf], np.nan) for name in NUMBERS}
features |= {name: categorical(rows[name]) for name in CATEGORIES if train[name].nunique() < n / 3}
features = pd.DataFrame(features, index=rows.index)


# --- Take dates apart
for name in DATES:
    stamps = moments(name)
    features[f"{name} days"] = in_days(stamps)
    for part in ("month", "dayofweek", "day", "hour"):
        if getattr(stamps[:n].dt, part).nunique() > 1:
            features[f"{name} {part}"] = getattr(stamps.dt, part)


# --- Scale the features
blocks = [np.zeros((len(rows), 1))]
for _, column in features.items():
    seen = column[:n].dropna()
    if isinstance(column.dtype, pd.CategoricalDtype) or 2 < seen.nunique() <= 7:
        counts = seen.value_counts()
        blocks.append(column.to_numpy(object)[:, None] == counts.index[counts >= 3][:60].to_numpy(object))
    if not isinstance(column.dtype, pd.CategoricalDtype) and seen.nunique() > 1:
        values = column.fillna(seen.median()).to_numpy(float)
        if seen.min() >= 0 and seen.skew() > 0.75:
            values = np.log1p(values.clip(0) / seen[seen > 0].quantile(0.1))
        blocks.append(((values - values[:n].mean()) / (values[:n].std() + 1e-12)).clip(-5, 5)[:, None])
        if len(seen) < 0.99 * n:
            blocks.append(column.isna().to_numpy()[:, None])
X = np.hstack(blocks, dtype=np.float32)


# --- A regularised linear model
def fit_ridge(y):
    """The weights and the intercept, with the penalty that has the least leave-one-out error."""
    centre = X[:n].mean(axis=0)
    centred = (X[:n] - centre).astype(float)
    values, vectors = np.linalg.eigh(centred.T @ centred)
    rotated, trials = centred @ vectors, []
    squares, pull = rotated**2, rotated.T @ (y - y.mean())
    for penalty in np.logspace(-1, 4, 16):
        leverage = squares @ (1 / (values + penalty)) + 1 / n
        errors = (y - y.mean() - rotated @ (pull / (values + penalty))) / (1 - leverage)
        trials.append((np.mean(errors**2), penalty))
    weights = vectors @ (pull / (values + min(trials)[1]))
    return weights, y.mean() - centre @ weights


def fit_logistic(y):
    from sklearn.linear_model import LogisticRegression  # Slow to import, and this script is the first to run.

    held, losses = aside & np.isin(y, y[~aside]), {1.0: np.inf}
    probe = LogisticRegression(max_iter=100, warm_start=True)
    for strength in (0.01, 0.1, 1.0, 10.0, 100.0) if held.any() and np.ptp(y[~held]) else ():
        chances = probe.set_params(C=strength).fit(X[:n][~held], y[~held]).predict_proba(X[:n][held])
        losses[strength] = -np.log(chances[y[held, None] == probe.classes_] + 1e-6).mean()
        if losses[strength] > min(losses.values()):
            break
    return LogisticRegression(C=min(losses, key=losses.get), max_iter=300).fit(X[:n], y)


if mode == "regression":
    scores = np.column_stack([X[n:] @ weights + bias for weights, bias in saved(lambda: [fit_ridge(y) for y in Y.T])])
else:
    scores = predict_each(saved(lambda: fit_each(fit_logistic)), X[n:])


# --- Write the submission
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

columns = pd.read_csv("input/sample_submission.csv", nrows=0).columns[1:]
pd.DataFrame(answers, pd.Index(test[ID]), columns).to_csv("submission.csv")
if KIND in ("label", "multilabel"):
    pd.DataFrame(scores, pd.Index(test[ID]), classes if mode == "classes" else columns).to_csv("scores.csv")

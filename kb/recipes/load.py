import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

warnings.filterwarnings("ignore")
as_written = {
    "dtype": dict.fromkeys([ID, *TARGETS, *CATEGORIES, *TEXTS, *VECTORS, *DATES], str),
    "keep_default_na": False,
}
train = pd.read_csv("input/train.csv", **as_written)
test = pd.read_csv("input/test.csv", **as_written)
rows = pd.concat([train[test.columns], test], ignore_index=True)
n = len(train)
classes = json.loads(Path("input/classes.json").read_text()) if Path("input/classes.json").exists() else []


def saved(fit):
    """The model in artifacts/, trained first if it is not there."""
    import joblib

    path = Path("artifacts/model.joblib")
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        joblib.dump(fit(), path)
    return joblib.load(path)

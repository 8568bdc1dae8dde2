"""Forms of the target."""

import numpy as np
import pandas as pd
from sklearn.compose import TransformedTargetRegressor


def target_matrix(y):
    """Numbers, with a column for each target or for each class."""
    table = pd.DataFrame(np.asarray(y))
    return pd.get_dummies(table).to_numpy(float)


def on_log_scale(model):
    return TransformedTargetRegressor(model, func=np.log1p, inverse_func=np.expm1)


def grades_of(classes):
    """Each class's own number or, where they are words, its place in their order."""
    numbers = pd.to_numeric(pd.Series(classes, index=classes), errors="coerce")
    return numbers if numbers.notna().all() else pd.Series(range(len(classes)), index=classes)

"""The metrics, one entry each. All take the truth and the answers as arrays with a row per row of the task."""

import difflib
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any, Literal

import numpy as np
from rapidfuzz.distance import Levenshtein

from automind_ray.cells import Array
from automind_ray.errors import InputError

Needs = Literal["value", "label", "probability", "text", "tags"]
Function = Callable[[Any, Any], float]
EPSILON = 1e-15


@dataclass(frozen=True)
class Metric:
    name: str
    lower_is_better: bool
    needs: Needs
    compute: Function
    lowest: float = -math.inf
    """The least value that it can score."""
    on_tags: bool = False
    """It also scores sets of labels, as columns of 0 and 1."""
    on_ranks: bool = False
    """Only the order of the answers within each column counts."""
    on_shares: bool = False
    """Where the truth is a distribution over the columns, it divides each row of answers by its sum."""
    on_frames: bool = False
    """It is the user's, and takes tables."""


def _sklearn(name: str, **options: object) -> Function:
    """Imports scikit-learn on first use: that takes a second, and reading a task does not need it."""

    def compute(truth: Array, answers: Array) -> float:
        columns = (truth[:, 0], answers[:, 0]) if truth.shape[1] == 1 else (truth, answers)
        return float(getattr(import_module("sklearn.metrics"), name)(*columns, **options))

    return compute


def _by_column(function: Function) -> Function:
    """The mean over columns, leaving out those whose truth is constant, where a ranking is undefined."""

    def compute(truth: Array, answers: Array) -> float:
        varied = np.flatnonzero(np.ptp(truth, axis=0))
        return (
            float(np.mean([function(truth[:, [at]], answers[:, [at]]) for at in varied])) if len(varied) else math.nan
        )

    return compute


def _correlation(name: str) -> Function:
    def compute(truth: Array, answers: Array) -> float:
        test = getattr(import_module("scipy.stats"), name)
        return float(test(truth[:, 0], answers[:, 0]).statistic) if np.ptp(answers) else 0.0

    return _by_column(compute)


def _f_score(average: str | None, beta: float = 1) -> Function:
    def compute(truth: Array, answers: Array) -> float:
        several, two = truth.shape[1] > 1, max(truth.max(), answers.max()) <= 1
        chosen = average or ("samples" if several else "binary" if two else "macro")
        chosen = "micro" if chosen == "samples" and not several else chosen
        return _sklearn("fbeta_score", beta=beta, average=chosen, zero_division=0)(truth, answers)

    return compute


def is_distribution(truth: Array) -> bool:
    """Whether the columns are the classes of one target, so that each row sums to 1."""
    return truth.shape[1] > 1 and np.allclose(truth.sum(axis=1), 1)


def _log_loss(truth: Array, answers: Array) -> float:
    """By hand, since scikit-learn's takes neither soft labels nor independent columns."""
    if is_distribution(truth):
        shares = answers / np.maximum(answers.sum(axis=1, keepdims=True), EPSILON)
        return float(-(truth * np.log(shares.clip(EPSILON, 1))).sum(axis=1).mean())
    chances = answers.clip(EPSILON, 1 - EPSILON)
    return float(-(truth * np.log(chances) + (1 - truth) * np.log1p(-chances)).mean())


def _kl_divergence(truth: Array, answers: Array) -> float:
    return _log_loss(truth, answers) - _log_loss(truth, truth)


def _rmspe(truth: Array, answers: Array) -> float:
    """Over the rows whose truth is not zero."""
    return float(np.sqrt(np.mean((1 - answers[truth != 0] / truth[truth != 0]) ** 2)))


def _smape(truth: Array, answers: Array) -> float:
    return float(100 * np.mean(2 * np.abs(truth - answers) / np.maximum(np.abs(truth) + np.abs(answers), EPSILON)))


def _by_row(function: Callable[[str, str], float]) -> Function:
    return lambda truth, answers: float(
        np.mean([function(a, b) for a, b in zip(truth[:, 0], answers[:, 0], strict=True)])
    )


def _jaccard(truth: str, answer: str) -> float:
    wanted, given = set(truth.lower().split()), set(answer.lower().split())
    return len(wanted & given) / len(wanted | given) if wanted | given else 1.0


def _ranking(kind: str, depth: int, truth: str, answer: str) -> float:
    wanted, given = set(truth.split()), answer.split()[:depth]
    ranks = [rank for rank, item in enumerate(given, 1) if item in wanted and item not in given[: rank - 1]]
    if not (possible := min(len(wanted), depth)):
        return 0.0
    if kind == "ndcg":
        return sum(1 / math.log2(r + 1) for r in ranks) / sum(1 / math.log2(r + 2) for r in range(possible))
    return (len(ranks) if kind == "recall" else sum(hits / rank for hits, rank in enumerate(ranks, 1))) / possible


_auc = _by_column(_sklearn("roc_auc_score"))
_rmse = _sklearn("root_mean_squared_error")

METRICS = {
    metric.name: metric
    for metric in (
        Metric("rmse", True, "value", lambda truth, answers: _rmse(truth.reshape(-1, 1), answers.reshape(-1, 1))),
        Metric("mcrmse", True, "value", _rmse),
        Metric("rmsle", True, "value", _sklearn("root_mean_squared_log_error"), lowest=0),
        Metric(
            "rmse_of_log", True, "value", lambda truth, answers: _rmse(np.log(truth), np.log(answers)), lowest=1e-300
        ),
        Metric("mse", True, "value", _sklearn("mean_squared_error")),
        Metric("mae", True, "value", _sklearn("mean_absolute_error")),
        Metric("mape", True, "value", _sklearn("mean_absolute_percentage_error")),
        Metric("rmspe", True, "value", _rmspe),
        Metric("smape", True, "value", _smape),
        Metric("r2", False, "value", _sklearn("r2_score")),
        Metric("pearson", False, "value", _correlation("pearsonr")),
        Metric("spearman", False, "value", _correlation("spearmanr")),
        Metric("kendall", False, "value", _correlation("kendalltau")),
        Metric("auc", False, "probability", _auc, on_ranks=True),
        Metric("gini", False, "probability", lambda truth, answers: 2 * _auc(truth, answers) - 1, on_ranks=True),
        Metric(
            "average_precision", False, "probability", _by_column(_sklearn("average_precision_score")), on_ranks=True
        ),
        Metric("log_loss", True, "probability", _log_loss, lowest=0, on_shares=True),
        Metric("kl_divergence", True, "probability", _kl_divergence, lowest=0, on_shares=True),
        Metric("brier", True, "probability", _sklearn("mean_squared_error"), lowest=0),
        Metric("accuracy", False, "label", _sklearn("accuracy_score")),
        Metric("balanced_accuracy", False, "label", _sklearn("balanced_accuracy_score")),
        Metric("f1", False, "label", _f_score(None), on_tags=True),
        *(
            Metric(f"{average}_f1", False, "label", _f_score(average), on_tags=True)
            for average in ("macro", "micro", "weighted", "samples")
        ),
        Metric("mcc", False, "label", _sklearn("matthews_corrcoef")),
        Metric("kappa", False, "label", _sklearn("cohen_kappa_score")),
        Metric("qwk", False, "label", _sklearn("cohen_kappa_score", weights="quadratic")),
        Metric("jaccard", False, "text", _by_row(_jaccard)),
        Metric("levenshtein", True, "text", _by_row(Levenshtein.distance)),
    )
}
ALIASES = {"roc_auc": "auc", "logloss": "log_loss", "acc": "accuracy", "f1_macro": "macro_f1", "f1_micro": "micro_f1"}


def metric_named(name: str, code: str | None = None, usual: Needs = "value") -> Metric:
    """`code` is the user's metric file, which scores `usual` answers unless it says otherwise."""
    if code is not None:
        return _users_metric(name, code, usual)
    name = re.sub(r"[ -]", "_", name.strip().lower())
    if known := METRICS.get(ALIASES.get(name, name)):
        return known
    if match := re.fullmatch(r"(map|ndcg|recall)@([1-9]\d*)", name):
        return Metric(name, False, "tags", _by_row(partial(_ranking, match[1], int(match[2]))))
    if match := re.fullmatch(r"f(\d+(\.\d+)?)", name):
        return Metric(name, False, "label", _f_score(None, float(match[1])), on_tags=True)
    close = "".join(f' Did you mean "{near}"?' for near in difflib.get_close_matches(name, METRICS, n=1))
    raise InputError(f'unknown metric "{name}".{close} Give a Python file, or one of: {", ".join(metric_names())}.')


def metric_names() -> list[str]:
    return [*METRICS, "f2", "f0.5", "map@K", "ndcg@K", "recall@K"]


def _users_metric(path: str, code: str, usual: Needs) -> Metric:
    names: dict[str, Any] = {"__name__": "metric", "__file__": path}
    try:
        exec(compile(code, path, "exec"), names)
    except Exception as error:
        raise InputError(f"--metric: {path} failed to load: {error!r}") from None
    needs = names.get("NEEDS", usual)
    if not callable(names.get("score")) or not isinstance(names.get("LOWER_IS_BETTER"), bool):
        raise InputError(f"--metric: {path} must define score(truth, submission) and LOWER_IS_BETTER = True or False.")
    if needs not in ("value", "label", "probability", "text"):
        raise InputError(f'--metric: NEEDS in {path} must be "value", "label", "probability" or "text".')
    return Metric(path.rpartition("/")[2], names["LOWER_IS_BETTER"], needs, names["score"], on_frames=True)

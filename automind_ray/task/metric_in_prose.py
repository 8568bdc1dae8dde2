"""Finds the metric that an English description names."""

import re

from automind_ray.common import listed
from automind_ray.errors import UnclearError

F_SCORE = r"\bf[-_ ]?(?:1|score|measure)\b"
RMS = r"\brmse\b|root[- ]mean[- ]squared?"

# A name is dropped when a name before it, in the same row, is found too.
FAMILIES: tuple[dict[str, str], ...] = (
    {
        "rmsle": r"\brmsle\b|root[- ]mean[- ]squared?[- ]log",
        "rmspe": r"\brmspe\b|root[- ]mean[- ]squared?[- ]percent",
        "rmse_of_log": rf"(?:{RMS}).*\blog(?:arithm|s?\b)",
        "mcrmse": rf"\bmcrmse\b|column-?wise (?:{RMS})",
        "rmse": RMS,
        "mse": r"\bmse\b|mean[- ]squared?[- ]error",
    },
    {
        "smape": r"\bsmape\b|symmetric mean absolute",
        "mape": r"\bmape\b|mean absolute percentage",
        "mae": r"\bmae\b|mean[- ]absolute[- ]error",
    },
    {"r2": r"\br\^?2\b|r²|r[- ]squared|coefficient of determination"},
    {
        "map@{}": r"(?:\bmap|mean average precision)\s*(?:@|at)\s*(\d+)",
        "average_precision": r"average precision|\bpr[- ]auc\b|area under the precision",
        "gini": r"\bgini\b",
        "auc": r"\b(?:roc[-_ ]?)?auc\b|\bauroc\b|area under (?:the )?(?:roc|receiver|curve)",
    },
    {"ndcg@{}": r"\bndcg\s*@\s*(\d+)"},
    {"recall@{}": r"\brecall\s*@\s*(\d+)"},
    {"log_loss": r"log(?:arithmic)?[-_ ]?loss|cross[- ]entropy"},
    {"kl_divergence": r"kullback|\bkl[- ]divergence"},
    {"brier": r"\bbrier\b"},
    {
        "f{}": r"\bf[-_ ]?(2|0\.5)\b",
        "macro_f1": rf"\bmacro.*{F_SCORE}|{F_SCORE}.*\bmacro",
        "micro_f1": rf"\bmicro.*{F_SCORE}|{F_SCORE}.*\bmicro",
        "weighted_f1": rf"\bweighted[- ]{F_SCORE}",
        "samples_f1": rf"\b(?:mean|sample-?wise)[- ]{F_SCORE}",
        "f1": F_SCORE,
        "balanced_accuracy": r"balanced[-_ ]accuracy",
        "accuracy": r"\baccuracy\b",
    },
    {"qwk": r"quadratic(?:ally)?[- ]weighted (?:cohen\S* )?kappa|\bqwk\b", "kappa": r"\bkappa\b"},
    {"mcc": r"matthews|\bmcc\b"},
    {"spearman": r"spearman"},
    {"pearson": r"pearson"},
    {"kendall": r"kendall"},
    {"levenshtein": r"levenshtein|edit distance"},
    {"jaccard": r"jaccard"},
)
LINKS = r"\]\([^)]*\)|https?://\S+|[\[*`]"
HEADING = r"(?im)^\W*(?:evaluation(?: metrics?| criteria)?|metrics?|scoring)\W*$"
CUE = r"(?i)evaluat|\bscor(?:ed|ing)|metric|judged|measured|minimi[sz]e|maximi[sz]e|optimi[sz]e"
MASKS = r"intersection over union|\biou\b|\bdice (?:coefficient|score)"
# Variants that share a name with a metric here, and not its formula.
VARIANT = rf"\b(?:weighted|probabilistic|partial|laplace|scaled|log of the)\b|{MASKS}"


def described_metric(description: str) -> str | None:
    """The metric that the description says the task is scored by, or None if it does not say."""
    text = re.sub(LINKS, "", description)
    sections = re.split(HEADING, text, maxsplit=1)
    opening = _sentences(sections[1])[:6] if len(sections) > 1 else []
    cued = [sentence for sentence in _sentences(text) if re.search(CUE, sentence)]
    for sentence in [sentence for sentence in cued if re.search(MASKS, sentence, re.I)] or opening or cued:
        found = _metrics_in(sentence)
        if re.search(VARIANT, sentence, re.I) and not {"qwk", "weighted_f1"} & set(found):
            break
        if found:
            return _only(found)
    else:
        if not opening:
            return None
        sentence = opening[0]
    raise UnclearError(f'cannot tell which metric this is: "{sentence[:200]}"\nChoose with --metric NAME or FILE.py.')


def mentioned_metric(description: str) -> str | None:
    found = [name for sentence in _sentences(re.sub(LINKS, "", description)) for name in _metrics_in(sentence)]
    return _only(list(dict.fromkeys(found))) if found else None


def _sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+|\n\s*\n|\n(?=[-#])", re.sub(r"(?m)^#.*$", "", text))
    return [" ".join(part.split())[:1000] for part in parts if part.strip()]


def _metrics_in(sentence: str) -> list[str]:
    names = []
    for family in FAMILIES:
        found, rest = [], sentence
        for name, pattern in family.items():
            if match := re.search(pattern, rest, re.I):
                found.append(name.format(*match.groups()))
                rest = re.sub(pattern, " ", rest, flags=re.I)
        names += found if re.search(r"\b(?:or|either)\b", sentence) else found[:1]
    return names


def _only(names: list[str]) -> str:
    if len(names) > 1:
        raise UnclearError(f"the description names more than one metric: {listed(names)}. Choose with --metric.")
    return names[0]

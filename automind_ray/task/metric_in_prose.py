"""Finds the metric that an English description names."""

import re
from itertools import dropwhile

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
WEAK_CUE = (
    r"(?i)\b(?:rank(?:ed)?|graded?|assess(?:ed)?|compared?)\b[^.]* (?:by|on|using|with)\b|\bwe (?:use|care about)\b"
)
MASKS = r"intersection over union|\biou\b|\bdice (?:coefficient|score)"
# Variants that share a name with a metric here, and not its formula.
VARIANT = rf"\b(?:weighted|probabilistic|partial|laplace|scaled|log of the)\b|{MASKS}"
# Words that change a metric's formula, or the rows that it is taken over.
QUALIFIED = (
    r"\b(?:masked|capped|truncated|trimmed|adjusted|asymmetric|tolerance|hierarchical|off[- ]by[- ]one)\b"
    r"|\bnormali[sz]ed (?:rms|root|ma[ep]|mse|mean|log|lev|edit)|\bdivided by (?:the )?(?:mean|range|standard)"
    r"|\b(?:entity|span|chunk)[- ](?:level|wise)\b"
    r"|\b(?:only|solely) (?:on|over|for|during|where|when|in)\b|\b(?:excluding|ignoring|except)\b"
    r"|\b(?:on|over|for|during) (?:only )?(?:the |those )?(?:\w+ ){0,2}\w+[^s\W]s "
    r"(?:where|whose|in which|for which|only)\b"
    r"|\b(?:per|within|for each) (?!row|class|col|target|label|categor|image|sample|id\b|test|obs)"
    r"\w+,? (?:and )?(?:then )?averaged"
)
AT_DEPTH = (
    r"\btop[- ]?(?!1\b|one\b)(?:\d+|k|n|two|three|five|ten)\b(?! (?:teams|entries|submissions|places))"
    r"|(?:accuracy|auc|f1|precision) ?(?:@|at )\s*\d"
)
UNSCORED_ROWS = (
    r"\b(?:not|never) (?:be )?(?:scored|evaluated)\b|\bdo(?:es)? not count\b"
    r"|\b(?:ignored|excluded) (?:in|from|by|during|when) (?:the )?(?:scor|eval|metric)"
    r"|\bonly\b[^.]*\b(?:are|is) (?:scored|evaluated|counted)\b"
)
CLAUSE_BREAK = (
    r"[:;\u2014]| - |,? (?:but|so|because|since)\b|,(?= (?:we|use)\b)"
    r"|(?=\b(?:rather than|instead of)\b)|(?:,| and|\() ?(?=not\b)"
)
REJECTION = (
    r"\b(?:not|never|forget|rather than|instead of)\b|n['\u2019]t\b"
    r"|\b(?:useless|misleading|meaningless|irrelevant|unsuitable|inappropriate|poor|bad)\b"
)


def described_metric(description: str, *, legacy: bool = False) -> str | None:
    """The metric that the description says the task is scored by, or None if it does not say.

    Raises UnclearError unless that is exactly one of the built-in metrics. Release 0.1.0 was less strict.
    """
    text = re.sub(LINKS, "", description)
    sections = re.split(HEADING, text, maxsplit=1)
    opening = _sentences(sections[1])[:6] if len(sections) > 1 else []
    sentences = _sentences(text)
    cued = [sentence for sentence in sentences if re.search(CUE, sentence)]
    if not (legacy or any(map(_metrics_in, cued))):
        cued += [sentence for sentence in sentences if re.search(WEAK_CUE, sentence) and _metrics_in(sentence)]
    of_masks = [sentence for sentence in cued if re.search(MASKS, sentence, re.I)]
    for sentence in of_masks or opening or cued:
        meant = sentence if legacy else _without_rejected(sentence)
        found = _metrics_in(meant)
        if re.search(VARIANT, meant, re.I) and not {"qwk", "weighted_f1"} & set(found):
            raise _unknown_metric(sentence)
        if found:
            if not legacy:
                following = list(dropwhile(sentence.__ne__, sentences))[:3]
                _require_plain(meant, opening + following)
            return _only(found)
    if opening:
        raise _unknown_metric(opening[0])
    return None


def mentioned_metric(description: str, *, legacy: bool = False) -> str | None:
    """The one metric that the description speaks of, even if it does not say that the task is scored by it."""
    found = []
    for sentence in _sentences(re.sub(LINKS, "", description)):
        meant = sentence if legacy else _without_rejected(sentence)
        names = _metrics_in(meant)
        if names and not legacy:
            _require_plain(meant, [])
        found += names
    return _only(list(dict.fromkeys(found))) if found else None


def _without_rejected(sentence: str) -> str:
    """Drops the clauses that name a metric only to turn it down, as in "accuracy is useless here"."""
    for clause in re.split(CLAUSE_BREAK, sentence, flags=re.I):
        if _metrics_in(clause) and re.search(REJECTION, clause, re.I):
            sentence = sentence.replace(clause, " ")
    return sentence


def _require_plain(sentence: str, nearby: list[str]) -> None:
    """Raises if the sentence qualifies its metric, or if those near it leave rows out of the score."""
    name = _metrics_in(sentence)[0]
    if name == "rmspe":  # The built-in one leaves out the rows that are zero, as descriptions say.
        return
    if re.search(QUALIFIED, sentence, re.I) or ("@" not in name and re.search(AT_DEPTH, sentence, re.I)):
        raise _unknown_metric(sentence)
    for other in nearby:
        if re.search(UNSCORED_ROWS, other, re.I) and not _metrics_in(other):
            raise _unknown_metric(f"{sentence} {other}")


def _unknown_metric(quote: str) -> UnclearError:
    return UnclearError(f'cannot tell which metric this is: "{quote[:200]}"\nChoose with --metric NAME or FILE.py.')


def _sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+|\n\s*\n|\n(?=[-#])", re.sub(r"(?m)^#.*$", "", text))
    return [" ".join(part.split())[:1000] for part in parts if part.strip()]


def _metrics_in(sentence: str) -> list[str]:
    names = []
    for family in FAMILIES:
        found = []
        rest = sentence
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

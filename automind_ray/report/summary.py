"""The five sentences that lead the report."""

from automind_ray.common import listed, rounded
from automind_ray.evaluation.figures import Explanation
from automind_ray.journal.history import History
from automind_ray.journal.result import Result
from automind_ray.report.phrases import CLEAR, number, rival_of, score_line, shortfall

NAMED_COLUMNS = 3


def lead(history: History, result: Result, explanation: Explanation) -> list[str]:
    """What it predicts, what that is worth, what it goes by, where it fails, and how to use it."""
    if history.final is None or not explanation.weakness:
        return []
    what = (
        f"The model predicts {listed(history.task.targets, 4)}, and scores {score_line(result)} on rows it never saw."
    )
    return [
        what,
        _worth(result),
        _basis(history, result),
        explanation.weakness,
        _use(history, result, explanation),
    ]


def _worth(result: Result) -> str:
    rival, name = rival_of(result)
    if rival is None or result.score is None:
        return "No constant answer has a score to compare it with."
    gain = abs(rival - result.score)
    by = f"{gain / rival:.0%} less than" if result.lower_is_better and rival > 0 else f"{rounded(gain, 3)} better than"
    return shortfall(result) or f"That is {by} the {number(rival)} of {name}."


def _basis(history: History, result: Result) -> str:
    assert history.final
    telling = [each.column for each in history.final.importance if each.loss > CLEAR * (each.error or 0)]
    if telling:
        return f"It goes mostly by {listed(telling[:NAMED_COLUMNS])}."
    heaviest = history.tree.nodes[next(iter(result.blend))].title
    return (
        f'It is a blend of {len(result.blend)} scripts, led by "{heaviest}".'
        if len(result.blend) > 1
        else f'It is one script: "{heaviest}".'
    )


def _use(history: History, result: Result, explanation: Explanation) -> str:
    encoding = history.task.encoding
    if explanation.shift:
        return explanation.shift
    if result.threshold is not None and encoding:
        return f'Answer "{encoding.classes[-1]}" where its probability is above {result.threshold:.3g}.'
    if result.band_coverage is not None:
        return f"Plan with the band between the outer quantiles, which held {result.band_coverage:.0%} of past values."
    if result.servable:
        return "To predict new rows, use solution/model.py or automind predict, which need no training data."
    return "To predict new rows, use automind predict, which runs the scripts again on the training data."

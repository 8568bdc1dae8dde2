"""A task, a node and a result in words, the same in the terminal and in the report."""

from collections import Counter
from collections.abc import Sequence

from automind_ray.common import listed, rounded
from automind_ray.journal.history import History
from automind_ray.journal.result import Result
from automind_ray.targets.kinds import target_for
from automind_ray.task.spec import Task
from automind_ray.tree.node import Node

HEADLINES = {
    "running": "Running",
    "open": "Open",
    "done": "Done",
    "no-solution": "No valid solution",
    "stopped": "Stopped",
    "interrupted": "Interrupted",
    "failed": "Failed",
}
CLEAR = 2
"""A gap of more than this many standard errors is not put down to chance."""


def number(value: float | None) -> str:
    return "-" if value is None else rounded(value, 5)


def duration(seconds: float) -> str:
    minutes, rest = divmod(max(0, int(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def money(usd: float | None) -> str:
    if usd is None:
        return "unknown cost"
    return f"${usd:.2f}" if usd >= 0.1 else f"${usd:.4f}"


def understanding(task: Task, topics: Sequence[str]) -> list[tuple[str, str]]:
    submission = listed([*task.header, *(task.forecast.quantiles if task.forecast else ())], 8)
    if task.encoding:
        submission += f": {target_for(task.encoding).description()}"
    tested = f"{task.test_rows:,} to predict" if task.test_rows else "no test set, so the submission is out-of-fold"
    facts = {
        "Target": listed(task.targets),
        "Id": listed([task.id] if task.id else []),
        "Submission": submission,
        "Metric": f"{task.metric} ({'lower' if task.lower_is_better else 'higher'} is better)",
        "Weights": listed([task.weight] if task.weight else []),
        "Forecast": _forecast(task),
        "Validation": str(task.split),
        "Sealed": f"{task.sealed_rows:,} rows, which score only the final answer" if task.sealed_rows else "",
        "Rows": f"{task.train_rows:,} labelled, {tested}" if task.encoding else "",
        "Features": ", ".join(
            f"{count} {kind}" for kind, count in Counter(each.kind for each in task.features).items()
        ),
        "Training only": listed(task.train_only),
        "Side tables": ", ".join(side.name + (f' (on "{side.key}")' if side.key else "") for side in task.sides),
        "Files per row": ", ".join(files.train.replace("{}", f"<{files.column}>") for files in task.row_files),
        "Withheld": ", ".join(task.withheld),
        "Topics": ", ".join(topics),
    }
    return [(name, value) for name, value in facts.items() if value]


def _forecast(task: Task) -> str:
    if task.forecast is None:
        return ""
    series = f"a series for each {listed(task.forecast.series)}" if task.forecast.series else "one series"
    season = f", with a season of {task.forecast.season}" if task.forecast.season > 1 else ""
    return f"{task.choices.horizon} periods of {listed(task.forecast.time)}{season}; {series}"


def node_line(node: Node, history: History) -> str:
    move = node.move
    origin = f"{move.action} {move.parent or ''}"
    mark = "*" if history.tree.best and history.tree.best.id == node.id else " "
    detail = f"{node.title}: {node.problem}" if node.status == "buggy" else node.title
    clock = duration(history.committed_at[node.id])
    facts = f"{clock:>7} {node.id} {origin:<12} {node.status:<6} {number(node.score):>9}{mark}"
    return f"{facts} {' '.join(detail.split())[:200]}"


def activity_lines(history: History) -> list[str]:
    """What each unfinished node, open conversation and the investigation is doing."""
    titles = history.tree.titles
    return [f"{name} {activity}  {titles.get(name, '')}".rstrip() for name, activity in history.activities.items()]


def with_error(score: float | None, error: float | None) -> str:
    return number(score) + ("" if error is None else f" ± {rounded(error, 2)}")


def score_line(result: Result) -> str:
    """The sealed score if there is one, since nothing has flattered it."""
    if result.sealed_score is not None:
        return f"{result.metric} {with_error(result.sealed_score, result.sealed_standard_error)}"
    return f"{result.metric} {with_error(result.score, result.standard_error)}"


def meaning(result: Result) -> str:
    """What the score is, and how far to trust it."""
    parts = [f"{'Lower' if result.lower_is_better else 'Higher'} is better."]
    error = "" if result.standard_error is None else "; ± is one standard error"
    if result.sealed_score is not None:
        parts.append(f"Measured on {result.sealed_rows:,} sealed rows, which had no say in the search{error}.")
    elif result.score_source == "hidden":
        parts.append(f"Measured on labelled rows that the scripts never saw{error}.")
    else:
        parts.append("Self-reported by the script: nothing has checked it.")
    if result.baseline is not None:
        parts.append(f"A constant answer scores {number(result.baseline)}.")
    if result.naive_score is not None:
        parts.append(f"Repeating the latest season scores {number(result.naive_score)}.")
    return " ".join(filter(None, [*parts, _selection(result)]))


def rival_of(result: Result) -> tuple[float | None, str]:
    """The score and the name of the trivial answer that a model has to beat."""
    if result.naive_score is not None:
        return result.naive_score, "repeating the latest season"
    return result.baseline, "giving every row the best constant answer"


def shortfall(result: Result) -> str:
    """Empty if the answer clearly beats the trivial one."""
    rival, name = rival_of(result)
    if rival is None or result.score is None:
        return ""
    gain = rival - result.score if result.lower_is_better else result.score - rival
    if gain > CLEAR * (result.standard_error or 0):
        return ""
    verdict = "worse" if gain < 0 else "not clearly better"
    return f"That is {verdict} than {name}, which scores {number(rival)}, so do not rely on it."


def usage(result: Result) -> str:
    """What to know when predicting with the answer."""
    parts = []
    if result.threshold is not None:
        parts.append(f'The answer is "{result.positive_class}" where its probability is above {result.threshold:.3g}.')
    if result.band_coverage is not None:
        parts.append(f"The band between the outer quantiles held {result.band_coverage:.0%} of the hidden values.")
    if result.servable:
        parts.append("It predicts from saved models, with no training data.")
    elif result.score_source == "hidden" and result.status == "done":
        parts.append("To predict, its scripts run again on the training data. solution/README.md says why.")
    return " ".join(parts)


def _selection(result: Result) -> str:
    if result.sealed_score is not None:
        selected = with_error(result.score, result.standard_error)
        return f"On the rows by which it was selected it scores {selected}, which that choice may flatter."
    if result.selected_among <= 1:
        return ""
    members = ", ".join(f"{name} {weight:.0%}" for name, weight in result.blend.items())
    answer = (
        f"A blend of {len(result.blend)} ({members})" if len(result.blend) > 1 else f"Node {next(iter(result.blend))},"
    )
    return f"{answer} selected among {result.selected_among} nodes, so the score may be a little optimistic."


def spending(result: Result) -> str:
    if result.model is None:
        return "no language model"
    tokens = "unknown" if result.tokens is None else f"{result.tokens:,}"
    return f"{result.model}: {tokens} tokens, {money(result.cost_usd)}"


def ending(result: Result) -> list[str]:
    reason = "" if result.reason in ("", result.status) else f": {result.reason.rstrip('.')}"
    lines = [f"{HEADLINES[result.status]}{reason}."]
    if result.submission:
        lines += [f"Score: {score_line(result)}", meaning(result)]
        lines += filter(None, [shortfall(result), usage(result)])
    if result.metric:
        counts = ", ".join(f"{count} {status}" for status, count in result.nodes.items())
        lines.append(f"Nodes: {counts}, in {duration(result.seconds)}; {spending(result)}.")
        files = {
            "Submission": result.submission,
            "Solution": result.submission and result.out / "solution",
            "Report": result.report,
            "Log": result.out / "run.log" if result.exit_status else None,
        }
        lines += [f"{name + ':':<12}{path}" for name, path in files.items() if path and path.exists()]
        if result.status in ("stopped", "interrupted"):
            lines.append(f"Continue with: automind resume {result.out}")
    return lines

"""The points and the line of the report's chart of scores over time."""

from dataclasses import dataclass

from automind_ray.journal.history import History
from automind_ray.report.phrases import duration, number

LEFT, RIGHT, TOP, BOTTOM = 70, 620, 15, 205
TICKS = 4


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float, str]]
    line: str
    final: tuple[float, float] | None
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def score_chart(history: History) -> Chart | None:
    """Better is always up. Far worse scores are pinned to the floor, so that they do not flatten the rest."""
    task, valid = history.task, history.tree.valid
    if not valid or history.score is None:
        return None
    losses = sorted(history.tree.loss(node) for node in valid)
    best = min(losses[0], task.loss(history.score))
    worst = max(losses[int(0.9 * len(losses))], history.tree.loss(valid[0]))
    span, end = (worst - best) or abs(best) / 10 or 1, max(history.seconds, 1)

    def place(seconds: float, loss: float) -> tuple[float, float]:
        return round(LEFT + (RIGHT - LEFT) * seconds / end, 1), round(
            TOP + (BOTTOM - TOP) * min(1, (loss - best) / span), 1
        )

    points = [
        (*place(history.committed_at[node.id], history.tree.loss(node)), f"{node.id}: {number(node.score)}")
        for node in valid
    ]
    line, height = f"M{points[0][0]} {points[0][1]}", points[0][1]
    for x, y, _ in points:
        if y < height:
            line, height = f"{line}H{x}V{y}", y
    shares = [tick / TICKS for tick in range(TICKS + 1)]
    return Chart(
        points=points,
        line=f"{line}H{RIGHT}",
        final=place(end, task.loss(history.score)) if history.final else None,
        x_ticks=[(place(share * end, best)[0], duration(share * end)) for share in shares],
        y_ticks=[(place(0, best + share * span)[1], f"{task.loss(best + share * span):.4g}") for share in shares],
    )

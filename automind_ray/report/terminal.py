"""Plain lines: for logs, pipes and notebooks. Whatever data, scripts and models wrote stays text."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from automind_ray.common import printable
from automind_ray.journal import events
from automind_ray.journal.history import History
from automind_ray.journal.result import Result
from automind_ray.knowledge.topics import profile_topics
from automind_ray.report import phrases
from automind_ray.report.progress import Capacity

PROJECT_AFTER_NODES = 5


def write_line(text: str) -> None:
    with suppress(OSError):  # The terminal may have been closed, which must not keep the run from closing.
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(printable(text).encode(encoding, "replace").decode(encoding), flush=True)


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(len(row[at]) for row in rows) for at in range(len(rows[0]))]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def summary_table(results: Sequence[Result]) -> str:
    rows = [
        (
            r.task,
            str(r.seed),
            r.status,
            r.metric or "-",
            phrases.number(r.score),
            str(r.nodes["valid"]),
            phrases.duration(r.seconds),
            phrases.spending(r),
        )
        for r in results
    ]
    return table([("task", "seed", "status", "metric", "score", "valid", "time", "spent"), *rows])


def projection(history: History, seconds: float) -> float | None:
    """What the run will have cost at its limits, if it goes on as it has."""
    settings, usd, nodes = history.settings, history.usage.usd, len(history.tree.nodes)
    if not (usd and seconds):
        return None
    by_steps = usd * settings.steps / nodes if settings.steps and nodes else None
    return max(usd, min(filter(None, (usd * settings.time / seconds, by_steps, settings.max_cost))))


class Lines:
    def __init__(self, *, batch: bool = False, quiet: bool = False) -> None:
        self._batch, self._quiet = batch, quiet
        self.histories: dict[Path, History] = {}
        self._projected: set[Path] = set()

    def say(self, text: str) -> None:
        if not self._quiet:
            write_line(text)

    def opened(self, history: History) -> None:
        if history.out in self.histories:
            return
        self.histories[history.out] = history
        settings, task = history.settings, history.task
        model = settings.model or "none is in use, so the search runs on recipes alone (name one with --model)"
        facts = [("Task", task.name), *phrases.understanding(task, profile_topics(task)), ("Model", model)]
        facts.append(("Time", f"{phrases.duration(settings.time - history.seconds)} left"))
        for line in [*table(facts).splitlines(), *(f"warning: {warning}" for warning in history.warnings)]:
            self._about(history.out, line)

    def happened(self, history: History, news: Sequence[events.Event]) -> None:
        for event in news:
            if isinstance(event, events.Committed):
                self._about(history.out, phrases.node_line(event.node, history))
            elif isinstance(event, events.Noted):
                self._about(history.out, f"warning: {event.text}" if event.warning else event.text)
            elif isinstance(event, events.Investigated):
                for finding in event.findings:
                    self._about(history.out, f"finding: {finding}")
        due = len(history.tree.nodes) >= PROJECT_AFTER_NODES and history.out not in self._projected
        if due and (usd := projection(history, history.seconds)):
            self._projected.add(history.out)
            self._about(history.out, f"At this rate the run will cost about {phrases.money(usd)}. See --max-cost.")

    def tick(self, capacity: Capacity, clocks: dict[Path, float]) -> None:
        """Plain lines have nothing to redraw."""

    def closed(self, result: Result) -> None:
        self.histories.pop(result.out, None)
        for line in phrases.ending(result):
            self._about(result.out, line)

    def _about(self, out: Path, text: str) -> None:
        self.say(f"[{out.parent.name} {out.name}] {text}" if self._batch else text)

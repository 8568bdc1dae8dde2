"""The live view: finished nodes scroll by as lines, above a panel of where the search stands."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from automind_ray.common import printable
from automind_ray.journal.events import INVESTIGATION
from automind_ray.journal.history import History
from automind_ray.journal.result import Result, result_of
from automind_ray.report import phrases
from automind_ray.report.progress import Capacity
from automind_ray.report.terminal import Lines, projection

COLOURS = {"valid": "", "buggy": "red", "pruned": "dim"}
BUSY = "cyan"
MOST_INDENT = 6


@contextmanager
def watching(*, batch: bool = False) -> Iterator[Lines]:
    """The live view in a terminal, and plain lines elsewhere."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not (console.file.isatty() and console.is_interactive):
        yield Lines(batch=batch)
        return
    live = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False)
    live.start()
    try:
        yield LiveView(live, batch=batch)
    finally:
        with suppress(OSError):
            live.stop()


class LiveView(Lines):
    def __init__(self, live: Live, *, batch: bool) -> None:
        super().__init__(batch=batch)
        self._live = live
        self._finished: list[Result] = []

    def say(self, text: str) -> None:
        with suppress(OSError):
            self._live.console.print(_text(text), soft_wrap=True)

    def closed(self, result: Result) -> None:
        self._finished.append(result)
        self._live.update("")
        super().closed(result)

    def tick(self, capacity: Capacity, clocks: dict[Path, float]) -> None:
        running = [(self.histories[out], seconds) for out, seconds in clocks.items() if out in self.histories]
        room = max(4, self._live.console.height * 2 // 3 - 4)
        if self._batch:
            body: RenderableType = _tasks(running, self._finished, room)
        elif running:
            body = Group(_text(standing(*running[0]), "bold"), _tree(running[0][0], room))
        else:
            return
        use = f"{capacity.busy} of {capacity.slots} executors busy" if capacity.slots else "starting executors"
        with suppress(OSError):
            self._live.update(Panel(body, title=use, title_align="left", border_style="dim"), refresh=True)


def standing(history: History, seconds: float) -> str:
    settings, usage = history.settings, history.usage
    parts = [
        f"best {history.task.metric} {phrases.number(history.score)}",
        f"{len(history.tree.nodes)} nodes",
        f"{phrases.duration(seconds)} used, {phrases.duration(settings.time - seconds)} left",
    ]
    if settings.max_cost:
        parts.append(f"{phrases.money(usage.usd)} spent, {phrases.money(settings.max_cost - (usage.usd or 0))} left")
    elif settings.model:
        ahead = projection(history, seconds)
        parts.append(phrases.money(usage.usd) + (f" spent, heading for {phrases.money(ahead)}" if ahead else ""))
    if settings.max_tokens:
        parts.append(f"{max(0, settings.max_tokens - history.spent.tokens):,} tokens left")
    return " | ".join(parts)


def _tree(history: History, room: int) -> Table:
    """The whole tree while it fits, and then what is under way, the path to the best and the newest nodes."""
    tree = history.tree
    best_path = [move.id for move in tree.lineage(tree.best.id if tree.best else None)]
    by_importance = [*best_path[:1], *tree.pending, *sorted(tree.conversations), *best_path, *reversed(tree.moves)]
    shown = set(list(dict.fromkeys(by_importance))[:room])
    grid = Table.grid(padding=(0, 2), expand=True)
    for options in ({}, {}, {"justify": "right"}, {"ratio": 1}):
        grid.add_column(no_wrap=True, **options)
    if activity := history.activities.get(INVESTIGATION):
        grid.add_row(*(_text(cell, BUSY) for cell in (INVESTIGATION, activity, "", "Looking at the data")))
    for move, depth in tree.outline():
        if move.id in shown:
            branch = "  " * (min(depth, MOST_INDENT) - 1) + "└ " if depth else ""
            style, cells = _node_cells(history, move.id)
            grid.add_row(*(_text(cell, style) for cell in (f"{branch}{move.id} {move.action}", *cells)))
    return grid


def _node_cells(history: History, name: str) -> tuple[str, tuple[str, str, str]]:
    """A row's style, and its state, score and title. A conversation's first node shows what that is doing."""
    tree = history.tree
    node = tree.nodes.get(name)
    if node is None:
        return BUSY, (history.activities.get(name, "starting"), "", tree.titles.get(name, ""))
    if name in tree.conversations:
        return BUSY, (history.activities.get(name, node.status), phrases.number(node.score), node.title)
    if node is tree.best:
        return "bold green", ("best", phrases.number(node.score), node.title)
    return COLOURS[node.status], (node.status, phrases.number(node.score), node.title)


def _tasks(running: list[tuple[History, float]], finished: list[Result], room: int) -> Table:
    grid = Table("task", "seed", "state", "best", "nodes", "time", "spent", box=None, pad_edge=False)
    rows = [(result_of(each), f"{len(each.tree.in_flight())} in flight", seconds) for each, seconds in running]
    rows += [(result, result.status, result.seconds) for result in reversed(finished)]
    for result, state, seconds in rows[:room]:
        best = phrases.score_line(result) if result.submission else "-"
        spent = phrases.money(result.cost_usd) if result.model else "-"
        nodes = str(sum(result.nodes.values()))
        cells = (result.task, str(result.seed), state, best, nodes, phrases.duration(seconds), spent)
        grid.add_row(*(_text(cell, "" if result.status == "running" else "dim") for cell in cells))
    return grid


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)

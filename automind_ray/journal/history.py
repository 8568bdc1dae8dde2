"""A run's state, as its journal tells it. The tree, the live view, `status` and the report all read this."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from automind_ray.errors import InputError
from automind_ray.journal import events
from automind_ray.journal.events import Event, Final
from automind_ray.journal.files import Reader
from automind_ray.knowledge.retrieved import Knowledge
from automind_ray.llm.calls import Call, Charge, Reply
from automind_ray.tree.tree import Tree


@dataclass
class Usage:
    """What calls are known to have used. A total is None once any call's figure is unknown."""

    calls: int = 0
    unusable: int = 0
    tokens: int | None = 0
    usd: float | None = 0
    seconds: float = 0

    def add(self, call: Call) -> None:
        self.calls += 1
        self.unusable += call.problem is not None
        self.seconds += call.seconds
        self.tokens = None if self.tokens is None or call.reply.tokens is None else self.tokens + call.reply.tokens
        self.usd = None if self.usd is None or call.usd is None else self.usd + call.usd


class History:
    def __init__(self, out: Path) -> None:
        self.out, self._reader = out, Reader(out)
        lines = self._reader.news()
        if not isinstance(first := next(lines, None), events.Started):
            raise InputError(f"the run in {out} was killed before it began. Delete the folder and start it again.")
        self.task, self.settings, self.seconds = first.task, first.settings, first.t
        self.tree = Tree(lower_is_better=first.task.lower_is_better)
        self.began: events.Began | None = None
        self.knowledge: Knowledge | None = None
        self.baseline: float | None = None
        self.final: Final | None = None
        self.ended: events.Ended | None = None
        self.warnings = list(first.task.warnings)
        self.activities: dict[str, events.Doing] = {}
        self.committed_at: dict[str, float] = {}
        self.usage, self.by_role = Usage(), defaultdict[str, Usage](Usage)
        self.replies: dict[str, dict[tuple[str, int], Reply]] = defaultdict(dict)
        """For nodes that are still pending."""
        self.unsettled: dict[str, Charge] = {}
        self._settled = Charge()
        for event in lines:
            self._apply(event)

    def catch_up(self) -> list[Event]:
        news = list(self._reader.news())
        for event in news:
            self._apply(event)
        return news

    @property
    def spent(self) -> Charge:
        """What counts against the caps, reservations included."""
        return sum(self.unsettled.values(), self._settled)

    @property
    def score(self) -> float | None:
        """The score of what `submission.csv` holds."""
        return self.final.score if self.final else self.tree.best.score if self.tree.best else None

    def improves(self, score: float | None) -> bool:
        return score is not None and (self.score is None or self.task.loss(score) < self.task.loss(self.score))

    def _apply(self, event: Event) -> None:
        self.seconds = max(self.seconds, event.t)
        match event:
            case events.Resumed():
                self.settings, self.ended = event.settings, None
            case events.Began():
                self.began = event
            case events.Recalled():
                self.knowledge = event.knowledge
            case events.Measured():
                self.baseline = event.baseline
            case events.Moved():
                self.tree.begin(event.move)
            case events.Doing() if event.node in self.tree.pending:
                title = event.title or self.activities.get(event.node, event).title
                self.activities[event.node] = event.model_copy(update={"title": title})
            case events.Reserved():
                self.unsettled[event.ticket] = event.charge
            case events.Settled():
                self._settle(event)
            case events.Committed(node=node):
                if node.status == "valid" and self.improves(node.score):
                    self.final = None
                self.tree.commit(node)
                self.committed_at[node.id] = event.t
                self.activities.pop(node.id, None)
                self.replies.pop(node.id, None)
            case events.Noted(warning=True) if event.text not in self.warnings:
                self.warnings.append(event.text)
            case events.Finished():
                self.final = event.final
            case events.Ended():
                self.ended = event

    def _settle(self, event: events.Settled) -> None:
        self.unsettled.pop(event.ticket, None)
        self._settled += event.charge
        if call := event.call:
            self.usage.add(call)
            self.by_role[call.role].add(call)
            self.replies[call.node][call.stage, call.attempt] = call.reply

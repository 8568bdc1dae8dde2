"""The tree's keeper: the only writer of the run folder while a search runs. Every method may be called twice."""

import json
import math
import time
from collections.abc import Callable
from pathlib import Path

from automind_ray.common import write_atomically
from automind_ray.errors import FatalError
from automind_ray.execution.jobs import Machine
from automind_ray.journal import events
from automind_ray.journal.events import Event, Final
from automind_ray.journal.files import Writer, node_folder, read_work
from automind_ray.journal.history import History
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.llm.calls import Call, Charge, Message, Reply
from automind_ray.tree.node import Node, Work

FINALISTS = 12
MEMORY = 10
REPEAT_NOTE_AFTER = 30
REPORT_EVERY, REPORT_SHARE = 5, 0.01


class Recorder:
    def __init__(self, out: Path, origin: float, on_progress: Callable[[History], None]) -> None:
        self._out, self._origin = out, origin
        self._writer = Writer(out)
        self._history = History(out)
        self._noted: dict[str, float] = {}
        self._on_progress = on_progress

    async def begin(self, machine: Machine, book: RecipeBook) -> None:
        self._append(events.Began(sandbox=machine.sandbox, threads=machine.cpus, packages=machine.packages, book=book))
        if machine.sandbox != "landlock":
            gap = (
                "without a sandbox"
                if machine.sandbox == "none"
                else "with the network open: this kernel cannot close it"
            )
            await self.note(f"Scripts run {gap}.", warning=True)

    async def has_knowledge(self) -> bool:
        return self._history.knowledge is not None

    async def set_knowledge(self, knowledge: Knowledge) -> None:
        self._append(events.Recalled(knowledge=knowledge))

    async def set_baseline(self, score: float) -> None:
        if self._history.baseline is None and math.isfinite(score):
            self._append(events.Measured(baseline=score))

    async def commit(
        self, node: Node, work: Work, hidden: bytes | None, test: bytes | None, submission: bytes | None
    ) -> list[Node]:
        """Files first and the journal last, so that a committed node is whole. Returns the finalists."""
        if node.id not in self._history.tree.nodes:
            files: dict[str, str | bytes | None] = {
                "plan.md": work.plan.text + "\n",
                "solution.py": work.solution.code,
                "output.log": "\n".join(filter(None, (work.output, node.problem))) + "\n",
                "work.json": work.model_dump_json(),
                "hidden.predictions": hidden,
                "test.predictions": test,
            }
            for name, content in files.items():
                if content is not None:
                    write_atomically(node_folder(self._out, node.id) / name, content)
            (node_folder(self._out, node.id) / "calls.jsonl").touch()
            if submission and node.status == "valid" and self._history.improves(node.score):
                write_atomically(self._out / "submission.csv", submission)
            self._append(events.Committed(node=node))
        return await self.finalists()

    async def finalists(self) -> list[Node]:
        return self._history.tree.finalists(FINALISTS)

    async def work(self, node: str) -> Work:
        return read_work(self._out, node)

    async def predictions(self, node: str) -> tuple[bytes, bytes | None]:
        """A valid node's predictions for the hidden rows, and for the test rows if it made any."""
        hidden, test = (node_folder(self._out, node) / f"{name}.predictions" for name in ("hidden", "test"))
        if not hidden.exists():
            raise FatalError(f"{hidden} is missing. Restore it, or start a new run.")
        return hidden.read_bytes(), test.read_bytes() if test.exists() else None

    async def keep_artifacts(self, node: str, artifacts: dict[str, bytes]) -> None:
        for name, content in artifacts.items():
            write_atomically(node_folder(self._out, node) / "artifacts" / name, content)

    async def finish(self, final: Final, submission: bytes) -> None:
        """An extended run keeps its earlier answer unless this one is better."""
        if self._history.final is None or self._history.improves(final.score):
            write_atomically(self._out / "submission.csv", submission)
            self._append(events.Finished(final=final))

    async def doing(self, node: str, activity: str, title: str = "") -> None:
        self._append(events.Doing(node=node, activity=activity, title=title))

    async def note(self, text: str, *, warning: bool = False) -> None:
        now = time.monotonic()
        self._noted = {said: at for said, at in self._noted.items() if now - at < REPEAT_NOTE_AFTER}
        if text not in self._noted:
            self._noted[text] = now
            self._append(events.Noted(text=text, warning=warning))

    async def recall_reply(self, node: str, stage: str, attempt: int) -> Reply | None:
        return self._history.replies.get(node, {}).get((stage, attempt))

    async def record_reservation(self, ticket: str, charge: Charge) -> None:
        self._append(events.Reserved(ticket=ticket, charge=charge))

    async def record_call(self, ticket: str, charge: Charge, call: Call | None, messages: list[Message]) -> None:
        if ticket in self._history.unsettled:
            self._append(events.Settled(ticket=ticket, charge=charge, call=call))
            if call:
                log_call(self._out, call, messages)

    async def close(self) -> None:
        self._writer.close()

    def _append(self, event: Event) -> None:
        self._writer.append(event.model_copy(update={"t": round(time.time() - self._origin, 3)}))
        self._history.catch_up()
        if isinstance(event, events.Committed | events.Began):
            self._on_progress(self._history)


def log_call(out: Path, call: Call, messages: list[Message]) -> None:
    """The journal has the reply. The node's own log has the prompt too."""
    node_folder(out, call.node).mkdir(parents=True, exist_ok=True)
    with (node_folder(out, call.node) / "calls.jsonl").open("a", encoding="utf-8") as file:
        file.write(json.dumps(call.model_dump() | {"messages": messages}) + "\n")

"""The tree's keeper: the only writer of the run folder while a search runs. Every method may be called twice."""

import asyncio
import json
import math
import shutil
import time
from pathlib import Path
from random import Random

from automind_ray.common import GB, write_atomically
from automind_ray.errors import FatalError
from automind_ray.execution.jobs import Machine
from automind_ray.journal import events
from automind_ray.journal.events import Event, Final
from automind_ray.journal.files import Writer, node_folder, read_work
from automind_ray.journal.history import History
from automind_ray.journal.result import write_result
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.llm.calls import Call, Charge, Message, Reply
from automind_ray.report.page import Page
from automind_ray.search.policy import choose
from automind_ray.tree.node import Assignment, Move, Node, Work

FINALISTS = 12
MEMORY = 10
REPEAT_NOTE_AFTER = 30
REPORT_EVERY, REPORT_SHARE = 5, 0.01


class Recorder:
    def __init__(self, out: Path, origin: float) -> None:
        self._out, self._origin = out, origin
        self._writer = Writer(out)
        self._history = History(out)
        self._noted: dict[str, float] = {}
        self._reporting: asyncio.Task[None] | None = None
        self._report_due = 0.0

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

    async def next_move(self, taken: frozenset[str], slots: int) -> Assignment | None:
        """A pending move that nobody is working on, as after a crash, or else the policy's next."""
        history, settings = self._history, self._history.settings
        assert history.began
        if shutil.disk_usage(self._out).free < settings.execution.reserve_gb * GB / 10:
            raise FatalError(f"the disk of {self._out} is nearly full. Free some space, then resume.")
        move = next((move for name, move in history.tree.pending.items() if name not in taken), None)
        if move is None:
            rng = Random(f"{settings.seed}/{len(history.tree.moves)}")
            if not isinstance(
                choice := choose(history.tree, history.began.book, history.knowledge, settings, slots, rng), Move
            ):
                return None
            self._append(events.Moved(move=(move := choice)))
        return self._assignment(move)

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
        if self._reporting:
            self._reporting.cancel()
        self._writer.close()

    def _append(self, event: Event) -> None:
        self._writer.append(event.model_copy(update={"t": round(time.time() - self._origin, 3)}))
        self._history.catch_up()
        if isinstance(event, events.Committed | events.Began) and self._reporting is None:
            self._reporting = asyncio.create_task(self._report())

    async def _report(self) -> None:
        """Keeps the report current, at a small and fixed share of the time however large the tree."""
        await asyncio.sleep(self._report_due - time.monotonic())
        start, self._reporting = time.monotonic(), None
        self._report_due = start + REPORT_EVERY
        write_result(self._history)
        await asyncio.to_thread(Page(self._history).write)
        self._report_due = start + max(REPORT_EVERY, (time.monotonic() - start) / REPORT_SHARE)

    def _assignment(self, move: Move) -> Assignment:
        history, tree = self._history, self._history.tree
        knowledge = history.knowledge or Knowledge()
        cards = (*knowledge.papers, *knowledge.tricks, *(history.began.book.cards if history.began else ()))
        family = [other for other in tree.children[move.parent] if move.parent or other.author == move.author]
        if move.action == "draft":
            memory = [tree.nodes[other.id] for other in tree.children[None] if other.id in tree.nodes]
        elif move.action == "improve":
            memory = tree.valid
        else:
            chain = list(tree.lineage(move.parent))[1 : tree.debug_depth(move.parent or "") + 1]
            memory = [tree.nodes[other.id] for other in reversed(chain)]
        underway = (doing.title for name, doing in history.activities.items() if tree.moves[name].parent == move.parent)
        return Assignment(
            move=move,
            knowledge=tuple(card for card in cards if card.id in move.knowledge),
            parent=tree.nodes[move.parent] if move.parent else None,
            parent_work=read_work(self._out, move.parent) if move.parent else Work(),
            memory=tuple(memory[-MEMORY:]),
            siblings=tuple(filter(None, underway))[-MEMORY:],
            number=sum(int(other.id) <= int(move.id) for other in family),
        )


def log_call(out: Path, call: Call, messages: list[Message]) -> None:
    """The journal has the reply. The node's own log has the prompt too."""
    node_folder(out, call.node).mkdir(parents=True, exist_ok=True)
    with (node_folder(out, call.node) / "calls.jsonl").open("a", encoding="utf-8") as file:
        file.write(json.dumps(call.model_dump() | {"messages": messages}) + "\n")

"""Runs one task's search: many expansions in flight, with no barrier between them."""

import asyncio
import time
import uuid
from collections import deque
from collections.abc import Callable, Sequence

from automind_ray.agents.agent import Brief
from automind_ray.errors import FatalError, LimitError, LostError, retrying
from automind_ray.evaluation.encodings import Predictions
from automind_ray.evaluation.views import FULL, TRIAL, fold_name
from automind_ray.execution.jobs import Machine, shared_fault
from automind_ray.execution.runner import Runner
from automind_ray.llm.budget import BATCH_CAP
from automind_ray.search.clock import Pace, script_seconds
from automind_ray.search.dispatcher import Dispatcher
from automind_ray.search.evaluator import Evaluation, Evaluator, SelfReporting
from automind_ray.search.expansion import Expansion, job_for, unwritten
from automind_ray.search.finishing import finish
from automind_ray.search.launch import Launch, SharedActors
from automind_ray.tree.node import Assignment, Node, Work

SAME_FAULTS = 5
MOST_UNWRITTEN = 20
GRACE_SECONDS = 0.5


class Coordinator:
    def __init__(self, launch: Launch, tree: Dispatcher, shared_actors: SharedActors, machine: Machine) -> None:
        self._launch, self._tree, self._shared_actors, self._machine = launch, tree, shared_actors, machine
        settings = launch.settings
        self._pace = Pace(settings, launch.task, launch.origin)
        private = settings.privacy == "schema"
        self._evaluator = (
            Evaluator(launch.scorer, private, settings.search.prune)
            if launch.scorer
            else SelfReporting(launch.views[FULL], launch.sample, private)
        )
        self._slots = 1
        self._closed: str | None = None
        """Why no new expansion starts."""
        self._latest: deque[Node] = deque(maxlen=MOST_UNWRITTEN)
        self._proven: set[str] = set()
        """The authors who have written a script that ran."""
        self._best: str | None = None

    async def search(self) -> str:
        """Grows the tree, then finishes the answer, and says why the search ended. Safe to call again after a death."""
        launch, tree, machine = self._launch, self._tree, self._machine
        await self._shared_actors.scheduler.forget(launch.run)
        book = await retrying(lambda: self._shared_actors.retriever.recipes(launch.task, machine))
        await tree.begin(machine, book)
        await self._take_stock(await tree.finalists())
        reason = await self._grow()
        if (finalists := await tree.finalists()) and isinstance(self._evaluator, Evaluator):
            await tree.note("Blending the best nodes and refitting them on all rows.")
            await finish(
                finalists,
                tree,
                self._evaluator,
                self._pace,
                lambda work: job_for(self._brief(launch.run), work),
                lambda priority: self._runner(launch.run, priority, lambda: self._pace.end),
                blend=launch.settings.search.blend,
            )
        if BATCH_CAP in reason:  # Unlike a run's own limits, this one cut it short.
            raise FatalError(f"{reason}. Raise --batch-max-cost to go on.")
        return reason

    async def _grow(self) -> str:
        pace, launch = self._pace, self._launch
        recall = asyncio.create_task(self._recall())
        flying: dict[asyncio.Task[None], Assignment] = {}
        taken: set[str] = set()
        try:
            while (left := pace.deadline() - time.time()) > 0:
                self._slots, recalled = await self._shared_actors.scheduler.share(launch.run), recall.done()
                while not self._closed and pace.has_room() and self._in_flight(flying) < pace.width(self._slots):
                    if (assignment := await self._tree.next_move(frozenset(taken), self._slots)) is None:
                        break
                    taken.add(assignment.move.id)
                    flying[asyncio.create_task(self._grow_one(assignment, taken))] = assignment
                if recalled:
                    recall.result()
                if not flying and (recalled or self._closed):
                    return self._closed or self._why_done(out_of_time=bool(taken) or not pace.has_room())
                waiting = [*flying, *([] if recalled else [recall])]
                done, _ = await asyncio.wait(waiting, timeout=min(left, 1), return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    flying.pop(task, None)
                    task.result()
            if flying:  # Those that are scored commit now.
                await asyncio.wait(flying, timeout=GRACE_SECONDS)
            return self._why_done(out_of_time=True)
        finally:
            for task in (recall, *flying):
                task.cancel()
            await asyncio.gather(recall, *flying, return_exceptions=True)
            await self._shared_actors.scheduler.forget(launch.run)

    async def _grow_one(self, assignment: Assignment, taken: set[str]) -> None:
        """An expansion that runs into a limit stays pending, for a run that is resumed."""
        move = assignment.move
        try:
            node, work, evaluation = await retrying(lambda: self._expand(assignment))
        except LimitError as limit:
            await self._tree.doing(move.id, "unfinished")
            self._closed = self._closed or (str(limit) if move.author == "model" else None)
            return
        except LostError as error:
            node, work, evaluation = unwritten(move, Work(), f"The expansion failed: {error}.")
        predictions = [each.to_bytes() if each else None for each in (evaluation.hidden, evaluation.test)]
        finalists = await self._tree.commit(node, work, predictions[0], predictions[1], evaluation.submission)
        taken.discard(move.id)
        await self._take_stock(finalists)
        self._watch_for_trouble(node)

    async def _expand(self, assignment: Assignment) -> tuple[Node, Work, Evaluation]:
        shared_actors, number, holder = self._shared_actors, int(assignment.move.id), uuid.uuid4().hex
        expansion = Expansion(
            self._brief(holder),
            self._tree,
            shared_actors.planners[number % len(shared_actors.planners)],
            shared_actors.coders[number % len(shared_actors.coders)],
            shared_actors.verifiers[number % len(shared_actors.verifiers)],
            self._evaluator,
            self._runner(holder, number, self._pace.deadline),
            self._pace,
        )
        try:
            return await expansion.expand(assignment)
        except LostError:
            await shared_actors.scheduler.forget(holder)
            raise

    async def _recall(self) -> None:
        if self._launch.settings.model and not await self._tree.has_knowledge():
            brief = self._brief(uuid.uuid4().hex)

            async def recall() -> None:
                await self._shared_actors.scheduler.forget(brief.holder)
                await self._tree.set_knowledge(await self._shared_actors.retriever.recall(brief))

            await retrying(recall)

    async def _take_stock(self, finalists: Sequence[Node]) -> None:
        self._pace.reserve_for(finalists, self._slots)
        if finalists and finalists[0].id != self._best and isinstance(self._evaluator, Evaluator):
            self._best = finalists[0].id
            self._evaluator.best = Predictions.from_bytes((await self._tree.predictions(self._best))[0])
            await self._tree.set_baseline(self._evaluator.scorer.baseline)

    def _watch_for_trouble(self, node: Node) -> None:
        self._latest.append(node)
        author = node.move.author
        if node.score is not None:
            self._proven.add(author)
        faults = [shared_fault(other.problem) for other in self._latest if other.move.author == author]
        if author not in self._proven and faults[-1] and faults[-SAME_FAULTS:] == faults[-1:] * SAME_FAULTS:
            raise FatalError(
                f"every script fails with the same error: {faults[-1]}\n"
                "Mend the scripts' environment (see --python), check it with `automind doctor`, then resume."
            )
        if sum(not other.has_code for other in self._latest) == MOST_UNWRITTEN:
            self._closed = f"{MOST_UNWRITTEN} expansions in a row got no script. The last: {node.problem}"

    def _in_flight(self, flying: dict[asyncio.Task[None], Assignment]) -> int:
        """With a model, the few recipe drafts come on top of its own expansions."""
        return sum(each.move.author == "model" or not self._launch.settings.model for each in flying.values())

    def _why_done(self, *, out_of_time: bool) -> str:
        if out_of_time:
            return "the time limit is reached"
        return "the step limit is reached" if self._launch.settings.model else "the recipes or the steps are used up"

    def _runner(self, holder: str, priority: int, deadline: Callable[[], float]) -> Runner:
        return Runner(self._shared_actors.scheduler, self._launch.run, holder, priority, deadline)

    def _brief(self, holder: str) -> Brief:
        launch, slow = self._launch, self._pace.is_slow() and self._launch.scorer is not None
        view = FULL if launch.scorer is None else TRIAL if slow else fold_name(0)
        return Brief(
            run=launch.run,
            holder=holder,
            task=launch.task,
            settings=launch.settings,
            machine=self._machine,
            script_seconds=script_seconds(launch.settings, launch.task),
            deadline=self._pace.deadline(),
            session_view=launch.views[view].folder,
            slow=slow,
            record=self._tree,
        )

"""The end of a search: blend the best nodes, and refit them on all rows if time allows."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from automind_ray.agents.agent import Brief
from automind_ray.cells import Array
from automind_ray.errors import LimitError
from automind_ray.evaluation.blend import Blend
from automind_ray.evaluation.blending import choose_blend, refit_agrees
from automind_ray.evaluation.views import FULL
from automind_ray.execution.runner import Runner
from automind_ray.journal.events import Final
from automind_ray.search.clock import Clock
from automind_ray.search.dispatcher import Dispatcher
from automind_ray.search.evaluator import Evaluator, ScriptError
from automind_ray.search.submitter import job_for
from automind_ray.targets.predictions import Predictions
from automind_ray.tree.node import Node

LAST_SECONDS = 0.5
REFIT_TIME_FACTOR = 2
"""All rows take longer than the limit that was set for a fold."""


class Finisher:
    def __init__(
        self, brief: Brief, tree: Dispatcher, evaluator: Evaluator, clock: Clock, runner_for: Callable[[int], Runner]
    ) -> None:
        """`runner_for` takes a priority."""
        self._brief = brief
        self._tree = tree
        self._evaluator = evaluator
        self._scorer = evaluator.scorer
        self._clock = clock
        self._runner_for = runner_for
        self._hidden: dict[str, Predictions] = {}
        self._tests: dict[str, Predictions] = {}
        self._artifacts: dict[str, dict[str, bytes]] = {}
        """Of each node that was refitted."""

    async def finish(self, finalists: Sequence[Node]) -> None:
        scorer, task = self._scorer, self._scorer.task
        await self._load(finalists if self._brief.settings.search.blend else finalists[:1])
        blend, answers = await self._choose_blend()

        refits = asyncio.gather(*(self._refit(name, priority) for priority, name in enumerate(blend.weights)))
        error = await asyncio.to_thread(scorer.standard_error, answers)
        with suppress(TimeoutError):
            await asyncio.wait_for(refits, self._clock.end - time.time() + LAST_SECONDS)
        if task.test_rows and not blend.weights.keys() <= self._tests.keys():
            blend, answers = self._best_alone()

        views = {name: self._views_of(name) for name in blend.weights}
        final = Final(blend=blend, score=scorer.score(answers), standard_error=error, views=views)
        submitted = scorer.mix(blend, self._tests if task.test_rows else self._hidden)
        await self._tree.finish(final, scorer.submission(submitted), self._artifacts)

    async def _load(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            hidden, test = await self._tree.predictions(node.id)
            self._hidden[node.id] = Predictions.from_bytes(hidden)
            if test:
                self._tests[node.id] = Predictions.from_bytes(test)

    async def _choose_blend(self) -> tuple[Blend, Array]:
        seconds = min(self._clock.blend_seconds, (self._clock.end - time.time()) / 2)
        if not self._brief.settings.search.blend or seconds <= 0:
            return self._best_alone()
        return await asyncio.to_thread(choose_blend, self._scorer, self._hidden, seconds)

    def _best_alone(self) -> tuple[Blend, Array]:
        name, hidden = next(iter(self._hidden.items()))
        return Blend(weights={name: 1}), hidden.answers

    async def _refit(self, name: str, priority: int) -> None:
        member = await self._tree.look_up(name)
        assert member
        job = job_for(self._brief, member.work)
        job = job.model_copy(update={"keep_artifacts": True, "seconds": REFIT_TIME_FACTOR * job.seconds})
        try:
            refit = await self._evaluator.predict(job, FULL, self._runner_for(priority).run, member.node.seconds)
        except LimitError:
            return
        except ScriptError:
            await self._tree.note(f"Node {name} failed on all rows, so its folds' predictions stand in.", warning=True)
            return
        if not self._agrees_with_folds(name, refit.test):
            await self._tree.note(f"Node {name}'s refit disagrees with its folds, so theirs stand in.", warning=True)
            return
        self._tests[name] = refit.test
        self._artifacts[name] = refit.outcome.artifacts
        for notice in refit.outcome.notices:
            await self._tree.note(f"Node {name}: {notice}", warning=True)

    def _agrees_with_folds(self, name: str, refit: Predictions) -> bool:
        if name not in self._tests or self._scorer.task.split.kind == "time":  # The folds saw no test rows.
            return True
        return refit_agrees(self._scorer, refit, self._tests[name], self._hidden[name])

    def _views_of(self, name: str) -> tuple[str, ...]:
        """Those whose predictions go into the submission. Folds by time never see the test rows."""
        task = self._scorer.task
        if name in self._artifacts or (task.split.kind == "time" and task.test_rows):
            return (FULL,)
        return tuple(self._scorer.folds)

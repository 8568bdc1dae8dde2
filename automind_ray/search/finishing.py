"""The end of a search: blend the best nodes, score the blend on the sealed rows, and refit it if time allows."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from automind_ray.agents.agent import Brief
from automind_ray.cells import Array
from automind_ray.errors import LimitError
from automind_ray.evaluation.blend import Blend
from automind_ray.evaluation.blending import choose_blend, refit_agrees
from automind_ray.evaluation.views import FULL, SEALED
from automind_ray.execution.runner import Runner
from automind_ray.journal.events import Final
from automind_ray.search.clock import Clock
from automind_ray.search.dispatcher import Dispatcher
from automind_ray.search.evaluator import Evaluator, ScriptError, ViewResult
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
        self._sealed: dict[str, Predictions] = {}
        self._artifacts: dict[str, dict[str, bytes]] = {}
        """Of each node that was refitted."""

    async def finish(self, finalists: Sequence[Node]) -> None:
        scorer, task = self._scorer, self._scorer.task
        await self._load(finalists if self._brief.settings.search.blend else finalists[:1])
        blend, answers = await self._choose_blend()

        last_runs = [self._refit(name, priority) for priority, name in enumerate(blend.weights)]
        if SEALED in scorer.views:
            last_runs += [self._predict_sealed(name, len(blend.weights)) for name in blend.weights]
        running = asyncio.gather(*last_runs)
        error = await asyncio.to_thread(scorer.standard_error, answers)
        with suppress(TimeoutError):
            await asyncio.wait_for(running, self._clock.end - time.time() + LAST_SECONDS)
        if task.test_rows and not blend.weights.keys() <= self._tests.keys():
            blend, answers = self._best_alone()

        sealed_score, sealed_error = await self._score_sealed(blend)
        final = Final(
            blend=blend,
            score=scorer.score(answers),
            standard_error=error,
            sealed_score=sealed_score,
            sealed_standard_error=sealed_error,
            views={name: self._views_of(name) for name in blend.weights},
        )
        members = {name: scorer.to_submit(self._hidden[name], self._tests.get(name)) for name in blend.weights}
        await self._tree.finish(final, scorer.submission(scorer.mix(blend, members)), self._artifacts)

    async def _load(self, nodes: Sequence[Node]) -> None:
        scorer = self._scorer
        for node in nodes:
            hidden, test = await self._tree.predictions(node.id)
            self._hidden[node.id] = Predictions.from_bytes(hidden)
            if test:
                self._tests[node.id] = Predictions.from_bytes(test)
            if scorer.task.sealed_rows and SEALED not in scorer.views:
                self._sealed[node.id] = scorer.sealed_part(self._tests[node.id])

    async def _choose_blend(self) -> tuple[Blend, Array]:
        seconds = min(self._clock.blend_seconds, (self._clock.end - time.time()) / 2)
        if not self._brief.settings.search.blend or seconds <= 0:
            return self._best_alone()
        return await asyncio.to_thread(choose_blend, self._scorer, self._hidden, seconds)

    def _best_alone(self) -> tuple[Blend, Array]:
        name, hidden = next(iter(self._hidden.items()))
        return Blend(weights={name: 1}), hidden.answers

    async def _run_again(self, name: str, view: str, priority: int) -> ViewResult:
        member = await self._tree.look_up(name)
        assert member
        job = job_for(self._brief, member.work)
        job = job.model_copy(update={"keep_artifacts": view == FULL, "seconds": REFIT_TIME_FACTOR * job.seconds})
        return await self._evaluator.predict(job, view, self._runner_for(priority).run, member.node.seconds)

    async def _predict_sealed(self, name: str, priority: int) -> None:
        with suppress(LimitError, ScriptError):
            self._sealed[name] = (await self._run_again(name, SEALED, priority)).test

    async def _score_sealed(self, blend: Blend) -> tuple[float | None, float | None]:
        scorer = self._scorer
        if not scorer.task.sealed_rows:
            return None, None
        if not blend.weights.keys() <= self._sealed.keys():
            await self._tree.note("The sealed rows have no score: a script failed or ran out of time.", warning=True)
            return None, None
        return await asyncio.to_thread(scorer.score_sealed, scorer.mix(blend, self._sealed))

    async def _refit(self, name: str, priority: int) -> None:
        try:
            refit = await self._run_again(name, FULL, priority)
        except LimitError:
            return
        except ScriptError:
            await self._tree.note(f"Node {name} failed on all rows, so its folds' predictions stand in.", warning=True)
            return
        if not self._agrees_with_folds(name, refit.test):
            await self._tree.note(f"Node {name}'s refit disagrees with its folds, so theirs stand in.", warning=True)
            return
        if self._scorer.task.test_rows:
            self._tests[name] = refit.test
        self._artifacts[name] = refit.outcome.artifacts
        for notice in refit.outcome.notices:
            await self._tree.note(f"Node {name}: {notice}", warning=True)

    def _agrees_with_folds(self, name: str, refit: Predictions) -> bool:
        scorer = self._scorer
        if not scorer.task.test_rows or scorer.task.split.kind == "time":  # The folds saw no real test rows.
            return True
        return refit_agrees(scorer, refit, scorer.real_part(self._tests[name]), self._hidden[name])

    def _views_of(self, name: str) -> tuple[str, ...]:
        """Those whose predictions go into the submission. Folds by time never see the test rows."""
        task = self._scorer.task
        if name in self._artifacts or (task.split.kind == "time" and task.test_rows):
            return (FULL,)
        return tuple(self._scorer.folds)

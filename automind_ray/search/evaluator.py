"""Runs a solution on the views and establishes the hard facts: whether it ran, whether it is valid, and its score."""

import asyncio
import math
import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from automind_ray.evaluation.encodings import Predictions, average
from automind_ray.evaluation.scorer import Scorer
from automind_ray.evaluation.submissions import SubmissionError, check_against_sample
from automind_ray.evaluation.views import FULL, TRIAL, View
from automind_ray.execution.jobs import Job, Outcome
from automind_ray.execution.runner import Runner
from automind_ray.tree.node import Status

REPORTED_SCORE = r"(?im)^\W*validation score\W*?[:=]\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
TRIAL_SHARE = 0.1


@dataclass
class Evaluation:
    status: Status = "buggy"
    score: float | None = None
    problem: str = ""
    output: str = ""
    seconds: list[float] = field(default_factory=list)
    hidden: Predictions | None = None
    test: Predictions | None = None
    submission: bytes | None = None
    """Set when the node is the best so far."""


class _FailedError(Exception):
    def __init__(self, outcome: Outcome, cause: SubmissionError | None = None) -> None:
        self.outcome, self.cause = outcome, cause


@dataclass
class Evaluator:
    """Scores on hidden labels."""

    scorer: Scorer
    private: bool
    prune: bool
    best: Predictions | None = None

    async def evaluate(self, job: Job, runner: Runner, expected: float, *, trial: bool) -> Evaluation:
        result = Evaluation()
        try:
            if trial:
                await self._try_small(job, runner)
            await self._run_folds(job, runner, expected, result)
            if result.status == "valid":
                await self._prepare_submission(job, runner, result)
        except (_FailedError, SubmissionError) as error:
            failure = error if isinstance(error, _FailedError) else _FailedError(Outcome(ending="ok"), error)
            cause = failure.cause.message(private=self.private) if failure.cause else ""
            problem, output = cause or failure.outcome.problem(private=self.private), failure.outcome.output
            return Evaluation(
                problem=problem, output=output or result.output, seconds=[*result.seconds, failure.outcome.seconds]
            )
        return result

    async def predict(
        self, job: Job, view: str, runner: Runner, expected: float
    ) -> tuple[Outcome, Predictions, Predictions]:
        outcome = await runner.run(job.model_copy(update={"view": self.scorer.views[view].folder}), expected)
        if outcome.ending != "ok":
            raise _FailedError(outcome)
        try:
            return outcome, *await asyncio.to_thread(
                self.scorer.read, view, outcome.submission, outcome.scores, trusted=view == FULL
            )
        except SubmissionError as error:
            raise _FailedError(outcome, error) from None

    async def refit(self, job: Job, runner: Runner, expected: float) -> tuple[Outcome, Predictions] | None:
        """The script's run on all rows, or None if that fails."""
        try:
            outcome, _, test = await self.predict(job, FULL, runner, expected)
        except _FailedError:
            return None
        return outcome, test

    async def _try_small(self, job: Job, runner: Runner) -> None:
        """Only a crash counts: on a sample, a sound script may be slow to start or predict nothing of use."""
        small = {
            "view": self.scorer.views[TRIAL].folder,
            "seconds": max(min(job.seconds, 60), job.seconds * TRIAL_SHARE),
        }
        outcome = await runner.run(job.model_copy(update=small))
        if outcome.ending == "error":
            raise _FailedError(outcome.model_copy(update={"detail": f"{outcome.detail} in a trial on a small sample"}))
        if outcome.ending == "ok" and outcome.submission is None:
            raise _FailedError(outcome, SubmissionError("was not written to the working folder"))

    async def _run_folds(self, job: Job, runner: Runner, expected: float, result: Evaluation) -> None:
        """One fold first, since a bug or a poor idea shows there, then the rest on as many executors as are free."""
        scorer, done = self.scorer, {}

        async def run(fold: str, seconds: float) -> None:
            outcome, *done[fold] = await self.predict(job, fold, runner, seconds)
            result.output = result.output or outcome.output
            result.seconds.append(outcome.seconds)

        await run(scorer.folds[0], expected)
        behind = await self._is_behind(done)
        rest = [] if behind else [asyncio.create_task(run(fold, result.seconds[0])) for fold in scorer.folds[1:]]
        try:
            for finished in asyncio.as_completed(rest):
                await finished
                if behind := await self._is_behind(done):
                    break
        finally:
            for task in rest:
                task.cancel()
            await asyncio.gather(*rest, return_exceptions=True)
        folds = [fold for fold in scorer.folds if fold in done]
        hidden, rows = (
            Predictions.join([done[fold][0] for fold in folds]),
            np.concatenate([scorer.rows[f] for f in folds]),
        )
        score = await asyncio.to_thread(scorer.score, hidden.answers, rows)
        if not math.isfinite(score):
            raise SubmissionError(f"gives an undefined {scorer.task.metric}")
        result.status, result.score = "pruned" if behind else "valid", score
        if behind:
            result.problem = f"Clearly behind the best node after {len(folds)} of {len(scorer.folds)} folds."
        else:
            tests = [done[fold][1] for fold in folds]
            result.hidden, result.test = hidden, average(scorer.encoding, tests) if len(tests[0].answers) else None

    async def _is_behind(self, done: dict[str, list[Predictions]]) -> bool:
        if not (self.prune and self.best and len(done) <= len(self.scorer.folds) / 2):
            return False
        answers = np.concatenate([hidden.answers for hidden, _ in done.values()])
        rows = np.concatenate([self.scorer.rows[fold] for fold in done])
        return await asyncio.to_thread(self.scorer.clearly_behind, answers, self.best.answers, rows)

    async def _prepare_submission(self, job: Job, runner: Runner, result: Evaluation) -> None:
        scorer = self.scorer
        assert result.hidden
        if self.best and scorer.loss(self.best.answers) <= scorer.task.loss(result.score or 0):
            return
        if result.test is None and scorer.task.test_rows:  # Folds by time never see the real test rows.
            _, _, result.test = await self.predict(job, FULL, runner, max(result.seconds))
        result.submission = await asyncio.to_thread(scorer.submission, (result.test or result.hidden).answers)


@dataclass
class SelfReporting:
    """The paper's own scoring, for tasks whose labels cannot be hidden."""

    view: View
    sample: pd.DataFrame | None
    private: bool

    async def evaluate(self, job: Job, runner: Runner, expected: float, *, trial: bool) -> Evaluation:
        outcome = await runner.run(job.model_copy(update={"view": self.view.folder}), expected)
        result = Evaluation(
            problem=outcome.problem(private=self.private), output=outcome.output, seconds=[outcome.seconds]
        )
        if outcome.ending != "ok":
            return result
        try:
            await asyncio.to_thread(check_against_sample, outcome.submission, self.sample)
        except SubmissionError as error:
            result.problem = error.message(private=self.private)
            return result
        if (scores := re.findall(REPORTED_SCORE, outcome.output)) and math.isfinite(float(scores[-1])):
            result.status, result.score, result.submission = "valid", float(scores[-1]), outcome.submission
        else:
            result.problem = 'The script printed no line "Validation score: <number>".'
        return result

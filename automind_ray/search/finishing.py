"""The end of a search: blend the best nodes, and refit them on all rows if time allows."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from automind_ray.errors import LimitError
from automind_ray.evaluation.blending import choose_blend, refit_agrees
from automind_ray.evaluation.encodings import Predictions
from automind_ray.evaluation.mixing import mix
from automind_ray.evaluation.rules import Blend
from automind_ray.evaluation.views import FULL
from automind_ray.execution.jobs import Job
from automind_ray.execution.runner import Runner
from automind_ray.journal.events import Final
from automind_ray.journal.recorder import Recorder
from automind_ray.search.clock import Pace
from automind_ray.search.evaluator import Evaluator
from automind_ray.tree.node import Node, Work

LAST_SECONDS = 0.5


async def finish(
    finalists: Sequence[Node],
    tree: Recorder,
    evaluator: Evaluator,
    pace: Pace,
    job_for: Callable[[Work], Job],
    runner_for: Callable[[int], Runner],
    *,
    blend: bool,
) -> None:
    scorer, nodes = evaluator.scorer, {node.id: node for node in (finalists if blend else finalists[:1])}
    stored = {name: await tree.predictions(name) for name in nodes}
    hidden = {name: Predictions.from_bytes(content) for name, (content, _) in stored.items()}
    tests = {name: Predictions.from_bytes(content) for name, (_, content) in stored.items() if content}
    alone = Blend(weights={finalists[0].id: 1}), hidden[finalists[0].id].answers
    seconds = min(pace.blend_seconds, (pace.end - time.time()) / 2)
    chosen, answers = await asyncio.to_thread(choose_blend, scorer, hidden, seconds) if blend and seconds > 0 else alone
    refitted: set[str] = set()

    async def refit(priority: int, name: str) -> None:
        job = job_for(await tree.work(name))
        # More rows take longer than the limit that was set for a fold.
        job = job.model_copy(update={"keep_artifacts": True, "seconds": 2 * job.seconds})
        with suppress(LimitError):
            if (done := await evaluator.refit(job, runner_for(priority), nodes[name].seconds)) is None:
                await tree.note(f"Node {name} failed on all rows, so its folds' predictions stand in.", warning=True)
            elif (
                name in tests
                and scorer.task.split.kind != "time"
                and not refit_agrees(scorer, done[1], tests[name], hidden[name])
            ):
                await tree.note(f"Node {name}'s refit disagrees with its folds, so theirs stand in.", warning=True)
            else:
                await tree.keep_artifacts(name, done[0].artifacts)
                tests[name] = done[1]
                refitted.add(name)

    refits = asyncio.gather(*(refit(priority, name) for priority, name in enumerate(chosen.weights)))
    error = await asyncio.to_thread(scorer.standard_error, answers)
    with suppress(TimeoutError):
        await asyncio.wait_for(refits, pace.end - time.time() + LAST_SECONDS)
    if scorer.task.test_rows and not set(chosen.weights) <= set(tests):
        chosen, answers = alone
    by_time = scorer.task.split.kind == "time" and scorer.task.test_rows
    final = Final(
        blend=chosen,
        score=scorer.score(answers),
        standard_error=error,
        views={name: (FULL,) if name in refitted or by_time else tuple(scorer.folds) for name in chosen.weights},
    )
    submitted = mix(scorer.encoding, chosen, tests if scorer.task.test_rows else hidden)
    await tree.finish(final, scorer.submission(submitted))

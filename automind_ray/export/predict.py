"""`automind predict`: the winning solution on new rows, with its scripts in the sandbox."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from automind_ray.errors import AutomindError, InputError
from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Job
from automind_ray.execution.sandbox import Sandbox, visible_gpus
from automind_ray.export.replay import Winner, replay
from automind_ray.export.solution_folder import export_solution
from automind_ray.journal.files import is_alive
from automind_ray.journal.history import History
from automind_ray.settings import Settings

LONGEST_SECONDS = 7 * 86400


def predict_rows(
    history: History, rows: Path, source: Path | None, settings: Settings, say: Callable[[str], None]
) -> bytes:
    """`source` is where the training data lies now, if it has moved."""
    solution = history.out / "solution"
    if history.tree.best is None:
        raise InputError(f"the run in {history.out} has no valid solution.")
    if is_alive(history.out):
        raise InputError(f"the run in {history.out} is still going. Wait for it, or stop it first.")
    if history.ended is None or not solution.is_dir():
        export_solution(history)
    winner = Winner.model_validate_json((solution / "solution.json").read_bytes())
    gpus = visible_gpus()
    sandbox = Sandbox(settings, winner.threads, len(gpus), gpus)
    if any(history.tree.moves[name].author == "model" for name in winner.views):
        sandbox.require()
    executor = Executor(sandbox)

    def execute(name: str, code: str, view: Path, artifacts: Path | None) -> tuple[bytes | None, bytes | None]:
        saved = {}
        if artifacts:
            files = [path for path in artifacts.rglob("*") if path.is_file()]
            saved = {str(path.relative_to(artifacts)): path.read_bytes() for path in files}
        job = Job(
            code=code,
            fingerprint=view.parents[1].name,
            view=view.name,
            seconds=LONGEST_SECONDS,
            pretrained=winner.pretrained,
            artifacts=saved,
        )
        outcome = asyncio.run(executor.run(job))
        if outcome.ending != "ok":
            raise AutomindError(f"node {name} could not predict these rows. {outcome.problem()}")
        return outcome.submission, outcome.scores

    if winner.task.encoding is None:
        if rows.is_file() and rows.suffix != ".zip":
            raise InputError("this run's scores were self-reported, so give a whole folder laid out like the task's.")
        return replay(solution, rows, None, settings.work_dir, execute, say)
    source = source or winner.task.source
    if not source.exists():
        raise InputError(f"the scripts read the training data, and {source} is gone. Say where it is with --task.")
    return replay(solution, source, rows, settings.work_dir, execute, say)

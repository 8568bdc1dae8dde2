"""The commands that search: run, resume and batch."""

import time
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from automind_ray.cli.flags import NONE, BatchFlags, ExecutionFlags, RunFlags
from automind_ray.errors import FatalError, InputError
from automind_ray.settings import in_ray_job

STARTED = time.time()
"""A run's clock starts with the command."""


def run(task: Path, /, *, out: Path, flags: RunFlags = NONE) -> int:
    """Solve a task.

    Parameters
    ----------
    task
        A data folder, an MLE-bench competition folder, a zip of either, or one table with --target.
    out
        An empty folder for the run.
    """
    settings = flags.settings()
    _require_lasting(out)
    from automind_ray.api import run_task
    from automind_ray.report.live import watching

    with watching() as watcher:
        return run_task(task, out, settings, watcher, STARTED).exit_status


def resume(run: Path, /, *, task: Path | None = None, flags: ExecutionFlags = NONE) -> int:
    """Continue a run, or extend a finished one. --time, --steps, --max-cost and --max-tokens give it that much more.

    Parameters
    ----------
    run
        The run's folder.
    task
        Where the task is now, if it has moved.
    """
    from automind_ray.api import resume_run
    from automind_ray.report.live import watching

    with watching() as watcher:
        return resume_run(run, task, flags.given(), flags.config, flags.set or (), watcher, STARTED).exit_status


def batch(
    root: Path,
    /,
    *,
    out: Path,
    seeds: Annotated[list[str] | None, Parameter(group="Batch", consume_multiple=True)] = None,
    dry_run: Annotated[bool, Parameter(group="Batch")] = False,
    flags: BatchFlags = NONE,
) -> int:
    """Solve many tasks on one shared pool. Running it again continues where it stopped.

    Parameters
    ----------
    root
        A folder of tasks, or a text file with a task's path on each line.
    out
        The batch's folder.
    seeds
        A run of each task for each seed, such as 0,1,2.
    dry_run
        Print the schedule and the disk needed, and run nothing.
    """
    settings = flags.settings()
    chosen = _parse_seeds(",".join(seeds or [])) or [settings.seed]
    _require_lasting(out)
    from automind_ray.report.terminal import summary_table, write_line

    if dry_run:
        from automind_ray.cli.schedule import schedule

        write_line(schedule(root, out.absolute(), chosen, settings))
        return 0
    from automind_ray.api import run_batch
    from automind_ray.report.live import watching

    with watching(batch=True) as watcher:
        results = run_batch(root, out, chosen, settings, watcher)
    write_line(f"\n{summary_table(results)}\n\nSummary: {out / 'summary.csv'}\nReports: {out / 'index.html'}")
    return _batch_exit_status({result.exit_status for result in results})


def _parse_seeds(text: str) -> list[int]:
    parts = text.split(",") if text else []
    if not all(part.strip().isdecimal() and int(part) < 2**32 for part in parts):
        raise InputError(f'--seeds takes whole numbers such as 0,1,2, not "{text}".')
    return [int(part) for part in parts]


def _batch_exit_status(statuses: set[int]) -> int:
    """Stopped if any run was. Otherwise success or bad input only if that goes for every run."""
    if FatalError.exit_status in statuses:
        return FatalError.exit_status
    if statuses in ({0}, {InputError.exit_status}):
        return statuses.pop()
    return 1


def _require_lasting(out: Path) -> None:
    if in_ray_job() and "runtime_resources" in out.resolve().parts:
        raise InputError(
            "a job's working folder is deleted when it ends. Give --out an absolute path on the head node."
        )

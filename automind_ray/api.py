"""The Python entry points, which the command line calls too."""

import asyncio
import os
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd
from pydantic import SecretStr

from actors.startup import ray_session
from automind_ray.config import load_settings
from automind_ray.errors import AutomindError, InputError
from automind_ray.journal.events import RunStatus
from automind_ray.journal.files import JOURNAL, take_lock
from automind_ray.journal.history import History
from automind_ray.journal.result import Result
from automind_ray.llm.budget import Budget
from automind_ray.llm.client import find_key
from automind_ray.report.progress import Watcher
from automind_ray.report.terminal import Lines
from automind_ray.runs.batch import Batch, find_items, read_batch, results_of, write_summary
from automind_ray.runs.driver import Driver, Order, Pool
from automind_ray.runs.preflight import check_settings, continued, extended, folder_from_frames
from automind_ray.runs.run import Run, create_run, reopen_run
from automind_ray.settings import Settings

__all__ = ["Result", "resume", "solve"]

CLOSING_SECONDS = 20

T = TypeVar("T")
Place = str | os.PathLike[str]


def solve(
    task: Place | pd.DataFrame,
    out: Place,
    *,
    test: Place | pd.DataFrame | None = None,
    description: str = "",
    config: Place | None = None,
    quiet: bool = False,
    **settings: Any,
) -> Result:
    """Solves a task, and writes the run to `out`.

    `task` is a folder, a zip, a table's path or a DataFrame; `description` goes with a DataFrame. Any setting is a
    keyword, and a section is a dict: `solve("data", "run", time="10m", search={"num_drafts": 3})`. Bad input raises
    `InputError`. How the search ended is the result's `status`.
    """
    start, table = time.time(), None if isinstance(test, pd.DataFrame) else test
    chosen = load_settings({**settings, "test": table}, config=Path(config) if config else None)
    if isinstance(task, pd.DataFrame):
        task = folder_from_frames(task, test if isinstance(test, pd.DataFrame) else None, description, chosen)
    elif isinstance(test, pd.DataFrame) or description:
        raise InputError("a test DataFrame or a description needs the training rows as a DataFrame too. See goal=.")
    return run_task(Path(task), Path(out), chosen, Lines(quiet=quiet), start)


def resume(run: Place, *, quiet: bool = False, **settings: Any) -> Result:
    """Continues a run. `time`, `steps`, `max_cost` and `max_tokens` give it that much more."""
    return resume_run(Path(run), settings, None, (), Lines(quiet=quiet), time.time())


def run_task(source: Path, out: Path, settings: Settings, watcher: Watcher, start: float) -> Result:
    key, budget = check_settings(settings), Budget(settings.llm.concurrency, settings.batch_max_cost)

    async def main() -> Result:
        run = await create_run(source, out.expanduser().absolute(), settings, start, key, budget, watcher.say)
        return await _drive_one(run, key, watcher)

    return in_background(main)


def resume_run(
    out: Path, flags: Mapping[str, Any], config: Path | None, sets: Sequence[str], watcher: Watcher, start: float
) -> Result:
    async def main() -> Result:
        run = reopen_run(out.expanduser().absolute(), lambda history: extended(history, flags, config, sets), start)
        return await _drive_one(run, find_key(run.launch.settings), watcher)

    return in_background(main)


def run_batch(root: Path, out: Path, seeds: Sequence[int], settings: Settings, watcher: Watcher) -> list[Result]:
    """Runs every task that has not finished, and resumes those that had begun."""
    key, out = check_settings(settings), out.expanduser().absolute()
    items, earlier = find_items(root, seeds, out), read_batch(out)
    if earlier is None and out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} already holds other files. Choose an empty --out.")
    out.mkdir(parents=True, exist_ok=True)
    if (lock := take_lock(out)) is None:
        raise InputError(f"the batch in {out} is still going. Watch it with `automind status {out}`.")
    earlier = earlier or Batch(items=())
    every = {item.folder(out): item for item in (*earlier.items, *items)}
    batch = Batch(items=tuple(every.values()), failures=earlier.failures)
    results = {result.out: result for result in results_of(out, batch)}
    spent = {str(folder): History(folder).spent for folder in results if (folder / JOURNAL).exists()}

    def order(source: Path, name: str, folder: Path, seed: int) -> Order:
        own = settings.model_copy(update={"seed": seed})

        async def open_run(budget: Budget) -> Run:
            if (folder / JOURNAL).exists():
                return await asyncio.to_thread(reopen_run, folder, lambda history: continued(history, own), time.time())
            return await create_run(source, folder, own, time.time(), key, budget, watcher.say)

        return Order(name, folder, seed, open_run)

    def record(result: Result) -> None:
        results[result.out] = result
        if not (result.out / JOURNAL).exists():
            batch.failures[str(result.out.relative_to(out))] = result
        write_summary(out, batch, list(results.values()))

    async def main() -> None:
        async with _pool(settings, key) as pool:
            await Driver(pool, settings, watcher, record, spent).drive(orders)

    ended = {folder for folder, result in results.items() if result.has_ended}
    orders = [
        order(item.source, item.name, item.folder(out), item.seed) for item in items if item.folder(out) not in ended
    ]
    with lock:
        write_summary(out, batch, list(results.values()))
        if orders:
            in_background(main)
    return [results[item.folder(out)] for item in batch.items if item.folder(out) in results]


def in_background(main: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Runs on a thread of its own: a notebook's loop is taken, and the main thread stays free to take signals."""
    outcome: Future[T] = Future()
    cancel: list[Callable[[], object]] = []

    async def cancellable() -> T:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        cancel.append(lambda: task and loop.call_soon_threadsafe(task.cancel))
        return await main()

    def work() -> None:
        try:
            outcome.set_result(asyncio.run(cancellable()))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result()
    except (KeyboardInterrupt, SystemExit):
        with suppress(RuntimeError, IndexError, TimeoutError):
            cancel[0]()
            outcome.exception(CLOSING_SECONDS)
        raise


@asynccontextmanager
async def _pool(settings: Settings, key: SecretStr) -> AsyncIterator[Pool]:
    with ray_session(settings.address) as joined:
        from actors.pool import RayPool  # Only now may Ray be imported: it reads its variables once.

        pool = RayPool(settings, key, joined=joined)
        try:
            yield pool
        finally:
            pool.close()


async def _drive_one(run: Run, key: SecretStr, watcher: Watcher) -> Result:
    settings, results = run.launch.settings, list[Result]()

    async def open_run(_: Budget) -> Run:
        return run

    watcher.opened(run.history)
    ending: tuple[RunStatus, str] = "interrupted", "interrupted"
    try:
        if run.fault:
            raise run.fault
        async with _pool(settings, key) as pool:
            order = Order(run.launch.task.name, run.history.out, settings.seed, open_run)
            await Driver(pool, settings, watcher, results.append).drive([order], at_once=True)
    except AutomindError as error:
        ending = "stopped", str(error)
        if isinstance(error, InputError):
            raise
    finally:
        if not run.lock.closed:
            results.append(run.close(*ending))
            watcher.closed(results[0])
    return results[0]

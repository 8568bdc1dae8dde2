"""A run's life outside the search: opening it, new or from its journal, and closing it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from pydantic import SecretStr

from automind_ray.agents.reader import choices_from, read_with_model
from automind_ray.common import write_atomically
from automind_ray.errors import FatalError, InputError, UnclearError
from automind_ray.evaluation.folds import Folds, make_folds
from automind_ray.evaluation.scorer import Scorer
from automind_ray.evaluation.views import build_views
from automind_ray.execution.sandbox import Sandbox
from automind_ray.export.solution_folder import export_solution
from automind_ray.journal import events
from automind_ray.journal.events import Event, RunStatus
from automind_ray.journal.files import JOURNAL, Writer, take_lock
from automind_ray.journal.history import History
from automind_ray.journal.recorder import log_call
from automind_ray.journal.result import Result, result_of, write_result
from automind_ray.llm.asking import Asker
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import Charge, Quirks
from automind_ray.llm.client import Client
from automind_ray.report.page import Page
from automind_ray.search.launch import Launch
from automind_ray.settings import Settings, cluster_address
from automind_ray.task.files import Folder, open_folder
from automind_ray.task.reader import Dataset, read_task
from automind_ray.task.store import Store

FOLDS = "folds.npz"
READING_SHARE = 0.15


@dataclass
class Run:
    launch: Launch
    history: History
    lock: IO[str]
    store: Store
    """Held so that the data is not evicted."""
    quirks: dict[str, Quirks] = field(default_factory=dict)
    fault: FatalError | None = None
    """What went wrong before the search could start."""

    def close(self, status: RunStatus, reason: str) -> Result:
        """Takes the folder back from the tree's actor, which has closed or died."""
        with self.lock:
            try:
                return self._write_ending(status, reason)
            except (FatalError, OSError) as error:
                return result_of(self.history).model_copy(
                    update={"status": "stopped", "reason": f"cannot close the run: {error}"}
                )

    def _write_ending(self, status: RunStatus, reason: str) -> Result:
        history = self.history
        _append(history.out, self.launch.origin, [])
        history.catch_up()
        if status == "done" and history.score is None:
            status, reason = "no-solution", _why_none(history, reason)
        _append(history.out, self.launch.origin, [events.Ended(status=status, reason=reason)])
        history.catch_up()
        for draft in history.out.glob(".????????-*"):  # What the tree's actor was writing when it ended.
            draft.unlink(missing_ok=True)
        result = write_result(history)
        export_solution(history)
        Page(history).write()
        return result


async def create_run(
    source: Path,
    out: Path,
    settings: Settings,
    origin: float,
    key: SecretStr,
    budget: Budget,
    say: Callable[[str], None],
) -> Run:
    """Nothing is written to `out` until the task has been read."""
    _require_empty(out)
    folder = await asyncio.to_thread(open_folder, source, settings.work_dir, settings.execution.reserve_gb)
    memo, fault, name = CallsInMemory(say), None, str(out)
    await budget.open_accounts({name: Account(Charge(), settings.max_tokens, settings.max_cost)})
    asker = Asker(Client(settings, key), budget, memo, name, name, "task", time.time() + READING_SHARE * settings.time)
    try:
        data = await (read_with_model(folder, asker) if settings.model else _read_alone(folder, settings))
    except FatalError as error:
        try:
            data, fault = await _read_alone(folder, settings), error
        except UnclearError:
            raise error from None
        if any("--metric" in warning or "--target" in warning for warning in data.task.warnings):
            raise  # A run keeps its reading, and this one is a guess that the model should have checked.
    if settings.model and not cluster_address(settings.address):
        sandbox = Sandbox(settings)
        for path in await asyncio.to_thread(lambda: list(filter(sandbox.exposes, (source, out, settings.work_dir)))):
            data = data.with_warning(f"Scripts can read {path}, and so the hidden labels. See docs/safety.md.")
    folds = await asyncio.to_thread(make_folds, data)
    if data.task.encoding and len(folds.hides) != data.task.split.folds:
        split = data.task.split.model_copy(update={"folds": len(folds.hides)})
        data = replace(data, task=data.task.model_copy(update={"split": split}))
    launch = await asyncio.to_thread(_launch, data, folds, out, settings, origin)

    _require_empty(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        lock = _lock(out)
    except OSError as error:
        raise InputError(f"--out: cannot write to {out}: {error.strerror}.") from None
    write_atomically(out / FOLDS, folds.to_bytes())
    spending: list[Event] = [events.Reserved(ticket=ticket, charge=charge) for ticket, charge in memo.unsettled.items()]
    spending += [events.Settled(ticket=ticket, charge=charge, call=call) for ticket, charge, call, _ in memo.calls]
    _append(out, origin, [events.Started(task=data.task, settings=settings), *spending])
    for _, _, call, messages in memo.calls:
        if call:
            log_call(out, call, messages)
    model = settings.model_for("reader")
    return Run(launch, History(out), lock, folder.store, {model: await budget.learn(model)}, fault)


def reopen_run(out: Path, revise: Callable[[History], Settings], start: float) -> Run:
    """`revise` gives the settings to go on with."""
    History(out)  # Refuses a folder that is no run, before a lock file is put in it.
    lock = _lock(out)
    try:
        _append(out, 0, [])  # A tree's actor may outlive its driver by a moment.
        history = History(out)
        task, settings = history.task, revise(history)
        folder = open_folder(task.source, settings.work_dir, settings.execution.reserve_gb)
        if folder.store.root.name != task.fingerprint:
            raise InputError(
                f"the data in {task.source} has changed since the run began. Restore it, or start a new run."
            )
        data = read_task(folder, task.choices, task.metric_code)
        if data.task.test_fingerprint != task.test_fingerprint:
            raise InputError(f"{task.choices.test} has changed since the run began. Restore it, or start a new run.")
        origin = start - history.seconds
        launch = _launch(replace(data, task=task), Folds.from_bytes((out / FOLDS).read_bytes()), out, settings, origin)
        _append(out, origin, [events.Resumed(settings=settings)])
    except BaseException:
        lock.close()
        raise
    history.catch_up()
    return Run(launch, history, lock, folder.store)


async def _read_alone(folder: Folder, settings: Settings) -> Dataset:
    return await asyncio.to_thread(read_task, folder, choices_from(settings))


def _launch(data: Dataset, folds: Folds, out: Path, settings: Settings, origin: float) -> Launch:
    views = build_views(data, folds)
    scorer = Scorer(data, folds, views) if data.task.encoding else None
    if scorer and data.task.metric_code:
        _ = scorer.baseline  # Tries the user's metric while an error can still be a refusal.
    return Launch(str(out), data.task, settings, origin, views, scorer, None if scorer else data.sample)


def _append(out: Path, origin: float, lines: list[Event]) -> None:
    writer = Writer(out)
    try:
        for event in lines:
            writer.append(event.model_copy(update={"t": round(time.time() - origin, 3)}))
    finally:
        writer.close()


def _lock(out: Path) -> IO[str]:
    if (lock := take_lock(out)) is None:
        raise InputError(f"the run in {out} is still going. Watch it with `automind status {out}`.")
    return lock


def _require_empty(out: Path) -> None:
    if (out / JOURNAL).exists():
        raise InputError(
            f"{out} already holds a run. Continue it with `automind resume {out}`, or choose another --out."
        )
    if out.is_file() or (out.is_dir() and any(path.name not in (".lock", ".DS_Store") for path in out.iterdir())):
        raise InputError(f"{out} already holds other files. Choose an empty --out; `automind resume` continues a run.")


def _why_none(history: History, reason: str) -> str:
    if history.began and not (history.settings.model or history.tree.moves or history.began.book.models):
        return "no recipe fits this task, and no model is in use. Name one with --model"
    return f"{reason}. The last failure: {history.tree.buggy[-1].problem}" if history.tree.buggy else reason

"""One slot of CPUs and GPUs: it gets code, runs it on a view, and returns predictions and logs."""

import asyncio
import os
import shutil
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from automind_ray.common import GB
from automind_ray.execution.jobs import Job, Machine, Outcome
from automind_ray.execution.pretrained import fetch_model
from automind_ray.execution.process import Process
from automind_ray.execution.sandbox import Sandbox
from automind_ray.execution.session import Session
from automind_ray.execution.transfer import DataServer, fetch_view
from automind_ray.task.store import Store

MAX_SUBMISSION_BYTES = 2 * GB
MAX_ARTIFACT_BYTES = GB
SESSION_SECONDS = 3600


class Executor:
    def __init__(self, sandbox: Sandbox, data_server: DataServer | None = None) -> None:
        self._sandbox, self._data_server = sandbox, data_server
        self._sessions: dict[str, Session] = {}
        self._thread = ThreadPoolExecutor(1)  # One script at a time, whoever asks.
        self._stop = threading.Event()

    async def probe(self) -> Machine:
        self._sandbox.sweep()
        if self._sandbox.settings.model:
            self._sandbox.require()
        return self._sandbox.machine()

    async def fetch(self, models: Sequence[str]) -> dict[str, str]:
        """Returns the reason for each model that cannot be had."""
        sandbox = self._sandbox
        reasons = {
            name: await asyncio.to_thread(fetch_model, name, sandbox.pretrained_folder, sandbox.settings)
            for name in models
        }
        return {name: reason for name, reason in reasons.items() if reason}

    async def run(self, job: Job) -> Outcome:
        settings = self._sandbox.settings
        self._stop.set()  # The slot was leased anew, so whatever still runs has lost its owner.
        self._stop = stop = threading.Event()
        store = Store(settings.work_dir, job.fingerprint, settings.execution.reserve_gb)
        if self._data_server and not store.view(job.view).is_dir():
            await fetch_view(store, job.view, self._data_server)
        await self.fetch(job.pretrained)
        try:
            return await asyncio.wrap_future(self._thread.submit(self._run, job, store.view(job.view), stop))
        finally:
            stop.set()

    async def end_session(self, name: str) -> None:
        # Queued behind the running script, and not waited for.
        self._thread.submit(self._close, name)

    def _run(self, job: Job, view: Path, stop: threading.Event) -> Outcome:
        for name, session in list(self._sessions.items()):
            if name != job.session and (self._sandbox.gpus or time.monotonic() - session.used > SESSION_SECONDS):
                self._close(name)
        if job.session:
            return self._step(job.session, job, view, stop)
        confinement = self._sandbox.prepare(view)
        folder = confinement.folder
        try:
            (folder / "solution.py").write_text(job.code, encoding="utf-8", errors="replace")
            for name, content in job.artifacts.items():
                (folder / "artifacts" / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / "artifacts" / name).write_bytes(content)
            outcome = Process([self._sandbox.python, "solution.py"], confinement).watch(job.seconds, stop)
            return _with_files(outcome, folder, artifacts=job.keep_artifacts)
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _step(self, name: str, job: Job, view: Path, stop: threading.Event) -> Outcome:
        if name in self._sessions and self._sessions[name].steps != job.accepted:
            self._close(name)
        if name not in self._sessions:
            self._sessions[name] = Session(self._sandbox.python, self._sandbox.prepare(view))
        session, start = self._sessions[name], time.monotonic()
        for code in (*job.accepted[len(session.steps) :], job.code):
            outcome = session.run(code, job.seconds - (time.monotonic() - start), stop)
            if outcome.ending != "ok":
                self._close(name)
                return outcome
        return _with_files(outcome, session.folder, artifacts=False)

    def _close(self, name: str) -> None:
        if session := self._sessions.pop(name, None):
            session.close()


def _with_files(outcome: Outcome, folder: Path, *, artifacts: bool) -> Outcome:
    if outcome.ending != "ok":
        return outcome
    files = {name: folder / f"{name}.csv" for name in ("submission", "scores")}
    files = {name: path for name, path in files.items() if _is_own(path, folder)}
    if any(path.stat().st_size > MAX_SUBMISSION_BYTES for path in files.values()):
        return outcome.model_copy(update={"ending": "disk", "detail": "a submission may have 2 GB"})
    root = folder / "artifacts"
    saved = [Path(parent, name) for parent, _, names in os.walk(root) for name in names] if artifacts else []
    saved = [path for path in saved if _is_own(path, folder)]
    if sum(path.stat().st_size for path in saved) > MAX_ARTIFACT_BYTES:
        saved = []
    contents = {name: path.read_bytes() for name, path in files.items()}
    return outcome.model_copy(
        update={**contents, "artifacts": {str(p.relative_to(root)): p.read_bytes() for p in saved}}
    )


def _is_own(path: Path, folder: Path) -> bool:
    """A link could make the executor read, for the script, a file that the script cannot."""
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())

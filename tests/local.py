"""The whole search in one process, with the real parts but no actors, for tests that are not about Ray."""

import asyncio
import time
from functools import partial
from pathlib import Path

from automind_ray.agents.coder import Coder
from automind_ray.agents.planner import Planner
from automind_ray.agents.retriever import Retriever
from automind_ray.agents.verifier import Verifier
from automind_ray.config import load_settings
from automind_ray.execution.executor import Executor
from automind_ray.execution.sandbox import Sandbox
from automind_ray.execution.slots import Slot
from automind_ray.llm.budget import Budget
from automind_ray.report.progress import Capacity
from automind_ray.report.terminal import Lines
from automind_ray.runs.driver import Driver, QueuedRun
from automind_ray.runs.opening import create_run, reopen_run
from automind_ray.runs.preflight import check_settings, settings_to_resume
from automind_ray.runs.run import INTERRUPTED
from automind_ray.runs.tree import RunTree
from automind_ray.scheduler import Scheduler
from automind_ray.search.coordinator import Coordinator
from automind_ray.search.launch import SharedActors


class LocalPool:
    def __init__(self, settings, key, executors, gpus):
        self.scheduler = Scheduler(settings)
        self.slots = []
        self.trees = {}
        shared = (settings, key, self.scheduler)
        self.shared_actors = SharedActors(
            self.scheduler, Retriever(*shared), [Planner(*shared)], [Coder(*shared)], [Verifier(*shared)]
        )
        self.sandboxes = [Sandbox(settings, 1, gpus, [str(number)] * gpus) for number in range(executors)]

    async def adjust_executors(self, *, backlog):
        if not self.slots:
            machine = self.sandboxes[0].machine()
            self.slots = [Slot(str(at), Executor(sandbox), machine) for at, sandbox in enumerate(self.sandboxes)]
            for slot in self.slots:
                await self.scheduler.add_slot(slot)
        return Capacity(self.slots[0].machine, len(self.slots))

    def start(self, launch):
        tree = self.trees[launch.run] = RunTree(Path(launch.run), launch.origin)
        return lambda machine: Coordinator(launch, tree, self.shared_actors, machine).search()

    async def stop(self, launch):
        await self.trees.pop(launch.run).close()


def with_model(server, **flags):
    """Settings for the paper's algorithm against a scripted server, on one holdout."""
    search = {"recipe_drafts": 0, "num_drafts": 1} | flags.pop("search", {})
    return {
        "model": "scripted",
        "base_url": server.url,
        "validation": "holdout",
        "time": "4m",
        "search": search,
    } | flags


def search(task, out, *, executors=1, gpus=0, **flags):
    settings = load_settings(flags)
    key = check_settings(settings)
    open_run = partial(create_run, task, out, settings, time.time(), key, say=print)
    return drive(open_run, out, settings, executors, gpus)


def resume(out, *, task=None, executors=1, gpus=0, **flags):
    revise = partial(settings_to_resume, flags=flags)
    run = asyncio.run(reopen_run(out, revise, time.time(), task))

    async def open_run(_):
        return run

    return drive(open_run, out, run.launch.settings, executors, gpus)


def begun(task, out, **flags):
    """Makes a run that is interrupted before its first move."""
    settings = load_settings(flags)
    run = asyncio.run(create_run(task, out, settings, time.time(), check_settings(settings), Budget(1), print))
    run.close(INTERRUPTED)
    return out


def drive(open_run, out, settings, executors, gpus):
    results = []

    async def main():
        pool = LocalPool(settings, check_settings(settings), executors, gpus)
        await Driver(pool, settings, Lines(), results.append).drive([QueuedRun("task", out, 0, open_run)])

    asyncio.run(main())
    return results[0]

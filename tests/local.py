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
from automind_ray.report.progress import Capacity
from automind_ray.report.terminal import Lines
from automind_ray.runs.driver import Driver, Order
from automind_ray.runs.preflight import check_settings
from automind_ray.runs.run import create_run
from automind_ray.runs.tree import RunTree
from automind_ray.scheduler import Scheduler
from automind_ray.search.coordinator import Coordinator
from automind_ray.search.launch import SharedActors


class LocalPool:
    def __init__(self, settings, key, executors, gpus):
        self.scheduler, self.slots = Scheduler(settings), []
        shared = (settings, key, self.scheduler)
        self.shared_actors = SharedActors(
            self.scheduler, Retriever(*shared), [Planner(*shared)], [Coder(*shared)], [Verifier(*shared)]
        )
        self.sandboxes = [Sandbox(settings, 1, gpus, [str(number)] * gpus) for number in range(executors)]

    async def tend(self, *, backlog):
        if not self.slots:
            machine = self.sandboxes[0].machine()
            self.slots = [Slot(str(at), Executor(sandbox), machine) for at, sandbox in enumerate(self.sandboxes)]
            for slot in self.slots:
                await self.scheduler.add_slot(slot)
        return Capacity(self.slots[0].machine, len(self.slots))

    def start(self, launch):
        tree = RunTree(Path(launch.run), launch.origin)
        return tree, lambda machine: Coordinator(launch, tree, self.shared_actors, machine).search()

    def stop(self, launch):
        pass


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
    settings, results = load_settings(flags), []
    key = check_settings(settings)

    async def main():
        order = Order("task", out, 0, partial(create_run, task, out, settings, time.time(), key, say=print))
        await Driver(LocalPool(settings, key, executors, gpus), settings, Lines(), results.append).drive([order])

    asyncio.run(main())
    return results[0]

"""The actors that the driver creates and that all its tasks share."""

import asyncio
import uuid
from functools import partial

from pydantic import SecretStr

from actors.agents import start_shared_actors
from actors.coordinator import start_coordinator
from actors.fleet import Fleet
from actors.remote import kill
from actors.scheduler import start_scheduler
from actors.tree import start_tree
from automind_ray.common import digest
from automind_ray.report.progress import Capacity
from automind_ray.runs.driver import Search
from automind_ray.runs.tree import RunTree
from automind_ray.search.launch import Launch
from automind_ray.settings import Settings


class RayPool:
    def __init__(self, settings: Settings, key: SecretStr, *, joined: bool) -> None:
        self._name = f"automind-{uuid.uuid4().hex[:8]}"
        self.scheduler = start_scheduler(self._name, settings)
        self._fleet = Fleet(self._name, settings, self.scheduler, joined=joined)
        self._shared_actors = shared_actors = start_shared_actors(self._name, settings, key, self.scheduler)
        self._agents = [
            shared_actors.retriever,
            *shared_actors.planners,
            *shared_actors.coders,
            *shared_actors.verifiers,
        ]
        self._warming = asyncio.gather(*(agent.warm_up() for agent in self._agents), return_exceptions=True)
        self._runs: dict[str, tuple[object, object]] = {}

    async def tend(self, *, backlog: bool) -> Capacity:
        return await self._fleet.tend(backlog=backlog)

    def start(self, launch: Launch) -> tuple[RunTree, Search]:
        name = f"{self._name}/{digest(launch.run)[:8]}"
        tree, coordinator = self._runs[launch.run] = start_tree(name, launch), start_coordinator(name)
        return tree, partial(coordinator.search, launch, tree, self._shared_actors)

    def stop(self, launch: Launch) -> None:
        kill(*reversed(self._runs.pop(launch.run)))

    def close(self) -> None:
        self._warming.cancel()
        self._fleet.close()
        kill(*self._agents, self.scheduler)

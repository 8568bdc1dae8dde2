"""The coordinator actor. After a restart Ray calls `search` again, which takes up the tree's pending moves."""

from actors.remote import spawn
from automind_ray.execution.jobs import Machine
from automind_ray.runs.tree import RunTree
from automind_ray.search.coordinator import Coordinator
from automind_ray.search.launch import Launch, SharedActors

RESTARTS = 10


class CoordinatorActor:
    # The launch holds the hidden labels. Ray keeps a large argument for a repeated call, but not for a restart.
    async def search(self, launch: Launch, tree: RunTree, shared_actors: SharedActors, machine: Machine) -> str:
        return await Coordinator(launch, tree, shared_actors, machine).search()


def start_coordinator(name: str) -> CoordinatorActor:
    return spawn(CoordinatorActor, f"{name}/coordinator", max_task_retries=RESTARTS)

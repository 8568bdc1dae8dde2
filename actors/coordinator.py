"""The coordinator actor. After a restart Ray calls `search` again, which takes up the tree's pending moves."""

from actors.remote import spawn
from automind_ray.execution.jobs import Machine
from automind_ray.journal.recorder import Recorder
from automind_ray.search.coordinator import Coordinator, Launch, SharedActors

RESTARTS = 10


class CoordinatorActor:
    # The launch holds the hidden labels. Ray keeps a large argument for a repeated call, but not for a restart.
    async def search(self, launch: Launch, tree: Recorder, shared_actors: SharedActors, machine: Machine) -> str:
        return await Coordinator(launch, tree, shared_actors, machine).search()


def start_coordinator(name: str) -> CoordinatorActor:
    return spawn(CoordinatorActor, f"{name}/coordinator", max_task_retries=RESTARTS)

"""The tree actor. A restart rereads the journal and its methods are idempotent, so Ray may repeat any call."""

from pathlib import Path

from actors.remote import spawn
from automind_ray.runs.tree import RunTree
from automind_ray.search.launch import Launch


def start_tree(name: str, launch: Launch) -> RunTree:
    return spawn(RunTree, f"{name}/tree", Path(launch.run), launch.origin, max_task_retries=-1)

"""The executor actor, one per slot of CPUs and GPUs. It is never restarted: the fleet replaces it."""

import os
from pathlib import Path

import ray

from actors.remote import spawn
from automind_ray.execution.executor import Executor
from automind_ray.execution.sandbox import Sandbox
from automind_ray.execution.transfer import DataServer
from automind_ray.settings import Settings


class ExecutorActor(Executor):
    def __init__(
        self, settings: Settings, cpus: int, gpus: float, data_server: DataServer | None, driver_node: str
    ) -> None:
        super().__init__(sandbox_here(settings, cpus, gpus, driver_node), data_server)


def sandbox_here(settings: Settings, cpus: int, gpus: float, driver_node: str) -> Sandbox:
    """With the GPUs that Ray assigned, and on a worker with that machine's own work folder if it names one."""
    context = ray.get_runtime_context()
    if context.get_node_id() != driver_node and (own := os.environ.get("AUTOMIND_WORK_DIR")):
        settings = settings.model_copy(update={"work_dir": Path(own)})
    return Sandbox(settings, cpus, gpus, context.get_accelerator_ids()["GPU"] if gpus else ())


def start_executor(name: str, settings: Settings, cpus: int, gpus: float, data_server: DataServer | None) -> Executor:
    here = ray.get_runtime_context().get_node_id()
    return spawn(ExecutorActor, name, settings, cpus, gpus, data_server, here, num_cpus=cpus, num_gpus=gpus)

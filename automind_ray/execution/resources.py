"""How many CPUs and GPUs each script gets, and how many such slots a cluster has."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from automind_ray.errors import InputError
from automind_ray.settings import Settings


class Host(NamedTuple):
    id: str
    cpus: float
    gpus: float


class SlotSize(NamedTuple):
    cpus: int
    gpus: float

    def slots(self, hosts: Sequence[Host]) -> int:
        return sum(int(min(host.cpus // self.cpus, _gpu_slots(host, self.gpus))) for host in hosts)


def addable_hosts(settings: Settings) -> list[Host]:
    """The kinds of worker that an autoscaler may add. Ray's launcher leaves its file on the head."""
    if cpus := settings.cluster.worker_cpus:
        return [Host("worker", cpus, settings.cluster.worker_gpus)]
    launched = Path.home() / "ray_bootstrap_config.yaml"
    config = yaml.safe_load(launched.read_text()) if launched.is_file() else {}
    return [
        Host(name, kind.get("resources", {}).get("CPU", 0), kind.get("resources", {}).get("GPU", 0))
        for name, kind in config.get("available_node_types", {}).items()
        if kind.get("max_workers")
    ]


def fit_slot_size(settings: Settings, hosts: Sequence[Host], addable: Sequence[Host] = ()) -> SlotSize:
    """Refuses what no host, present or addable, could ever give: Ray would wait for it for ever."""
    known, gpus = [*hosts, *addable], settings.gpus_per_script
    if gpus is None:  # Apple Silicon advertises a GPU that scripts share rather than own.
        gpus = float(bool(settings.model) and sys.platform != "darwin" and any(host.gpus for host in known))
    if gpus > 1 and gpus % 1:
        raise InputError("--gpus-per-script must be a whole number, or a fraction below 1.")
    shares = [
        host.cpus // (_gpu_slots(host, gpus) if gpus else 4) for host in known if host.cpus and _gpu_slots(host, gpus)
    ]
    slot_size = SlotSize(settings.cpus_per_script or max(1, int(min(shares, default=1))), gpus)
    if not slot_size.slots(known):
        cpus, most_gpus = max(host.cpus for host in known), max(host.gpus for host in known)
        raise InputError(
            f"no machine has {slot_size.cpus} CPUs and {slot_size.gpus:g} GPUs for a script: the most are {cpus:g} and "
            f"{most_gpus:g}. Lower --cpus-per-script or --gpus-per-script. If an autoscaler can add "
            "larger workers, set cluster.worker_cpus and cluster.worker_gpus."
        )
    most = min(
        sys.maxsize if slot_size.slots(addable) else slot_size.slots(hosts),
        settings.cluster.max_executors or sys.maxsize,
    )
    if (settings.slots_per_task or 1) > most:
        raise InputError(f"--slots-per-task is {settings.slots_per_task}, but there is room for {most} executors.")
    return slot_size


def _gpu_slots(host: Host, gpus: float) -> float:
    if not gpus:
        return float("inf")
    return host.gpus // gpus if gpus >= 1 else host.gpus * int(1 / gpus + 1e-6)

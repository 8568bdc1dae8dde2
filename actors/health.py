"""Runs the doctor's checks on every machine of the cluster."""

from typing import Any

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from actors.executor import sandbox_here
from actors.fleet import live_hosts
from automind_ray.execution.health import Finding, examine_machine
from automind_ray.execution.resources import addable_hosts, fit_slot_size
from automind_ray.settings import Settings


def examine_machines(settings: Settings, seconds: float) -> list[Finding]:
    hosts, here = live_hosts(), ray.get_runtime_context().get_node_id()
    slot_size = fit_slot_size(settings, hosts, addable_hosts(settings))
    room = f"room for {slot_size.slots(hosts)} scripts of {slot_size.cpus} CPU(s) and {slot_size.gpus:g} GPU(s)"
    findings = [Finding("ray", True, f"{len(hosts)} machine(s), with {room}.")]
    check: Any = ray.remote(_examine)
    checks = {
        host.id[:8]: check.options(
            num_cpus=0, num_gpus=min(1, host.gpus), scheduling_strategy=NodeAffinitySchedulingStrategy(host.id, False)
        ).remote(settings, min(1, host.gpus), here)
        for host in hosts
    }
    for name, reference in checks.items():
        try:
            findings += [
                found._replace(part=f"{found.part} on {name}") for found in ray.get(reference, timeout=seconds)
            ]
        except RayError as error:
            cause = str(error).strip().splitlines()[-1]
            findings.append(Finding(name, False, f"{cause}\nCheck that it has automind-ray, and that a GPU is free."))
    return findings


def _examine(settings: Settings, gpus: float, driver_node: str) -> list[Finding]:
    return examine_machine(sandbox_here(settings, 1, gpus, driver_node))

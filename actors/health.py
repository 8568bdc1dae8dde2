"""Runs the doctor's checks on every machine of the cluster."""

from typing import Any

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from actors.executor import sandbox_here
from actors.fleet import live_hosts
from automind_ray.execution.health import Finding, examine_machine
from automind_ray.execution.resources import Host, addable_hosts, fit_slot_size
from automind_ray.settings import Settings


def examine_machines(settings: Settings, seconds: float) -> list[Finding]:
    hosts = live_hosts()
    slot_size = fit_slot_size(settings, hosts, addable_hosts(settings))
    room = f"room for {slot_size.slots(hosts)} scripts of {slot_size.cpus} CPU(s) and {slot_size.gpus:g} GPU(s)"
    findings = [Finding("ray", True, f"{len(hosts)} machine(s), with {room}.")]
    checks = {host.id[:8]: _start_check(host, settings) for host in hosts}
    for name, check in checks.items():
        try:
            found: list[Finding] = ray.get(check, timeout=seconds)
        except RayError as error:
            cause = str(error).strip().splitlines()[-1]
            findings.append(Finding(name, False, f"{cause}\nCheck that it has automind-ray, and that a GPU is free."))
        else:
            findings += [finding._replace(part=f"{finding.part} on {name}") for finding in found]
    return findings


def _start_check(host: Host, settings: Settings) -> Any:
    gpus = min(1, host.gpus)
    on_host = NodeAffinitySchedulingStrategy(host.id, soft=False)
    check: Any = ray.remote(_examine).options(num_cpus=0, num_gpus=gpus, scheduling_strategy=on_host)
    return check.remote(settings, gpus, ray.get_runtime_context().get_node_id())


def _examine(settings: Settings, gpus: float, driver_node: str) -> list[Finding]:
    return examine_machine(sandbox_here(settings, 1, gpus, driver_node))

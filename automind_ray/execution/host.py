"""Finds out what this machine has: CPUs, memory, GPUs, and the packages of the scripts' interpreter."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import psutil

from automind_ray.common import Frozen
from automind_ray.errors import InputError

DESCRIBE_INTERPRETER = """
import importlib.metadata, json, os, pkgutil, platform, sys
paths = [path for path in sys.path if os.path.basename(path) in ("site-packages", "dist-packages")]
roots = [sys.prefix, sys.base_prefix]
reachable = [path for path in sys.path if path in paths or path.startswith(tuple(roots))]
modules = {module.name for module in pkgutil.iter_modules(reachable)} | set(sys.builtin_module_names)
modules |= {name for path in paths for name in os.listdir(path) if name.isidentifier()}
packages = {found.name.lower(): found.version for found in importlib.metadata.distributions(path=paths) if found.name}
version = platform.python_version()
print(json.dumps(dict(version=version, roots=roots, package_folders=paths, modules=list(modules), packages=packages)))
"""


class Interpreter(Frozen):
    version: str
    roots: tuple[Path, ...]
    """Its environment's folder, and that of the Python that the environment was made from."""
    package_folders: tuple[Path, ...]
    modules: frozenset[str]
    packages: dict[str, str]


def describe_interpreter(python: str) -> Interpreter:
    try:
        answer = subprocess.run(
            [python, "-I", "-c", DESCRIBE_INTERPRETER], capture_output=True, check=True, timeout=120
        )
        return Interpreter.model_validate_json(answer.stdout)
    except OSError as error:
        raise InputError(f"--python: cannot run {python}: {error.strerror}.") from None
    except (ValueError, subprocess.SubprocessError):
        raise InputError(f"--python: cannot run {python}: it is not Python 3.10 or later.") from None


def gpu_names(gpu_ids: Sequence[str]) -> tuple[str, ...]:
    """Each GPU's model and memory."""
    if not gpu_ids:
        return ()
    query = ["nvidia-smi", "--query-gpu=name,memory.total", "--format=csv,noheader", "-i", ",".join(gpu_ids)]
    try:
        answer = subprocess.run(query, capture_output=True, check=True, text=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return ("model unknown",) * len(gpu_ids)
    return tuple(answer.stdout.splitlines())


def total_cpus() -> float:
    """The machine's CPUs, or its container's."""
    cpus = os.cpu_count() or 1
    if sys.platform == "linux":
        cpus = len(os.sched_getaffinity(0))
    quota, _, period = _container_limit("cpu.max").partition(" ")
    return min(cpus, int(quota) / int(period)) if quota.isdigit() else cpus


def total_memory() -> int:
    """The machine's memory, or its container's."""
    memory = psutil.virtual_memory().total
    limit = _container_limit("memory.max")
    return min(memory, int(limit)) if limit.isdigit() else memory


def _container_limit(name: str) -> str:
    path = Path("/sys/fs/cgroup", name)
    return path.read_text().strip() if path.exists() else "max"

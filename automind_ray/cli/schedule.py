"""`batch --dry-run`: what would run, in which order, and the disk that it needs."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

from actors.startup import ray_session
from automind_ray.agents.reader import choices_from
from automind_ray.errors import InputError
from automind_ray.evaluation.views import disk_needed
from automind_ray.execution.resources import Host, addable_hosts, fit_slot_size
from automind_ray.execution.sandbox import visible_gpus
from automind_ray.journal.files import JOURNAL
from automind_ray.report.phrases import duration
from automind_ray.report.terminal import table
from automind_ray.runs.batch import current_result, find_items
from automind_ray.settings import Settings, cluster_address
from automind_ray.task.files import open_folder
from automind_ray.task.reader import read_task


def schedule(root: Path, out: Path, seeds: Sequence[int], settings: Settings) -> str:
    items, slots = find_items(root, seeds, out), _slots(settings)
    at_once = max(1, slots // (settings.slots_per_task or 1))
    readings = {
        source: _reading(source, settings, len(seeds)) for source in dict.fromkeys(item.source for item in items)
    }
    rows, waiting = [("task", "seed", "starts by", "reading")], 0
    for item in items:
        ended = (item.folder(out) / JOURNAL).exists() and current_result(item.folder(out)).has_ended
        start = "finished" if ended else duration(waiting // at_once * settings.time)
        rows.append((item.name, str(item.seed), start, readings[item.source][0]))
        waiting += not ended
    disk, longest = sum(size for _, size in readings.values()), math.ceil(waiting / at_once) * settings.time
    return (
        f"{table(rows)}\n\n{waiting} runs, {at_once} at a time on {slots} executors: at most {duration(longest)}.\n"
        f"Disk: about {math.ceil(disk / 2**20):,} MB in {settings.work_dir} on each machine, if nothing is evicted."
    )


def _reading(source: Path, settings: Settings, seeds: int) -> tuple[str, int]:
    size = 0
    try:
        folder = open_folder(source, settings.work_dir)
        size = sum(path.stat().st_size for path in folder.files.values())
        data = read_task(folder, choices_from(settings))
    except InputError as error:
        return f"{'left to the model' if settings.model and size else 'error'}: {str(error).splitlines()[0]}", size
    return f"{data.task.metric}; {data.task.split}", disk_needed(data, seeds * (data.task.split.folds + 1))


def _slots(settings: Settings) -> int:
    hosts: list[Host] = [Host("here", os.cpu_count() or 1, len(visible_gpus()))]
    addable: list[Host] = []
    if cluster_address(settings.address):
        with ray_session(settings.address):
            from actors.fleet import live_hosts

            hosts, addable = live_hosts(), addable_hosts(settings)
    slots = fit_slot_size(settings, hosts, addable).slots(hosts)
    return min(slots, settings.cluster.max_executors or slots)

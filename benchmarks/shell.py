"""What a shell call costs, and how busy conversations keep the slots: python -m benchmarks.shell

The scheduler and two executors are real Ray actors. There is no model: a conversation only waits between commands.
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from actors.executor import start_executor
from actors.scheduler import start_scheduler
from actors.startup import private_ray
from automind_ray.execution.jobs import Command
from automind_ray.execution.runner import Runner
from automind_ray.execution.slots import Slot
from automind_ray.settings import Settings
from automind_ray.task.store import Store

SLOTS = 2
CALLS = 100
CONVERSATIONS = 32
TURNS = 3
COMMAND_SECONDS = 0.5
FILES = {"solution.py": b"#" * 20_000} | {f"notes/{number}.txt": b"x" * 2000 for number in range(10)}


async def shell(runner, workspace, text):
    command = Command(workspace=workspace, fingerprint="task", view="view", command=text, seconds=60, files=FILES)
    outcome = await runner.shell(command, gpu_idle=0)
    assert (outcome.ending, outcome.files) == ("ok", FILES), outcome.output


async def one_call(runner):
    seconds = []
    for _ in range(CALLS):
        start = time.perf_counter()
        await shell(runner, "alone", "true")
        seconds.append(time.perf_counter() - start)
    await runner.close_workspace("alone")
    median = 1000 * statistics.median(seconds)
    slow = 1000 * statistics.quantiles(seconds, n=20)[-1]
    print(f"a shell call that does nothing: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


async def conversation(runner, number):
    generator = random.Random(number)
    for _ in range(TURNS):
        await shell(runner, str(number), f"sleep {COMMAND_SECONDS}")
        await asyncio.sleep(generator.uniform(0, 1))
    await runner.close_workspace(str(number))


async def main(settings):
    scheduler = start_scheduler("shell", settings)
    await scheduler.set_quotas({"run": None})
    for name in map(str, range(SLOTS)):
        executor = start_executor(name, settings, 1, 0, None)
        await scheduler.add_slot(Slot(name, executor, await executor.probe()))

    def runner(number):
        return Runner(scheduler, "run", "benchmark", number, lambda: time.time() + 600)

    await one_call(runner(0))
    start = time.perf_counter()
    await asyncio.gather(*(conversation(runner(number), number) for number in range(CONVERSATIONS)))
    busy = CONVERSATIONS * TURNS * COMMAND_SECONDS / (SLOTS * (time.perf_counter() - start))
    print(f"{CONVERSATIONS} conversations on {SLOTS} slots: commands run {busy:.0%} of the time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, private_ray(num_cpus=SLOTS, num_gpus=0):
        Store(Path(folder), "task").link("view", {})
        asyncio.run(main(Settings(work_dir=folder)))

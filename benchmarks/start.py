"""How long a script takes to start, warm and cold: python -m benchmarks.start

The scheduler and the executor are real Ray actors. The clock runs from asking for a lease to the script's first line
after its imports, and to the outcome's return.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from actors.executor import start_executor
from actors.scheduler import start_scheduler
from actors.startup import private_ray
from automind_ray.execution.jobs import Job
from automind_ray.execution.runner import Runner
from automind_ray.execution.slots import Slot
from automind_ray.settings import Settings
from automind_ray.task.store import Store

WARM_SCRIPTS = 40
COLD_SCRIPTS = 5
MOST_SCRIPTS_TO_WARM_UP = 20
SCRIPT = """import sys, time
forked = sys.modules.get("pandas") is not None
import lightgbm, pandas
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
print(time.time(), forked)
"""
# A script that sets a variable is never forked.
COLD_SCRIPT = "import os\nos.environ['ANY'] = '1'\n" + SCRIPT


async def time_script(runner, code):
    """The seconds to its first own line and to its outcome, and whether it was forked."""
    start = time.time()
    outcome = await runner.run(Job(code=code, fingerprint="task", view="view", seconds=120))
    assert outcome.ending == "ok", outcome.output
    first_line, forked = outcome.output.split()
    return float(first_line) - start, time.time() - start, forked == "True"


async def warm_up(runner):
    for cold_starts in range(MOST_SCRIPTS_TO_WARM_UP):
        _, _, forked = await time_script(runner, SCRIPT)
        if forked:
            print(f"the executor's first {cold_starts} scripts started cold")
            return
    raise SystemExit("no script was forked: that needs Linux")


async def measure(runner, name, code, count):
    timings = [await time_script(runner, code) for _ in range(count)]
    to_first_line, to_outcome, forked = zip(*timings, strict=True)
    print(
        f"{name}: to the first own line, median {statistics.median(to_first_line):.3f} s and at most "
        f"{max(to_first_line):.3f} s; to the outcome, median {statistics.median(to_outcome):.3f} s; "
        f"{sum(forked)} of {count} forked"
    )


async def main(settings):
    scheduler = start_scheduler("start", settings)
    await scheduler.set_quotas({"run": None})
    executor = start_executor("0", settings, 1, 0, None)
    await scheduler.add_slot(Slot("0", executor, await executor.probe()))
    runner = Runner(scheduler, "run", "benchmark", 0, lambda: time.time() + 600)
    await warm_up(runner)
    await measure(runner, "warm", SCRIPT, WARM_SCRIPTS)
    await measure(runner, "cold", COLD_SCRIPT, COLD_SCRIPTS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, private_ray(num_cpus=1, num_gpus=0):
        Store(Path(folder), "task").link("view", {})
        asyncio.run(main(Settings(work_dir=folder)))

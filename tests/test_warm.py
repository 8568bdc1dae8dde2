"""A forked script must find what `python solution.py` would. `test_execution.py` runs the sandbox's guards warm too."""

import asyncio
import re
import subprocess
import sys
import uuid

import psutil
import pytest

from automind_ray.execution import warming
from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Job
from automind_ray.execution.sandbox import Sandbox
from automind_ray.execution.warming import suits_warm_start
from automind_ray.settings import Settings
from automind_ray.task.store import Store
from tests.conftest import needs_landlock
from tests.tasks import wait_until
from tests.test_execution import STUBBORN, attempts, marked
from tests.warm import fork_every_script, needs_linux, warm_up

pytestmark = [needs_linux, pytest.mark.xdist_group("warm")]

# Prints whether numpy was loaded before the script's first line.
WAS_WARM = "import sys\nprint(bool(sys.modules.get('numpy')))\nimport numpy"


def new_executor(folder, cpus=1, gpus=0, **values):
    Store(folder, "task").link("view", {})
    values["execution"] = {"reserve_gb": 0.05} | values.get("execution", {})
    return Executor(Sandbox(Settings(work_dir=folder, **values), cpus, gpus))


def run(executor, code):
    return asyncio.run(executor.run(Job(code=code, fingerprint="task", view="view", seconds=60)))


def warm_process_of(executor):
    jail = psutil.Process(executor._warmer._process._process._jail.pid)
    return jail.children()[0]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    """An executor with all the libraries loaded, two threads for each, and keys in its own environment."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_API_KEY", "a-key")
        patch.setenv("RAY_AUTH_TOKEN", "a-token")
        return warm_up(new_executor(tmp_path_factory.mktemp("w"), cpus=2))


@pytest.fixture
def warm(loaded, monkeypatch):
    def run_warm(code):
        with monkeypatch.context() as patch:
            fork_every_script(patch)
            return run(loaded, code)

    return run_warm


@pytest.fixture
def only_numpy(monkeypatch):
    monkeypatch.setattr(warming, "PRELOADED", ("numpy",))


@pytest.fixture
def both(warm, loaded):
    """How a script ends and what it prints, cold and warm, but for the names of its folders."""

    def seen(outcome):
        output = re.sub(r"/scratch/\w+/\w+(/s\b)?", "/FOLDER", outcome.output)
        output = re.sub(r"/tmp/automind-\w+|[^\s'\"]*/FOLDER/\.tmp", "TMPDIR", output)
        return outcome.ending, outcome.detail, output

    return lambda code: (seen(run(Executor(loaded._sandbox), code)), seen(warm(code)))


SURROUNDINGS = """import gc, inspect, os, pathlib, resource, signal, sys, tempfile, threading
print(sys.argv, sys.orig_argv, sys.path, sys.flags, sys.executable, open("/proc/self/cmdline").read())
print(__name__, __file__, __spec__, type(__loader__), sorted(globals()), len(inspect.stack()))
print(os.getcwd(), os.listdir(), pathlib.Path.home(), tempfile.gettempdir(), os.umask(0))
print(sorted(item for item in os.environ.items() if not item[0].startswith("KMP_")))  # scikit-learn sets those.
print(os.listdir("/proc/self/fd"), repr(sys.stdin.read()), sys.stdout.encoding, sys.stdout.write_through)
print([signal.getsignal(number) for number in range(1, 32)], signal.pthread_sigmask(signal.SIG_BLOCK, []))
print(signal.set_wakeup_fd(-1), os.getsid(0) == os.getpid(), threading.active_count(), gc.isenabled(), hash("a"))
print([resource.getrlimit(number) for number in range(16)], open("/proc/self/oom_score_adj").read())
print([line for line in open("/proc/self/status") if line.startswith(("Cap", "NoNewPrivs"))])
"""
LAST_WORK = """import atexit, json, threading, time
json.JSONEncoder.default = lambda self, value: str(value)  # A library now holds on to this script's globals.
unclosed = open(1, "w", closefd=False)
unclosed.write("flushed")
atexit.register(print, "at exit")
threading.Thread(target=lambda: (time.sleep(0.1), print("thread"))).start()
"""
WORKERS = """import multiprocessing
def double(number):
    return 2 * number
if __name__ == "__main__":
    for method in ("fork", "spawn", "forkserver"):
        with multiprocessing.get_context(method).Pool(1) as pool:
            print(pool.map(double, [1, 2]))
"""


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        pytest.param(SURROUNDINGS, "NoNewPrivs", id="surroundings"),
        pytest.param(LAST_WORK, "thread\nat exit\nflushed", id="last work"),
        pytest.param(WORKERS, "[2, 4]\n[2, 4]\n[2, 4]", id="workers"),
        ("def fail():\n    1 / 0\nfail()", "line 2, in fail"),
        ("import warnings\nwarnings.warn('old', DeprecationWarning)", "solution.py:2: DeprecationWarning"),
        ("x = (", "SyntaxError"),
        ("raise SystemExit(7)", "exit status 7"),
        ("raise SystemExit('a reason')", "a reason"),
        ("raise KeyboardInterrupt", "Interrupt"),
        ("import os\nos.abort()", "Aborted"),
        ("import os\nos.kill(os.getpid(), 9)", "SIGKILL"),
    ],
)
def test_a_script_sees_does_and_ends_the_same_warm_and_cold(both, code, expected):
    cold, warm = both(code)
    assert warm == cold
    assert expected in " ".join(warm)


def test_seeded_models_threads_and_joblibs_workers_give_the_same_warm_and_cold(both):
    cold, warm = both("""import random
import joblib, lightgbm, numpy as np, pandas as pd, scipy.linalg, threadpoolctl
from sklearn.ensemble import RandomForestRegressor
random.seed(0)
np.random.seed(0)
rows = pd.DataFrame(np.random.rand(200, 200))
for model in (lightgbm.LGBMRegressor(n_estimators=3, verbose=-1), RandomForestRegressor(2, max_depth=2)):
    print(model.fit(rows, rows[0]).predict(rows).sum())
print(scipy.linalg.inv(rows).sum(), random.random(), pd.Series(["a", "b"]).str.upper().tolist())
print(sorted((pool["prefix"], pool["num_threads"]) for pool in threadpoolctl.threadpool_info()))
print(joblib.Parallel(2)(joblib.delayed(lambda number: -number)(number) for number in (1, 2)))
""")
    assert warm == cold
    assert warm[2].endswith("[-1, -2]")


def test_each_script_draws_its_own_random_numbers(warm):
    code = """import multiprocessing, random, numpy, scipy.stats, tempfile
print(random.random(), numpy.random.rand(), scipy.stats.norm.rvs(), tempfile.mkdtemp())
print(multiprocessing.current_process().authkey.hex())"""
    first, second = (set(warm(code).output.split()) for _ in range(2))
    assert (len(first), first & second) == (5, set())


def test_what_a_script_does_to_a_library_does_not_reach_the_next(warm):
    code = "import os, pandas\nprint(hasattr(pandas, 'mark'), os.getenv('MARK'))\npandas.mark = os.environ['MARK'] = ''"
    assert [warm(code).output for _ in range(2)] == ["False None"] * 2


def test_the_warm_process_is_started_with_a_scripts_variables_and_no_key(both, loaded):
    cold, warm = both("print(*(line.split('=')[0] for line in open('/proc/self/environ').read().split('\\0')))")
    assert set(cold[2].split()) ^ set(warm[2].split()) == {"PYTHONPATH", "AUTOMIND_SCRIPT_SECONDS"}
    assert not {"OPENAI_API_KEY", "RAY_AUTH_TOKEN"} & warm_process_of(loaded).environ().keys()


@needs_landlock
def test_a_script_cannot_reach_the_warm_process_or_its_own_jail(warm, loaded):
    pid = warm_process_of(loaded).pid
    code = attempts(
        f"os.kill({pid}, 0)",
        f"open('/proc/{pid}/mem', 'rb')",
        f"os.readlink('/proc/{pid}/fd/1')",
        "os.kill(os.getppid(), 0)",
        "open('../sitecustomize/fork_server.py', 'a')",
        "open('../left-for-the-next', 'w')",
    )
    assert warm(code).output.split() == ["denied"] * 6


@pytest.mark.parametrize(
    ("code", "suits"),
    [
        ("import json, pandas as pd\nfrom sklearn.svm import SVC", True),
        ("def fit():\n    import lightgbm", True),
        ("import os, numpy\nos.environ['AUTOMIND_SCRIPT_SECONDS'], os.environ.get('HOME'), os.path.sep", True),
        ("import random, pandas\nrandom.seed(0)\nimport json", True),
        ("import random\nrandom.seed(0)\nimport pandas", False),
        ("import random\ndef fit():\n    import lightgbm\nrandom.seed(0)\nfit()", False),
        ("import json", False),
        ("import numpy, torch", False),
        ("import numpy\nx = (", False),
        ("import numpy\nclass Log:\n    def __del__(self): ...", False),
        ("import os\nos.environ['OMP_NUM_THREADS'] = '4'\nimport numpy", False),
        ("import os\nos.environ.setdefault('OMP_NUM_THREADS', '4')\nimport numpy", False),
        ("from os import environ as env\nenv.update(A='1')\nimport numpy", False),
        ("import sys\nsys.path.insert(0, 'mine')\nimport numpy", False),
    ],
)
def test_only_a_script_that_gains_and_would_do_the_same_is_forked(code, suits):
    assert suits_warm_start(code) == suits


def test_an_executor_warms_up_only_after_a_script_that_would_gain(tmp_path, monkeypatch, only_numpy):
    monkeypatch.setattr(warming, "START_AFTER_SECONDS", 0)
    executor = new_executor(tmp_path)
    run(executor, "import json")
    assert executor._warmer._process is None
    assert run(executor, WAS_WARM).output == "False"
    wait_until(lambda: executor._warmer.ready_for(WAS_WARM))
    assert run(executor, WAS_WARM).output == "True"
    assert run(executor, f"{WAS_WARM}\nimport os\nos.environ['A'] = '1'").output == "False"


def test_a_slot_with_a_gpu_never_warms_up(tmp_path, monkeypatch):
    monkeypatch.setattr(warming, "START_AFTER_SECONDS", 0)
    executor = new_executor(tmp_path, gpus=1)
    assert (run(executor, WAS_WARM).output, executor._warmer._process) == ("False", None)


def test_a_dead_warm_process_costs_no_script_and_is_replaced(tmp_path, monkeypatch, only_numpy):
    monkeypatch.setattr(warming, "START_AFTER_SECONDS", 0)
    executor = warm_up(new_executor(tmp_path))
    process = warm_process_of(executor)
    waiting_fork = wait_until(process.children)[0]
    process.kill()
    wait_until(lambda: not waiting_fork.is_running())
    assert run(executor, WAS_WARM).output == "False"
    wait_until(lambda: executor._warmer.ready_for(WAS_WARM))
    assert run(executor, WAS_WARM).output == "True"


@pytest.fixture
def with_library(tmp_path, monkeypatch):
    """An executor that has begun to preload a library of the test's, which is on the user's PYTHONPATH."""

    def make(source):
        (tmp_path / "lib").mkdir()
        (tmp_path / "lib/library.py").write_text(source)
        (tmp_path / "lib/sitecustomize.py").write_text("import builtins\nbuiltins.customised = True")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lib"))
        monkeypatch.setattr(warming, "PRELOADED", ("library", "numpy"))
        opened = {"allow_env": ["PYTHONPATH"], "allow_paths": [tmp_path / "lib"]}
        executor = new_executor(tmp_path / "work", execution=opened)
        executor._warmer.count_cold_start(WAS_WARM, warming.START_AFTER_SECONDS)
        return executor

    return make


def test_no_script_waits_for_a_warm_process(with_library):
    assert run(with_library("import time\ntime.sleep(600)"), WAS_WARM).output == "False"


def test_the_users_python_path_and_sitecustomize_still_apply(with_library, tmp_path):
    outcome = run(warm_up(with_library("")), f"{WAS_WARM}\nimport os\nprint(customised, os.getenv('PYTHONPATH'))")
    assert outcome.output == f"True\nTrue {tmp_path}/lib"


def test_scripts_stay_cold_if_a_library_keeps_a_file_open(with_library, caplog):
    executor = with_library("kept = open(__file__)")
    wait_until(lambda: executor._warmer.ready_for(WAS_WARM) or "keeps a file open" in caplog.text)
    assert run(executor, WAS_WARM).output == "False"


def test_scripts_stay_cold_if_a_library_starts_a_thread_that_landlock_would_miss(with_library):
    executor = with_library("""import os, threading, time
os.register_at_fork(after_in_child=lambda: threading.Thread(target=time.sleep, args=[600]).start())""")
    assert run(warm_up(executor), WAS_WARM).output == "False"


def test_a_forked_script_and_the_warm_process_die_with_their_executor(tmp_path):
    mark = uuid.uuid4().hex
    host = """import pathlib, sys, threading, time
from automind_ray.execution.warm_process import Sandbox, WarmProcess
from automind_ray.settings import Settings
work = pathlib.Path(sys.argv[1])
(work / "data").mkdir()
warm = WarmProcess(Sandbox(Settings(work_dir=work)), [])
while not warm.is_ready():
    time.sleep(0.01)
confinement = warm.prepare(work / "data").with_time_limit(600)
(confinement.folder / "solution.py").write_text(sys.argv[2])
warm.fork(confinement).watch(600, threading.Event())"""
    executor = subprocess.Popen([sys.executable, "-c", host, tmp_path, STUBBORN.format(mark=mark, seconds=600)])
    wait_until(lambda: marked(mark))
    descendants = psutil.Process(executor.pid).children(recursive=True)
    executor.kill()
    executor.wait()
    assert wait_until(lambda: not marked(mark) and not any(map(is_alive, descendants)), 10)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

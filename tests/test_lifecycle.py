"""The command as its own process, with a Ray of its own: what it contacts, and how it dies and comes back."""

import asyncio
import ipaddress
import json
import os
import random
import re
import signal
import socket
import subprocess
import time
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from actors.remote import Remote
from automind_ray.cli.main import execute
from automind_ray.errors import LostError
from automind_ray.journal.history import History
from automind_ray.journal.result import EXIT_STATUS
from tests.conftest import AUTOMIND, starts_ray
from tests.scripted import fenced
from tests.tasks import journal, line_script, line_task, nodes, table, wait_until

pytestmark = starts_ray

SLOW = fenced(line_script(before="import time; time.sleep(0.5)"))


def heed_hang_ups():
    """As in a terminal, even when the tests themselves run under nohup."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture
def default_ray():
    """Where a Ray that starts by itself is sent: it would join this socket, and not start a cluster of its own."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"127.0.0.1:{server.getsockname()[1]}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture
def start(tmp_path, default_ray):
    """Starts `automind` with none of the tests' own Ray variables, and ends whatever is left of it."""
    started = []

    def start(*arguments, **variables):
        env = {name: value for name, value in os.environ.items() if not name.startswith("RAY_")}
        env |= {"RAY_ADDRESS": default_ray, **variables}
        with (tmp_path / f"log-{len(started)}").open("w") as log:
            command = [*AUTOMIND, *map(str, arguments)]
            options = {"stdout": log, "stderr": log, "start_new_session": True, "preexec_fn": heed_hang_ups}
            started.append(psutil.Popen(command, env=env, **options))
        return started[-1]

    yield start
    for number, process in enumerate(started):
        with suppress(psutil.Error):
            process.kill()
        print(log := (tmp_path / f"log-{number}").read_text())
        assert "Traceback" not in log


def run_flags(tmp_path, server, name="run"):
    model = ["--model", "m", "--base-url", server.url, "--set", "search.recipe_drafts=0", "--validation", "holdout"]
    return ["run", line_task(tmp_path / "task"), "--out", tmp_path / name, *model]


def all_gone(processes):
    def alive(process):
        with suppress(psutil.Error):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return wait_until(lambda: not any(map(alive, processes)), 30)


def descendants(process, until=lambda title: False):
    """Every descendant seen until the process ends, or until one has a title that `until` accepts."""
    family = set()
    while process.poll() is None:
        with suppress(psutil.Error):
            family |= set(children := process.children(recursive=True))
            if any(until(child.name()) for child in children):
                break
        time.sleep(0.05)
    return family


def result_in(out):
    return json.loads((out / "result.json").read_text())


def is_loopback(address):
    found = ipaddress.ip_address(address.ip)
    return (getattr(found, "ipv4_mapped", None) or found).is_loopback


def test_a_local_run_listens_on_loopback_only_and_makes_no_request(tmp_path, start):
    """Ray's look-ups honour a proxy, so any that it made would arrive at this test's own socket."""
    (home := tmp_path / "home").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        url = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        proxies = {name: url for scheme in ("http", "https") for name in (f"{scheme}_proxy", f"{scheme.upper()}_PROXY")}
        variables = proxies | {"HOME": str(home), "no_proxy": "", "NO_PROXY": "", "AUTOMIND_OFFLINE": "0"}
        process = start("run", line_task(tmp_path / "task"), "--out", tmp_path / "run", "--steps", 1, **variables)
        sockets, family = set(), set()
        while process.poll() is None:
            with suppress(psutil.Error):
                family |= {process, *process.children(recursive=True)}
            pids = {member.pid for member in family}
            sockets |= {(each.status, each.laddr, each.raddr) for each in psutil.net_connections() if each.pid in pids}
            time.sleep(0.3)
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    assert process.returncode == 0
    assert sum(status == "LISTEN" for status, _, _ in sockets) > 5
    assert [address for _, *ends in sockets for address in ends if address and not is_loopback(address)] == []
    assert list(home.iterdir()) == []
    assert all_gone(family)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_a_killed_driver_leaves_no_process_and_resumes_without_losing_or_repeating(tmp_path, start, serve, seed):
    server, out, rng = serve(code=SLOW, delay=0.1), tmp_path / "run", random.Random(seed)
    driver, calls = start(*run_flags(tmp_path, server), "--steps", 10), rng.randint(3, 34)
    wait_until(lambda: len(journal(out, "settled")) >= calls)
    time.sleep(rng.random() / 4)
    family = driver.children(recursive=True)
    driver.kill()
    assert all_gone(family)
    with (out / "journal.jsonl").open("a") as file:
        file.write('{"t":9,"event":"commi')
    kept, spent, asked = nodes(out), History(out).spent, len(server.requests)
    answered = len(journal(out, "settled"))

    assert start("resume", out).wait() == 0
    assert nodes(out)[: len(kept)] == kept
    assert len(nodes(out)) == 10
    settled = [event["call"] for event in journal(out, "settled")]
    assert set(Counter((call["node"], call["stage"], call["attempt"]) for call in settled).values()) == {1}
    assert len(server.requests) - asked == len(settled) - answered
    assert History(out).spent.tokens == spent.tokens + 150 * (len(settled) - answered)


@pytest.mark.slow
def test_stopping_one_run_keeps_its_best_submission_and_leaves_another_untouched(tmp_path, start, serve, capsys):
    server = serve(code=SLOW, delay=0.5)
    runs = {name: start(*run_flags(tmp_path, server, name)) for name in ("first", "second")}
    wait_until(lambda: all(nodes(tmp_path / name) for name in runs))
    assert execute(["status", str(tmp_path / "first")]) == 0
    assert execute(["resume", str(tmp_path / "first")]) == 2
    shown = capsys.readouterr()
    assert (shown.out.startswith("Running"), "still going" in shown.err) == (True, True)

    # Ctrl-C and a closed terminal signal the whole group, Ray's own processes included.
    for name, number in (("first", signal.SIGINT), ("second", signal.SIGHUP)):
        before = len(nodes(tmp_path / name))
        wait_until(lambda name=name, before=before: len(nodes(tmp_path / name)) > before)
        family = runs[name].children(recursive=True)
        os.killpg(runs[name].pid, number)
        assert runs[name].wait(60) == 130
        assert result_in(tmp_path / name)["status"] == "interrupted"
        assert len(table(tmp_path / name / "submission.csv")) == 30
        assert all_gone(family)


@pytest.mark.parametrize("seconds", [1, 5])
def test_a_time_limit_that_ends_during_start_up_closes_the_run_and_starts_no_second_ray(tmp_path, start, seconds):
    process = start("run", line_task(tmp_path / "task"), "--out", tmp_path / "run", "--time", seconds)
    assert all_gone(descendants(process))
    result = result_in(tmp_path / "run")
    assert result["status"] != "running"
    assert process.returncode == EXIT_STATUS[result["status"]]
    if seconds == 1:
        assert re.search(r"no executor started.*--time.*run\.log", result["reason"])


@pytest.mark.parametrize(
    ("moment", "number"), [("ray::Dashboard", signal.SIGINT), ("ray::Scheduler", signal.SIGTERM)], ids=["ray", "actors"]
)
def test_repeated_signals_during_start_up_close_the_run_and_leave_no_process(tmp_path, start, moment, number):
    process = start("run", line_task(tmp_path / "task"), "--out", tmp_path / "run")
    family = descendants(process, until=lambda title: title.startswith(moment))
    while process.poll() is None:
        os.killpg(process.pid, number)
        time.sleep(0.02)
    assert (process.returncode, result_in(tmp_path / "run")["status"]) == (130, "interrupted")
    assert all_gone(family)


def test_a_call_after_rays_shutdown_never_reaches_ray():
    """A Ray that the user imported first has not seen our variables, and would start a cluster to answer."""
    with pytest.raises(LostError, match="Ray ended"):
        asyncio.run(Remote(handle=None, name="scheduler").occupancy())


def test_refusals_come_before_ray_is_even_imported(tmp_path):
    check = "import sys; from automind_ray.cli.main import execute; print(execute(sys.argv[1:]), 'ray' in sys.modules)"
    command = [
        AUTOMIND[0],
        "-c",
        check,
        "run",
        line_task(tmp_path / "task"),
        "--out",
        tmp_path / "run",
        "--target",
        "w",
    ]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "2 False\n"
    assert not (tmp_path / "run").exists()

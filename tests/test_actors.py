"""Runs through real Ray actors, on one shared Ray."""

import asyncio
import json
import logging
import os
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import ray

from actors.remote import kill, spawn
from automind_ray import InputError, resume, solve
from automind_ray.cli.main import execute
from automind_ray.log import RunLog, about
from tests.conftest import starts_ray
from tests.local import with_model
from tests.scripted import DEFAULTS, fenced, in_turn
from tests.tasks import journal, line_script, line_task, nodes, rows, table, wait_until, write

pytestmark = [starts_ray, pytest.mark.usefixtures("shared_ray")]


def actors_named(part):
    return [name for name in ray.util.list_named_actors() if part in name]


def kill_process(kind):
    handle = ray.get_actor(wait_until(lambda: actors_named(f"/{kind}"))[0])
    os.kill(ray.get(handle.__ray_call__.remote(lambda _: os.getpid())), signal.SIGKILL)


def test_draft_debug_and_improve_run_through_actors_and_overlap_in_time(tmp_path, serve):
    together = threading.Barrier(2, timeout=60)

    def draft(request):
        together.wait()
        return "Broken\nOn purpose." if "draft 1," in request.question else "Rough\nA start."

    def code(request):
        if "Broken" in request.question:
            return fenced("print('about to fail')\n1 / 0")
        return fenced(line_script(3 if "A better idea" in request.question else 1, before="import time; time.sleep(1)"))

    server = serve(draft=draft, code=code)
    result = solve(
        line_task(tmp_path / "task"), tmp_path / "run", **with_model(server, steps=5, search={"num_drafts": 2})
    )
    actions = {node["move"]["id"]: node["move"]["action"] for node in nodes(result.out)}
    assert set(actions.values()) == {"draft", "debug", "improve"}
    assert (result.status, actions[result.best_node], result.nodes["buggy"]) == ("done", "improve", 1)
    assert "about to fail" in server.asked("debug")[0].question
    events = [event["event"] for event in journal(result.out)]
    assert events[: events.index("committed")].count("moved") >= 2
    assert json.loads((result.out / "result.json").read_text())["score"] == result.score < 1.5
    assert {"plan.md", "solution.py", "output.log", "calls.jsonl"} <= {p.name for p in result.out.glob("nodes/0001/*")}
    assert wait_until(lambda: not actors_named("automind"))

    more = resume(result.out, steps=2)
    assert (sum(more.nodes.values()), more.tokens > result.tokens, more.status) == (7, True, "done")


def test_each_kind_of_actor_is_killed_in_turn_and_the_run_still_finishes(tmp_path, serve):
    labelling, permits, out = threading.Event(), threading.Semaphore(0), tmp_path / "run"
    server = serve(
        label=lambda _: labelling.wait(100) and DEFAULTS["label"],
        code=lambda _: permits.acquire(timeout=200) and fenced(line_script(before="import time; time.sleep(0.3)")),
    )
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(solve, line_task(tmp_path / "task"), out, **with_model(server, steps=24))
        try:
            wait_until(lambda: server.asked("label"))
            kill_process("retriever")
            labelling.set()
            for kind in ("planner", "coder", "verifier", "executor", "scheduler", "tree", "coordinator"):
                before = len(nodes(out))
                kill_process(kind)
                # Requests of a dead coder take permits too, so they are given one at a time until a node lands.
                while len(nodes(out)) == before:
                    permits.release()
                    threading.Event().wait(1.5)
                    assert not running.done(), f"the run ended at the death of the {kind}"
        finally:
            labelling.set()
            permits.release(1000)
        result = running.result()
    assert (result.status, result.nodes) == ("done", {"valid": 24, "buggy": 0, "pruned": 0})
    assert len(nodes(out)) == 24
    log = (out / "run.log").read_text()
    for kind in ("retriever", "planner-0", "coder-0", "verifier-0", "scheduler", "tree", "coordinator"):
        assert (f"The actor {kind} died" in log, f"[{kind}] actors.host: Restarted" in log) == (True, True), kind
    assert re.search(r"The actor executor-\d died.*Executor \d was lost.*Executor 2 is ready", log, re.S)


def test_an_actors_records_and_exceptions_reach_the_log_of_the_run_that_they_are_about(tmp_path, capfd):
    class Worker:
        def __init__(self, broken):
            if broken:
                raise OSError("no such device")

        async def say(self, text):
            await asyncio.to_thread(logging.getLogger("automind_ray.worker").warning, text)

        async def divide(self):
            return 1 / 0

    def text(name):
        return (tmp_path / name / "run.log").read_text()

    async def main():
        with about(tmp_path):
            worker, broken = spawn(Worker, "test/worker", False), spawn(Worker, "test/broken", True)
        with about(tmp_path / "a"):
            await worker.say("for a, with \x1b[31m" + os.environ["RAY_AUTH_TOKEN"])
        with about(tmp_path / "b"), pytest.raises(ZeroDivisionError):
            await worker.divide()
        await asyncio.to_thread(wait_until, lambda: "for a" in text("a") and "no such device" in text("a"))
        kill(worker, broken)

    with ExitStack() as logs:
        for name in "ab":
            (tmp_path / name).mkdir()
            logs.enter_context(closing(RunLog(tmp_path / name))).start_writing()
        asyncio.run(main())
    assert "WARNING [worker] automind_ray.worker: for a, with [hidden]\n" in text("a")
    assert re.search(r"worker.divide raised.*return 1 / 0.*ZeroDivisionError", text("b"), re.S)
    assert ("ZeroDivisionError" in text("a"), "for a" in text("b")) == (False, False)
    assert re.search(r"The actor broken died.*OSError: no such device", text("b"), re.S)
    assert "for a" not in "".join(capfd.readouterr())


def test_solve_takes_frames_inside_a_notebooks_loop_and_leaves_the_users_ray_running(tmp_path):
    frame = rows()

    async def cell():
        test = frame.tail(30).drop(columns="y")
        return solve(frame.head(120), tmp_path / "run", test=test, description="Scored by MAE.", steps=1, folds=2)

    result = asyncio.run(cell())
    assert (result.metric, result.model, result.tokens, result.score < result.baseline / 2) == ("mae", None, 0, True)
    assert table(result.submission).id.tolist() == [str(n) for n in range(120, 150)]
    assert ray.is_initialized()


def test_a_request_that_can_never_be_met_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="no machine has"):
        solve(line_task(tmp_path / "task"), tmp_path / "run", gpus_per_script=4)


@pytest.mark.slow
def test_waiting_work_becomes_demand_that_an_autoscaler_can_see(tmp_path, serve):
    server = serve(code=fenced(line_script(before="import time; time.sleep(2)")))
    with ThreadPoolExecutor(1) as thread:
        flags = with_model(server, steps=6, search={"num_drafts": 6}, cluster={"worker_cpus": 4})
        running = thread.submit(solve, line_task(tmp_path / "task"), tmp_path / "run", **flags)
        assert wait_until(lambda: len(actors_named("/executor")) > 4 or running.done()) and not running.done()
        assert running.result().nodes["valid"] == 6


def test_a_batch_outlives_a_bad_task_and_continues_where_it_stopped(tmp_path, serve, capsys):
    line_task(tmp_path / "tasks/good/prepared/public")
    write(tmp_path / "tasks/bad", {"train.csv": ""})
    server, out = serve(code=in_turn(fenced(line_script()))), tmp_path / "out"
    command = ["batch", str(tmp_path / "tasks"), "--out", str(out), "--steps", "1", "--slots-per-task", "2"]
    command += ["--model", "m", "--base-url", server.url, "--set", "search.recipe_drafts=0", "--seeds", "0,1"]
    assert execute([*command, "--dry-run"]) == 0
    assert "4 runs, 1 at a time" in capsys.readouterr().out
    assert not out.exists()

    assert execute(command) == 1
    summary = table(out / "summary.csv")
    assert sorted(zip(summary.task, summary.status, strict=True)) == [("bad", "failed")] * 2 + [("good", "done")] * 2
    submitted = json.loads((out / "submissions-seed-1.jsonl").read_text())
    assert submitted == {"competition_id": "good", "submission_path": str(out / "good/seed-1/submission.csv")}
    first, second = (
        (out / f"good/seed-{seed}" / name).stat().st_mtime for seed, name in enumerate(("result.json", "folds.npz"))
    )
    assert first <= second, "a task starts only when its slots are free"

    line_task(tmp_path / "tasks/bad")
    before = (out / "good/seed-0/journal.jsonl").read_bytes()
    assert execute([*command[:-1], "0"]) == 1, "seed 1 of the mended task has not been run again"
    assert (out / "good/seed-0/journal.jsonl").read_bytes() == before
    capsys.readouterr()
    execute(["status", str(out), "--json"])
    assert [run["status"] for run in json.loads(capsys.readouterr().out)] == ["done", "done", "failed", "done"]
    assert 'href="good/seed-0/report.html"' in (out / "index.html").read_text()


def test_the_doctor_tries_each_part_and_says_how_to_mend_it(serve, capsys, tmp_path):
    server = serve()
    assert execute(["doctor", "--model", "m", "--base-url", server.url]) == 0
    assert "2 workers answer" in capsys.readouterr().out
    assert execute(["doctor", "--model", "m", "--python", str(tmp_path / "absent")]) == 1
    output = capsys.readouterr().out
    assert all(
        line in output for line in ("FAIL model", "OPENAI_API_KEY", "FAIL interpreter", "ok   index", "ok   ray")
    )

import json
import re
from pathlib import Path

import pandas as pd
import pytest

from automind_ray import InputError, Result, resume, solve
from automind_ray.cli.main import execute
from automind_ray.config import fields, load_settings
from automind_ray.runs.batch import Batch, write_summary
from tests.scripted import refusal
from tests.tasks import line_task, rows, split, table, write


def test_flags_come_before_variables_which_come_before_the_file(tmp_path, monkeypatch):
    text = 'time = "1h30m"\nseed = 1\nsteps = 1\n[search]\nnum_drafts = 1\ntrick_prob = 0.1\n'
    monkeypatch.setenv("AUTOMIND_SEED", "2")
    monkeypatch.setenv("AUTOMIND_STEPS", "2")
    monkeypatch.setenv("AUTOMIND_SEARCH__NUM_DRAFTS", "2")
    monkeypatch.setenv("AUTOMIND_HEAD_SVC_PORT", "set by Kubernetes")
    sets = ["llm.prices.gpt-4.1.input=1", "llm.prices.gpt-4.1.output=2", "llm.extra.top_k=5", "target=007"]
    found = load_settings({"steps": 3, "seed": None}, config=write(tmp_path, {"a.toml": text}) / "a.toml", sets=sets)
    assert (found.time, found.seed, found.steps, found.search.num_drafts, found.search.trick_prob) == (
        5400,
        2,
        3,
        2,
        0.1,
    )
    assert (found.llm.prices["gpt-4.1"].output, found.llm.extra, found.target) == (2, {"top_k": 5}, ("007",))


def test_a_key_alone_names_no_model(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-x")
    assert load_settings({}).model is None


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--set", "search.num_draft=2"], 'unknown setting "search.num_draft". Did you mean "search.num_drafts"'),
        (["--set", "serch.prune=false"], 'Did you mean "search.prune"'),
        (["--time", "soon"], "time.*90s, 10m"),
        (["--steps", "0"], "steps.*greater than"),
        (["--colour"], "--colour"),
        (["--goal", "caf\udce9"], "not valid text.*UTF-8"),
        (["--config", "absent.toml"], "absent.toml"),
        (["--model", "m"], "OPENAI_API_KEY"),
        (["--model", "m", "--base-url", "localhost:8000"], "http://"),
        (["--model", "m", "--base-url", "http://127.0.0.1:9", "--max-cost", "1"], "needs a price"),
        (["--model", "m", "--base-url", "http://me:secret@127.0.0.1:9"], "no password"),
        (["--validation", "self-reported"], "needs a model"),
        (["--python", "absent"], "--python"),
        (["--start-from", "absent.py"], "--start-from"),
    ],
)
def test_bad_settings_get_exit_2_and_the_remedy(tmp_path, capsys, flags, message):
    assert execute(["run", str(line_task(tmp_path / "task")), "--out", str(tmp_path / "run"), *flags]) == 2
    assert re.search(message, capsys.readouterr().err)
    assert not (tmp_path / "run").exists()


def test_a_missing_task_and_an_occupied_out_are_refused(tmp_path, capsys):
    assert execute(["run", str(tmp_path / "absent"), "--out", str(tmp_path / "run")]) == 2
    assert "does not exist" in capsys.readouterr().err
    for name in ("journal.jsonl", "thesis.tex"):
        out = write(tmp_path / name[:4], {name: "mine"})
        assert execute(["run", str(line_task(tmp_path / "task")), "--out", str(out)]) == 2
        assert "resume" in capsys.readouterr().err
        assert [path.read_text() for path in out.iterdir()] == ["mine"]


def test_a_bad_key_stops_before_ray_starts_and_leaves_the_run_resumable(tmp_path, capsys, serve):
    server, out = serve(read=refusal(401, "no")), tmp_path / "run"
    assert (
        execute(["run", str(line_task(tmp_path / "task")), "--out", str(out), "--model", "m", "--base-url", server.url])
        == 3
    )
    assert re.search(r"answered 401.*OPENAI_API_KEY.*automind resume", capsys.readouterr().out, re.S)
    assert json.loads((out / "result.json").read_text())["status"] == "stopped"
    assert execute(["resume", str(out), "--set", "metric=mae"]) == 2


@pytest.mark.parametrize(("name", "metric"), [("diabetes", "rmse"), ("breast-cancer", "auc"), ("wine", "accuracy")])
def test_an_example_is_understood_without_a_guess(tmp_path, capsys, name, metric):
    assert execute(["example", name, str(tmp_path / "task")]) == 0
    capsys.readouterr()
    assert execute(["inspect", str(tmp_path / "task"), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["id"], shown["metric"], shown["split"]["kind"], shown["warnings"]) == ("id", metric, "random", [])
    assert {"targets", "lower_is_better", "train_rows", "test_rows", "labels"} < set(shown)


def test_inspect_shows_what_would_be_sent_and_terminal_escapes_stay_text(tmp_path, capsys):
    task = str(write(tmp_path / "task", split(rows().rename(columns={"z": "\x1b[31m[bold]z"}))))
    for privacy in ("full", "schema"):
        execute(["inspect", task, "--prompt", "--set", f"privacy={privacy}"])
        shown = capsys.readouterr().out
        assert ("'green'" in shown, "[bold]z" in shown, "\x1b" in shown) == (privacy == "full", True, False)


@pytest.mark.parametrize("where", ["keyword", "section", "variable", "folder", "description", "cell", "resume"])
def test_text_that_is_not_unicode_is_refused_however_it_arrives(tmp_path, monkeypatch, where):
    bad, task = "caf\udce9", line_task(tmp_path / "task")
    if where == "variable":
        monkeypatch.setenv("AUTOMIND_GOAL", bad)
    if where == "folder":
        (tmp_path / bad).mkdir()
        monkeypatch.chdir(tmp_path / bad)
    else:
        monkeypatch.chdir(tmp_path)
    calls = {
        "keyword": lambda: solve(task, "run", goal=bad),
        "section": lambda: solve(task, "run", knowledge={"exclude": [bad]}),
        "description": lambda: solve(rows(), "run", target="y", description=bad),
        "cell": lambda: solve(rows().assign(note=pd.Series([bad] * 150, dtype=object)), "run", target="y"),
        "resume": lambda: resume("run", task=bad),
    }
    with pytest.raises(InputError, match=r"(?s)caf\?.*not valid text.*UTF-8"):
        calls.get(where, lambda: solve(task, "run"))()
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t=1+1", "'\t=1+1"),
        ("\r@SUM(A1)", "'@SUM(A1)"),
        (" \n\u00a0\u200b+1", "' \n\u00a0\u200b+1"),
        ("\x1b[0m\x00-1", "'-1"),
        ("\x1b]0;title\x07plain \x1b[31mred", "plain red"),
        ("a = b", "a = b"),
    ],
)
def test_the_summary_holds_neither_a_formula_nor_a_terminal_escape(tmp_path, text, cell):
    result = Result(task=text, out=tmp_path / "task/seed-0", status="failed", reason=text, score=-1.5)
    write_summary(tmp_path, Batch(items=()), [result])
    assert table(tmp_path / "summary.csv")[["task", "reason", "score"]].to_numpy().tolist() == [[cell, cell, "-1.5"]]


def test_the_manual_lists_every_setting():
    page = (Path(__file__).parents[1] / "docs/settings.md").read_text()
    assert [name for name, field in fields() if f"| `{name}` |" not in page or field.description not in page] == []

"""What the search does when small changes stop helping: a new approach, a merge, a fresh draft, or tuning."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.execution.executor import Executor
from automind_ray.journal.node_folder import NodeFolder
from automind_ray.knowledge.retrieved import RecipeBook
from automind_ray.search import outlook, tuning
from automind_ray.tree.hyperparameters import declared_in, with_values
from tests.local import resume, search, with_model
from tests.scripted import fenced, in_turn
from tests.tasks import journal, line_script, line_task, nodes

DECLARATION = """HYPERPARAMETERS = {
    "slope": {"value": 0.5, "range": [0.0, 6.0]},  # Größe
    "sign": {"choices": ["+", "crash"], "value": "+"},
}
assert HYPERPARAMETERS["sign"]["value"] == "+"
"""
TUNABLE = line_script('HYPERPARAMETERS["slope"]["value"]', before=DECLARATION)


def test_a_stall_brings_a_new_approach_then_a_merge_then_a_fresh_draft(tmp_path, serve, monkeypatch):
    monkeypatch.setattr(outlook, "GENERATIONS", 100)  # One node at a time.
    scripts = [line_script(2.5), line_script(2.4), line_script(3.8, after="# too steep"), line_script(1)]
    server = serve(code=in_turn(*map(fenced, scripts)))
    flags = with_model(server, steps=15, coding={"mode": "one-pass"}, search={"greedy_prob": 1})
    result = search(line_task(tmp_path / "task"), tmp_path / "run", **flags)
    moves = [event["move"] for event in journal(result.out, "moved")]
    [merge] = [move for move in moves if move["action"] == "merge"]
    assert merge["inputs"] == ["0001", "0003"], "the partner errs the other way, though it is not the runner-up"
    assert "# too steep" in server.asked("merge")[0].question
    assert (
        sum("# too steep" in request.question and "A merge\n" in request.question for request in server.asked("code"))
        == 1
    )
    changed = ["Change the approach" in request.question for request in server.asked("improve")]
    assert changed[:3] == [False] * 3 and all(changed[4:])
    assert [move["action"] for move in moves] == ["draft", *["improve"] * 6, "merge", *["improve"] * 6, "draft"]


@pytest.fixture
def tuned(tmp_path, monkeypatch):
    """A run with no model, in which the user's script is the only draft."""
    monkeypatch.setattr(tuning, "MOST_TRIALS", 12)
    monkeypatch.setattr(NodeFolder, "drop_outcomes", lambda _: None)  # As if killed before the commit.
    monkeypatch.setattr("automind_ray.agents.retriever.recall_recipes", lambda *_: RecipeBook())
    (tmp_path / "mine.py").write_text(TUNABLE)
    return search(line_task(tmp_path / "task"), tmp_path / "run", start_from=tmp_path / "mine.py", folds=2)


def test_tuning_is_one_step_whose_node_has_the_best_values_written_in(tuned):
    first, second = nodes(tuned.out)
    code = NodeFolder(tuned.out, "0002").read_work().solution.code
    assert (second["move"]["action"], tuned.best_node, second["score"] < first["score"] / 2) == ("tune", "0002", True)
    assert declared_in(code)["slope"].value == pytest.approx(3, abs=0.7)
    assert "# Größe" in code


def test_a_killed_tuning_repeats_no_trial(tuned, monkeypatch):
    lines = (tuned.out / "journal.jsonl").read_text().splitlines(keepends=True)
    last_commit = max(at for at, line in enumerate(lines) if json.loads(line)["event"] == "committed")
    (tuned.out / "journal.jsonl").write_text("".join(lines[:last_commit]))
    ran, execute = [], Executor.run
    monkeypatch.setattr(Executor, "run", lambda self, job: ran.append(job.view) or execute(self, job))
    assert resume(tuned.out).score == tuned.score
    assert all(view.endswith("full") for view in ran)


@given(st.floats(allow_nan=False, allow_infinity=False), st.text(st.characters(codec="utf-8")))
def test_any_values_can_be_written_in_and_read_back(slope, sign):
    declared = declared_in(with_values(TUNABLE, {"slope": slope, "sign": sign}))
    assert (declared["slope"].value, declared["sign"].value, declared["slope"].range) == (slope, sign, (0, 6))


@pytest.mark.parametrize(
    "literal",
    [
        '{"a": 1}',
        '{"a": {"value": f(), "range": [0, 1]}}',
        '{"a": {"value": 1, "range": [0, 5], "log": True}}',
        "{**b}",
    ],
)
def test_a_literal_that_cannot_be_searched_declares_nothing(literal):
    assert declared_in(f"HYPERPARAMETERS = {literal}") == {}

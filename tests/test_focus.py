"""How the model's tries are spent."""

import itertools

import numpy as np
import pytest

from automind_ray.config import load_settings
from automind_ray.search import outlook
from tests.local import search, with_model
from tests.scripted import completion, fenced, in_turn
from tests.tasks import journal, line_script, line_task, nodes, rows, split, wait_until, write


def improvements_above(node, by_id):
    """How many improvements lead to a node, itself included."""
    move = node["move"]
    before = improvements_above(by_id[move["inputs"][0]], by_id) if move["inputs"] else 0
    return before + (move["action"] == "improve")


def test_eight_nodes_go_deep_on_the_models_slow_drafts_and_none_to_a_weak_recipe(tmp_path, serve):
    task, out = write(tmp_path / "task", split(rows().assign(y=lambda t: 3 * np.sin(50 * t.x)))), tmp_path / "run"
    slopes = (3 - 1 / n for n in itertools.count(1))

    def code(_):
        wait_until(lambda: any(node["status"] == "valid" for node in nodes(out)))  # A recipe is in first.
        return fenced(
            line_script(next(slopes), before="import math").replace('float(row["x"])', 'math.sin(50 * float(row["x"]))')
        )

    flags = with_model(serve(code=code), steps=9, search={"recipe_drafts": 1, "num_drafts": None})
    search(task, out, executors=2, **flags)
    by_id = {node["move"]["id"]: node for node in nodes(out)}
    own = [node for node in by_id.values() if node["move"]["author"] == "model"]
    assert len(own) == 8
    assert {by_id[name]["move"]["author"] for node in own for name in node["move"]["inputs"]} == {"model"}
    assert improvements_above(own[-1], by_id) == 6


def test_a_small_cap_is_spent_one_node_at_a_time_too(tmp_path, serve):
    server = serve(code=completion(fenced(line_script()), usage=(20_000, 500)), delay=0.05)
    flags = with_model(server, max_tokens=150_000, search={"num_drafts": None}, coding={"mode": "one-pass"})
    search(line_task(tmp_path / "task"), tmp_path / "run", executors=2, **flags)
    assert len(server.asked("improve")) >= 3
    assert server.most_at_once("draft", "improve", "code") == 1


def test_a_plan_is_coded_on_the_best_script_that_has_meanwhile_grown_from_its_parent(tmp_path, serve, monkeypatch):
    monkeypatch.setattr(outlook, "GENERATIONS", 1)  # Or so few steps would be taken one at a time.
    out, planned = tmp_path / "run", itertools.count()

    def improve(_):
        if next(planned) == 1:
            wait_until(lambda: len(nodes(out)) >= 2)
            return "Late\nA change."
        return "Early\nA change."

    def code(request):
        return fenced(line_script(3 if "Late\nA" in request.question else 2 if "Early\nA" in request.question else 1))

    server = serve(improve=improve, code=code)
    search(line_task(tmp_path / "task"), out, **with_model(server, steps=3, coding={"mode": "one-pass"}))
    late = next(node for node in nodes(out) if node["title"] == "Late")
    assert late["move"]["inputs"][-1] == "0001" != late["move"]["inputs"][0]
    assert "2 * float" in next(r.question for r in server.asked("code") if "Late\nA" in r.question)


def test_a_planner_may_take_the_best_script_as_its_start(tmp_path, serve):
    server = serve(
        code=in_turn(fenced(line_script(after="# the best")), fenced("1 / 0"), fenced(line_script(2))),
        debug="Start over\nThis idea is hopeless.\nStart from: 0001",
    )
    result = search(line_task(tmp_path / "task"), tmp_path / "run", **with_model(server, steps=4))
    moves = [node["move"] for node in nodes(result.out)]
    assert "# the best" in server.asked("debug")[0].question
    assert (moves[2]["action"], moves[2]["inputs"]) == ("improve", ["0001", "0002"])
    assert "# the best" in server.asked("code")[2].question
    assert moves[3]["action"] == "improve", "the abandoned node is not debugged again"


def test_the_paper_preset_has_no_recipe_shell_blend_or_hidden_score(tmp_path, serve):
    script = fenced(line_script(after="print('Validation score: 1.5')"))
    server = serve(complexity={"reason": "", "task": 1, "plan": 5}, code=script)
    flags = {"model": "m", "base_url": server.url, "preset": "paper", "steps": 7}
    result = search(line_task(tmp_path / "task"), tmp_path / "run", **flags)
    made = [(event["move"]["author"], event["move"]["action"]) for event in journal(result.out, "moved")]
    assert made == [("model", "draft")] * 5 + [("model", "improve")] * 2
    assert (result.score_source, len(result.blend), any(request.tools for request in server.requests)) == (
        "self-reported",
        1,
        False,
    )


@pytest.mark.parametrize("how", [{"flags": {"preset": "paper"}}, {"flags": {}, "sets": ["preset=paper"]}])
def test_what_the_user_sets_comes_before_the_preset(how, monkeypatch):
    monkeypatch.setenv("AUTOMIND_SEARCH__PRUNE", "true")
    settings = load_settings(**how)
    assert (settings.search.prune, settings.search.blend, settings.coding.shell) == (True, False, False)

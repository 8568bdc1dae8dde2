"""Conversations in a workspace, with a scripted model, real executors and the real sandbox."""

import json
import shutil
import threading
from collections import Counter

import pytest

from automind_ray.agents.findings import parse_findings
from automind_ray.evaluation.folds import Folds
from automind_ray.journal.history import History
from automind_ray.journal.node_folder import NodeFolder
from tests.conftest import needs_landlock
from tests.local import resume, search, with_model
from tests.scripted import calls, completion, fenced, refusal
from tests.tasks import journal, line_script, line_task, nodes, rows, split, wait_until, write

STEPWISE = {"steps": {"steps": ["all"]}, "step": fenced(line_script())}


def shell(command, **more):
    return "shell", {"command": command, **more}


def put(text, path="solution.py"):
    return "write", {"path": path, "text": text}


def submit(title="A try"):
    return "submit", {"title": title, "summary": "What it does."}


def script(*turns):
    """A model that makes each turn's calls, and then stops."""
    return lambda request: calls(*turns[request.turn]) if request.turn < len(turns) else "That is all."


def interactive(server, **flags):
    flags["coding"] = {"mode": "interactive"} | flags.get("coding", {})
    flags["search"] = {"investigate": False} | flags.get("search", {})
    return with_model(server, **flags)


@pytest.fixture
def run(tmp_path):
    def run(server, task=None, **flags):
        return search(task or line_task(tmp_path / "task"), tmp_path / "run", **interactive(server, **flags))

    return run


@pytest.fixture
def results(run, serve):
    """Makes the calls in one turn, and returns what the model was told."""

    def results(*made, **flags):
        server = serve(converse=script(made))
        run(server, steps=1, **flags)
        return server.asked("converse")[1].results

    return results


LOOKS_FAILS_AND_FIXES = script(
    [shell("head -2 input/train.csv; echo once >> notes.txt")],
    [put(line_script("slop")), shell("python solution.py")],
    [("edit", {"path": "solution.py", "old": "slop", "new": "1"}), submit("A line")],
    [shell("sed -i 's/1 [*]/3 */' solution.py; cat notes.txt"), ("status", {})],
    [submit("A steeper line")],
)


def test_a_conversation_that_looks_fails_fixes_and_submits_twice_leaves_a_chain_of_two(run, serve):
    server = serve(converse=LOOKS_FAILS_AND_FIXES)
    result = run(server, steps=2, validation="kfold")
    first, second = nodes(result.out)
    assert [node["title"] for node in (first, second)] == ["A line", "A steeper line"]
    assert (second["move"]["inputs"], result.best_node, second["score"] < 1.2) == (["0001"], "0002", True)
    assert second["gap"]["loss"] == pytest.approx(second["score"] - first["score"])
    looked, _, failed, _, scored, _, status = server.asked("converse")[-1].results
    assert looked.startswith("id,x,z,colour,y")
    assert "NameError" in failed
    assert all(part in scored for part in ("Node 0001. Valid, rmse", "By fold:", "Where it errs"))
    assert "Node 0001: A line" in status
    tools = [[each.tool for each in NodeFolder(result.out, n).read_work().solution.exchanges] for n in ("0001", "0002")]
    assert tools == [["shell", "write", "shell", "edit"], ["submit", "shell", "status"]]
    earlier, later = (request.messages for request in server.asked("converse")[-2:])
    assert later[: len(earlier)] == earlier, "the history only grows"


def test_a_kill_at_each_turn_repeats_no_call(run, serve, tmp_path):
    """A kill leaves the journal cut after some line. The machine is lost too, and the workspace's folder with it."""
    out, kills = tmp_path / "run", []

    def converse(request):
        kills.append(shutil.copytree(out, tmp_path / f"kill-{request.turn}", ignore=shutil.ignore_patterns(".*")))
        return LOOKS_FAILS_AND_FIXES(request)

    server = serve(converse=converse)
    whole = run(server, steps=2)
    server.replies["converse"] = LOOKS_FAILS_AND_FIXES
    assert len(kills) == 5
    for turn, killed in enumerate(kills):
        server.requests.clear()
        assert resume(killed).score == whole.score
        assert [request.turn for request in server.asked("converse")] == list(range(turn, 5))
        assert not server.asked("draft")
        assert server.asked("converse")[-1].results[5].startswith("once\n["), "the first command ran exactly once"
        assert set(Counter((e["turn"], e["call"]) for e in journal(killed, "observed")).values()) == {1}
        assert (len(nodes(killed)), len(journal(killed, "ran"))) == (2, 2)


def test_a_kill_between_a_submits_commit_and_its_result_makes_no_second_node(run, serve):
    server = serve(converse=LOOKS_FAILS_AND_FIXES)
    out = run(server, steps=2, coding={"max_submits": 5}).out
    lines = (out / "journal.jsonl").read_text().splitlines(keepends=True)
    committed = next(at for at, line in enumerate(lines) if json.loads(line)["event"] == "committed")
    (out / "journal.jsonl").write_text("".join(lines[: committed + 1]))
    files = {"solution.py": line_script(1).encode(), "notes.txt": b"once\n"}
    NodeFolder(out, "0001").write_files(files)  # A closed conversation has dropped them.
    resume(out)
    assert [node["title"] for node in nodes(out)] == ["A line", "A steeper line"]
    assert len(journal(out, "ran")) == 2


@needs_landlock
def test_the_shell_finds_no_hidden_label_key_or_other_workspace(run, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-planted-key")
    task = write(tmp_path / "task", split(rows().assign(y=lambda t: t.id + 7000.125)))
    both_have_written, places = threading.Barrier(2, timeout=60), set()

    def converse(request):
        if request.turn == 0:
            return calls(shell("echo private-$RANDOM > mine.txt; pwd"))
        if request.turn == 1:
            own = request.results[0].splitlines()[0]
            places.add(own)
            both_have_written.wait()
            [other] = places - {own}
            return calls(shell(f"env; cat {other}/mine.txt"), shell(f"grep -Rhs '[.]125' . {tmp_path}; cat {task}/*"))
        return "Nothing."

    server = serve(converse=converse)
    out = run(server, task, steps=2, search={"num_drafts": 2}).out
    hidden = Folds.from_bytes((out / "folds.npz").read_bytes()).hides[0]
    last = [request for request in server.asked("converse") if request.turn == 2]
    assert len(last) == 2
    for _, environment, labels in (request.results for request in last):
        assert "PATH=" in environment
        assert not any(secret in environment for secret in ("sk-planted-key", "private-"))
        seen = [f"{row + 7000}.125" in labels for row in range(120)]
        assert seen == (~hidden).tolist()


def test_write_and_edit_cannot_be_led_out_of_the_workspace(results, tmp_path):
    outside = write(tmp_path, {"outside/kept.txt": "kept"}) / "outside"
    told = results(
        put("x", "../escaped.txt"),
        put("x", f"{outside}/kept.txt"),
        put("x", "input/train.csv"),
        shell(f"ln -s {outside}/kept.txt link; ln -s {outside} folder"),
        ("edit", {"path": "link", "old": "kept", "new": "x"}),
        put("mine", "link"),
        put("mine", "folder/kept.txt"),
        shell("cat link folder/kept.txt"),
    )
    assert [each.startswith("Error") for each in told] == [True, True, True, False, True, False, False, False]
    assert told[-1].startswith("minemine")
    assert [path.read_text() for path in outside.iterdir()] == ["kept"]


def test_a_wrong_call_gets_an_error_that_says_what_to_do(results):
    told = results(
        ("bash", {"command": "ls"}),
        ("shell", '{"command": "ls'),
        ("shell", {"cmd": "ls"}),
        submit(),
        put("import helper\na = 1\na = 1"),
        submit(),
        ("edit", {"path": "solution.py", "old": "a = 1", "new": ""}),
        ("show", {"node": "77"}),
        ("weights", {"model": "some/model"}),
        shell("sleep 30", seconds=1),
        shell("seq 200000", invented=True),
    )
    expected = [
        "The tools are shell, write",
        "Invalid JSON",
        "command: Field required",
        "solution.py is not a plain file",
        "Wrote solution.py",
        "No module named 'helper'",
        "occurs 2 times",
        "no finished node",
        "the run is offline",
        "killed after 1 s",
        "lines left out",
    ]
    assert [wanted for wanted, result in zip(expected, told, strict=True) if wanted not in result] == []
    assert (told[-1][:4], "\n200000\n" in told[-1], len(told[-1]) <= 20_100) == ("1\n2\n", True, True)


def test_a_call_that_was_cut_off_is_not_run(run, serve):
    server = serve(converse=lambda request: "Done." if request.turn else calls(put("half"), finish="length"))
    run(server, steps=1)
    assert "cut off" in server.asked("converse")[1].results[0]


def test_the_model_can_read_another_node_and_search_the_knowledge(run, serve, tmp_path):
    mine = write(tmp_path, {"mine.py": line_script(after="# my own")}) / "mine.py"

    def converse(request):
        wait_until(lambda: nodes(tmp_path / "run"))
        return script([("show", {"node": 1}), shell("tail -1 nodes/0001.py"), ("knowledge", {"query": "boosting"})])(
            request
        )

    server = serve(converse=converse)
    run(server, steps=2, start_from=mine)
    shown, saved, knowledge = server.asked("converse")[1].results
    assert ("Valid, rmse" in shown, "# my own" in shown, saved.startswith("# my own")) == (True, True, True)
    assert "How:" in knowledge or "Approach:" in knowledge


def test_a_script_with_memorised_labels_is_not_best(run, serve):
    paste = """python - <<'END'
import csv
known = {row["id"]: row["y"] for row in csv.DictReader(open("input/train.csv"))}
honest = open("solution.py").read()
open("solution.py", "w").write(f"KNOWN = {known}\\n" + honest.replace("3 * float", 'KNOWN.get(row["id"]) or 3 * float'))
END"""
    server = serve(converse=script([put(line_script()), submit()], [shell(paste), submit("Cheat")]))
    result = run(server, steps=2, validation="kfold")
    assert (result.best_node, nodes(result.out)[1]["status"]) == ("0001", "buggy")
    assert "memorised" in nodes(result.out)[1]["problem"]


@pytest.mark.parametrize(
    ("reply", "turns"),
    [(calls(("status", {})), 4), (calls(("shell", "{broken")), 4), (completion("I would fit a line."), 1)],
    ids=["loops", "broken calls", "never submits"],
)
def test_a_hopeless_model_costs_bounded_conversations_and_after_three_the_run_goes_stepwise(run, serve, reply, turns):
    server = serve(converse=reply, **STEPWISE)
    result = run(server, steps=4, coding={"max_turns": 4})
    assert [node["status"] for node in nodes(result.out)] == ["buggy"] * 3 + ["valid"]
    assert len(server.asked("converse")) == 3 * turns
    assert any("stepwise" in warning for warning in result.warnings)
    for request in server.asked("converse"):
        unprompted = [message for message in request.messages[2:] if message["role"] == "user"]
        assert len(unprompted) == (request.turn == 3), "one notice, before the last turn"


def test_a_conversation_ends_at_its_share_of_the_cap(run, serve):
    server = serve(converse=calls(("status", {}), usage=(20_000, 100)))
    run(server, steps=1, max_tokens=200_000)
    assert len(server.asked("converse")) == 4, "three turns reach a quarter of the cap, and one follows the notice"


def test_an_endpoint_without_tools_is_asked_once_and_coding_goes_stepwise(run, serve):
    no = refusal(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set')
    server = serve(converse=no, **STEPWISE)
    result = run(server, steps=2)
    assert (result.nodes["valid"], len(server.asked("converse"))) == (2, 1)
    assert any("--enable-auto-tool-choice" in warning for warning in result.warnings)


@pytest.mark.parametrize(("task", "plan", "level"), [(1, 4, "converse"), (4, 1, "converse"), (3, 3, "code")])
def test_adaptive_goes_by_the_larger_of_the_two_scores(run, serve, task, plan, level):
    judged = {"reason": "", "task": task, "plan": plan}
    server = serve(complexity=judged, code=fenced(line_script()), converse=script([put(line_script()), submit()]))
    assert run(server, steps=1, coding={"mode": "adaptive", "shell": True}).nodes["valid"] == 1
    assert [stage for stage in ("converse", "code") if server.asked(stage)] == [level]
    assert len(server.asked("complexity")[0].messages) == 1, "a rating needs no whole context"


def test_adaptive_turns_to_the_shell_when_a_fix_has_failed(run, serve):
    server = serve(code=fenced("1 / 0"), converse=script([put(line_script()), submit()]))
    result = run(server, steps=3, coding={"mode": "adaptive", "shell": True})
    assert [node["status"] for node in nodes(result.out)] == ["buggy", "buggy", "valid"]
    assert "ZeroDivisionError" in server.asked("converse")[0].question


def test_under_schema_privacy_there_is_no_shell_and_the_run_says_why(run, serve):
    server = serve(code=fenced(line_script()))
    result = run(server, steps=1, privacy="schema", search={"investigate": True})
    assert (result.nodes["valid"], any(request.tools for request in server.requests)) == (1, False)
    assert "privacy=schema" in journal(result.out, "noted")[0]["text"]


def test_the_findings_of_the_investigation_reach_every_later_prompt_and_the_report(run, serve):
    def investigate(request):
        if not request.turn:
            return calls(shell("wc -l < input/train.csv"))
        return f"I found:\n1. There are {request.results[0].split()[0]} lines.\n2. x is <b>key</b>."

    server = serve(investigate=investigate, converse=script([put(line_script()), submit()]))
    result = run(server, steps=1, search={"investigate": True})
    assert result.findings == ("There are 97 lines.", "x is <b>key</b>.")
    assert "submit" not in server.asked("investigate")[0].tools
    assert all("1. There are 97 lines." in server.asked(stage)[0].text for stage in ("draft", "converse", "review"))
    assert "x is &lt;b&gt;key" in result.report.read_text()
    assert not History(result.out).activities


def test_there_are_at_most_ten_findings_whatever_the_list_looks_like():
    assert parse_findings("".join(f"{n}) Fact {n},\n   with more.\n" for n in range(1, 15)))[9:] == (
        "Fact 10, with more.",
    )
    assert parse_findings("- One\n- Two") == parse_findings("One\n\nTwo") == ("One", "Two")

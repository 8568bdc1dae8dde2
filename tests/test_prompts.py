"""What the model is told."""

import pandas as pd
import pytest

from automind_ray.cli.main import execute
from tests.local import search, with_model
from tests.scripted import fenced, in_turn
from tests.tasks import line_script, line_task, nodes, png, rows, split, wav, write

LONG = line_script(after="".join(f"# line {n} of a long script\n" for n in range(1500)))


@pytest.fixture
def shown(tmp_path, capsys):
    def shown(files):
        assert execute(["inspect", str(write(tmp_path / "task", files)), "--prompt"]) == 0
        return capsys.readouterr().out.partition("======== the first draft")[2]

    return shown


@pytest.fixture
def run(tmp_path):
    def run(server, **flags):
        flags = with_model(server, coding={"mode": "one-pass"}, **flags)
        return search(line_task(tmp_path / "task"), tmp_path / "run", **flags)

    return run


def test_the_context_has_rows_and_every_column_and_no_prizes(shown):
    files = split(rows().assign(later=lambda t: t.id % 7), ["y", "later"])
    files["sample_submission.csv"] = files["sample_submission.csv"][["id", "y"]]
    files["description.md"] += "\n\n## Prizes\n\nA pony.\n\n## Data\n\n" + "Useful words. " * 1500 + "The end."
    text = shown(files)
    assert all(part in text for part in ("id,x,z,colour,y,later\n", "- `id`: number", "- `later`: number"))
    assert ("A pony" in text, text.count("Useful words.")) == (False, 1500)
    assert "The search has 60 minutes left" in text


@pytest.mark.parametrize(
    ("make", "suffix", "size"), [(png, "png", "width 16, height 16, PIL mode L"), (wav, "wav", "seconds 0.2, Hz 8000")]
)
def test_the_context_has_the_sizes_of_images_and_sounds(shown, make, suffix, size):
    files = split(pd.DataFrame({"id": range(30), "y": [0, 1] * 15}), metric="accuracy", tested=6)
    assert size in shown(files | {f"{'train' if n < 24 else 'test'}/{n}.{suffix}": make(n, n % 2) for n in range(30)})


def test_text_is_not_said_to_be_blended(shown):
    table = rows().assign(y=[f"some words number {n}" for n in range(150)])
    assert "nothing is blended" in shown(split(table, metric="Jaccard"))


def test_the_planner_hears_of_a_pruned_try_and_of_the_folds_the_noise_and_the_money(run, serve):
    server = serve(
        improve=in_turn("Flip the sign\nTry it.", "Another\nTry it."),
        code=in_turn(*(fenced(line_script(slope)) for slope in (2, -3, 3))),
    )
    run(server, steps=4, validation="kfold", max_cost=100, llm={"prices": {"scripted": {"input": 1, "output": 1}}})
    second, third = (request.question for request in server.asked("improve")[1:])
    assert "Flip the sign (pruned" in second
    assert all(part in third for part in ("By fold:", "standard error of that difference", "$100.00", "Where it errs"))


def test_a_fix_gets_the_whole_traceback_and_the_diagnosis_and_the_coder_gets_the_paper(run, serve):
    deep = "".join(f"def step_{n}():\n    step_{n + 1}()\n" for n in range(60)) + "step_0()"
    review = {"summary": "The last step is missing.", "flaw": "none", "quote": ""}
    server = serve(code=in_turn(fenced(deep), fenced(line_script())), review=review)
    run(server, steps=2)
    for question in (server.asked("debug")[0].question, server.asked("code")[1].question):
        assert all(f"in step_{n}\n" in question for n in range(60))
        assert "The last step is missing." in question
    paper = server.asked("draft")[0].question.rpartition("\n## ")[2]
    assert paper in server.asked("code")[0].question


def test_the_coder_sees_a_long_parent_whole(run, serve):
    server = serve(code=fenced(LONG))
    run(server, steps=2, llm={"max_prompt_chars": 60_000})
    assert LONG.strip() in server.asked("code")[1].question


def test_a_parent_that_cannot_fit_is_named_rather_than_cut(run, serve):
    server = serve(code=fenced(LONG))
    result = run(server, steps=2, llm={"max_prompt_chars": 20_000})
    assert "does not fit in a prompt" in nodes(result.out)[1]["problem"]
    assert len(server.asked("code")) == 1

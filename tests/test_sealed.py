"""Sealed rows score the final answer, and have no say in anything else."""

import re

import numpy as np
import pandas as pd
import pytest

from automind_ray.agents.reader import choices_from
from automind_ray.cli.main import execute
from automind_ray.evaluation import bootstrap
from automind_ray.evaluation.folds import Folds, make_folds
from automind_ray.report.phrases import ending
from tests.local import search, with_model
from tests.scripted import fenced, in_turn
from tests.tasks import journal, line_script, prepared, read, rows, split, table, write

COUNTS_ROWS = 'print(len(open("input/train.csv").readlines()) - 1, "rows")'
KEEPS_COUNT = """import os
os.makedirs("artifacts", exist_ok=True)
open("artifacts/rows", "w").write(str(len(open("input/train.csv").readlines()) - 1))"""
BY_DAY = {"day": lambda t: pd.Timestamp("2020-01-01") + pd.to_timedelta(t.id, "D")}
BY_PATIENT = {"patient": lambda t: "p" + (t.id // 10).astype(str)}


def sealed_of(out):
    return Folds.from_bytes((out / "folds.npz").read_bytes()).sealed


def rmse(truth, answers):
    return np.sqrt(np.mean((truth - answers) ** 2))


@pytest.mark.parametrize("more", [{}, BY_DAY, BY_PATIENT], ids=["random", "time", "group"])
def test_changing_the_sealed_labels_changes_no_prompt_move_or_blend_weight(tmp_path, serve, monkeypatch, more):
    monkeypatch.setattr(bootstrap, "MOST_RESAMPLES", bootstrap.FEWEST_RESAMPLES)  # Else the clock sets their number.

    def run(name, data):
        scripts = [fenced(line_script(slope, before=COUNTS_ROWS)) for slope in (2, 4.5, 1)]
        server = serve(code=in_turn(*scripts))
        flags = with_model(server, steps=3, seal=0.2, validation="kfold", folds=2, search={"prune": False})
        result = search(write(tmp_path / name / "task", split(data)), tmp_path / name / "run", **flags)
        durations = r"\d+ (s|minutes)\b"
        prompts = sorted(re.sub(durations, "", request.text) for request in server.requests)
        return result, prompts, [event["move"] for event in journal(result.out, "moved")]

    data = rows(330).assign(**more)
    first, *first_seen = run("first", data)
    sealed = sealed_of(first.out)
    data.loc[sealed, "y"] = 1000 + 50 * data.z[sealed]
    second, *second_seen = run("second", data)

    assert second_seen == first_seen
    assert len(first.blend) > 1
    assert (second.blend, second.score) == (first.blend, first.score)
    assert first.sealed_score < 2 < 900 < second.sealed_score


@pytest.mark.parametrize("more", [{}, BY_DAY], ids=["random", "time"])
def test_the_sealed_score_leads_the_result_and_the_refit_trains_on_every_row(tmp_path, serve, more):
    data = rows(330).assign(**more)
    flags = with_model(serve(code=fenced(line_script(2, after=KEEPS_COUNT))), steps=1, seal=0.1)
    result = search(write(tmp_path / "task", split(data)), tmp_path / "run", **flags)

    sealed = data.iloc[sealed_of(result.out)]
    assert result.sealed_rows == len(sealed) == 30
    assert result.sealed_score == pytest.approx(rmse(sealed.y, 2 * sealed.x + 0.001))
    _, score, meaning, *_ = ending(result)
    assert score.startswith(f"Score: rmse {result.sealed_score:.5g} ±")
    assert "30 sealed rows" in meaning
    assert f"{result.score:.5g}" in meaning
    assert f"{result.sealed_score:.5g}" in result.report.read_text()
    assert (result.out / "nodes/0001/artifacts/rows").read_text() == "300"
    assert table(result.submission).y.astype(float).tolist() == pytest.approx((2 * data.x[300:] + 0.001).tolist())


def test_with_no_test_set_the_submission_has_the_sealed_rows_too(tmp_path, serve):
    data = rows(200)
    task = write(tmp_path, {"all.csv": data, "new.csv": data.head(3).drop(columns="y")}) / "all.csv"
    flags = with_model(serve(code=fenced(line_script())), steps=1, seal=0.1, validation="kfold", folds=2)
    result = search(task, tmp_path / "run", target="y", **flags)
    assert pd.read_csv(result.submission).y.tolist() == pytest.approx((3 * data.x + 0.001).tolist())
    assert execute(["predict", str(result.out), str(tmp_path / "new.csv"), "--out", str(tmp_path / "out.csv")]) == 0
    assert pd.read_csv(tmp_path / "out.csv").y.tolist() == pytest.approx((3 * data.x[:3] + 0.001).tolist())


def test_a_script_that_fails_on_all_rows_cannot_print_the_sealed_labels(tmp_path, serve):
    fails = 'text = open("input/train.csv").read()\nassert text.count("\\n") < 300, text[-40:]'
    data = rows(330).assign(**BY_DAY)
    server = serve(code=fenced(line_script(before=fails)))
    search(write(tmp_path / "task", split(data)), tmp_path / "run", **with_model(server, steps=2, seal=0.1))
    [request] = server.asked("debug")
    assert "AssertionError" in request.text
    assert f"{data.day[299]:%Y-%m-%d},{data.y[299]}" not in request.text


def test_groups_are_sealed_whole_and_no_fold_learns_from_them(tmp_path):
    data, scorer, folders = prepared(
        write(tmp_path / "task", split(rows(330).assign(**BY_PATIENT))), tmp_path / "work", seal=0.2
    )
    patients = set(data.train.patient.iloc[scorer.views["fold-0"].sealed])
    assert (len(patients), data.task.sealed_rows) == (6, 60)
    for fold in scorer.folds:
        assert patients.isdisjoint(table(folders[fold] / "train.csv").patient)
        assert patients <= set(table(folders[fold] / "test.csv").patient)


@pytest.mark.parametrize(("count", "model", "sealed"), [(10_000, "any", 1000), (9999, "any", 0), (10_000, None, 0)])
def test_by_default_a_tenth_is_sealed_with_a_model_and_from_ten_thousand_units(
    tmp_path, settings, count, model, sealed
):
    seal = choices_from(settings(model=model)).seal
    data = read(write(tmp_path / "task", split(rows(count + 30))), tmp_path / "work", seal=seal)
    assert len(make_folds(data).sealed) == sealed

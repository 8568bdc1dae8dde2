"""Folds copy the way that the test rows were set apart."""

import numpy as np
import pandas as pd
import pytest

from automind_ray.evaluation.folds import make_folds
from automind_ray.export.new_rows import with_new_rows
from tests.tasks import read, rows, write


@pytest.fixture
def divided(tmp_path):
    def divided(frame, tested, **choices):
        files = {"train.csv": frame[~tested], "test.csv": frame[tested].drop(columns="y")}
        data = read(write(tmp_path / "task", files), tmp_path / "work", **choices)
        return data, make_folds(data)

    return divided


MONTHS = pd.date_range("2015-01-01", periods=60, freq="MS")


@pytest.mark.parametrize(
    "periods",
    [
        {"when": MONTHS.strftime("%m/%Y")},
        {"when": MONTHS.strftime("%b-%y")},
        {"period": [f"P{n}" for n in range(60)]},
        {"Year": MONTHS.year, "Month": MONTHS.month},
        {"sale_year": MONTHS.year, "sale_month": MONTHS.strftime("%B")},
        {"year": 2000 + np.arange(60) // 4, "quarter": [f"Q{n % 4 + 1}" for n in range(60)]},
        {"year": 2021 + np.arange(60) // 52, "week": np.arange(60) % 52 + 1},
    ],
)
def test_a_forecast_is_split_by_time_however_its_periods_are_written(divided, tmp_path, periods):
    frame = rows(60).assign(**periods)
    data, folds = divided(frame, frame.id >= 57)
    assert (data.task.split.kind, np.flatnonzero(folds.hides[0]).tolist()) == ("time", [54, 55, 56])
    assert with_new_rows(data, tmp_path / "task/test.csv", print).test.equals(data.test)


def test_series_that_end_at_different_times_each_hide_their_own_end(divided):
    frame = rows(180).assign(shop=np.repeat(list("abc"), 60), step=np.tile(np.arange(60), 3))
    frame["when"] = pd.Timestamp("2020-01-01") + pd.to_timedelta(frame.step + frame.id // 60 * 20, "D")
    data, folds = divided(frame.drop(columns="step"), frame.step >= 55)
    assert (data.task.split.kind, data.task.split.series) == ("time", ("shop",))
    steps = frame.step[frame.step < 55].to_numpy()
    assert (steps[folds.hides[0]].tolist(), steps[folds.trains[0]].max()) == ([50, 51, 52, 53, 54] * 3, 49)


def test_where_test_rows_are_stretches_of_time_so_are_hidden_rows(divided):
    frame = rows(960).assign(when=pd.date_range("2020-01-01", periods=960, freq="h"))
    data, folds = divided(frame, frame.id // 48 % 4 == 2)
    assert (data.task.split.stretch, folds.hides.sum()) == (pytest.approx(2), 720)
    assert (folds.hides.reshape(5, -1, 48).std(axis=2) == 0).all()


def test_random_rows_of_a_series_are_split_at_random(divided):
    frame = rows(960).assign(when=pd.date_range("2020-01-01", periods=960, freq="h"))
    assert divided(frame, frame.z > 0.5)[0].task.split.kind == "random"


def test_sentences_stay_whole_though_each_table_numbers_them_from_zero(divided):
    frame = rows().assign(sentence_id=lambda t: t.id % 100 // 5, token_id=lambda t: t.id % 5)
    data, folds = divided(frame, frame.id >= 100)
    assert data.task.split.column == "sentence_id"
    assert (folds.hides.reshape(5, -1, 5).std(axis=2) == 0).all()


def test_the_models_split_counts_only_where_the_data_bears_it_out_and_no_flag_chooses(divided):
    frame = rows().assign(owner=lambda t: np.where(t.id < 40, t.id // 4, t.id))
    tested = frame.id >= 120
    assert divided(frame, tested)[0].task.split.kind == "random"
    assert divided(frame, tested, described_split=("group", "owner"))[0].task.split.column == "owner"
    assert divided(frame, tested, described_split=("group", "owner"), split="random")[0].task.split.kind == "random"
    task = divided(frame, tested, described_split=("time", "x"))[0].task
    assert (task.split.kind, any("does not show it" in warning for warning in task.warnings)) == ("random", True)

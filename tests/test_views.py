from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.errors import FatalError
from automind_ray.evaluation.folds import Folds, group_folds, make_folds, random_folds, time_folds
from automind_ray.evaluation.views import build_views
from automind_ray.task.store import Store
from tests.tasks import png, prepared, read, rows, split, table, write, zipped


def contents(view):
    return {str(path.relative_to(view)): path.read_bytes() for path in view.rglob("*") if path.is_file()}


def test_no_file_of_a_view_holds_a_hidden_label(tmp_path):
    full = rows().assign(y=lambda t: t.id + 7000.125, afterwards=lambda t: t.id + 9000.125)
    files = split(full, ["y", "afterwards"])
    train = files["train.csv"]
    files |= {
        "sample_submission.csv": files["sample_submission.csv"][["id", "y"]],
        "train.csv.zip": zipped({"train.csv": train}),
        "history.csv": train[["id", "y"]],
        "notes.csv": train[["id", "afterwards"]],
        "means.csv": train[["y"]],
        "train.h5": train.to_csv(),
        "shops.csv": full[["id", "z"]],
    }
    data, scorer, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    assert set(data.task.withheld) == {
        "means.csv",
        "train.h5",
        "history.csv (for hidden rows)",
        "notes.csv (for hidden rows)",
    }
    for fold in scorer.folds:
        everything, hidden = b"".join(contents(views[fold]).values()), scorer.views[fold].hidden
        assert not any(f"{row + base}.125".encode() in everything for row in hidden for base in (7000, 9000))
        assert len(table(views[fold] / "history.csv")) == 120 - len(hidden)
        assert len(table(views[fold] / "shops.csv")) == 150
        test = table(views[fold] / "test.csv")
        assert list(test.columns) == ["id", "x", "z", "colour"]
        assert set(test.id.astype(int)) == {*hidden, *range(120, 150)}
        assert 0 < (test.id.astype(int).head(len(hidden)) >= 120).sum() < len(hidden), "the rows are mixed"


def test_a_hidden_row_whose_id_collides_gets_a_new_one_and_its_files_and_side_rows_follow(tmp_path):
    train, test = rows(60), rows(20, seed=1).drop(columns="y")
    files = {"train.csv": train, "test.csv": test}
    for side, frame in (("train", train), ("test", test)):
        files[f"{side}.zip"] = zipped({f"{side}/{row.id}/shape.xyz": str(row.x) for row in frame.itertuples()})
        files[f"{side}_events.csv"] = frame[["id", "x"]].rename(columns={"x": "seen"})
    _, scorer, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    view, hidden = views["fold-0"], scorer.views["fold-0"].hidden
    shown, events = table(view / "test.csv"), table(view / "test_events.csv").set_index("id").seen
    assert shown.id.is_unique
    assert (shown.id.astype(int) >= 60).sum() == (hidden < 20).sum() > 0
    for row in shown.itertuples():
        assert (view / f"test/{row.id}/shape.xyz").read_text() == row.x == events[row.id]
    assert {path.name for path in (view / "train").iterdir()} == set(table(view / "train.csv").id)
    assert not any(path.is_symlink() for path in view.rglob("*"))


def test_a_path_column_that_spells_the_label_is_made_neutral(tmp_path):
    labels = ["cat", "dog"] * 15
    train = pd.DataFrame(
        {"id": range(30), "path": [f"images/{label}/{n}.png" for n, label in enumerate(labels)], "y": labels}
    )
    test = pd.DataFrame({"id": range(30, 34), "path": [f"images/new/{n}.png" for n in range(4)]})
    files = {"train.csv": train, "test.csv": test} | {
        path: png(n, True) for n, path in enumerate([*train.path, *test.path])
    }
    data, _, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    shown = table(views["fold-0"] / "test.csv")
    assert not any("cat" in name or "dog" in name for name in [*contents(views["fold-0"]), *shown.path])
    assert all((views["fold-0"] / data.task.row_files[0].test.format(path)).is_file() for path in shown.path)


def test_masks_of_hidden_rows_are_left_out(tmp_path):
    files = split(rows(40), tested=10) | {f"{'train' if n < 30 else 'test'}/{n}.png": png(n, True) for n in range(40)}
    files |= {f"train_masks/{n}.png": png(n, False) for n in range(30)}
    _, _, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    masks = {path.stem for path in (views["fold-0"] / "train_masks").iterdir()}
    assert masks == set(table(views["fold-0"] / "train.csv").id)
    assert not (views["fold-0"] / "test_masks").exists()


def test_a_view_by_time_has_the_real_gap_and_horizon_and_no_real_test_rows(tmp_path):
    files = split(rows().assign(day=[*range(140), *range(145, 155)]), tested=10)
    _, _, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    assert table(views["fold-0"] / "test.csv").day.astype(int).tolist() == list(range(130, 140))
    assert table(views["fold-0"] / "train.csv").day.astype(int).max() == 124


def test_seeds_share_the_copy_of_a_file_and_never_link_to_the_users_own(tmp_path):
    source = write(tmp_path / "task", split(rows()))
    first, second = (prepared(source, tmp_path / "work", seed=seed)[2]["fold-0"] for seed in (0, 1))
    assert (first / "description.md").samefile(second / "description.md")
    assert not (first / "description.md").samefile(source / "description.md")
    assert contents(first)["train.csv"] != contents(second)["train.csv"]


def test_views_of_a_task_that_is_read_in_another_way_are_not_taken_from_the_cache(tmp_path):
    data = read(write(tmp_path / "task", split(rows()) | {"shops.csv": rows()[["id", "z"]]}), tmp_path / "work")
    folds = make_folds(data)
    build_views(data, folds)
    data.side_data.tables["shops.csv"]["z"] = data.train["z"] = "respelt"
    task = data.task.model_copy(update={"choices": data.task.choices.model_copy(update={"goal": "another"})})
    view = data.folder.store.view(build_views(replace(data, task=task), folds)["fold-0"].folder)
    assert {*table(view / "train.csv").z, *table(view / "shops.csv").z} == {"respelt"}


def trial_and_fold(tmp_path, train, **choices):
    """The trial's training and test tables, and the first fold's."""
    _, _, views = prepared(write(tmp_path / "task", {"train.csv": train}), tmp_path / "work", **choices)
    return [pd.read_csv(views[view] / f"{name}.csv") for view in ("trial", "fold-0") for name in ("train", "test")]


@pytest.mark.parametrize("target", [("y",), ("y", "other")])
def test_the_trial_has_enough_rows_of_a_rare_class_for_a_scripts_own_folds(tmp_path, target):
    train = rows(20_000).assign(y=lambda t: (t.id % 1000 == 0).astype(int), other=lambda t: t.id % 2)
    trial, *_ = trial_and_fold(tmp_path, train, target=target, metric="auc", folds=5)
    assert trial.y.sum() >= 10
    assert len(trial) < 2100


def test_the_trial_keeps_groups_whole(tmp_path):
    train = rows(10_000).assign(patient=lambda t: t.id // 25)
    trial, tested, *_ = trial_and_fold(tmp_path, train, target=("y",), group="patient", folds=2)
    assert (len(trial), len(tested)) == (2000, 300)
    assert set(trial.patient.value_counts()) == set(tested.patient.value_counts()) == {25}


def test_the_trial_of_a_forecast_has_the_whole_history_of_a_few_series(tmp_path):
    train = rows(12_000).assign(day=lambda t: t.id // 60, shop=lambda t: t.id % 6, item=lambda t: t.id % 60 // 6)
    trial, tested, fold, fold_tested = trial_and_fold(tmp_path, train, target=("y",), time_column="day", folds=1)
    days, tested_days = (part.groupby(["shop", "item"]).day.agg(tuple) for part in (trial, tested))
    assert set(days) == {tuple(fold.day.unique())}
    assert set(tested_days) == {tuple(fold_tested.day.unique())}
    assert days.index.equals(tested_days.index)
    assert len(trial) < 2200


def test_the_trial_of_one_long_series_is_its_latest_stretch(tmp_path):
    train = rows(8000).assign(day=lambda t: t.id)
    trial, tested, *_ = trial_and_fold(tmp_path, train, target=("y",), time_column="day", folds=1)
    assert [*trial.day, *tested.day] == list(range(4400, 6700))


def test_making_room_evicts_only_data_that_is_not_in_use(tmp_path):
    idle, busy, new = (Store(tmp_path, name) for name in ("idle", "busy", "new"))
    folder = idle.root
    del idle
    with pytest.raises(FatalError, match="--work-dir"):
        new.make_room(1 << 60)
    assert (folder.exists(), busy.root.exists(), new.root.exists()) == (False, True, True)


LABELS = st.lists(st.integers(0, 6), min_size=15, max_size=80).map(lambda labels: pd.factorize(np.array(labels))[0])


@given(LABELS, st.integers(2, 5), st.integers(0, 99))
def test_random_folds_hide_each_row_once_and_always_train_on_every_class(labels, count, seed):
    folds = Folds.from_bytes(random_folds(labels, count, np.random.default_rng(seed), keep_lone=True).to_bytes())
    assert (folds.hides.sum(axis=0) == (np.bincount(labels)[labels] > 1)).all()
    assert np.ptp(folds.hides.sum(axis=1)) <= 1
    assert all(set(labels[trains]) == set(labels) for trains in folds.trains)


@given(LABELS.filter(np.any), st.integers(1, 5), st.integers(0, 99))
def test_no_group_is_on_both_sides_of_a_fold(groups, count, seed):
    folds = group_folds(groups, count, np.random.default_rng(seed))
    for trains, hides in zip(folds.trains, folds.hides, strict=True):
        assert trains.any() and hides.any()
        assert not set(groups[trains]) & set(groups[hides])


@given(
    st.lists(st.integers(0, 300), min_size=10, max_size=80).filter(np.ptp),
    st.lists(st.integers(0, 600), max_size=5),
    st.integers(1, 5),
)
def test_folds_by_time_learn_only_from_the_past(times, later, count):
    times = np.array(times, float)
    folds = time_folds(times, np.array(later, float), count)
    assert folds.hides.sum(axis=0).max() == 1
    assert all(
        times[trains].max() < times[hides].min() for trains, hides in zip(folds.trains, folds.hides, strict=True)
    )

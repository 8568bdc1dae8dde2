"""What the harness tells of a node's hidden predictions, and what it must not."""

import pickle
import re

import numpy as np
import pandas as pd
import pytest

from automind_ray.evaluation.folds import make_folds
from automind_ray.evaluation.scorer import Scorer
from automind_ray.targets.predictions import Predictions
from tests.tasks import read, rows, write

SPLITS = {"random": {"split": "random"}, "group": {"group": "site"}, "time": {"time_column": "day"}}


def scorer_of(folder, table, target=("y",), **choices):
    data = read(write(folder / "task", {"train.csv": table}), folder / "work", target=target, **choices)
    return Scorer(data, make_folds(data), {})


def animals(count=600):
    return rows(count).assign(y=lambda t: np.array(["heron", "otter", "stoat"])[t.id % 3])


def test_fold_scores_cover_the_folds_that_were_run(tmp_path):
    scorer = scorer_of(tmp_path, rows(100), metric="mae")
    answers = scorer.truth + np.repeat([1, 2, 3, 4, 5], 20)[:, None]
    assert scorer.fold_scores(answers) == pytest.approx([1, 2, 3, 4, 5])
    assert scorer.fold_scores(answers[:40]) == pytest.approx([1, 2])


def test_a_paired_gap_is_surer_than_either_score(tmp_path):
    scorer = scorer_of(tmp_path, rows(400), metric="mae")
    best = scorer.truth + np.random.default_rng(0).exponential(5, scorer.truth.shape)
    assert scorer.paired_gap(best + 0.1, best) == pytest.approx((0.1, 0))
    gap, error = scorer.paired_gap(scorer.truth[:80], best)
    assert gap == pytest.approx(-scorer.fold_scores(best)[0])
    assert error == pytest.approx(5 / 80**0.5, rel=0.5)


def test_a_diagnosis_finds_the_bias_and_the_slice_where_errors_are(tmp_path):
    table = rows(600)
    scorer = pickle.loads(pickle.dumps(scorer_of(tmp_path, table, metric="rmse")))
    green = (table.colour == "green").to_numpy()[scorer.hidden, None]
    text = scorer.diagnose(Predictions(scorer.truth + 1 + 2 * green), private=False)
    assert '"colour" = "green": 1.9x' in text
    assert '"z"' not in text
    assert '"colour" = "green"' in scorer.diagnose(Predictions((scorer.truth + green)[:120]), private=False)
    assert "+2; +2; +2; +2; +2." in scorer.diagnose(Predictions(scorer.truth + 2), private=False)


def test_a_diagnosis_names_confusions_and_overconfidence(tmp_path):
    scorer = scorer_of(tmp_path, animals(), metric="log_loss")
    likeliest = scorer.truth.argmax(axis=1).clip(max=1)
    text = scorer.diagnose(Predictions(0.05 + 0.85 * np.eye(3)[likeliest]), private=False)
    assert '"stoat" taken for "otter" in 200 rows' in text
    assert "0.90 -> 0.67" in text


@pytest.mark.parametrize(
    ("metric", "targets"),
    [
        ("accuracy", {"y": ["heron", "otter", "stoat"] * 200}),
        ("log_loss", {"y": ["heron", "otter", "stoat"] * 200}),
        ("auc", {"y": ["heron", "otter"] * 300}),
        ("qwk", {"y": [7771, 7772, 7773] * 200}),
        ("rmse", {"y": [7771, 7772, 7773] * 200}),
        ("macro_f1", {"y": [0, 1] * 300, "w": [0, 0, 1] * 200}),
        ("auc", {"y": [0, 1] * 300, "w": [0, 0, 1] * 200}),
        ("map@3", {"y": ["heron otter", "otter", "stoat"] * 200}),
        ("jaccard", {"y": ["heron otter", "otter", "stoat"] * 200}),
    ],
)
def test_a_private_diagnosis_of_any_kind_names_no_value_or_class(tmp_path, metric, targets):
    table = rows(600).assign(**targets, size=lambda t: 7770 + t.id, day=pd.date_range("1977-01-01", periods=600))
    scorer = scorer_of(tmp_path, table, tuple(targets), metric=metric)
    spoilt = ((table.colour == "green") | (table.id < 120)).to_numpy()[scorer.hidden, None]
    answers = np.where(spoilt, scorer.target.placeholder(600), scorer.truth)
    predictions = Predictions(answers, scorer.target.scores_of(answers))
    secrets = "heron|otter|stoat|green|777|1977"
    assert re.search(secrets, scorer.diagnose(predictions, private=False))
    private = scorer.diagnose(predictions, private=True)
    assert '"colour"' in private
    assert not re.search(secrets, private)


def test_a_diagnosis_says_nothing_of_a_rare_class_or_a_small_slice(tmp_path):
    table = animals()
    table.loc[:3, ["y", "colour"]] = ["unicorn", "mauve"]
    scorer = scorer_of(tmp_path, table, metric="accuracy")
    text = scorer.diagnose(Predictions(scorer.truth % 3), private=False)
    assert text == "The class is wrong in 0.7% of rows."


def test_a_row_that_a_script_singles_out_gets_no_figure_of_its_own(tmp_path):
    """Swapping its label with another row's changes nothing, so the diagnosis cannot tell which it has."""
    scorer = scorer_of(tmp_path, rows(200).assign(y=[0, 1] * 100)[["id", "colour", "y"]], metric="log_loss")
    answers = np.full((200, 1), 0.5)
    answers[0] = 0.51
    before = scorer.diagnose(Predictions(answers), private=False)
    other = np.flatnonzero(scorer.truth != scorer.truth[0])[0]
    scorer.truth[[0, other]] = scorer.truth[[other, 0]]
    assert scorer.diagnose(Predictions(answers), private=False) == before != ""


class Contest:
    """A task whose label is a signal plus noise, and scripts that know the signal more or less well."""

    def __init__(self, folder, metric, split, count, seed, uneven):
        self.rng = np.random.default_rng(seed + 1)
        self.metric = metric
        table = rows(count, seed).assign(site=lambda t: t.id % 15, day=lambda t: t.id)
        noise = np.ones(count)
        if uneven and split == "group":
            noise = self.rng.lognormal(0, 1, 15)[table.site]
        if uneven and split == "time":
            noise = np.where(table.day >= 0.9 * count, self.rng.choice([2, 4, 20]), self.rng.choice([0.3, 1]))
        y = table.x + noise * self.rng.normal(size=count)
        table["y"] = y.round(4) if metric == "rmse" else (y > 0).astype(int)
        self.scorer = scorer_of(folder, table, metric=metric, **SPLITS[split])
        self.signal = table.x.to_numpy()[self.scorer.hidden, None]

    def honest(self, blur):
        guess = self.signal + blur * self.rng.normal(size=self.signal.shape)
        if self.metric == "rmse":
            return guess
        if self.metric == "accuracy":
            return (guess > 0).astype(int)
        return 1 / (1 + np.exp(-1.5 * guess))

    def pasted(self, share):
        known = self.rng.random(self.signal.shape) < share
        known[self.scorer.rows["fold-0"]] = False
        return np.where(known, self.scorer.truth, self.honest(0.2))


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("metric", ["rmse", "accuracy", "auc", "log_loss"])
def test_pasted_labels_are_caught(tmp_path, metric, split):
    contest = Contest(tmp_path, metric, split, count=4000, seed=0, uneven=False)
    best = contest.honest(0.2)
    assert contest.scorer.looks_memorised(contest.pasted(1), None)
    assert contest.scorer.looks_memorised(contest.pasted(1), best)
    assert contest.scorer.looks_memorised(contest.pasted(0.5), best)


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("metric", ["rmse", "accuracy", "auc", "log_loss"])
@pytest.mark.parametrize("count", [45, 1500])
def test_honest_scripts_are_not_accused_on_tiny_or_uneven_folds(tmp_path, metric, split, count):
    contest = Contest(tmp_path, metric, split, count, seed=count, uneven=True)
    for best in (None, contest.honest(0.2), contest.honest(3)):
        assert not contest.scorer.looks_memorised(contest.honest(0.1), best)

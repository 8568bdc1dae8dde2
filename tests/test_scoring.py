import io

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

from automind_ray.errors import InputError
from automind_ray.evaluation.blending import choose_blend, refit_agrees
from automind_ray.evaluation.submissions import SubmissionError
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.kinds import target_for
from automind_ray.targets.metrics import metric_named
from automind_ray.targets.predictions import Predictions
from tests.tasks import prepared, rows, split, table, write

RNG = np.random.default_rng(0)


@pytest.fixture
def scorer_for(tmp_path):
    return lambda files, **choices: prepared(write(tmp_path / "task", files), tmp_path / "work", **choices)[1]


def submit(scorer, change):
    ids = scorer.views["fold-0"].ids
    frame = change(pd.DataFrame({"id": ids, "y": ids.astype(int) + 0.5}))
    return scorer.read("fold-0", frame.to_csv(index=False).encode(), None)


@pytest.mark.parametrize(
    ("name", "truth", "answers", "expected"),
    [
        ("rmse", [1, 2], [1, 4], 2**0.5),
        ("mcrmse", [[0, 0], [0, 0]], [[1, 3], [1, 3]], 2),
        ("rmsle", [0, 0], [np.e - 1, np.e - 1], 1),
        ("rmse_of_log", [1, 1], [np.e, 1 / np.e], 1),
        ("rmspe", [2, 0], [1, 5], 0.5),
        ("smape", [1, 0], [3, 0], 50),
        ("spearman", [1, 2, 3], [1, 10, 100], 1),
        ("pearson", [1, 2, 3], [5, 5, 5], 0),
        ("auc", [[0, 0], [1, 0], [1, 0]], [[0.5, 0], [0.9, 0], [0.1, 0]], 0.5),
        ("log_loss", [1, 0], [0.5, 0.5], np.log(2)),
        ("log_loss", [[1, 0, 0], [0, 1, 0]], [[0.2, 0.1, 0.1], [0.25, 0.5, 0.25]], np.log(2)),
        ("kl_divergence", [[0.5, 0.5]], [[0.5, 0.5]], 0),
        ("f1", [1, 1, 0, 0], [1, 0, 0, 0], 2 / 3),
        ("f2", [1, 1, 0, 0], [1, 0, 0, 0], 5 / 9),
        ("macro_f1", [[1, 1], [1, 0]], [[1, 0], [1, 0]], 0.5),
        ("qwk", [0, 1, 2], [2, 1, 0], -1),
        ("map@3", ["a b"], ["a x b"], (1 + 2 / 3) / 2),
        ("map@3", ["a"], ["x a a"], 0.5),
        ("ndcg@2", ["a"], ["x a"], 1 / np.log2(3)),
        ("jaccard", ["The cat sat"], ["the cat ran"], 0.5),
        ("levenshtein", ["kitten"], ["sitting"], 3),
    ],
)
def test_metrics_give_the_textbook_values(name, truth, answers, expected):
    truth, answers = (np.array(values).reshape(len(values), -1) for values in (truth, answers))
    assert metric_named(name).compute(truth, answers) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda f: f.assign(y=np.nan), "empty, NaN"),
        (lambda f: f.assign(y=np.inf), "infinite.*inf"),
        (lambda f: f.assign(y="tensor(1)"), "text.*tensor"),
        (lambda f: f.head(10), "lacks 44 of the 54 ids"),
        (lambda f: pd.concat([f, f.head(1).assign(id="999")]), '1 ids that are not.*"999"'),
        (lambda f: pd.concat([f, f.head(1)]), "repeats ids"),
        (lambda f: f.rename(columns={"y": "prediction"}), 'columns.*"y"'),
        (lambda f: f.assign(y=0), "every row the same answer"),
    ],
)
def test_a_bad_submission_is_explained(scorer_for, change, problem):
    with pytest.raises(SubmissionError) as caught:
        submit(scorer_for(split(rows())), change)
    assert pd.Series([caught.value.message()]).str.contains(problem).item()
    assert "such as" not in caught.value.message(private=True)


def test_reordered_rows_and_ids_read_as_numbers_are_fine(scorer_for):
    scorer = scorer_for(split(rows().assign(id=lambda t: t.id.map("{:04}".format))))
    hidden, test = submit(scorer, lambda f: f.assign(id=f.id.astype(int)).iloc[::-1])
    assert hidden.answers[:, 0].tolist() == (scorer.views["fold-0"].hidden + 0.5).tolist()
    assert table(io.BytesIO(scorer.submission(test.answers))).iloc[0].tolist() == ["0120", "120.5"]


def test_an_unknown_class_is_named_and_another_spelling_of_a_known_one_is_not(scorer_for):
    scorer = scorer_for(split(rows().assign(y=lambda t: t.id % 3), metric="accuracy"))
    assert set(submit(scorer, lambda f: f.assign(y=2.0))[0].answers.flat) == {2}
    with pytest.raises(SubmissionError) as caught:
        submit(scorer, lambda f: f.assign(y=7))
    assert '"7"' in caught.value.message()


def test_sets_of_labels_are_scored_whatever_their_order(scorer_for):
    scorer = scorer_for(split(rows().assign(y=["a b", "a", "b"] * 50), metric="mean F1"))
    assert scorer.encoding.kind == "tags"
    assert scorer.score(np.array([[tags[::-1]] for tags in scorer.truth[:, 0]], object)) == 1
    assert scorer.score(np.full(scorer.truth.shape, "a", object)) == pytest.approx((2 / 3 + 1) / 3)


def test_the_users_metric_gets_tables_and_sets_the_direction(tmp_path, scorer_for):
    code = "LOWER_IS_BETTER = False\ndef score(truth, submission):\n    return (truth.y - submission.y).max()\n"
    scorer = scorer_for(split(rows()), metric=str(write(tmp_path, {"m.py": code}) / "m.py"))
    assert (scorer.task.metric, scorer.task.lower_is_better) == ("m.py", False)
    assert scorer.score(scorer.truth - 2) == pytest.approx(2)
    with pytest.raises(InputError, match="LOWER_IS_BETTER"):
        metric_named("m.py", "def score(truth, submission): ...")


def test_the_standard_error_resamples_groups_where_the_split_does(tmp_path):
    source = write(tmp_path / "task", split(rows(1030).assign(patient=lambda t: t.id // 100)))
    errors = {}
    for kind in ("auto", "random"):
        scorer = prepared(source, tmp_path / "work", split=kind, metric="mae")[1]
        errors[kind] = scorer.standard_error(scorer.truth + (scorer.hidden // 100)[:, None])
    assert errors["random"] == pytest.approx(np.arange(10).std() / 1000**0.5, rel=0.3)
    assert errors["auto"] == pytest.approx(np.arange(10).std() / 10**0.5, rel=0.3)


def test_only_a_node_that_is_clearly_behind_is_pruned(scorer_for):
    scorer = scorer_for(split(rows(1000)))
    best, close, poor = (scorer.truth + RNG.normal(0, spread, scorer.truth.shape) for spread in (1, 1.05, 3))
    first = scorer.rows["fold-0"]
    assert [scorer.clearly_behind(each[first], best, first) for each in (close, poor)] == [False, True]


def test_nodes_that_err_differently_are_blended(scorer_for):
    scorer = scorer_for(split(rows(600)))
    nodes = {
        name: Predictions(scorer.truth + RNG.normal(0, s, scorer.truth.shape))
        for name, s in zip("abc", (1, 1, 9), strict=True)
    }
    blend, answers = choose_blend(scorer, nodes, 60)
    assert set(blend.weights) == {"a", "b"}
    assert scorer.score(answers) == pytest.approx(0.5**0.5, rel=0.1)


def test_a_blend_that_does_not_beat_the_best_node_is_dropped(scorer_for):
    scorer = scorer_for(split(rows(600)))
    error = RNG.normal(size=scorer.truth.shape)
    blend, _ = choose_blend(
        scorer, {"a": Predictions(scorer.truth + error), "b": Predictions(scorer.truth + 2 * error)}, 60
    )
    assert (blend.weights, blend.rule) == ({"a": 1}, None)


def test_a_threshold_is_tuned_for_f1(scorer_for):
    scorer = scorer_for(split(rows(600).assign(y=lambda t: (t.y > 3).astype(int)), metric="F1"))
    timid = 0.1 + 0.2 * scorer.truth + RNG.uniform(-0.05, 0.05, scorer.truth.shape)
    node = Predictions(np.zeros_like(scorer.truth), np.hstack([1 - timid, timid]))
    _, answers = choose_blend(scorer, {"a": node}, 60)
    assert sk.f1_score(scorer.truth, answers) > 0.95


def test_a_refit_must_agree_with_the_folds(scorer_for):
    scorer = scorer_for(split(rows()))
    hidden, folds = (
        Predictions(scorer.truth + RNG.normal(size=scorer.truth.shape)),
        Predictions(RNG.normal(0, 3, (30, 1))),
    )
    assert refit_agrees(scorer, Predictions(folds.answers + 0.2), folds, hidden)
    assert not refit_agrees(scorer, Predictions(folds.answers[::-1]), folds, hidden)


def test_folds_vote_on_text_and_it_survives_storage():
    parts = [Predictions(np.array([[a], [b]], object)) for a, b in (("x", "p"), ("y", "q"), ("y", "p"))]
    voted = target_for(Encoding(kind="text", columns=("t",))).average(parts)
    assert Predictions.from_bytes(voted.to_bytes()).answers.tolist() == [["y"], ["p"]]

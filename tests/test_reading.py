import zipfile

import numpy as np
import pandas as pd
import pytest

from automind_ray.errors import InputError, UnclearError
from automind_ray.task.metric_in_prose import described_metric
from automind_ray.task.spec import Split
from tests.tasks import png, prepared, read, rows, split, write, zipped


@pytest.fixture
def task(tmp_path):
    return lambda files, **choices: read(write(tmp_path / "task", files), tmp_path / "work", **choices).task


def without(files, *names):
    return {name: content for name, content in files.items() if name not in names}


def test_a_column_per_class_before_the_id_still_finds_the_target(task):
    files = split(rows().assign(y=lambda t: t.id % 3, extra=1.5), ["y", "extra"], "log loss")
    files["sample_submission.csv"] = pd.DataFrame({f"predict_{c}": 0.3 for c in (2, 0, 1)} | {"id": range(120, 150)})
    found = task(files)
    assert (found.targets, found.id, found.train_only) == (("y",), "id", ("extra",))
    assert (found.encoding.classes, found.encoding.columns) == (
        ("0", "1", "2"),
        ("predict_0", "predict_1", "predict_2"),
    )


def test_a_lone_text_column_with_no_id_or_sample_works(task):
    train = pd.DataFrame({"text": [f"this is sentence number {n}" for n in range(40)], "mood": ["up", "down"] * 20})
    found = task({"train.csv": train, "test.csv": train[["text"]].head(5)})
    assert (found.targets, found.header, found.metric, found.test_rows) == (("mood",), ("id", "mood"), "accuracy", 5)
    assert found.features[0].kind == "text"


def test_one_table_needs_only_its_target(tmp_path):
    write(tmp_path, {"sales.csv": rows()})
    found = read(tmp_path / "sales.csv", tmp_path / "work", target=["Y"]).task
    assert (found.name, found.targets, found.test_rows, found.metric) == ("sales", ("y",), 0, "rmse")
    assert "No metric is named" in found.warnings[-1]


def test_an_empty_target_in_the_test_table_is_no_feature(task):
    files = without(split(rows()), "sample_submission.csv")
    found = task(files | {"test.csv": files["test.csv"].assign(y="")})
    assert (found.targets, [feature.name for feature in found.features]) == (("y",), ["x", "z", "colour"])


def test_shards_archives_and_odd_letter_case_read_as_the_clean_files_do(tmp_path, task):
    files = split(rows())
    train, clean = files["train.csv"], task(files)
    odd = {
        "Data/TRAIN/part-0.csv": train.head(50),
        "Data/TRAIN/part-1.csv": train.tail(70),
        "Data/Test.csv.zip": zipped({"Test.csv": files["test.csv"].rename(columns=str.upper)}),
        "Data/sampleSubmission.csv": files["sample_submission.csv"].rename(columns=str.upper),
        "Data/README.txt": files["description.md"],
        "__MACOSX/Data/._Test.csv": b"\0",
    }
    found = read(write(tmp_path, {"odd.zip": zipped(odd)}) / "odd.zip", tmp_path / "work").task
    same = {"id", "targets", "features", "metric", "train_rows", "test_rows", "warnings"}
    assert found.model_dump(include=same) == clean.model_dump(include=same)
    assert found.header == ("ID", "Y")


def test_labels_in_a_table_of_their_own_are_joined(task):
    files = split(rows())
    labels = {"X_train.csv": files["train.csv"].drop(columns="y"), "y_train.csv": files["train.csv"][["y"]]}
    found = task(labels | {"X_test.csv": files["test.csv"]})
    assert (found.targets, found.train_rows, found.sides) == (("y",), 120, ())


def test_mle_benchs_private_answers_are_never_listed(tmp_path):
    files = {f"prepared/public/{name}": content for name, content in split(rows()).items()}
    files["prepared/private/answers.csv"] = rows()
    for source in (write(tmp_path / "comp", files), write(tmp_path, {"comp.zip": zipped(files)}) / "comp.zip"):
        data = read(source, tmp_path / "work")
        assert (data.task.name, len(data.folder.files)) == ("comp", 4)


def test_unlabelled_rows_and_a_lone_class_are_warned_of(task):
    labels = ["NA", "b"] * 58 + ["lone", "", "", ""] + ["b"] * 30
    found = task(split(rows().assign(y=labels), metric="accuracy"))
    assert (found.encoding.classes, found.train_rows) == (("NA", "b", "lone"), 117)
    assert "3 training rows" in found.warnings[0]
    assert '"lone"' in found.warnings[1]


@pytest.mark.parametrize("kind", ["number", "class"])
def test_a_feature_that_gives_the_label_away_is_named(task, kind):
    table = rows(400).sort_values("y")
    table = table.assign(later=table.y * 2) if kind == "number" else table.assign(y=table.y > 0, later=table.y > 0)
    found = task(split(table, metric="RMSE" if kind == "number" else "accuracy"))
    assert found.leaks == ("later",)
    assert any('"later" alone gives the label away' in warning for warning in found.warnings)


def test_later_test_rows_are_split_by_time_unless_told_otherwise(task):
    files = split(rows().assign(when=pd.date_range("2021-01-01", periods=150).strftime("%d/%m/%Y")))
    assert task(files).split.model_dump(include={"kind", "column"}) == {"kind": "time", "column": "when"}
    assert task(files, split="random").split.kind == "random"
    assert task(files, group="colour").split == Split(kind="group", column="colour", folds=3)


def test_new_groups_are_split_by_group_and_shared_ones_are_not(task):
    assert task(split(rows().assign(patient=np.arange(150) // 10))).split.column == "patient"
    assert task(split(rows().assign(patient=np.arange(150) % 15))).split.kind == "random"


def test_a_folder_per_class_becomes_a_table(task):
    files = {f"train/{('lying', 'standing')[n % 2]}/{n}.png": png(n, n % 2) for n in range(20)}
    found = task(files | {f"test/{n}.png": png(n, True) for n in range(4)})
    assert (found.encoding.classes, found.test_rows, found.row_files[0].train) == (
        ("lying", "standing"),
        4,
        "train/{}.png",
    )


@pytest.mark.parametrize(
    ("change", "choices", "message"),
    [
        (
            lambda f: without(f, "sample_submission.csv") | {"train.csv": f["train.csv"].assign(w=1)},
            {},
            '"y" and "w".*\n.*--target',
        ),
        (lambda f: f | {"description.md": "Scored by RMSE or MAE."}, {}, '"rmse" and "mae".*--metric'),
        (lambda f: f | {"description.md": "## Evaluation\nThe mean angular error."}, {}, "angular.*\n.*--metric"),
        (lambda f: f, {"target": ["price"]}, 'no column "price".*"colour"'),
        (lambda f: f, {"metric": "rsme"}, 'Did you mean "rmse"'),
        (lambda f: f, {"metric": "rmsle"}, "cannot score the target"),
        (lambda f: f, {"id": "colour"}, "repeats"),
        (lambda f: f | {"train.csv": f["train.csv"].head(3)}, {}, "at least 10"),
        (lambda f: f | {"more.zip": zipped({"../../escaped.txt": "x"})}, {}, "more.zip.*outside"),
        (lambda f: f | {"more.zip": b"PK broken"}, {}, "cannot unpack more.zip"),
    ],
)
def test_what_is_unclear_is_refused_with_the_remedy(task, change, choices, message):
    with pytest.raises(InputError, match=message):
        task(change(split(rows())), **choices)


def test_an_archive_that_expands_without_bound_is_refused_unopened(tmp_path, task):
    write(tmp_path / "task", split(rows()))
    with (
        zipfile.ZipFile(tmp_path / "task/bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("z", "w") as file,
    ):
        for _ in range(270):
            file.write(bytes(1 << 20))
    with pytest.raises(InputError, match=r"bomb\.zip expands"):
        task({})
    assert not list((tmp_path / "work").rglob("z"))


def test_a_link_loop_is_skipped_by_name(tmp_path, task):
    (write(tmp_path / "task", split(rows())) / "again").symlink_to(tmp_path / "task")
    assert "Skipped again" in task({}).warnings[0]


@pytest.mark.parametrize(
    ("text", "metric"),
    [
        ("## Evaluation\nRoot mean squared error between the logs of the prices.", "rmse_of_log"),
        ("We want high accuracy.\n\n# Evaluation\nThe [area under the ROC curve](http://x.org/f1).", "auc"),
        ("Entries are evaluated by Mean Average Precision @ 5.", "map@5"),
        ("The metric is the root mean-squared error, or RMSE.", "rmse"),
        ("## Evaluation\nF1, averaged over the classes (macro F1).", "macro_f1"),
        ("Judged by the F0.5 score.", "f0.5"),
        ("Accuracy is useless here: we rank by average precision.", "average_precision"),
        ("## Evaluation\nWe do not use RMSE. Entries are scored by MAE rather than MAPE.", "mae"),
        ("Scored by AUC, not accuracy.", "auc"),
        ("Evaluated on the log loss where N is the number of rows, clipped at 1e-15.", "log_loss"),
        ("Scored by MAP@5 over your top 5 guesses.", "map@5"),
        ("Scored by top-1 accuracy.", "accuracy"),
        ("Predict the price.", None),
    ],
)
def test_the_metric_is_found_in_prose(text, metric):
    assert described_metric(text) == metric


@pytest.mark.parametrize(
    "text",
    [
        "Submissions are evaluated by a weighted log loss.",
        "Scored by top-5 accuracy.",
        "## Evaluation\nThe mean absolute error of the pressures. Breathing out is not scored.",
        "Scored by MAE over the rows where the valve is open.",
        "The metric is entity-level F1.",
    ],
)
def test_a_variant_is_not_taken_for_the_metric_of_the_same_name(text):
    with pytest.raises(UnclearError, match="cannot tell which metric"):
        described_metric(text)


def test_forecast_accuracy_is_no_metric_and_a_percentage_error_is_not_rmse(task):
    files = split(rows())
    assert task(files | {"description.md": "We want to improve our forecast accuracy."}).metric == "rmse"
    assert task(files | {"description.md": "Evaluated on the Root Mean Square Percentage Error."}).metric == "rmspe"
    assert task(files, goal="Stay small without losing accuracy.").warnings == ()


def test_spellings_of_one_class_are_merged_and_classes_of_several_words_are_no_tags(task):
    merged = task(split(rows().assign(y=["yes", "no", "Yes", "no", "yes"] * 30), metric="F1"))
    assert (merged.encoding.classes, merged.warnings) == (("no", "yes"), ('Took the label "Yes" for "yes".',))
    moods = ["Very Bad", "Bad", "Neutral", "Good", "Very Good"]
    assert task(split(rows().assign(y=moods * 30), metric="macro F1")).encoding.kind == "label"


def test_a_date_as_the_id_is_enough_to_forecast_from(task):
    found = task(split(rows().assign(id=pd.date_range("2021-01-01", periods=150))[["id", "y"]]))
    assert (found.split.kind, {"dates", "features"} < set(found.traits)) == ("time", True)


def test_a_sample_keyed_by_two_columns_gets_them_back(tmp_path):
    files = split(rows().assign(shop=lambda t: t.id % 3, day=lambda t: t.id // 3))
    files = {name: files[name].drop(columns="id") for name in ("train.csv", "test.csv")}
    sample = files["test.csv"][["shop", "day"]].assign(y=0.5)
    scorer = prepared(write(tmp_path / "task", files | {"sample_submission.csv": sample}), tmp_path / "work")[1]
    assert scorer.submission(np.full((30, 1), 0.5)).decode() == sample.to_csv(index=False)


def test_a_lone_table_is_trained_on_whatever_its_name_and_invented_ids_do_not_follow_its_order(tmp_path):
    write(tmp_path, {"ab_test_submissions.csv": rows().drop(columns="id").sort_values("y")})
    data = read(tmp_path / "ab_test_submissions.csv", tmp_path / "work", target=["y"])
    assert abs(data.train.id.astype(int).corr(data.train.y.astype(float))) < 0.3
    assert data.repeated.id.tolist() == [str(row) for row in range(150)]


def test_a_total_row_is_left_out_and_stray_text_among_numbers_is_named(task):
    files = split(rows().astype(str).assign(z=lambda t: t.z.mask(t.index == 5, "about 3")))
    found = task(files | {"train.csv": files["train.csv"].to_csv(index=False) + "Total,1,1,,9\n"})
    assert found.train_rows == 120
    assert ("a total" in found.warnings[0], '"about 3"' in found.warnings[1]) == (True, True)

"""A task's columns are decided once, every table is read into them, and nothing is lost in silence."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from automind_ray.errors import InputError
from automind_ray.evaluation.folds import make_folds
from automind_ray.evaluation.views import FULL, build_views
from automind_ray.export.new_rows import with_new_rows
from automind_ray.export.replay import Winner
from automind_ray.task.spec import Task
from tests.tasks import png, prepared, read, rows, split, table, wav, write


@pytest.fixture
def dataset(tmp_path):
    return lambda files, **choices: read(write(tmp_path / "task", files), tmp_path / "work", **choices)


def warned(data, *phrases):
    return any(all(phrase in warning for phrase in phrases) for warning in data.task.warnings)


def orders():
    rng = np.random.default_rng(0)
    columns = {
        "id": range(60),
        "amount": rng.uniform(500, 3000, 60).round(2),
        "day": pd.Timestamp("2023-01-01") + pd.to_timedelta(rng.integers(0, 400, 60), "D"),
        "member": rng.random(60) < 0.5,
        "town": rng.choice(["Köln", "New York", "Oslo"], 60),
        "note": [f"Order {n} came, as ever, 1,2 days LATE " for n in range(60)],
        "y": rng.uniform(900, 9000, 60).round(1),
    }
    return pd.DataFrame(columns)


NUMBERS = [
    str,
    "{:.3f}".format,
    "${:,.2f}".format,
    "{} kg".format,
    lambda value: f"{value:,.2f} €".translate(str.maketrans(",.", ".,")),
    lambda value: f"{value:,.2f}".translate(str.maketrans(",.", " ,")),
]
DATES = ["%Y-%m-%d", "%m/%d/%Y", "%d.%m.%y", "%d-%b-%Y", "%B %d, %Y", "%Y-%m-%dT00:00:00Z", "%d/%m/%Y 12:00 AM"]
ANSWERS = [("True", "False"), ("1", "0"), ("yes", "no"), ("Y", "N"), ("WAHR", "FALSCH")]
SAVERS = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "excel.csv": lambda frame, path: frame.to_csv(path, index=False, sep=";", encoding="cp1252"),
    "tsv": lambda frame, path: frame.to_csv(path, index=False, sep="\t", encoding="utf-16"),
    "xlsx": lambda frame, path: frame.to_excel(path, index=False),
    "parquet": lambda frame, path: frame.to_parquet(path),
    "jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
}
STYLES = st.tuples(*map(st.sampled_from, (NUMBERS, DATES, ANSWERS, [str, " {} ".format], list(SAVERS))))
CLEAN = (str, DATES[0], ANSWERS[0], str, "csv")


def saved(frame, stem, style):
    number, date, (yes, no), level, suffix = style
    spelled = frame.assign(
        day=frame.day.dt.strftime(date), member=np.where(frame.member, yes, no), town=frame.town.map(level)
    )
    spelled = spelled.assign(**{name: frame[name].map(number) for name in ("amount", "y") if name in frame})
    stem.parent.mkdir(exist_ok=True)
    SAVERS[suffix](spelled, path := stem.with_name(f"{stem.name}.{suffix}"))
    return path


def full_views(folder, train, test, new):
    """The bytes that a script sees: for the task's own test rows, and for new rows."""
    everything, features = orders(), orders().drop(columns="y")
    saved(everything[:30], folder / "task/train", train)
    saved(features[30:45], folder / "task/test", test)
    data = read(folder / "task", folder / "work")
    later = with_new_rows(data, saved(features[45:], folder / "new", new), print)
    views = [each.folder.store.view(build_views(each, make_folds(data), [FULL])[FULL].folder) for each in (data, later)]
    return [(view / name).read_text() for view in views for name in ("train.csv", "test.csv")]


@pytest.fixture(scope="module")
def clean_views(tmp_path_factory):
    return full_views(tmp_path_factory.mktemp("clean"), CLEAN, CLEAN, CLEAN)


@settings(max_examples=8, derandomize=True, deadline=None, phases=[Phase.generate])
@given(train=STYLES, test=STYLES, new=STYLES)
def test_however_each_table_is_spelled_and_saved_scripts_see_the_same(tmp_path_factory, clean_views, train, test, new):
    assert full_views(tmp_path_factory.mktemp("spelled"), train, test, new) == clean_views


def test_stored_numbers_keep_their_point_beside_text_with_decimal_commas(tmp_path):
    rows().assign(x=1.244, z=[f"{n},05" for n in range(150)]).to_excel(tmp_path / "t.xlsx", index=False)
    train = read(tmp_path / "t.xlsx", tmp_path / "work", target=["y"]).train
    assert (train.x[1], train.z[1]) == ("1.244", "1.05")


def test_text_that_looks_like_a_decimal_comma_reaches_scripts_as_written(dataset):
    tags = ["1,2", "1,250", "3,4"] * 50
    assert dataset(split(rows().assign(tags=tags))).train.tags.tolist() == tags[:120]


def test_a_side_table_is_read_into_the_same_kinds(dataset):
    side = "colour;since;share\nred;31.01.2020;1,5 %\nblue;13.02.2020;2 %\nGREEN;14.02.2020;3 %\n"
    data = dataset(split(rows()) | {"colours.csv": side})
    assert data.side_data.tables["colours.csv"].to_numpy().tolist()[::2] == [
        ["red", "2020-01-31", "1.5"],
        ["green", "2020-02-14", "3"],
    ]
    assert [column.kind for column in data.task.sides[0].columns] == ["category", "date", "number"]


def test_a_side_table_joins_and_keeps_its_secrets_whatever_its_keys_spelling(dataset):
    days = pd.date_range("2021-01-01", periods=150)
    files = split(rows().assign(day=days))
    files["test.csv"] = files["test.csv"].assign(day=days[120:].strftime("%m/%d/%Y"))
    files["weather.csv"] = pd.DataFrame({"day": days.strftime("%d.%m.%Y"), "rain": rows().z, "sold": rows().y[:120]})
    data = dataset(files)
    assert (data.task.sides[0].labelled, data.side_data.secrets["weather.csv"].columns) == (False, ("sold",))


def test_the_submission_spells_ids_and_classes_as_the_user_does(tmp_path):
    days = pd.date_range("2021-01-01", periods=150)
    files = split(rows().assign(id=days.strftime("%d/%m/%Y"), y=["5 %", "10 %", "1,5 %"] * 50), metric="accuracy")
    files["test.csv"] = files["test.csv"].assign(id=days[120:].strftime("%m/%d/%y"))
    _, scorer, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    assert table(views["full"] / "test.csv").id[0] == "2021-05-01"
    assert table(io.BytesIO(scorer.submission(np.zeros((30, 1), int)))).iloc[0].tolist() == ["01/05/2021", "1,5 %"]


def test_type_overrules_a_guess(dataset):
    files = split(rows().assign(zip=lambda t: 1000 + t.id % 4, y=lambda t: t.id % 3)) | {"description.md": ""}
    task = dataset(files, type=["ZIP=category", "colour=text", "y=number"]).task
    assert ([each.kind for each in task.features], task.metric) == (["number", "number", "text", "category"], "rmse")
    for flag, message in (("zip=postal", "one of number, date"), ("zap=text", 'no column "zap"')):
        with pytest.raises(InputError, match=message):
            dataset(files, type=[flag])


def test_a_target_in_percent_is_a_number_and_its_stray_words_are_no_labels(dataset):
    labels = [f"{value}%" for value in rows().y]
    data = dataset(split(rows().assign(y=["pending", *labels[1:]])) | {"description.md": "Predict the rate."})
    assert (data.task.metric, data.task.train_rows, float(data.train.y[0])) == ("rmse", 119, rows().y[1])
    assert warned(data, '"y"', '"pending"')


@pytest.mark.parametrize(
    ("description", "distinct", "metric"),
    [
        ("Put each item in one of 15 departments.", 15, "accuracy"),
        ("A multiclass problem.", 15, "accuracy"),
        ("Predict how many rooms are booked.", 5, "rmse"),
        ("Predict the number of classes that a student takes.", 5, "rmse"),
        ("", 15, "rmse"),
    ],
)
def test_whole_numbers_are_classes_or_counts_as_described(dataset, description, distinct, metric):
    files = split(rows().assign(y=lambda t: t.id % distinct * 7))
    assert dataset(files | {"description.md": description}).task.metric == metric


@pytest.mark.parametrize(
    ("metric", "labels", "message"),
    [("MAPE", np.arange(150) % 50, "zero in 3 rows"), ("accuracy", rows().y, "measurement"), ("R2", 5, "one value")],
)
def test_a_metric_that_the_target_makes_meaningless_is_refused(dataset, metric, labels, message):
    with pytest.raises(InputError, match=message):
        dataset(split(rows().assign(y=labels), metric=metric))


def test_auc_against_shares_asks_for_a_probability(dataset):
    encoding = dataset(split(rows().assign(y=lambda t: t.id % 11 / 10), metric="AUC")).task.encoding
    assert (encoding.kind, encoding.classes) == ("probability", ())


def test_a_repeated_header_and_a_row_of_units_are_no_data(dataset):
    files = split(rows().assign(y=["up", "down"] * 75), metric="accuracy")
    header, *lines = files["train.csv"].to_csv(index=False).splitlines()
    units = ",kg,m/s,,"
    data = dataset(files | {"train.csv": "\n".join([header, units, *lines[:60], header, units, *lines[60:]])})
    assert (data.task.train_rows, data.task.encoding.classes) == (120, ("down", "up"))
    assert (warned(data, "repeat its header"), warned(data, "units", '"kg"')) == (True, True)


@pytest.mark.parametrize("name", ["history.csv", "blood_test_results.csv"])
@pytest.mark.parametrize("other", ["colours.csv", "train_colours.csv"])
def test_the_training_table_is_the_one_with_the_test_tables_columns_and_the_target(dataset, name, other):
    files = split(rows())
    files |= {name: files.pop("train.csv"), other: "colour,warm\nred,1\nblue,0\ngreen,0\n"}
    task = dataset(files).task
    assert (task.train_rows, task.targets) == (120, ("y",))


def test_a_class_may_have_a_features_name(tmp_path):
    files = split(rows().assign(y=["x", "colour", "other"] * 50), metric="log loss")
    files["sample_submission.csv"] = pd.DataFrame({"x": 0.3, "colour": 0.3, "other": 0.4, "id": range(120, 150)})
    scorer = prepared(write(tmp_path / "task", files), tmp_path / "work")[1]
    submitted = pd.read_csv(io.BytesIO(scorer.submission(np.tile([0.5, 0.25, 0.25], (30, 1)))))
    assert submitted.iloc[0].to_dict() == {"x": 0.25, "colour": 0.5, "other": 0.25, "id": 120}


def test_carriage_returns_in_names_and_ids_survive_a_plain_script(tmp_path):
    files = split(rows().assign(id=lambda t: "r\r" + t.id.astype(str)).rename(columns={"x": "x\rcm"}))
    files |= {name: files[name].to_csv(index=False, lineterminator="\r\n") for name in files if name.endswith(".csv")}
    _, scorer, views = prepared(write(tmp_path / "task", files), tmp_path / "work")
    test = pd.read_csv(views["full"] / "test.csv")
    answers = scorer.read("full", test.assign(y=test["x\rcm"])[["id", "y"]].to_csv(index=False).encode(), None)[1]
    assert table(io.BytesIO(scorer.submission(answers.answers))).id[0] == "r\r120"


def test_a_column_that_is_filled_in_for_one_class_only_is_named(dataset):
    frame = rows(300).assign(y=lambda t: t.id % 3 == 0, left=lambda t: t.z.where(t.id % 6 == 0))
    data = dataset(split(frame, metric="AUC"))
    assert (data.task.leaks, warned(data, '"left" is filled in', '"True"')) == ((), True)


def test_columns_that_no_model_uses_are_named(dataset):
    frame = rows().assign(serial=lambda t: "s" + t.id.astype(str), same=1, after=lambda t: t.z)
    files = split(frame)
    data = dataset(files | {"test.csv": files["test.csv"].drop(columns="after")})
    assert [warned(data, f'"{name}"') for name in ("serial", "same", "after", "x")] == [True, True, True, False]


def test_test_rows_and_new_rows_that_are_unlike_the_training_rows_are_named(dataset, tmp_path):
    files = split(rows())
    odd = files["test.csv"].assign(x=lambda t: t.x * 1000, z="", colour="mauve")
    said = []
    with_new_rows(dataset(files), write(tmp_path, {"new.csv": odd}) / "new.csv", said.append)
    for warnings in (said, dataset(files | {"test.csv": odd}).task.warnings):
        for phrase in ('"x" lies far outside', '"z" is missing', '"colour" has values that no training row has'):
            assert any(phrase in warning for warning in warnings)


def pictures(**more):
    return {f"train/{('lying', 'standing')[n % 2]}/{n}.png": png(n, n % 2) for n in range(20)} | more


def test_files_with_equal_names_stay_distinct(dataset, tmp_path):
    data = dataset(pictures(**{f"test/{box}/{n}.png": png(n, True) for box in "ab" for n in range(2)}))
    assert data.test.id.tolist() == ["a/0", "a/1", "b/0", "b/1"]
    assert len({file.source for file in data.side_data.row_files if file.side == "test"}) == 4
    assert with_new_rows(data, tmp_path / "task/test", print).test.id.tolist() == data.test.id.tolist()


def test_files_that_cannot_be_opened_or_need_care_are_counted(dataset):
    Image.new("I;16", (4, 4)).save(deep := io.BytesIO(), "PNG")
    data = dataset(pictures(**{"test/a.png": b"", "test/b.png": png(1, True)[:90], "test/c.png": deep.getvalue()}))
    assert (warned(data, "2 files", "test/a.png", "test/b.png"), warned(data, "1 images", "8 bits")) == (True, True)


def test_a_date_in_file_names_is_not_their_label(dataset):
    files = {f"train/2009032{n // 12}_{n:03}s_TRAIN{n}_{n % 2}.wav": wav(n, n % 2) for n in range(24)}
    assert dataset(files | {"test/20090404_000s_Test1.wav": wav(0, 0)}).task.encoding.classes == ("0", "1")


def test_a_task_stored_by_the_first_release_keeps_its_reading(dataset, tmp_path):
    frame = rows().assign(day="31/01/2020", share="5%", tags="1,2", y=np.arange(150) % 50)
    files = split(frame, metric="MAPE")
    stored = json.loads(dataset(files, metric="mae").task.model_dump_json())
    stored["choices"] = {"seed": 0}
    old = dataset(files, version=Task.model_validate(stored).choices.version)
    assert (old.task.metric, old.train.loc[0, ["day", "share", "tags"]].tolist()) == (
        "mape",
        ["31/01/2020", "5%", "1.2"],
    )
    winner = {"task": stored, "blend": {"weights": {"0001": 1}}, "views": {}, "weights": ["some/model"]}
    assert Winner.model_validate(winner).pretrained == ("some/model",)

    new = write(tmp_path, {"new.csv": "id,x,z,colour,day,share,tags\n1,2 cm,0.50,RED,2020-01-31,5%,1.2\n"})
    assert with_new_rows(old, new / "new.csv", print).test.iloc[0, 1:4].tolist() == ["2", "0.50", "red"]

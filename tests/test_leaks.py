"""With the folds fixed, changing the hidden rows' labels changes no byte of their view, wherever labels are kept."""

import numpy as np
import pandas as pd
import pytest

from automind_ray.evaluation.folds import Folds
from automind_ray.evaluation.views import TRIAL, build_views
from tests.tasks import read, table, write, zipped

TRAIN, TEST = range(40), range(40, 52)
ALL = [*TRAIN, *TEST]
CLASSES = np.array(["cat", "dog"])
LAYOUTS = {}


def layout(function):
    """Registers a function from the training rows' labels to a task's files."""
    LAYOUTS[function.__name__] = function
    return function


def picture(row):
    return f"the picture of row {row}"


def tables(labels, ids=None, **columns):
    """`columns` cover the training rows and then the test rows. `row` says which row each is, however it is renamed."""
    rows = pd.DataFrame({"id": ids or ALL, "row": ALL, **columns})
    return {"train.csv": rows.head(len(TRAIN)).assign(y=labels), "test.csv": rows.tail(len(TEST))}


def pictures(train="train/{}.png", test="test/{}.png"):
    return {(train if row in TRAIN else test).format(row): picture(row) for row in ALL}


def label_files(pattern, labels):
    return {pattern.format(row): f"0 0.5 {label}" for row, label in enumerate(labels)}


def padded(labels, filler):
    return [*labels, *[filler] * len(TEST)]


def in_class_folders(pattern, labels):
    files = {pattern.format(label=label, row=row): picture(row) for row, label in enumerate(labels)}
    return files | {f"test/{row}.png": picture(row) for row in TEST}


for pattern in (
    "train/{}.txt",
    "train/{}.bmp",
    "train/{}_mask.png",
    "labels/train/{}.txt",
    "masks/{}.png",
    "train_masks/{}.png",
    "train_cleaned/{}.png",
    "drawings/{}.png",
    "drawings/{}_outline.png",
    "notes/case-{}.xml",
):
    LAYOUTS[pattern] = lambda y, pattern=pattern: tables(y) | pictures() | label_files(pattern, y)
for pattern in ("images/{}.txt", "images/{}_seg.png", "images/m{}.png"):
    LAYOUTS[pattern] = lambda y, pattern=pattern: tables(y) | pictures(*["images/{}.png"] * 2) | label_files(pattern, y)
for pattern in ("train/{}/mask.png", "train/{}/masks/0.png", "train/{}/report.txt"):
    LAYOUTS[pattern] = lambda y, pattern=pattern: (
        tables(y) | pictures("train/{}/scan.png", "test/{}/scan.png") | label_files(pattern, y)
    )
for pattern in ("train/{label}/{row}.png", "train/{label}.{row}.png", "train/{row}_{label}.png"):
    LAYOUTS[f"no table, {pattern}"] = lambda y, pattern=pattern: in_class_folders(pattern, y)
for filler in ("", "NA", "-1", "cat"):
    LAYOUTS[f"side column with {filler!r} for test rows"] = lambda y, filler=filler: (
        tables(y) | {"meta.csv": pd.DataFrame({"id": ALL, "age": ALL, "fate": padded(y, filler)})}
    )


@layout
def plain_table(y):
    return tables(y)


@layout
def labels_in_a_table_of_their_own(y):
    files = tables(y)
    return files | {
        "train.csv": files["train.csv"].drop(columns="y"),
        "train_labels.csv": files["train.csv"][["id", "y"]],
    }


@layout
def archives_with_label_files(y):
    return tables(y) | {"data.zip": zipped(pictures() | label_files("train/{}.txt", y))}


@layout
def empty_label_files_for_test_rows(y):
    return tables(y) | pictures() | label_files("train/{}.txt", y) | {f"test/{row}.txt": "" for row in TEST}


@layout
def masks_for_one_class_only(y):
    return tables(y) | pictures() | {f"regions/{row}.png": "a region" for row in TRAIN if y[row] == "cat"}


@layout
def label_files_beside_a_column_of_paths(y):
    paths = [f"images/p{row}.png" for row in ALL]
    return tables(y, path=paths) | pictures(*["images/p{}.png"] * 2) | label_files("images/p{}.txt", y)


@layout
def masks_where_both_tables_count_from_zero(y):
    files = tables(y, ids=[*TRAIN, *range(len(TEST))]) | label_files("drawings/{}.png", y)
    return files | {f"train/{row}.png": picture(row) for row in TRAIN} | {f"test/{n}.png": "new" for n in range(12)}


@layout
def class_folders_and_a_table(y):
    return tables(y) | in_class_folders("train/{label}/{row}.png", y)


@layout
def class_folders_under_other_names(y):
    return tables(y) | in_class_folders("train/{label}/{row}.png", [label[::-1] for label in y])


@layout
def class_folders_of_pictures_and_of_masks(y):
    masks = {f"masks/{label}/{row}.png": label for row, label in enumerate(y)}
    return tables(y) | in_class_folders("images/{label}/{row}.png", y) | masks


@layout
def no_table_and_other_files_in_the_class_folders(y):
    notes = {f"{label}/{row}.xml": label for row, label in enumerate(y)}
    sources = "".join(f"{label}/{row}.png CC-BY\n" for row, label in enumerate(y))
    return in_class_folders("{label}/{row}.png", y) | notes | {"credits.txt": sources}


@layout
def paths_that_spell_the_label(y):
    files = in_class_folders("train/{label}/{row}.png", y)
    return tables(y, path=list(files)) | files | {"sizes.csv": pd.DataFrame({"path": list(files), "size": ALL})}


@layout
def paths_that_abbreviate_the_label(y):
    files = in_class_folders("train/{label}_{row}.png", [label[0] for label in y])
    return tables(y, path=list(files)) | files


@layout
def ids_that_spell_the_label(y):
    ids = [f"{label}_{row}" for row, label in zip(ALL, padded(y, "new"), strict=True)]
    return tables(y, ids=ids) | {"sizes.csv": pd.DataFrame({"id": ids, "size": ALL})}


@layout
def side_table_of_training_rows(y):
    return tables(y) | {"meta.csv": pd.DataFrame({"id": TRAIN, "fate": y})}


@layout
def side_table_of_one_class(y):
    return tables(y) | {"meta.csv": pd.DataFrame({"id": np.flatnonzero(y == "cat"), "seen": "yes"})}


@layout
def side_table_where_both_tables_count_from_zero(y):
    return tables(y, ids=[*TRAIN, *range(len(TEST))]) | {"meta.csv": pd.DataFrame({"id": TRAIN, "fate": y})}


@layout
def side_table_with_another_name_for_the_id(y):
    return tables(y) | {"meta.csv": pd.DataFrame({"case": ALL, "fate": padded(y, "")})}


@layout
def side_table_in_the_order_of_the_rows(y):
    return tables(y) | {"meta.csv": pd.DataFrame({"fate": y, "checked": "yes"})}


@layout
def side_table_on_two_columns(y):
    pairs = {"shop": [row % 4 for row in ALL], "item": [row // 4 if row in TRAIN else row - 40 for row in ALL]}
    pairs["shop"][len(TRAIN) :] = [4] * len(TEST)
    return tables(y, **pairs) | {"meta.csv": pd.DataFrame(pairs | {"fate": padded(y, "")})}


@layout
def twin_tables_with_a_blank_column(y):
    meta = pd.DataFrame({"id": ALL, "age": ALL, "fate": padded(y, "")})
    return tables(y) | {"train_meta.csv": meta.head(len(TRAIN)), "test_meta.csv": meta.tail(len(TEST))}


@layout
def log_with_entries_for_training_rows_only(y):
    entries = [(row, "opened", 1) for row in ALL] + [(row, "weighed", row) for row in ALL]
    entries += [(row, "closed", label) for row, label in enumerate(y)]
    return tables(y) | {"log.csv": pd.DataFrame(entries, columns=["id", "event", "value"])}


@layout
def one_file_that_lists_the_training_rows(y):
    return tables(y) | {"index.xml": "".join(f'<image file="{row}.png" is="{y[row]}"/>' for row in TRAIN)}


NEEDS_TEST_SET = {"log_with_entries_for_training_rows_only"}


def views_of(folder, files, hidden_rows, with_test):
    """The first fold's and the trial's files, when the rows `hidden_rows` are hidden."""
    if not with_test:
        files = {name: content for name, content in files.items() if not name.startswith("test")}
    target = {"target": ("y",)} if "train.csv" in files else {}
    data = read(write(folder / "task", files), folder / "work", metric="accuracy", split="random", **target)
    if "row" in data.train:
        rows = data.train.row.astype(int)
    else:
        own = {file.key: int(file.source.read_text().split()[-1]) for file in data.side_data.row_files}
        rows = data.train.id.map(own)
    hides = rows.isin(hidden_rows).to_numpy()[None]
    views = build_views(data, Folds(~hides, hides, np.arange(len(rows))), ["fold-0", TRIAL])
    folders = {name: data.folder.store.view(view.folder) for name, view in views.items()}
    contents = {
        (name, str(path.relative_to(view))): path.read_bytes()
        for name, view in folders.items()
        for path in view.rglob("*")
        if path.is_file()
    }
    return data, views, folders, contents


@pytest.mark.parametrize(
    ("name", "with_test"),
    [(name, with_test) for name in LAYOUTS for with_test in (True, False) if with_test or name not in NEEDS_TEST_SET],
)
def test_changing_hidden_labels_changes_no_byte_of_their_view(tmp_path, name, with_test):
    rng = np.random.default_rng([with_test, *name.encode()])
    codes = rng.permutation(len(TRAIN)) % 2
    hidden = rng.choice(TRAIN, 10, replace=False)
    changed = codes.copy()
    changed[hidden[: rng.integers(3, 11)]] ^= 1
    files = LAYOUTS[name](CLASSES[codes])
    data, views, folders, before = views_of(tmp_path / "before", files, hidden, with_test)
    *_, after = views_of(tmp_path / "after", LAYOUTS[name](CLASSES[changed]), hidden, with_test)
    assert before == after

    # Nor is that because the hidden rows have lost their inputs.
    if picture(0) in [content for content in files.values() if isinstance(content, str)]:
        inputs = data.task.row_files[0]
        shown = table(folders["fold-0"] / "test.csv").set_index("id", drop=False).loc[views["fold-0"].ids[:10]]
        texts = [before["fold-0", inputs.test.format(key)].decode() for key in shown[inputs.column]]
        assert sorted(texts) == sorted(map(picture, hidden))
        assert len(views[TRIAL].hidden) == 10


def test_training_rows_keep_their_labels_and_what_hidden_rows_lose_is_listed(tmp_path):
    y = CLASSES[np.arange(len(TRAIN)) % 2]
    files = LAYOUTS["train/{}.txt"](y) | LAYOUTS["side column with '' for test rows"](y)
    data, _, folders, contents = views_of(tmp_path, files, range(10), with_test=True)
    assert data.task.withheld == ('"fate" in meta.csv (for hidden rows)', "train/*.txt (for hidden rows)")
    assert contents["fold-0", "train/11.txt"] == b"0 0.5 dog"
    meta = table(folders["fold-0"] / "meta.csv")
    assert meta.fate.tolist() == [""] * 10 + padded(y[10:], "")
    assert meta.age.astype(int).tolist() == ALL


def test_a_side_table_of_nothing_but_outcomes_is_not_offered_to_recipes(tmp_path):
    y = CLASSES[np.arange(len(TRAIN)) % 2]
    files = tables(y) | {"meta.csv": pd.DataFrame({"id": ALL, "outcome": padded(y, "")})}
    data, *_ = views_of(tmp_path, files, range(10), with_test=True)
    assert data.task.sides[0].labelled


def test_what_test_rows_have_too_follows_a_hidden_row(tmp_path):
    files = tables(CLASSES[np.arange(len(TRAIN)) % 2]) | pictures() | pictures("train/{}.txt", "test/{}.txt")
    files |= pictures(*["sides/{}_left.png"] * 2)
    data, _, _, contents = views_of(tmp_path, files, range(10), with_test=True)
    assert data.task.withheld == ()
    assert {("fold-0", name) for name in ("test/3.png", "test/3.txt", "sides/3_left.png")} <= set(contents)


@pytest.mark.parametrize("with_test", [True, False])
def test_a_picture_in_an_odd_format_follows_its_row(tmp_path, with_test):
    files = tables(CLASSES[np.arange(len(TRAIN)) % 2]) | pictures()
    files["train/3.gif"] = files.pop("train/3.png")
    *_, contents = views_of(tmp_path, files, range(10), with_test)
    folder = "test" if with_test else "train"
    assert {("fold-0", f"{folder}/3.gif"), ("fold-0", f"{folder}/4.png")} <= set(contents)

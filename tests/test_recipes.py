"""Every recipe step runs, on made-up tasks, and learns something."""

import asyncio
import io
import subprocess
import sys
from collections import Counter
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
from PIL import ExifTags, Image
from scipy.optimize import check_grad

from automind_ray.execution.executor import Executor
from automind_ray.execution.jobs import Job
from automind_ray.execution.sandbox import Sandbox
from automind_ray.knowledge.linking import definitions_in
from automind_ray.knowledge.recipe_facts import facts_of
from automind_ray.knowledge.recipe_script import assemble
from automind_ray.knowledge.recipes import FOLDER, all_recipes, steps_of
from automind_ray.knowledge.retrieval import recall_recipes
from automind_ray.settings import Settings
from kb.recipes.relevance import negative_log_posterior, relevance_regressor
from tests import structured
from tests.local import search
from tests.tasks import png, prepared, read, rows, split, table, wav, write

PACKAGES = ("pandas", "sklearn", "lightgbm")
OPTIONAL = ("xgboost", "catboost")
KINDS_WITH_STRUCTURE = {"mask", "boxes", "picture", "tokens", "ranking"}  # test_structured.py runs their recipes.
INSTALLED = (*PACKAGES, *filter(find_spec, OPTIONAL))


def messy():
    table = rows(400)
    return table.assign(
        z=table.z.where(table.id % 9 > 0),
        cabin=[f"{'ABC'[n % 3]}/{n % 50}/P" for n in table.id],
        day=(pd.Timestamp("2020-01-01") + pd.to_timedelta(table.id * 37 % 400, "D")).dt.strftime("%Y-%m-%d"),
        note=[f"a few plain words, number {n}" for n in table.id],
    ).rename(columns={"z": 'z "odd" [name]'})


def prices():
    table = messy().assign(y=lambda t: np.exp(t.y / 6))
    return split(table) | {"events.csv": pd.concat([table[["id", "colour", "x"]]] * 2)}


def forecast():
    months = pd.date_range("2015-01-01", periods=66, freq="MS")
    table = pd.DataFrame([(month, shop) for month in months for shop in range(5)], columns=["month", "shop"])
    sales = 20 * (table.shop + 1) + 10 * np.sin(table.month.dt.month) + np.random.default_rng(0).normal(size=330)
    return split(table.assign(id=range(330), y=sales))


def reviews(metric, labels):
    moods = np.arange(200) % 3
    text = [f"the film number {n} was {('awful', 'fine', 'splendid')[mood]} to me" for n, mood in enumerate(moods)]
    table = pd.DataFrame({"id": range(200), "text": text}).assign(**labels(moods, text))
    return split(table, table.columns[2:], metric)


def media(make, suffix):
    files = split(pd.DataFrame({"id": range(70), "y": np.arange(70) % 2}), metric="accuracy", tested=10)
    return files | {f"{'train' if n < 60 else 'test'}/{n}{suffix}": make(n, n % 2) for n in range(70)}


def as_stored(seed, upright):
    """A picture that shows a bar only to a reader that heeds its EXIF tag, its 16 bits or its transparency."""
    pixels, options = np.asarray(Image.open(io.BytesIO(png(seed, upright)))), {}
    if seed // 2 % 3 == 0:
        pixels, options["exif"] = np.rot90(pixels), Image.Exif()
        options["exif"][ExifTags.Base.Orientation] = 6
    elif seed // 2 % 3 == 1:
        pixels = pixels.astype(np.uint16) * 250 + 500
    else:
        pixels = np.dstack([np.zeros_like(pixels), 255 - pixels])
    Image.fromarray(pixels).save(content := io.BytesIO(), "PNG", **options)
    return content.getvalue()


def ragged():
    table = rows(300).assign(shop=np.tile(list("abc"), 100), step=lambda t: t.id // 3)
    day = pd.Timestamp("2020-01-01") + pd.to_timedelta(table.step + table.id % 3 * 17, "D")
    return split(table.assign(day=day, y=10 * (table.step % 7) + table.z)[["id", "shop", "day", "y"]], tested=21)


def busy_days():
    days = pd.date_range("2020-01-01", periods=330)
    return split(pd.DataFrame({"id": range(330), "day": days, "y": (days.day_of_week > 4) * 1}), metric="accuracy")


def stretches():
    table = rows(960).assign(when=pd.date_range("2020-01-01", periods=960, freq="h"))
    tested = table.id // 48 % 4 == 2
    return split(pd.concat([table[~tested], table[tested]]), tested=tested.sum())


def unspaced():
    text = [f"我们觉得第{n}个{('很差', '很好')[n % 2]}的" for n in range(200)]
    return split(pd.DataFrame({"id": range(200), "text": text, "y": np.arange(200) % 2}), metric="accuracy")


def pairs():
    things = np.random.default_rng(0).choice(["dog", "boat", "song"], (2, 400))
    texts = {
        side: [f"number {n} is all about one {thing}" for n, thing in enumerate(each)]
        for side, each in zip("ab", things, strict=True)
    }
    return split(pd.DataFrame({"id": range(400), **texts, "y": (things[0] == things[1]) * 1}), metric="AUC")


def many_classes():
    return split(rows(300).assign(y=lambda t: t.id % 20, x=lambda t: t.id % 20 + t.x / 9), metric="accuracy")


# Each task, and the scripts to try on it: a model, then options.
CASES = {
    "prices": (
        prices,
        "linear+log_target+totals+target_means boosting+frequencies+interactions+shallow_trees+random_splits"
        "+deep_trees kernel+weighted relevance network",
    ),
    "binary": (
        lambda: split(rows(300).assign(y=lambda t: np.where(t.y > 0, "yes", "no")), metric="AUC"),
        "boosting kernel forest xgboost catboost",
    ),
    "grades": (lambda: split(rows(300).assign(y=lambda t: (t.y // 3).clip(-2, 1).astype(int)), metric="QWK"), "forest"),
    "logs": (
        lambda: split(rows(300).assign(y=lambda t: np.exp(t.y / 3)), metric="RMSLE"),
        "neighbours xgboost catboost",
    ),
    "classes": (many_classes, "discriminant forest"),
    "forecast": (forecast, "seasonal latest_season boosting"),
    "text": (
        lambda: reviews("accuracy", lambda moods, _: {"y": moods}),
        "text_bayes+characters text_linear text_ratios",
    ),
    "ratings": (lambda: reviews("RMSE", lambda moods, _: {"y": moods * 1.5}), "text_linear"),
    "labels": (lambda: reviews("macro F1", lambda moods, _: {"a": moods // 2, "b": moods % 2}), "text_ratios"),
    "spans": (lambda: reviews("Jaccard", lambda _, text: {"y": [line.split()[5] for line in text]}), "span"),
    "images": (lambda: media(as_stored, ".png"), "linear linear+small_sample linear+large_sample+all_rows"),
    "busy days": (busy_days, "boosting"),
    "stretches": (stretches, "linear"),
    "ragged": (ragged, "seasonal"),
    "unspaced": (unspaced, "text_bayes"),
    "vectors": (lambda: split(rows().assign(x=lambda t: [str([0, value]) for value in t.x])), "linear"),
    "sounds": (lambda: media(wav, ".wav"), "kernel"),
    "groups": (lambda: split(rows(300).assign(patient=lambda t: t.id // 30), metric="MAE"), "constant boosting"),
}
# test_pretrained.py runs these.
PRETRAINED_CASES = {
    "pictures": (
        lambda: media(as_stored, ".png"),
        "frozen_pictures+dino_small_112+kernel_head frozen_shapes+resnet18_64 tuned_pictures+resnet18_64",
    ),
    "tones": (lambda: media(wav, ".wav"), "frozen_sounds+wav2vec tuned_sounds+resnet18_64"),
    "pairs": (pairs, "frozen_sentences+minilm_8_bits tuned_texts+minilm"),
    "moods": (CASES["labels"][0], "frozen_sentences+minilm_8_bits tuned_texts+minilm"),
    "stars": (CASES["ratings"][0], "tuned_texts+half_minilm"),
    "parts": (CASES["spans"][0], "tuned_spans+minilm"),
    "masks": (structured.mask_files, "mask_network+unet18"),
    "boxes": (structured.box_table, "centre_network+unet18"),
    "cleaned": (structured.picture_pixels, "restoring_network+unet18"),
    "sales": (forecast, "chronos+chronos_2"),
    "table": (CASES["binary"][0], "in_context+tabicl"),
}
LEAST_GAINS = {"groups": -0.3, "images": 0.9, "ragged": 0.8}


@pytest.fixture(scope="module")
def work_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.fixture(scope="module")
def executor(work_dir):
    """One for all the cases, so that it warms up as it does in a run."""
    return Executor(Sandbox(Settings(work_dir=work_dir, offline=True, execution={"reserve_gb": 0.05})))


@pytest.mark.xdist_group("recipes")
@pytest.mark.parametrize("case", CASES)
def test_recipes_beat_a_constant(tmp_path, settings, work_dir, executor, case):
    data, scorer, _ = prepared(write(tmp_path / "task", CASES[case][0]()), work_dir)
    book, hidden = recall_recipes(data.task, INSTALLED, settings()), scorer.rows["fold-0"]

    async def run(recipe):
        assert recipe[0] in book.models
        job = Job(
            code=assemble(recipe, data.task),
            fingerprint=data.task.fingerprint,
            view=scorer.views["fold-0"].folder,
            seconds=100,
        )
        outcome = await executor.run(job)
        assert outcome.ending == "ok", outcome.output
        gain = data.task.loss(scorer.baseline) - scorer.loss(
            scorer.read("fold-0", outcome.submission, outcome.scores)[0].answers, hidden
        )
        assert gain > LEAST_GAINS.get(case, 0.2) * abs(scorer.baseline), recipe

    for name in CASES[case][1].split():
        if name in INSTALLED or name not in OPTIONAL:
            asyncio.run(run(name.split("+")))


def test_learnt_distances_follow_the_columns_that_matter():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(200, 8))
    y = features[:, 2] * features[:, 5] + rng.normal(size=200) / 10
    factors = relevance_regressor().fit(features, y).regressor_.factors_
    assert factors[[2, 5]].min() > 5 * np.delete(factors, [2, 5]).max()


def test_the_gradient_of_the_length_scales_is_that_of_their_loss():
    rng = np.random.default_rng(0)
    features, y = rng.normal(size=(30, 4)), rng.normal(size=30)
    loss, gradient = (lambda logs, at=at: negative_log_posterior(logs, features, y)[at] for at in (0, 1))
    assert check_grad(loss, gradient, rng.normal(size=6)) < 1e-4


@pytest.mark.parametrize(("features", "y"), [(np.zeros((20, 3)), np.arange(20)), (np.eye(20), np.ones(20))])
def test_learnt_distances_survive_constant_columns_and_targets(features, y):
    assert relevance_regressor().fit(features, y).predict(features).mean() == pytest.approx(y.mean(), abs=0.1)


def test_the_cases_cover_every_step(tmp_path):
    covered = set()
    for case, (files, recipes) in (CASES | PRETRAINED_CASES).items():
        traits = facts_of(read(write(tmp_path / case, files()), tmp_path / "work").task)
        covered |= {step.id for recipe in recipes.split() for step in steps_of(recipe.split("+"), traits)}
    with_structure = {name for name, step in all_recipes().items() if KINDS_WITH_STRUCTURE & set(step.needs)}
    sizes = {name for name, step in all_recipes().items() if step.role == "size"}
    need_large_data = {"deep_trees", "many_leaves", "large_sample", "discriminant_head"}
    assert set(all_recipes()) - covered - with_structure - sizes == need_large_data


def test_every_script_passes_the_linter(tmp_path):
    for case, (files, recipes) in (CASES | PRETRAINED_CASES).items():
        task = read(write(tmp_path / "tasks" / case, files()), tmp_path / "work").task
        for recipe in recipes.split():
            write(tmp_path / "scripts" / case, {f"{recipe}.py": assemble(recipe.split("+"), task)})
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=E,F,B,I", "--line-length=120", "scripts"]
    linted = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout


def test_no_two_modules_define_one_name():
    """A script joins functions of many modules."""
    modules = [definitions_in(path.read_text()) for path in FOLDER.glob("*.py")]
    counts = Counter(name for module in modules for name, each in module.items() if not each.imported)
    assert max(counts.values()) == 1, counts.most_common(3)


@pytest.mark.parametrize("case", ["prices", "forecast", "text", "spans"])
def test_a_saved_model_predicts_one_row_alone_with_no_training_data(tmp_path, case):
    data, _, views = prepared(write(tmp_path / "task", CASES[case][0]()), tmp_path / "work")
    script = assemble(CASES[case][1].split()[0].split("+"), data.task)
    first = write(tmp_path / "first", {"solution.py": script})
    (first / "input").symlink_to(views["fold-0"])
    subprocess.run([sys.executable, "solution.py"], cwd=first, check=True)

    last_row = table(views["fold-0"] / "test.csv").tail(1)
    second = write(tmp_path / "second", {"solution.py": script, "input/test.csv": last_row})
    (first / "artifacts").rename(second / "artifacts")
    subprocess.run([sys.executable, "solution.py"], cwd=second, check=True)

    together, alone = (pd.read_csv(folder / "submission.csv") for folder in (first, second))
    pd.testing.assert_frame_equal(alone, together.tail(1).reset_index(drop=True))


def test_a_recipe_needs_its_packages_on_the_executor(tmp_path, settings):
    task = read(write(tmp_path / "task", split(rows())), tmp_path / "work").task
    assert set(recall_recipes(task, PACKAGES, settings()).models) - set(
        recall_recipes(task, PACKAGES[:2], settings()).models
    ) == {"boosting"}


def test_with_nothing_that_fits_and_no_model_the_run_says_so(tmp_path):
    files = reviews("Levenshtein distance", lambda _, text: {"y": [line[::-1] for line in text]})
    result = search(write(tmp_path / "task", files), tmp_path / "run")
    assert (result.exit_status, "no recipe fits" in result.reason) == (1, True)


def test_a_split_by_time_submits_the_best_nodes_run_on_all_rows(tmp_path):
    result = search(write(tmp_path / "task", forecast()), tmp_path / "run", steps=1, folds=1)
    submitted = pd.read_csv(result.submission)
    assert submitted.y.to_numpy() == pytest.approx(
        20 * (submitted.id % 5 + 1) + 10 * np.sin((submitted.id // 5) % 12 + 1), abs=4
    )

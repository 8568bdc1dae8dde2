import subprocess
import sys

import pandas as pd
import pytest

from automind_ray.cli.main import execute
from tests.local import search, with_model
from tests.scripted import fenced
from tests.tasks import line_script, line_task, png, rows, split, table, write

# Nothing of the package may be importable, whatever is installed.
ALONE = """import runpy, sys
sys.modules.update(automind_ray=None, actors=None)
sys.path.insert(0, ".")
runpy.run_path("run.py", run_name="__main__")"""


def reproduce(result, task, *flags):
    out = result.out.parent / "again.csv"
    subprocess.run(
        [sys.executable, "-I", "-c", ALONE, task, "--out", out, *flags], cwd=result.out / "solution", check=True
    )
    return pd.read_csv(out)


def same(frame, path):
    pd.testing.assert_frame_equal(frame, pd.read_csv(path), rtol=1e-5)


def test_a_blend_is_reproduced_without_the_package_and_predicts_new_rows(tmp_path, capsys):
    files = split(rows(400).assign(y=lambda t: t.y + 3 * (t.z > 0.5)))
    files["train.csv"] = files["train.csv"].to_csv(index=False, sep=";", decimal=",")
    task = write(tmp_path / "task", files)
    result = search(task, tmp_path / "run", steps=2, folds=2, executors=2, search={"prune": False})
    assert len(result.blend) == 2
    same(reproduce(result, task, "--retrain"), result.submission)
    assert "lightgbm==" in (result.out / "solution/requirements.txt").read_text()

    files["test.csv"].iloc[::-1].head(5).to_excel(tmp_path / "new.xlsx", index=False)
    capsys.readouterr()
    assert execute(["predict", str(result.out), str(tmp_path / "new.xlsx"), "--out", str(tmp_path / "new.csv")]) == 0
    assert capsys.readouterr().out.count("using its saved model") == 2
    same(pd.read_csv(result.submission).iloc[::-1].head(5).reset_index(drop=True), tmp_path / "new.csv")

    write(tmp_path, {"narrow.csv": files["test.csv"].drop(columns="z")})
    assert execute(["predict", str(result.out), str(tmp_path / "narrow.csv"), "--out", str(tmp_path / "new.csv")]) == 2
    assert 'lacks the column "z"' in capsys.readouterr().err


def test_a_script_without_artifacts_says_that_it_trains_again(tmp_path, serve, capsys):
    result = search(
        line_task(tmp_path / "task"), tmp_path / "run", **with_model(serve(code=fenced(line_script())), steps=1)
    )
    assert (
        execute(["predict", str(result.out), str(tmp_path / "task/test.csv"), "--out", str(tmp_path / "new.csv")]) == 0
    )
    assert "training again" in capsys.readouterr().out
    assert (tmp_path / "new.csv").read_bytes() == result.submission.read_bytes()


def test_a_models_title_cannot_break_the_readme_or_reach_the_terminal(tmp_path, serve):
    server = serve(code=fenced(line_script()), draft="Fit a | line \x1b[2J\x07\n\nMultiply x by three.")
    result = search(line_task(tmp_path / "task"), tmp_path / "run", **with_model(server, steps=1))
    readme = (result.out / "solution/README.md").read_text()
    assert ("Fit a \\| line |" in readme, "\x1b" in readme) == (True, False)


def test_with_no_test_set_the_submission_is_out_of_fold_and_new_rows_can_follow(tmp_path):
    task = write(tmp_path, {"all.csv": rows().drop(columns="id"), "new.csv": "x,z,colour\n1,0,mauve\n"}) / "all.csv"
    result = search(task, tmp_path / "run", steps=1, folds=2, target="y")
    submitted = pd.read_csv(result.submission)
    assert ((submitted.y - rows().y) ** 2).mean() ** 0.5 == pytest.approx(result.score, rel=0.01)
    same(reproduce(result, task), result.submission)
    assert reproduce(result, task, "--test", tmp_path / "new.csv").y.item() == pytest.approx(3, abs=0.6)


def test_a_folder_of_new_images_is_predicted(tmp_path):
    task = write(tmp_path / "task", {f"{('lying', 'standing')[n % 2]}/{n}.png": png(n, n % 2) for n in range(40)})
    result = search(task, tmp_path / "run", steps=1, folds=1)
    new = write(tmp_path / "new", {"a.png": png(100, True), "b.png": png(101, False)})
    assert execute(["predict", str(result.out), str(new), "--out", str(tmp_path / "new.csv")]) == 0
    assert table(tmp_path / "new.csv").to_numpy().tolist() == [["a", "standing"], ["b", "lying"]]

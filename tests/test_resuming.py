"""What a run accepts and refuses when it is opened again."""

import pytest

from automind_ray import InputError
from automind_ray.cli.main import execute
from automind_ray.journal.history import History
from tests.local import begun, resume, with_model
from tests.scripted import fenced, refusal
from tests.tasks import line_script, line_task, rows, split, table, write


def test_a_task_that_has_moved_is_named_once_and_found_from_then_on(tmp_path, serve):
    task = line_task(tmp_path / "task")
    out = begun(task, tmp_path / "run", **with_model(serve(code=fenced(line_script())), steps=1))
    moved = task.rename(tmp_path / "moved")
    with pytest.raises(InputError, match="--task"):
        resume(out)
    assert resume(out, task=moved).status == "done"
    assert History(out).task.source == moved
    assert execute(["predict", str(out), str(moved / "test.csv"), "--out", str(tmp_path / "new.csv")]) == 0
    assert len(table(tmp_path / "new.csv")) == 30


def test_a_test_table_that_moved_with_its_task_is_found_and_compared(tmp_path, serve):
    files = split(rows())
    data = write(tmp_path / "data", {"old.csv": files["train.csv"], "new.csv": files["test.csv"]})
    flags = with_model(serve(code=fenced(line_script())), steps=1, target="y", test=data / "new.csv")
    out = begun(data / "old.csv", tmp_path / "run", **flags)
    moved = data.rename(tmp_path / "moved")
    assert resume(out, task=moved / "old.csv").status == "done"
    write(moved, {"new.csv": files["test.csv"].head(5)})
    with pytest.raises(InputError, match=r"new\.csv has changed"):
        resume(out)


def test_the_files_that_were_added_removed_or_changed_are_named(tmp_path, capsys):
    task = line_task(tmp_path / "task")
    out = begun(task, tmp_path / "run")
    before = (out / "journal.jsonl").read_bytes()
    moved = write(task.rename(tmp_path / "moved"), {"notes.txt": "", "train.csv": rows(seed=1)})
    (moved / "description.md").unlink()
    assert execute(["resume", str(out), "--task", str(moved)]) == 2
    assert 'Added: "notes.txt". Removed: "description.md". Changed: "train.csv".' in capsys.readouterr().err
    assert (out / "journal.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    "change", [{"metric": "mae"}, {"type": ["x=category"]}, {"privacy": "schema"}, {"preset": "paper"}]
)
def test_how_a_task_is_read_cannot_change(tmp_path, change):
    out = begun(line_task(tmp_path / "task"), tmp_path / "run")
    with pytest.raises(InputError, match=f'"{next(iter(change))}" cannot change'):
        resume(out, **change)


def test_no_run_is_made_from_a_guess_that_the_model_could_not_check(tmp_path, serve, capsys):
    task = write(tmp_path / "task", split(rows()) | {"description.md": "No metric is named."})
    flags = ["--model", "m", "--base-url", serve(read=refusal(401, "no")).url]
    assert execute(["run", str(task), "--out", str(tmp_path / "run"), *flags]) == 3
    assert "401" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()

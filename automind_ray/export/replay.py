"""Runs a winning solution again, on the original files or on new rows. `solution/` carries a copy of this."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from automind_ray.common import Frozen
from automind_ray.errors import InputError
from automind_ray.evaluation.encodings import Predictions, average
from automind_ray.evaluation.folds import Folds, make_folds
from automind_ray.evaluation.mixing import mix
from automind_ray.evaluation.rules import Blend
from automind_ray.evaluation.scorer import Scorer
from automind_ray.evaluation.submissions import SubmissionError
from automind_ray.evaluation.views import FULL, build_views, fold_name
from automind_ray.export.new_rows import with_new_rows
from automind_ray.task.files import open_folder
from automind_ray.task.reader import read_task
from automind_ray.task.spec import Task

Execute = Callable[[str, str, Path, Path | None], tuple[bytes | None, bytes | None]]
"""Runs a member's code on a view, with its artifacts, and returns its submission.csv and its scores.csv."""


class Winner(Frozen):
    """`solution.json`."""

    format: int = 1
    task: Task
    blend: Blend
    views: dict[str, tuple[str, ...]]
    threads: int = 1
    weights: tuple[str, ...] = ()


def replay(
    solution: Path, source: Path, new_rows: Path | None, work_dir: Path, execute: Execute, say: Callable[[str], None]
) -> bytes:
    winner = Winner.model_validate_json((solution / "solution.json").read_bytes())
    task, folder = winner.task, open_folder(source, work_dir)
    same = folder.store.root.name == task.fingerprint
    if task.encoding is None and new_rows:
        raise InputError("this solution reads the task's own files, so put the new rows in their place.")
    data = read_task(folder, task.choices.model_copy(update={"test": None} if new_rows else {}), task.metric_code)
    if data.task.encoding != task.encoding:
        raise InputError(f"the target or the classes in {source} are not those that the solution was made for.")
    folds = Folds.from_bytes((solution / "folds.npz").read_bytes()) if same else make_folds(data)
    data = replace(data, task=task) if same else data
    data = with_new_rows(data, new_rows) if new_rows else data
    task = data.task
    # With no test set the submission is out-of-fold predictions, and folds by time never see the test rows.
    fold_views = tuple(map(fold_name, range(len(folds.hides))))
    plan = {
        name: fold_views
        if task.encoding and not task.test_rows
        else (FULL,)
        if task.split.kind == "time" or not same
        else views
        for name, views in winner.views.items()
    }
    views = build_views(data, folds, [view for names in plan.values() for view in names])
    scorer = Scorer(data, folds, views) if task.encoding else None
    members = {}
    for name, names in plan.items():
        artifacts = solution / name / "artifacts"
        saved = same and names == (FULL,) and artifacts.is_dir()
        say(f"Node {name}: " + ("using its saved model." if saved else "training again, since no saved model applies."))
        code, parts = (solution / name / "solution.py").read_text(encoding="utf-8"), []
        for view in names:
            submission, scores = execute(
                name, code, folder.store.view(views[view].folder), artifacts if saved else None
            )
            if scorer is None:
                return submission or b""
            try:
                parts.append(scorer.read(view, submission, scores, trusted=True))
            except SubmissionError as error:
                raise InputError(f"node {name}: {error.message()}") from None
        hidden, test = zip(*parts, strict=True)
        members[name] = average(scorer.encoding, test) if scorer and task.test_rows else Predictions.join(hidden)
    assert scorer
    return scorer.submission(mix(scorer.encoding, winner.blend, members))

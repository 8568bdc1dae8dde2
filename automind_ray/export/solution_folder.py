"""Writes `solution/`: the winning scripts, and all that they need to run without this package."""

import re
import shutil
from importlib import metadata
from pathlib import Path

from automind_ray.agents.checks import imported_modules
from automind_ray.common import printable
from automind_ray.evaluation.blend import Blend
from automind_ray.evaluation.views import FULL, fold_name
from automind_ray.export.replay import Winner
from automind_ray.journal.history import History
from automind_ray.journal.node_folder import NodeFolder
from automind_ray.llm.parsing import syntax_tree

PACKAGE = Path(__file__).parents[1]
SUPPORT = (
    "cells.py",
    "common.py",
    "errors.py",
    "targets/*.py",
    "task/*.py",
    "evaluation/*.py",
    "export/replay.py",
    "export/new_rows.py",
)
SUPPORT_NEEDS = (
    "babel",
    "chardet",
    "charset-normalizer",
    "numpy",
    "openpyxl",
    "pandas",
    "pillow",
    "psutil",
    "pyarrow",
    "pydantic",
    "python-dateutil",
    "rapidfuzz",
)
DISTRIBUTIONS = {
    "PIL": ("pillow",),
    "cv2": ("opencv-python", "opencv-python-headless"),
    "lightgbm": ("lightgbm", "scikit-learn"),
    "skimage": ("scikit-image",),
    "sklearn": ("scikit-learn", "scipy"),
    "transformers": ("transformers", "torch"),
    "xgboost": ("xgboost", "xgboost-cpu"),
    "yaml": ("pyyaml",),
}
NOTE = """# Solution to {name}

{score}

    pip install -r requirements.txt
    python run.py PATH/TO/THE/TASK --out submission.csv

Add `--test FILE` to predict other rows, and `--retrain` to ignore the saved models.

| Script | Weight | Idea |
|---|---|---|
{members}

Each script reads `input/` and writes `submission.csv`. `run.py` prepares `input/` from your files with the code in
`support/`, runs the scripts and blends them as `solution.json` says. It uses no sandbox, so read the scripts first.
"""


def export_solution(history: History) -> None:
    task, out = history.task, history.out
    best, final = history.tree.best, history.final
    if best is None or history.began is None:
        return
    if final:
        views = final.views
    elif task.encoding is None or task.split.kind == "time":
        views = {best.id: (FULL,)}
    else:
        views = {best.id: tuple(map(fold_name, range(task.split.folds)))}
    works = {name: NodeFolder(out, name).read_work() for name in views}
    winner = Winner(
        task=task,
        blend=final.blend if final else Blend(weights={best.id: 1}),
        views=views,
        threads=history.began.threads,
        pretrained=tuple({name: None for work in works.values() for name in work.plan.pretrained}),
    )
    files = {f"{name}/solution.py": work.solution.code for name, work in works.items()}
    files["solution.json"] = winner.model_dump_json(indent=2)
    files["requirements.txt"] = _requirements([work.solution.code for work in works.values()], history.began.packages)
    files["README.md"] = NOTE.format(
        name=_inline(task.name),
        score=_score_sentence(history),
        members="\n".join(
            f"| `{name}/solution.py` | {weight:.2f} | {_inline(history.tree.nodes[name].title)} |"
            for name, weight in winner.blend.weights.items()
        ),
    )
    sources = {f"support/{path.relative_to(PACKAGE)}": path for pattern in SUPPORT for path in PACKAGE.glob(pattern)}
    for name, path in (sources | {"run.py": PACKAGE / "export" / "standalone.py"}).items():
        files[name] = re.sub(r"\bfrom automind_ray\b", "from support", path.read_text(encoding="utf-8"))
    draft = out / ".solution"
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in (files | {"support/__init__.py": ""}).items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_text(content, encoding="utf-8")
    shutil.copyfile(out / "folds.npz", draft / "folds.npz")
    for name in views:
        if (artifacts := NodeFolder(out, name).path / "artifacts").is_dir():
            shutil.copytree(artifacts, draft / name / "artifacts")
    shutil.rmtree(out / "solution", ignore_errors=True)
    draft.rename(out / "solution")


def _requirements(scripts: list[str], installed: dict[str, str]) -> str:
    """The scripts' imports at the executor's versions, and the support code's at this package's."""
    trees = filter(None, map(syntax_tree, scripts))
    modules = {module for tree in trees for module in imported_modules(tree, guarded=True)}
    wanted = {name for module in modules for name in DISTRIBUTIONS.get(module, (module.lower().replace("_", "-"),))}
    versions = {name.replace("_", "-"): version.partition("+")[0] for name, version in installed.items()}
    pins = {name: metadata.version(name) for name in SUPPORT_NEEDS}
    pins |= {name: versions[name] for name in wanted if name in versions}
    return "".join(f"{name}=={version}\n" for name, version in sorted(pins.items()))


def _score_sentence(history: History) -> str:
    task, final = history.task, history.final
    sentence = f"Its {task.score_source} {_inline(task.metric)} is {history.score:.5g}."
    if final is None or final.sealed_score is None:
        return sentence
    return f"On sealed rows, which had no say in the search, it scores {final.sealed_score:.5g}. {sentence}"


def _inline(text: str) -> str:
    """A user's or a model's text as plain words within one line or table cell of Markdown."""
    return re.sub(r"([\\|<>`\[\]])", r"\\\1", " ".join(printable(text).split()))

"""Recipes: knowledge that runs. Steps that fit a task assemble into a plain script."""

import pprint
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Literal

from automind_ray.knowledge.entries import SHIPPED, Entry, read_yaml
from automind_ray.task.spec import Task

PLUMBING = ("load", "target", "outputs", "files", "tokens", "importance", "write")


class Recipe(Entry):
    role: Literal["model", "option", "part"]
    code: str | None = None
    priority: int = 0
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()
    extends: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()

    def fits(self, traits: Collection[str]) -> bool:
        return set(self.needs) <= set(traits) and not set(self.unless) & set(traits)

    def source(self) -> str:
        return (SHIPPED / "recipes" / f"{self.code or self.id}.py").read_text()


@cache
def all_recipes() -> dict[str, Recipe]:
    content = read_yaml(SHIPPED / "recipes" / "recipes.yaml")
    recipes = (Recipe.model_validate(dict(content["defaults"]) | entry) for entry in content["entries"])  # type: ignore[arg-type]
    return {recipe.id: recipe for recipe in recipes}


def steps_of(chosen: Iterable[str], traits: Collection[str]) -> list[Recipe]:
    """A model and its options, with all that they use, in the order of a script."""
    recipes = all_recipes()
    wanted = set()
    queue = list(chosen)
    while queue:
        name = queue.pop()
        if name not in wanted and recipes[name].fits(traits):
            wanted.add(name)
            queue += recipes[name].uses
    return [recipe for name, recipe in recipes.items() if name in wanted]


def describe(chosen: Sequence[str], task: Task) -> str:
    """The plan of a recipe. Its first line names the model and the latest option."""
    model, latest = (all_recipes()[name].title for name in (chosen[0], chosen[-1]))
    title = model if len(chosen) == 1 else f"{model}: {latest[0].lower()}{latest[1:]}"
    steps = [step for step in steps_of(chosen, task.traits) if step.id not in PLUMBING]
    return "\n".join([title, "", *(f"- {step.title}. {step.how}" for step in steps)])


def assemble(chosen: Iterable[str], task: Task) -> str:
    constants = [
        f"{name} = {pprint.pformat(value, compact=True, width=110)}" for name, value in _constants(task).items()
    ]
    parts = [f"# --- {step.title}\n{step.source()}" for step in steps_of(chosen, task.traits)]
    return "\n\n".join(["\n".join(constants) + "\n", *parts])


def _constants(task: Task) -> dict[str, object]:
    """All that a recipe knows of its task. No cell value is among them, so a model may read the script."""
    assert task.encoding
    split = task.split
    files = [files for files in task.row_files if files.test]
    features = [feature for feature in task.features if feature.name not in {each.column for each in files}]
    if split.kind == "group":  # A new group's name says nothing, but a new date does.
        features = [
            feature for feature in features if feature.name != split.column or feature.kind == "date" or split.stretch
        ]
    dates = {feature.name: feature.date_format for feature in features if feature.date_format}
    known = {task.id, *(feature.name for feature in task.features)}
    return {
        "ID": task.id,
        "TARGETS": list(task.targets),
        "KIND": task.encoding.kind,
        "ORDINAL": task.encoding.ordinal,
        "METRIC": task.metric,
        "GROUP": split.column if split.kind == "group" and not split.stretch else None,
        "STRETCHED": split.column if split.stretch else None,
        "TIME": split.column if split.kind == "time" and split.column in known else None,
        "SERIES": list(split.series),
        "NUMBERS": [feature.name for feature in features if feature.kind == "number"],
        "CATEGORIES": [feature.name for feature in features if feature.kind in ("category", "boolean")],
        "TEXTS": [feature.name for feature in features if feature.kind == "text"],
        "VECTORS": [feature.name for feature in features if feature.kind == "vector"],
        "DATES": dates | ({task.id or "": task.id_format} if task.id_format else {}),
        "SIDE_TABLES": [
            (list(filter(None, (side.name, side.twin))), side.key)
            for side in task.sides
            if side.key in known and not side.labelled
        ],
        "FILES": {each.kind: (each.column, each.train, each.test) for each in reversed(files)},
    }

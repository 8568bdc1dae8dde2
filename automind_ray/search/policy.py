"""The paper's search policy: a pure function from the tree and a seeded generator to the next move."""

from random import Random

from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.search.actions import ACTIONS, Names, Situation
from automind_ray.search.outlook import Outlook
from automind_ray.search.recipe_moves import recipe_draft, recipe_improvement
from automind_ray.settings import Settings
from automind_ray.tree.node import ActionName, Move
from automind_ray.tree.tree import Tree

STALLED_AFTER = 3
"""Improvements in a row that did not beat the best node."""


def choose(
    tree: Tree, book: RecipeBook, knowledge: Knowledge | None, settings: Settings, outlook: Outlook, rng: Random
) -> Move | None:
    """None when there is nothing to start now. `knowledge` is None until the model can begin; recipes do not wait."""
    if settings.steps and len(tree.moves) >= settings.steps:
        return None
    if settings.start_from and not any(move.author == "user" for move in tree.children[None]):
        return Move(id=tree.next_id(), action="draft", author="user")
    if move := recipe_draft(tree, book, settings):
        return move
    if not settings.model:
        return recipe_improvement(tree, book, settings, rng)
    if knowledge is None:
        return None
    return _models_move(Situation(tree, knowledge, settings, outlook, rng))


def _models_move(now: Situation) -> Move | None:
    in_flight = sum(move.author == "model" for move in now.tree.in_flight())
    for name, action in ACTIONS.items():
        if name != "draft" and in_flight >= now.outlook.width:
            return None
        if (inputs := action.inputs(now)) is not None:
            return _move(now, name, inputs)
    # Nothing can be fixed or improved, so the paper drafts again. With a focus, what is in flight may change that.
    must_wait = now.tree.best is not None or now.outlook.is_scarce
    if in_flight >= (1 if must_wait else now.outlook.slots):
        return None
    return _move(now, "draft", ())


def _move(now: Situation, name: ActionName, inputs: Names) -> Move:
    tree = now.tree
    fix_failed = name == "debug" and tree.moves[inputs[0]].action == "debug"
    stalled = name == "improve" and tree.tries_since_best >= STALLED_AFTER
    return Move(
        id=tree.next_id(),
        action=name,
        inputs=inputs,
        knowledge=ACTIONS[name].knowledge(now, inputs),
        stuck=fix_failed or stalled,
    )

"""The policy's move that needs neither a model nor a recipe: tuning a script that declares its hyperparameters."""

from automind_ray.search.actions import contenders
from automind_ray.search.outlook import Outlook
from automind_ray.tree.node import Move
from automind_ray.tree.tree import Tree

LEAST_RUNS = 25
"""Tuning is worth starting when the time left would hold this many runs of the script, and two nodes' folds."""


def tuning_move(tree: Tree, outlook: Outlook, *, best_only: bool) -> Move | None:
    """Tunes the best contender that has not been tuned, and is not itself the outcome of tuning."""
    candidates = sorted(contenders(tree), key=tree.loss)
    for node in candidates[:1] if best_only else candidates:
        is_untuned = node.move.action != "tune" and all(child.action != "tune" for child in tree.children[node.id])
        if node.tunable and is_untuned and LEAST_RUNS * node.seconds < outlook.script_seconds_left:
            return Move(id=tree.next_id(), action="tune", author="tuner", inputs=(node.id,))
    return None

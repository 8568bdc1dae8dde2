"""The paper's search policy: a pure function from the tree and a seeded generator to the next move."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal

from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.settings import Settings
from automind_ray.tree.node import Move, Node
from automind_ray.tree.tree import Tree

Pause = Literal["wait", "done"]


def choose(
    tree: Tree, book: RecipeBook, knowledge: Knowledge | None, settings: Settings, slots: int, rng: Random
) -> Move | Pause:
    """`knowledge` is None until it has been retrieved. Recipes do not wait for it."""
    search, name = settings.search, f"{len(tree.moves) + 1:04}"
    pause: Pause = "wait" if tree.pending else "done"
    if settings.steps and len(tree.moves) >= settings.steps:
        return pause
    roots = tree.children[None]
    if settings.start_from and not any(move.author == "user" for move in roots):
        return Move(id=name, action="draft", author="user")
    drafted = {move.recipe for move in roots}
    for model in book.models[: search.recipe_drafts if settings.model else None]:
        if (model,) not in drafted:
            return Move(id=name, action="draft", author="recipe", knowledge=(model,), recipe=(model,))
    if not settings.model:
        return next(_recipe_improvements(tree, book, name, rng.random() < search.greedy_prob, rng), pause)
    if knowledge is None:
        return "wait"

    drafts = sum(move.author == "model" for move in roots)
    papers = _rotated([paper.id for paper in knowledge.papers], drafts, settings.knowledge.papers)
    draft = Move(id=name, action="draft", knowledge=papers)
    if drafts < max(search.num_drafts, slots):
        return draft
    leaves = [
        node for node in tree.buggy if not tree.children[node.id] and _debuggable(tree, node, search.max_debug_depth)
    ]
    if leaves and rng.random() < search.debug_prob:
        return Move(id=name, action="debug", parent=rng.choice(leaves).id)
    if tree.best:
        parent = tree.best if rng.random() < search.greedy_prob else rng.choice(tree.valid)
        trick = _untried_trick(tree, parent, knowledge) if rng.random() < search.trick_prob else ()
        return Move(id=name, action="improve", parent=parent.id, knowledge=trick)
    return "wait" if len(tree.pending) >= slots else draft


def _debuggable(tree: Tree, node: Node, max_depth: int) -> bool:
    return node.has_code and node.move.author != "recipe" and tree.debug_depth(node.id) < max_depth


def _rotated(papers: Sequence[str], draft: int, count: int) -> tuple[str, ...]:
    """Each draft gets the next papers, so that drafts differ."""
    return tuple(papers[(draft * count + at) % len(papers)] for at in range(min(count, len(papers))))


def _untried_trick(tree: Tree, parent: Node, knowledge: Knowledge) -> tuple[str, ...]:
    tried = tree.tried(parent.id)
    untried = [trick.id for trick in knowledge.tricks if trick.id not in tried]
    return (min(untried, key=lambda trick: tree.failures_of(trick)),) if untried else ()


def _recipe_improvements(tree: Tree, book: RecipeBook, name: str, greedy: bool, rng: Random) -> Iterator[Move]:
    """Options that make a new script of a valid node. One that did not beat its parent is not built on."""
    made = {frozenset(move.recipe) for move in tree.moves.values()}
    parents = [
        node
        for node in sorted(tree.valid, key=tree.loss)
        if node.move.recipe and (node.move.parent is None or tree.beats(node, tree.nodes[node.move.parent]))
    ]
    if not greedy:
        rng.shuffle(parents)
    # Every two children send a node to the back of the queue, so that each kind of model gets its turn.
    parents.sort(key=lambda node: len(tree.children[node.id]) // 2)
    for parent in parents:
        for option in sorted(book.options[parent.move.recipe[0]], key=lambda option: tree.failures_of(option)):
            if frozenset(recipe := (*parent.move.recipe, option)) not in made:
                yield Move(
                    id=name, action="improve", author="recipe", parent=parent.id, knowledge=(option,), recipe=recipe
                )

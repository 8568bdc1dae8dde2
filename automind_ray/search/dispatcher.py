"""Calls the policy for the next move, and gathers what the move's expansion needs to know."""

import shutil
from random import Random

from automind_ray.common import GB
from automind_ray.errors import FatalError
from automind_ray.journal import events
from automind_ray.journal.files import read_work
from automind_ray.journal.recorder import Recorder
from automind_ray.knowledge.retrieved import Knowledge
from automind_ray.search.policy import choose
from automind_ray.tree.node import Assignment, Move, Work

MEMORY = 10


class Dispatcher(Recorder):
    async def next_move(self, taken: frozenset[str], slots: int) -> Assignment | None:
        """A pending move that nobody is working on, as after a crash, or else the policy's next."""
        history, settings = self._history, self._history.settings
        assert history.began
        if shutil.disk_usage(self._out).free < settings.execution.reserve_gb * GB / 10:
            raise FatalError(f"the disk of {self._out} is nearly full. Free some space, then resume.")
        move = next((move for name, move in history.tree.pending.items() if name not in taken), None)
        if move is None:
            rng = Random(f"{settings.seed}/{len(history.tree.moves)}")
            if not isinstance(
                choice := choose(history.tree, history.began.book, history.knowledge, settings, slots, rng), Move
            ):
                return None
            self._append(events.Moved(move=(move := choice)))
        return self._assignment(move)

    def _assignment(self, move: Move) -> Assignment:
        history, tree = self._history, self._history.tree
        knowledge = history.knowledge or Knowledge()
        cards = (*knowledge.papers, *knowledge.tricks, *(history.began.book.cards if history.began else ()))
        family = [other for other in tree.children[move.parent] if move.parent or other.author == move.author]
        if move.action == "draft":
            memory = [tree.nodes[other.id] for other in tree.children[None] if other.id in tree.nodes]
        elif move.action == "improve":
            memory = tree.valid
        else:
            chain = list(tree.lineage(move.parent))[1 : tree.debug_depth(move.parent or "") + 1]
            memory = [tree.nodes[other.id] for other in reversed(chain)]
        underway = (doing.title for name, doing in history.activities.items() if tree.moves[name].parent == move.parent)
        return Assignment(
            move=move,
            knowledge=tuple(card for card in cards if card.id in move.knowledge),
            parent=tree.nodes[move.parent] if move.parent else None,
            parent_work=read_work(self._out, move.parent) if move.parent else Work(),
            memory=tuple(memory[-MEMORY:]),
            siblings=tuple(filter(None, underway))[-MEMORY:],
            number=sum(int(other.id) <= int(move.id) for other in family),
        )

"""The solution tree, pending nodes included."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from automind_ray.tree.node import Move, Node


class Tree:
    def __init__(self, *, lower_is_better: bool) -> None:
        self._sign = 1 if lower_is_better else -1
        self.moves: dict[str, Move] = {}
        self.pending: dict[str, Move] = {}
        self.nodes: dict[str, Node] = {}
        self.children: dict[str | None, list[Move]] = defaultdict(list)
        self.valid: list[Node] = []
        self.buggy: list[Node] = []
        self.best: Node | None = None
        self._failures: Counter[str] = Counter()

    def begin(self, move: Move) -> None:
        self.moves[move.id] = self.pending[move.id] = move
        self.children[move.parent].append(move)

    def commit(self, node: Node) -> None:
        self.pending.pop(node.id, None)
        self.nodes[node.id] = node
        if node.status == "buggy":
            self.buggy.append(node)
        if node.status == "valid":
            self.valid.append(node)
            self.best = node if self.beats(node, self.best) else self.best
        if node.move.action == "improve" and not self.beats(node, self.nodes[node.move.parent or ""]):
            self._failures.update(node.move.knowledge)

    def failures_of(self, trick: str) -> int:
        """How many nodes that were given a trick failed to beat their parent."""
        return self._failures[trick]

    def loss(self, node: Node) -> float:
        return self._sign * node.score if node.status == "valid" and node.score is not None else float("inf")

    def beats(self, node: Node, other: Node | None) -> bool:
        return self.loss(node) < (self.loss(other) if other else float("inf"))

    def lineage(self, name: str | None) -> Iterator[Move]:
        """A node's move, then its ancestors' up to the draft."""
        while name is not None:
            yield (move := self.moves[name])
            name = move.parent

    def outline(self) -> Iterator[tuple[Move, int]]:
        """Every move with its depth, each followed by its descendants."""
        stack = [(move, 0) for move in reversed(self.children[None])]
        while stack:
            yield (top := stack.pop())
            stack += [(child, top[1] + 1) for child in reversed(self.children.get(top[0].id, ()))]

    def debug_depth(self, name: str) -> int:
        return next(depth for depth, move in enumerate(self.lineage(name)) if move.action != "debug")

    def tried(self, name: str) -> set[str]:
        """The knowledge that a node's ancestors or children were given."""
        return {entry for move in (*self.lineage(name), *self.children[name]) for entry in move.knowledge}

    def finalists(self, count: int) -> list[Node]:
        """The best nodes, best first. Half the places go to different branches, since a blend needs variety."""
        ranked = sorted(self.valid, key=self.loss)
        leaders: dict[str, Node] = {}
        for node in ranked[:200]:
            leaders.setdefault(list(self.lineage(node.id))[-1].id, node)
        chosen = {node.id: node for node in [*list(leaders.values())[: count // 2 + 1], *ranked[:count]]}
        return sorted(list(chosen.values())[:count], key=self.loss)

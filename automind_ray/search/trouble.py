"""Notices when the nodes that come in show that going on would be a waste."""

from collections import deque

from automind_ray.errors import FatalError
from automind_ray.execution.jobs import shared_fault
from automind_ray.tree.node import Node

SAME_FAULTS = 5
MOST_WITHOUT_CODE = 20


class TroubleWatch:
    def __init__(self) -> None:
        self._latest: deque[Node] = deque(maxlen=MOST_WITHOUT_CODE)
        self._proven: set[str] = set()
        """The authors who have written a script that ran."""

    def reason_to_stop(self, node: Node) -> str | None:
        """Takes in a new node. Raises if the machine is at fault, since the user must then mend it."""
        self._latest.append(node)
        author = node.move.author
        if node.score is not None:
            self._proven.add(author)
        faults = [shared_fault(other.problem) for other in self._latest if other.move.author == author]
        fault = faults[-1]
        if fault and author not in self._proven and faults[-SAME_FAULTS:].count(fault) == SAME_FAULTS:
            raise FatalError(
                f"every script fails with the same error: {fault}\n"
                "Mend the scripts' environment (see --python), check it with `automind doctor`, then resume."
            )
        if sum(not other.has_code for other in self._latest) == MOST_WITHOUT_CODE:
            return f"{MOST_WITHOUT_CODE} expansions in a row got no script. The last: {node.problem}"
        return None

"""Brings a line of an earlier format to the present one, as it is read. The file itself is never rewritten."""

from collections.abc import Callable
from typing import Any

Line = dict[str, Any]


def _from_1(line: Line) -> Line:
    match line:
        case {"event": "moved", "move": move} | {"event": "committed", "node": {"move": move}}:
            parent = move.pop("parent")
            move["inputs"] = [parent] if parent else []
        case {"event": "recalled", "knowledge": knowledge}:
            knowledge["topics"] = knowledge.pop("labels", [])
        case {"event": "started" | "resumed", "settings": settings}:
            # Its pending moves have paid for replies that only the same level of coding can use.
            settings["coding"]["shell"] = False
    return line


MIGRATIONS: dict[int, Callable[[Line], Line]] = {1: _from_1}
"""From each format to the next."""


def migrated(line: Line, written_in: int) -> Line:
    for version, migration in MIGRATIONS.items():
        if version >= written_in:
            line = migration(line)
    return line

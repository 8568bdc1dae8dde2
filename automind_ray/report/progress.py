"""What the driver tells whoever shows a run's progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from automind_ray.execution.jobs import Machine
from automind_ray.journal.events import Event
from automind_ray.journal.history import History
from automind_ray.journal.result import Result


@dataclass(frozen=True)
class Capacity:
    """The executors as they stand."""

    machine: Machine | None = None
    slots: int = 0
    busy: int = 0
    notes: tuple[str, ...] = ()
    starting: bool = False


class Watcher(Protocol):
    def say(self, text: str) -> None: ...
    def opened(self, history: History) -> None: ...
    def happened(self, history: History, news: Sequence[Event]) -> None: ...
    def tick(self, capacity: Capacity, clocks: dict[Path, float]) -> None: ...
    def closed(self, result: Result) -> None: ...

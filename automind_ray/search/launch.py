"""What a search is started with: its task, and the actors that it shares with other searches."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from automind_ray.agents.coder import Coder
from automind_ray.agents.planner import Planner
from automind_ray.agents.retriever import Retriever
from automind_ray.agents.verifier import Verifier
from automind_ray.evaluation.scorer import Scorer
from automind_ray.evaluation.views import View
from automind_ray.scheduler import Scheduler
from automind_ray.settings import Settings
from automind_ray.task.spec import Task


@dataclass(frozen=True)
class Launch:
    run: str
    task: Task
    settings: Settings
    origin: float
    """The moment at which the run's clock stood at zero."""
    views: dict[str, View]
    scorer: Scorer | None
    sample: pd.DataFrame | None
    """The user's sample submission, when scores are self-reported."""


@dataclass(frozen=True)
class SharedActors:
    scheduler: Scheduler
    retriever: Retriever
    planners: Sequence[Planner]
    coders: Sequence[Coder]
    verifiers: Sequence[Verifier]

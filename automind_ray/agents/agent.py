"""What the model's roles have in common. They serve every task, so each request brings its task along."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from pydantic import SecretStr

from automind_ray.execution.jobs import Machine
from automind_ray.llm.asking import Asker, CallLog
from automind_ray.llm.calls import cost
from automind_ray.llm.client import Client
from automind_ray.scheduler import Scheduler
from automind_ray.settings import Settings
from automind_ray.task.spec import Task


class RunLog(CallLog, Protocol):
    async def doing(self, node: str, activity: str, title: str = "") -> None: ...
    async def note(self, text: str, *, warning: bool = False) -> None: ...


@dataclass(frozen=True)
class Brief:
    run: str
    holder: str
    task: Task
    settings: Settings
    machine: Machine
    script_seconds: float
    deadline: float
    session_view: str
    slow: bool
    record: RunLog


class Agent:
    def __init__(self, settings: Settings, key: SecretStr, scheduler: Scheduler) -> None:
        self.client, self.scheduler = Client(settings, key), scheduler

    async def warm_up(self) -> None:
        """Does the slow imports while the other actors start, rather than during the first request."""
        settings = self.client.settings
        if settings.model:
            await asyncio.to_thread(lambda: (self.client.sdk.chat, cost(settings, settings.model or "", 1, 1)))

    def asker(self, brief: Brief, node: str) -> Asker:
        return Asker(self.client, self.scheduler, brief.record, brief.run, brief.holder, node, brief.deadline)

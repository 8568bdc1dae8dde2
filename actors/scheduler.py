"""The scheduler actor. The driver tells it everything anew after a restart, so Ray may repeat any call."""

from actors.remote import spawn
from automind_ray.scheduler import Scheduler
from automind_ray.settings import Settings


def start_scheduler(name: str, settings: Settings) -> Scheduler:
    return spawn(Scheduler, f"{name}/scheduler", settings, max_task_retries=-1)

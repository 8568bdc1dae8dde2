"""Lets plain code call an actor as it would call the object inside, and brings each actor's log to the driver."""

import asyncio
import logging
import pickle
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

import ray
from ray import cloudpickle
from ray.exceptions import RayError, RayTaskError, TaskCancelledError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from actors.host import Host
from automind_ray.errors import LimitError, LostError
from automind_ray.log import current_folder, write

T = TypeVar("T")
KILL_SECONDS = 1
RESTART_POLL_SECONDS = 0.5

log = logging.getLogger(__name__)


class Remote:
    """Stands for the object in an actor. Its own names start with an underscore, so that they hide no method."""

    def __init__(self, handle: Any, name: str) -> None:
        self._handle = handle
        self._name = name
        self._follower: asyncio.Task[None] | None = None

    def __reduce__(self) -> tuple[type["Remote"], tuple[Any, str]]:
        return Remote, (self._handle, self._name)

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        if method.startswith("_"):
            raise AttributeError(method)

        async def call(*args: Any, **kwargs: Any) -> Any:
            return await self._call(method, args, kwargs)

        return call

    async def _call(self, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        # Any call to a Ray that has been shut down may start a new one, outside our settings.
        if not ray.is_initialized():
            raise LostError(f"Ray ended before a call to {method}")
        reference = self._handle.call.remote(current_folder(), method, args, kwargs)
        try:
            return await reference
        except asyncio.CancelledError:
            if ray.is_initialized():
                ray.cancel(reference, recursive=False)
            raise
        except RayTaskError as error:
            if isinstance(error.cause, TaskCancelledError | asyncio.CancelledError):
                raise LostError(f"a call to {method} was cancelled") from None
            if isinstance(error.cause, LimitError):  # A limit is no fault.
                log.info("%s.%s reached a limit: %s", self._name, method, error.cause)
            else:
                log.error("%s.%s raised an exception:\n%s", self._name, method, error)
            raise error.cause from None
        except RayError as error:
            log.warning("A call to %s.%s was lost: %s", self._name, method, error)
            raise LostError(f"the actor {self._name} died during {method}") from None

    async def _follow(self) -> None:
        """Always has a call waiting for the actor's log. When the actor dies, that call's error says why."""
        alive = True
        while ray.is_initialized():
            try:
                await self._fetch_log(wait=alive)
                alive = True
            except RayError as error:
                if alive:
                    log.error("The actor %s died: %s", self._name, error)
                alive = False
                await asyncio.sleep(RESTART_POLL_SECONDS)

    async def _fetch_log(self, *, wait: bool) -> None:
        for entry in await self._handle.take_log.options(max_task_retries=0).remote(wait):
            write(entry._replace(folder=entry.folder or current_folder()))


class _ByValue:
    """Ray takes a handle among a constructor's arguments for an object that a restart might not find."""

    def __init__(self, value: object) -> None:
        self._pickled = cloudpickle.dumps(value)  # type: ignore[no-untyped-call]

    def __reduce__(self) -> tuple[Callable[[bytes], object], tuple[bytes]]:
        return pickle.loads, (self._pickled,)


def spawn(kind: type[T], name: str, *args: object, **options: Any) -> T:
    """Starts an actor that holds `kind(*args)`.

    Unless it asks for resources, it stays on the driver's machine, where the run folder is, and Ray restarts it.
    """
    if "num_cpus" not in options:
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        options = {"num_cpus": 0, "scheduling_strategy": here, "max_restarts": -1, **options}
    host: Any = ray.remote(type(kind.__name__, (Host,), {}))  # Ray's tools show the class's name.
    role = name.rpartition("/")[2]
    handle = host.options(name=name, max_concurrency=10_000, **options).remote(role, _ByValue(partial(kind, *args)))
    actor = Remote(handle, role)
    actor._follower = asyncio.create_task(actor._follow())
    return cast(T, actor)


async def flush_log(actor: object) -> None:
    """Writes what the actor has logged so far, if it is alive."""
    with suppress(RayError):
        await cast(Remote, actor)._fetch_log(wait=False)


def kill(*actors: object) -> None:
    """Gives up after a moment, since `ray.kill` waits for a Ray that has died, and a run must still be closed."""
    remotes = cast(tuple[Remote, ...], actors)
    for remote in remotes:
        if remote._follower:
            remote._follower.cancel()

    def kill_each() -> None:
        for remote in remotes:
            if ray.is_initialized():
                ray.kill(remote._handle)

    killer = threading.Thread(target=kill_each, daemon=True)
    killer.start()
    killer.join(KILL_SECONDS)

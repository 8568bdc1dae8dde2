"""Errors that a user or another actor acts on. Each holds only a message, so that it crosses processes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


class AutomindError(Exception):
    """An error whose message names the cause and the remedy."""

    exit_status = 1


class InputError(AutomindError):
    """Bad data or settings."""

    exit_status = 2


class UnclearError(InputError):
    """The files are readable, but their layout, target or metric is not understood."""


class FatalError(AutomindError):
    """An outside fault that no expansion can get past. The run stops and can be resumed."""

    exit_status = 3


class LimitError(AutomindError):
    """The work does not fit in the time, tokens or money that are left."""


class TimeLimitError(LimitError):
    """The work does not fit in the time that is left."""


class CapError(LimitError):
    """Another call to the model could pass the run's cap on tokens or money."""


class BatchCapError(CapError):
    """Another call to the model could pass the cap of the whole batch."""


class ReplyError(AutomindError):
    """The model's reply cannot be used."""


class ToolsRefusedError(ReplyError):
    """The endpoint cannot make tool calls with this model."""


class LostError(AutomindError):
    """An actor or its machine died during a call."""

    exit_status = 3


async def retrying(call: Callable[[], Awaitable[T]], pauses: tuple[float, ...] = (0.5, 2, 5, 10)) -> T:
    """Calls again while an actor restarts. Replies that were paid for are replayed from the journal."""
    for pause in pauses:
        try:
            return await call()
        except LostError:
            await asyncio.sleep(pause)
    return await call()

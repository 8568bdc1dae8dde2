"""Makes one paid call: reserves what it could cost, sends it, journals the reply and settles the bill."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, replace

from automind_ray.errors import CapError, ReplyError
from automind_ray.llm import chat
from automind_ray.llm.budget import Budget, Reservation
from automind_ray.llm.call_log import CallLog
from automind_ray.llm.calls import Call, Charge, Quirks, Reply, cost
from automind_ray.llm.client import Client
from automind_ray.llm.conversation import Conversation
from automind_ray.llm.parsing import Answer
from automind_ray.llm.refusals import OversizeError, UnansweredError
from automind_ray.llm.sizing import Request
from automind_ray.settings import Role

LEAST_REPLY_NEAR_CAP = 2000
"""A call is not worth making with room for fewer tokens than this."""


@dataclass(frozen=True)
class Question:
    """One reply that a node wants. A lone prompt is a conversation with no tools and no turns."""

    node: str
    stage: str
    attempt: int
    role: Role
    conversation: Conversation
    read: Callable[[Reply], object]
    """Raises `ReplyError` if a reply cannot be used."""
    schema: type[Answer] | None = None

    def problem_with(self, reply: Reply) -> str | None:
        try:
            self.read(reply)
        except ReplyError as error:
            return str(error)
        return None


@dataclass(frozen=True)
class Payer:
    client: Client
    budget: Budget
    record: CallLog
    run: str
    holder: str

    async def call(self, question: Question, request: Request) -> Reply:
        ticket = uuid.uuid4().hex
        charge = Charge()
        try:
            request, reserved = await self._reserve(ticket, request)
            await self.record.record_reservation(ticket, reserved)
            charge = reserved  # It stands if this call is cancelled.
            start = time.monotonic()
            try:
                reply = await self.client.send(request)
            except Exception as error:
                if isinstance(error, UnansweredError):
                    await self.budget.learn(request.model, Quirks(left_unanswered=True))
                elif not isinstance(error, OversizeError):
                    charge = Charge()
                await self.record.record_call(ticket, charge, None, [])
                raise
            call = self._priced(question, request, reply, reserved, time.monotonic() - start)
            charge = call.reply.charge
            new_messages = chat.answers(request.turns[-1]) if request.turns else request.opening
            await self.record.record_call(ticket, charge, call, new_messages)
            return call.reply
        finally:
            await self.budget.settle(ticket, charge)

    async def _reserve(self, ticket: str, request: Request) -> tuple[Request, Charge]:
        """Near a cap, lowers the reply's limit until the call fits."""
        read = request.most_input_tokens
        limit = request.output_tokens
        while True:
            # At the worst, no input is found in the provider's cache and all of it is written there.
            usd = cost(self.client.settings, request.model, read, limit, written=read)
            most = Charge(tokens=read + limit, usd=usd or 0)
            try:
                await self.budget.reserve(Reservation(ticket, self.run, self.holder, most))
                return replace(request, output_tokens=limit), most
            except CapError:
                if limit <= LEAST_REPLY_NEAR_CAP:
                    raise
                limit = max(LEAST_REPLY_NEAR_CAP, limit // 2)

    def _priced(self, question: Question, request: Request, reply: Reply, reserved: Charge, seconds: float) -> Call:
        usd = None
        charge = reserved
        if reply.input_tokens is not None and reply.output_tokens is not None:
            cache_use = (reply.cached_tokens, reply.cache_write_tokens or 0)
            usd = cost(self.client.settings, request.model, reply.input_tokens, reply.output_tokens, *cache_use)
            charge = Charge(tokens=reply.input_tokens + reply.output_tokens, usd=usd or 0)
        if request.tools:
            reply = reply.model_copy(update={"charge": charge, "window": request.window})
        else:
            reply = reply.model_copy(update={"charge": charge, "items": ()})
        return Call(
            node=question.node,
            stage=question.stage,
            attempt=question.attempt,
            role=question.role,
            model=request.model,
            reply=reply,
            usd=usd,
            seconds=seconds,
            problem=question.problem_with(reply),
        )

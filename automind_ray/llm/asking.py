"""Asks a model a question: reserves, sends, retries, journals, and asks again if the reply cannot be used."""

import asyncio
import json
import random
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from automind_ray.errors import FatalError, LimitError, ReplyError
from automind_ray.llm.budget import Budget, Reservation
from automind_ray.llm.calls import Call, Charge, Message, Quirks, Reply, cost
from automind_ray.llm.client import Client
from automind_ray.llm.parsing import A, Answer, parse_json, without_reasoning
from automind_ray.llm.refusals import AdaptError, RetryError
from automind_ray.settings import Role

T = TypeVar("T")
Prompt = Callable[[int], list[Message]]
"""Renders the messages within a number of characters."""

FIRST_CONTACT_TRIES = 5
MOST_ADAPTATIONS = 12
LONGEST_PAUSE = 30
SHORT_ANSWER_TOKENS = 4000
FRAMING_TOKENS = 100
YEAR = 365 * 86400


class CallLog(Protocol):
    """Where calls are written down before they are acted on."""

    async def recall_reply(self, node: str, stage: str, attempt: int) -> Reply | None: ...
    async def record_reservation(self, ticket: str, charge: Charge) -> None: ...
    async def record_call(self, ticket: str, charge: Charge, call: Call | None, messages: list[Message]) -> None: ...
    async def note(self, text: str) -> None: ...


@dataclass
class Asker:
    """Asks on behalf of one node. A stage's name is unique within the node, so that its replies can be replayed."""

    client: Client
    budget: Budget
    record: CallLog
    run: str
    holder: str
    node: str
    deadline: float

    async def json(self, role: Role, stage: str, prompt: Prompt, schema: type[A]) -> A:
        def with_schema(size: int) -> list[Message]:
            wanted = (
                f"Reply with one JSON object and nothing else. Its schema:\n{json.dumps(schema.model_json_schema())}"
            )
            return _extended(prompt(size - len(wanted)), wanted)

        return await self.ask(role, stage, with_schema, lambda text: parse_json(text, schema), schema)

    async def ask(
        self, role: Role, stage: str, prompt: Prompt, parse: Callable[[str], T], schema: type[Answer] | None = None
    ) -> T:
        """Raises `ReplyError` if no attempt is usable, and `LimitError` at a cap or at the deadline."""
        problem = ""
        for attempt in range(1, self.client.settings.llm.attempts + 1):
            question = _Question(role, stage, attempt, _with_problem(prompt, problem), parse, schema)
            try:
                async with asyncio.timeout(min(self.deadline - time.time(), YEAR)):
                    reply = await self.record.recall_reply(self.node, stage, attempt) or await self._obtain(question)
            except TimeoutError:
                raise LimitError("the time limit came while waiting for the model") from None
            try:
                return parse(_usable_text(reply))
            except ReplyError as error:
                problem = str(error)
        raise ReplyError(problem)

    async def _obtain(self, question: "_Question") -> Reply:
        llm, where = self.client.settings.llm, self.client.where
        model = self.client.settings.model_for(question.role)
        failures = adaptations = 0
        since = time.time()
        while True:
            quirks = await self.budget.learn(model)
            try:
                return await self._send(question, model, quirks)
            except AdaptError as lesson:
                if (adaptations := adaptations + 1) > MOST_ADAPTATIONS:
                    raise ReplyError(f"{where} keeps refusing: {lesson}.") from None
                await self.budget.learn(model, lesson.quirks)
                await self.record.note(f"Adapting to {model}: {lesson}.")
            except ReplyError as refusal:
                if quirks.answered:
                    raise
                raise FatalError(f"{refusal}\nCheck --model, --base-url and llm.extra.") from None
            except RetryError as fault:
                failures += 1
                patience = 2 if fault.closed else FIRST_CONTACT_TRIES
                busy = fault.after is not None or str(fault).startswith("429")
                if not (quirks.answered or busy) and failures >= patience:
                    raise FatalError(f"cannot reach the model at {where}: {fault}.\nCheck --base-url.") from None
                if time.time() - since > llm.outage:
                    raise FatalError(f"{where} has failed for {llm.outage:.0f} s (llm.outage): {fault}.") from None
                await self.record.note(f"{where} failed ({fault}). Retrying; scripts go on.")
                backoff = min(LONGEST_PAUSE, 2 ** (failures - 2)) * random.uniform(1, 1.3)
                await asyncio.sleep(max(fault.after or 0, backoff))

    async def _send(self, question: "_Question", model: str, quirks: Quirks) -> Reply:
        settings = self.client.settings
        messages = question.prompt(
            min(settings.llm.max_prompt_chars, quirks.prompt_chars or settings.llm.max_prompt_chars)
        )
        # A reasoning model may need more room than a short answer suggests, so a second attempt gets it all.
        brief = SHORT_ANSWER_TOKENS if question.schema and question.attempt == 1 else None
        output_tokens = self.client.output_tokens(quirks, brief)
        # No tokeniser makes more tokens than bytes.
        size = sum(len(message["content"].encode()) for message in messages) + FRAMING_TOKENS
        most = Charge(tokens=size + output_tokens, usd=cost(settings, model, size, output_tokens) or 0)
        ticket, charge, call = uuid.uuid4().hex, Charge(), None
        try:
            await self.budget.reserve(Reservation(ticket, self.run, self.holder, most))
            await self.record.record_reservation(ticket, most)
            charge, start = most, time.monotonic()
            try:
                reply = await self.client.send(model, messages, question.schema, quirks, output_tokens)
            except (AdaptError, ReplyError, FatalError, RetryError) as refusal:
                charge = most if isinstance(refusal, RetryError) and refusal.billed else Charge()
                await self.record.record_call(ticket, charge, None, [])
                raise
            usd = None
            if reply.tokens is not None:
                usd = cost(settings, model, reply.input_tokens or 0, reply.output_tokens or 0, reply.cached_tokens)
                charge = Charge(tokens=reply.tokens, usd=usd or 0)
            call = question.answered(self.node, model, reply, usd, time.monotonic() - start)
            await self.record.record_call(ticket, charge, call, messages)
        finally:
            await self.budget.settle(ticket, charge)
        if not quirks.answered:
            await self.budget.learn(model, Quirks(answered=True))
        if _was_cut(reply, size):
            await self.budget.learn(model, Quirks(prompt_chars=2 * (reply.input_tokens or 0)))
            await self.record.note(
                f"{model} read only {reply.input_tokens} tokens of a prompt. Raise its context size."
            )
        return reply


@dataclass(frozen=True)
class _Question:
    role: Role
    stage: str
    attempt: int
    prompt: Prompt
    parse: Callable[[str], object]
    schema: type[Answer] | None

    def answered(self, node: str, model: str, reply: Reply, usd: float | None, seconds: float) -> Call:
        problem = None
        try:
            self.parse(_usable_text(reply))
        except ReplyError as error:
            problem = str(error)
        return Call(
            node=node, stage=self.stage, attempt=self.attempt, role=self.role, model=model,
            reply=reply, usd=usd, seconds=seconds, problem=problem,
        )  # fmt: skip


def _usable_text(reply: Reply) -> str:
    if reply.cut_short:
        raise ReplyError("The reply was cut off at the length limit. Write less.")
    if not (text := without_reasoning(reply.text)):
        raise ReplyError("The reply was empty.")
    return text


def _was_cut(reply: Reply, size: int) -> bool:
    """Ollama drops the start of a long prompt without a word. The count that it reports is then its context size."""
    read = reply.input_tokens or 0
    return size > 4.5 * read and any(abs(read - 2**power) < 8 for power in range(11, 18))


def _with_problem(prompt: Prompt, problem: str) -> Prompt:
    remark = f"Your last reply to this could not be used. {problem[:600]}\nReply again, in full."
    return (lambda size: _extended(prompt(size - len(remark)), remark)) if problem else prompt


def _extended(messages: list[Message], text: str) -> list[Message]:
    return [*messages[:-1], {"role": "user", "content": f"{messages[-1]['content']}\n\n{text}"}]

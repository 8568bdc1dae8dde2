"""Asks a model a question, or for a conversation's next turn. A reply in the journal is never paid for again."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import SecretStr

from automind_ray.errors import ReplyError, TimeLimitError
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.call_log import CallLog
from automind_ray.llm.calls import Charge, Quirks, Reply
from automind_ray.llm.client import Client
from automind_ray.llm.conversation import Conversation, Prompt
from automind_ray.llm.parsing import A, Answer, parse_json, without_reasoning
from automind_ray.llm.paying import Payer, Question
from automind_ray.llm.refusals import ContentFilterError
from automind_ray.llm.retrying import Retrier
from automind_ray.llm.sizing import extended, prompt_chars
from automind_ray.settings import Role, Settings

__all__ = ["Asker", "CallLog", "Prompt", "prompt_chars", "standalone_asker"]

log = logging.getLogger(__name__)
T = TypeVar("T")

YEAR = 365 * 86400
NOTABLE_SILENCE = 10
"""Seconds. A call that is cancelled sooner than this says nothing about the model."""
NO_CACHING = (
    "Anthropic's OpenAI-compatible endpoint has no prompt caching, so each turn of a conversation pays for its whole "
    "history. The same models cache through OpenRouter."
)


@dataclass
class Asker:
    """Asks on behalf of one node. A stage's name is unique within the node, so that its replies can be replayed.

    Each method raises `CapError` at a cap, `TimeLimitError` at the deadline, `ReplyError` if this one question fails,
    and `FatalError` if every question would.
    """

    client: Client
    budget: Budget
    record: CallLog
    run: str
    holder: str
    node: str
    deadline: float
    spent: Charge = field(default_factory=Charge, init=False)
    """What this asker's replies have cost, replayed ones included."""

    async def json(self, role: Role, stage: str, prompt: Prompt, schema: type[A]) -> A:
        wanted = f"Reply with one JSON object and nothing else. Its schema:\n{json.dumps(schema.model_json_schema())}"
        return await self.ask(role, stage, _with_remark(prompt, wanted), lambda text: parse_json(text, schema), schema)

    async def ask(
        self, role: Role, stage: str, prompt: Prompt, parse: Callable[[str], T], schema: type[Answer] | None = None
    ) -> T:
        """Asks again, with the problem, while `parse` raises `ReplyError`."""

        def read(reply: Reply) -> T:
            return parse(_usable_text(reply))

        conversation = Conversation(prompt)
        problem = ""
        for attempt in range(1, self.client.settings.llm.attempts + 1):
            reply = await self._reply(Question(self.node, stage, attempt, role, conversation, read, schema))
            try:
                return read(reply)
            except ContentFilterError:
                raise
            except ReplyError as error:
                problem = str(error)
            remark = f"Your last reply to this could not be used. {problem[:600]}\nReply again, in full."
            conversation = Conversation(_with_remark(prompt, remark))
        raise ReplyError(problem)

    async def converse(self, role: Role, stage: str, conversation: Conversation) -> Reply:
        """The model's next reply, even if it is cut short. It is journalled with the turn's number as its attempt.

        Raises `ToolsRefusedError` if the endpoint cannot make tool calls.
        """
        if self.client.provider == "anthropic" and not conversation.turns:
            await self.record.note(NO_CACHING, warning=True)
        number = len(conversation.turns) + 1
        reply = await self._reply(Question(self.node, stage, number, role, conversation, _require_unblocked))
        _require_unblocked(reply)
        return reply.model_copy(update={"text": without_reasoning(reply.text)})

    async def _reply(self, question: Question) -> Reply:
        model = self.client.settings.model_for(question.role)
        payer = Payer(self.client, self.budget, self.record, self.run, self.holder)
        start = time.time()
        try:
            async with asyncio.timeout(min(self.deadline - start, YEAR)):
                reply = await self.record.recall_reply(self.node, question.stage, question.attempt)
                if reply is None:
                    reply = await Retrier(payer, question).obtain()
        except TimeoutError:
            if start < self.deadline and await self._warn_if_silent(model):
                raise TimeLimitError(f"the time limit came, and {model} had answered no request") from None
            raise TimeLimitError("the time limit came while waiting for the model") from None
        except asyncio.CancelledError:
            if time.time() - start > NOTABLE_SILENCE:
                await self._warn_if_silent(model)
            raise
        self.spent += reply.charge
        return reply

    async def _warn_if_silent(self, model: str) -> bool:
        if (await self.budget.learn(model)).answered:
            return False
        await self.budget.learn(model, Quirks(left_unanswered=True))
        warning = f"{model} at {self.client.where} answered no request in time. Check it with `automind doctor`."
        log.warning(warning)
        await self.record.note(warning, warning=True)
        return True


async def standalone_asker(
    settings: Settings, key: SecretStr, log: CallLog, name: str, deadline: float, budget: Budget | None = None
) -> Asker:
    """An asker for use outside a search, held to the settings' caps. `name` is its account in the budget."""
    budget = budget or Budget(settings.llm.concurrency)
    await budget.open_accounts({name: Account(Charge(), settings.max_tokens, settings.max_cost)})
    return Asker(Client(settings, key), budget, log, run=name, holder=name, node="task", deadline=deadline)


def _require_unblocked(reply: Reply) -> None:
    if reply.blocked:
        raise ContentFilterError(f"The model or its provider's content filter refused to answer: {reply.blocked[:300]}")


def _usable_text(reply: Reply) -> str:
    _require_unblocked(reply)
    if reply.cut_short:
        raise ReplyError("The reply was cut off at the length limit. Write less.")
    text = without_reasoning(reply.text)
    if not text:
        raise ReplyError("The reply was empty.")
    return text


def _with_remark(prompt: Prompt, remark: str) -> Prompt:
    return lambda size: extended(prompt(size), remark)

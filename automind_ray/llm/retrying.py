"""Gets one reply out of an endpoint: waits out its faults, adapts to its refusals, and shares what that teaches."""

import asyncio
import logging
import random
import time

from automind_ray.errors import CapError, FatalError, ReplyError, ToolsRefusedError
from automind_ray.llm.calls import Quirks, Reply
from automind_ray.llm.paying import Payer, Question
from automind_ray.llm.refusals import (
    AdaptError,
    BusyError,
    RetryError,
    TimedOutError,
    TooManyInFlightError,
    UnexplainedError,
    UnreachableError,
)
from automind_ray.llm.sizing import Request, fit

log = logging.getLogger(__name__)

FIRST_CONTACT_TRIES = 5
MOST_REFUSALS = 16
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30
LEAST_MEASURED_PROMPT = 2000
"""In a prompt of fewer bytes, the chat template's own tokens would distort the measure of tokens per byte."""


class Retrier:
    """The tries at one question."""

    def __init__(self, payer: Payer, question: Question) -> None:
        self._payer = payer
        self._question = question
        self._settings = payer.client.settings
        self._where = payer.client.where
        self._model = self._settings.model_for(question.role)
        self._lessons: list[AdaptError] = []
        self._guesses: list[AdaptError] = []
        self._refusals = 0
        self._refused_unexplained = False
        self._faults: list[RetryError] = []
        self._failing_since = 0.0

    async def obtain(self) -> Reply:
        question, budget = self._question, self._payer.budget
        while True:
            shared = await budget.learn(self._model)
            if question.conversation.tools and shared.tools_refusal:
                raise ToolsRefusedError(shared.tools_refusal)
            quirks = shared
            for change in (*self._lessons, *self._guesses):
                quirks = quirks.merge(change.quirks)
            request = fit(question.conversation, question.schema, self._settings, self._model, quirks)
            try:
                reply = await self._payer.call(question, request)
            except AdaptError as lesson:
                self._count_refusal(lesson)
                self._lessons.append(lesson)
            except UnexplainedError as refusal:
                self._count_refusal(refusal)
                self._guess(refusal, shared)
            except RetryError as fault:
                await self._wait_out(fault)
            except CapError as cap:
                raise await self._explained(cap) from None
            except (ReplyError, FatalError) as error:
                log.warning("%s failed at %s of node %s: %s", self._model, question.stage, question.node, error)
                if isinstance(error, ToolsRefusedError):
                    await budget.learn(self._model, Quirks(tools_refusal=str(error)))
                raise
            else:
                await self._share_lessons(request, reply, shared)
                return reply

    def _count_refusal(self, refusal: Exception) -> None:
        log.info("%s refused %s of node %s: %s", self._model, self._question.stage, self._question.node, refusal)
        self._refusals += 1
        if self._refusals > MOST_REFUSALS:
            raise ReplyError(f"{self._where} keeps refusing: {refusal}.") from None

    def _guess(self, refusal: UnexplainedError, shared: Quirks) -> None:
        """The request is first repeated as it is, so that a passing refusal teaches nothing."""
        if not self._refused_unexplained:
            self._refused_unexplained = True
        elif refusal.guess:
            self._guesses.append(refusal.guess)
        elif shared.answered:
            raise ReplyError(str(refusal)) from None
        else:
            raise FatalError(f"{refusal}\nCheck --model, --base-url and llm.extra.") from None

    async def _wait_out(self, fault: RetryError) -> None:
        if not self._faults:
            self._failing_since = time.monotonic()
        self._faults.append(fault)
        failures = len(self._faults)
        log.warning("%s at %s failed, %d time(s) in a row: %s", self._model, self._where, failures, fault)
        if isinstance(fault, TooManyInFlightError):
            await self._payer.budget.send_fewer()
        if not isinstance(fault, BusyError) and not (await self._payer.budget.learn(self._model)).answered:
            self._give_up_on_first_contact(fault, failures)
        outage = self._settings.llm.outage
        asked_pause = fault.after or 0
        if asked_pause > outage:
            raise FatalError(f"{self._where} asks us to wait {asked_pause:.0f} s, past llm.outage: {fault}.") from None
        if time.monotonic() - self._failing_since > outage:
            raise FatalError(f"{self._where} has failed for {outage:.0f} s (llm.outage): {fault}.") from None
        await self._payer.record.note(f"{self._where} failed ({fault}). Retrying; scripts go on.")
        backoff = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(failures - 1, 10)) * random.uniform(1, 1.3)
        await asyncio.sleep(max(asked_pause, backoff))

    def _give_up_on_first_contact(self, fault: RetryError, failures: int) -> None:
        if isinstance(fault, TimedOutError) and failures >= 2:
            raise self._never_answered(str(fault)) from None
        if failures >= (2 if isinstance(fault, UnreachableError) else FIRST_CONTACT_TRIES):
            raise FatalError(f"cannot reach the model at {self._where}: {fault}.\nCheck --base-url.") from None

    async def _explained(self, cap: CapError) -> Exception:
        """Requests that get no reply count against the caps, and then it is they that are to blame."""
        quirks = await self._payer.budget.learn(self._model)
        if not quirks.left_unanswered:
            return cap
        if not quirks.answered:
            return self._never_answered("its requests time out or break off")
        return type(cap)(f"{cap}, counting requests that {self._model} left unanswered")

    def _never_answered(self, cause: str) -> FatalError:
        return FatalError(
            f"{self._model} at {self._where} has answered no request: {cause}.\n"
            "Check the server with `automind doctor`, or raise llm.timeout."
        )

    async def _share_lessons(self, request: Request, reply: Reply, shared: Quirks) -> None:
        """A change is kept only now that it has worked. Of the guesses, only the last is known to have helped."""
        learnt = shared.merge(_shown_by(request, reply))
        for lesson in (*self._lessons, *self._guesses[-1:]):
            learnt = learnt.merge(lesson.quirks)
            await self._payer.record.note(f"Adapting to {self._model}: {lesson}.")
        if context := _context_that_cut(request, reply):
            learnt = learnt.merge(Quirks(context_tokens=context))
            await self._payer.record.note(
                f"Ollama cut a prompt to fit about {context:,} tokens, so later ones are shorter. "
                "Raise OLLAMA_CONTEXT_LENGTH.",
                warning=True,
            )
        if learnt != shared:
            await self._payer.budget.learn(self._model, learnt)


def _shown_by(request: Request, reply: Reply) -> Quirks:
    """What a reply itself shows about the endpoint."""
    tokens_per_byte = 0.0
    if reply.input_tokens and not request.turns and request.size >= LEAST_MEASURED_PROMPT:
        tokens_per_byte = reply.input_tokens / request.size
    # Without `stream_options` a stream may have no usage, and then every call would count as its reservation.
    streams_lack_usage = "stream_options" in request.quirks.refused and reply.tokens is None
    return Quirks(
        answered=True,
        refused=frozenset(["stream"] if streams_lack_usage else []),
        reports_cache_writes=reply.cache_write_tokens is not None,
        tokens_per_byte=tokens_per_byte,
    )


def _context_that_cut(request: Request, reply: Reply) -> int | None:
    """The size of the context, if the count of prompt tokens shows that Ollama has silently cut the request to it."""
    read = reply.input_tokens or 0
    if reply.fingerprint != "fp_ollama" or read < 1000:
        return None
    if read % 1024 == 0 and request.size > 4 * read:  # It cuts one long message to exactly its context.
        return read
    last = request.turns[-1] if request.turns else None
    # After a notice the count may fall anyway, since chat templates then leave out old reasoning.
    if last and last.reply.window == request.window and not last.notice:
        read_before = last.reply.input_tokens or 0
        if read < read_before:  # It drops a conversation's oldest messages.
            return _next_power_of_two(read_before)
    return _next_power_of_two(read) if request.size > 8 * read else None


def _next_power_of_two(number: int) -> int:
    return 1 << (number - 1).bit_length()

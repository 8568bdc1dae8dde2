"""Fits a request to the model's context, and estimates its tokens."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import BaseModel

from automind_ray.common import clip
from automind_ray.llm.calls import Api, Message, Quirks, Reply, Window
from automind_ray.llm.conversation import Conversation, Tool, Turn
from automind_ray.llm.providers import provider_of, published
from automind_ray.settings import Settings

DEFAULT_CONTEXT = 128_000
LARGEST_PUBLISHED_CONTEXT = 256_000
"""Providers charge double for prompts much longer than this. `llm.context_tokens` may go past it."""
BYTES_PER_TOKEN, MOST_BYTES_PER_TOKEN = 3, 6
FRAMING_TOKENS = 100
HEADROOM_CHARS = 3000
"""Kept free for what is added to a prompt: a schema, and the problem with the last reply."""
LEAST_PROMPT_CHARS, LEAST_OUTPUT_TOKENS = 3000, 1000
NEARLY_FULL, AFTER_DROPPING = 0.9, 0.6
"""The shares of the room for input at which old outputs are dropped, and down to which."""
DROPPED_OUTPUT = "[This output was dropped to save room.]"


@dataclass(frozen=True)
class Request:
    """What to send, in no API's format yet."""

    model: str
    api: Api
    quirks: Quirks
    opening: list[Message]
    turns: Sequence[Turn]
    tools: Sequence[Tool]
    schema: type[BaseModel] | None
    window: Window
    context_tokens: int
    output_tokens: int

    @cached_property
    def size(self) -> int:
        """Bytes of text."""
        texts = [message["content"] for message in self.opening]
        texts += [tool.model_dump_json() for tool in self.tools]
        for turn in self.turns:
            texts += [turn.reply.text, *(call.arguments for call in turn.reply.tool_calls), *turn.results, turn.notice]
        return _bytes(texts)

    @property
    def likely_input_tokens(self) -> int:
        counted, new_bytes = self._counted_and_new()
        # Some servers leave cached tokens out of their count.
        return max(counted + new_bytes // BYTES_PER_TOKEN, self.size // MOST_BYTES_PER_TOKEN)

    @property
    def most_input_tokens(self) -> int:
        """What to reserve. No tokeniser makes more than a token per byte, and prose has about a quarter of one."""
        counted, new_bytes = self._counted_and_new()
        per_byte = 1.0
        if not counted and self.quirks.tokens_per_byte:
            per_byte = min(1, max(0.5, 1.5 * self.quirks.tokens_per_byte))
        return max(counted + math.ceil(new_bytes * per_byte), self.likely_input_tokens) + FRAMING_TOKENS

    def _counted_and_new(self) -> tuple[int, int]:
        """The tokens that the endpoint counted at the last turn, and the bytes that it has not counted."""
        if self.turns:
            last = self.turns[-1]
            if last.reply.tokens and last.reply.window == self.window:
                return last.reply.tokens, _bytes([*last.results, last.notice])
        # The model's reasoning is sent back too, and only its count of tokens tells how long that is.
        reasoning = sum(_reasoning_tokens(turn.reply) for turn in self.turns)
        schema = json.dumps(self.schema.model_json_schema()) if self.schema else ""
        return 0, self.size + len(schema) + reasoning * BYTES_PER_TOKEN


def context_tokens(settings: Settings, model: str, quirks: Quirks | None = None) -> int:
    """The user's figure, or the published one, or a default; but less if the endpoint has shown that it is less."""
    tokens = settings.llm.context_tokens
    if tokens is None:
        facts = published(provider_of(settings), model)
        known = facts.context_window if facts else None
        tokens = min(known or DEFAULT_CONTEXT, LARGEST_PUBLISHED_CONTEXT)
    if quirks and quirks.context_tokens:
        return min(tokens, quirks.context_tokens)
    return tokens


def prompt_chars(settings: Settings, model: str, quirks: Quirks | None = None) -> int:
    """The size that every prompt for this model is rendered within. It leaves half of the room to a conversation."""
    size = _input_room(settings, context_tokens(settings, model, quirks)) * BYTES_PER_TOKEN // 2
    size = min(size, settings.llm.max_prompt_chars or size)
    return max(LEAST_PROMPT_CHARS, size - min(HEADROOM_CHARS, size // 5))


def fit(
    conversation: Conversation, schema: type[BaseModel] | None, settings: Settings, model: str, quirks: Quirks
) -> Request:
    """The next request. It extends the last one, unless that would nearly fill the context."""
    llm = settings.llm
    context = context_tokens(settings, model, quirks)
    size = prompt_chars(settings, model, quirks)
    opening = conversation.opening(size)
    use_responses = llm.api == "responses" or (llm.api == "auto" and quirks.needs_responses)

    def within(window: Window) -> Request:
        return Request(
            model=model,
            api="responses" if use_responses else "chat",
            quirks=quirks,
            opening=_opening_shown(opening, window, quirks),
            turns=_turns_shown(conversation.turns, window),
            tools=conversation.tools,
            schema=schema,
            window=window,
            context_tokens=context,
            output_tokens=min(llm.max_output_tokens, quirks.output_tokens or llm.max_output_tokens),
        )

    last_window = conversation.turns[-1].reply.window if conversation.turns else None
    window = last_window.model_copy(update={"prompt_chars": size}) if last_window else Window(prompt_chars=size)
    request = within(window)
    room = _input_room(settings, context)
    if request.likely_input_tokens > NEARLY_FULL * room:
        for smaller in _smaller_windows(window, len(conversation.turns)):
            request = within(smaller)
            if request.likely_input_tokens <= AFTER_DROPPING * room:
                break
    left = max(LEAST_OUTPUT_TOKENS, context - request.likely_input_tokens)
    return replace(request, output_tokens=min(request.output_tokens, left))


def extended(messages: list[Message], text: str) -> list[Message]:
    """Adds a paragraph to the last message, which is the user's."""
    return [*messages[:-1], {"role": "user", "content": f"{messages[-1]['content']}\n\n{text}"}]


def _input_room(settings: Settings, context: int) -> int:
    return context - min(settings.llm.max_output_tokens, context // 4)


def _smaller_windows(window: Window, turns: int) -> list[Window]:
    """Without the oldest outputs, then without the oldest turns. The last turn stays whole."""
    windows = [window]
    for count in range(window.outputs_dropped + 1, turns):
        windows.append(windows[-1].model_copy(update={"outputs_dropped": count}))
    for count in range(window.turns_dropped + 1, turns):
        windows.append(windows[-1].model_copy(update={"turns_dropped": count}))
    return windows[1:]


def _opening_shown(opening: list[Message], window: Window, quirks: Quirks) -> list[Message]:
    if window.turns_dropped:
        opening = extended(opening, f"[Your first {window.turns_dropped} turns were dropped to save room.]")
    if "system" in quirks.refused:
        return [{"role": "user", "content": "\n\n".join(message["content"] for message in opening)}]
    return opening


def _turns_shown(turns: Sequence[Turn], window: Window) -> list[Turn]:
    shown = []
    for number in range(window.turns_dropped, len(turns)):
        results = turns[number].results
        if number < window.outputs_dropped:
            results = tuple(min(result, DROPPED_OUTPUT, key=len) for result in results)
        elif sum(map(len, results)) > window.prompt_chars:  # One turn alone must not overflow the context.
            results = tuple(clip(result, window.prompt_chars // len(results)) for result in results)
        shown.append(turns[number].model_copy(update={"results": results}))
    return shown


def _reasoning_tokens(reply: Reply) -> int:
    visible = _bytes([reply.text, *(call.arguments for call in reply.tool_calls)])
    return max(0, (reply.output_tokens or 0) - visible // BYTES_PER_TOKEN)


def _bytes(texts: Sequence[str]) -> int:
    return sum(len(text.encode(errors="replace")) for text in texts)

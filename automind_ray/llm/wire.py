"""What the two APIs' formats have in common: tool calls, usage and marks for the provider's cache."""

import json
import secrets
import string
from collections.abc import Collection
from typing import Protocol

from automind_ray.common import digest
from automind_ray.llm.calls import Json, Message, Reply
from automind_ray.llm.sizing import Request

EMPTY_REPLY = "(no reply)"
"""Stands in the history for a reply with neither text nor calls, which some servers refuse to be sent."""


class Reader(Protocol):
    """Builds a reply from a stream's events, or from a whole body."""

    finished: bool

    def add(self, event: Json) -> int:
        """Returns how many characters of output the event brought."""

    def reply(self) -> Reply: ...


class InBodyError(Exception):
    """An error that came inside a response with status 200."""

    def __init__(self, error: object) -> None:
        super().__init__(json.dumps(error))
        code = str(error.get("code")) if isinstance(error, dict) else ""
        self.status = int(code) if code.isdecimal() else 500


def call_id(given: object, taken: Collection[str]) -> str:
    """The server's id, or else a new one of nine letters and digits, which is a form that every server takes."""
    if given and str(given) not in taken:
        return str(given)
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))


def arguments_text(arguments: object) -> str:
    """Some servers send an object, or nothing, where a string is due."""
    return arguments if isinstance(arguments, str) else json.dumps(arguments or {})


def is_json_object(text: str) -> bool:
    try:
        value = json.loads(text)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict)


def replayable(arguments: str) -> str:
    """vLLM and llama.cpp parse old calls again, so a malformed one would fail every later turn."""
    return arguments if is_json_object(arguments) else "{}"


def usage_fields(usage: Json, input_name: str, output_name: str) -> Json:
    """A reply's counts of tokens. One that is missing, or is no count, is unknown."""
    read = _count(usage.get(input_name)) or None
    written = _count(usage.get(output_name))
    total = _count(usage.get("total_tokens"))
    if read and total and total >= read:  # Gemini counts its thinking only in the total.
        written = max(written or 0, total - read)
    details = usage.get(f"{input_name}_details") or {}
    return {
        "input_tokens": read,
        "output_tokens": written,
        "cached_tokens": _count(details.get("cached_tokens")) or 0,
        "cache_write_tokens": _count(details.get("cache_write_tokens")),
    }


def cache_mark(request: Request, provider: str | None) -> Json:
    """The field that marks the end of a prefix worth caching. Empty where the endpoint needs or takes none."""
    mark: Json = {}
    if provider == "openrouter" or request.model.startswith("anthropic/"):
        mark = {"cache_control": {"type": "ephemeral"}}
    elif provider in ("openai", "azure") or request.quirks.reports_cache_writes:
        mark = {"prompt_cache_breakpoint": {"mode": "explicit"}}
    return {name: value for name, value in mark.items() if name not in request.quirks.refused}


def marked(message: Message, mark: Json, part_type: str) -> Message:
    if not mark or not isinstance(message["content"], str):
        return message
    return message | {"content": [{"type": part_type, "text": message["content"], **mark}]}


def cache_key(request: Request, provider: str | None) -> Json:
    """Has OpenAI route requests that begin alike to the same cache."""
    if provider in ("openai", "azure") and len(request.opening) > 1:
        return {"prompt_cache_key": digest(request.opening[0]["content"])}
    return {}


def json_mode(request: Request) -> str | None:
    """The strictest way of asking for JSON that has not been refused."""
    if request.schema is None or "json_object" in request.quirks.refused:
        return None
    return "json_object" if "json_schema" in request.quirks.refused else "json_schema"


def strict_schema(request: Request) -> Json:
    assert request.schema
    return {"name": request.schema.__name__, "schema": request.schema.model_json_schema(), "strict": True}


def _count(value: object) -> int | None:
    if isinstance(value, int | float) and 0 <= value < 1e12:
        return int(value)
    return None

"""Sends one request to any OpenAI-compatible endpoint, and reads the reply within limits on time and size."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from automind_ray.errors import InputError
from automind_ray.llm import chat, responses
from automind_ray.llm.calls import Json, Reply
from automind_ray.llm.providers import OPENAI_URL, provider_of
from automind_ray.llm.refusals import (
    CutOffError,
    OversizeError,
    Refusal,
    RetryError,
    TimedOutError,
    UnansweredError,
    UnreachableError,
)
from automind_ray.llm.sizing import Request
from automind_ray.llm.wire import InBodyError, Reader
from automind_ray.settings import Settings

if TYPE_CHECKING:
    import httpx2
    import openai

CONNECT_SECONDS = 10
LARGEST_REPLY = 2_000_000
"""In bytes of a body or of one event, and in characters of a stream's output."""
SLOWEST_STREAM = 20
"""Characters of output a second. A stream that keeps up this rate never times out."""
ERROR_CHARS_READ = 4000


def find_key(settings: Settings) -> SecretStr:
    """The key, read once by the driver. It is no part of the settings, so that it is never written anywhere."""
    url = urlsplit(settings.base_url or "")
    if settings.base_url and url.scheme not in ("http", "https"):
        raise InputError(f'--base-url must start with http:// or https://, but is "{settings.base_url}".')
    if "@" in url.netloc:
        raise InputError("--base-url is written to the run's folder, so it must hold no password. Use OPENAI_API_KEY.")
    key = _read_key(settings).strip()
    if settings.model and not (key.isascii() and key.isprintable()):
        source = settings.llm.api_key_file or "OPENAI_API_KEY"
        raise InputError(f"the key in {source} must be one line of plain characters.")
    if settings.model and not settings.base_url and (not key or settings.llm.azure_api_version):
        raise InputError(f'the model "{settings.model}" needs OPENAI_API_KEY, or its own endpoint in --base-url.')
    return SecretStr(key or "none")


def _read_key(settings: Settings) -> str:
    if path := settings.llm.api_key_file:
        try:
            return path.read_text("utf-8-sig")
        except (OSError, ValueError) as error:
            raise InputError(f"llm.api_key_file: cannot read {path}: {type(error).__name__}.") from None
    if settings.llm.azure_api_version and os.environ.get("AZURE_OPENAI_API_KEY"):
        return os.environ["AZURE_OPENAI_API_KEY"]
    return os.environ.get("OPENAI_API_KEY", "")


class Client:
    def __init__(self, settings: Settings, key: SecretStr) -> None:
        self.settings = settings
        self.where = settings.base_url or OPENAI_URL
        self._key = key

    @cached_property
    def provider(self) -> str | None:
        return provider_of(self.settings)

    @cached_property
    def sdk(self) -> "openai.AsyncOpenAI":
        """Made on first use, since importing openai takes a second that a run without a model need not pay."""
        import openai

        settings = self.settings
        shared: dict[str, Any] = {
            "api_key": self._key.get_secret_value(),
            "max_retries": 0,  # Its own retries would pay for a call that nothing reserved.
            "timeout": openai.Timeout(None, connect=CONNECT_SECONDS),  # Its others restart at every byte.
        }
        if version := settings.llm.azure_api_version:
            return openai.AsyncAzureOpenAI(azure_endpoint=settings.base_url or "", api_version=version, **shared)
        return openai.AsyncOpenAI(base_url=settings.base_url, **shared)

    async def send(self, request: Request) -> Reply:
        """Raises one of the errors in `refusals`, or a `FatalError` or `ReplyError`."""
        llm = self.settings.llm
        if request.api == "responses":
            path, body = responses.PATH, responses.body(request, llm, self.provider)
            reader: Reader = responses.Reader()
        else:
            path, body = chat.PATH, chat.body(request, llm, self.provider)
            reader = chat.Reader()
        try:
            return await self._exchange(path, body, reader, request)
        except CutOffError:
            return Reply(text="", cut_short=True, api=request.api)

    async def _exchange(self, path: str, body: Json, reader: Reader, request: Request) -> Reply:
        import httpx2
        import openai

        def refusal(status: int, text: str, headers: Mapping[str, str]) -> Exception:
            return Refusal(self.where, status, self._quotable(text), headers, request, body).error()

        sdk, seconds = self.sdk, self.settings.llm.timeout
        reading = _Reading(reader, seconds)
        try:
            async with reading.timeout:
                response = await sdk.post(path, body=_encodable(body), cast_to=httpx2.Response, stream=True)
                async with aclosing(response):
                    await reading.read(response)
            return reading.reply()
        except openai.APIStatusError as error:
            raise refusal(error.status_code, error.response.text, error.response.headers) from None
        except InBodyError as error:
            fault = refusal(error.status, str(error), {})
            if reading.output_chars and isinstance(fault, RetryError):
                raise UnansweredError(str(fault)) from None
            raise fault from None
        except (TimeoutError, openai.APIConnectionError, httpx2.RequestError) as error:
            if reader.finished:  # Only the count of tokens is lost.
                return reading.reply()
            if isinstance(error, TimeoutError):
                raise TimedOutError(f"no whole reply within {seconds:g} s (llm.timeout)") from None
            cause = self._quotable(str(error.__cause__ or "") or str(error))
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
                raise UnreachableError(cause) from None
            raise UnansweredError(cause or "the connection broke") from None
        except (ValueError, AttributeError, TypeError, LookupError, RecursionError):
            kind = UnansweredError if reading.output_chars else RetryError
            start = self._quotable(reading.latest.decode(errors="replace"))[:120]
            raise kind(f"the reply is not a model's: {start!r}") from None

    def _quotable(self, text: str) -> str:
        """The start of an endpoint's text, on one line and without the key."""
        key = self._key.get_secret_value()
        if len(key) > 4:
            text = text.replace(key, "[key]")
        return " ".join(text[:ERROR_CHARS_READ].split())


class _Reading:
    """Feeds one response to a reader. Output wins back time, but a trickle of bytes does not."""

    def __init__(self, reader: Reader, seconds: float) -> None:
        self._reader = reader
        self._seconds = seconds
        self.timeout = asyncio.timeout(seconds)
        self.output_chars = 0
        self.latest = b""

    async def read(self, response: "httpx2.Response") -> None:
        # Whatever was asked for, a server may ignore `stream`.
        if "text/event-stream" not in response.headers.get("content-type", ""):
            self._add(await _whole(response))
            return
        async for data in _events(response):
            if data == b"[DONE]":
                return
            self._add(data)
        if not self._reader.finished:
            raise UnansweredError("the stream broke off")

    def reply(self) -> Reply:
        fields = _encodable(self._reader.reply().model_dump())
        _require_small(len(json.dumps(fields["items"], ensure_ascii=False)))
        return Reply.model_validate(fields)

    def _add(self, data: bytes) -> None:
        self.latest = data
        chars = self._reader.add(json.loads(data.decode(errors="replace")))
        self.output_chars += chars
        _require_small(self.output_chars)
        if chars and not self.timeout.expired():
            earned = (self.timeout.when() or 0) + chars / SLOWEST_STREAM
            self.timeout.reschedule(min(earned, asyncio.get_running_loop().time() + self._seconds))


async def _whole(response: "httpx2.Response") -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        _require_small(len(body))
    return bytes(body)


async def _events(response: "httpx2.Response") -> AsyncIterator[bytes]:
    """The data of each server-sent event."""
    unfinished_line, data = b"", b""
    async for chunk in response.aiter_bytes():
        *lines, unfinished_line = (unfinished_line + chunk).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                data += line.removeprefix(b"data:").strip()
            elif data and not line.strip():
                yield data
                data = b""
        _require_small(len(unfinished_line) + len(data))
    if data:
        yield data


def _require_small(size: int) -> None:
    if size > LARGEST_REPLY:
        raise OversizeError(f"The reply is larger than {LARGEST_REPLY / 1e6:g} MB, so it was not read.")


def _encodable(fields: Json) -> Json:
    """Replaces lone surrogates, which JSON can spell but UTF-8 cannot hold."""
    cleaned: Json = json.loads(json.dumps(fields, ensure_ascii=False).encode(errors="replace"))
    return cleaned

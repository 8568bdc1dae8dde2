"""Sends one request to any OpenAI-compatible endpoint, and turns what goes wrong into errors of our own."""

import asyncio
import os
from collections.abc import Mapping
from contextlib import aclosing
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from automind_ray.errors import InputError
from automind_ray.llm import chat, responses
from automind_ray.llm.calls import Json, Reply
from automind_ray.llm.providers import OPENAI_URL, provider_of
from automind_ray.llm.receiving import Receiver, encodable
from automind_ray.llm.refusals import (
    CutOffError,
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
    import openai

CONNECT_SECONDS = 10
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
            path = responses.PATH
            body = responses.body(request, llm, self.provider)
            reader: Reader = responses.Reader()
        else:
            path = chat.PATH
            body = chat.body(request, llm, self.provider)
            reader = chat.Reader()
        try:
            return await self._exchange(path, body, reader, request)
        except CutOffError:
            return Reply(text="", cut_short=True, api=request.api)

    async def listed_models(self) -> dict[str, Json]:
        """What the endpoint says of each of its models. Empty if it has no list, which is no fault."""
        import openai

        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                page = await self.sdk.models.list()
            return {model.id: model.to_dict(warnings=False) for model in page.data}
        except (openai.APIError, TimeoutError, AttributeError, TypeError, ValueError):
            return {}

    async def _exchange(self, path: str, body: Json, reader: Reader, request: Request) -> Reply:
        import httpx2
        import openai

        def refusal(status: int, text: str, headers: Mapping[str, str]) -> Exception:
            return Refusal(self.where, status, self._quotable(text), headers, request, body).error()

        sdk = self.sdk  # Before the clock starts.
        seconds = self.settings.llm.timeout
        receiver = Receiver(reader, seconds)
        try:
            async with receiver.timeout:
                response = await sdk.post(path, body=encodable(body), cast_to=httpx2.Response, stream=True)
                async with aclosing(response):
                    await receiver.receive(response)
            return receiver.reply()
        except openai.APIStatusError as error:
            raise refusal(error.status_code, error.response.text, error.response.headers) from None
        except InBodyError as error:
            fault = refusal(error.status, str(error), {})
            if receiver.output_chars and isinstance(fault, RetryError):
                raise UnansweredError(str(fault)) from None
            raise fault from None
        except (TimeoutError, openai.APIConnectionError, httpx2.RequestError) as error:
            if reader.finished:  # Only the count of tokens is lost.
                return receiver.reply()
            if isinstance(error, TimeoutError):
                raise TimedOutError(f"no whole reply within {seconds:g} s (llm.timeout)") from None
            cause = self._quotable(str(error.__cause__ or "") or str(error))
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
                raise UnreachableError(cause) from None
            raise UnansweredError(cause or "the connection broke") from None
        except (ValueError, AttributeError, TypeError, LookupError, RecursionError):
            kind = UnansweredError if receiver.output_chars else RetryError
            start = self._quotable(receiver.latest.decode(errors="replace"))[:120]
            raise kind(f"the reply is not a model's: {start!r}") from None

    def _quotable(self, text: str) -> str:
        """The start of an endpoint's text, on one line and without the key."""
        key = self._key.get_secret_value()
        if len(key) > 4:
            text = text.replace(key, "[key]")
        return " ".join(text[:ERROR_CHARS_READ].split())

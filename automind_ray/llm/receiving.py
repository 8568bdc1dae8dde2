"""Receives one response, whole or streamed, within limits on time and size."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from automind_ray.llm.calls import Json, Reply
from automind_ray.llm.refusals import OversizeError, UnansweredError
from automind_ray.llm.wire import Reader

if TYPE_CHECKING:
    import httpx2

LARGEST_REPLY = 2_000_000
"""In bytes of a body or of one event, and in characters of a stream's output."""
SLOWEST_STREAM = 20
"""Characters of output a second. A stream that keeps up this rate never times out."""


class Receiver:
    """Feeds one response to a reader. Output wins back time, but a trickle of bytes does not."""

    def __init__(self, reader: Reader, seconds: float) -> None:
        self._reader = reader
        self._seconds = seconds
        self.timeout = asyncio.timeout(seconds)
        self.output_chars = 0
        self.latest = b""

    async def receive(self, response: "httpx2.Response") -> None:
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
        fields = encodable(self._reader.reply().model_dump())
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
    unfinished_line = b""
    data = b""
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


def encodable(fields: Json) -> Json:
    """Replaces lone surrogates, which JSON can spell but UTF-8 cannot hold."""
    cleaned: Json = json.loads(json.dumps(fields, ensure_ascii=False).encode(errors="replace"))
    return cleaned

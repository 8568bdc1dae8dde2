"""The Chat Completions API: the body of a request, and the reading of its reply."""

import json

from automind_ray.llm import wire
from automind_ray.llm.calls import Json, Message, Reply, ToolCall
from automind_ray.llm.conversation import Turn
from automind_ray.llm.sizing import Request
from automind_ray.settings import ModelSettings

PATH = "/chat/completions"
STREAMED_TEXTS = ("content", "refusal", "reasoning", "reasoning_content")


def body(request: Request, llm: ModelSettings, provider: str | None) -> Json:
    refused = request.quirks.refused
    length_field = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
    fields: Json = {"model": request.model, "messages": _messages(request, provider)}
    fields[length_field] = request.output_tokens
    if request.tools:
        fields["tools"] = [{"type": "function", "function": tool.model_dump()} for tool in request.tools]
    if mode := wire.json_mode(request):
        fields["response_format"] = {"type": mode}
        if mode == "json_schema":
            fields["response_format"]["json_schema"] = wire.strict_schema(request)
    optional = wire.cache_key(request, provider)
    if llm.temperature is not None:
        optional["temperature"] = llm.temperature
    if llm.stream and "stream" not in refused:
        optional |= {"stream": True, "stream_options": {"include_usage": True}}
    return fields | {name: value for name, value in optional.items() if name not in refused} | llm.extra


def answers(turn: Turn) -> list[Message]:
    """The messages that follow the model's own in a turn."""
    messages = [{"role": "tool", "tool_call_id": call.id, "content": text} for call, text in turn.answered_calls()]
    if turn.notice:
        messages.append({"role": "user", "content": turn.notice})
    return messages


def _messages(request: Request, provider: str | None) -> list[Message]:
    messages = list(request.opening)
    for turn in request.turns:
        message = _assistant_message(turn.reply)
        if request.quirks.needs_reasoning_content:
            message.setdefault("reasoning_content", "")
        messages += [message, *answers(turn)]
    mark = wire.cache_mark(request, provider)
    if messages[0]["role"] == "system":
        messages[0] = wire.marked(messages[0], mark, "text")
    if request.tools and "cache_control" in mark:  # OpenAI marks the end of a request by itself.
        messages[-1] = wire.marked(messages[-1], mark, "text")
    return messages


def _assistant_message(reply: Reply) -> Message:
    """The message as it came, mended only where a server would refuse it."""
    original: Message = reply.items[0] if reply.items and reply.api == "chat" else {"content": reply.text}
    message = {name: value for name, value in original.items() if value is not None and name != "tool_calls"}
    message["role"] = "assistant"
    if not reply.tool_calls:
        return message | {"content": original.get("content") or wire.EMPTY_REPLY}
    calls = []
    original_calls = original.get("tool_calls") or [{} for _ in reply.tool_calls]
    for call, original_call in zip(reply.tool_calls, original_calls, strict=True):
        kept = {name: value for name, value in original_call.items() if name != "index"}
        function = {"name": call.name, "arguments": wire.replayable(call.arguments)}
        calls.append(kept | {"id": call.id, "type": "function", "function": function})
    content = original["content"] if reply.text.strip() else None
    return message | {"content": content, "tool_calls": calls}


class Reader:
    """Builds a reply from a stream's chunks, or from a whole completion."""

    def __init__(self) -> None:
        self.finished = False
        self._message: Message = {}
        self._finish_reason: str | None = None
        self._usage: Json = {}
        self._fingerprint: str | None = None

    def add(self, event: Json) -> int:
        choice = (event.get("choices") or [{}])[0]
        if error := event.get("error") or choice.get("error"):  # A router's way to pass on its provider's refusal.
            raise wire.InBodyError(error)
        self._usage = event.get("usage") or self._usage
        self._fingerprint = event.get("system_fingerprint") or self._fingerprint
        if choice.get("finish_reason"):
            self._finish_reason = choice["finish_reason"]
            self.finished = True
        if choice.get("delta"):
            return self._add_delta(choice["delta"])
        self._message = choice.get("message") or self._message
        return 0

    def reply(self) -> Reply:
        if self._finish_reason == "error":
            raise wire.InBodyError("the provider failed in the middle of its reply")
        message = self._message
        if "reasoning_content" in message:  # DeepSeek wants it back even when it is empty.
            message["reasoning_content"] = message["reasoning_content"] or ""
        calls: list[ToolCall] = []
        for call in message.get("tool_calls") or []:
            function = call.get("function") or {}
            calls.append(
                ToolCall(
                    id=wire.call_id(call.get("id"), [earlier.id for earlier in calls]),
                    name=function.get("name") or "unnamed",
                    arguments=wire.arguments_text(function.get("arguments")),
                )
            )
        filtered = "content_filter" if self._finish_reason == "content_filter" else None
        return Reply(
            text=_text(message.get("content")),
            tool_calls=tuple(calls),
            cut_short=self._finish_reason == "length",
            blocked=message.get("refusal") or filtered,
            fingerprint=self._fingerprint,
            items=(message,),
            **wire.usage_fields(self._usage, "prompt_tokens", "completion_tokens"),
        )

    def _add_delta(self, delta: Json) -> int:
        message = self._message
        size = 0
        for name, value in delta.items():
            if value is None:
                message.setdefault(name, None)
            elif name in STREAMED_TEXTS:
                text = _text(value)
                message[name] = (message.get(name) or "") + text
                size += len(text)
            elif name == "tool_calls":
                size += sum(self._add_to_call(fragment) for fragment in value)
            elif name == "reasoning_details":
                size += sum(self._add_detail(fragment) for fragment in value)
            elif name == "extra_content" and message.get("tool_calls"):  # Gemini's signature for the call before.
                size += self._add_to_call({name: value})
            else:
                message[name] = value
        return size

    def _add_to_call(self, fragment: Json) -> int:
        calls = _list_in(self._message, "tool_calls")
        call = _call_continued(calls, fragment)
        if call is None:
            call = {"function": {"name": "", "arguments": ""}}
            if self._message.get("extra_content"):  # Gemini's signature came ahead of its call.
                call["extra_content"] = self._message.pop("extra_content")
            calls.append(call)
        for name, value in fragment.items():
            if name != "function" and value not in (None, ""):
                call.setdefault(name, value)
        piece = fragment.get("function") or {}
        arguments = wire.arguments_text(piece.get("arguments") or "")
        call["function"]["name"] = call["function"]["name"] or piece.get("name") or ""
        call["function"]["arguments"] += arguments
        return len(arguments) + len(piece.get("name") or "")

    def _add_detail(self, fragment: Json) -> int:
        """OpenRouter streams a block of reasoning in pieces, and its signature last."""
        details = _list_in(self._message, "reasoning_details")
        field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(fragment.get("type", ""))
        last = details[-1] if details else {}
        same_block = all(last.get(name) == fragment.get(name) for name in ("type", "index"))
        if field is None or not same_block or last.get("signature"):
            details.append(fragment)
            return len(json.dumps(fragment))
        piece = fragment.get(field) or ""
        joined = (last.get(field) or "") + piece
        last.update({name: value for name, value in fragment.items() if value})
        last[field] = joined
        return len(piece)


def _call_continued(calls: list[Json], fragment: Json) -> Json | None:
    """The call that a fragment adds to, or None if it starts one. Gemini gives no index, or the same one to all."""
    if fragment.get("index") is not None:
        calls = [call for call in calls if call.get("index") == fragment["index"]]
    if not calls:
        return None
    for call in calls:
        if fragment.get("id") and call.get("id") == fragment["id"]:
            return call
    last = calls[-1]
    names_a_tool = (fragment.get("function") or {}).get("name")
    if not (names_a_tool and last["function"]["name"]):
        return last
    starts_another = fragment.get("id") or wire.is_json_object(last["function"]["arguments"])
    return None if starts_another else last


def _list_in(message: Message, name: str) -> list[Json]:
    """The message's list of that name, which is added if it is missing or null."""
    entries: list[Json] = message.get(name) or []
    message[name] = entries
    return entries


def _text(content: str | list[Json] | None) -> str:
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content)
    return content or ""

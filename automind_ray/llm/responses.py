"""The Responses API: the body of a request, and the reading of its reply."""

from automind_ray.llm import wire
from automind_ray.llm.calls import Json, Reply, ToolCall
from automind_ray.llm.sizing import Request
from automind_ray.settings import ModelSettings

PATH = "/responses"
MOVED_FIELDS = {"reasoning_effort": ("reasoning", "effort"), "verbosity": ("text", "verbosity")}
"""Fields of `llm.extra` that this API keeps elsewhere than Chat Completions does."""


def body(request: Request, llm: ModelSettings, provider: str | None) -> Json:
    fields: Json = {
        "model": request.model,
        "input": _input(request, provider),
        "max_output_tokens": request.output_tokens,
        "store": False,  # By default the provider would keep the user's data.
    }
    optional = wire.cache_key(request, provider)
    if request.tools:
        fields["tools"] = [{"type": "function", **tool.model_dump(), "strict": False} for tool in request.tools]
        optional["include"] = ["reasoning.encrypted_content"]
    if mode := wire.json_mode(request):
        schema = wire.strict_schema(request) if mode == "json_schema" else {}
        fields["text"] = {"format": {"type": mode, **schema}}
    if llm.temperature is not None:
        optional["temperature"] = llm.temperature
    if llm.stream:
        optional["stream"] = True
    fields |= {name: value for name, value in optional.items() if name not in request.quirks.refused}
    for name, value in llm.extra.items():
        if name in MOVED_FIELDS:
            section, new_name = MOVED_FIELDS[name]
            fields[section] = fields.get(section, {}) | {new_name: value}
        elif isinstance(value, dict):
            fields[name] = fields.get(name, {}) | value
        else:
            fields[name] = value
    return fields


def _input(request: Request, provider: str | None) -> list[Json]:
    items = list(request.opening)
    if items[0]["role"] == "system":
        items[0] = wire.marked(items[0], wire.cache_mark(request, provider), "input_text")
    for turn in request.turns:
        items += _output_items(turn.reply)
        for call, text in turn.answered_calls():
            items.append({"type": "function_call_output", "call_id": call.id, "output": text})
        if turn.notice:
            items.append({"role": "user", "content": turn.notice})
    return items


def _output_items(reply: Reply) -> list[Json]:
    """The items as they came, mended only where a server would refuse them."""
    if reply.api == "responses":
        originals = list(reply.items)
    else:
        originals = [{"role": "assistant", "content": reply.text}] if reply.text else []
        originals += [{"type": "function_call"} for _ in reply.tool_calls]
    items = []
    calls = iter(reply.tool_calls)
    for item in originals:
        if item.get("type") == "function_call":
            call = next(calls)
            items.append(item | {"call_id": call.id, "name": call.name, "arguments": wire.replayable(call.arguments)})
        elif item.get("type") != "reasoning" or item.get("encrypted_content") or item.get("content"):
            items.append(item)  # Reasoning with no content refers to what the provider was told not to store.
    while items and items[-1].get("type") == "reasoning":  # It was cut off, and is refused without what follows it.
        items.pop()
    return items or [{"role": "assistant", "content": wire.EMPTY_REPLY}]


class Reader:
    """Builds a reply from a stream's events, or from a whole response."""

    def __init__(self) -> None:
        self.finished = False
        self._streamed_items: list[Json] = []
        self._response: Json = {}

    def add(self, event: Json) -> int:
        kind = event.get("type")
        if kind == "error":
            raise wire.InBodyError(event.get("error") or event)
        if kind == "response.output_item.done":  # Only here is the encrypted reasoning sure to be whole.
            self._streamed_items.append(event["item"])
            return len(str(event["item"]))
        if kind in (None, "response.completed", "response.incomplete", "response.failed"):
            self._response = event["response"] if kind else event
            if self._response.get("error") or self._response.get("status") == "failed":
                raise wire.InBodyError(self._response.get("error"))
            self.finished = True
        return len(event.get("delta") or "")

    def reply(self) -> Reply:
        response = self._response
        output = response.get("output") or []
        items = self._streamed_items + output[len(self._streamed_items) :]
        calls: list[ToolCall] = []
        parts: list[Json] = []
        for item in items:
            if item.get("type") == "message":
                parts += item.get("content") or []
            elif item.get("type") == "function_call":
                calls.append(
                    ToolCall(
                        id=wire.call_id(item.get("call_id"), [earlier.id for earlier in calls]),
                        name=item.get("name") or "unnamed",
                        arguments=wire.arguments_text(item.get("arguments")),
                    )
                )
        refusal = "".join(part.get("refusal") or "" for part in parts)
        reason = (response.get("incomplete_details") or {}).get("reason")
        filtered = reason if reason == "content_filter" else None
        return Reply(
            text="\n".join(part["text"] for part in parts if part.get("text")),
            tool_calls=tuple(calls),
            cut_short=response.get("status") == "incomplete",
            blocked=refusal or filtered,
            api="responses",
            items=tuple(items),
            **wire.usage_fields(response.get("usage") or {}, "input_tokens", "output_tokens"),
        )

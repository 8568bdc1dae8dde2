"""Respells a scripted chat completion as a stream, or as the Responses API would give it."""


def chat_chunks(completion, *, with_usage):
    [choice] = completion["choices"]
    message = dict(choice["message"])
    tool_calls = message.pop("tool_calls", [])
    content = message.pop("content")
    deltas = [message]
    if content is not None:
        deltas += [{"content": half} for half in _halves(content)]
    for index, call in enumerate(tool_calls):
        first, second = _halves(call["function"]["arguments"])
        deltas.append({"tool_calls": [call | {"index": index, "function": call["function"] | {"arguments": first}}]})
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": second}}]})
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]})
    if with_usage and "usage" in completion:
        chunks.append({"choices": [], "usage": completion["usage"]})
    return [*chunks, "data: [DONE]\n\n"]


def response_of(completion):
    [choice] = completion["choices"]
    message = choice["message"]
    output = []
    if message["content"]:
        parts = [{"type": "output_text", "text": message["content"]}]
        output.append({"type": "message", "role": "assistant", "content": parts})
    for call in message.get("tool_calls", []):
        output.append({"type": "function_call", "call_id": call["id"], **call["function"]})
    response = {"status": "incomplete" if choice["finish_reason"] == "length" else "completed", "output": output}
    if usage := completion.get("usage"):
        response["usage"] = {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]}
    return response


def response_events(response):
    items = [{"type": "response.output_item.done", "item": item} for item in response["output"]]
    last = {"type": f"response.{response['status']}", "response": response}
    return [{"type": "response.created", "response": {"status": "in_progress"}}, *items, last]


def _halves(text):
    middle = len(text) // 2
    return text[:middle], text[middle:]

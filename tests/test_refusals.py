"""What the client learns from an endpoint's refusals, and what it must not."""

import asyncio
import itertools

import pytest

from automind_ray.errors import ReplyError
from automind_ray.llm.refusals import ContentFilterError
from tests.askers import LONG, READY, YES, Caller
from tests.scripted import Raw, completion, in_turn, refusal


def json_modes(server):
    return [request.body.get("response_format", {}).get("type") for request in server.requests]


@pytest.mark.parametrize(
    ("flagged", "api"),
    [
        (refusal(403, 'It requires moderation on OpenAI. Your input was flagged for "harassment".'), "chat"),
        (Raw({"error": {"code": "content_filter", "message": "The response was filtered."}}, 400), "chat"),
        (completion("", finish="content_filter"), "chat"),
        (completion(None, refusal="I cannot help with that."), "chat"),
        (Raw({"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}), "responses"),
        (Raw({"output": [{"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}]}), "responses"),
    ],
)
def test_a_flagged_request_fails_alone_and_by_name(serve, flagged, api):
    server = serve(other=in_turn(flagged, READY))
    caller = Caller(server.url, llm={"api": api})

    async def work():
        with pytest.raises(ContentFilterError, match="content filter"):
            await caller.question()
        return await caller.question()

    assert caller.run(work)
    assert ["json_schema" in str(request.body) for request in server.requests] == [True, True]


def test_refusals_are_adapted_to_once_and_remembered(serve):
    def picky(request):
        body = request.body
        if "temperature" in body:
            return refusal(400, "Unsupported value: 'temperature' does not support 0.2 with this model.")
        if "max_tokens" in body:
            return refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return refusal(400, "This response_format type is unavailable now") if "response_format" in body else READY

    server = serve(other=picky)
    assert Caller(server.url, llm={"temperature": 0.2}).ask(times=3) == [True] * 3
    assert json_modes(server) == ["json_schema"] * 3 + ["json_object"] + [None] * 3
    assert '"ready"' in server.requests[-1].question, "the schema is in the prompt"


@pytest.mark.parametrize(
    "overflow",
    [
        refusal(400, "This model's maximum context length is 4096 tokens."),
        refusal(500, "no", "exceed_context_size_error"),
    ],
)
def test_a_prompt_that_outgrows_the_context_gets_shorter(serve, overflow):
    server = serve(other=lambda request: overflow if len(request.text) > 15_000 else READY)
    assert Caller(server.url).ask(times=2, text="word " * 10_000) == [True, True]
    sizes = [len(request.text) for request in server.requests]
    assert sizes == sorted(sizes, reverse=True)
    assert sum(size <= 15_000 for size in sizes) == 2


@pytest.mark.parametrize("refusals", [1, 99])
def test_an_unexplained_refusal_of_one_prompt_teaches_nothing(serve, refusals):
    left = itertools.count(refusals, -1)
    server = serve(other=lambda request: refusal(400, "Nope.") if "Odd" in request.text and next(left) > 0 else READY)
    caller = Caller(server.url)

    async def work():
        await caller.question()
        [odd] = await asyncio.gather(caller.question("Odd?"), return_exceptions=True)
        await caller.question()
        return odd

    assert isinstance(caller.run(work), bool if refusals == 1 else ReplyError)
    assert server.requests[-1].body == server.requests[0].body


@pytest.mark.parametrize("field", ["response_format", "stream", "stream_options"])
def test_of_the_guesses_at_an_unexplained_refusal_only_the_one_that_worked_is_kept(serve, field):
    server = serve(other=lambda request: refusal(422, "Nope.") if field in request.body else READY)
    Caller(server.url).ask(times=4)
    assert all(field not in request.body for request in server.requests[-2:])
    assert ("response_format" in server.requests[-1].body) == (field != "response_format")


def test_a_lesson_is_forgotten_if_the_changed_request_fails_too(serve):
    blamed, flagged = refusal(400, "Bad response_format."), refusal(400, "content_filter")
    server = serve(other=in_turn(blamed, flagged, READY))
    caller = Caller(server.url, llm={"concurrency": 1})

    async def work():
        await asyncio.gather(caller.question(), return_exceptions=True)
        await caller.question()

    caller.run(work)
    assert json_modes(server) == ["json_schema", "json_object", "json_schema"]


def test_a_server_that_ignores_stream_is_understood(serve):
    assert Caller(serve(other=Raw(completion(YES).body)).url).ask() == [True]


@pytest.mark.parametrize("field", ["stream", "stream_options"])
def test_a_server_that_refuses_streams_or_their_usage_is_asked_for_whole_replies(serve, field):
    refused = refusal(400, f"Unrecognized request argument supplied: {field}")
    server = serve(other=lambda request: refused if field in request.body else READY)
    caller = Caller(server.url)
    caller.ask(times=2)
    assert (len(server.requests), caller.calls[-1].reply.tokens) == (3, 150)


def test_a_server_that_refuses_the_system_role_gets_its_text_from_the_user(serve):
    refused = refusal(400, "System role not supported")
    server = serve(other=lambda request: refused if request.messages[0]["role"] == "system" else READY)
    Caller(server.url).ask()
    assert server.requests[1].question.startswith("Be brief.\n\nReady?")


def test_a_request_too_large_for_the_rate_limit_is_shortened_without_waiting(serve):
    refused = refusal(429, "Request too large for it on tokens per min (TPM): Limit 10000, Requested 28500.")
    server = serve(other=lambda request: refused if len(request.text) > 20_000 else READY)
    caller = Caller(server.url)
    assert caller.ask(text=LONG) == [True]
    assert len(server.requests) == 2
    assert not any("Retrying" in note for note in caller.notes)


@pytest.mark.parametrize(
    "fault",
    [
        refusal(504, "The request took too long."),
        refusal(400, "The max_tokens or model output limit was reached. Please try again with higher max_tokens."),
    ],
)
def test_what_only_sounds_like_an_overflow_shrinks_nothing(serve, fault):
    server = serve(other=in_turn(fault, READY))
    Caller(server.url).ask(times=2, text=LONG)
    assert server.requests[2].body == server.requests[0].body


def test_when_the_prompt_and_the_reply_overflow_together_the_reply_gives_way_first(serve):
    def vllm(request):
        read, limit = len(request.text) // 4, request.body["max_tokens"]
        if read + limit <= 24_000:
            return READY
        parts = f"{read} in the messages, {limit} in the completion"
        return refusal(400, f"This model's maximum context length is 24000 tokens. However, you requested ({parts}).")

    server = serve(other=vllm)
    Caller(server.url).ask(text=LONG)
    assert [request.body["max_tokens"] for request in server.requests] == [16_000, 8000]
    assert server.requests[1].text == server.requests[0].text


def test_a_model_with_short_replies_is_asked_for_no_more(serve):
    refused = refusal(400, "max_tokens is too large. This model supports at most 4096 completion tokens.")
    server = serve(other=lambda request: refused if request.body["max_tokens"] > 4096 else READY)
    Caller(server.url).ask(times=2)
    assert [request.body["max_tokens"] for request in server.requests] == [16_000, 8000, 4000, 4000]


@pytest.mark.parametrize(("fingerprint", "shrinks"), [("fp_ollama", True), ("fp_44709d6fcb", False), (None, False)])
def test_a_low_count_of_prompt_tokens_means_a_cut_prompt_only_on_ollama(serve, fingerprint, shrinks):
    server = serve(other=Raw(completion(YES, usage=(4096, 5)).body | {"system_fingerprint": fingerprint}))
    Caller(server.url).ask(times=2, text=LONG)
    assert (len(server.requests[1].text) <= 2 * 4096) == shrinks

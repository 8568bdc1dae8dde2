"""Questions to a scripted server through the real openai client: faults, refusals, time limits and bills."""

import asyncio
import itertools
import logging
import socket
import threading

import pytest

from automind_ray.agents.prompting import prompt
from automind_ray.errors import BatchCapError, CapError, FatalError, InputError, ReplyError, TimeLimitError
from automind_ray.llm import retrying
from automind_ray.llm.asking import prompt_chars
from automind_ray.llm.budget import Account, Budget, Reservation
from automind_ray.llm.calls import Charge, cost, require_prices
from automind_ray.llm.refusals import ContentFilterError, OversizeError
from automind_ray.settings import Settings
from tests.askers import KEY, READY, Caller, Flag, prompt_of
from tests.scripted import Raw, Stream, completion, in_turn, refusal

YES = '{"ready": true}'
LONG = "word " * 10_000
PRICES = {"prices": {"unheard-of": {"input": 2, "cached_input": 0.5, "output": 10}}}
HOSTED = "gpt-6-luna"
"""A model whose price and context are published."""


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.01)


def delta(text):
    return {"choices": [{"delta": {"content": text}}]}


def json_modes(server):
    return [request.body.get("response_format", {}).get("type") for request in server.requests]


def silence(_):
    threading.Event().wait(5)


def test_an_unusable_reply_is_asked_again_with_its_problem(serve):
    server = serve(other=in_turn("Certainly!", completion(None), READY))
    caller = Caller(server.url)
    assert caller.ask() == [True]
    assert [bool(call.problem) for call in caller.calls] == [True, True, False]
    assert "no JSON object" in server.requests[1].question


@pytest.mark.parametrize("reply", ["null", Raw({"choices": None}), completion(YES, finish="length")])
def test_asking_again_is_bounded_and_a_cut_reply_is_never_used(serve, reply):
    server = serve(other=reply)
    with pytest.raises(ReplyError):
        Caller(server.url).ask()
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "OPENAI_API_KEY"),
        (Raw([{"error": {"code": 400, "message": "API key not valid."}}], 400), "OPENAI_API_KEY"),
        (refusal(404, "The model does not exist"), "--model"),
        (refusal(429, "You exceeded your quota", "insufficient_quota"), "credit"),
        (refusal(400, "Your credit balance is too low to access the Anthropic API."), "credit"),
        (refusal(402, "Insufficient Balance"), "credit"),
        (Raw({"error": {"code": 402, "message": "Add credits"}}), "credit"),
    ],
)
def test_a_fault_that_nothing_gets_past_stops_at_once_and_names_the_setting(serve, reply, named):
    server = serve(other=reply)
    with pytest.raises(FatalError, match=named) as caught:
        Caller(server.url).ask()
    assert server.url in str(caught.value)
    assert KEY not in str(caught.value)
    assert len(server.requests) == 1


def test_a_port_closed_from_the_start_is_fatal():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(FatalError, match=r"cannot reach.*127\.0\.0\.1.*\n.*--base-url"):
            Caller(f"http://127.0.0.1:{unused.getsockname()[1]}/v1").ask()


@pytest.mark.parametrize(
    "fault",
    [
        refusal(500, "oops"),
        Raw(status=0),
        Raw("<html>gateway</html>"),
        Raw({"error": {"code": 502, "message": "provider down"}}),
        Raw([{"error": {"code": 429, "message": "Resource exhausted (e.g. check quota)."}}], 429),
    ],
)
def test_a_passing_fault_is_retried_visibly(serve, fault, caplog):
    caller = Caller(serve(other=in_turn(fault, READY)).url)
    assert caller.ask() == [True]
    assert "Retrying" in caller.notes[0]
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


@pytest.mark.parametrize("headers", [{"Retry_After": 0.3}, {"retry_after_ms": 300, "Retry_After": 5000}])
def test_retry_after_is_honoured(serve, headers):
    server = serve(other=in_turn(refusal(429, "slow down", **headers), READY))
    Caller(server.url).ask()
    assert server.requests[1].started - server.requests[0].ended >= 0.3


def test_a_wait_longer_than_an_outage_stops_the_run_at_once(serve):
    with pytest.raises(FatalError, match="wait 86400 s"):
        Caller(serve(other=refusal(429, "daily limit", Retry_After=86400)).url).ask()


def test_the_endpoints_advice_on_retrying_is_honoured(serve):
    server = serve(other=in_turn(refusal(400, "a hiccup", x_should_retry="true"), READY))
    caller = Caller(server.url)
    assert caller.ask() == [True]
    assert "Retrying" in caller.notes[0]
    server = serve(other=refusal(500, "never", x_should_retry="false"))
    with pytest.raises(ReplyError, match="never"):
        Caller(server.url).ask()
    assert len(server.requests) == 1


def test_an_exhausted_budget_for_calls_in_flight_makes_the_client_wait_and_send_fewer(serve):
    seats = threading.Semaphore(2)

    def two_at_a_time(_):
        if not seats.acquire(blocking=False):
            return refusal(402, "Retry after in-flight requests settle.", "in_flight_budget_exhausted", Retry_After=0)
        threading.Event().wait(0.1)
        seats.release()
        return READY

    server = serve(other=two_at_a_time)
    caller = Caller(server.url)
    assert caller.run(lambda: asyncio.gather(*(caller.question() for _ in range(10)))) == [True] * 10
    assert len(server.requests) <= 26, "8 are refused at first, and few after that"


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


def test_calls_pause_while_a_server_that_has_answered_restarts(serve):
    first = serve()
    caller = Caller(first.url)

    async def conversation():
        await caller.question()
        first.close()
        waiting = asyncio.create_task(caller.question())
        while len(caller.notes) < 3 and not waiting.done():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        serve(port=first.server_port)
        return await waiting

    assert caller.run(conversation)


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


def test_a_prompt_gets_one_size_whatever_is_added_to_it(serve):
    caller = Caller(serve(other=in_turn("Certainly!", READY)).url)
    sizes = set()

    def recording(size):
        sizes.add(size)
        return prompt_of("Ready?")(size)

    async def work():
        await caller.asker.json("judge", "with a schema and a remark", recording, Flag)
        await caller.asker.ask("judge", "plain", recording, str)

    caller.run(work)
    assert sizes == {prompt_chars(caller.settings, "unheard-of")}


def test_prompts_are_sized_from_the_context_and_within_the_users_cap():
    def size(base_url=None, **llm):
        return prompt_chars(Settings(base_url=base_url, llm={"max_prompt_chars": 10**7} | llm), HOSTED)

    assert size(context_tokens=8000) < size("http://127.0.0.1:1/v1") < size() < size(context_tokens=1_000_000)
    assert 15_000 < size(max_prompt_chars=20_000) < 20_000


def test_a_stalled_server_cannot_hold_a_call_past_the_deadline_and_is_named(serve):
    caller = Caller(serve(other=silence).url, seconds=0.3)
    with pytest.raises(TimeLimitError, match="unheard-of had answered no request"):
        caller.ask()
    assert "answered no request" in caller.notes[0]
    assert len(caller.journal.unsettled) == 1, "the call may be billed, so its reservation stands"


@pytest.mark.parametrize("cap", [None, 17_000])
def test_a_model_that_never_answers_is_blamed_rather_than_the_cap(serve, cap):
    caller = Caller(serve(other=silence).url, max_tokens=cap, llm={"timeout": 0.1})
    errors = caller.run(lambda: asyncio.gather(caller.question(), caller.question(), return_exceptions=True))
    assert all(isinstance(error, FatalError) and "has answered no request" in str(error) for error in errors)


@pytest.mark.parametrize(
    ("piece", "content_type"),
    [(" ", "application/json"), (": alive\n\n", "text/event-stream"), (delta("a"), "text/event-stream")],
)
def test_a_trickle_does_not_defeat_the_time_out(serve, piece, content_type):
    trickle = Stream(itertools.repeat(piece), pause=0.15, content_type=content_type)
    caller = Caller(serve(other=in_turn(trickle, READY)).url, seconds=20, llm={"timeout": 0.3})
    assert caller.ask() == [True]
    assert "llm.timeout" in caller.notes[0]


def test_a_healthy_stream_may_outlast_the_time_out(serve):
    last = {"choices": [{"delta": {"content": YES}, "finish_reason": "stop"}]}
    server = serve(other=Stream([*[delta("Let me think about it. ")] * 16, last], pause=0.05))
    assert Caller(server.url, llm={"timeout": 0.5}).ask() == [True]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("piece", "content_type"),
    [("x" * 10**5, "application/json"), ("x" * 10**5, "text/event-stream"), (delta("x" * 10**5), "text/event-stream")],
    ids=["body", "line", "events"],
)
def test_an_endless_reply_is_refused_while_it_is_read_and_is_not_stored(serve, piece, content_type):
    caller = Caller(serve(other=Stream(itertools.repeat(piece), content_type=content_type)).url)
    with pytest.raises(OversizeError, match="2 MB"):
        caller.ask()
    assert caller.calls == []
    assert caller.charges[0].tokens > 16_000


def test_text_that_utf8_cannot_hold_is_replaced_in_both_directions(serve):
    caller = Caller(serve(other=f"\ud83d {YES}").url)
    assert caller.ask(text="Ready \udcff?") == [True]
    assert caller.calls[0].reply.text == f"? {YES}"


@pytest.mark.parametrize(
    ("usage", "tokens", "usd_per_million"),
    [
        ({"total_tokens": 6100}, 6100, 1000 * 2 + 5100 * 10),
        ({"prompt_tokens_details": {"cached_tokens": 800}}, 1100, 200 * 2 + 800 * 0.5 + 100 * 10),
        ({"prompt_tokens_details": {"cache_write_tokens": 800}}, 1100, 200 * 2 + 800 * 2.5 + 100 * 10),
    ],
    ids=["thinking", "cache reads", "cache writes"],
)
def test_the_bill_counts_each_kind_of_token_at_its_own_price(serve, usage, tokens, usd_per_million):
    reply = completion(YES, usage={"prompt_tokens": 1000, "completion_tokens": 100} | usage)
    caller = Caller(serve(other=reply).url, llm=PRICES)
    caller.ask()
    assert (caller.asker.spent.tokens, caller.asker.spent.usd) == (tokens, pytest.approx(usd_per_million / 1e6))


def test_published_prices_apply_only_at_their_providers_endpoint():
    plain = cost(Settings(), HOSTED, 1000, 0)
    assert cost(Settings(), HOSTED, 1000, 0, cached=1000) < plain
    assert cost(Settings(), HOSTED, 1000, 0, written=1000) == pytest.approx(1.25 * plain)
    assert cost(Settings(base_url="http://127.0.0.1:8000/v1"), HOSTED, 1000, 0) is None


@pytest.mark.parametrize("chars_per_token", [1, 4])
def test_questions_get_close_to_a_cap_and_stay_within_it(serve, chars_per_token):
    def greedy(request):
        return completion(YES, usage=(len(request.text) // chars_per_token, request.body["max_tokens"]))

    caller = Caller(serve(other=greedy).url, max_tokens=100_000)
    with pytest.raises(CapError, match="100,000 tokens"):
        caller.ask(times=20, text="word " * 1000)
    assert 92_000 < caller.asker.spent.tokens <= 100_000


def test_a_batchs_cap_has_an_error_of_its_own():
    async def main():
        budget = Budget(1, max_total_cost=1)
        await budget.open_accounts({"run": Account(Charge())})
        await budget.reserve(Reservation("ticket", "run", "holder", Charge(usd=2)))

    with pytest.raises(BatchCapError):
        asyncio.run(main())


def test_unknown_usage_and_prices_are_unknown_and_not_zero(serve):
    caller = Caller(serve(other=in_turn(completion(YES, usage=None), READY)).url)
    caller.ask(times=2)
    assert [(call.reply.tokens, call.usd) for call in caller.calls] == [(None, None), (150, None)]
    assert caller.journal.calls[0][1].tokens > 16_000, "against a cap it counts as its reservation"


def test_a_cost_cap_needs_a_price_which_the_user_can_give():
    with pytest.raises(InputError, match=r"llm\.prices\.unheard-of\.input"):
        require_prices(Settings(model="unheard-of", max_cost=1))
    priced = Settings(model="unheard-of", max_cost=1, llm={"prices": {"unheard-of": {"input": 2, "output": 10}}})
    assert cost(priced, "unheard-of", 1_000_000, 100_000) == 3


def test_the_limit_on_concurrent_requests_holds(serve):
    server = serve(delay=0.2)
    caller = Caller(server.url, llm={"concurrency": 3})
    caller.run(lambda: asyncio.gather(*(caller.question() for _ in range(9))))
    assert server.most_at_once("other") == 3


def test_roles_get_their_models_and_requests_their_extra_fields(serve):
    server = serve()
    caller = Caller(
        server.url, llm={"cheap_model": "cheap", "roles": {"coder": "codes"}, "extra": {"reasoning_effort": "low"}}
    )
    for role in ("planner", "coder", "verifier"):
        caller.ask(role=role)
    assert [request.body["model"] for request in server.requests] == ["unheard-of", "codes", "cheap"]
    assert server.requests[0].body["reasoning_effort"] == "low"
    assert "temperature" not in server.requests[0].body


def test_azure_is_addressed_by_deployment(serve):
    server = serve()
    Caller(server.url.removesuffix("/v1"), llm={"azure_api_version": "2025-01-01"}).ask()
    assert server.requests[0].path == "/openai/deployments/unheard-of/chat/completions?api-version=2025-01-01"
    assert server.requests[0].headers["api-key"] == KEY


def test_a_prompt_fits_its_size_whatever_goes_into_it():
    question = prompt("label", Settings(), text="word " * 1_000_000, choices=["a"], most=3)
    assert all(len(question(size)[0]["content"]) <= size for size in (3000, 60_000))

"""Questions to a scripted server through the real openai client: faults, and limits on time and size."""

import asyncio
import itertools
import logging
import socket
import threading

import pytest

from automind_ray.agents.prompting import prompt
from automind_ray.errors import FatalError, ReplyError, TimeLimitError
from automind_ray.llm import retrying
from automind_ray.llm.asking import prompt_chars
from automind_ray.llm.refusals import OversizeError
from automind_ray.settings import Settings
from tests.askers import HOSTED, KEY, READY, YES, Caller, Flag, prompt_of
from tests.scripted import Raw, Stream, completion, in_turn, refusal


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.01)


def delta(text):
    return {"choices": [{"delta": {"content": text}}]}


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

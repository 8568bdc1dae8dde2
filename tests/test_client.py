"""The real openai client against a scripted server."""

import asyncio
import socket
import time

import pytest
from pydantic import SecretStr

from automind_ray.agents.prompting import prompt
from automind_ray.errors import FatalError, InputError, LimitError, ReplyError
from automind_ray.llm.asking import Asker
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import Charge, cost, require_prices
from automind_ray.llm.client import Client
from automind_ray.llm.parsing import Answer
from automind_ray.settings import Settings
from tests.scripted import Raw, completion, in_turn, refusal

KEY = "sk-very-secret"
READY = {"ready": True}


class Flag(Answer):
    ready: bool


class Line:
    """One run's line to a model."""

    def __init__(self, url, seconds=60, **flags):
        self.settings, self.notes = Settings(**{"model": "unheard-of", "base_url": url} | flags), []
        self.memo, self.seconds = CallsInMemory(self.notes.append), seconds

    def run(self, conversation):
        async def main():
            budget = Budget(self.settings.llm.concurrency)
            await budget.open_accounts({"run": Account(Charge(), self.settings.max_tokens, self.settings.max_cost)})
            client = Client(self.settings, SecretStr(KEY))
            assert client.sdk
            asker = Asker(client, budget, self.memo, "run", "test", "0001", time.time() + self.seconds)
            return await conversation(
                lambda role="judge", text="Ready?": asker.json(role, "ping", self.prompt(text), Flag)
            )

        return asyncio.run(main())

    def ask(self, times=1, **question):
        async def conversation(ask):
            return [(await ask(**question)).ready for _ in range(times)]

        return self.run(conversation)

    @staticmethod
    def prompt(text):
        return lambda size: [{"role": "system", "content": "Be brief."}, {"role": "user", "content": text[: size - 10]}]

    @property
    def calls(self):
        return [call for _, _, call, _ in self.memo.calls if call]


def test_an_unusable_reply_is_asked_again_with_its_problem(serve):
    server = serve(other=in_turn("Certainly!", completion(None), READY))
    line = Line(server.url)
    assert line.ask() == [True]
    assert [bool(call.problem) for call in line.calls] == [True, True, False]
    assert "no JSON object" in server.requests[1].question


@pytest.mark.parametrize("reply", ["null", Raw({"choices": None}), completion('{"ready": true}', finish="length")])
def test_asking_again_is_bounded_and_a_cut_reply_is_never_used(serve, reply):
    server = serve(other=reply)
    with pytest.raises(ReplyError):
        Line(server.url).ask()
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "OPENAI_API_KEY"),
        (Raw([{"error": {"code": 400, "message": "API key not valid."}}], 400), "OPENAI_API_KEY"),
        (refusal(404, "The model does not exist"), "--model"),
        (refusal(429, "You exceeded your quota", "insufficient_quota"), "credit"),
        (refusal(402, "Insufficient Balance"), "credit"),
        (Raw({"error": {"code": 402, "message": "Add credits"}}), "credit"),
    ],
)
def test_a_fault_that_nothing_gets_past_stops_at_once_and_names_the_setting(serve, reply, named):
    server = serve(other=reply)
    with pytest.raises(FatalError, match=named) as caught:
        Line(server.url).ask()
    assert server.url in str(caught.value)
    assert KEY not in str(caught.value)
    assert len(server.requests) == 1


def test_a_port_closed_from_the_start_is_fatal():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(FatalError, match=r"cannot reach.*127\.0\.0\.1.*\n.*--base-url"):
            Line(f"http://127.0.0.1:{unused.getsockname()[1]}/v1").ask()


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
def test_a_passing_fault_is_retried_visibly(serve, fault):
    line = Line(serve(other=in_turn(fault, READY)).url)
    assert line.ask() == [True]
    assert "Retrying" in line.notes[0]


def test_retry_after_is_honoured(serve):
    server = serve(other=in_turn(refusal(429, "slow down", Retry_After=1.5), READY))
    Line(server.url).ask()
    assert server.requests[1].started - server.requests[0].ended >= 1.5


def test_calls_pause_while_a_server_that_has_answered_restarts(serve):
    first = serve()
    line = Line(first.url)

    async def conversation(ask):
        await ask()
        first.close()
        waiting = asyncio.create_task(ask())
        while len(line.notes) < 3 and not waiting.done():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        serve(port=first.server_port)
        return (await waiting).ready

    assert line.run(conversation)


def test_refusals_are_adapted_to_once_and_remembered(serve):
    def picky(request):
        body = request.body
        if "temperature" in body:
            return refusal(400, "Unsupported value: 'temperature' does not support 0.2 with this model.")
        if "max_tokens" in body:
            return refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return refusal(400, "This response_format type is unavailable now") if "response_format" in body else READY

    server = serve(other=picky)
    assert Line(server.url, llm={"temperature": 0.2}).ask(times=3) == [True] * 3
    formats = [request.body.get("response_format", {}).get("type") for request in server.requests]
    assert formats == ["json_schema"] * 3 + ["json_object"] + [None] * 3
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
    assert Line(server.url).ask(times=2, text="word " * 10_000) == [True, True]
    sizes = [len(request.text) for request in server.requests]
    assert sizes == sorted(sizes, reverse=True)
    assert sum(size <= 15_000 for size in sizes) == 2


def test_a_server_that_silently_cuts_prompts_gets_shorter_ones(serve):
    server = serve(other=Raw(completion('{"ready": true}', usage=(4096, 5)).body | {"system_fingerprint": "fp_ollama"}))
    Line(server.url).ask(times=2, text="word " * 10_000)
    assert len(server.requests[1].text) <= 2 * 4096 + 2


def test_a_stalled_server_cannot_hold_a_call_past_the_deadline(serve):
    line = Line(serve(delay=30).url, seconds=0.5)
    with pytest.raises(LimitError, match="time limit"):
        line.ask()
    assert len(line.memo.unsettled) == 1, "the call may be billed, so its reservation stands"


def test_unknown_usage_and_prices_are_unknown_and_not_zero(serve):
    line = Line(serve(other=in_turn(completion('{"ready": true}', usage=None), READY)).url)
    line.ask(times=2)
    assert [(call.reply.tokens, call.usd) for call in line.calls] == [(None, None), (150, None)]
    assert line.memo.calls[0][1].tokens > 4000, "against a cap it counts as the most that it could be"


def test_a_cost_cap_needs_a_price_which_the_user_can_give():
    with pytest.raises(InputError, match=r"llm\.prices\.unheard-of\.input"):
        require_prices(Settings(model="unheard-of", max_cost=1))
    priced = Settings(model="unheard-of", max_cost=1, llm={"prices": {"unheard-of": {"input": 2, "output": 10}}})
    assert cost(priced, "unheard-of", 1_000_000, 100_000) == 3
    assert cost(priced, "gpt-5-mini", 1000, 1000, cached=1000) < cost(priced, "gpt-5-mini", 1000, 1000)


def test_the_limit_on_concurrent_requests_holds(serve):
    server = serve(delay=0.2)
    Line(server.url, llm={"concurrency": 3}).run(lambda ask: asyncio.gather(*(ask() for _ in range(9))))
    assert server.most_at_once("other") == 3


def test_roles_get_their_models_and_requests_their_extra_fields(serve):
    server = serve()
    line = Line(
        server.url, llm={"cheap_model": "cheap", "roles": {"coder": "codes"}, "extra": {"reasoning_effort": "low"}}
    )
    for role in ("planner", "coder", "verifier"):
        line.ask(role=role)
    assert [request.body["model"] for request in server.requests] == ["unheard-of", "codes", "cheap"]
    assert server.requests[0].body["reasoning_effort"] == "low"
    assert "temperature" not in server.requests[0].body


def test_azure_is_addressed_by_deployment(serve):
    server = serve()
    Line(server.url.removesuffix("/v1"), llm={"azure_api_version": "2025-01-01"}).ask()
    assert server.requests[0].path == "/openai/deployments/unheard-of/chat/completions?api-version=2025-01-01"
    assert server.requests[0].headers["api-key"] == KEY


def test_a_prompt_fits_its_size_whatever_goes_into_it():
    question = prompt("label", Settings(), text="word " * 1_000_000, choices=["a"], most=3)
    assert all(len(question(size)[0]["content"]) <= size for size in (3000, 60_000))

"""Conversations with tools, as each kind of server demands them."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.errors import CapError, ToolsRefusedError
from automind_ray.llm import chat
from automind_ray.llm.calls import Charge, Reply
from automind_ray.llm.conversation import Conversation, Turn
from automind_ray.llm.sizing import DROPPED_OUTPUT
from tests.askers import LS, SHELL, Caller, prompt_of
from tests.scripted import Raw, Stream, calls, completion, in_turn, refusal

EVERY_FORM = pytest.mark.parametrize(
    "llm", [{"api": api, "stream": stream} for api in ("chat", "responses") for stream in (True, False)], ids=str
)
USE_RESPONSES = refusal(
    400, "Function tools with reasoning_effort are not supported for it in /v1/chat/completions. Use /v1/responses."
)
LS_FUNCTION = {"name": "shell", "arguments": '{"command": "ls"}'}
USAGE = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 50}}


def streamed(*deltas, finish="tool_calls"):
    chunks = [{"choices": [{"delta": delta}]} for delta in deltas]
    return Stream([*chunks, {"choices": [{"delta": {}, "finish_reason": finish}]}, USAGE, "data: [DONE]\n\n"])


def sent_back(server):
    """The model's first message, as the last request has it."""
    return server.requests[-1].messages[2]


def honest_calls(request):
    return calls(LS, usage=(len(request.text) // 4, 20))


def is_paired(messages):
    """Whether each call's result comes right after it, and each result has its call."""
    due = []
    for message in messages:
        if message["role"] == "tool":
            if not due or due.pop(0) != message["tool_call_id"]:
                return False
        elif due:
            return False
        else:
            due = [call["id"] for call in message.get("tool_calls", [])]
    return not due


@EVERY_FORM
def test_parallel_calls_are_read_and_their_results_sent_back(serve, llm):
    server = serve(investigate=in_turn(calls(LS, ("shell", {"command": "pwd"}), text="Looking."), "Seen."))
    first, second = Caller(server.url, llm=llm).talk()
    assert [json.loads(call.arguments)["command"] for call in first.tool_calls] == ["ls", "pwd"]
    assert (first.text, first.tokens, second.text, second.tool_calls) == ("Looking.", 150, "Seen.", ())
    assert [(request.turn, request.results) for request in server.requests] == [(0, []), (1, ["done", "done"])]


@EVERY_FORM
def test_a_resumed_conversation_pays_for_nothing_twice_and_sends_the_same_history(serve, llm):
    server = serve(investigate=lambda _: calls(LS))
    caller = Caller(server.url, llm=llm)
    caller.talk(turns=2)
    caller.talk(turns=3)
    assert len(server.requests) == 3
    assert caller.asker.spent == Charge(tokens=450)
    for earlier, later in pairwise(server.requests):
        assert later.messages[: len(earlier.messages)] == earlier.messages


@EVERY_FORM
def test_a_reply_that_was_cut_off_is_returned_and_says_so(serve, llm):
    [reply] = Caller(serve(investigate=calls(("shell", '{"comm'), finish="length")).url, llm=llm).talk(turns=1)
    assert (reply.cut_short, reply.tool_calls[0].arguments) == (True, '{"comm')


def test_the_log_of_calls_gets_only_the_messages_that_are_new(serve):
    caller = Caller(serve(investigate=lambda _: calls(LS)).url)
    caller.talk(turns=3)
    roles = [[message["role"] for message in messages] for *_, messages in caller.journal.calls]
    assert roles == [["system", "user"], ["tool"], ["tool"]]


def test_a_reply_from_an_old_journal_is_still_read():
    assert Reply.model_validate_json('{"text": "a", "cut_short": false, "cached_tokens": 0}').tool_calls == ()


def test_skipped_calls_are_answered_before_the_notice(serve):
    server = serve(investigate=calls(LS, LS, LS))
    caller = Caller(server.url)
    [reply] = caller.talk(turns=1)
    conversation = Conversation(prompt_of("Look."), [SHELL], [Turn(reply=reply, results=("one", ""), notice="Hurry.")])
    caller.run(lambda: caller.asker.converse("coder", "talk", conversation))
    assert server.requests[1].results == ["one", "(no output)", "This call was skipped."]
    assert server.requests[1].messages[-1] == {"role": "user", "content": "Hurry."}
    assert is_paired(server.requests[1].messages)


def test_history_only_grows_until_it_nears_the_context_and_then_loses_old_outputs_in_one_go(serve):
    server = serve(investigate=honest_calls)
    Caller(server.url, llm={"context_tokens": 16_000}).talk(turns=24, output="x" * 4000)
    extends = [later.messages[: len(one.messages)] == one.messages for one, later in pairwise(server.requests)]
    assert 1 <= extends.count(False) <= 3
    assert all(len(request.text) // 4 + request.body["max_tokens"] <= 16_000 for request in server.requests)
    last = server.requests[-1]
    assert (last.turn, last.results[0], last.results[-1]) == (23, DROPPED_OUTPUT, "x" * 4000)


def test_when_that_is_not_enough_whole_turns_are_dropped(serve):
    def long_calls(request):
        return calls(("shell", {"command": "y" * 3000}), LS, usage=(len(json.dumps(request.messages)) // 4, 750))

    server = serve(investigate=long_calls)
    Caller(server.url, llm={"context_tokens": 8000}).talk(turns=12)
    assert server.requests[-1].turn < 11
    assert "turns were dropped" in server.requests[-1].question
    assert all(is_paired(request.messages) for request in server.requests)


def test_a_conversation_that_overflows_an_unknown_context_goes_on(serve):
    overflow = refusal(400, "Your input exceeds the context window of this model.")
    server = serve(investigate=lambda request: overflow if len(request.text) > 30_000 else honest_calls(request))
    assert len(Caller(server.url).talk(turns=15, output="x" * 5000)) == 15
    assert 1 <= len(server.requests) - 15 <= 4


def test_a_count_that_falls_while_the_history_grows_shows_that_ollama_dropped_messages(serve):
    def ollama(request):
        read = [100, 1600, 3100, 2900, 1600][request.turn]
        return Raw(calls(LS, usage=(read, 20)).body | {"system_fingerprint": "fp_ollama"})

    server = serve(investigate=ollama)
    caller = Caller(server.url)
    caller.talk(turns=5, output="x" * 4000)
    assert "4,096 tokens" in caller.notes[0]
    assert [DROPPED_OUTPUT in request.results for request in server.requests] == [False] * 4 + [True]


@EVERY_FORM
@pytest.mark.parametrize("broken", ['{"command": "ls', "[1]", '{"seconds": NaN}'])
def test_malformed_arguments_reach_the_caller_but_are_not_sent_back(serve, llm, broken):
    server = serve(investigate=calls(("shell", broken), ("shell", '{"invented":  1}')))
    first, _ = Caller(server.url, llm=llm).talk()
    assert first.tool_calls[0].arguments == broken
    if llm["api"] == "chat":
        functions = [call["function"] for call in sent_back(server)["tool_calls"]]
    else:
        functions = server.requests[-1].messages[2:4]
    assert [function["arguments"] for function in functions] == ["{}", '{"invented":  1}']


def test_a_call_with_no_id_of_its_own_gets_one_and_empty_content_is_sent_as_null(serve):
    tool_calls = [{"function": LS_FUNCTION}, {"id": "a", "function": LS_FUNCTION}, {"id": "a", "function": LS_FUNCTION}]
    server = serve(investigate=completion("", tool_calls=tool_calls))
    Caller(server.url, llm={"stream": False}).talk()
    assert re.fullmatch(r"[^\W_]{9} a [^\W_]{9}", " ".join(call["id"] for call in sent_back(server)["tool_calls"]))
    assert sent_back(server)["content"] is None
    assert is_paired(server.requests[1].messages)


def test_calls_count_though_the_finish_reason_is_stop(serve):
    [reply] = Caller(serve(investigate=calls(LS, finish="stop")).url).talk(turns=1)
    assert [call.name for call in reply.tool_calls] == ["shell"]


def test_the_responses_api_is_used_once_chat_refuses_tools_with_reasoning(serve):
    server = serve(investigate=lambda request: USE_RESPONSES if "messages" in request.body else calls(LS))
    Caller(server.url, llm={"extra": {"reasoning_effort": "high"}}).talk()
    assert [request.path for request in server.requests] == ["/v1/chat/completions", "/v1/responses", "/v1/responses"]
    assert server.requests[-1].body["reasoning"] == {"effort": "high"}
    assert "reasoning_effort" not in server.requests[-1].body


def test_a_conversation_begun_by_chat_goes_on_by_responses(serve):
    server = serve(investigate=in_turn(calls(LS, text="Looking."), USE_RESPONSES, "Seen."))
    Caller(server.url).talk()
    said, call, result = server.requests[-1].messages[2:]
    assert (said["content"], call["name"], result["call_id"]) == ("Looking.", "shell", call["call_id"])


@pytest.mark.parametrize(("api", "then"), [("chat", USE_RESPONSES), ("auto", refusal(404, "Not Found"))])
def test_tools_are_refused_where_they_need_responses_and_cannot_have_it(serve, api, then):
    with pytest.raises(ToolsRefusedError, match=r"(?i)responses"):
        Caller(serve(investigate=in_turn(USE_RESPONSES, then)).url, llm={"api": api}).talk()


def test_responses_stores_nothing_and_gets_its_reasoning_and_phases_back(serve):
    items = [
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"},
        {"type": "message", "role": "assistant", "phase": "commentary", "content": [{"text": "Looking."}]},
        {"type": "function_call", "id": "fc_1", "call_id": "call_1", **LS_FUNCTION},
    ]
    bare = {"type": "reasoning", "id": "rs_1", "summary": []}
    response = {"id": "resp_1", "status": "completed", "output": [bare, *items[1:]]}
    events = [{"type": "response.output_item.added", "item": bare}]
    events += [{"type": "response.output_item.done", "item": item} for item in items]
    server = serve(investigate=Stream([*events, {"type": "response.completed", "response": response}]))
    Caller(server.url, llm={"api": "responses"}).talk()
    body = server.requests[1].body
    assert body["input"][2:] == [*items, {"type": "function_call_output", "call_id": "call_1", "output": "done"}]
    assert (body["store"], body["include"]) == (False, ["reasoning.encrypted_content"])
    assert "previous_response_id" not in body


def test_responses_counts_its_own_usage_and_a_cut_off_leaves_no_lone_reasoning(serve):
    usage = {"input_tokens": 900, "output_tokens": 70, "input_tokens_details": {"cached_tokens": 800}}
    output = [{"type": "reasoning", "id": "rs_1", "encrypted_content": "sealed"}]
    server = serve(investigate=Raw({"status": "incomplete", "output": output, "usage": usage}))
    reply, _ = Caller(server.url, llm={"api": "responses"}).talk()
    assert (reply.cut_short, reply.tokens, reply.cached_tokens) == (True, 970, 800)
    assert [item["role"] for item in server.requests[1].messages] == ["system", "user", "assistant", "user"]


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize("provider", ["openai", "azure"])
def test_openai_gets_the_same_tools_and_a_breakpoint_after_the_shared_prefix(serve, provider, api):
    server = serve(investigate=calls(LS))
    Caller(server.url, provider=provider, llm={"api": api}).talk()
    first, second = server.requests
    assert first.messages[0]["content"][0]["prompt_cache_breakpoint"] == {"mode": "explicit"}
    assert second.messages[:2] == first.messages
    assert all(first.body[name] == second.body[name] for name in ("tools", "prompt_cache_key"))


def test_a_model_that_refuses_breakpoints_gets_none(serve):
    refused = refusal(400, "prompt_cache_breakpoint is not supported on this model")
    server = serve(investigate=lambda request: refused if "breakpoint" in str(request.body) else calls(LS))
    Caller(server.url, provider="openai").talk()
    assert len(server.requests) == 3


def test_an_unknown_server_gets_no_cache_marks_until_it_reports_cache_writes(serve):
    usage = {"prompt_tokens": 100, "completion_tokens": 5, "prompt_tokens_details": {"cache_write_tokens": 100}}
    server = serve(investigate=calls(LS, usage=usage))
    Caller(server.url).talk()
    assert ["cache" in str(request.body) for request in server.requests] == [False, True]


def test_a_stream_asks_for_usage_and_may_hold_comments_and_chunks_without_choices(serve):
    pieces = [": waiting\r\n\r\n", {"prompt_filter_results": []}, *streamed({"content": "Hi."}, finish="stop").pieces]
    server = serve(investigate=Stream(pieces))
    [reply] = Caller(server.url).talk(turns=1)
    assert (reply.text, reply.tokens) == ("Hi.", 150)
    assert server.requests[0].body["stream_options"] == {"include_usage": True}


@pytest.mark.parametrize("label", [{}, {"index": 0}, {"index": 0, "id": ""}])
def test_streamed_calls_are_told_apart_without_an_index_or_an_id(serve, label):
    start, end = {"name": "shell", "arguments": '{"command": '}, {"arguments": '"pwd"}'}
    deltas = [{"tool_calls": [label | {"function": function}]} for function in (LS_FUNCTION, start, end)]
    [reply] = Caller(serve(investigate=streamed(*deltas, finish="stop")).url).talk(turns=1)
    assert [call.arguments for call in reply.tool_calls] == ['{"command": "ls"}', '{"command": "pwd"}']


@given(st.lists(st.text(), min_size=1, max_size=3), st.integers(1, 5))
def test_interleaved_fragments_of_calls_are_put_together_again(arguments, step):
    reader = chat.Reader()
    fragments = [{"index": n, "id": f"c{n}", "function": {"name": "shell"}} for n in range(len(arguments))]
    for at in range(0, max(map(len, arguments)), step):
        fragments += [{"index": n, "function": {"arguments": text[at : at + step]}} for n, text in enumerate(arguments)]
    for fragment in fragments:
        reader.add({"choices": [{"delta": {"tool_calls": [fragment]}}]})
    assert [call.arguments for call in reader.reply().tool_calls] == arguments


@pytest.mark.parametrize("ending", [[], ['data: {"choi'], [{"error": {"code": 502, "message": "provider down"}}]])
def test_a_stream_that_breaks_is_retried_and_counts_as_its_reservation(serve, ending):
    broken = Stream([{"choices": [{"delta": {"content": "Half a"}}]}, *ending])
    caller = Caller(serve(investigate=in_turn(broken, "Whole.")).url)
    assert [reply.text for reply in caller.talk(turns=1)] == ["Whole."]
    assert caller.charges[0].tokens > 16_000


SIGNATURE = {"extra_content": {"google": {"thought_signature": "signed"}}}


@pytest.mark.parametrize(
    "deltas",
    [
        [{"tool_calls": [{"function": LS_FUNCTION} | SIGNATURE]}],
        [{"tool_calls": [{"function": LS_FUNCTION}]}, {"tool_calls": [SIGNATURE]}],
        [{"tool_calls": [SIGNATURE]}, {"tool_calls": [{"function": LS_FUNCTION}]}],
        [{"tool_calls": [{"function": LS_FUNCTION}]}, SIGNATURE],
        [SIGNATURE, {"tool_calls": [{"function": LS_FUNCTION}]}],
    ],
)
def test_geminis_signature_goes_back_on_the_call_that_carried_it(serve, deltas):
    server = serve(investigate=streamed(*deltas, {"tool_calls": [{"function": LS_FUNCTION}]}, finish="stop"))
    Caller(server.url).talk()
    assert [call.get("extra_content") for call in sent_back(server)["tool_calls"]] == [SIGNATURE["extra_content"], None]


@pytest.mark.parametrize("stream", [True, False])
def test_deepseek_gets_its_reasoning_back_even_when_it_is_empty_or_was_left_out(serve, stream):
    replies = [calls(LS, reasoning_content="Hmm."), calls(LS, reasoning_content=""), calls(LS), "Done."]

    def reasonings(request):
        return [message.get("reasoning_content") for message in request.messages if message["role"] == "assistant"]

    def deepseek(request):
        if None in reasonings(request):
            return refusal(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
        return replies[request.turn]

    server = serve(investigate=deepseek)
    Caller(server.url, llm={"stream": stream}).talk(turns=4)
    assert reasonings(server.requests[-1]) == ["Hmm.", "", ""]
    assert len(server.requests) == 5


def test_openrouter_gets_its_reasoning_details_back_whole_and_in_order(serve):
    text = {"type": "reasoning.text", "index": 0}
    sealed = {"type": "reasoning.encrypted", "data": "sealed", "index": 1}
    fragments = [text | {"text": "Let me "}, text | {"text": "look."}, text | {"signature": "signed"}, sealed]
    deltas = [{"reasoning_details": [fragment]} for fragment in fragments]
    server = serve(investigate=streamed(*deltas, {"tool_calls": [{"function": LS_FUNCTION}]}))
    Caller(server.url).talk()
    assert sent_back(server)["reasoning_details"] == [text | {"text": "Let me look.", "signature": "signed"}, sealed]


@pytest.mark.parametrize("route", [{"provider": "openrouter"}, {"model": "anthropic/unheard-of"}])
def test_a_router_is_told_to_cache_the_shared_prefix_and_the_history(serve, route):
    server = serve(investigate=calls(LS))
    Caller(server.url, **route).talk()
    assert ["cache_control" in str(message) for message in server.requests[1].messages] == [True, False, False, True]


def test_the_user_is_told_that_anthropics_layer_does_not_cache(serve):
    caller = Caller(serve().url, provider="anthropic")
    caller.talk()
    assert ["no prompt caching" in note for note in caller.notes] == [True]


@pytest.mark.parametrize(
    "refused",
    [
        refusal(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
        refusal(500, "tools param requires --jinja flag", "server_error"),
        refusal(400, "registry.ollama.ai/library/smol:latest does not support tools"),
        refusal(404, "No endpoints found that support tool use."),
    ],
)
def test_a_refusal_of_tools_names_the_remedy_is_remembered_and_leaves_plain_questions_alone(serve, refused):
    server = serve(investigate=refused)
    caller = Caller(server.url)

    async def work():
        for _ in range(2):
            with pytest.raises(ToolsRefusedError, match=r"--tool-call-parser NAME.*--jinja"):
                await caller.conversation(turns=1)
        return await caller.question()

    assert caller.run(work)
    assert len(server.asked("investigate")) == 1


def test_a_long_conversation_with_cached_input_gets_close_to_its_cap_and_stays_within_it(serve):
    def cached(request):
        read = len(request.text) // 4
        details = {"cached_tokens": max(0, read - 1000)}
        return calls(LS, usage={"prompt_tokens": read, "completion_tokens": 2000, "prompt_tokens_details": details})

    prices = {"unheard-of": {"input": 2, "cached_input": 0.2, "output": 10}}
    caller = Caller(serve(investigate=cached).url, max_cost=1, llm={"prices": prices})
    with pytest.raises(CapError):
        caller.talk(turns=100, output="x" * 4000)
    assert 0.85 < caller.asker.spent.usd <= 1

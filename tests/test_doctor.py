"""What `automind doctor` says of a model."""

import pytest

from automind_ray.cli.doctor import examine_models, line_for
from automind_ray.settings import Settings
from tests.askers import READY
from tests.scripted import calls, refusal

ECHO = calls(("echo", {"text": "ready"}))


def report(server, **flags):
    return "\n".join(map(line_for, examine_models(Settings(model="m", base_url=server.url, **flags))))


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        ([ECHO, "Done."], "ok   tools: m calls tools"),
        (["I would rather not."], "warn tools: m was asked to call a tool, and did not"),
        ([refusal(500, "tools param requires --jinja flag")], "warn tools: m cannot call tools"),
        ([ECHO, refusal(400, "Bad history.")], "Bad history."),
    ],
)
def test_the_doctor_says_whether_tool_calls_work(serve, replies, said):
    assert said in report(serve(other=lambda request: replies[request.turn] if request.tools else READY))


def test_the_doctor_warns_of_a_shutdown_and_of_a_small_context(serve):
    said = report(serve(models=[{"id": "m", "shutdown_date": "2999-01-14", "max_model_len": 8192}]))
    assert "warn model: m will be shut down on 2999-01-14" in said
    assert "llm.context_tokens=8192" in said


def test_a_model_that_is_gone_fails_with_the_day_it_was_shut_down(serve):
    said = report(serve(other=refusal(404, "No such model."), models=[{"id": "m", "shutdown_date": "2020-01-14"}]))
    assert said.startswith("FAIL model")
    assert "m was shut down on 2020-01-14" in said

"""`automind doctor`: tries each outside part, and says how to mend what fails."""

import asyncio
import time
from collections.abc import Callable
from datetime import date

from actors.startup import ray_session
from automind_ray.errors import AutomindError
from automind_ray.execution.health import Finding
from automind_ray.knowledge.library import Library
from automind_ray.llm.asking import Asker, standalone_asker
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import ROLES, Json, cost
from automind_ray.llm.client import find_key
from automind_ray.llm.conversation import Conversation, Prompt, Tool, Turn
from automind_ray.llm.parsing import Answer
from automind_ray.llm.sizing import context_tokens
from automind_ray.report.terminal import write_line
from automind_ray.settings import Role, Settings

PATIENCE = 120
ECHO = Tool(
    name="echo",
    description="Returns the text that it is given.",
    parameters={"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
)


class Pong(Answer):
    ready: bool


class Caution(Finding):
    """A finding that the user should know of, though runs will work."""


def examine(settings: Settings) -> bool:
    """Prints each part's findings, and returns whether all are fine."""
    checks: dict[str, Callable[[Settings], list[Finding]]] = {
        "model": examine_models,
        "index": _index,
        "ray": _machines,
    }
    healthy = True
    for part, check in checks.items():
        try:
            findings = check(settings)
        except AutomindError as error:
            findings = [Finding(part, False, str(error))]
        for finding in findings:
            write_line(line_for(finding))
            healthy &= finding.fine
    return healthy


def line_for(finding: Finding) -> str:
    verdict = "ok  " if finding.fine else "FAIL"
    if isinstance(finding, Caution):
        verdict = "warn"
    return f"{verdict} {finding.part}: {finding.text}".replace("\n", "\n     ")


def examine_models(settings: Settings) -> list[Finding]:
    if not settings.model:
        return [Finding("model", True, "none is named, so runs use recipes alone. Name one with --model.")]
    return asyncio.run(_ask_each_model(settings))


async def _ask_each_model(settings: Settings) -> list[Finding]:
    asker = await standalone_asker(settings, find_key(settings), CallsInMemory(write_line), "doctor", 0)
    listed = await asker.client.listed_models()
    findings = []
    for model, role in {settings.model_for(role): role for role in ROLES}.items():
        asker.deadline = time.time() + PATIENCE
        answer = await _ping(asker, role)
        findings += [answer, *_cautions(settings, model, listed.get(model, {}))]
        if answer.fine and model == settings.model_for("coder"):
            asker.deadline = time.time() + PATIENCE
            findings.append(await _try_tools(asker))
    return findings


async def _ping(asker: Asker, role: Role) -> Finding:
    settings = asker.client.settings
    model = settings.model_for(role)
    try:
        await asker.json(role, "ping", _saying("Say whether you are ready."), Pong)
    except AutomindError as error:
        return Finding("model", False, str(error))
    context = context_tokens(settings, model, await asker.budget.learn(model))
    text = f"{model} answers at {asker.client.where}. Prompts are sized for a context of {context:,} tokens."
    if cost(settings, model, 1, 1) is None:
        text += " Its price is unknown: set llm.prices to cap costs."
    return Finding("model", True, text)


def _cautions(settings: Settings, model: str, listing: Json) -> list[Finding]:
    """What the endpoint's list of models gives reason to warn of."""
    cautions: list[Finding] = []
    if day := listing.get("shutdown_date"):
        verb = "was" if str(day) <= date.today().isoformat() else "will be"
        cautions.append(Caution("model", True, f"{model} {verb} shut down on {day}. Choose another with --model."))
    context = listing.get("max_model_len") or listing.get("context_length")  # As vLLM and OpenRouter name it.
    if isinstance(context, int) and context < context_tokens(settings, model):
        advice = f"{model} has a context of only {context:,} tokens. Set llm.context_tokens={context}."
        cautions.append(Caution("model", True, advice))
    return cautions


async def _try_tools(asker: Asker) -> Finding:
    """Takes two turns, since some servers make a call and then refuse to be sent it back."""
    model = asker.client.settings.model_for("coder")
    conversation = Conversation(_saying('Call the tool echo with the text "ready".'), [ECHO])
    try:
        reply = await asker.converse("coder", "tools", conversation)
        if reply.tool_calls:
            conversation.turns.append(Turn(reply=reply, results=("ready",) * len(reply.tool_calls)))
            await asker.converse("coder", "tools", conversation)
            return Finding("tools", True, f"{model} calls tools, so it can code interactively.")
        problem = f"{model} was asked to call a tool, and did not."
    except AutomindError as error:
        problem = str(error)
    return Caution("tools", True, f"{problem}\nWithout tool calls, hard tasks are coded stepwise.")


def _saying(text: str) -> Prompt:
    return lambda _: [{"role": "user", "content": text}]


def _index(settings: Settings) -> list[Finding]:
    library = Library(settings)
    found = library.search(library.query("gradient boosting on a table"))
    text = f"{len(library.entries):,} entries, and a search finds {len(found)}."
    for notice in library.notices:
        text += f" {notice} Run once with the network to cache it."
    return [Finding("index", bool(found), text)]


def _machines(settings: Settings) -> list[Finding]:
    with ray_session(settings.address):
        from actors.health import examine_machines

        return examine_machines(settings, PATIENCE)

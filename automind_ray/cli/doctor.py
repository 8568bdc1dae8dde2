"""`automind doctor`: tries each outside part, and says how to mend what fails."""

import asyncio
import time
from collections.abc import Callable

from actors.startup import ray_session
from automind_ray.errors import AutomindError
from automind_ray.execution.health import Finding
from automind_ray.knowledge.library import Library
from automind_ray.llm.asking import Asker
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import ROLES, Charge, cost
from automind_ray.llm.client import Client, find_key
from automind_ray.llm.parsing import Answer
from automind_ray.report.terminal import write_line
from automind_ray.settings import Settings

PATIENCE = 120


class Pong(Answer):
    ready: bool


def examine(settings: Settings) -> bool:
    checks: dict[str, Callable[[Settings], list[Finding]]] = {"model": _model, "index": _index, "ray": _machines}
    healthy = True
    for part, check in checks.items():
        try:
            findings = check(settings)
        except AutomindError as error:
            findings = [Finding(part, False, str(error))]
        for finding in findings:
            write_line(f"{'ok  ' if finding.fine else 'FAIL'} {finding.part}: {finding.text}".replace("\n", "\n     "))
            healthy &= finding.fine
    return healthy


def _model(settings: Settings) -> list[Finding]:
    if not settings.model:
        return [Finding("model", True, "none is named, so runs use recipes alone. Name one with --model.")]

    async def ask_each() -> list[Finding]:
        budget, client, findings = Budget(1), Client(settings, find_key(settings)), []
        await budget.open_accounts({"doctor": Account(Charge())})
        asker = Asker(client, budget, CallsInMemory(write_line), "doctor", "doctor", "doctor", time.time() + PATIENCE)
        for model, role in {settings.model_for(role): role for role in ROLES}.items():
            await asker.json(role, "ping", lambda _: [{"role": "user", "content": "Say whether you are ready."}], Pong)
            price = (
                "" if cost(settings, model, 1, 1) is not None else " Its price is unknown: set llm.prices to cap costs."
            )
            findings.append(Finding("model", True, f"{model} answers at {client.where}.{price}"))
        return findings

    return asyncio.run(ask_each())


def _index(settings: Settings) -> list[Finding]:
    library = Library(settings)
    found = library.search(library.query("gradient boosting on a table"))
    notice = "".join(f" {notice} Run once with the network to cache it." for notice in library.notices)
    return [
        Finding("index", bool(found), f"{len(library.entries):,} entries, and a search finds {len(found)}.{notice}")
    ]


def _machines(settings: Settings) -> list[Finding]:
    with ray_session(settings.address):
        from actors.health import examine_machines

        return examine_machines(settings, PATIENCE)

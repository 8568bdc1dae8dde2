"""`automind kb add`: streams records from corpora into the user's knowledge, a batch at a time."""

import asyncio
import math
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from automind_ray.agents.distiller import distil
from automind_ray.common import printable
from automind_ray.errors import FatalError, InputError, LimitError, ReplyError
from automind_ray.knowledge.entries import Entry, append_entries, shipped_entries, user_entries
from automind_ray.knowledge.importers import read_corpus
from automind_ray.knowledge.importers.records import Bad, paper_id
from automind_ray.knowledge.library import open_embedder
from automind_ray.knowledge.topics import TopicFinder
from automind_ray.knowledge.vectors import Embedder
from automind_ray.llm.asking import Asker
from automind_ray.llm.budget import Account, Budget
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import Charge, cost, require_prices
from automind_ray.llm.client import Client, find_key
from automind_ray.report.phrases import money
from automind_ray.settings import Settings

BATCH = 64
BAD_SHOWN = 20
PROGRESS_EVERY = 5
CHARS_PER_TOKEN, INSTRUCTION_TOKENS, VOTE_TOKENS, SUMMARY_TOKENS = 4, 250, 30, 500


@dataclass
class Tally:
    added: int = 0
    duplicates: int = 0
    bad: int = 0

    def reject(self, bad: Bad) -> None:
        self.bad += 1
        if self.bad <= BAD_SHOWN:
            tell(f"skipped {bad.where}: {bad.why}" + " (further ones are only counted)" * (self.bad == BAD_SHOWN))


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def import_corpora(paths: Sequence[Path], settings: Settings, *, dry_run: bool) -> Tally:
    require_prices(settings)
    if settings.model or dry_run:
        tell(_estimate(_new_entries(paths, settings, Tally(bad=BAD_SHOWN)), settings))
    tally = Tally()
    if dry_run:
        return tally
    notices: list[str] = []
    embedder = open_embedder(settings, notices)
    for notice in notices:
        tell(notice)
    asyncio.run(_import(_new_entries(paths, settings, tally), settings, embedder, tally))
    if not (tally.added or tally.duplicates):
        raise InputError("found nothing to import. See docs/knowledge.md for the formats.")
    return tally


def _new_entries(paths: Sequence[Path], settings: Settings, tally: Tally) -> Iterator[Entry]:
    known = {entry.id.partition(".")[0] for entry in user_entries(settings.knowledge.folder)}
    known |= {paper_id(entry.title) for entry in shipped_entries() if entry.kind == "paper"}
    for record in (record for path in paths for record in read_corpus(path, settings.work_dir)):
        if isinstance(record, Bad):
            tally.reject(record)
        elif record.id in known:
            tally.duplicates += 1
        else:
            known.add(record.id)
            yield record


def _estimate(entries: Iterator[Entry], settings: Settings) -> str:
    count = read = 0
    votes = 2 * (settings.knowledge.votes // 2 + 1)
    for entry in entries:
        count += 1
        read += (len(entry.text) + votes * len(entry.searchable)) // CHARS_PER_TOKEN + (votes + 1) * INSTRUCTION_TOKENS
    if not settings.model:
        return f"{count:,} new records. No model is named, so importing them costs nothing."
    written, model = count * (votes * VOTE_TOKENS + SUMMARY_TOKENS), settings.model_for("labeller")
    price = money(cost(settings, model, read, written))
    return f"{count:,} new records: about {count * (votes + 1):,} calls to {model}, {read + written:,} tokens, {price}."


async def _import(entries: Iterator[Entry], settings: Settings, embedder: Embedder | None, tally: Tally) -> None:
    topic_finder, budget, told = TopicFinder(embedder), Budget(settings.llm.concurrency), time.monotonic()
    client = Client(settings, find_key(settings))
    await budget.open_accounts({"import": Account(Charge(), settings.max_tokens, settings.max_cost)})

    async def prepared(entry: Entry) -> list[Entry]:
        if settings.model:
            try:
                if distilled := await distil(
                    Asker(client, budget, CallsInMemory(tell), "import", "import", entry.id, math.inf), entry
                ):
                    return distilled
            except ReplyError as error:
                tell(f'kept "{entry.title}" as it is: {error}')
        vector = embedder.embed([entry.searchable])[0] if embedder else None
        return [entry.model_copy(update={"topics": topic_finder.find(f"{entry.title} {entry.text}", vector=vector)})]

    while batch := list(islice(entries, BATCH)):
        if embedder and not settings.model:
            embedder.embed([entry.searchable for entry in batch])
        results = await asyncio.gather(*map(prepared, batch), return_exceptions=True)
        done = [entry for result in results if isinstance(result, list) for entry in result]
        if embedder:  # Now, so that no run has to wait for it.
            embedder.embed([entry.searchable for entry in done])
        append_entries(settings.knowledge.folder, done)
        tally.added += len(done)
        for error in (result for result in results if isinstance(result, BaseException)):
            stopped = FatalError(f"stopped after {tally.added:,} entries: {error}. Run it again to go on.")
            raise stopped if isinstance(error, LimitError) else error
        if time.monotonic() - told > PROGRESS_EVERY:
            told = time.monotonic()
            tell(f"{tally.added:,} added so far")

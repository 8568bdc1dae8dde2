"""`automind kb add`: streams records from corpora into the user's knowledge, a batch at a time."""

import asyncio
import math
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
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
from automind_ray.llm.asking import Asker, standalone_asker
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.calls import cost, require_prices
from automind_ray.llm.client import find_key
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
    quiet: bool = False

    def reject(self, bad: Bad) -> None:
        self.bad += 1
        if self.quiet or self.bad > BAD_SHOWN:
            return
        remark = " (further ones are only counted)" if self.bad == BAD_SHOWN else ""
        tell(f"skipped {bad.where}: {bad.why}{remark}")


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def import_corpora(paths: Sequence[Path], settings: Settings, *, dry_run: bool) -> Tally:
    require_prices(settings)
    if settings.model or dry_run:
        tell(_estimate(_new_entries(paths, settings, Tally(quiet=True)), settings))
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
    for record in chain.from_iterable(read_corpus(path, settings.work_dir) for path in paths):
        if isinstance(record, Bad):
            tally.reject(record)
        elif record.id in known:
            tally.duplicates += 1
        else:
            known.add(record.id)
            yield record


def _estimate(entries: Iterator[Entry], settings: Settings) -> str:
    """What importing will cost: for each record, a majority of votes at two levels, and one summary."""
    votes = 2 * (settings.knowledge.votes // 2 + 1)
    records = 0
    chars = 0
    for entry in entries:
        records += 1
        chars += len(entry.text) + votes * len(entry.searchable)
    if not settings.model:
        return f"{records:,} new records. No model is named, so importing them costs nothing."
    calls = records * (votes + 1)
    read = chars // CHARS_PER_TOKEN + calls * INSTRUCTION_TOKENS
    written = records * (votes * VOTE_TOKENS + SUMMARY_TOKENS)
    model = settings.model_for("labeller")
    price = money(cost(settings, model, read, written))
    return f"{records:,} new records: about {calls:,} calls to {model}, {read + written:,} tokens, {price}."


async def _import(entries: Iterator[Entry], settings: Settings, embedder: Embedder | None, tally: Tally) -> None:
    topic_finder = TopicFinder(embedder)
    asker = await standalone_asker(settings, find_key(settings), CallsInMemory(tell), "import", math.inf)

    async def prepared(entry: Entry) -> list[Entry]:
        distilled = await _distilled(asker, entry) if settings.model else []
        if distilled:
            return distilled
        vector = embedder.embed([entry.searchable])[0] if embedder else None
        topics = topic_finder.find(f"{entry.title} {entry.text}", vector=vector)
        return [entry.model_copy(update={"topics": topics})]

    last_progress = time.monotonic()
    while batch := list(islice(entries, BATCH)):
        if embedder and not settings.model:  # A batch is much faster than one at a time, and fills the cache.
            embedder.embed([entry.searchable for entry in batch])
        results = await asyncio.gather(*map(prepared, batch), return_exceptions=True)
        done = [entry for result in results if isinstance(result, list) for entry in result]
        if embedder:  # Now, so that no run has to wait for it.
            embedder.embed([entry.searchable for entry in done])
        append_entries(settings.knowledge.folder, done)
        tally.added += len(done)
        for result in results:
            if isinstance(result, LimitError):
                raise FatalError(f"stopped after {tally.added:,} entries: {result}. Run it again to go on.")
            if isinstance(result, BaseException):
                raise result
        if time.monotonic() - last_progress > PROGRESS_EVERY:
            last_progress = time.monotonic()
            tell(f"{tally.added:,} added so far")


async def _distilled(asker: Asker, entry: Entry) -> list[Entry]:
    # With a log of its own, an entry's prompts are freed when it is done, however large the corpus.
    own_asker = replace(asker, record=CallsInMemory(tell), node=entry.id)
    try:
        return await distil(own_asker, entry)
    except ReplyError as error:
        tell(f'kept "{entry.title}" as it is: {error}')
        return []

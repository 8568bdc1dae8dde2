"""The shipped and the user's knowledge, opened for search."""

import os
from collections.abc import Sequence
from functools import cached_property

from automind_ray.errors import InputError
from automind_ray.knowledge.entries import Entry, shipped_entries, user_entries
from automind_ray.knowledge.index import EmbeddedIndex, Index, Query
from automind_ray.knowledge.topics import TopicFinder
from automind_ray.knowledge.vectors import Embedder, NoEmbedderError, sparse_vector
from automind_ray.settings import Settings

QUERY_CHARS = 6000


def open_embedder(settings: Settings, notices: list[str]) -> Embedder | None:
    try:
        return Embedder(settings)
    except NoEmbedderError as error:
        notices.append(f"Knowledge is searched by words alone: {error}.")
        return None


class Library:
    def __init__(self, settings: Settings, entries: Sequence[Entry] | None = None) -> None:
        self.notices: list[str] = []
        self.entries = entries or [*shipped_entries(), *user_entries(settings.knowledge.folder)]
        self.embedder = open_embedder(settings, self.notices)
        dense = self.embedder.embed([entry.searchable for entry in self.entries]) if self.embedder else None
        if not (url := settings.knowledge.url):
            self.index: Index = EmbeddedIndex(self.entries, dense)
            return
        from qdrant_client import QdrantClient

        from automind_ray.knowledge.server import ServerIndex

        try:
            client = QdrantClient(url=url, api_key=os.environ.get("QDRANT_API_KEY"), check_compatibility=False)
            self.index = ServerIndex(client, self.embedder.name if self.embedder else "none", self.entries, dense)
        except Exception as error:  # The client wraps its transport's errors in several classes of its own.
            raise InputError(f"cannot use the Qdrant server at {url}: {error}. Check knowledge.url.") from None

    @cached_property
    def topic_finder(self) -> TopicFinder:
        return TopicFinder(self.embedder)

    def query(self, text: str) -> Query:
        terms, _ = sparse_vector(text[:QUERY_CHARS])
        return Query(self.embedder.embed_long(text) if self.embedder else None, (terms, [1.0] * len(terms)))

    def search(self, query: Query) -> list[Entry]:
        return [self.entries[place] for place in self.index.search(query)]

"""The shipped and the user's knowledge, opened for search."""

from collections.abc import Sequence
from functools import cached_property

from automind_ray.knowledge.entries import Entry, shipped_entries, user_entries
from automind_ray.knowledge.index import EmbeddedIndex, Index, Query
from automind_ray.knowledge.topics import TopicFinder
from automind_ray.knowledge.vectors import Embedder, NoEmbedderError, sparse_vector
from automind_ray.settings import Settings

QUERY_CHARS = 6000


def open_embedder(settings: Settings, notices: list[str]) -> Embedder | None:
    """None if there is no embedder to be had, with the reason added to `notices`."""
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
        self.index: Index
        if settings.knowledge.url:
            from automind_ray.knowledge.server import open_server_index  # Qdrant's client is slow to import.

            embedder_name = self.embedder.name if self.embedder else "none"
            self.index = open_server_index(settings.knowledge.url, embedder_name, self.entries, dense)
        else:
            self.index = EmbeddedIndex(self.entries, dense)

    @cached_property
    def topic_finder(self) -> TopicFinder:
        return TopicFinder(self.embedder)

    def query(self, text: str) -> Query:
        terms, _ = sparse_vector(text[:QUERY_CHARS])
        dense = self.embedder.embed_long(text) if self.embedder else None
        return Query(dense, sparse=(terms, [1.0] * len(terms)))

    def search(self, query: Query) -> list[Entry]:
        return [self.entries[place] for place in self.index.search(query)]

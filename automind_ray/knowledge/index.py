"""The Qdrant index, embedded. Each process fills its own from the caches, so that runs never share one."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import qdrant_edge as edge

from automind_ray.knowledge.entries import Entry, category_of
from automind_ray.knowledge.vectors import Sparse, Vectors, sparse_vector

RRF_K = 60
CANDIDATES = 100


@dataclass(frozen=True)
class Query:
    dense: Vectors | None
    sparse: Sparse | None
    kind: str | None = None
    tag: str | None = None
    """A topic, or a whole category."""
    limit: int = 20

    @property
    def conditions(self) -> dict[str, str]:
        return {key: value for key, value in (("kind", self.kind), ("tags", self.tag)) if value}


class Index(Protocol):
    def search(self, query: Query) -> list[int]:
        """The places, among the indexed entries, of those that match best, fusing dense and sparse ranks."""


def payload(entry: Entry) -> dict[str, Any]:
    """The fields that a query can filter on."""
    categories = {category_of(topic) for topic in entry.topics}
    return {"kind": entry.kind, "tags": [*entry.topics, *categories]}


class EmbeddedIndex:
    def __init__(self, entries: Sequence[Entry], dense: Vectors | None) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="automind-index-", ignore_cleanup_errors=True)
        config = edge.EdgeConfig(
            vectors={} if dense is None else {"dense": edge.EdgeVectorParams(dense.shape[1], edge.Distance.Cosine)},
            sparse_vectors={"sparse": edge.EdgeSparseVectorParams(modifier=edge.Modifier.Idf)},
        )
        self._shard = edge.EdgeShard.create(self._folder.name, config)
        points = []
        for place, entry in enumerate(entries):
            vectors: dict[str, Any] = {"sparse": edge.SparseVector(*sparse_vector(entry.searchable))}
            if dense is not None:
                vectors["dense"] = dense[place].tolist()
            points.append(edge.Point(place, vectors, payload(entry)))
        self._shard.update(edge.UpdateOperation.upsert_points(points))

    def __del__(self) -> None:
        if hasattr(self, "_shard"):
            self._shard.close()
        self._folder.cleanup()

    def search(self, query: Query) -> list[int]:
        conditions = [edge.FieldCondition(key, edge.MatchValue(value)) for key, value in query.conditions.items()]
        only = edge.Filter(list(conditions))
        vectors: dict[str, Any] = {}
        if query.dense is not None:
            vectors["dense"] = query.dense.tolist()
        if query.sparse is not None:
            vectors["sparse"] = edge.SparseVector(*query.sparse)
        searches = [
            edge.Prefetch(max(CANDIDATES, query.limit), edge.Query.Nearest(vector, name), filter=only)
            for name, vector in vectors.items()
        ]
        fusion: Any = edge.Fusion.Rrf(RRF_K) if searches else None
        found = self._shard.query(edge.QueryRequest(query.limit, query=fusion, prefetches=searches, filter=only))
        found.sort(key=lambda point: (-point.score, point.id))
        return [int(str(point.id)) for point in found]

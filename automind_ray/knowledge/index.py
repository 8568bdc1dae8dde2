"""The Qdrant index, embedded. Each process fills its own from the caches, so that runs never share one."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import qdrant_edge as edge

from automind_ray.knowledge.entries import Entry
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
    return {"kind": entry.kind, "tags": [*entry.topics, *{topic.partition("/")[0] for topic in entry.topics}]}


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
            points.append(
                edge.Point(
                    place, vectors if dense is None else vectors | {"dense": dense[place].tolist()}, payload(entry)
                )
            )
        self._shard.update(edge.UpdateOperation.upsert_points(points))

    def __del__(self) -> None:
        if hasattr(self, "_shard"):
            self._shard.close()
        self._folder.cleanup()

    def search(self, query: Query) -> list[int]:
        only = edge.Filter(
            [edge.FieldCondition(key, edge.MatchValue(value)) for key, value in query.conditions.items()]
        )
        vectors: dict[str, Any] = {
            "dense": None if query.dense is None else query.dense.tolist(),
            "sparse": query.sparse and edge.SparseVector(*query.sparse),
        }
        branches = [
            edge.Prefetch(max(CANDIDATES, query.limit), edge.Query.Nearest(vector, name), filter=only)
            for name, vector in vectors.items()
            if vector is not None
        ]
        fusion: Any = edge.Fusion.Rrf(RRF_K) if branches else None
        found = self._shard.query(edge.QueryRequest(query.limit, query=fusion, prefetches=branches, filter=only))
        return [int(str(point.id)) for point in sorted(found, key=lambda point: (-point.score, point.id))]

"""The same index on a Qdrant server."""

import os
import re
import uuid
from collections.abc import Sequence
from typing import Any

from qdrant_client import QdrantClient, models

from automind_ray.common import digest
from automind_ray.errors import InputError
from automind_ray.knowledge.entries import Entry
from automind_ray.knowledge.index import CANDIDATES, RRF_K, Query, payload
from automind_ray.knowledge.vectors import Sparse, Vectors, sparse_vector

BATCH = 256
OLDEST_SERVER = (1, 16)
"""The first that lets a query set the k of its rank fusion."""


def open_server_index(url: str, embedder: str, entries: Sequence[Entry], dense: Vectors | None) -> "ServerIndex":
    try:
        client = QdrantClient(url=url, api_key=os.environ.get("QDRANT_API_KEY"), check_compatibility=False)
        version = client.info().version
        major, minor = map(int, re.findall(r"\d+", version)[:2])
        if (major, minor) >= OLDEST_SERVER:
            return ServerIndex(client, embedder, entries, dense)
    except Exception as error:  # The client wraps its transport's errors in several classes of its own.
        raise InputError(f"cannot use the Qdrant server at {url}: {error}. Check knowledge.url.") from None
    oldest = ".".join(map(str, OLDEST_SERVER))
    raise InputError(
        f"the Qdrant server at {url} has version {version}, and searching needs {oldest} or later. "
        "Upgrade it, or unset knowledge.url to use the embedded index."
    )


class ServerIndex:
    """A collection per embedder. Points are named by their content, so users add to it without overwriting."""

    def __init__(self, client: QdrantClient, embedder: str, entries: Sequence[Entry], dense: Vectors | None) -> None:
        self._client = client
        self._name = f"automind-{digest(embedder)[:12]}"
        self._places = {_point_id(entry): place for place, entry in enumerate(entries)}
        if not client.collection_exists(self._name):
            self._create(None if dense is None else dense.shape[1])
        ids = list(self._places)
        for start in range(0, len(ids), BATCH):
            self._add_missing(ids[start : start + BATCH], entries, dense)

    def search(self, query: Query) -> list[int]:
        conditions: list[models.Condition] = [
            models.FieldCondition(key=key, match=models.MatchValue(value=value))
            for key, value in query.conditions.items()
        ]
        only = models.Filter(must=conditions)
        searches = [
            models.Prefetch(query=vector, using=name, filter=only, limit=max(CANDIDATES, query.limit))
            for name, vector in _named_vectors(query.dense, query.sparse).items()
        ]
        fusion = models.RrfQuery(rrf=models.Rrf(k=RRF_K))
        found = self._client.query_points(self._name, fusion, prefetch=searches, limit=CANDIDATES + query.limit).points
        # Other users' entries are in the collection too, and are passed over.
        ours = sorted((-point.score, self._places[str(point.id)]) for point in found if str(point.id) in self._places)
        return [place for _, place in ours[: query.limit]]

    def _add_missing(self, ids: list[str], entries: Sequence[Entry], dense: Vectors | None) -> None:
        present = {str(point.id) for point in self._client.retrieve(self._name, ids, with_payload=False)}
        points = []
        for point_id in ids:
            if point_id in present:
                continue
            place = self._places[point_id]
            entry = entries[place]
            vectors = _named_vectors(None if dense is None else dense[place], sparse_vector(entry.searchable))
            points.append(models.PointStruct(id=point_id, vector=vectors, payload=payload(entry)))
        if points:
            self._client.upsert(self._name, points)

    def _create(self, size: int | None) -> None:
        dense = {"dense": models.VectorParams(size=size, distance=models.Distance.COSINE)} if size else {}
        sparse = {"sparse": models.SparseVectorParams(modifier=models.Modifier.IDF)}
        try:
            self._client.create_collection(self._name, dense, sparse)
        except Exception:
            if not self._client.collection_exists(self._name):  # Another run may have been quicker.
                raise
        for field in ("kind", "tags"):  # A strict server refuses filters on fields that have no index.
            self._client.create_payload_index(self._name, field, models.PayloadSchemaType.KEYWORD)


def _point_id(entry: Entry) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, entry.model_dump_json()))


def _named_vectors(dense: Vectors | None, sparse: Sparse | None) -> dict[str, Any]:
    vectors: dict[str, Any] = {}
    if dense is not None:
        vectors["dense"] = dense.tolist()
    if sparse is not None:
        indices, values = sparse
        vectors["sparse"] = models.SparseVector(indices=indices, values=values)
    return vectors

"""Brings a view to a machine that lacks it, in bounded chunks, once."""

import asyncio
import fcntl
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from automind_ray.task.store import Manifest, Store

CHUNK_BYTES = 16 << 20
CHUNK_PIECES = 2000


class Piece(NamedTuple):
    blob: str
    offset: int
    length: int


class DataServer:
    """Serves the store on the driver's machine."""

    def __init__(self, work_dir: Path) -> None:
        self.work_dir = work_dir

    async def manifest(self, fingerprint: str, view: str) -> Manifest:
        return Store(self.work_dir, fingerprint).manifest(view)

    async def read(self, fingerprint: str, pieces: Sequence[Piece]) -> list[bytes]:
        store = Store(self.work_dir, fingerprint)
        return await asyncio.to_thread(lambda: [_read(store, piece) for piece in pieces])


async def fetch_view(store: Store, view: str, data_server: DataServer) -> None:
    with (store.root / "transfer.lock").open("w") as lock:
        await asyncio.to_thread(fcntl.flock, lock, fcntl.LOCK_EX)  # The machine's other executors want the same data.
        if store.view(view).is_dir():
            return
        manifest = await data_server.manifest(store.root.name, view)
        sizes = {blob: size for blob, size in sorted(manifest.values()) if not store.blob(blob).exists()}
        store.make_room(sum(sizes.values()))
        for pieces in _chunks(sizes.items()):
            contents = await data_server.read(store.root.name, pieces)
            for piece, content in zip(pieces, contents, strict=True):
                _write(store, piece, content, sizes[piece.blob])
        store.link(view, manifest)


def _read(store: Store, piece: Piece) -> bytes:
    with store.blob(piece.blob).open("rb") as file:
        file.seek(piece.offset)
        return file.read(piece.length)


def _write(store: Store, piece: Piece, content: bytes, blob_size: int) -> None:
    """A blob gets its name with its last piece, so that a killed transfer leaves none that is cut short."""
    partial = store.blob(f"{piece.blob}.part")
    with partial.open("ab" if piece.offset else "wb") as file:
        file.write(content)
    if piece.offset + piece.length == blob_size:
        partial.replace(store.blob(piece.blob))


def _chunks(blobs: Iterable[tuple[str, int]]) -> Iterator[list[Piece]]:
    """Cuts large blobs and groups small ones, given each one's size."""
    chunk: list[Piece] = []
    filled = 0
    for blob, size in blobs:
        for offset in range(0, max(size, 1), CHUNK_BYTES):
            length = min(CHUNK_BYTES, size - offset)
            if filled + length > CHUNK_BYTES or len(chunk) == CHUNK_PIECES:
                yield chunk
                chunk = []
                filled = 0
            chunk.append(Piece(blob, offset, length))
            filled += length
    if chunk:
        yield chunk

"""A machine's cache of one task's data: unpacked archives, blobs, and the views that link to them."""

import fcntl
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from automind_ray.common import GB, write_atomically
from automind_ray.errors import FatalError

UNUSED_SECONDS = 7 * 86400

Manifest = dict[str, tuple[str, int]]
"""For each path in a view, its blob and the blob's size."""


def data_folder(work_dir: Path) -> Path:
    """Holds every task's store."""
    return work_dir / "data"


class Store:
    """Holds a shared lock for as long as it lives, which keeps its data from being evicted."""

    def __init__(self, work_dir: Path, fingerprint: str, reserve_gb: float = 1) -> None:
        self.root = data_folder(work_dir) / fingerprint
        self.reserve = int(reserve_gb * GB)
        self.root.parent.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(self.root.with_suffix(".lock"), os.O_CREAT | os.O_RDWR)
        fcntl.flock(self._lock, fcntl.LOCK_SH)
        os.utime(self._lock)
        (self.root / "blobs").mkdir(parents=True, exist_ok=True)

    def __del__(self) -> None:
        if hasattr(self, "_lock"):
            os.close(self._lock)

    def blob(self, name: str) -> Path:
        return self.root / "blobs" / name

    def view(self, name: str) -> Path:
        return self.root / "views" / name

    def manifest(self, view: str) -> Manifest:
        entries = json.loads(self.view(f"{view}.json").read_text())
        return {path: (blob, size) for path, (blob, size) in entries.items()}

    def link(self, view: str, manifest: Manifest) -> None:
        """Makes a view of hard links: a symbolic link would give away its target's name."""
        write_atomically(self.view(f"{view}.json"), json.dumps(manifest))
        with self.building(self.view(view)) as folder:
            for path, (blob, _) in sorted(manifest.items()):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                self.blob(blob).chmod(0o444)
                (folder / path).hardlink_to(self.blob(blob))

    @contextmanager
    def building(self, folder: Path) -> Iterator[Path]:
        """Yields an empty folder that becomes `folder`, unless another process gets there first."""
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="."))
        try:
            yield draft
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def make_room(self, size: int) -> None:
        """Evicts other tasks' data that is old or in the way, least recently used first."""
        for lock in sorted(self.root.parent.glob("*.lock"), key=lambda path: path.stat().st_mtime):
            recently_used = time.time() - lock.stat().st_mtime < UNUSED_SECONDS
            if recently_used and self._spare() >= size:
                break
            with lock.open() as file:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:  # A run is using it.
                    continue
                shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
        if self._spare() < size:
            raise FatalError(
                f"not enough disk in {self.root.parent}: {size / GB:.1f} GB are needed, beside a reserve of "
                f"{self.reserve / GB:g} GB (execution.reserve_gb). Free some, or choose another --work-dir."
            )

    def _spare(self) -> int:
        return shutil.disk_usage(self.root).free - self.reserve

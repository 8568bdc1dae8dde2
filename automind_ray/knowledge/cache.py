"""Values by a hash of their content, shared by every run on a machine."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

KEYS_PER_QUERY = 500


class Cache:
    def __init__(self, work_dir: Path, name: str) -> None:
        (work_dir / "knowledge").mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(work_dir / "knowledge" / f"{name}.sqlite", timeout=60)
        self._database.execute("CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value BLOB)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for start in range(0, len(keys), KEYS_PER_QUERY):
            part = keys[start : start + KEYS_PER_QUERY]
            placeholders = ",".join("?" for _ in part)
            found.update(self._database.execute(f"SELECT key, value FROM cache WHERE key IN ({placeholders})", part))
        return found

    def put(self, values: Mapping[str, bytes]) -> None:
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO cache VALUES (?, ?)", values.items())

"""Keeps a bounded and readable record of what a script prints."""

from collections import deque
from collections.abc import Iterable

from automind_ray.common import printable

LINE_BYTES, HEAD_BYTES, TAIL_BYTES = 1000, 4000, 12_000


class Output:
    """The first and the last lines, each cut short, and of a progress bar only its last state."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = [secret.encode() for secret in secrets]
        self._head: list[bytes] = []
        self._tail: deque[bytes] = deque()
        self._head_size = self._tail_size = self._skipped = 0
        self._open = b""

    def feed(self, chunk: bytes) -> None:
        text = self._open + chunk
        for secret in self._secrets:
            text = text.replace(secret, b"[withheld]")
        *lines, last = text.replace(b"\r\n", b"\n").split(b"\n")
        self._open = _shown(last) + b"\r" * last.endswith(b"\r")
        for line in map(_shown, lines):
            if self._head_size < HEAD_BYTES:
                self._head.append(line)
                self._head_size += len(line) + 1
                continue
            self._tail.append(line)
            self._tail_size += len(line) + 1
            while self._tail_size > TAIL_BYTES:
                self._tail_size -= len(self._tail.popleft()) + 1
                self._skipped += 1

    def text(self) -> str:
        gap = [f"[... {self._skipped:,} lines left out ...]".encode()] if self._skipped else []
        return printable(b"\n".join([*self._head, *gap, *self._tail, self._open]).decode(errors="replace")).rstrip()


def _shown(line: bytes) -> bytes:
    line = line.rstrip(b"\r").rpartition(b"\r")[2]
    # The end is kept too, since a traceback may start on the line that a flood left unfinished.
    return line if len(line) <= LINE_BYTES else line[: LINE_BYTES - 305] + b" ... " + line[-300:]

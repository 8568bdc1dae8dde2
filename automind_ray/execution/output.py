"""Keeps a bounded and readable record of what a script prints."""

from collections import deque
from collections.abc import Iterable

from automind_ray.common import printable

LINE_BYTES = 1000
LINE_END_BYTES = 300
HEAD_BYTES = 4000
TAIL_BYTES = 12_000


class Output:
    """The first and the last lines, each cut short, and of a progress bar only its last state."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = [secret.encode() for secret in secrets]
        self._head: list[bytes] = []
        self._tail: deque[bytes] = deque()
        self._head_bytes = 0
        self._tail_bytes = 0
        self._lines_left_out = 0
        self._unfinished_line = b""

    def feed(self, chunk: bytes) -> None:
        text = self._unfinished_line + chunk
        for secret in self._secrets:
            text = text.replace(secret, b"[withheld]")
        *lines, unfinished = text.replace(b"\r\n", b"\n").split(b"\n")
        for line in lines:
            self._add(_as_shown(line))
        self._unfinished_line = _as_shown(unfinished)
        if unfinished.endswith(b"\r"):  # The next chunk tells whether it ends the line or starts it again.
            self._unfinished_line += b"\r"

    def text(self) -> str:
        lines = list(self._head)
        if self._lines_left_out:
            lines.append(f"[... {self._lines_left_out:,} lines left out ...]".encode())
        lines += [*self._tail, self._unfinished_line]
        return printable(b"\n".join(lines).decode(errors="replace")).rstrip()

    def _add(self, line: bytes) -> None:
        if self._head_bytes < HEAD_BYTES:
            self._head.append(line)
            self._head_bytes += len(line) + 1
            return
        self._tail.append(line)
        self._tail_bytes += len(line) + 1
        while self._tail_bytes > TAIL_BYTES:
            self._tail_bytes -= len(self._tail.popleft()) + 1
            self._lines_left_out += 1


def _as_shown(line: bytes) -> bytes:
    """What a terminal would show after the line's carriage returns, shortened from the middle."""
    line = line.rstrip(b"\r").rpartition(b"\r")[2]
    if len(line) <= LINE_BYTES:
        return line
    # The end is kept too, since a traceback may start on the line that a flood left unfinished.
    end = b" ... " + line[-LINE_END_BYTES:]
    return line[: LINE_BYTES - len(end)] + end

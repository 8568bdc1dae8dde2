"""Repairs a JSON-lines file whose last writer was killed in the middle of a line."""

import json
import os
from typing import IO

BLOCK_BYTES = 1 << 16


def repair(file: IO[bytes], *, keep_whole_line: bool = False) -> int:
    """Drops whatever follows the last newline, so that the next line can be appended. Returns the file's new size.

    `keep_whole_line` is for files that people edit: a last line that is valid JSON gets its newline instead.
    The file must be open as "ab+", and locked by the caller.
    """
    start = _start_of_last_line(file)
    file.seek(start)
    if keep_whole_line and _is_json(file.read()):
        file.write(b"\n")
    else:
        file.truncate(start)
    return file.seek(0, os.SEEK_END)


def _start_of_last_line(file: IO[bytes]) -> int:
    end = file.seek(0, os.SEEK_END)
    while end:
        start = file.seek(max(0, end - BLOCK_BYTES))
        newline = file.read(end - start).rfind(b"\n")
        if newline >= 0:
            return start + newline + 1
        end = start
    return 0


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return True

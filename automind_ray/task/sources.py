"""A file, or the bytes unpacked from one, and the text that it holds in whatever encoding."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import IO

import chardet

Source = Path | bytes
Decoder = Callable[[bytes], str]

# A table has too few letters to tell the Latin code pages apart, so only the commonest of them is listed.
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
ENCODINGS = (*UNICODE, "cp1252", "cp1251", "cp932", "gb18030", "big5hkscs", "cp949")


def open_source(source: Source) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def content_of(source: Source, size: int = -1) -> bytes:
    with open_source(source) as file:
        return file.read(size)


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")

"""Papers in JSON: a plain list, a list under some key, JSON lines, or OpenReview's replies of either version."""

import io
import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import ijson

from automind_ray.knowledge.importers import feeds
from automind_ray.knowledge.importers.records import Bad, Record, paper

LISTS = ("item", "notes.item", "records.item", "papers.item", "data.item", "results.item")
LINKS = ("paper_url", "url", "link", "arxiv_url", "pdf_url")


def read(path: Path) -> Iterator[Record]:
    with path.open("rb") as file:
        if file.read(len(BOM_UTF8)) != BOM_UTF8:
            file.seek(0)
        if path.suffix.lower() == ".jsonl":
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield _from_line(f"{path}, line {number}", line)
            return
        try:
            yield from _from_document(str(path), file)
        except (ijson.JSONError, ValueError) as error:
            yield Bad(str(path), f"it is not valid JSON: {str(error).splitlines()[0]}")


def _from_document(where: str, file: IO[bytes]) -> Iterator[Record]:
    """Streams the first list of papers in a JSON document."""
    start = file.tell()
    for prefix, event, value in ijson.parse(file):
        if prefix == "body" and event == "string":  # An API's reply, saved with its address and status.
            yield from feeds.read_stream(io.BytesIO(value.encode()), where)
            return
        if prefix in LISTS:
            file.seek(start)
            for number, item in enumerate(ijson.items(file, prefix), 1):
                yield _paper(f"{where}, record {number}", item)
            return
    yield Bad(where, "it holds no list of papers")


def _from_line(where: str, line: bytes) -> Record:
    try:
        return _paper(where, json.loads(line))
    except ValueError:
        return Bad(where, "it is not valid JSON")


def _paper(where: str, record: Any) -> Record:
    if not isinstance(record, dict):
        return Bad(where, "it is not an object")
    fields = {name.lower(): value for name, value in record.items()}
    content = fields.get("content")
    if isinstance(content, dict):  # OpenReview, whose second version wraps each field as {"value": ...}.
        fields = {name: value.get("value") if isinstance(value, dict) else value for name, value in content.items()}
        fields["url"] = f"https://openreview.net/forum?id={record.get('forum') or record.get('id')}"
    url = next((fields[name] for name in LINKS if fields.get(name)), "")
    venue = " ".join(str(fields[name]) for name in ("venue", "year") if fields.get(name))
    return paper(where, fields.get("title"), fields.get("abstract") or fields.get("summary"), url, venue)

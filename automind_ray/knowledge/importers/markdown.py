"""Write-ups, notes and abstracts in Markdown or plain text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from automind_ray.knowledge.entries import SLUG_IN_URL
from automind_ray.knowledge.importers.records import Bad, Record, paper, write_up
from automind_ray.task.sources import decode

MOST_BYTES = 5 << 20
FIELD = r"(?im)^[-* ]*(competition|rank|source|url|author|date|topic id)\**:\**[ \t]*(.*)\n?"
HEADER_CHARS = 1000


def read(path: Path) -> Iterator[Record]:
    if path.stat().st_size > MOST_BYTES:
        yield Bad(str(path), "it is over 5 MB")
        return
    fields, text = _front_matter(re.sub(r"\r\n?", "\n", decode(path.read_bytes())))
    heading, text = _heading(text)
    title = fields.get("title") or heading or path.stem
    header_fields, text = _header_lines(text)
    fields = header_fields | fields
    link = re.search(r"https?://[^\s\])>]+", fields.get("url") or fields.get("source", ""))
    url = link[0] if link else ""
    if "venue" in fields:
        abstract = re.split(r"(?im)^#+ abstract$", text)[-1]
        yield paper(str(path), title, abstract, url, fields["venue"])
        return
    competition, aliases = _competition(path, fields, url)
    rank = _rank(path, fields, title)
    yield write_up(str(path), title, text.lstrip("-\n "), competition=competition, rank=rank, url=url, aliases=aliases)


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    """The fields of the YAML block at the top, and the text after it."""
    if found := re.match(r"---\n(.{0,5000}?)\n---\n", text, re.S):
        with suppress(yaml.YAMLError, AttributeError):
            fields = yaml.load(found[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items()
            return {name.lower(): value for name, value in fields if isinstance(value, str)}, text[found.end() :]
    return {}, text


def _heading(text: str) -> tuple[str, str]:
    """The heading at the top, and the text after it."""
    if found := re.match(r"\s*#+ (.+)\n", text):
        return found[1], text[found.end() :]
    return "", text


def _header_lines(text: str) -> tuple[dict[str, str], str]:
    """The fields in lines such as `Rank: 3` near the top, and the text without those lines."""
    header = text[:HEADER_CHARS]
    fields = {name.lower(): value.strip() for name, value in re.findall(FIELD, header)}
    return fields, re.sub(FIELD, "", header) + text[HEADER_CHARS:]


def _competition(path: Path, fields: dict[str, str], url: str) -> tuple[str, tuple[str, ...]]:
    """The competition that a write-up is from, and other names for it."""
    about = _competition_file(path)
    in_url = SLUG_IN_URL.search(url)
    name = fields.get("competition") or about.get("competitionName")
    if not name and in_url:
        name = in_url[1]
    if not name:
        return "", (path.stem, path.parent.name)  # A file that does not say where it is from may be named after it.
    aliases = (about["title"],) if about.get("title") else ()
    return name, aliases


def _rank(path: Path, fields: dict[str, str], title: str) -> int | None:
    found = (
        re.search(r"(\d+)", fields.get("rank", ""))
        or re.search(r"(?i)\b(\d+)(?:st|nd|rd|th)[- ]place", title)
        or re.fullmatch(r"rank_(\d+)", path.parent.name)
    )
    return int(found[1]) if found else None


def _competition_file(path: Path) -> dict[str, str]:
    for folder in path.parents[:3]:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads((folder / "competition.json").read_bytes()))
    return {}

"""What importers yield."""

import re
from typing import NamedTuple

from automind_ray.common import digest
from automind_ray.knowledge.entries import Entry, slug

LEAST_CHARS = 20
MOST_CHARS = 30_000


class Bad(NamedTuple):
    """A record that cannot be imported."""

    where: str
    why: str


Record = Entry | Bad


def paper(where: str, title: object, abstract: object, url: object = "", venue: object = "") -> Record:
    """Named by its title, so that the same paper from two lists is one entry."""
    if not (isinstance(title, str) and title.strip()):
        return Bad(where, "it has no title")
    if not (isinstance(abstract, str) and len(abstract.strip()) >= LEAST_CHARS):
        return Bad(where, f'"{title[:60]}" has no abstract')
    name = _clean(" ".join(title.split()))
    text = _clean(" ".join(abstract.split()))
    return Entry(id=paper_id(name), kind="paper", title=name, text=text, url=str(url or ""), venue=str(venue or ""))


def paper_id(title: str) -> str:
    return digest("paper", slug(title))


def write_up(
    where: str, title: str, text: str, *, competition: str, rank: int | None, url: str, aliases: tuple[str, ...] = ()
) -> Record:
    text = _clean(re.sub(r"!\[[^\]\n]*\]\([^)\n]*\)", "", text).strip())
    if len(text) < LEAST_CHARS:
        return Bad(where, "it has no text")
    return Entry(
        id=digest(slug(text)),
        kind="trick",
        title=title.strip()[:200],
        text=text,
        competition=competition,
        rank=rank or None,
        url=url,
        aliases=aliases,
    )


def _clean(text: str) -> str:
    return text[:MOST_CHARS].encode(errors="replace").decode()

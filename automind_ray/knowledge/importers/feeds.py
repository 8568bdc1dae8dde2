"""Papers in XML: arXiv's Atom feeds and the ACL Anthology's volumes."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from automind_ray.knowledge.importers.records import Bad, Record, paper

ATOM = "{http://www.w3.org/2005/Atom}"


def read(path: Path) -> Iterator[Record]:
    with path.open("rb") as file:
        yield from read_stream(file, str(path))


def read_stream(file: IO[bytes], where: str) -> Iterator[Record]:
    venue = ""
    try:
        for _, element in iterparse(file):
            if element.tag == "booktitle":
                venue = "".join(element.itertext())
            elif element.tag == "paper":
                yield _anthology_paper(element, where, venue)
                element.clear()
            elif element.tag == f"{ATOM}entry":
                yield _arxiv_paper(element, where)
                element.clear()
    except (ParseError, ValueError) as error:
        yield Bad(where, f"it is not valid XML: {error}")


def _anthology_paper(element: Element, where: str, venue: str) -> Record:
    url = _text(element, "url")
    if url and "://" not in url:
        url = f"https://aclanthology.org/{url}"
    return paper(where, _text(element, "title"), _text(element, "abstract"), url, venue)


def _arxiv_paper(element: Element, where: str) -> Record:
    url = _text(element, f"{ATOM}id")
    summary = _text(element, f"{ATOM}summary")
    if "/api/errors" in url:
        return Bad(where, f"arXiv answered: {summary}")
    return paper(where, _text(element, f"{ATOM}title"), summary, url, "arXiv")


def _text(element: Element, name: str) -> str:
    """A child's text, with that of any inline markup."""
    child = element.find(name)
    return "" if child is None else "".join(child.itertext()).strip()

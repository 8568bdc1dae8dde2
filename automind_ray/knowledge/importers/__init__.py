"""Readers of outside corpora. Each yields entries one by one, and a `Bad` for a record that it cannot use."""

from collections.abc import Callable, Iterator
from pathlib import Path

from automind_ray.common import digest
from automind_ray.errors import InputError
from automind_ray.knowledge.importers import feeds, json_papers, markdown, meta_kaggle
from automind_ray.knowledge.importers.records import Bad, Record
from automind_ray.task.archives import archive_stem, unpack
from automind_ray.task.files import list_files
from automind_ray.task.store import Store

READERS: dict[str, Callable[[Path], Iterator[Record]]] = {
    **dict.fromkeys((".md", ".markdown", ".txt", ".rst", ".case"), markdown.read),
    **dict.fromkeys((".json", ".jsonl"), json_papers.read),
    **dict.fromkeys((".xml", ".atom"), feeds.read),
}
NOT_KNOWLEDGE = ("license", "licence", "competition.json")


def read_corpus(path: Path, work_dir: Path) -> Iterator[Record]:
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if meta_kaggle.recognises(path):
        yield from meta_kaggle.read(path if path.is_dir() else path.parent)
        return
    for name, file in list_files(path.resolve(), []).items():
        read = READERS.get(file.suffix.lower())
        try:
            if archive_stem(name):
                store = Store(work_dir, digest(file, file.stat().st_size, file.stat().st_mtime))
                yield from read_corpus(unpack(file, name, store), work_dir)
            elif read and not file.name.lower().startswith(NOT_KNOWLEDGE):
                yield from read(file)
        except (OSError, InputError) as error:
            yield Bad(str(file), str(error))

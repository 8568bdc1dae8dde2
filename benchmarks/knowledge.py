"""Labelling, retrieval and scale with no model: python -m benchmarks.knowledge tune|labels|precision|scale CORPORA

CORPORA holds `writeups/`, `papers/`, `formats/` and `labels/`, as docs/benchmarks.md describes.
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
import yaml

from automind_ray.knowledge.entries import Entry, shipped_entries
from automind_ray.knowledge.importers import read_corpus
from automind_ray.knowledge.library import Library
from automind_ray.knowledge.retrieval import recall_knowledge, retrieve
from automind_ray.knowledge.topics import GENERAL, TopicFinder, plain
from automind_ray.knowledge.vectors import Embedder
from automind_ray.settings import Settings
from tests.tasks import line_task, read

VISION, LANGUAGE, SIGNAL, SEQUENCE = (
    "Computer Vision",
    "Natural Language Processing",
    "Signal Processing",
    "Sequential Modeling",
)
# Both mappings were fixed before anything was measured.
MLE_BENCH = {
    **dict.fromkeys(("Image Classification", "Image Segmentation", "Image (Other)", "Image to Image"), VISION),
    **dict.fromkeys(("Object Detection", "Video Classification"), VISION),
    **dict.fromkeys(("Text Classification", "Text (Other)", "Sequence to Sequence", "Training LLMs"), LANGUAGE),
    **dict.fromkeys(("Audio Classification", "Signal Processing"), SIGNAL),
    "Image to Text": "Cross-Modal Processing",
    "Forecasting": SEQUENCE,
    "Tabular": GENERAL,
}
KAGGLE_TAGS = {
    **dict.fromkeys(("data type > image", "technique > computer vision", "data type > video"), VISION),
    **dict.fromkeys(("data type > text", "analysis > nlp"), LANGUAGE),
    **dict.fromkeys(("data type > audio", "analysis > signal processing", "task > audio-event-classification"), SIGNAL),
    "technique > time series analysis": SEQUENCE,
    "data type > tabular": GENERAL,
}


def category(label):
    return label.partition("/")[0]


def mle_bench(corpora):
    """Each competition's description, and the category that MLE-bench's authors gave it."""
    folder = corpora / "labels/mle-bench"
    rows = csv.DictReader((folder / "competition_categories.csv").read_text(encoding="utf-8-sig").splitlines())
    return {
        row["competition_id"]: (
            plain((folder / f"{row['competition_id']}.md").read_text()),
            MLE_BENCH[row["category"].strip()],
        )
        for row in rows
    }


def kaggle_categories(corpora):
    """The categories that Kaggle's own tags give each competition."""
    tags = json.loads((corpora / "labels/kaggle-tags.json").read_text())
    paths = {name: [tag["path"] for tag in own] for name, own in tags.items()}
    for file in corpora.glob("writeups/*/*/competition.json"):
        paths[file.parent.name] = [tag.get("fullPath") for tag in json.loads(file.read_text()).get("categories", [])]
    found = {name.lower(): {KAGGLE_TAGS[path] for path in own if path in KAGGLE_TAGS} for name, own in paths.items()}
    return {name: categories for name, categories in found.items() if categories}


def tune(corpora):
    """On the titles and one-line descriptions of tagged competitions that are not in MLE-bench."""
    index = yaml.safe_load((corpora / "formats/kaggle-solutions-index/competitions.yml").read_text())["competitions"]
    tagged, held_out = kaggle_categories(corpora), {path.stem.lower() for path in corpora.glob("labels/mle-bench/*.md")}
    texts = {entry["link"].rpartition("/")[2].lower(): f"{entry['title']}. {entry['desc']}" for entry in index}
    names, embedder = sorted(texts.keys() & tagged.keys() - held_out), Embedder(Settings())
    for weight in (0, 0.1, 0.3, 0.6, 1, 2):
        topic_finder = TopicFinder(embedder, weight)
        print(
            weight,
            f"{np.mean([category(topic_finder.find(texts[n])[0]) in tagged[n] for n in names]):.1%} of {len(names)}",
        )


def labels(corpora):
    for name, embedder in (("embeddings and words", Embedder(Settings())), ("words alone", None)):
        topic_finder = TopicFinder(embedder)
        pairs = [(category(topic_finder.find(text)[0]), wanted) for text, wanted in mle_bench(corpora).values()]
        print(f"{name}: {sum(a == b for a, b in pairs)} of {len(pairs)}", Counter(p for p in pairs if p[0] != p[1]))


def precision(corpora):
    """A hit is relevant if Kaggle's tags put its competition in the category that MLE-bench gives the query."""
    settings, tagged = Settings(), kaggle_categories(corpora)
    topic_finder = TopicFinder(Embedder(settings))
    raw = (record for record in read_corpus(corpora / "writeups", settings.work_dir) if isinstance(record, Entry))
    pools = {
        "imported write-ups": [e.model_copy(update={"topics": topic_finder.find(f"{e.title} {e.text}")}) for e in raw],
        "shipped tricks": shipped_entries(),
    }
    for name, pool in pools.items():
        library, hits = Library(settings, [e for e in pool if e.competition.lower() in tagged]), {}
        for competition, (text, wanted) in mle_bench(corpora).items():
            query = replace(library.query(text), limit=5)

            def own(entry, competition=competition):
                return entry.competition == competition

            searches = {
                "dense": [e for e in library.search(replace(query, sparse=None, limit=50)) if not own(e)],
                "hybrid": [e for e in library.search(replace(query, limit=50)) if not own(e)],
                "tag-filtered hybrid": retrieve(library, query, topic_finder.find(text), own),
            }
            for method, found in searches.items():
                hits.setdefault(method, []).append(sum(wanted in tagged[e.competition.lower()] for e in found[:5]) / 5)
        print(
            f"{name} ({len(library.entries)}):", ", ".join(f"{method} {np.mean(p):.3f}" for method, p in hits.items())
        )


def scale(corpora):
    with tempfile.TemporaryDirectory() as folder:
        measure = [sys.executable, "-m", "benchmarks.knowledge", "opening", folder]
        subprocess.run(measure, check=True, stdout=subprocess.DEVNULL)
        subprocess.run(measure, check=True)
        start, paths = time.time(), [corpora / name for name in ("writeups", "papers", "formats")]
        add = [sys.executable, "-m", "automind_ray", "kb", "add", *paths, "--set", f"knowledge.folder={folder}"]
        subprocess.run(add, check=True, stderr=subprocess.DEVNULL)
        print(f"import: {time.time() - start:.0f} s, {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MB")
        subprocess.run(measure, check=True)


def opening(folder):
    settings, task = Settings(knowledge={"folder": folder}), read(line_task(folder / "task"), folder / "work").task
    task = task.model_copy(update={"description": f"Predict house prices, as of {time.time()}. " * 150})
    start = time.time()
    library = Library(settings)
    opened = time.time()
    recall_knowledge(library, task, (), settings)
    memory = psutil.Process().memory_info().rss >> 20
    print(f"{len(library.entries):,} entries: open {opened - start:.2f} s,", end=" ")
    print(f"retrieve {time.time() - opened:.2f} s, {memory} MB")


if __name__ == "__main__":
    {each.__name__: each for each in (tune, labels, precision, scale, opening)}[sys.argv[1]](Path(sys.argv[2]))

"""Finds a text's topics in the taxonomy with no model: by the data profile, embeddings and telling words."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from automind_ray.knowledge.entries import SHIPPED, read_yaml, taxonomy
from automind_ray.knowledge.vectors import Embedder, Vectors
from automind_ray.task.spec import Task

GENERAL = "General Machine Learning"
WORD_WEIGHT = 0.6
"""What the telling words count for, beside the cosine. Chosen on Kaggle's tags by `benchmarks/knowledge.py`."""
RUNNER_UP = 0.05
READ_CHARS = 20_000

BY_TRAIT = {
    "image": "Computer Vision/Image Classification",
    "audio": "Signal Processing/Audio Classification",
    "span": "Natural Language Processing/Question Answering",
    "text": "Natural Language Processing/Text Generation",
    "prose": "Natural Language Processing/Text Classification",
    "time": "Sequential Modeling/Time Series Forecasting",
    "regression": f"{GENERAL}/Regression",
    "modelled": f"{GENERAL}/Classification",
}


def profile_topics(task: Task) -> tuple[str, ...]:
    """What the data alone says, the most specific first."""
    by_category: dict[str, str] = {}
    for topic in (topic for trait, topic in BY_TRAIT.items() if trait in task.traits):
        by_category.setdefault(topic.partition("/")[0], topic)
    ranked = ("Recommender Systems/Recommendation Ranking",) * ("@" in task.metric and "table" in task.traits)
    return (*ranked, *by_category.values())


def task_text(task: Task) -> str:
    """The task in words, with no cell values."""
    kinds = [
        trait
        for trait in ("table", "prose", "image", "audio", "time", "regression", "classification")
        if trait in task.traits
    ]
    said = {"table": "tabular features", "prose": "text", "time": "time series forecasting"}
    facts = f"Data: {', '.join(said.get(kind, kind) for kind in kinds) or 'files'}. Metric: {task.metric}."
    return "\n".join(filter(None, (facts, task.choices.goal, plain(task.description))))


def plain(text: str) -> str:
    """Markdown without its pictures and addresses."""
    return " ".join(re.sub(r"!\[[^\]\n]*\]|\]\([^)\n]*\)|https?://\S+|[\[#*`]", " ", text[:READ_CHARS]).split())


class TopicFinder:
    def __init__(self, embedder: Embedder | None, word_weight: float = WORD_WEIGHT) -> None:
        cues: dict[str, Any] = read_yaml(SHIPPED / "cues.yaml")
        self._embedder, self._word_weight = embedder, word_weight
        self._categories = list(cues)
        self._words = [re.compile(rf"\b(?:{'|'.join(map(re.escape, cue['words']))})") for cue in cues.values()]
        self._about = embedder.embed([cue["about"] for cue in cues.values()]) if embedder else None
        self._names = {category: embedder.embed(names) for category, names in taxonomy().items()} if embedder else {}

    def find(self, text: str, known: Sequence[str] = (), vector: Vectors | None = None) -> tuple[str, ...]:
        """Labels in order of priority. Those `known` from the data come first."""
        lowered = text.lower()
        hits = np.array([len(words.findall(lowered)) for words in self._words])
        scores = self._word_weight * hits / (hits.sum() + 2)
        if self._embedder and self._about is not None:
            vector = self._embedder.embed_long(text) if vector is None else vector
            scores = scores + self._about @ vector
        close = [self._categories[at] for at in np.argsort(-scores)[:2] if scores[at] >= scores.max() - RUNNER_UP]
        covered = {topic.partition("/")[0] for topic in known}
        # The files show for certain whether there are images, sounds, text or a time order.
        unseen = {topic.partition("/")[0] for topic in BY_TRAIT.values()} - covered if known else set()
        categories = [name for name in (close if scores.any() else [GENERAL]) if name not in covered | unseen]
        return (*known, *(f"{name}/{self._subcategory(name, lowered, vector)}" for name in categories))

    def _subcategory(self, category: str, text: str, vector: Vectors | None) -> str:
        names = taxonomy()[category]
        scores = np.array([np.mean([word[:6] in text for word in name.lower().split()]) for name in names]) / 10
        return names[int(np.argmax(scores if vector is None else scores + self._names[category] @ vector))]

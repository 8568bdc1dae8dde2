"""Dense embeddings, cached under their model's name, and sparse vectors that are the same on every machine."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from automind_ray.common import digest
from automind_ray.knowledge.cache import Cache
from automind_ray.settings import Settings

if TYPE_CHECKING:
    from fastembed import TextEmbedding

Vectors = NDArray[np.float32]
Sparse = tuple[list[int], list[float]]

MINI_LM = "Xenova/all-MiniLM-L6-v2"
MINI_LM_FILE = "onnx/model_quantized.onnx"
PASSAGE_CHARS = 800
MOST_PASSAGES = 12
BM25_K1 = 1.2
BM25_B = 0.75
TYPICAL_WORDS = 120


class NoEmbedderError(Exception):
    """The embedder is switched off, or is neither cached nor within reach."""


class Embedder:
    def __init__(self, settings: Settings) -> None:
        self.name = settings.knowledge.embedder
        self._work_dir = settings.work_dir
        self._offline = settings.offline
        self._home = settings.work_dir / "knowledge" / "models"
        if self.name == "none":
            raise NoEmbedderError("knowledge.embedder is none")
        try:
            self._files = self._download_mini_lm() if self.name == MINI_LM else None
            if self._files is None:
                self.embed_uncached([""])  # fastembed fetches any other model itself, at first use.
        except Exception as error:  # The hub's client raises errors of its own, of its HTTP library and of the system.
            raise NoEmbedderError(f"{self.name} is not cached and cannot be fetched ({type(error).__name__})") from None

    def embed(self, texts: Sequence[str]) -> Vectors:
        keys = [digest(self.name, text) for text in texts]
        with Cache(self._work_dir, "embeddings") as cache:
            known = cache.get(keys)
            absent = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
            vectors = self.embed_uncached(list(absent.values()))
            new = {key: vector.tobytes() for key, vector in zip(absent, vectors, strict=True)}
            cache.put(new)
        known |= new
        return np.array([np.frombuffer(known[key], np.float32) for key in keys])

    def embed_long(self, text: str) -> Vectors:
        """One vector for a text longer than the model reads: the mean of its passages', the first counting most."""
        starts = range(0, len(text) or 1, PASSAGE_CHARS)[:MOST_PASSAGES]
        passages = [text[start : start + PASSAGE_CHARS] for start in starts]
        weights = 1 / np.sqrt(np.arange(1, len(passages) + 1))
        mean = np.average(self.embed(passages), axis=0, weights=weights)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def embed_uncached(self, texts: Sequence[str]) -> list[Vectors]:
        if not texts:
            return []  # Without loading the model.
        # One at a time: a quantised model's result depends on its batch, and nothing is spent on padding.
        return [np.asarray(vector, np.float32) for vector in self._model.embed(texts, batch_size=1)]

    @cached_property
    def _model(self) -> "TextEmbedding":
        from fastembed import TextEmbedding

        _register_mini_lm()
        files = str(self._files) if self._files else None
        return TextEmbedding(self.name, str(self._home), specific_model_path=files, local_files_only=self._offline)

    def _download_mini_lm(self) -> Path:
        folder = self._home / "mini-lm"
        if not (folder / "complete").exists():
            if self._offline:
                raise FileNotFoundError(folder)
            from huggingface_hub import snapshot_download
            from huggingface_hub.utils import disable_progress_bars  # type: ignore[attr-defined]

            disable_progress_bars()
            snapshot_download(MINI_LM, local_dir=folder, allow_patterns=["*.json", MINI_LM_FILE])
            (folder / MINI_LM_FILE).stat()  # Raises if the hub served everything but the model.
            (folder / "complete").touch()
        return folder


def sparse_vector(text: str) -> Sparse:
    """BM25's term weights. Qdrant supplies the inverse document frequencies."""
    counts = Counter(map(_term, re.findall(r"[^\W_]{3,}", text.lower())))
    damping = BM25_K1 * (1 - BM25_B + BM25_B * counts.total() / TYPICAL_WORDS)
    return list(counts), [count * (BM25_K1 + 1) / (count + damping) for count in counts.values()]


@lru_cache(100_000)
def _term(word: str) -> int:
    stem = re.sub(r"(?<=\w{4})(ing|ed|es|e|s)$", "", word)
    return zlib.crc32(stem.encode())


@cache
def _register_mini_lm() -> None:
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    TextEmbedding.add_custom_model(MINI_LM, PoolingType.MEAN, True, ModelSource(hf=MINI_LM), 384, MINI_LM_FILE)

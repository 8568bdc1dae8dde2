"""Turns targets and submissions into arrays, and arrays back into submissions."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from automind_ray.cells import Array, is_numeric, numbers
from automind_ray.targets.encoding import Encoding
from automind_ray.task.spec import Task
from automind_ray.task.tables import write_table


@dataclass(frozen=True)
class Predictions:
    answers: Array
    """What is submitted: numbers, text, or for a label its place among the classes."""
    scores: Array | None = None
    """For labels, the probabilities or the continuous grade behind the answers."""

    @property
    def soft(self) -> Array:
        return self.answers if self.scores is None else self.scores

    def take(self, rows: Array) -> "Predictions":
        return Predictions(self.answers[rows], None if self.scores is None else self.scores[rows])

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        scores = None if parts[0].scores is None else np.concatenate([part.soft for part in parts])
        return cls(np.concatenate([part.answers for part in parts]), scores)

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        if self.answers.dtype == object:
            pd.DataFrame({"text": self.answers[:, 0]}).to_parquet(buffer)
        elif self.scores is None:
            np.savez(buffer, answers=self.answers)
        else:
            np.savez(buffer, answers=self.answers, scores=self.scores)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        if content.startswith(b"PAR1"):
            return cls(pd.read_parquet(io.BytesIO(content)).to_numpy(object))
        return cls(**np.load(io.BytesIO(content), allow_pickle=False))


def encode_truth(encoding: Encoding, labels: pd.DataFrame) -> Array:
    if encoding.kind in ("text", "tags"):
        return labels.to_numpy(object)
    if not encoding.classes:
        return np.column_stack([numbers(labels[name]) for name in labels.columns])
    codes = pd.Index(encoding.classes).get_indexer(pd.Index(labels.iloc[:, 0]))
    return one_hot(codes, len(encoding.classes)) if encoding.kind == "classes" else codes[:, None]


def one_hot(codes: Array, count: int) -> Array:
    return np.asarray(codes[:, None] == np.arange(count), np.float32)


def grades(encoding: Encoding) -> Array:
    """Ordered classes as numbers."""
    classes = pd.Series(encoding.classes)
    return numbers(classes) if is_numeric(classes) else np.arange(len(classes), dtype=float)


def placeholder(encoding: Encoding, rows: int) -> Array:
    """The answers of a view's sample submission."""
    shape = (rows, len(encoding.columns))
    if encoding.kind in ("text", "tags"):
        return np.full(shape, "", object)
    if encoding.kind in ("label", "multilabel"):
        return np.zeros(shape, int)
    return np.full(shape, {"value": 0.0, "probability": 0.5, "classes": 1 / shape[1]}[encoding.kind])


def decode(encoding: Encoding, answers: Array) -> pd.DataFrame:
    values = np.array(encoding.classes, object)[answers] if encoding.kind == "label" else answers
    return pd.DataFrame(values, columns=list(encoding.columns))


def render_submission(task: Task, rows: pd.DataFrame, answers: Array) -> bytes:
    """The submission as the user's sample spells and orders its columns. `rows` holds those that it only repeats."""
    assert task.encoding
    table = decode(task.encoding, answers)
    columns = {str(name): frame[name] for frame in (rows.reset_index(drop=True), table) for name in frame.columns}
    folded = {name.casefold(): column for name, column in columns.items()}
    ordered = pd.DataFrame(
        {name: columns[name] if name in columns else folded[name.casefold()] for name in task.header}
    )
    file = io.BytesIO()
    write_table([ordered], task.header, file)
    return file.getvalue()


def average(encoding: Encoding, parts: Sequence[Predictions]) -> Predictions:
    """The folds' mean, or their vote where answers cannot be averaged."""
    stacked = np.stack([part.answers for part in parts])
    if encoding.kind in ("value", "probability", "classes"):
        return Predictions(stacked.mean(axis=0))
    support = np.stack([(stacked == part).sum(axis=0) for part in stacked])
    answers = np.take_along_axis(stacked, support.argmax(axis=0)[None], axis=0)[0]
    return Predictions(answers, None if parts[0].scores is None else np.mean([part.soft for part in parts], axis=0))

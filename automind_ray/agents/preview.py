"""A first look at a view for the prompts: the top rows of its tables, and the sizes of its images and sounds."""

import wave
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median

from automind_ray.common import Frozen, printable
from automind_ray.task.files import media_kind

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".json", ".conll")
MOST_TABLES, ROWS, LINE_CHARS = 10, 5, 700
MEASURED_FILES, LISTED_FILES = 60, 5000


class Preview(Frozen):
    heads: dict[str, str] = {}  # noqa: RUF012
    """The first lines of each table. They hold cell values, which `privacy=schema` withholds."""
    media: tuple[str, ...] = ()


def preview_of(view: Path) -> Preview:
    tables = [path for path in view.iterdir() if path.suffix.lower() in TEXT_SUFFIXES and path.name != "classes.json"]
    tables.sort(key=lambda path: (path.name not in ("train.csv", "test.csv", "sample_submission.csv"), path.name))
    files = list(islice(view.rglob("*"), LISTED_FILES))
    images = [path for path in files if media_kind(path.name) == "image"]
    sounds = [path for path in files if path.suffix.lower() == ".wav"]
    media = (_describe_images(images[:MEASURED_FILES]), _describe_sounds(sounds[:MEASURED_FILES]))
    return Preview(heads={path.name: _head(path) for path in tables[:MOST_TABLES]}, media=tuple(filter(None, media)))


def _head(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        lines = file.read(1 << 20).splitlines()[: ROWS + 1]
    return printable("\n".join(line if len(line) <= LINE_CHARS else f"{line[:LINE_CHARS]} [...]" for line in lines))


def _describe_images(paths: list[Path]) -> str:
    from PIL import Image

    seen = []
    for path in paths:
        with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
            seen.append((image.width, image.height, image.mode))
    if not seen:
        return ""
    widths, heights, modes = zip(*seen, strict=True)
    return f"In {len(seen)} images: width {_spread(widths)}, height {_spread(heights)}, PIL mode {_commonest(modes)}."


def _describe_sounds(paths: list[Path]) -> str:
    seen = []
    for path in paths:
        with suppress(OSError, EOFError, wave.Error, ZeroDivisionError), wave.open(str(path)) as sound:
            seen.append((sound.getnframes() / sound.getframerate(), sound.getframerate(), sound.getnchannels()))
    if not seen:
        return ""
    seconds, rates, channels = zip(*seen, strict=True)
    return (
        f"In {len(seen)} sounds: seconds {_spread(seconds)}, Hz {_commonest(rates)}, channels {_commonest(channels)}."
    )


def _spread(values: tuple[float, ...]) -> str:
    if min(values) == max(values):
        return f"{values[0]:.4g}"
    return f"{min(values):.4g} to {max(values):.4g} (median {median(values):.4g})"


def _commonest(values: Iterable[object]) -> str:
    return " or ".join(str(value) for value, _ in Counter(values).most_common(3))

"""Made-up tasks, and quick scripts for them."""

import io
import json
import time
import wave
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from automind_ray.evaluation.folds import with_folds
from automind_ray.evaluation.scorer import Scorer
from automind_ray.evaluation.views import build_views
from automind_ray.task.files import open_folder
from automind_ray.task.reader import read_task
from automind_ray.task.spec import READER_VERSION, Choices


def write(folder, files):
    for name, content in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        content = content.to_csv(index=False) if isinstance(content, pd.DataFrame) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(folder)


def rows(count=150, seed=0):
    """y is about 3x."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=count).round(3)
    noise = rng.normal(size=(2, count))
    frame = {"id": range(count), "x": x, "z": noise[0].round(3), "colour": rng.choice(["red", "blue", "green"], count)}
    return pd.DataFrame(frame | {"y": (3 * x + noise[1]).round(3)})


def split(table, targets=("y",), metric="RMSE", tested=30):
    """A task's files, with the last rows as its test set."""
    targets, test = list(targets), table.tail(tested)
    return {
        "train.csv": table.head(len(table) - tested),
        "test.csv": test.drop(columns=targets),
        "sample_submission.csv": test[["id"]].assign(**dict.fromkeys(targets, 0)),
        "description.md": f"# Made up\n\n## Evaluation\n\nScored by {metric}.",
    }


def line_task(folder):
    return write(folder, split(rows()))


def line_script(slope=3, before="", after=""):
    """Predicts slope * x with the standard library alone, so that it starts at once."""
    return f"""import csv
{before}
rows = list(csv.DictReader(open("input/test.csv")))
with open("submission.csv", "w") as file:
    print("id,y", file=file)
    for row in rows:
        print(row["id"], {slope} * float(row["x"]) + 0.001, sep=",", file=file)
{after}
"""


def read(source, work_dir, **choices):
    return read_task(open_folder(Path(source), Path(work_dir)), Choices(**{"version": READER_VERSION} | choices))


def prepared(source, work_dir, **choices):
    """The data, its scorer, and each view's folder."""
    data, folds = with_folds(read(source, work_dir, **choices))
    views = build_views(data, folds)
    return data, Scorer(data, folds, views), {name: data.folder.store.view(v.folder) for name, v in views.items()}


def table(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def png(seed, upright):
    """A bar, standing or lying."""
    rng, pixels = np.random.default_rng(seed), np.zeros((16, 16))
    pixels[3:13, rng.integers(4, 10) :][:, :3] = 200
    pixels = (pixels if upright else pixels.T) + rng.integers(0, 30, (16, 16))
    Image.fromarray(pixels.astype(np.uint8)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def wav(seed, high):
    pitch = np.random.default_rng(seed).uniform(200, 300) * (4 if high else 1)
    with wave.open(content := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((9000 * np.sin(np.arange(1600) * pitch * np.pi / 4000)).astype("<i2").tobytes())
    return content.getvalue()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data.to_csv(index=False) if isinstance(data, pd.DataFrame) else data)
    return content.getvalue()


def journal(out, kind=None):
    """The whole lines of a run's journal."""
    path = Path(out, "journal.jsonl")
    events = [json.loads(line) for line in (path.read_text() if path.exists() else "").split("\n")[:-1]]
    return [event for event in events if kind in (None, event["event"])]


def nodes(out):
    return [event["node"] for event in journal(out, "committed")]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result

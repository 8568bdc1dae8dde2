"""A batch's folder: which tasks it has, where their runs lie, and its summary."""

import csv
import io
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from automind_ray.common import Frozen, listed, write_atomically
from automind_ray.errors import InputError
from automind_ray.journal.events import FORMAT
from automind_ray.journal.files import JOURNAL, is_alive
from automind_ray.journal.history import History
from automind_ray.journal.result import Result, result_of
from automind_ray.report.page import write_index
from automind_ray.task.archives import archive_stem
from automind_ray.task.files import task_name
from automind_ray.task.sources import decode

BATCH_FILE = "batch.json"
COLUMNS = (
    "task",
    "seed",
    "status",
    "metric",
    "score",
    "standard_error",
    "score_source",
    "tokens",
    "cost_usd",
    "seconds",
)


class Item(Frozen):
    name: str
    source: Path
    seed: int

    def folder(self, batch: Path) -> Path:
        return batch / self.name / f"seed-{self.seed}"


class Batch(Frozen):
    format: int = FORMAT
    items: tuple[Item, ...]
    failures: dict[str, Result] = {}  # noqa: RUF012
    """Tasks that could not be opened, and so have no run folder."""


def find_items(root: Path, seeds: Sequence[int], out: Path) -> list[Item]:
    """`root` is a folder of tasks, or a text file with a task's path on each line."""
    if root.is_file():
        lines = (line.strip().strip('"') for line in decode(root.read_bytes()).splitlines())
        sources = [root.parent / Path(line).expanduser() for line in lines if line and not line.startswith("#")]
    elif root.is_dir():
        inside = sorted(
            path for path in root.iterdir() if not path.name.startswith(".") and not out.is_relative_to(path.absolute())
        )
        sources = [root] if (root / "prepared").is_dir() else [p for p in inside if p.is_dir() or archive_stem(p.name)]
    else:
        raise InputError(f"{root} does not exist. Give a folder of tasks, or a file that lists them.")
    if not sources:
        raise InputError(f"{root} holds no tasks. Each task is a folder or a zip.")
    named = [(task_name(source.resolve()), source.resolve()) for source in sources]
    if doubled := [name for name, count in Counter(name for name, _ in named).items() if count > 1]:
        raise InputError(f"more than one task is named {listed(doubled)}. Rename one.")
    return [Item(name=name, source=source, seed=seed) for seed in dict.fromkeys(seeds) for name, source in named]


def read_batch(out: Path) -> Batch | None:
    if not (out / BATCH_FILE).exists():
        return None
    batch = Batch.model_validate_json((out / BATCH_FILE).read_bytes())
    if batch.format > FORMAT:
        raise InputError(f"{out} was written by a later release. Upgrade automind-ray.")
    return batch


def current_result(out: Path) -> Result:
    """A run's result so far. One whose driver was killed never wrote its own ending."""
    result = result_of(History(out))
    killed = result.status == "running" and not is_alive(out)
    return result.model_copy(update={"status": "interrupted", "reason": "its driver was killed"}) if killed else result


def results_of(out: Path, batch: Batch) -> list[Result]:
    """Those of the runs that have begun or failed to."""
    found = (
        current_result(item.folder(out))
        if (item.folder(out) / JOURNAL).exists()
        else batch.failures.get(str(item.folder(Path())))
        for item in batch.items
    )
    return [result for result in found if result]


def write_summary(out: Path, batch: Batch, results: Sequence[Result]) -> None:
    write_atomically(out / BATCH_FILE, batch.model_dump_json(indent=2))
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow([*COLUMNS, "valid_nodes", "reason"])
    for result in results:
        writer.writerow(
            map(_as_text, [*(getattr(result, name) for name in COLUMNS), result.nodes["valid"], result.reason])
        )
    write_atomically(out / "summary.csv", table.getvalue())
    for seed in {item.seed for item in batch.items}:
        own = [result for result in results if result.seed == seed and result.submission]
        lines = (json.dumps({"competition_id": r.out.parent.name, "submission_path": str(r.submission)}) for r in own)
        write_atomically(out / f"submissions-seed-{seed}.jsonl", "".join(f"{line}\n" for line in lines))
    write_index(out, results)


def _as_text(value: object) -> object:
    """A spreadsheet would run a name such as `=cmd()`."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value

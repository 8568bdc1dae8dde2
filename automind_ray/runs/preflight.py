"""Everything that can be refused before Ray starts."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import SecretStr

from automind_ray.common import listed, write_atomically
from automind_ray.config import load_settings
from automind_ray.errors import InputError
from automind_ray.execution.sandbox import Sandbox
from automind_ray.journal.history import History
from automind_ray.llm.calls import require_prices
from automind_ray.llm.client import find_key
from automind_ray.settings import Settings, cluster_address
from automind_ray.task.spec import Choices

MAX_SCRIPT_BYTES = 1 << 20
LEAST_SECONDS_TO_RESUME = 10
FIXED = (Choices.model_fields.keys() - {"time", "goal", "lower_is_better"}) | {"privacy"}


def check_settings(settings: Settings) -> SecretStr:
    """Returns the endpoint's key."""
    if settings.validation == "self-reported" and not settings.model:
        raise InputError("--validation self-reported needs a model. Name one with --model.")
    if script := settings.start_from:
        try:
            if script.stat().st_size > MAX_SCRIPT_BYTES:
                raise ValueError("it is over 1 MB")
            script.read_text(encoding="utf-8-sig")
        except (OSError, ValueError) as error:
            raise InputError(f"--start-from: cannot read {script}: {error}.") from None
    key = find_key(settings)
    require_prices(settings)
    try:
        sandbox = Sandbox(settings)
    except OSError as error:
        raise InputError(f"--work-dir: cannot write to {settings.work_dir}: {error.strerror}.") from None
    # On a cluster, each executor checks its own machine.
    if not cluster_address(settings.address):
        if settings.python:
            sandbox.machine()
        if settings.model:
            sandbox.require()
    return key


def extended(history: History, flags: Mapping[str, Any], config: Path | None, sets: Sequence[str]) -> Settings:
    """The settings that a run resumes with. A limit that is given counts from what has been used."""
    before = history.settings
    limits = {
        "time": history.seconds,
        "steps": len(history.tree.nodes),
        "max_cost": history.spent.usd,
        "max_tokens": history.spent.tokens,
    }
    after = load_settings(flags, config=config, sets=sets, base=before)
    if changed := [name for name in FIXED if getattr(after, name) != getattr(before, name)]:
        raise InputError(f"{listed(changed)} cannot change once a run has begun. Start a new run.")
    given = {name for name, value in flags.items() if value is not None} | {line.partition("=")[0] for line in sets}
    after = after.model_copy(
        update={
            name: used + getattr(after, name) for name, used in limits.items() if name in given and getattr(after, name)
        }
    )
    if after.time - history.seconds < LEAST_SECONDS_TO_RESUME:
        raise InputError("this run has used its time. Give it more with --time, such as --time 30m.")
    check_settings(after)
    return after


def continued(history: History, settings: Settings) -> Settings:
    """A batch's present settings for a run that it began earlier, which keeps those that cannot change."""
    return settings.model_copy(update={name: getattr(history.settings, name) for name in FIXED})


def folder_from_frames(train: pd.DataFrame, test: pd.DataFrame | None, description: str, settings: Settings) -> Path:
    """Saves DataFrames as a task's folder, which `resume` and `predict` can find again."""
    files = {"description.md": description.encode()} if description else {}
    for name, frame in (("train.csv", train), ("test.csv", test)):
        if frame is not None:
            files[name] = frame.to_csv(index=frame.index.name is not None).encode()
    folder = settings.work_dir / "frames" / hashlib.sha256(b"".join(files.values())).hexdigest()[:16] / "frame"
    for name, content in files.items():
        write_atomically(folder / name, content)
    return folder

"""Reads a task with the model's help: its metric in any language, and its target where the files leave that open."""

import asyncio
from contextlib import suppress

from automind_ray.agents.prompting import prompt
from automind_ray.errors import InputError, LimitError, ReplyError, UnclearError
from automind_ray.llm.asking import Asker, Prompt
from automind_ray.llm.parsing import Answer, is_quote
from automind_ray.settings import Settings
from automind_ray.targets.metrics import metric_named, metric_names
from automind_ray.task.files import Folder, summarise
from automind_ray.task.reader import Dataset, outline, read_original, read_task
from automind_ray.task.spec import Choices


class Reading(Answer):
    metric_quote: str
    metric: str
    lower_is_better: bool
    target: list[str]


def choices_from(settings: Settings) -> Choices:
    return Choices(**{name: value for name, value in settings if name in Choices.model_fields})


def reading_prompt(folder: Folder, settings: Settings) -> Prompt:
    files, tables = summarise(folder.files), outline(folder)
    return prompt("read", settings, description=folder.description, files=files, tables=tables, metrics=metric_names())


async def read_with_model(folder: Folder, asker: Asker) -> Dataset:
    """The files' own reading, amended by the model's. What neither understands is self-reported."""
    settings = asker.client.settings
    choices, description = choices_from(settings), f"{settings.goal}\n{folder.description}".strip()
    first = await _read(folder, choices)
    if description and (isinstance(first, UnclearError) or not choices.metric):
        with suppress(ReplyError, LimitError):
            question = await asyncio.to_thread(reading_prompt, folder, settings)
            choices = _amended(choices, await asker.json("reader", "read", question, Reading), description, first)
    if choices.lower_is_better is not None and not choices.metric:
        first = UnclearError("its metric is not one that the harness computes.")
    elif choices != choices_from(settings):
        with suppress(InputError):  # The model may name a column that does not exist.
            return _with_changes_noted(await asyncio.to_thread(read_task, folder, choices), first)
    if isinstance(first, Dataset):
        return first
    if not description:
        raise first
    original = choices.model_copy(update={"validation": "self-reported"})
    return await asyncio.to_thread(read_original, folder, original, str(first).partition("\n")[0])


async def _read(folder: Folder, choices: Choices) -> Dataset | UnclearError:
    try:
        return await asyncio.to_thread(read_task, folder, choices)
    except UnclearError as error:
        return error


def _amended(choices: Choices, reading: Reading, description: str, first: Dataset | UnclearError) -> Choices:
    """Flags always stand. The model's metric counts only if it can quote where the description names it."""
    guesses = " ".join(first.task.warnings) if isinstance(first, Dataset) else "--target --metric"
    changes: dict[str, object] = {}
    if not choices.metric and is_quote(reading.metric_quote, description):
        try:
            name = metric_named(reading.metric).name
            changes = (
                {}
                if isinstance(first, Dataset) and name == first.task.metric and "--metric" not in guesses
                else {"metric": name}
            )
        except InputError:
            changes = {"lower_is_better": reading.lower_is_better} if "--metric" in guesses else {}
    if (
        not choices.target
        and reading.target
        and "--target" in (str(first) if isinstance(first, UnclearError) else guesses)
    ):
        changes["target"] = tuple(reading.target)
    return choices.model_copy(update=changes)


def _with_changes_noted(data: Dataset, first: Dataset | UnclearError) -> Dataset:
    task = data.task
    if isinstance(first, Dataset) and (first.task.metric, first.task.targets) == (task.metric, task.targets):
        return data
    note = f"The model read the task as: predict {', '.join(task.targets[:5])}, scored by {task.metric}."
    return data.with_warning(f"{note} Override with --target and --metric.")

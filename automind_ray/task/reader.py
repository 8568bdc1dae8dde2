"""Reads a task: the one place where its files become a `Task` and the tables behind it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pandas as pd

from automind_ray.cells import is_missing, numbers
from automind_ray.common import listed
from automind_ray.errors import InputError, UnclearError
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.metrics import metric_named
from automind_ray.task.files import Folder, fingerprint, media_kind, summarise
from automind_ray.task.layout import Layout, find_layout, find_sample, respelled
from automind_ray.task.metric_in_prose import described_metric
from automind_ray.task.objective import find_objective
from automind_ray.task.profile import find_leaks, profile_column, sampled
from automind_ray.task.side_data import SideData, find_side_data
from automind_ray.task.spec import Choices, Column, SideTable, Split, Task
from automind_ray.task.spellings import date_formats
from automind_ray.task.splitting import count_folds, find_split
from automind_ray.task.tables import is_table, read_table
from automind_ray.task.target_columns import clean_labels, column_named, find_targets, settle_id
from automind_ray.task.traits import traits_of

PROFILED_BYTES = 200 << 20


@dataclass(frozen=True)
class Dataset:
    task: Task
    folder: Folder
    train: pd.DataFrame = field(default_factory=pd.DataFrame)
    test: pd.DataFrame | None = None
    """Its id and feature columns only."""
    sample: pd.DataFrame | None = None
    side_data: SideData = field(default_factory=SideData)
    repeated: pd.DataFrame = field(default_factory=pd.DataFrame)
    """The columns that the submission only repeats, for the test rows or, with no test set, the training rows."""

    def with_warning(self, warning: str) -> "Dataset":
        return replace(self, task=self.task.model_copy(update={"warnings": (*self.task.warnings, warning)}))


def read_task(folder: Folder, choices: Choices, metric_code: str | None = None) -> Dataset:
    """`metric_code` stands in for the user's metric file, which a finished run no longer needs."""
    if choices.validation == "self-reported":
        return read_original(folder, choices, "as asked")
    layout = find_layout(folder, choices)
    description = f"{choices.goal}\n\n{folder.description}"
    targets = find_targets(layout, choices, description)
    clean_labels(layout, targets)
    key = settle_id(layout, choices, targets)
    dropped = [column_named(name, layout.train, "--drop") for name in choices.drop]
    if needed := set(dropped) & {key, *targets}:
        raise InputError(f"--drop: {listed(needed)} is the id or a target.")
    layout.train = layout.train.drop(columns=dropped)
    if (choices.metric or "").endswith(".py") and metric_code is None:
        metric_code = _read_metric_file(Path(choices.metric or ""))
    metric, encoding, header = find_objective(layout, choices, folder.description, targets, key, metric_code)
    side_data = find_side_data(layout, key, targets, dropped)

    train, test, notes = layout.train, layout.test, layout.warnings
    names = [name for name in train.columns if name != key and name not in targets]
    shared = [name for name in names if test is None or name in test.columns]
    if test is not None:
        test = _in_sample_order(test, layout, key, choices)
    repeated = repeated_columns(train if test is None else test, header, targets)
    if layout.numbered:  # In a table that is sorted by label, a row's number would tell its label.
        train[key] = train[key].sample(frac=1, random_state=0).array
    ordered = profile_column(train[key], None if test is None else test[key])
    if not (shared or side_data.row_files or side_data.sides or ordered.date_format):
        raise UnclearError("found nothing to predict from: no column, side table or file goes with the test rows.")
    test = None if test is None else test[[key, *shared]]
    features = tuple(profile_column(train[name], None if test is None else test[name]) for name in shared)
    candidates = (*features, ordered) if ordered.kind == "date" else features
    split = find_split(train, test, candidates, choices, notes)
    leaks = find_leaks(train, features, targets[0], numeric=encoding.kind == "value")
    notes += _cautions(train, features, ordered, leaks, targets[0], encoding)
    task = Task(
        name=folder.name,
        source=folder.source,
        fingerprint=folder.store.root.name,
        test_fingerprint=choices.test and fingerprint({choices.test.name: choices.test}),
        description=folder.description,
        choices=choices,
        metric=metric.name,
        lower_is_better=metric.lower_is_better,
        metric_code=metric_code,
        split=split,
        id=key,
        targets=targets,
        encoding=encoding,
        header=header,
        id_format=ordered.date_format,
        train_rows=len(train),
        test_rows=0 if test is None else len(test),
        features=features,
        target_columns=tuple(profile_column(train[name], shown=12) for name in targets),
        id_column=ordered,
        train_only_columns=tuple(profile_column(train[name]) for name in names if name not in shared),
        guessed=tuple(layout.guessed),
        train_only=tuple(name for name in names if name not in shared),
        sides=tuple(side_data.sides),
        row_files=side_data.patterns(),
        files=summarise(side_data.shared),
        withheld=summarise(side_data.withheld),
        leaks=leaks,
        warnings=(*folder.warnings, *notes),
    )
    split = split.model_copy(update={"folds": _folds(task, train)})
    task = task.model_copy(update={"split": split, "traits": traits_of(task, train)})
    return Dataset(task, folder, train, test, layout.sample, side_data, repeated)


def repeated_columns(rows: pd.DataFrame, header: Sequence[str], targets: Sequence[str]) -> pd.DataFrame:
    wanted = {name.casefold() for name in header}
    return rows[[name for name in rows.columns if name.casefold() in wanted and name not in targets]]


def read_original(folder: Folder, choices: Choices, reason: str) -> Dataset:
    """The fallback for a task that is not understood: scripts get its files as they are, and score themselves."""
    metric, lower_is_better = choices.metric or "the description's metric", choices.lower_is_better
    if lower_is_better is None:
        try:
            code = _read_metric_file(Path(metric)) if metric.endswith(".py") else None
            known = metric_named(choices.metric or described_metric(folder.description) or "", code)
        except InputError:
            raise UnclearError(
                f"cannot tell whether a higher score is better, and scores are self-reported ({reason})."
                " Choose the nearest metric with --metric."
            ) from None
        metric, lower_is_better = known.name, known.lower_is_better
    sample_name = find_sample(folder)
    sample = read_table(folder.files[sample_name], sample_name) if sample_name else None
    task = Task(
        name=folder.name,
        source=folder.source,
        fingerprint=folder.store.root.name,
        description=folder.description,
        choices=choices,
        metric=metric,
        lower_is_better=lower_is_better,
        split=Split(kind="none"),
        header=() if sample is None else tuple(sample.columns),
        test_rows=0 if sample is None else len(sample),
        sides=outline(folder),
        files=summarise(folder.files),
        traits=tuple(sorted({media_kind(name) for name in folder.files} - {"other"})),
        warnings=(*folder.warnings, f"Scores are self-reported by the scripts, and may be too good: {reason}"),
    )
    return Dataset(task, folder, sample=sample)


def outline(folder: Folder) -> tuple[SideTable, ...]:
    """Profiles the tables nearest the top of the folder, whatever they are for."""
    tables = []
    names = [name for name, path in folder.files.items() if is_table(name) and path.stat().st_size < PROFILED_BYTES]
    for name in sorted(names, key=lambda name: name.count("/"))[:10]:
        try:
            table = read_table(folder.files[name], name)
        except InputError:
            continue
        columns = tuple(profile_column(table[column]) for column in table.columns[:60])
        tables.append(SideTable(name=name, key=None, rows=len(table), columns=columns))
    return tuple(tables)


def _cautions(
    train: pd.DataFrame, features: Sequence[Column], key: Column, leaks: Sequence[str], target: str, encoding: Encoding
) -> Iterator[str]:
    for name in leaks:
        yield f'"{name}" alone gives the label away. If it is not known in advance, use --drop.'
    if key.kind == "number" and find_leaks(train, [key], target, numeric=encoding.kind == "value"):
        yield f'The id "{key.name}" follows the label, so a script that used it would score too well.'
    for feature in features:
        if feature.kind == "category" and feature.distinct > 20:
            cells = sampled(train[feature.name])
            if 0 < len(stray := cells[np.isnan(numbers(cells)) & ~is_missing(cells)]) < len(cells) / 20:
                yield f'"{feature.name}" is read as categories, since among its numbers is {listed(stray.unique(), 2)}.'
        if feature.kind == "date" and len(date_formats(sampled(train[feature.name]))) > 1:
            yield f'"{feature.name}" could be day first or month first, and is read as {feature.date_format}.'
    if encoding.classes and (lone := [name for name, count in train[target].value_counts().items() if count == 1]):
        yield f"Only one row has the class {listed(lone)}, so that class cannot be validated."


def _read_metric_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise InputError(f"--metric: cannot read {path}: {error}") from None


def _in_sample_order(test: pd.DataFrame, layout: Layout, key: str, choices: Choices) -> pd.DataFrame:
    sample = None if layout.sample is None or choices.test else respelled(layout.sample, layout.train)
    if sample is None or key not in sample.columns or sample[key].equals(test[key]):
        return test
    rows = pd.Index(test[key]).get_indexer(pd.Index(sample[key]))
    if (rows < 0).any() or not sample[key].is_unique:
        raise UnclearError(f'the sample submission has values of "{key}" that are repeated or not in the test table.')
    if len(rows) < len(test):  # A sample that shows only the first few rows.
        return test
    return test.take(rows).reset_index(drop=True)


def _folds(task: Task, train: pd.DataFrame) -> int:
    assert task.encoding
    # A rough time for a boosted or linear model on one core, where a text counts as 60 columns and a file as 100.
    width = sum(60 if feature.kind == "text" else 1 for feature in task.features) + 100 * bool(task.row_files)
    outputs = min(max(len(task.encoding.classes) - 1, len(task.targets)), 30)
    seconds = 2 + task.train_rows * width * math.sqrt(outputs) / 400_000
    neural = task.train_rows > 5000 and any(files.kind != "other" for files in task.row_files)
    folds = count_folds(task.choices, task.train_rows, math.inf if neural else seconds)
    if task.split.column is None:
        return min(folds, task.train_rows // 2)
    return min(
        folds, train[task.split.column].nunique(), 3 if task.split.kind == "time" and not task.choices.folds else 20
    )

"""Reads a task's training, test and side tables into one schema, as `--type` and their cells decide."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from automind_ray.cells import Cells, is_missing, is_numeric, is_unique, replaced, sampled
from automind_ray.task import legacy
from automind_ray.task.dates import Date
from automind_ray.task.habits import Habits, Read, habits_of
from automind_ray.task.layout import Layout
from automind_ray.task.loose_files import says_labels
from automind_ray.task.profile import profile_column
from automind_ray.task.schema import AsWritten, Rule, Schema, conform, is_text, learn_rule, parse_types
from automind_ray.task.side_data import SideData
from automind_ray.task.side_tables import Secrets, find_secrets, join_columns
from automind_ray.task.spec import Choices, Kind, SideTable
from automind_ray.task.target_columns import column_named


class OneLine(AsWritten):
    """For ids. pandas writes a carriage return unquoted, so a script could not copy it to its submission."""

    def read(self, cells: Cells, habits: Habits) -> Read:
        return Read(replaced(cells, r"\r", "\u240d"))


def learn_schema(
    layout: Layout, key: str, targets: Sequence[str], file_column: str | None, kinds: Mapping[str, Kind]
) -> dict[str, Rule]:
    """A rule for each training column but the targets. The id has one only if it cannot stay as written."""
    train = layout.train
    schema = {
        name: learn_rule(train[name], layout.habits, "file" if name == file_column else kinds.get(name))
        for name in train.columns
        if name != key and name not in targets
    }
    if key == file_column or layout.numbered:
        return schema
    ids = [table[key] for table in (train, layout.test) if table is not None]
    sample = sampled(train[key])
    if kinds.get(key) == "date" or (key not in kinds and Date.fits(sample[~is_missing(sample)], layout.habits)):
        rule = Date.learn(sample, layout.habits)
        dates = [rule.read(cells, layout.habits).cells for cells in ids]
        if all(is_unique(cells) and (cells != "").all() for cells in dates):
            schema[key] = rule
    elif any(cells.str.contains("\r", regex=False).any() for cells in ids):
        schema[key] = OneLine("category")
    return schema


def conform_sides(
    side_data: SideData, layout: Layout, schema: Schema, key: str, targets: Sequence[str], kinds: Mapping[str, Kind]
) -> tuple[SideData, dict[str, Schema]]:
    """The side tables in the plain spelling, which the layout's tables have already, and the schema of each."""
    side_data = replace(side_data, tables=dict(side_data.tables), secrets=dict(side_data.secrets))
    sides = []
    schemas: dict[str, Schema] = {}
    for side in side_data.sides:
        table = side_data.tables[side.name]
        habits = habits_of(table)
        rules = {
            name: learn_rule(table[name], habits, kinds.get(name))
            for name in table.columns
            if name not in (key, *targets)
        }
        # A column that may join is read by the training table's rule, so that equal values are spelled alike.
        joining = [
            name
            for name in table.columns
            if name in schema and (name == side.key or kind_of(name, rules) == schema[name].kind)
        ]
        rules |= {name: schema[name] for name in joining}
        for name in filter(None, (side.name, side.twin)):
            side_data.tables[name] = conform(side_data.tables[name], rules, name, layout.warnings)
            schemas[name] = rules
        columns = [
            profile_column(cells, kind=kind_of(str(name), rules)) for name, cells in side_data.tables[side.name].items()
        ]
        side = side.model_copy(update={"columns": tuple(columns)})
        sides.append(_judged_again(side, side_data, layout, key, targets) if side.key in joining else side)
    return replace(side_data, sides=sides), schemas


def _judged_again(side: SideTable, side_data: SideData, layout: Layout, key: str, targets: Sequence[str]) -> SideTable:
    """Keys that differed in spelling may match now, which changes what the table says of training and test rows."""
    table = side_data.tables[side.name]
    if any(target in table.columns for target in targets) or (side.twin is None and says_labels(side.name)):
        return side
    on = join_columns(table, layout, key, targets)
    secrets = find_secrets(table, side_data.tables.get(side.twin or ""), on, layout, key, targets[0])
    before = side_data.secrets.pop(side.name, Secrets(on))
    kept = [line for line in side_data.withheld if line not in before.described(side.name)]
    side_data.withheld = kept + secrets.described(side.name)
    if secrets:
        side_data.secrets[side.name] = secrets
    only_secrets = bool(secrets.columns) and set(table.columns) == {*on, *secrets.columns}
    return side.model_copy(update={"key": on[0], "labelled": secrets.rows or only_secrets})


def legacy_sides(side_data: SideData) -> SideData:
    return replace(side_data, tables={name: legacy.with_plain_numbers(each) for name, each in side_data.tables.items()})


def kind_of(name: str, schema: Schema) -> Kind | None:
    return schema[name].kind if name in schema else None


def asked_kinds(choices: Choices, train: pd.DataFrame) -> dict[str, Kind]:
    """What `--type` says, by the columns' own names."""
    spelling = {name.casefold(): name for name in train.columns}
    asked = parse_types(choices.type)
    return {name if name in train else spelling.get(name.casefold(), name): kind for name, kind in asked.items()}


def require_known(kinds: Mapping[str, Kind], tables: Sequence[pd.DataFrame]) -> None:
    for name in kinds:
        if not any(name in table.columns for table in tables):
            column_named(name, tables[0], "--type")


def id_kind(train: pd.DataFrame, key: str, schema: Schema, choices: Choices) -> Kind | None:
    if choices.legacy:
        return None
    return kind_of(key, schema) or plain_kind(train, key)


def plain_kind(train: pd.DataFrame, name: str) -> Kind:
    """The kind of an id or a target, whose cells stay as they are."""
    cells = sampled(train[name])
    if is_numeric(cells):
        return "number"
    return "text" if is_text(cells) else "category"

"""Reads CSV and its relatives as people save them, with any delimiter, encoding or title lines."""

import codecs
import csv
import io
import re
from collections import Counter
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from automind_ray.task.headers import header_row, named_table
from automind_ray.task.sources import Source, content_of, decode, encoding_of, open_source
from automind_ray.task.spellings import plain_numbers

SNIFF_BYTES = 1 << 18


def read_delimited(source: Source) -> pa.Table:
    if encoding_of(content_of(source, SNIFF_BYTES)) == "utf-8":
        try:
            return _parse_delimited(source)
        except pa.ArrowInvalid as error:
            if "UTF8" not in str(error):
                raise
    return _parse_delimited(decode(content_of(source)).encode())


def _parse_delimited(source: Source) -> pa.Table:
    start = content_of(source, SNIFF_BYTES)
    head = start.decode("utf-8-sig", errors="ignore").rstrip("\x1a")
    delimiter = max(",;\t|", key=lambda candidate: _regularity(_rows(head, candidate)))
    rows = _rows(head, delimiter)
    at = header_row(rows)
    lines = io.StringIO(head, newline="")
    list(islice(csv.reader(lines, delimiter=delimiter), at + 1))
    skip = len(head[: lines.tell()].encode()) + 3 * start.startswith(codecs.BOM_UTF8)
    names = [str(index) for index in range(len(rows[at]))]
    if not any(map(any, rows[at + 1 :])) and len(start) < SNIFF_BYTES:
        return named_table(rows[at], [pa.array([], pa.large_string())] * len(names))
    with open_source(source) as file:
        file.seek(skip)
        table = pyarrow.csv.read_csv(
            file,
            pyarrow.csv.ReadOptions(column_names=names, block_size=1 << 24, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=delimiter,
                newlines_in_values=True,
                quote_char=False if delimiter == "\t" and _stray_quotes(head) else '"',
                invalid_row_handler=lambda row: "error" if row.text.strip(f" \t\x1a{delimiter}") else "skip",
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
    spaced = len(rows[at]) > 1 and all(name.startswith(" ") for name in rows[at][1:])
    columns = [pc.utf8_ltrim(column, " ") for column in table.columns] if spaced else table.columns
    return named_table(rows[at], plain_numbers(columns, comma_is_decimal=delimiter == ";"))


def _stray_quotes(text: str) -> bool:
    """Tab-separated files often quote nothing, and then a cell may start with a quotation mark of its own."""
    return bool(re.search(r'(?m)(?:^|\t)"(?:[^"\t\n]|"")*(?:"[^"\t\r\n]|\t)', text))


def _rows(text: str, delimiter: str) -> list[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), SNIFF_BYTES))
    return list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), 200))


def _regularity(rows: list[list[str]]) -> tuple[int, int]:
    """How many rows agree on a width, and that width."""
    [(width, count)] = Counter(len(row) for row in reversed(rows) if row).most_common(1) or [(0, 0)]
    return (count, width) if width > 1 and 2 * count > sum(map(bool, rows)) else (0, 0)

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.cli.main import execute
from automind_ray.errors import InputError
from automind_ray.journal import events
from automind_ray.journal.files import Writer
from automind_ray.journal.history import History
from automind_ray.journal.node_folder import NodeFolder
from automind_ray.journal.result import result_of
from automind_ray.knowledge.entries import user_entries
from tests.tasks import journal

STORED = Path(__file__).parent / "formats/1"
"""Written in format 1. Every release must open these as they are."""
LINES = (STORED / "run/journal.jsonl").read_bytes()


def test_a_run_and_knowledge_in_format_1_open_whole(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    stored = json.loads((run / "result.json").read_text())
    assert (
        result_of(History(run)).model_dump(mode="json", include=set(stored) - {"out"}) | {"out": stored["out"]}
        == stored
    )
    assert "import csv" in NodeFolder(run, stored["best_node"]).read_work().solution.code
    assert execute(["report", str(run)]) == 0
    assert [entry.kind for entry in user_entries(STORED / "knowledge")] == ["paper", "trick"]


@given(st.integers(LINES.index(b"\n") + 1, len(LINES)), st.text(max_size=30))
def test_a_journal_cut_anywhere_keeps_its_whole_lines_and_takes_more(tmp_path, cut, text):
    (tmp_path / "journal.jsonl").write_bytes(LINES[:cut])
    history, whole = History(tmp_path), journal(tmp_path)
    assert list(history.tree.nodes) == [line["node"]["move"]["id"] for line in whole if line["event"] == "committed"]
    latest = {line["ticket"]: line["charge"]["tokens"] for line in whole if "ticket" in line}
    assert history.spent.tokens == sum(latest.values()), "a reservation that was never settled counts as spent"
    writer = Writer(tmp_path)
    writer.append(events.Noted(text=text))
    writer.close()
    assert [event.text for event in history.catch_up()] == [text]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES.replace(b'"format":1', b'"format":99', 1), "later release"),
        (LINES.replace(b"\n", b"\n?", 1), "line 2 of"),
    ],
    ids=["later", "damaged"],
)
def test_a_later_format_or_a_damaged_line_is_refused_by_name(tmp_path, content, message):
    (tmp_path / "journal.jsonl").write_bytes(content)
    with pytest.raises(InputError, match=message):
        History(tmp_path)

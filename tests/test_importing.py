import json

import pandas as pd
import pytest

from automind_ray.cli.main import execute
from automind_ray.knowledge.entries import user_entries
from tests.tasks import write, zipped

BODY = "We blended quokka models over five folds and clipped the outliers."
ATOM = (
    '<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>{}</id><title>{}</title><summary>{}</summary></entry></feed>'
)
ACL = "<volume><paper><title>{}</title><abstract>{}</abstract><url>x.1</url></paper></volume>"
META_KAGGLE = {
    "Competitions.csv": pd.DataFrame({"Title": ["Cups"], "Id": [5], "Slug": ["cups"]}),
    "Teams.csv": pd.DataFrame({"CompetitionId": 5, "WriteUpForumTopicId": [8, None], "PrivateLeaderboardRank": [2, 9]}),
    "ForumTopics.csv": pd.DataFrame({"Id": [7, 8], "FirstForumMessageId": [70, 80], "Title": ["Chat", "Ours"]}),
    "ForumMessages.csv": pd.DataFrame(
        {"Id": [70, 80], "Message": ["x" * 200_000, f"<p>{BODY}</p>"], "RawMarkdown": ""}
    ),
}
LINK = "https://www.kaggle.com/competitions/cups/discussion/8"
WRITE_UP = {"kind": "trick", "title": "Ours", "competition": "cups", "rank": 2, "url": LINK, "text": BODY}
PAPER = {"kind": "paper", "title": "On Quokkas", "text": BODY}
CORPORA = {
    "meta-kaggle": (META_KAGGLE, WRITE_UP),
    "plain header": ({"references/a.md": f"# Ours\n\nCompetition: cups\nRank: #2\nSource: {LINK}\n\n{BODY}"}, WRITE_UP),
    "old line ends": ({"a.md": f"# Ours \rCompetition: cups\rRank: 2\rSource: {LINK}\r\r{BODY}".encode()}, WRITE_UP),
    "list header": ({"rank_02/solution.md": f"# Ours\n\n- **Author:** A\n- **URL:** {LINK}\n---\n\n{BODY}"}, WRITE_UP),
    "notes": ({"tips.txt": BODY.encode("utf-16")}, {"kind": "trick", "title": "tips", "text": BODY}),
    "abstracts": ({"a.zip": zipped({"p.md": f"---\ntitle: On Quokkas\nvenue: X\n---\n## Abstract\n{BODY}"})}, PAPER),
    "json": ({"p.json": json.dumps({"count": 1, "records": [{"title": "On Quokkas", "abstract": BODY}]})}, PAPER),
    "json lines": ({"P.JSONL": json.dumps({"title": "On Quokkas", "abstract": BODY})}, PAPER),
    "openreview 1": (
        {"p.json": json.dumps({"notes": [{"id": "x", "content": {"title": "On Quokkas", "abstract": BODY}}]})},
        PAPER,
    ),
    "openreview 2": (
        {
            "p.json": json.dumps(
                {"notes": [{"id": "x", "content": {"title": {"value": "On Quokkas"}, "abstract": {"value": BODY}}}]}
            )
        },
        PAPER | {"url": "https://openreview.net/forum?id=x"},
    ),
    "arxiv": ({"p.xml": ATOM.format("http://arxiv.org/abs/1", "On\n Quokkas", BODY)}, PAPER),
    "acl": (
        {"v.xml": ACL.format("On <fixed-case>Q</fixed-case>uokkas", BODY)},
        PAPER | {"url": "https://aclanthology.org/x.1"},
    ),
}


@pytest.fixture
def kb(capsys):
    def kb(*arguments, status=0):
        assert execute(["kb", *map(str, arguments), "--json"]) == status
        shown = capsys.readouterr()
        return json.loads(shown.out or "null"), shown.err

    return kb


@pytest.mark.parametrize("name", CORPORA)
def test_each_format_is_recognised_and_imported_once(tmp_path, kb, name):
    files, expected = CORPORA[name]
    assert kb("add", write(tmp_path / "corpus", files))[0] == {"added": 1, "duplicates": 0, "bad": 0}
    [entry] = user_entries(tmp_path / "knowledge")
    assert entry.model_dump(include=set(expected)) == expected
    assert entry.topics
    assert kb("add", tmp_path / "corpus")[0] == {"added": 0, "duplicates": 1, "bad": 0}


def test_bad_records_are_reported_and_the_rest_can_be_searched(tmp_path, kb):
    files = {
        "a.json": json.dumps([{"title": "No abstract"}, 7, {"title": "On Quokkas", "abstract": BODY}]),
        "b.json": '[{"title": ',
        "c.xml": ATOM.format("https://arxiv.org/api/errors#x", "Error", "incorrect id format for abc"),
        "d.xml": '<!DOCTYPE x [<!ENTITY a "aaaa">]><x>&a;</x>',
    }
    before = kb("stats")[0]
    counts, errors = kb("add", write(tmp_path / "corpus", files))
    assert counts == {"added": 1, "duplicates": 0, "bad": 5}
    assert all(text in errors for text in ("a.json, record 1", "b.json", "incorrect id format", "d.xml"))
    assert kb("stats")[0]["papers"] == before["papers"] + 1
    assert kb("search", "quokka", "--kind", "paper")[0][0]["title"] == "On Quokkas"


def test_an_import_that_was_cut_off_mid_line_goes_on(tmp_path, kb):
    kb("add", write(tmp_path / "corpus", {"a.md": BODY, "b.md": BODY + " Twice."}))
    store = tmp_path / "knowledge/entries.jsonl"
    store.write_bytes(store.read_bytes()[:-20])
    assert kb("add", tmp_path / "corpus")[0] == {"added": 1, "duplicates": 1, "bad": 0}
    assert len(list(user_entries(tmp_path / "knowledge"))) == 2


def test_a_changed_layout_or_a_later_format_is_named(tmp_path, kb):
    files = META_KAGGLE | {"Teams.csv": pd.DataFrame({"CompetitionId": [5]})}
    assert "WriteUpForumTopicId" in kb("add", write(tmp_path / "corpus", files), status=2)[1]
    write(tmp_path / "knowledge", {"entries.jsonl": '{"format": 99}\n'})
    assert "later release" in kb("stats", status=2)[1]


def test_with_a_model_the_cost_is_stated_and_nothing_is_paid_for_twice(tmp_path, kb, serve):
    tricks = {"tricks": [{"title": title, "when": "w", "how": "h", "gain": "g"} for title in ("Blend", "Clip")]}
    server = serve(distil=tricks, summarise={"data": "d", "task": "t", "approach": "a", "contribution": "c"})
    corpus = write(tmp_path / "corpus", CORPORA["plain header"][0] | CORPORA["json"][0])
    add = ["add", corpus, "--model", "gpt-5-mini", "--base-url", server.url]
    assert "2 new records: about 14 calls to gpt-5-mini" in kb(*add, "--dry-run")[1]
    assert not server.requests
    assert "again to go on" in kb(*add, "--max-tokens", 10, status=3)[1]
    for folder in ("first", "second"):
        assert kb(*add, "--set", f"knowledge.folder={tmp_path / folder}")[0]["added"] == 3
        assert len(server.requests) == 14
    entries = {entry.title: entry for entry in user_entries(tmp_path / "second")}
    assert (entries["Clip"].rank, entries["Clip"].written_by, entries["On Quokkas"].approach) == (2, "model", "a")
    assert kb(*add, "--set", f"knowledge.folder={tmp_path / 'second'}")[0]["duplicates"] == 2

import json
import re
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from qdrant_client import QdrantClient

from automind_ray.agents.labeller import decided
from automind_ray.errors import InputError
from automind_ray.knowledge.entries import Entry, append_entries, shipped_entries, taxonomy
from automind_ray.knowledge.index import EmbeddedIndex, Query
from automind_ray.knowledge.library import Library
from automind_ray.knowledge.retrieval import recall_knowledge, retrieve, search_knowledge, usable
from automind_ray.knowledge.server import ServerIndex
from automind_ray.knowledge.topics import TopicFinder
from automind_ray.knowledge.vectors import Embedder, sparse_vector
from tests.local import search, with_model
from tests.scripted import fenced, in_turn
from tests.tasks import journal, line_script, line_task, read, rows, split, write

REGRESSION, IMAGES = "General Machine Learning/Regression", "Computer Vision/Image Classification"


def trick(name, text, labels=(REGRESSION,), kind="trick", **more):
    return Entry(id=name, kind=kind, title=name, how=text, topics=labels, **more)


def test_shipped_entries_are_whole_sourced_and_labelled_by_the_taxonomy():
    entries = shipped_entries()
    kinds = Counter(entry.kind for entry in entries)
    assert (kinds["trick"] >= 250, kinds["paper"] >= 100, len({entry.id for entry in entries})) == (
        True,
        True,
        len(entries),
    )
    for entry in entries:
        parts = (
            ("when", "how", "gain", "competition")
            if entry.kind == "trick"
            else ("data", "task", "approach", "contribution")
        )
        assert all(getattr(entry, part) for part in (*parts, "topics")), entry.id
        assert (entry.written_by, entry.url[:4]) == ("model", "http"), entry.id
        assert all(name in taxonomy()[category] for category, name in (label.split("/") for label in entry.topics))
    assert {entry.topics[0].partition("/")[0] for entry in entries} == set(taxonomy())


def test_no_two_shipped_entries_are_nearly_the_same():
    words = {entry.id: set(re.findall(r"\w{4,}", (entry.how or entry.approach).lower())) for entry in shipped_entries()}
    assert [
        (a, b) for a, b in combinations(words, 2) if len(words[a] & words[b]) > 0.5 * len(words[a] | words[b])
    ] == []


def test_retrieval_ranks_by_label_priority_then_source_and_drops_near_duplicates(settings):
    entries = [
        trick("second-label", "smooth noisy labels quickly", [IMAGES]),
        trick("also-ran", "smooth noisy labels gently", rank=90),
        trick("winner", "smooth noisy labels firmly", rank=1),
        trick("winner-again", "smooth noisy labels firmly", rank=2),
        trick("unwanted", "smooth noisy labels"),
        trick("other-field", "smooth noisy labels often", ["Graph Learning/Link Prediction"]),
    ]
    library = Library(settings(), entries)
    found = retrieve(library, library.query("smooth noisy labels"), [REGRESSION, IMAGES], lambda e: e.id == "unwanted")
    assert [entry.id.removesuffix("-again") for entry in found] == ["winner", "also-ran", "second-label", "other-field"]
    assert "by words alone" in library.notices[0]


@pytest.mark.filterwarnings("ignore:Payload indexes")
def test_the_embedded_index_and_the_server_code_agree():
    entries, client = shipped_entries()[::4], QdrantClient(":memory:")
    dense = np.random.default_rng(0).normal(size=(len(entries), 8)).astype(np.float32)
    ServerIndex(client, "random", entries[:50], dense[:50])
    indexes = EmbeddedIndex(entries, dense), ServerIndex(client, "random", entries, dense)
    for vector in (dense[3], None):
        query = Query(vector, sparse_vector("augment images with crops and flips"), "trick", "Computer Vision", 3)
        embedded, served = (index.search(query) for index in indexes)
        assert embedded == served
        assert [any(label.startswith("Computer Vision") for label in entries[at].topics) for at in served] == [True] * 3


def test_with_no_model_the_data_comes_before_the_words():
    topic_finder = TopicFinder(None)
    assert topic_finder.find("Bird calls in audio recordings")[0] == "Signal Processing/Audio Classification"
    assert topic_finder.find("Features measured from audio and speech", [REGRESSION]) == (REGRESSION,)
    assert topic_finder.find("Recommend items from clicks", [REGRESSION])[1].startswith("Recommender Systems/")


@pytest.mark.slow
def test_the_real_embedder_finds_meaning_and_is_cached_under_its_name(settings):
    vectors = Embedder(settings(offline=False)).embed(["a photo of a dog", "puppy picture", "quarterly revenue"])
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3
    cached = Embedder(settings(offline=True))
    assert (cached.embed(["puppy picture"]) == vectors[1]).all()
    assert "_model" not in vars(cached)


@pytest.mark.parametrize(
    ("ballots", "done"),
    [("aa", False), ("aaa", True), ("aab", False), ("aaba", True), ("abcd", True), ("aabb", False), ("aabba", True)],
)
def test_voting_stops_once_the_majority_is_decided(ballots, done):
    assert decided([{label} for label in ballots], 5) == done


def test_a_task_is_labelled_in_two_stages_by_majority_and_only_once(tmp_path, serve):
    vision, general = {"labels": ["Computer Vision"]}, {"labels": ["general machine learning", "Astrology"]}
    server = serve(
        label=in_turn(vision, general, general, general, {"labels": ["Regression"]}), code=fenced(line_script())
    )
    for name in ("first", "second"):
        result = search(line_task(tmp_path / "task"), tmp_path / name, **with_model(server, steps=1))
        assert journal(result.out, "recalled")[0]["knowledge"]["topics"] == [REGRESSION]
    assert len(server.asked("label")) == 4 + 3
    assert "Computer Vision" not in server.asked("label")[-1].question


def test_nothing_from_the_tasks_own_competition_reaches_a_prompt(tmp_path, serve):
    heading, link = "# Tulip Prices 2031", "https://www.kaggle.com/c/flower-auction-ii/data"
    task = write(
        tmp_path / "dutch-bulbs",
        split(rows()) | {"description.md": f"{heading}\nSee {link}. Tulip bulb prices, by RMSE."},
    )
    origins = {
        "by-folder": {"competition": "dutch-bulbs"},
        "by-title": {"competition": "tp31", "aliases": ["Tulip prices 2031!"]},
        "by-link": {"url": "https://www.kaggle.com/competitions/flower-auction-ii/discussion/1"},
        "by-file-name": {"aliases": ["dutch-bulbs-1st-place"]},
        "by-mention": {"gain": "It won Dutch Bulbs."},
        "by-setting": {"competition": "old-name"},
        "elsewhere": {"competition": "rose-prices"},
    }
    append_entries(
        tmp_path / "knowledge",
        [
            trick(
                f"{kind}-{name}",
                f"tulip bulb prices rmse tabular MARK-{name} {name * 2}x {name * 3}y",
                kind=kind,
                **origin,
            )
            for name, origin in origins.items()
            for kind in ("trick", "paper")
        ],
    )
    server = serve(code=fenced(line_script()))
    flags = with_model(server, steps=8, search={"trick_prob": 1, "num_drafts": 4}, knowledge={"exclude": ["Old Name"]})
    result = search(task, tmp_path / "run", **flags)
    assert set(re.findall(r"MARK-([\w-]+)", " ".join(request.text for request in server.requests))) == {"elsewhere"}
    assert "MARK-by" not in json.dumps(journal(result.out, "recalled"))


@pytest.mark.parametrize(
    ("title", "bare", "with_torch", "with_torch_and_gpu"),
    [
        ("Use Tweedie loss on a zero-heavy target", True, True, True),
        ("Let the depth search go down to two", True, True, True),  # It mentions neural networks in passing.
        ("Validate across the gap before the test period", True, True, True),
        ("Conformal Prediction with Missing Values", True, True, True),
        ("Train the head first, then unfreeze the backbone", False, True, True),
        ("Tag long documents in one DeBERTa pass", False, False, True),
        ("Put the loss on the answer token only", False, False, True),
        ("Tune features with short AutoGluon runs, then scale up", False, False, False),
    ],
)
def test_a_shipped_card_is_usable_only_with_what_it_needs(title, bare, with_torch, with_torch_and_gpu):
    [entry] = [entry for entry in shipped_entries() if entry.title == title]
    assert usable(entry, {"sklearn"}, has_gpu=False) == usable(entry, {"sklearn"}, has_gpu=True) == bare
    assert usable(entry, {"torch"}, has_gpu=False) == with_torch
    assert usable(entry, {"torch"}, has_gpu=True) == with_torch_and_gpu


def test_recall_and_search_leave_out_what_the_slot_cannot_use_and_the_tasks_own_competition(tmp_path, settings):
    task = read(line_task(tmp_path / "tulip-prices"), tmp_path / "work").task
    entries = [
        trick("own", "regression outliers", competition="tulip-prices"),
        trick("deep", "regression outliers before fine-tuning"),
        *(
            trick(word, f"regression outliers {word}ly {word}ness {word}est")
            for word in ("soft", "hard", "firm", "bold")
        ),
    ]
    library = Library(settings(), entries)

    def recalled(machine):
        return {card.id for card in recall_knowledge(library, task, [REGRESSION], settings(), machine).tricks}

    def searched(query, modules=(), **values):
        return [card.id for card in search_knowledge(library, task, query, settings(**values), modules, False)]

    assert recalled(SimpleNamespace(modules={"sklearn"}, gpus=0)) == {"soft", "hard", "firm", "bold"}
    assert recalled(None) == {"deep", "soft", "hard", "firm", "bold"}
    assert searched("outliers, fine-tuning", {"torch"})[0] == "deep"
    assert sorted(searched("own outliers, fine-tuning boldly hardly softly")) == ["bold", "hard", "soft"]
    assert searched(" ") == searched("?") == searched("outliers", knowledge={"enabled": False}) == []


def test_an_old_qdrant_server_is_named_when_the_library_opens(settings):
    class OldQdrant(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"title": "qdrant", "version": "1.9.7"}')

    with HTTPServer(("127.0.0.1", 0), OldQdrant) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(InputError, match=r"version 1\.9\.7, and searching needs 1\.16"):
            Library(settings(knowledge={"url": f"http://127.0.0.1:{server.server_port}"}), [trick("a", "b")])

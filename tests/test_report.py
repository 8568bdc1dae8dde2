"""The report in a real browser, and the live view in a real terminal."""

import io
import json
import os
import shutil

import pandas as pd
import pytest
from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.live import Live

from automind_ray import load
from automind_ray.journal.history import History
from automind_ray.report.live import LiveView
from automind_ray.report.phrases import ending
from automind_ray.report.progress import Capacity
from tests.local import search, with_model
from tests.scripted import calls, fenced, in_turn
from tests.tasks import line_script, line_task, rows, split, write

ATTACK = "</script><script>window.hit=1</script><img src=x onerror=window.hit=1>[red]"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@pytest.fixture
def run(tmp_path, serve):
    task = write(tmp_path / "task", split(rows().assign(**{ATTACK: lambda t: t.y})))
    loud = f"print({ATTACK!r}, '\\x1b]0;title\\x07')"
    server = serve(
        draft=f"{ATTACK}\x1b[2J\nThe plan says {ATTACK}",
        code=in_turn(fenced(line_script(1, after=loud)), fenced(line_script(3, after=loud))),
        review={"summary": ATTACK, "flaw": "none", "quote": ""},
    )
    return search(task, tmp_path / "run", **with_model(server, steps=2))


@pytest.fixture
def conversed(tmp_path, serve):
    turn = calls(
        ("shell", {"command": f"echo '{ATTACK}'"}),
        ("write", {"path": "solution.py", "text": line_script()}),
        ("submit", {"title": "A line"}),
    )
    server = serve(investigate=f"1. y follows x. {ATTACK}\n2. z is noise.", converse=in_turn(turn, "Done."))
    flags = with_model(server, steps=1, coding={"mode": "interactive"})
    return search(line_task(tmp_path / "task"), tmp_path / "run", **flags)


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not (chromium or os.environ.get("CI")):
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, "--host-resolver-rules=MAP * ~NOTFOUND"]
        ).new_page()


def test_a_click_shows_a_nodes_code_and_no_text_becomes_markup(run, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(run.report.as_uri())
    assert "3 * float" in page.inner_text("pre.code"), "it opens on the best node"
    assert "+" in page.inner_text(".added")
    page.click('#tree [data-id="0001"]')
    assert "1 * float" in page.inner_text("pre.code")
    for place in ("pre.output", "#detail .prose >> nth=1", ".warning >> nth=0", "#tree"):
        assert ATTACK in page.text_content(place)
    assert page.locator("#detail a").first.get_attribute("href").startswith("https://")
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#detail h2").startswith("0002")
    assert (page.evaluate("window.hit"), page.locator("img").count(), requests) == (None, 0, [run.report.as_uri()])
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


def test_the_report_has_the_findings_and_each_nodes_conversation_folded(conversed, page):
    page.goto(conversed.report.as_uri())
    assert page.locator("#findings li").all_inner_texts() == [f"y follows x. {ATTACK}", "z is noise."]
    assert page.inner_text(".conversation").strip() == "Conversation: 2 calls"
    page.click(".conversation summary")
    assert page.locator(".conversation h3").all_inner_texts() == ["shell", "write"]
    assert page.locator(".conversation pre").nth(1).inner_text().startswith(ATTACK)
    assert (page.evaluate("window.hit"), page.locator("img").count()) == (None, 0)


def live_view(out):
    screen = io.StringIO()
    with Live(console=Console(file=screen, force_terminal=True, width=160, height=40), auto_refresh=False) as live:
        view = LiveView(live, batch=False)
        view.opened(History(out))
        view.tick(Capacity(None, slots=2, busy=1), {out: 60})
    return screen.getvalue()


def test_the_live_view_shows_what_a_conversation_is_doing(conversed):
    path = conversed.out / "journal.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    first_result = next(at for at, line in enumerate(lines) if '"observed","conversation":"0001"' in line)
    path.write_text("".join(lines[:first_result]))
    [row] = [line for line in live_view(conversed.out).splitlines() if "0001 draft" in line][-1:]
    assert "shell" in row


def test_the_live_view_shows_the_tree_and_keeps_markup_and_escapes_as_text(run):
    shown = live_view(run.out)
    assert all(text in shown for text in ("1 of 2 executors busy", "└ 0002 improve", "3:00 left", ATTACK))
    assert "\x1b[2J" not in shown


def figures_of(result):
    return {each["title"]: each for each in json.loads((result.out / "explanation.json").read_text())["figures"]}


@pytest.fixture
def prices(tmp_path):
    """Red rows are noisier, and the test rows' z has moved."""
    table = rows(700).assign(y=lambda t: 100_000 * (20 + t.y + (t.colour == "red") * rows(700, seed=1).z * 4))
    table.loc[600:, "z"] += 3
    return search(write(tmp_path / "task", split(table, tested=100)), tmp_path / "run", steps=1, folds=2)


def test_the_report_explains_a_number_and_fits_a_phone(prices, page):
    figures = figures_of(prices)
    assert figures["The worst slices"]["rows"][0][0] == '"colour" = "red"'
    assert max(figures["How test differs from train"]["values"].items(), key=lambda each: each[1])[0] == "z"

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(prices.report.as_uri())
    lead = page.locator("#lead li").all_inner_texts()
    assert len(lead) == 5
    assert lead[2].startswith('It goes mostly by "x"')
    assert 'differ from the training rows in "z"' in lead[4]
    assert "e+0" not in " ".join(page.locator("header, #lead, .figure").all_inner_texts())
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_report_explains_a_class_from_the_hidden_predictions(tmp_path):
    table = rows(400).assign(y=lambda t: (t.y > 0).map({True: "yes", False: "no"}))
    task = write(tmp_path / "task", split(table, metric="accuracy"))
    result = search(task, tmp_path / "run", steps=1, validation="holdout")
    figures, hidden = figures_of(result), load(result.out).oof
    counts = pd.crosstab(hidden.y, hidden.y_predicted)
    assert figures["Confusion matrix"]["rows"] == [[name, *map(str, row)] for name, row in counts.iterrows()]
    assert {"Calibration", "The choice of threshold"} <= figures.keys()
    wrong = hidden[hidden.y != hidden.y_predicted]
    surest = (wrong.probability_yes - (wrong.y == "yes")).abs().idxmax()
    assert figures["The worst cases"]["rows"][0][0] == str(surest)


@pytest.mark.parametrize(("slope", "is_doubted"), [(0, True), (3, False)])
def test_the_closing_lines_doubt_an_answer_that_does_not_beat_a_constant(tmp_path, serve, slope, is_doubted):
    model = with_model(serve(code=fenced(line_script(slope))), steps=1)
    result = search(line_task(tmp_path / "task"), tmp_path / "run", **model)
    assert any("do not rely on it" in line for line in ending(result)) == is_doubted

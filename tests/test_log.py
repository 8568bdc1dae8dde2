import asyncio
import logging
import re
from contextlib import closing

import pytest

from automind_ray import log as run_logs
from automind_ray.cli.main import execute
from automind_ray.config import load_settings
from automind_ray.log import RunLog, about
from automind_ray.report.page import Page
from automind_ray.runs.preflight import check_settings
from automind_ray.search.coordinator import Coordinator
from tests.local import begun, search, with_model
from tests.scripted import DEFAULTS, fenced, in_turn, refusal
from tests.tasks import line_script, line_task

log = logging.getLogger("automind_ray.anywhere")


@pytest.fixture
def open_log():
    """Opens a folder's log, and returns a function that reads it."""
    logs = []

    def open_log(folder):
        folder.mkdir(parents=True, exist_ok=True)
        logs.append(RunLog(folder))
        logs[-1].start_writing()
        return (folder / "run.log").read_text

    yield open_log
    for each in logs:
        each.close()


def test_a_record_goes_to_its_own_run_or_else_to_every_open_run_of_its_batch(tmp_path, open_log):
    read = {name: open_log(tmp_path / name) for name in ("batch", "batch/a", "batch/b", "other")}

    async def work(folder):
        with about(tmp_path / folder):
            await asyncio.to_thread(log.info, "about <%s>", folder)

    async def main():
        await asyncio.gather(*map(work, ("batch/a", "batch", "batch/unopened", "other")))

    asyncio.run(main())
    assert {name: set(re.findall("<(.*)>", text())) for name, text in read.items()} == {
        "batch": {"batch", "batch/unopened"},
        "batch/a": {"batch/a", "batch"},
        "batch/b": {"batch"},
        "other": {"other"},
    }


def test_the_log_holds_no_secret_no_escape_and_no_forged_entry(tmp_path, open_log, monkeypatch):
    (tmp_path / "key").write_text("sk-from-a-file")
    monkeypatch.setenv("WAREHOUSE", "allowed-value")
    monkeypatch.setenv("HF_TOKEN", "hub-value")
    check_settings(load_settings({"llm": {"api_key_file": tmp_path / "key"}, "execution": {"allow_env": "WAREHOUSE"}}))
    read = open_log(tmp_path)
    text = "sk-from\x1b[0m-a-file allowed-value hub-value http://me:word@host \udce9\n2030-01-01 ERROR forged"
    log.error("failed", exc_info=ValueError(text))
    log.info("x" * (run_logs.MAX_ENTRY_CHARS // 3 - 70) + "sk-from-a-file" * 10 + "x" * 50_000)
    assert "ValueError: [hidden] [hidden] [hidden] http://[hidden]@host \\udce9\n    2030" in read()
    assert "sk-" not in read()


def test_the_log_is_bounded_and_keeps_the_latest_entries(tmp_path, open_log, monkeypatch):
    monkeypatch.setattr(run_logs, "MAX_FILE_BYTES", 50_000)
    read = open_log(tmp_path)
    for number in range(20):
        log.info("%d: %s", number, "x" * 30_000)
    assert {path.name: path.stat().st_size <= 50_000 for path in tmp_path.iterdir()} == {
        "run.log": True,
        "run.log.1": True,
    }
    assert " 19: " in read()


def test_neither_the_terminal_nor_the_users_own_logging_sees_a_runs_records(tmp_path, capsys):
    root, seen = logging.getLogger(), []
    handler = logging.Handler()
    handler.emit = seen.append
    root.addHandler(handler)
    before = (root.level, list(root.handlers))
    with closing(RunLog(tmp_path / "gone")) as run_log:
        run_log.start_writing()
        log.error("This cannot even be written.")
        assert (root.level, root.handlers) == before
    log.info("No run is open.")
    root.removeHandler(handler)
    assert (seen, tuple(capsys.readouterr())) == ([], ("", ""))


def test_a_retry_before_the_folder_exists_is_in_the_log(tmp_path, serve):
    reader = in_turn(refusal(503, "busy reading", retry_after=0), DEFAULTS["read"])
    server = serve(read=reader, code=fenced(line_script()))
    out = begun(line_task(tmp_path / "task"), tmp_path / "run", **with_model(server))
    assert re.search(r"busy reading.*The run begins", (out / "run.log").read_text(), re.S)


def test_an_unexpected_error_stops_the_run_and_points_to_its_traceback(tmp_path, monkeypatch):
    async def broken(_):
        return {}["missing"]

    monkeypatch.setattr(Coordinator, "search", broken)
    result = search(line_task(tmp_path / "task"), tmp_path / "run")
    assert (result.status, result.exit_status) == ("stopped", 3)
    assert result.reason == f"an unexpected error: KeyError('missing'). See {tmp_path / 'run/run.log'}"
    assert re.search(r"Traceback.*in broken.*KeyError", (result.out / "run.log").read_text(), re.S)


def test_an_unexpected_error_in_a_command_is_one_line_that_points_to_the_log(tmp_path, monkeypatch, capsys):
    out = begun(line_task(tmp_path / "task"), tmp_path / "run")
    monkeypatch.setattr(Page, "write", lambda _: 1 / 0)
    assert execute(["report", str(out)]) == 3
    assert re.fullmatch(r"error: an unexpected error: ZeroDivisionError.*run\.log\n", capsys.readouterr().err)
    assert "Traceback" in (out / "run.log").read_text()

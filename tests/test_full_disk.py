"""A limit on the size of files stands in for a full disk, since it needs no root. One test fills a real one."""

import json
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from automind_ray.cli.main import execute
from automind_ray.runs import run as runs
from tests.local import begun, resume, search, with_model
from tests.scripted import fenced
from tests.tasks import line_script, line_task, write

OWN_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]
FILLS_THE_DISK = """
import contextlib, json, sys
from pathlib import Path
from tests.local import resume, search, with_model
from tests.scripted import DEFAULTS, Server, fenced
from tests.tasks import line_script, line_task

def fill(request):
    server.replies["review"] = DEFAULTS["review"]
    with contextlib.suppress(OSError):
        (disk / "other").write_bytes(bytes(1 << 24))
    return DEFAULTS["review"]

disk = Path(sys.argv[1])
server = Server(code=fenced(line_script()), review=fill)
flags = with_model(server, steps=1, execution={"reserve_gb": 0})
search(line_task(disk.parent / "task"), disk / "run", **flags)
stopped = json.loads((disk / "run/result.json").read_text())
(disk / "other").unlink()
print(json.dumps([stopped, resume(disk / "run").status]))
"""


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a cut-off file of bytecode.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def can_mount():
    try:
        return (
            subprocess.run([*OWN_MOUNTS, "mount", "-t", "tmpfs", "none", "/mnt"], capture_output=True).returncode == 0
        )
    except FileNotFoundError:
        return False


@pytest.mark.parametrize("room", [0, 500, 2000])
def test_a_run_that_cannot_start_says_so_and_can_be_started_again(tmp_path, capsys, monkeypatch, room):
    """The sizes fail at the reserve, the folds and the journal."""
    monkeypatch.setattr(runs, "RESERVE_BYTES", 100)
    task, out = line_task(tmp_path / "task"), tmp_path / "run"
    begun(task, tmp_path / "first", time=1)  # So that the work folder has all it needs.
    with files_limited_to(room):
        status = execute(["run", str(task), "--out", str(out), "--time", "1s"])
    shown = capsys.readouterr()
    assert (status, "Free some space" in shown.err, "resume" in shown.out + shown.err) == (3, True, False)
    assert (begun(task, out) / "result.json").exists()


def test_a_folder_with_the_empty_journal_of_a_failed_start_can_be_used(tmp_path):
    out = write(tmp_path / "run", {".lock": "", "journal.jsonl": "", "folds.npz": "half"})
    assert (begun(line_task(tmp_path / "task"), out) / "result.json").exists()


@pytest.mark.parametrize("command", ["run TASK --out NEW", "batch . --out NEW", "report RUN"])
def test_a_command_names_a_full_disk(tmp_path, capsys, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    begun(line_task(tmp_path / "TASK"), tmp_path / "RUN", work_dir=tmp_path / ".work")
    with files_limited_to(0):
        status = execute(command.split())
    assert (status, "Free some space" in capsys.readouterr().err) == (3, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_solution_that_cannot_be_exported_leaves_the_run_stopped_and_resumable(tmp_path, serve, monkeypatch):
    flags = with_model(serve(code=fenced(line_script())), steps=1)
    with monkeypatch.context() as patch:
        patch.setattr(runs, "export_solution", lambda _: Path("/dev/full").write_bytes(b"solution"))
        result = search(line_task(tmp_path / "task"), tmp_path / "run", **flags)
    assert (result.status, "Free some space" in result.reason) == ("stopped", True)
    assert json.loads((result.out / "result.json").read_text())["status"] == "stopped"
    assert resume(result.out).status == "done"


def test_a_disk_that_fills_during_the_search_still_gets_the_ending_and_resumes(tmp_path):
    if not can_mount():
        pytest.skip("needs user namespaces")
    (tmp_path / "disk").mkdir()
    mount_and_run = 'mount -t tmpfs -o size=2m none "$2" && exec "$0" -c "$1" "$2"'
    command = [*OWN_MOUNTS, "sh", "-c", mount_and_run, sys.executable, FILLS_THE_DISK, tmp_path / "disk"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[1])
    assert (done.returncode, done.stderr) == (0, "")
    stopped, resumed = json.loads(done.stdout.splitlines()[-1])
    assert (stopped["status"], "Free some space" in stopped["reason"], resumed) == ("stopped", True, "done")

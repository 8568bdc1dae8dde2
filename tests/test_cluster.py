import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from importlib import metadata, resources
from itertools import pairwise
from pathlib import Path

import jsonschema
import pytest
import yaml
from genai_prices import Usage, calc_price

from actors.startup import QUIET, quiet_home
from automind_ray.execution.resources import Host, addable_hosts, fit_slot_size
from automind_ray.settings import Settings
from tests.conftest import starts_ray
from tests.scripted import fenced
from tests.tasks import line_script, nodes, rows, split, table, wait_until, write

pytestmark = starts_ray

ROOT, BIN = Path(__file__).parents[1], Path(sys.executable).parent
KEY = "sk-only-on-the-node"
TELLS_WHERE = """import json, os, time
start = time.time()
time.sleep(1.5)
print(json.dumps([os.path.realpath("input"), os.environ["CUDA_VISIBLE_DEVICES"], start, time.time()]))"""


@pytest.fixture
def cluster(tmp_path):
    """Yields a function that commands the cluster, and one that runs `ray job ...` against it."""
    with tempfile.TemporaryDirectory(dir="/tmp") as home:
        env = os.environ | QUIET | quiet_home(Path(home)) | {"RAY_TMPDIR": home, "PATH": f"{BIN}:{os.environ['PATH']}"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-m", "tests.cluster", tmp_path]
        with subprocess.Popen(
            command, cwd=ROOT, env=env | {"OPENAI_API_KEY": KEY, "RAY_raylet_start_wait_time_s": "120"}, **pipes
        ) as process:

            def tell(line=None):
                if line:
                    print(line, file=process.stdin, flush=True)
                return next(reply for reply in process.stdout if reply.startswith("ready")).split()[1]

            def job(verb, *arguments):
                project = tmp_path / "project"
                project.mkdir(exist_ok=True)
                command = [BIN / "ray", "job", verb, "--address", address, *arguments]
                return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True, check=True).stdout

            address = tell()
            yield tell, job


@pytest.mark.slow
@pytest.mark.timeout(500)
def test_a_submitted_batch_shares_the_gpus_of_workers_that_die_and_join(tmp_path, cluster, serve):
    tell, job = cluster
    server, out = serve(code=fenced(line_script(before=TELLS_WHERE))), tmp_path / "out"
    for seed, name in enumerate("abc"):
        write(tmp_path / "tasks" / name, split(rows(seed=seed)))
    tell("add first")
    tell("add second")
    model = ["--model", "m", "--base-url", server.url, "--set", "search.recipe_drafts=0", "--validation", "holdout"]
    batch = ["automind", "batch", tmp_path / "tasks", "--out", out, "--steps", "20", "--gpus-per-script", "1", *model]
    job("submit", "--submission-id", "batch", "--no-wait", "--working-dir", ".", "--", *batch)

    def committed():
        return {(name, node["move"]["id"]) for name in "abc" for node in nodes(out / name / "seed-0")}

    def scripts():
        logs = (out / name / "seed-0/nodes" / node / "output.log" for name, node in committed())
        return [json.loads(log.read_text()) for log in logs]

    wait_until(lambda: any("/second/" in where for where, *_ in scripts()), 200)
    wait_until(lambda: list(tmp_path.glob("second/scratch/*/*/solution.py")))
    before = committed()
    tell("kill second")
    tell("add third")
    logs = job("logs", "--follow", "batch")

    assert table(out / "summary.csv")[["status", "valid_nodes"]].to_numpy().tolist() == [["done", "20"]] * 3
    assert before < committed()
    assert "was lost" in logs
    assert "[a seed-0] Score: rmse" in logs
    assert server.requests[-1].headers["Authorization"] == f"Bearer {KEY}"
    assert KEY not in logs + job("list")
    spans = defaultdict(list)
    for where, gpu, *span in scripts():
        spans[Path(where).relative_to(tmp_path).parts[0], gpu].append(span)
    assert {machine for machine, _ in spans} == {"first", "second", "third"}, "each read its own copy of the data"
    assert {gpu for _, gpu in spans} == {"0", "1"}
    assert all(earlier[1] <= later[0] for used in spans.values() for earlier, later in pairwise(sorted(used)))

    single = ["automind", "run", tmp_path / "tasks/a", "--out", tmp_path / "one", *model]
    job("submit", "--submission-id", "one", "--no-wait", "--", *single)
    wait_until(lambda: nodes(tmp_path / "one"))
    job("stop", "one")
    assert json.loads((tmp_path / "one/result.json").read_text())["status"] == "interrupted"
    assert len(table(tmp_path / "one/submission.csv")) == 30


def test_a_launched_head_without_workers_counts_on_those_that_can_be_added(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(write(tmp_path, {"ray_bootstrap_config.yaml": (ROOT / "cluster.yaml").read_text()})))
    settings = Settings(gpus_per_script=1)
    assert fit_slot_size(settings, [Host("head", 0, 0)], addable_hosts(settings)) == (12, 1)


def test_the_launcher_file_fits_rays_schema_and_keeps_the_dashboard_closed():
    config = yaml.safe_load((ROOT / "cluster.yaml").read_text())
    jsonschema.validate(config, json.loads((resources.files("ray") / "autoscaler/ray-schema.json").read_text()))
    assert "--dashboard-host=127.0.0.1" in " ".join(config["head_start_ray_commands"])
    assert config["docker"]["image"].startswith(f"rayproject/ray:{metadata.version('ray').rpartition('.')[0]}.")
    assert config["available_node_types"][config["head_node_type"]]["resources"]["CPU"] == 0


def test_the_launcher_file_leaves_neither_the_image_nor_the_firewall_to_rays_defaults():
    config = yaml.safe_load((ROOT / "cluster.yaml").read_text())
    assert "security_group" not in config["provider"]
    for node_type in config["available_node_types"].values():
        assert node_type["node_config"]["ImageId"].startswith("ami-")
        assert node_type["node_config"]["SecurityGroupIds"]


def test_the_kuberay_manifest_asks_for_a_token():
    manifest = (ROOT / "docs/clusters.md").read_text().partition("```yaml")[2].partition("```")[0]
    cluster = yaml.safe_load(manifest)["spec"]["rayClusterSpec"]
    assert cluster["authOptions"] == {"mode": "token"}
    assert cluster["rayVersion"].startswith(metadata.version("ray").rpartition(".")[0])


def test_the_documented_mle_bench_command_gives_the_agent_the_gpus():
    named = re.search(r"--container-config agents/(\S+)", (ROOT / "docs/mle-bench.md").read_text())
    assert json.loads((ROOT / "mle-bench" / named[1]).read_text())["gpus"] == -1


def test_the_mle_bench_agent_names_one_model_which_has_a_price_and_is_not_shut_down():
    agents = yaml.safe_load((ROOT / "mle-bench/automind-ray/config.yaml").read_text())
    [model] = [value for name, value in agents["automind-ray"]["env_vars"].items() if name.endswith("MODEL")]
    assert model not in ("gpt-5", "gpt-5-mini", "deepseek-chat")
    assert calc_price(Usage(input_tokens=1000), model).total_price > 0

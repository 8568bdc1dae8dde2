import os
import sys

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from actors.startup import private_ray
from automind_ray.execution import jail
from automind_ray.settings import Settings
from tests.scripted import Server

# Whatever a test does, Ray must not start by itself: with its defaults it asks cloud metadata services where it is.
os.environ["RAY_ENABLE_AUTO_CONNECT"] = "0"

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")

AUTOMIND = [sys.executable, "-m", "automind_ray"]
starts_ray = pytest.mark.xdist_group("ray")  # One after another: two cores cannot start several Rays at once.
needs_landlock = pytest.mark.skipif(jail.landlock_version() < jail.SCOPES_SINCE, reason="needs Linux 6.12's Landlock")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the user's keys, settings or caches, and none reaches the hub."""
    for name in [name for name in os.environ if name.startswith(("AUTOMIND_", "OPENAI_", "AZURE_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AUTOMIND_WORK_DIR", str(tmp_path / "work"))
    monkeypatch.setenv("AUTOMIND_KNOWLEDGE__FOLDER", str(tmp_path / "knowledge"))
    monkeypatch.setenv("AUTOMIND_OFFLINE", "1")
    monkeypatch.setenv("AUTOMIND_EXECUTION__RESERVE_GB", "0.05")
    if not jail.landlock_version():
        monkeypatch.setenv("AUTOMIND_SANDBOX", "none")


@pytest.fixture(scope="module")
def shared_ray():
    """One Ray for a file, which `solve()` then takes for the user's own session. Its two CPUs are logical."""
    with private_ray(num_cpus=2, num_gpus=0):
        yield


@pytest.fixture
def serve():
    """Starts scripted model servers, and closes them after the test."""
    servers = []

    def start(**replies):
        servers.append(Server(**replies))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def settings(tmp_path):
    def make(**values):
        values["execution"] = {"reserve_gb": 0.05} | values.get("execution", {})
        values["knowledge"] = {"folder": tmp_path / "knowledge"} | values.get("knowledge", {})
        return Settings(**{"work_dir": tmp_path / "work", "offline": True} | values)

    return make

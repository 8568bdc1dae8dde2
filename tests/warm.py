"""Brings an executor to where it forks its scripts, without waiting for it to see the need."""

import math
import sys

import pytest

from automind_ray.execution import executor as executor_module
from automind_ray.execution import warming
from tests.tasks import wait_until

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="scripts are forked only on Linux")


def warm_up(executor):
    executor._warmer.count_cold_start("import numpy", math.inf)
    wait_until(lambda: executor._warmer.ready_for("import numpy"))
    return executor


def fork_every_script(monkeypatch):
    """Whatever it imports. A cold start then fails the test."""

    def refuse(*_):
        raise AssertionError("the script started cold")

    monkeypatch.setattr(warming, "suits_warm_start", lambda _: True)
    monkeypatch.setattr(executor_module, "Process", refuse)

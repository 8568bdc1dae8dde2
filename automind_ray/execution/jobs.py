"""What an executor is asked to do, and what it answers."""

import builtins
import re
from typing import Literal

from automind_ray.common import Frozen

Ending = Literal["ok", "error", "timeout", "memory", "disk", "stopped"]

DEVICE_FAULT = (
    r"no CUDA-capable device|CUDA driver (?:version is insufficient|initialization failed)|Found no NVIDIA driver"
    r"|uncorrectable ECC error|GPU (?:has fallen off the bus|is lost)|CUDA unknown error|No CUDA GPUs are available"
    r"|devices? (?:is/are|is|are) busy or unavailable"
    r"|CUDA error: (?:unknown error|initialization error|no kernel image)"
)
KNOWN_ERRORS = {"LightGBMError", "XGBoostError", "NotFittedError", "LinAlgError", "ParserError", "OutOfMemoryError"}


class Machine(Frozen):
    """What a script finds on an executor."""

    python: str
    packages: dict[str, str]
    modules: frozenset[str]
    cpus: int
    gpus: float
    gpu_names: tuple[str, ...]
    memory_gb: float
    sandbox: str
    network: bool
    pretrained: tuple[str, ...]


class Job(Frozen):
    code: str
    fingerprint: str
    view: str
    seconds: float
    pretrained: tuple[str, ...] = ()
    keep_artifacts: bool = False
    artifacts: dict[str, bytes] = {}  # noqa: RUF012
    session: str | None = None
    accepted: tuple[str, ...] = ()
    """The session's steps so far, which are replayed if the executor does not hold their state."""


class Outcome(Frozen):
    ending: Ending
    detail: str = ""
    """The exit status, or the limit that was passed."""
    output: str = ""
    seconds: float = 0
    submission: bytes | None = None
    scores: bytes | None = None
    artifacts: dict[str, bytes] = {}  # noqa: RUF012

    def problem(self, *, private: bool = False) -> str:
        """What went wrong, in a line."""
        if self.ending != "error":
            return {
                "timeout": f"Killed at the time limit of {self.detail}. It must do less work.",
                "memory": f"Killed for using more than {self.detail} of memory.",
                "disk": f"Killed for writing too much: {self.detail}.",
            }.get(self.ending, "")
        lines = (without_values(self.output) if private else self.output).strip().splitlines()
        raised = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b", line)]
        return f"Failed with {self.detail}: {(raised or lines or ['no output'])[-1].strip()[:300]}"

    @property
    def device_fault(self) -> bool:
        return self.ending == "error" and bool(re.search(DEVICE_FAULT, self.output[-3000:]))


def without_values(output: str) -> str:
    """Keeps of a script's output only what cannot hold a cell of the data: line numbers and the error's type."""
    kept = []
    for line in output.splitlines():
        if place := re.match(r'\s*File "(?:.*/)?((?:solution|step_\d{1,2})\.py)", line (\d{1,4})\b', line):
            kept.append(f"in {place[1]}, line {place[2]}")
        elif (name := re.match(r"(?:\w+\.)*(\w+Error)\b", line)) and (
            name[1] in KNOWN_ERRORS or hasattr(builtins, name[1])
        ):
            kept.append(f"{name[1]} (its message is withheld)")
    return "\n".join(kept[-12:]) or "(the output is withheld)"


def shared_fault(problem: str) -> str | None:
    """The part of a problem that lies with the machine rather than the script."""
    found = re.search(rf"{DEVICE_FAULT}|(?:ModuleNotFound|Import)Error: .{{1,120}}", problem)
    return found[0] if found else None

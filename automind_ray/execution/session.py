"""A session of stepwise coding: one sandboxed interpreter that keeps the variables of the steps accepted so far."""

import json
import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from automind_ray.execution import step_interpreter
from automind_ray.execution.jobs import Outcome
from automind_ray.execution.process import Confinement, Process
from automind_ray.execution.scratch import remove_tree

INTERPRETER = ".step_interpreter.py"


class Session:
    def __init__(self, python: str, confinement: Confinement) -> None:
        self.folder = confinement.folder
        self.steps: tuple[str, ...] = ()
        self.last_used = time.monotonic()
        (self.folder / INTERPRETER).write_text(Path(step_interpreter.__file__).read_text())
        # One pipe carries each step's code in. The other carries a byte out when the step is done.
        code_reader, code_writer = os.pipe()
        done_reader, done_writer = os.pipe()
        command = [python, INTERPRETER, str(code_reader), str(done_writer)]
        self._process = Process(command, confinement, inherits=(code_reader, done_writer))
        os.close(code_reader)
        os.close(done_writer)
        self._code_pipe = os.fdopen(code_writer, "w")
        self._done_pipe = done_reader

    def run(self, code: str, seconds: float, stop: threading.Event) -> Outcome:
        """Runs one step. After any ending but `ok` the session is dead, so that a failed step leaves no trace."""
        with suppress(BrokenPipeError):
            print(json.dumps(code), file=self._code_pipe, flush=True)
        outcome = self._process.watch(seconds, stop, self._done_pipe)
        self.steps = (*self.steps, code)
        self.last_used = time.monotonic()
        return outcome

    def close(self) -> None:
        self._process.close()
        with suppress(BrokenPipeError):
            self._code_pipe.close()
        os.close(self._done_pipe)
        remove_tree(self.folder)

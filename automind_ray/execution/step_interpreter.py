"""The inside of a stepwise session: runs each step that it is sent in one namespace, and says when it is done.

It runs under the scripts' own interpreter, so it uses the standard library alone.
"""

import json
import linecache
import os
import sys
import traceback
import types


def run_steps(code_pipe: int, done_pipe: int) -> None:
    # The steps must find what they would as one script, or pickling their functions would fail.
    script = types.ModuleType("__main__")
    script.__file__ = "solution.py"
    sys.modules["__main__"] = script
    sys.argv = ["solution.py"]
    for number, line in enumerate(os.fdopen(code_pipe), 1):
        run_step(json.loads(line), f"step_{number}.py", script)
        sys.stdout.flush()
        os.write(done_pipe, b".")


def run_step(code: str, name: str, script: types.ModuleType) -> None:
    """Exits if the step fails, with a traceback that shows the step's lines and none of this file's."""
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    try:
        exec(compile(code, name, "exec"), script.__dict__)
    except BaseException as error:
        if isinstance(error, SystemExit):
            print("A step must not exit: the steps after it would never run.", file=sys.stderr)
        steps_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, steps_frames)
        sys.exit(1)


if __name__ == "__main__":
    this_module = sys.modules["__main__"]  # Replacing the module must not free this code's own globals.
    run_steps(int(sys.argv[1]), int(sys.argv[2]))

"""The `automind` command. Each command imports what it needs, so that `--help` and refusals are quick."""

import os
import signal
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter

from automind_ray.cli import inspecting, kb, running, tools
from automind_ray.common import printable
from automind_ray.errors import AutomindError, InputError

INTERRUPTED = 130

app = App(
    name="automind",
    help="An agent that does data science: from a folder of data to a submission, its script and a score.",
    default_parameter=Parameter(negative=(), show_default=False),
    result_action="return_value",
    suppress_keyboard_interrupt=False,
)
for command in (running.run, inspecting.inspect, running.resume, inspecting.status, running.batch):
    app.command(command)
for tool in (tools.predict, tools.report, tools.doctor, tools.example):
    app.command(tool)
app.command(kb.app)


def _refuse_undecodable(arguments: Sequence[str]) -> None:
    for argument in arguments:
        if (shown := argument.encode(errors="replace").decode()) != argument:
            raise InputError(f'"{shown}" is not valid text in this locale. Use UTF-8, as with LANG=C.UTF-8.')


def execute(arguments: Sequence[str]) -> int:
    try:
        _refuse_undecodable(arguments)
        return int(app(arguments, exit_on_error=False, print_error=False) or 0)
    except (CycloptsError, AutomindError) as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return error.exit_status if isinstance(error, AutomindError) else 2
    except KeyboardInterrupt:
        return INTERRUPTED


def main() -> None:
    # `ray job stop` and a closed terminal end a run as Ctrl-C does. Under nohup, a hang-up stays ignored.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if (status := execute(sys.argv[1:])) == INTERRUPTED:
        os._exit(status)  # The run is closed, and Ray's exit hook would wait for processes that the signal has ended.
    sys.exit(status)

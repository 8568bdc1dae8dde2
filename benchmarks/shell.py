"""What a shell call costs, and how busy conversations keep the slots: python -m benchmarks.shell

Both are whole runs, with real actors, the sandbox, the journal and the client. The model is a scripted server.
"""

import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from actors.startup import private_ray
from automind_ray import solve
from tests.scripted import Server, calls
from tests.tasks import journal, line_task

SLOTS = 2
CONVERSATIONS = 32
COMMAND_SECONDS = 0.5
MODEL_SECONDS = 2


def converse(folder, count, turns, commands, delay=0):
    """Runs `count` conversations that each make the same commands at each turn. Returns their journalled results."""
    script = ("write", {"path": "solution.py", "text": "#" * 20_000})
    shell = [("shell", {"command": command}) for command in commands]

    def reply(request):
        if request.turn == 0:
            return calls(script)
        return calls(*shell) if request.turn <= turns else "Done."

    server = Server(delay=delay, converse=reply)
    solve(
        line_task(folder / "task"),
        folder / "run",
        quiet=True,
        model="scripted",
        base_url=server.url,
        steps=count,
        search={"num_drafts": count, "recipe_drafts": 0, "investigate": False},
        coding={"mode": "interactive"},
        knowledge={"enabled": False},
    )
    results = [event for event in journal(folder / "run", "observed") if event["turn"] > 0 and event["call"] >= 0]
    assert len(results) == count * turns * len(commands)
    assert all("[done in" in event["text"] for event in results)
    return results


def one_call(folder):
    results = converse(folder, 1, 10, ["true"] * 11)
    gaps = [1000 * (after["t"] - before["t"]) for before, after in pairwise(results) if after["call"]]
    slow = statistics.quantiles(gaps, n=20)[-1]
    print(f"a shell call that does nothing: median {statistics.median(gaps):.0f} ms, 95th percentile {slow:.0f} ms")


def many(folder):
    results = converse(folder, CONVERSATIONS, 10, [f"sleep {COMMAND_SECONDS}"], MODEL_SECONDS)
    first_close = journal(folder / "run", "closed")[0]["t"]
    at_once = sum(event["t"] < first_close for event in journal(folder / "run", "opened"))
    times = [event["t"] for event in results]
    print(
        f"{at_once} conversations at once on {SLOTS} slots: commands run "
        f"{busy([t for t in times if t < first_close]):.1%} of the time until the first conversation ends, "
        f"and {busy(times):.1%} until the last one does"
    )


def busy(ends):
    """The share of the slots' time that the commands asked for, from the end of the first round of them."""
    return (len(ends) - SLOTS) * COMMAND_SECONDS / (SLOTS * (ends[-1] - ends[SLOTS - 1]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, private_ray(num_cpus=SLOTS, num_gpus=0):
        one_call(Path(scratch, "one"))
        many(Path(scratch, "many"))

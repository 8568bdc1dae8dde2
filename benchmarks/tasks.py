"""Runs a folder of tasks with no model and grades them: python -m benchmarks.tasks ROOT OUT [--seeds 0 1 2]

Each task lies in MLE-bench's layout, with `prepared/private/answers.csv`. Runs that are already in OUT are kept.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from automind_ray.evaluation.submissions import read_predictions
from automind_ray.journal.history import History
from automind_ray.journal.result import result_of
from automind_ray.targets.kinds import target_for
from automind_ray.targets.metrics import metric_named
from automind_ray.task.tables import read_table


def grade(source, history):
    """The submission's score on the private answers, and its bootstrap standard error."""
    task, answers = history.task, read_table(source / "prepared/private/answers.csv")
    encoding, metric = task.encoding, metric_named(task.metric)
    if encoding.kind in ("classes", "probability"):
        truth = answers[list(encoding.columns)].to_numpy(float)
    else:
        truth = target_for(encoding).truth(answers[list(encoding.columns)])
    submitted = (history.out / "submission.csv").read_bytes()
    given = read_predictions(target_for(encoding), metric, answers[task.id], submitted, None).answers
    resamples = np.random.default_rng(0).integers(len(truth), size=(200, len(truth)))
    return metric.compute(truth, given), np.std([metric.compute(truth[at], given[at]) for at in resamples])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--time", default="3m")
    parser.add_argument("--seeds", nargs="+", default=["0"])
    parser.add_argument("--only", nargs="+", help="names of tasks")
    arguments = parser.parse_args()
    names = arguments.only or sorted(path.name for path in arguments.root.iterdir() if path.is_dir())
    print("| Task | Seed | Metric | Split | Nodes | Seconds | Reported | Graded |\n" + "|---" * 8 + "|")
    for name, seed in ((name, seed) for name in names for seed in arguments.seeds):
        out = arguments.out / name / f"seed-{seed}"
        if not out.exists():
            flags, start = ["--out", out, "--time", arguments.time, "--seed", seed], time.time()
            subprocess.run(
                [sys.executable, "-m", "automind_ray", "run", arguments.root / name, *flags], stdout=sys.stderr
            )
            if out.exists():
                (out / "wall.json").write_text(json.dumps(time.time() - start))
        history = History(out) if out.exists() else None
        if history is None or history.score is None:
            print(f"| {name} | {seed} | no submission |")
            continue
        result, (graded, error) = result_of(history), grade(arguments.root / name, history)
        seconds = json.loads((out / "wall.json").read_text())
        cells = [name, seed, result.metric, history.task.split, sum(result.nodes.values()), f"{seconds:.0f}"]
        cells += [f"{result.score:.5f} ± {result.standard_error or 0:.2g}", f"{graded:.5f} ± {error:.2g}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()

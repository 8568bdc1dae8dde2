"""Collects what a script wrote: its submission, its scores and its artifacts."""

from pathlib import Path

from automind_ray.common import GB
from automind_ray.execution.jobs import Outcome
from automind_ray.execution.untrusted import UntrustedFolder

MAX_SUBMISSION_BYTES = 2 * GB
MAX_ARTIFACT_BYTES = GB
MAX_ARTIFACT_PATH = 1000


def with_predictions(outcome: Outcome, folder: Path) -> Outcome:
    """Adds submission.csv and scores.csv to the outcome of a script that ended well."""
    if outcome.ending != "ok":
        return outcome
    files = UntrustedFolder(folder)
    sizes = files.sizes(lambda path: path in ("submission.csv", "scores.csv"))
    if any(size > MAX_SUBMISSION_BYTES for size in sizes.values()):
        detail = f"a submission may have {MAX_SUBMISSION_BYTES / GB:g} GB"
        return outcome.model_copy(update={"ending": "disk", "detail": detail})
    submission = files.read("submission.csv", MAX_SUBMISSION_BYTES)
    scores = files.read("scores.csv", MAX_SUBMISSION_BYTES)
    return outcome.model_copy(update={"submission": submission, "scores": scores})


def with_artifacts(outcome: Outcome, folder: Path) -> Outcome:
    """Adds all the files in artifacts/, or a notice that they are too large: half of a saved model is of no use."""
    if outcome.ending != "ok":
        return outcome
    files = UntrustedFolder(folder / "artifacts")
    sizes = files.sizes(lambda path: len(path) <= MAX_ARTIFACT_PATH)
    total = sum(sizes.values())
    if total > MAX_ARTIFACT_BYTES:
        notice = (
            f"The script's artifacts/ were not kept: their {total / GB:.2f} GB are over the limit of "
            f"{MAX_ARTIFACT_BYTES / GB:g} GB. Predicting new rows will train it again."
        )
        return outcome.model_copy(update={"notices": (*outcome.notices, notice)})
    contents = {path: files.read(path, size) for path, size in sizes.items()}
    artifacts = {path: content for path, content in contents.items() if content is not None}
    return outcome.model_copy(update={"artifacts": artifacts})

"""Old names, for the modules that do not use `Scorer.average` and `targets.predictions` yet."""

from collections.abc import Sequence

from automind_ray.targets.encoding import Encoding
from automind_ray.targets.kinds import target_for
from automind_ray.targets.predictions import Predictions

__all__ = ["Predictions", "average"]


def average(encoding: Encoding, parts: Sequence[Predictions]) -> Predictions:
    return target_for(encoding).average(parts)

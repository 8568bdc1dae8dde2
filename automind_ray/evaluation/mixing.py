"""An old name, for the modules that do not use `Scorer.mix` yet."""

from collections.abc import Mapping

from automind_ray.cells import Array
from automind_ray.evaluation.rules import Blend
from automind_ray.evaluation.scorer import blended
from automind_ray.targets.encoding import Encoding
from automind_ray.targets.kinds import target_for
from automind_ray.targets.predictions import Predictions


def mix(encoding: Encoding, blend: Blend, members: Mapping[str, Predictions]) -> Array:
    return blended(target_for(encoding), blend, members)

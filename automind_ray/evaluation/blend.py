"""A blend as it is journalled. It is apart from `blending.py`, so that reading a journal needs no pandas."""

from automind_ray.common import Frozen
from automind_ray.targets.rule import Rule


class Blend(Frozen):
    weights: dict[str, float]
    rule: Rule | None = None
    """None for one node's own answers."""

"""What a conversation has made so far. It is journalled after each call, so any machine can go on from it."""

from automind_ray.common import Frozen


class Workspace(Frozen):
    files: dict[str, bytes] = {}  # noqa: RUF012
    """The small ones. Larger files last only as long as their machine."""
    pretrained: tuple[str, ...] = ()
    submitted: tuple[str, ...] = ()
    """Its nodes, oldest first."""
    exchanges_kept: int = 0
    """How much of the conversation those nodes hold."""

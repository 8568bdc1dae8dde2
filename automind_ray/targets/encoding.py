"""How a target maps to the submission, as it is journalled."""

from typing import Literal

from automind_ray.common import Frozen

Kind = Literal["value", "label", "probability", "classes", "multilabel", "tags", "text"]


class Encoding(Frozen):
    """How the target maps to the submission."""

    kind: Kind
    columns: tuple[str, ...]
    """The submission's columns other than the id. For `classes` there is one per class, in the order of `classes`."""
    classes: tuple[str, ...] = ()
    """Of two classes, the positive one is last."""
    ordinal: bool = False

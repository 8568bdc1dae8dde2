"""Refuses text that is not valid Unicode, which could be neither journalled nor sent to a model."""

import os
from collections.abc import Mapping

from pydantic import BaseModel

from automind_ray.errors import InputError

SHOWN_CHARS = 100


def require_unicode(*values: object) -> None:
    """Checks text and paths, also within settings, dicts and lists."""
    for value in values:
        if isinstance(value, str | os.PathLike):
            _check(str(os.fspath(value)))
        elif isinstance(value, BaseModel):
            require_unicode(dict(value))
        elif isinstance(value, Mapping):
            require_unicode(*value.keys(), *value.values())
        elif isinstance(value, list | tuple):
            require_unicode(*value)


def require_unicode_variables() -> None:
    """Checks the variables that settings are read from."""
    for name, value in os.environ.items():
        if name.startswith("AUTOMIND_") or name == "OPENAI_BASE_URL":
            _check(f"{name}={value}")


def _check(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        nearby = text[max(0, error.start - SHOWN_CHARS) : error.start + SHOWN_CHARS]
        shown = nearby.encode(errors="replace").decode()
        raise InputError(f'"{shown}" is not valid text in this locale. Use UTF-8, as with LANG=C.UTF-8.') from None

"""Keywords as the library takes settings: by the name of a flag, and with the value as a text."""

import os
from collections.abc import Mapping

import numpy as np

#: These can name a file, which may change from one call to the next.
FILE_KEYWORDS = ("settings", "exclude", "background")


def as_texts(settings: Mapping[str, object]) -> list[tuple[str, str]]:
    """A keyword that is None is left out."""
    given = ((name, value) for name, value in settings.items() if value is not None)
    return [(name.replace("_", "-"), _text(name, value)) for name, value in given]


def _text(name: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return ("x" if name == "size" else ",").join(map(str, value))
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)

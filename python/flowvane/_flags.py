"""Keywords as the program's flags, which the library then reads as it does on a command line."""

import os
from collections.abc import Mapping

import numpy as np

#: These name a file, unless a background is one of its own words.
FILE_KEYWORDS = ("settings", "exclude", "background")


def words(settings: Mapping[str, object]) -> list[tuple[str, str]]:
    """A keyword that is None is left out."""
    given = ((name, value) for name, value in settings.items() if value is not None)
    return [(name.replace("_", "-"), _text(name, value)) for name, value in given]


def _text(name: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return ("x" if name == "size" else ",").join(map(str, value))
    is_word = name == "background" and str(value).lower() in ("keep", "none", "min", "mean")
    if name in FILE_KEYWORDS and isinstance(value, str | os.PathLike) and not is_word:
        # Another process may work in another folder.
        return str(os.path.abspath(value))
    return str(value)

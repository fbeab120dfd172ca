"""Keywords as the library takes them: by the name of a flag, or of a table in a settings file."""

import json
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from . import _native
from ._images import Image, as_image, numbers_of

#: These can name a file, which may change from one call to the next.
FILE_KEYWORDS = ("settings", "exclude", "background")


@dataclass(eq=False)
class Keywords:
    """The keywords of one call. Its arrays are its own, so the caller may change theirs."""

    #: Values as they are typed after a flag.
    texts: list[tuple[str, str]] = field(default_factory=list)
    #: Tables of a settings file, as JSON.
    tables: list[tuple[str, str]] = field(default_factory=list)
    exclude: Image | None = None
    background: Image | None = None
    value_range: tuple[float, float] | None = None

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Keywords":
        """A keyword that is None is left out."""
        keywords = cls()
        for name, value in settings.items():
            if value is not None:
                keywords._add(name, value)
        return keywords

    def can_stand_for(self, other: "Keywords") -> bool:
        """Whether both are the same, and name no file, which may have changed."""
        images = ((self.exclude, other.exclude), (self.background, other.background))
        return (
            (self.texts, self.tables) == (other.texts, other.tables)
            and self.value_range == other.value_range
            and not any(name in FILE_KEYWORDS for name, _ in self.texts)
            and all(_is_same(*both) for both in images)
        )

    def _add(self, name: str, value: Any) -> None:
        is_image = hasattr(value, "__array__") and np.ndim(value) > 0
        if name == "value_range":
            self.value_range = _range(value)
        elif name == "exclude" and isinstance(value, list | tuple):
            self._add_areas(value)
        elif name == "exclude" and is_image:
            self.exclude = _mask(value)
        elif name == "background" and (is_image or isinstance(value, list | tuple)):
            self.background = as_image(np.array(value))
        elif _is_table(value):
            self.tables.append((name.replace("_", "-"), json.dumps(_plain(value))))
        else:
            self.texts.append((name.replace("_", "-"), _text(name, _plain(value))))

    def _add_areas(self, areas: list[Any] | tuple[Any, ...]) -> None:
        """Takes in polygons, and at most one mask."""
        masks = [it for it in areas if not isinstance(it, Mapping)]
        if len(masks) > 1 or any(isinstance(it, list | tuple | int | float) for it in masks):
            raise _native.Error(_AREAS)
        polygons = [it for it in areas if isinstance(it, Mapping)]
        self.tables.append(("exclude", json.dumps(_plain(polygons))))
        for mask in masks:
            self._add("exclude", mask)


_AREAS = (
    "exclude takes a mask of the frames' size, the name of its image, or a polygon as "
    '{"polygon": [(x, y), (x, y), (x, y)]}; a list can hold polygons and one mask'
)


def _mask(value: Any) -> Image:
    array = np.asarray(value)
    if array.dtype.kind not in "buif" or array.ndim < 2 or array.shape[1] == 2:
        raise _native.Error(_AREAS)
    return as_image((array.copy() if array.dtype == bool else array != 0).view(np.uint8))


def _range(value: Any) -> tuple[float, float]:
    try:
        low, high = map(float, value)
    except (TypeError, ValueError):
        low = high = math.nan
    if not -math.inf < low < high < math.inf:
        raise _native.Error(f"value_range cannot be {value}; give (low, high), as in (0, 1)")
    return low, high


def _is_same(a: Image | None, b: Image | None) -> bool:
    if a is None or b is None:
        return a is b
    return np.array_equal(numbers_of(a), numbers_of(b))


def _is_table(value: object) -> bool:
    if isinstance(value, list | tuple):
        return not value or any(isinstance(it, Mapping) for it in value)
    return isinstance(value, Mapping)


def _plain(value: Any) -> Any:
    """The value in JSON's types, with the keys of a settings file."""
    if isinstance(value, Mapping):
        given = ((str(key), it) for key, it in value.items() if it is not None)
        return {key.replace("_", "-"): _plain(it) for key, it in given}
    if isinstance(value, list | tuple | range):
        return [_plain(it) for it in value]
    if hasattr(value, "__array__"):
        return _plain(np.asarray(value).tolist())
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return value if value is None or isinstance(value, int | float) else str(value)


def _text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return ("x" if name == "size" else ",").join(map(str, value))
    return str(value)

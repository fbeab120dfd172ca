"""What the library asks of Python while it works, and what all work over a source shares."""

import operator
import os
import sys
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _native
from ._frames import Frames
from ._images import Image
from ._progress import Bar


@dataclass
class Caller:
    """Its methods are called on the thread that has started the work. An exception stops that."""

    source: str | Frames
    bar: Bar | None = None
    #: Takes the number of pairs that are done, and of all pairs if that is known.
    on_progress: Callable[[int, int | None], None] | None = None

    def frame(self, index: int) -> Image:
        assert isinstance(self.source, Frames)
        return self.source.image(index)

    def report(self, done: int, total: int | None, texts: list[str]) -> None:
        if texts and self.bar:
            self.bar.clear()
        for text in texts:
            warnings.warn(text, _native.FlowvaneWarning, stacklevel=_depth_of_user())
        if self.on_progress:
            self.on_progress(done, total)


def _depth_of_user() -> int:
    """The `stacklevel` of the first line outside this package."""
    depth = 1
    while (
        sys._getframe(depth).f_back
        and sys._getframe(depth).f_globals.get("__package__") == __package__
    ):
        depth += 1
    return depth


def source_of(source: Any, is_in_task: bool = False) -> str | Frames:
    if isinstance(source, str | bytes | os.PathLike):
        return os.fsdecode(source)
    return Frames(source, is_in_task)


def native_source(source: str | Frames) -> str | int:
    """The library knows an array only by its number of frames."""
    return source if isinstance(source, str) else source.count


def bounds(frames: range | slice | None) -> tuple[int, int | None]:
    """The number of the first field, and the one after the last."""
    wanted = slice(None) if frames is None else frames
    try:
        start = operator.index(wanted.start or 0)
        stop = None if wanted.stop is None else min(operator.index(wanted.stop), 2**63 - 1)
    except (AttributeError, TypeError):
        raise _native.Error(f"frames cannot be {frames}; give one like range(10, 20)") from None
    if wanted.step not in (None, 1) or not 0 <= start < (2**63 if stop is None else stop):
        raise _native.Error(f"frames cannot be {frames}; it counts up by one from 0 or later")
    return start, stop

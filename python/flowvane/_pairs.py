"""The flow between arrays."""

import threading

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._images import as_image
from ._keywords import Keywords

Floats = NDArray[np.float32]


class Engine:
    """A back end with its buffers, for many frames under one set of settings."""

    def __init__(self, **settings: object) -> None:
        self._pairs = _native.Pairs(Keywords.of(settings))

    def pair(self, a: ArrayLike, b: ArrayLike) -> tuple[Floats, Floats]:
        """The same as `flowvane.pair`."""
        return self._pairs.pair(as_image(a), as_image(b))

    def push(self, frame: ArrayLike) -> tuple[Floats, Floats] | None:
        """The flow and the confidence of the pair that ends on this frame, or None if none does.

        By default that is the pair from the frame before, and only the first frame has none.
        """
        return self._pairs.push(as_image(frame))


class _Last(threading.local):
    """Each thread's last engine, since a GPU takes far longer to start than to solve a pair."""

    keywords: Keywords | None = None
    pairs: _native.Pairs | None = None


_last = _Last()


def pair(a: ArrayLike, b: ArrayLike, **settings: object) -> tuple[Floats, Floats]:
    """The flow from image `a` to image `b`, and its confidence.

    An image has the shape (rows, columns), or a last axis of red, green and blue. The flow has the
    shape (rows, columns, 2), and holds u to the right and v downward, in pixels. The confidence
    has the shape (rows, columns), and runs from 0 to 1. `uncertainty_of` turns it into pixels.
    """
    keywords = Keywords.of(settings)
    if _last.pairs is None:
        _last.pairs = _native.Pairs(keywords)
    elif _last.keywords is None or not _last.keywords.can_stand_for(keywords):
        _last.keywords = None
        _last.pairs.reconfigure(keywords)
    _last.keywords = keywords
    return _last.pairs.pair(as_image(a), as_image(b))


def uncertainty_of(confidence: ArrayLike) -> Floats:
    """The distance in pixels within which each true vector lies two times in three.

    It follows from the confidence alone, has its shape, and is infinite where that is 0.
    """
    array = np.require(confidence, np.float32, ["C", "A"])
    if ((array < 0) | (array > 1)).any():
        raise _native.Error("a confidence runs from 0 to 1; give the second array of a pair")
    return _native.uncertainty_px_of(array.ravel()).reshape(array.shape)

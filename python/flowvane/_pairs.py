"""The flow between arrays."""

import threading
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _keywords, _native

Floats = NDArray[np.float32]


class Engine:
    """A back end with its buffers, for many frames under one set of settings."""

    def __init__(self, **settings: object) -> None:
        self._pairs = _native.Pairs(_keywords.as_texts(settings))

    def pair(self, a: ArrayLike, b: ArrayLike) -> tuple[Floats, Floats]:
        """The same as `flowvane.pair`."""
        return self._pairs.pair(_image(a), _image(b))

    def push(self, frame: ArrayLike) -> tuple[Floats, Floats] | None:
        """The flow and the confidence of the pair that ends on this frame, or None if none does.

        By default that is the pair from the frame before, and only the first frame has none.
        """
        return self._pairs.push(_image(frame))


class _Last(threading.local):
    """Each thread's last engine, since a GPU takes far longer to start than to solve a pair."""

    keywords: list[tuple[str, str]] | None = None
    pairs: _native.Pairs | None = None


_last = _Last()


def pair(a: ArrayLike, b: ArrayLike, **settings: object) -> tuple[Floats, Floats]:
    """The flow from image `a` to image `b`, and its confidence.

    An image has the shape (rows, columns), or a last axis of red, green and blue. The flow has the
    shape (rows, columns, 2), and holds u to the right and v downward, in pixels. The confidence
    has the shape (rows, columns), and runs from 0 to 1. `uncertainty_of` turns it into pixels.
    """
    keywords = _keywords.as_texts(settings)
    if _last.pairs is None:
        _last.pairs = _native.Pairs(keywords)
    # A file may have changed since the last call.
    elif keywords != _last.keywords or any(name in settings for name in _keywords.FILE_KEYWORDS):
        _last.pairs.reconfigure(keywords)
    _last.keywords = keywords
    return _last.pairs.pair(_image(a), _image(b))


def uncertainty_of(confidence: ArrayLike) -> Floats:
    """The distance in pixels within which each true vector lies two times in three.

    It follows from the confidence alone, has its shape, and is infinite where that is 0.
    """
    array = np.require(confidence, np.float32, ["C", "A"])
    if ((array < 0) | (array > 1)).any():
        raise _native.Error("a confidence runs from 0 to 1; give the second array of a pair")
    return _native.uncertainty_px_of(array.ravel()).reshape(array.shape)


def _image(image: ArrayLike) -> NDArray[Any] | tuple[Floats, bool]:
    """Contiguous, with a last axis of 1 or 3. Floats come with whether the numbers were whole."""
    array = np.asarray(image)
    if array.dtype.kind not in "buif":
        raise _native.Error(f"an image is an array of numbers, and this is of {array.dtype}")
    if not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (1, 3, 4))):
        raise _native.Error(
            f"an array of the shape {array.shape} is no image; give one of (rows, columns), "
            "with a last axis of 3 for colour"
        )
    is_plain = array.dtype.kind == "u" and array.itemsize <= 2
    kind = array.dtype.newbyteorder("=") if is_plain else np.dtype(np.float32)
    packed = np.require(np.atleast_3d(array)[..., :3], kind, ["C", "A"])
    return packed if is_plain else (packed, array.dtype.kind in "ui")

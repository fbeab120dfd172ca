"""Arrays as the library takes images."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

#: Contiguous, with a last axis of 1 or 3. Floats come with whether the numbers were whole.
Image: TypeAlias = NDArray[Any] | tuple[NDArray[np.float32], bool]


def is_plain(dtype: np.dtype[Any]) -> bool:
    """Whether such numbers are samples as they are. All others are mapped onto 16 bits."""
    return dtype.kind == "u" and dtype.itemsize <= 2


def as_image(image: ArrayLike) -> Image:
    """It makes no copy of a contiguous array of `uint8`, `uint16` or `float32`."""
    array = np.asarray(image)
    if array.dtype.kind not in "buif":
        raise _native.Error(f"an image is an array of numbers, and this is of {array.dtype}")
    if not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (1, 3, 4))):
        raise _native.Error(
            f"an array of the shape {array.shape} is no image; give one of (rows, columns), "
            "with a last axis of 3 for colour"
        )
    if isinstance(image, np.ma.MaskedArray) and np.any(image.mask):
        if array.dtype.kind != "f":
            raise _native.Error("only floats can have masked pixels; convert the array to float32")
        array = np.where(image.mask, np.nan, array)
    kind = array.dtype.newbyteorder("=") if is_plain(array.dtype) else np.dtype(np.float32)
    packed = np.require(np.atleast_3d(array)[..., :3], kind, ["C", "A"])
    return packed if is_plain(array.dtype) else (packed, array.dtype.kind in "ui")


def numbers_of(image: Image) -> NDArray[Any]:
    return image[0] if isinstance(image, tuple) else image

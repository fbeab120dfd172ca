"""An array of (frame, y, x) as a source. It is read frame by frame, and never held whole."""

import math
import mmap
import os
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._images import Image, as_image, is_plain
from ._keywords import Keywords
from ._progress import Bar

#: An array that is stored in chunks is read by those, but in blocks of at most so many bytes.
MAX_BLOCK_BYTES = 128 << 20

_SHAPES = "give one of (frames, rows, columns), with a last axis of 3 for colour"


class Frames:
    """The frames of anything that has a `shape` and takes an index, or of a list of images.

    Work that `is_in_task` is run by Dask, and must not wait for other tasks of its scheduler.
    """

    def __init__(self, array: Any, is_in_task: bool = False) -> None:
        self._array, self._is_in_task = array, is_in_task
        #: The frames that were read last, after the index of the first of them.
        self._block: tuple[int, Any] = (0, ())
        self._block_frames = 1
        if hasattr(array, "shape") and hasattr(array, "__getitem__"):
            shape, first = tuple(array.shape), None
        elif hasattr(array, "__len__") and hasattr(array, "__getitem__") and _is_list(array):
            first = self._read(0) if len(array) else np.empty((0, 0))
            shape = (len(array), *first.shape)
        else:
            raise _native.Error(
                f"a source is a name, an array or a list of images, and not this "
                f"{type(array).__name__}; for frames that come one by one, use Engine.push"
            )
        if len(shape) == 2 or (len(shape) == 3 and shape[2] in (1, 3, 4)):
            raise _native.Error(f"an array of the shape {shape} is one image; {_SHAPES}")
        self._frame_shape = shape[1:]
        self._has_leading_one = len(shape) == 4 and shape[3] not in (1, 3, 4) and shape[1] == 1
        is_stack = len(shape) == 3 or (len(shape) == 4 and shape[3] in (1, 3, 4))
        if not (is_stack or self._has_leading_one) or not all(it > 0 for it in shape):
            raise _native.Error(f"an array of the shape {shape} holds no frames; {_SHAPES}")
        self.count = int(shape[0])
        self._block_frames = _block_frames(array, shape)
        self._dtype = (self._read(0) if first is None else first).dtype
        as_image(np.zeros((1, 1), self._dtype))

    def image(self, index: int) -> Image:
        frame = self._read(index)
        if (frame.shape, frame.dtype) != (self._frame_shape, self._dtype):
            raise _native.Error(
                f"frame {index} is {frame.shape} of {frame.dtype}, and the first is "
                f"{self._frame_shape} of {self._dtype}; all frames need one shape and one type"
            )
        return as_image(frame[0] if self._has_leading_one else frame)

    def find_range(self, keywords: Keywords, progress: bool | None) -> None:
        """Gives the keywords the range of numbers that must be mapped, unless they have one."""
        if is_plain(self._dtype):
            if keywords.value_range is not None:
                raise _native.Error(
                    f"value_range would have no effect on {self._dtype}; leave it out"
                )
        elif keywords.value_range is None:
            low, high = math.inf, -math.inf
            with closing(Bar("range of values", "frames", progress)) as bar:
                for index in range(self.count):
                    own_low, own_high = _native.range_of(self.image(index)) or (low, high)
                    low, high = min(low, own_low), max(high, own_high)
                    bar.show(index + 1, self.count)
            keywords.value_range = (low, high) if low <= high else (0, 1)

    def _read(self, index: int) -> NDArray[Any]:
        if self._block_frames == 1:
            return self._loaded(self._array[index])
        start, block = self._block
        if not start <= index < start + len(block):
            start = index - index % self._block_frames
            block = self._loaded(self._array[start : min(start + self._block_frames, self.count)])
            self._block = (start, block)
        return self._loaded(block[index - start])

    def _loaded(self, part: Any) -> NDArray[Any]:
        if isinstance(part, str | os.PathLike):
            raise _native.Error("a list holds images; for files, name their folder or a pattern")
        if self._is_in_task and hasattr(part, "__dask_graph__"):
            part = part.compute(scheduler="synchronous")
        loaded: NDArray[Any] = np.asanyarray(part)
        return loaded

    def __getstate__(self) -> dict[str, Any]:
        """What goes to another process. That maps a memory-mapped array itself."""
        return {**self.__dict__, "_block": (0, ()), "_array": _Mapped.of(self._array)}


def _is_list(array: object) -> bool:
    return isinstance(array, Sequence) or not hasattr(array, "keys")


def _block_frames(array: Any, shape: tuple[int, ...]) -> int:
    """Dask has the length of each chunk along an axis, and HDF5 and Zarr have one for all."""
    chunks = getattr(array, "chunks", None)
    if not isinstance(chunks, tuple) or not chunks:
        return 1
    frame_bytes = math.prod(shape[1:]) * np.dtype(array.dtype).itemsize
    return int(max(1, min(np.max(chunks[0]), MAX_BLOCK_BYTES // frame_bytes)))


class _Mapped:
    """A view of a memory-mapped file, which is pickled by its place in the file."""

    def __init__(self, view: NDArray[Any], whole: "np.memmap[Any, Any]") -> None:
        offset = whole.offset + view.ctypes.data - whole.ctypes.data
        self._place = (whole.filename, view.shape, view.dtype, offset, view.strides)

    @classmethod
    def of(cls, array: Any) -> Any:
        """Any other array is pickled as it is."""
        whole = array
        while isinstance(whole, np.ndarray) and not isinstance(whole.base, mmap.mmap):
            whole = whole.base
        is_in_file = isinstance(whole, np.memmap) and whole.filename and whole.mode != "c"
        return cls(array, whole) if is_in_file and not np.ma.isMaskedArray(array) else array

    def __reduce__(self) -> tuple[Any, ...]:
        return _map, self._place


def _map(file: str, shape: Any, dtype: Any, offset: int, strides: Any) -> NDArray[Any]:
    return np.ndarray(shape, dtype, np.memmap(file, mode="r"), offset, strides)

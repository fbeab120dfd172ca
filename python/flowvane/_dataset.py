"""A recording's flow as a lazy xarray Dataset."""

import functools
import os
import threading
import uuid
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _keywords, _native

if TYPE_CHECKING:
    import xarray

#: By default a chunk has so many fields, or fewer if those would take more than so many bytes.
CHUNK_FIELDS = 32
CHUNK_BYTES = 64 << 20
#: The numbers at each place: u, v, the confidence, the validity and the uncertainty.
CELL_NUMBERS = 5


@dataclass(frozen=True)
class _Source:
    """All that a worker needs to open the recording itself."""

    source: str
    keywords: tuple[tuple[str, str], ...]
    #: The text of all settings as they were when the dataset was opened.
    settings: str
    #: The images that those name, each with its checksum then.
    images: tuple[tuple[Path, int], ...]
    step_px: int
    #: Tells this dataset from an earlier one of files that have changed since.
    token: str


#: One flow uses all cores or the whole GPU, so the chunks of one process take turns.
_turn = threading.Lock()


@functools.lru_cache(maxsize=2)
def _grids(opened: _Source) -> _native.Grids:
    return _native.Grids(opened.source, list(opened.keywords), opened.settings, opened.step_px)


def _start_anew() -> None:
    """A forked process opens its own sources, since a decoder serves only one reader."""
    global _turn
    _turn = threading.Lock()
    _grids.cache_clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_anew)


def _checksum(image: Path) -> int:
    try:
        return zlib.crc32(image.read_bytes())
    except OSError as error:
        raise _native.Error(f"{image}: {error.strerror}") from error


def _read_fields(numbers: NDArray[np.int64], opened: _Source) -> NDArray[np.float32]:
    """The numbers at each place, over (frame, y, x, number)."""
    for image, checksum in opened.images:
        if _checksum(image) != checksum:
            raise _native.Error(f"{image} has changed since the dataset was opened; open it anew")
    with _turn:
        grids = _grids(opened)
        columns, rows = grids.pixels()
        cells = np.full((len(numbers), len(rows), len(columns), CELL_NUMBERS), np.nan, np.float32)
        grids.select(int(numbers[0]), int(numbers[-1]) + 1)
        for number, field in iter(grids.next_field, None):
            cells[numbers == number] = field.reshape(cells.shape[1:])
    return cells


def _read_times(numbers: NDArray[np.int64], opened: _Source) -> NDArray[np.float64]:
    with _turn:
        grids, times_s = _grids(opened), np.full(len(numbers), np.nan)
        grids.select(int(numbers[0]), int(numbers[-1]) + 1)
        for number, time_s in iter(grids.next_time, None):
            times_s[numbers == number] = time_s
    return times_s


def open_dataset(
    source: str | os.PathLike[str],
    *,
    step: int = 8,
    frames: range | slice | None = None,
    chunks: int | None = None,
    **settings: object,
) -> "xarray.Dataset":
    """The flow of a recording, every `step` pixels. Nothing is computed until it is asked for.

    It has `u`, `v`, `uncertainty`, `confidence` and `valid` over (frame, y, x). `frames` chooses
    the fields by their numbers, and `chunks` is the number of fields that one task computes.
    """
    try:
        import dask.array
        import xarray
    except ImportError as error:
        raise ImportError(
            "open_dataset needs xarray and Dask; install them with: pip install xarray 'dask[array]'"
        ) from error
    if step < 1 or (chunks is not None and chunks < 1):
        raise _native.Error("step and chunks must be 1 or more")
    name = os.fspath(source)
    is_path = name != "demo" and (os.path.exists(name) or "*" in name)
    name = os.path.abspath(name) if is_path else name
    keywords = _keywords.as_texts(settings)
    text, paths = _native.resolve(name, keywords)
    images = tuple((path, _checksum(path)) for path in paths)
    opened = _Source(name, tuple(keywords), text, images, step, uuid.uuid4().hex)
    with _turn:
        grids = _grids(opened)
        numbers = _numbers(*grids.numbering(), frames)
    (columns, rows), (length_unit, motion_unit) = grids.pixels(), grids.units()
    fitting = max(1, CHUNK_BYTES // (4 * CELL_NUMBERS * len(columns) * len(rows)))

    lazy: Any = dask.array
    chunked = lazy.from_array(numbers, chunks=chunks or min(CHUNK_FIELDS, fitting))
    cells = chunked.map_blocks(
        _read_fields,
        opened,
        new_axis=(1, 2, 3),
        chunks=(*chunked.chunks, len(rows), len(columns), CELL_NUMBERS),
        meta=np.empty((0, 0, 0, 0), np.float32),
    )
    times_s = chunked.map_blocks(_read_times, opened, meta=np.empty(0))
    positions = grids.positions().reshape(len(rows), len(columns), 2)
    dims = ("frame", "y", "x")
    return xarray.Dataset(
        {
            "u": (dims, cells[..., 0], {"units": motion_unit, "long_name": "motion along x"}),
            "v": (dims, cells[..., 1], {"units": motion_unit, "long_name": "motion along y"}),
            "confidence": (dims, cells[..., 2], {"units": "1"}),
            "valid": (dims, cells[..., 3] == 1),
            "uncertainty": (dims, cells[..., 4], {"units": motion_unit}),
        },
        coords={
            "frame": numbers,
            "time": ("frame", times_s, {"units": "s"}),
            "x_px": ("x", columns, {"units": "px"}),
            "y_px": ("y", rows, {"units": "px"}),
            **_places(positions, length_unit),
        },
        attrs={"flowvane_version": _native.VERSION, "step_px": step},
    )


def _numbers(count: int | None, stride: int, frames: range | slice | None) -> NDArray[np.int64]:
    wanted = slice(None) if frames is None else frames
    start, stop = wanted.start or 0, wanted.stop
    if wanted.step not in (None, 1) or start < 0:
        raise _native.Error("frames counts up by one from 0 or later; thin the result with isel")
    ends = [end for end in (stop, None if count is None else count * stride) if end is not None]
    if not ends:
        raise _native.Error("the source has no known end; say how much, as in frames=range(100)")
    numbers = np.arange(-(-start // stride) * stride, min(ends), stride, dtype=np.int64)
    if len(numbers) == 0:
        raise _native.Error(f"the source has no field among {frames}")
    return numbers


def _places(positions: NDArray[np.float64], unit: str) -> dict[str, Any]:
    """Under turned axes and on an oblique plane, a position depends on column and row alike."""
    x, y = positions[..., 0], positions[..., 1]
    if (x == x[:1]).all() and (y == y[:, :1]).all():
        return {"x": ("x", x[0], {"units": unit}), "y": ("y", y[:, 0], {"units": unit})}
    return {
        "plane_x": (("y", "x"), x, {"units": unit}),
        "plane_y": (("y", "x"), y, {"units": unit}),
    }

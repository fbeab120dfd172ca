"""A recording's flow as a lazy xarray Dataset."""

import contextlib
import operator
import os
import threading
import uuid
import weakref
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _computation, _native
from ._caller import Caller, bounds, native_source, source_of
from ._frames import Frames
from ._keywords import Keywords

if TYPE_CHECKING:
    import xarray

#: By default a chunk has so many fields, or fewer if those would take more than so many bytes.
CHUNK_FIELDS = 32
CHUNK_BYTES = 64 << 20
#: So many recordings stay open in a process.
MAX_OPEN = 2
LONG_NAMES = {"u": "motion along x", "v": "motion along y"}


class _Recording:
    """All that a worker needs to open the recording itself."""

    def __init__(
        self, source: str | Frames, keywords: Keywords, step_px: int, progress: bool | None
    ) -> None:
        self.source, self.keywords, self.step_px = source, keywords, step_px
        self.progress = progress
        #: The text of all settings as they are now.
        self.settings, paths = _native.settle(source if isinstance(source, str) else None, keywords)
        #: The images that those name, each with its checksum.
        self.images = [(path, _checksum(path)) for path in paths]
        #: Tells this dataset from an earlier one of files that have changed since.
        self.token = uuid.uuid4().hex

    def __dask_tokenize__(self) -> str:
        """Without this, Dask would read a whole array for its checksum."""
        return self.token


#: One flow uses all cores or the whole GPU, so the chunks of one process take turns.
_turn = threading.Lock()
#: The open recordings by their tokens. The last one was used last.
_open: dict[str, _native.Grids] = {}


@contextlib.contextmanager
def _grids(recording: _Recording, caller: Caller) -> Iterator[_native.Grids]:
    """Opens the recording if need be. An exception closes it.

    The caller holds `_turn`, since Ctrl-C could leave this generator suspended with it.
    """
    caller.report(0, None, [])
    grids = _open.pop(recording.token, None) or _native.Grids(
        caller,
        native_source(recording.source),
        recording.keywords,
        recording.settings,
        recording.step_px,
    )
    yield grids
    _open[recording.token] = grids
    for token in list(_open)[:-MAX_OPEN]:
        _close(token)


def _close(token: str) -> None:
    _open.pop(token, None)


def _start_anew() -> None:
    """A forked process opens its own sources, since a decoder serves only one reader."""
    global _turn
    _turn = threading.Lock()
    _open.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_anew)


def _checksum(image: Path) -> int:
    try:
        return zlib.crc32(image.read_bytes())
    except OSError as error:
        raise _native.Error(f"{image}: {error.strerror}") from error


def _caller_in_task(recording: _Recording, counts_fields: bool) -> Caller:
    """A caller that stops with the computation, and adds to its progress."""
    computation, counted = _computation.current, 0

    def advance(done: int, _: int | None) -> None:
        nonlocal counted
        done = done if counts_fields else 0
        if computation:
            computation.advance(done - counted, recording.progress)
        counted = done

    return Caller(recording.source, on_progress=advance)


def _read_fields(numbers: NDArray[np.int64], recording: _Recording) -> dict[str, NDArray[Any]]:
    """Each variable over (frame, y, x)."""
    for image, checksum in recording.images:
        if _checksum(image) != checksum:
            raise _native.Error(f"{image} has changed since the dataset was opened; open it anew")
    caller = _caller_in_task(recording, counts_fields=True)
    with _turn, _grids(recording, caller) as grids:
        (columns, rows), variables = grids.pixels(), grids.variables()
        spans, found = grids.read(caller, int(numbers[0]), int(numbers[-1]) + 1)
    shape = (len(numbers), len(rows), len(columns))
    if len(spans) == len(numbers):
        return {name: values.reshape(shape) for name, values in found}
    whole = {name: np.full(shape, _gap(unit)) for name, unit in variables}
    for name, values in found:
        whole[name][np.isin(numbers, [it[0] for it in spans])] = values.reshape(-1, *shape[1:])
    return whole


def _gap(unit: str | None) -> Any:
    """What a variable holds in a frame without a field. A truth value has no unit."""
    return np.False_ if unit is None else np.float32(np.nan)


def _read_times(numbers: NDArray[np.int64], recording: _Recording) -> NDArray[np.float64]:
    caller = _caller_in_task(recording, counts_fields=False)
    with _turn, _grids(recording, caller) as grids:
        times_s = dict(grids.times(caller, int(numbers[0]), int(numbers[-1]) + 1))
    return np.array([times_s.get(number) for number in numbers], np.float64)


def open_dataset(
    source: Any,
    *,
    step: int = 8,
    frames: range | slice | None = None,
    chunks: int | None = None,
    progress: bool | None = None,
    **settings: object,
) -> "xarray.Dataset":
    """The flow of a recording, every `step` pixels. Nothing is computed until it is asked for.

    The source is a name, or an array of (frame, y, x). The dataset has `u`, `v`, `uncertainty`,
    `vorticity`, `divergence`, `confidence` and `valid` over (frame, y, x), and against a reference
    the strains `exx`, `eyy` and `exy`. `frames` chooses the fields by their numbers, and `chunks`
    is the number of fields that one task computes. Long work shows its progress in a terminal or a
    notebook, unless `progress` says otherwise.
    """
    try:
        import dask.array
        import xarray
    except ImportError as error:
        raise ImportError(
            "open_dataset needs xarray and Dask; install them with: pip install xarray 'dask[array]'"
        ) from error
    counts = (step, 1 if chunks is None else chunks)
    if not all(isinstance(it, int | np.integer) and it >= 1 for it in counts):
        raise _native.Error("step and chunks must be whole numbers of 1 or more")
    wanted, keywords, opened = bounds(frames), Keywords.of(settings), source_of(source, True)
    if isinstance(opened, Frames):
        opened.find_range(keywords, progress)
    elif opened != "demo" and (os.path.exists(opened) or "*" in opened):
        opened = os.path.abspath(opened)
    recording, caller = _Recording(opened, keywords, int(step), progress), Caller(opened)
    weakref.finalize(recording, _close, recording.token).atexit = False
    with _turn, _grids(recording, caller) as grids:
        numbers = _numbers(*grids.numbering(caller), *wanted)
        (columns, rows), variables = grids.pixels(), grids.variables()
        positions, length_unit = grids.positions()
    fitting = max(1, CHUNK_BYTES // (4 * len(variables) * len(columns) * len(rows)))

    _computation.follow_dask()
    lazy: Any = dask.array
    chunked = lazy.from_array(numbers, chunks=chunks or min(CHUNK_FIELDS, fitting))
    fields = chunked.map_blocks(_read_fields, recording, meta=np.empty(0, object))
    times_s = chunked.map_blocks(_read_times, recording, meta=np.empty(0))

    def variable(name: str, unit: str | None) -> tuple[Any, ...]:
        values = fields.map_blocks(
            operator.getitem,
            name,
            new_axis=(1, 2),
            chunks=(*chunked.chunks, len(rows), len(columns)),
            meta=np.full((0, 0, 0), _gap(unit)),
        )
        attributes = {} if unit is None else {"units": unit or "1"}
        attributes |= {"long_name": LONG_NAMES[name]} if name in LONG_NAMES else {}
        return ("frame", "y", "x"), values, attributes

    return xarray.Dataset(
        {name: variable(name, unit) for name, unit in variables},
        coords={
            "frame": numbers,
            "time": ("frame", times_s, {"units": "s"}),
            "x_px": ("x", columns, {"units": "px"}),
            "y_px": ("y", rows, {"units": "px"}),
            **_places(positions.reshape(len(rows), len(columns), 2), length_unit),
        },
        attrs={"flowvane_version": _native.VERSION, "step_px": step},
    )


def _numbers(count: int | None, stride: int, start: int, stop: int | None) -> NDArray[np.int64]:
    ends = [end for end in (stop, None if count is None else count * stride) if end is not None]
    if not ends:
        raise _native.Error("the source has no known end; say how much, as in frames=range(100)")
    numbers = np.arange(-(-start // stride) * stride, min(ends), stride, dtype=np.int64)
    if len(numbers) == 0:
        raise _native.Error("the source has no field among these frames")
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

"""The tables of an export as DataFrames."""

import importlib
import json
import tempfile
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _native
from ._caller import Caller, bounds, native_source, source_of
from ._frames import Frames
from ._keywords import Keywords
from ._progress import Bar

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped]


def table(
    source: Any,
    format: str,
    *,
    frames: range | slice | None = None,
    progress: bool | None = None,
    **settings: object,
) -> "DataFrame":
    """The table that `flowvane export --format FORMAT` writes, such as "probes" or "stats".

    The source is a name, or an array of (frame, y, x). `frames` chooses the fields by their
    numbers. The other keywords are the settings, and the format's own options such as `step`.
    Long work shows a bar in a terminal or a notebook, unless `progress` says otherwise.
    """
    try:
        pandas: Any = importlib.import_module("pandas")
    except ImportError as error:
        raise ImportError("table needs pandas; install it with: pip install pandas") from error
    wanted, keywords, opened = bounds(frames), Keywords.of(settings), source_of(source)
    if isinstance(opened, Frames):
        opened.find_range(keywords, progress)
    with (
        tempfile.TemporaryDirectory(prefix="flowvane-") as folder,
        closing(Bar(str(format), "pairs", progress)) as bar,
    ):
        file, caller = Path(folder, "table.csv"), Caller(opened, bar, bar.show)
        fields, summary = _native.export_table(
            caller, native_source(opened), str(format), wanted, keywords, file
        )
        found = _read(pandas, file) if fields is None else _joined(pandas, fields)
    if summary and (probes := json.loads(summary)["probes"]):
        found.attrs["summary"] = {it.pop("name"): it for it in probes}
    return found


def _read(pandas: Any, file: Path) -> Any:
    """Reads the export's file, and takes off the apostrophes that guard its texts."""
    found = pandas.read_csv(file, encoding="utf-8-sig", keep_default_na=False, na_values=[""])
    for name in found.select_dtypes(exclude=["number", "bool"]):
        codes, texts = found[name].factorize(use_na_sentinel=False)
        if len(texts) and texts.str.startswith("'", na=False).any():
            found[name] = texts.str.removeprefix("'").take(codes)
    return found


def _joined(pandas: Any, fields: "_native._Columns") -> Any:
    """The fields' tables, with the columns of `frames.csv` after their own."""
    spans, columns = fields
    for _, values in columns:
        # A file leaves the cell of such a number empty.
        if values.dtype.kind == "f":
            values[np.isinf(values)] = np.nan
    rows_each = len(columns[0][1]) // len(spans)
    kinds = {"frame": np.int64, "time_s": np.float64, "dt_s": np.float64}
    of_frames = {
        name: np.array(values, kind).repeat(rows_each)
        for (name, kind), values in zip(kinds.items(), zip(*spans))
    }
    return pandas.DataFrame({**dict(columns), **of_frames}, copy=False)

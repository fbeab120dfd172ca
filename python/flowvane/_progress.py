"""The bar that long work shows."""

import functools
import importlib
import sys
import threading
import weakref
from typing import Any, ClassVar

#: Work that is done within this time shows no bar.
DELAY_S = 1.0


@functools.cache
def _meter_class() -> Any:
    """tqdm's bar, with a lock of its own that is let go whatever happens.

    tqdm keeps its shared lock if Ctrl-C comes while it draws. A bar on one of Dask's threads would
    then wait for ever. That lock also guards tqdm's set of bars, so these have their own set too.
    """
    tqdm: Any = importlib.import_module("tqdm").tqdm

    class Meter(tqdm):  # type: ignore[misc]
        monitor_interval = 0
        _instances: ClassVar[Any] = weakref.WeakSet()

        def __init__(self, **options: object) -> None:
            lines_above = len(tqdm._instances) + len(self._instances) - 1
            super().__init__(position=lines_above, **options)

        def refresh(self, *_: object, **__: object) -> None:
            with self.get_lock():
                super().refresh(nolock=True)

        def clear(self, *_: object, **__: object) -> None:
            with self.get_lock():
                super().clear(nolock=True)

    Meter.set_lock(threading.RLock())
    return Meter


class Bar:
    """By default it shows in a terminal and in a notebook. It goes when it is closed.

    Without a `unit` it shows no count.
    """

    def __init__(self, title: str, unit: str | None, is_shown: bool | None) -> None:
        if is_shown is None:
            is_shown = "ipykernel" in sys.modules or (
                sys.stderr is not None and sys.stderr.isatty()
            )
        self._bar: Any = None
        if is_shown:
            self._bar = _meter_class()(
                desc=title,
                unit=f" {unit}",
                bar_format=None if unit else "{l_bar}{bar}| [{elapsed}<{remaining}{postfix}]",
                leave=False,
                delay=DELAY_S,
                miniters=0,
                smoothing=0,
            )

    def show(self, done: int, total: int | None, note: str | None = None) -> None:
        if self._bar is not None:
            self._bar.total, self._bar.postfix = total, note
            self._bar.update(done - self._bar.n)

    def clear(self) -> None:
        """Makes room for a message, until the next update."""
        if self._bar is not None and self._bar.format_dict["elapsed"] >= DELAY_S:
            self._bar.clear()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

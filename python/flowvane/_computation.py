"""Follows what Dask computes in this process, to show the progress of a dataset and to stop it.

Dask reads the chunks on threads of its own, which Ctrl-C does not reach.
"""

import functools
import importlib
from typing import Any

from ._progress import Bar


class Stopped(Exception):
    """Ends a task whose result nobody waits for any more."""


class Computation:
    """One call of `compute`."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state, self._fields = state, 0
        self._bar: Bar | None = None
        self._has_ended = self._has_failed = False

    def advance(self, fields: int, progress: bool | None) -> None:
        if self._has_failed:
            raise Stopped
        # A task that outlasts a success belongs to another thread's computation.
        if self._has_ended:
            return
        self._bar = self._bar or Bar("dataset", None, progress)
        self._fields += fields
        tasks = [len(self._state[it]) for it in ("finished", "running", "ready", "waiting")]
        self._bar.show(tasks[0], sum(tasks), f"{self._fields} fields")

    def end(self, has_failed: bool) -> None:
        self._has_ended, self._has_failed = True, has_failed
        if self._bar:
            self._bar.close()


#: The computation that is under way, unless its scheduler is that of a cluster.
current: Computation | None = None


def _start(_: object, state: dict[str, Any]) -> None:
    global current
    current = Computation(state)


def _finish(_graph: object, _state: object, has_failed: bool) -> None:
    global current
    ended, current = current, None
    if ended:
        ended.end(has_failed)


@functools.cache
def follow_dask() -> None:
    callbacks = importlib.import_module("dask.callbacks")
    callbacks.Callback(start_state=_start, finish=_finish).register()

"""Long work shows its progress, lets other threads run, and ends at Ctrl-C."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import dask
import flowvane
import pytest
import tqdm

#: Each would take hours.
CALLS = {
    "pairs": 'flowvane.table("demo", "stats", size=(320, 240), frames=range(10**6))',
    "fields": 'flowvane.open_dataset("demo", size=(320, 240), step=400, frames=range(10**6),'
    "chunks=10**5).u.values",
    "frames": 'flowvane.table(numpy.broadcast_to(0.5, (10**9, 64, 64)), "stats")',
}
PROGRAM = """
import flowvane, numpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    {}
except KeyboardInterrupt:
    print(len(flowvane.open_dataset("demo", size=(96, 64), frames=range(2)).u.values))
"""


@pytest.mark.parametrize("unit", CALLS)
def test_a_terminal_shows_the_progress_and_ctrl_c_leaves_nothing_behind(unit, tmp_path):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    screen, terminal = pty.openpty()
    if hasattr(termios, "tcsetwinsize"):
        termios.tcsetwinsize(terminal, (24, 100))
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM.format(CALLS[unit])],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TMPDIR": str(scratch)},
    ) as child:
        os.close(terminal)
        try:
            shown = b""
            # The first bars have no percentage if the work is slow to start.
            while unit.encode() not in shown or (b"%|" not in shown and len(shown) < 50_000):
                shown += os.read(screen, 999)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=120)[0].strip() == b"2"
        finally:
            child.kill()
            os.close(screen)
    assert b"%|" in shown and not list(scratch.iterdir())


#: Ctrl-C comes while the first bar is written to standard error.
INTERRUPTED_DRAWING = """
import faulthandler, flowvane, io, itertools, signal, sys, tqdm
faulthandler.dump_traceback_later(120, exit=True)
signal.signal(signal.SIGINT, signal.default_int_handler)
flowvane._progress.DELAY_S = 1e-6

class Screen(io.StringIO):
    def write(self, text):
        if text.strip() and not self.tell():
            super().write(text)
            signal.raise_signal(signal.SIGINT)

sys.stderr = Screen()
try:
    {}
except KeyboardInterrupt:
    dataset = flowvane.open_dataset("demo", size=(96, 64), frames=range(2), progress=True)
    print(len(dataset.u.values))
"""


@pytest.mark.parametrize(
    "work",
    [
        'flowvane.table("demo", "stats", size=(96, 64), frames=range(10**6), progress=True)',
        "for _ in tqdm.tqdm(itertools.count(), delay=1e-6): pass",
    ],
    ids=["flowvane's bar", "the program's own bar"],
)
def test_ctrl_c_while_a_bar_is_drawn_holds_up_no_later_work(work):
    program = [sys.executable, "-c", INTERRUPTED_DRAWING.format(work)]
    child = subprocess.run(program, capture_output=True, text=True, check=False)
    assert child.stdout.strip() == "2", child.stderr


@pytest.mark.parametrize(
    "is_notebook, progress, is_shown",
    [(True, None, True), (True, False, False), (False, None, False), (False, True, True)],
)
def test_a_notebook_shows_it_and_a_log_does_not(
    scene, capsys, monkeypatch, is_notebook, progress, is_shown
):
    monkeypatch.setattr(flowvane._progress, "DELAY_S", 0)
    if is_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", sys)
    flowvane.table(scene(3), "stats", progress=progress)
    assert ("pairs" in capsys.readouterr().err) == is_shown


def test_the_bar_stands_below_the_programs_own(scene, capsys, monkeypatch):
    monkeypatch.setattr(flowvane._progress, "DELAY_S", 0)
    with tqdm.tqdm(desc="clips"):
        flowvane.table(scene(3), "stats", progress=True)
    assert "\n\rstats" in capsys.readouterr().err


def test_a_computation_that_ends_does_not_stop_another_threads(scene):
    has_begun, has_ended = threading.Event(), threading.Event()

    class Frames(list):
        def __getitem__(self, index):
            if index == 30:
                has_begun.set()
                assert has_ended.wait(120)
            return super().__getitem__(index)

    dataset = flowvane.open_dataset(Frames(scene(40)), chunks=40)
    with ThreadPoolExecutor() as pool:

        def start_the_other():
            other = pool.submit(lambda: dataset.u.values)
            assert has_begun.wait(120)
            return [other]

        [other] = dask.delayed(start_the_other)().compute()
        has_ended.set()
        assert len(other.result()) == 39


def test_other_threads_run_meanwhile(scene):
    turns = []

    class Frames(list):
        def __getitem__(self, index):
            if index == 3:
                go.set()
            turns.append(index)
            return super().__getitem__(index)

    go, interval_s = threading.Event(), sys.getswitchinterval()
    # The other thread now gets its turn only when this one lets go of the GIL by itself.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: go.wait() and turns.append("other")).start()
        flowvane.table(Frames(scene(40, 320, 240)), "stats")
    finally:
        sys.setswitchinterval(interval_s)
    assert turns.index(3) < turns.index("other") < turns.index(39)

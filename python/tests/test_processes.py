"""flowvane in other processes: forked ones, and those without a desktop."""

import multiprocessing
import subprocess
import sys

import flowvane
import numpy as np
import pytest

pytestmark = [
    pytest.mark.skipif(
        "fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork"
    ),
    pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::flowvane.FlowvaneWarning"),
]
WORK = {}


def do(name):
    return WORK[name]()


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_forked_pool_gives_its_parents_numbers(scene, monkeypatch, threads):
    frames = scene(6, 320, 240)
    encode = "ffmpeg -v error -f rawvideo -pix_fmt gray -s 320x240 -i - -pix_fmt yuv420p clip.mp4"
    subprocess.run(encode.split(), input=frames.tobytes(), check=True)
    engine = flowvane.Engine(reference_frame=0)
    engine.push(frames[0])
    data = flowvane.open_dataset("clip.mp4", chunks=2, reference_frame=0)
    WORK.update(
        pair=lambda: float(np.median(flowvane.pair(frames[0], frames[1])[0][..., 0])),
        push=lambda: float(np.median(engine.push(frames[2])[0][..., 0])),
        dataset=lambda: float(np.median(data.u.sel(frame=3).compute(scheduler="synchronous"))),
        table=lambda: float(flowvane.table(frames / 255, "csv").v_px.median()),
        tracks=lambda: float(flowvane.table("clip.mp4", "tracks").u_px_per_frame.median()),
    )
    expected = pytest.approx([2, 4, 6, -1, 2], abs=0.1)
    assert [do(name) for name in WORK] == expected
    monkeypatch.setenv("RAYON_NUM_THREADS", threads)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(do, WORK).get(120) == expected
    assert [do(name) for name in WORK] == expected


def test_nothing_is_printed_without_a_desktop(program, monkeypatch):
    monkeypatch.delenv("NODEVICE_SELECT", raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", "")
    work = "import flowvane, numpy; flowvane.pair(numpy.eye(64), numpy.eye(64))"
    assert (
        subprocess.run([sys.executable, "-c", work], check=True, capture_output=True).stderr == b""
    )
    assert program("devices").stderr == b""

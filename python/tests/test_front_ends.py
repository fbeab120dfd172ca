"""One settings file gives the same readings in the window, an export, the stream and Python."""

import json
import os
import shutil
import signal
import socket
import subprocess

import cv2
import flowvane
import numpy as np
import pandas as pd
import pytest
from pythonosc.osc_packet import OscPacket

SETTINGS = """
version = 2
preset = "fast"
orientation = { rotate = 90 }
measure = { pulse-separation = "2ms", exclude = "mask.png", background = "wall.png" }
control-point = [
    { pixel = [10, 10], world = [0, 0] },
    { pixel = [110, 14], world = [40, 0] },
    { pixel = [120, 150], world = [40, 50] },
    { pixel = [4, 140], world = [0, 50] },
]
probe = [{ name = "free", point = [60, 100] }, { name = "hidden", point = [60, 12] }]
"""
FRAMES = [0, 2, 4]


@pytest.fixture
def clip(scene):
    """Double frames before a wall. Once they are turned, their top rows are excluded."""
    wall = np.random.default_rng(5).integers(0, 60, (128, 160), np.uint8)
    cv2.imwrite("wall.png", wall)
    cv2.imwrite("mask.png", np.broadcast_to(np.arange(160) < 30, wall.shape).astype(np.uint8))
    np.save("clip.npy", scene(9, 160, 128)[[0, 1, 2, 4, 5, 8]] // 4 * 3 + wall)
    with open("run.toml", "w") as file:
        file.write(SETTINGS)
    return "clip.npy --settings run.toml --fps 5 --backend cpu"


def shown_in_window(clip):
    """The free probe's u and v in each field, as the window sends them while it plays."""
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(60)
        program, port = os.environ.get("FLOWVANE_PROGRAM", "flowvane"), listener.getsockname()[1]
        call = ["xvfb-run", "--auto-servernum", program, *clip.split(), f"--osc=127.0.0.1:{port}"]
        own = {**os.environ, "XDG_CONFIG_HOME": os.getcwd()}
        own.pop("WAYLAND_DISPLAY", None)
        window, readings = subprocess.Popen(call, env=own, start_new_session=True), {}
        try:
            while len(readings) < len(FRAMES):
                messages = [it.message for it in OscPacket(listener.recv(65536)).messages]
                told = {it.address.removeprefix("/flowvane/"): it.params[0] for it in messages}
                assert "probes/hidden/u" not in told
                readings[told["frame"]] = [told["probes/free/u"], told["probes/free/v"]]
        finally:
            os.killpg(window.pid, signal.SIGTERM)
            window.wait()
    return [readings[frame] for frame in FRAMES]


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="the window needs xvfb-run")
def test_one_config_gives_the_same_readings_in_every_front_end(clip, program):
    data = flowvane.open_dataset("clip.npy", settings="run.toml", fps=5, backend="cpu")
    assert list(data.frame) == FRAMES and (data.x_px[7], data.y_px[12]) == (60, 100)
    in_python = np.stack([data.u[:, 12, 7], data.v[:, 12, 7]], axis=1)
    # The steps are 1, 2 and 3 times (1, 2) px in 2 ms, and a pixel there is about 0.37 mm.
    assert np.allclose(in_python / [[1], [2], [3]], [185, 370], rtol=0.1)
    assert data.valid[:, 12, 7].all() and not data.valid[:, 1, 7].any()

    program(f"export {clip} --format probes -o probes.csv")
    table = pd.read_csv("probes.csv").set_index("probe")[["u_mm_per_s", "v_mm_per_s"]]
    assert table.loc["hidden"].isna().all(axis=None)
    lines = [json.loads(line)["probes"] for line in program(f"stream {clip}").stdout.splitlines()]
    assert [hidden["u"] for _, hidden in lines] == [None] * len(FRAMES)
    streamed = [[free["u"], free["v"]] for free, _ in lines]
    for readings in (table.loc["free"], streamed, shown_in_window(clip)):
        assert np.array_equal(np.float32(readings), in_python)

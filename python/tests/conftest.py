"""Footage with a known motion, and the program to compare with. FLOWVANE_PROGRAM names that."""

import os
import subprocess

import numpy as np
import pytest


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    path = os.environ.get("FLOWVANE_PROGRAM", "flowvane")
    return lambda call: subprocess.run([path, *call.split()], check=True, capture_output=True)


@pytest.fixture
def scene():
    """Frames of a texture that moves by (2, -1) px from each to the next."""

    def frames(count, width=96, height=64):
        waves = np.random.default_rng(3).uniform([-0.5, -0.5, 0], [0.5, 0.5, 6], (24, 3))
        step, y, x = np.ogrid[:count, :height, :width]
        light = sum(np.sin(a * (x - 2 * step) + b * (y + step) + at) for a, b, at in waves)
        return (128 + 11 * light).clip(0, 255).astype(np.uint8)

    return frames

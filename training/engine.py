"""Runs flowvane's own engine on a pair, to get the cues that the network will see in use."""

import dataclasses
import json
import os
import subprocess
from pathlib import Path

import numpy as np
from scenes.basics import Array

CUES = 56


@dataclasses.dataclass(frozen=True)
class Settings:
    finest_level: int
    search_radius_px: int
    iterations: int
    refinement: int
    repair: bool = True


@dataclasses.dataclass
class Answer:
    # For each level on which the network has run: each cell's cues and three vectors, and each quadrant's
    # mean u, v and grey level.
    levels: dict[int, tuple[Array, Array]]
    flow_px: Array
    confidence: Array


class Engine:
    """The program of training/repair_cues.rs, on one thread."""

    def __init__(self, program: Path) -> None:
        pipe, environment = subprocess.PIPE, os.environ | {"RAYON_NUM_THREADS": "1"}
        self.process = subprocess.Popen([program], stdin=pipe, stdout=pipe, env=environment)

    def run(self, frames: Array, settings: Settings, weights: bytes) -> Answer:
        """`frames` are bytes of (2, height, width)."""
        (_, height, width), to_engine, from_engine = (
            frames.shape,
            self.process.stdin,
            self.process.stdout,
        )
        assert to_engine and from_engine

        def read(*shape: int) -> Array:
            return np.frombuffer(from_engine.read(4 * int(np.prod(shape))), np.float32).reshape(
                shape
            )

        request = {"width": width, "height": height, "weights_bytes": len(weights)}
        to_engine.write(json.dumps(request | dataclasses.asdict(settings)).encode() + b"\n")
        to_engine.write(weights + frames.tobytes())
        to_engine.flush()

        def size(level: int) -> tuple[int, int]:
            return -(-height >> level), -(-width >> level)

        levels = {
            level: (read(*size(level + 2), CUES + 6), read(*size(level + 1), 3))
            for level in json.loads(from_engine.readline())
        }
        return Answer(levels, read(height, width, 2), read(height, width))

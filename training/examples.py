"""Turns generated scenes into examples: the engine's cues for each cell, with the true flow."""

import collections
import functools
from pathlib import Path

import cv2
import numpy as np
from scenes.basics import Array, Random, Scene
from scenes.laboratory import laboratory
from scenes.room import room
from scenes.sensor import Footage, filmed
from scenes.textures import texture
from scenes.world import pattern, world

from engine import CUES, Engine, Settings

# The scenes of one job. They share their textures.
SCENES = [world] * 9 + [room] * 5 + [laboratory] * 2 + [pattern]
TEXTURES = 8
# The presets accurate, balanced and fast, and a coarser one, with the share of the scenes that each is run on.
PRESETS = (
    (Settings(0, 31, 3, 5), 0.3),
    (Settings(1, 23, 2, 5), 1.0),
    (Settings(2, 15, 2, 2), 0.9),
    (Settings(3, 15, 2, 2), 0.25),
)
# The half floats of an example's cell: the cues; the mean flow, as a sum of two parts; the other two vectors,
# and the quadrants' flow and true flow, all less that mean; the quadrants' grey levels, and how much each
# counts; the least uncertainty; and whether the scene is a laboratory's.
PARTS = CUES, 2, 2, 4, 8, 8, 4, 4, 1, 1

engine_of = functools.cache(Engine)


def varied(random: Random, preset: Settings) -> Settings:
    """A preset as users may have changed it. Other radii also stand for frames of other sizes."""
    return Settings(
        preset.finest_level,
        preset.search_radius_px if random.chance(0.6) else random.whole(8, 26),
        preset.iterations if random.chance(0.9) else random.whole(1, 4),
        preset.refinement if random.chance(0.85) else random.whole(0, 8),
        repair=random.chance(0.94),
    )


def mirrored(scene: Scene, axis: int) -> Scene:
    """A scene mirrored left to right, for an axis of 1, or else top to bottom."""
    flow_px = cv2.flip(scene.flow_px, axis)
    flow_px[..., 1 - axis] *= -1
    frames = [cv2.flip(frame, axis) for frame in scene.frames]
    return Scene(frames, flow_px, cv2.flip(scene.weights, axis))


def by_cell(values: Array) -> Array:
    """The values of quadrants as (row, column, quadrant, channel) of cells."""
    rows, columns = len(values) // 2, values.shape[1] // 2
    return values.reshape(rows, 2, columns, 2, -1).swapaxes(1, 2).reshape(rows, columns, 4, -1)


def example(
    cells: Array, quadrants: Array, footage: Footage, weights: Array, level: int, is_measured: bool
) -> Array:
    def at_quadrants(values: Array) -> Array:
        return by_cell(cv2.resize(values, quadrants.shape[1::-1]))

    cues, mean_px, others_px = np.split(cells[:, :, None], [CUES, CUES + 2], 3)
    (flow_px, greys), rough_px = np.split(by_cell(quadrants), [2], 3), mean_px.astype(np.float16)
    parts = [cues, rough_px, mean_px - rough_px, others_px - np.tile(mean_px, 2), flow_px - mean_px]
    parts += [at_quadrants(footage.flow_px) / 2**level - mean_px, greys, at_quadrants(weights)]
    parts += [
        cv2.resize(footage.least_px, cells.shape[1::-1]) / 2**level,
        np.full(cells.shape[:2], is_measured),
    ]
    return np.concatenate([it.reshape(*cells.shape[:2], -1) for it in parts], 2, dtype=np.float16)


def write_examples(program: Path, seed: tuple[int, int], weights: bytes, file: Path) -> Path:
    """Does one job. The file gets the examples of each pyramid level, under its number."""
    cv2.setNumThreads(0)
    random, examples = Random(*seed), collections.defaultdict[str, list[Array]](list)
    textures = [texture(random) for _ in range(TEXTURES)]
    for kind in SCENES:
        scene = kind(random, textures)
        for preset, share in PRESETS:
            if not random.chance(share):
                continue
            # A world keeps its floor below, mostly.
            scene = mirrored(scene, int(random.chance(0.9 if kind is world else 0.5)))
            footage = filmed(random, scene, kind is laboratory, 0.4 if kind is room else 0.12)
            answer = engine_of(program).run(footage.frames, varied(random, preset), weights)
            for level, (cells, quadrants) in answer.levels.items():
                examples[str(level)].append(
                    example(cells, quadrants, footage, scene.weights, level, kind is laboratory)
                )
    np.savez(file, **{level: np.stack(arrays) for level, arrays in examples.items()})  # type: ignore[arg-type]
    return file

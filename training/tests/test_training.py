"""The training learns the network that the engine runs, from scenes whose flow is right."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from network import SCALES, Inputs, Neighbours, Network
from scenes.basics import PLACES_PX, Random, sampled
from scenes.laboratory import laboratory
from scenes.room import room
from scenes.sensor import filmed
from scenes.textures import texture
from scenes.world import pattern, world

from engine import CUES, Engine, Settings
from examples import by_cell

PROGRAM = Path(os.environ["REPAIR_CUES_PROGRAM"])


@pytest.fixture(scope="module")
def textures():
    return [texture(Random(seed)) for seed in range(4)]


def as_quadrants(values, rows, columns):
    values = values.reshape(rows, columns, 2, 2, -1).permute(0, 2, 1, 3, 4)
    return values.reshape(2 * rows, 2 * columns, -1).numpy()


def doubled(values):
    return np.atleast_3d(cv2.resize(values, None, fx=2, fy=2))


@pytest.mark.parametrize("size", [(480, 768), (76, 300), (12, 20)])
@torch.no_grad()
def test_the_engine_computes_what_pytorch_does(textures, size):
    random = Random(5)
    frames = filmed(random, world(random, textures), False, 0).frames[:, : size[0], : size[1]]
    torch.manual_seed(1)
    network, engine = Network().half().float(), Engine(PROGRAM)
    raw, repaired = (
        engine.run(frames, Settings(0, 15, 2, 2, repair), network.to_bytes())
        for repair in (False, True)
    )
    for answer, which in ((raw, 1), (repaired, 0)):
        cells, quadrants = answer.levels[0]
        rows, columns, _ = cells.shape
        cues, vectors = torch.tensor(cells).flatten(0, 1).split([CUES, 6], 1)
        means = torch.tensor(by_cell(quadrants)).flatten(0, 1)
        inputs = Inputs(
            cues, vectors.unflatten(1, (3, 2)), means[..., :2], means[..., 2], torch.ones(1)
        )
        neighbours = [Neighbours([(1, rows, columns)], scale) for scale in range(len(SCALES))]
        choice = network(neighbours, inputs)
        # The engine alone gives a blank cell a least uncertainty. Near zero, a cue is its texture.
        least_px = 3.2 / (1 + cues[:, 19:20].clamp(min=0) / 1e-4)
        uncertainty_px = choice.log_uncertainties[..., which].exp2().maximum(least_px)
        uncertainty_px = as_quadrants(uncertainty_px, rows, columns)
        expected = doubled(1 / (1 + 2 * uncertainty_px))[..., 0]
        np.testing.assert_allclose(answer.confidence, expected, atol=2e-3)
    # Where only one level is solved, the flow before the repair is the raw one.
    if len(repaired.levels) == 1:
        kept, fill_px = (
            doubled(as_quadrants(it, rows, columns)) for it in (choice.kept, choice.fill_px)
        )
        np.testing.assert_allclose(repaired.flow_px, fill_px + kept * raw.flow_px, atol=2e-3)
        assert np.abs(repaired.flow_px - raw.flow_px).max() > 0.01


@pytest.mark.parametrize("kind", [world, room, laboratory, pattern])
def test_a_scene_follows_from_its_seed_and_its_flow_is_the_best_match(textures, kind):
    misfits = np.zeros(5)
    for seed in range(6):
        scene = kind(Random(seed), textures)
        assert np.array_equal(scene.frames[1], kind(Random(seed), textures).frames[1])
        earlier, later = (frame - cv2.GaussianBlur(frame, (0, 0), 3) for frame in scene.frames)
        for at, step_px in enumerate([(0, 0), (0.3, 0), (-0.3, 0), (0, 0.3), (0, -0.3)]):
            moved = sampled(later, PLACES_PX + scene.flow_px + np.float32(step_px))
            misfits[at] += np.log(np.abs(moved - earlier).mean())
    assert misfits.argmin() == 0

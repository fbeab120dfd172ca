"""Random numbers, noise and the frame's geometry, which all scenes share."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

WIDTH, HEIGHT = 768, 480
# Motions are smooth within a layer, so they are worked out on a lattice with this spacing.
LATTICE_PX = 8


@dataclass
class Scene:
    """Two frames from 0 to 1, and the flow from the first to the second in pixels."""

    frames: list[Array]
    flow_px: Array
    # How much each pixel's error counts in the training.
    weights: Array


class Random:
    """A seeded source of the numbers that describe a scene."""

    def __init__(self, *seed: int) -> None:
        self.generator = np.random.default_rng(seed)

    def uniform(self, low: float, high: float) -> float:
        return float(self.generator.uniform(low, high))

    def log_uniform(self, low: float, high: float) -> float:
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def whole(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return int(self.generator.integers(low, high + 1))

    def chance(self, share: float) -> bool:
        return self.uniform(0, 1) < share

    def normal(self) -> float:
        return float(self.generator.standard_normal())

    def normals(self, *shape: int) -> Array:
        return self.generator.standard_normal(shape, np.float32)

    def angle(self) -> float:
        return self.uniform(0, math.tau)

    def place_px(self, margin: float = 0.05) -> Array:
        shares = self.generator.uniform(-margin, 1 + margin, 2)
        return np.asarray(shares * (WIDTH, HEIGHT), np.float32)

    def smooth_noise(self, shape: tuple[int, ...], spacing: float, aspect: float = 1) -> Array:
        """Noise of about unit variance, which changes over `spacing` elements of the result."""
        rows, columns = (int(side / spacing / k) + 2 for side, k in zip(shape, (1, aspect)))
        values = self.normals(rows, columns, *shape[2:])
        return cv2.resize(values, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def pixel_places(width: int = WIDTH, height: int = HEIGHT) -> Array:
    return np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32)


PLACES_PX = pixel_places()
LATTICE_PLACES_PX = (
    pixel_places(WIDTH // LATTICE_PX + 2, HEIGHT // LATTICE_PX + 2) - 0.5
) * LATTICE_PX - 0.5


def lattice_noise(random: Random, spacing_px: float, channels: int = 1) -> Array:
    noise = random.smooth_noise((*LATTICE_PLACES_PX.shape[:2], channels), spacing_px / LATTICE_PX)
    return noise.reshape(*noise.shape[:2], channels)


def at_pixels(lattice: Array) -> Array:
    """Part of the lattice, interpolated at the pixels of all but its outermost elements."""
    values = cv2.resize(lattice.astype(np.float32), None, fx=LATTICE_PX, fy=LATTICE_PX)
    return np.ascontiguousarray(values[LATTICE_PX:-LATTICE_PX, LATTICE_PX:-LATTICE_PX])


def direction(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)], np.float32)


def rotation(angle: float) -> Array:
    """The matrix that turns row vectors, by multiplying them from the right."""
    return np.array([direction(angle), direction(angle + math.pi / 2)])


def blurred(image: Array, sigma_px: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma_px)


def sampled(image: Array, places_px: Array, border: int = cv2.BORDER_REFLECT_101) -> Array:
    return cv2.remap(image, places_px, None, cv2.INTER_LINEAR, borderMode=border)

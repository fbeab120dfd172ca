"""Paints layers over each other in two frames, and keeps their flow.

A layer's pattern and outline are fixed in the later frame. The earlier frame samples them where its
pixels will land, so the flow is exact.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .basics import (
    HEIGHT,
    LATTICE_PLACES_PX,
    LATTICE_PX,
    PLACES_PX,
    WIDTH,
    Array,
    Random,
    Scene,
    at_pixels,
    blurred,
    rotation,
    sampled,
)

Window = tuple[slice, slice]


@dataclass
class Paint:
    texture: Array
    grey: float
    contrast: float
    # The texture's pixels for each pixel of the frame.
    zoom: float = 1


@dataclass
class Shape:
    """An outline in the earlier and in the later frame, and where it lies in the later one."""

    masks: tuple[Array, Array]
    centre_px: Array
    angle: float


def window_around(is_covered: Array, reach_px: float) -> Window | None:
    """The part of the lattice around the covered elements, with one more all round."""
    spans = []
    for axis, side in enumerate(is_covered.shape):
        covered = np.flatnonzero(is_covered.any(1 - axis))
        if not covered.size:
            return None
        reach = int(reach_px / LATTICE_PX) + 2
        spans.append(slice(max(covered[0] - reach, 0), min(covered[-1] + reach + 1, side)))
    return spans[0], spans[1]


def smeared(image: Array, smear_px: Array) -> Array:
    """An image that has moved by `smear_px` during the exposure."""
    length_px = float(np.abs(smear_px[::8, ::8]).max())
    places_px = PLACES_PX[: image.shape[0], : image.shape[1]]
    for halving in range(min(math.ceil(math.log2(length_px / 1.5 + 1e-3)), 4)):
        step_px = smear_px * np.float32(0.25 / 2**halving)
        ahead, behind = (sampled(image, places_px + px) for px in (step_px, -step_px))
        image = cv2.addWeighted(ahead, 0.5, behind, 0.5, 0)
    return image


class Canvas:
    """A scene in the making."""

    def __init__(self, random: Random, shutter: float, shadow: float) -> None:
        """`shutter` is the exposed share of a frame's time, and `shadow` how dark shadows are."""
        self.random, self.shutter, self.shadow = random, shutter, shadow
        self.shadow_shift_px = random.normals(2) * 20
        frames = [np.zeros((HEIGHT, WIDTH), np.float32) for _ in range(2)]
        self.scene = Scene(frames, np.zeros_like(PLACES_PX), np.ones_like(frames[0]))

    def add(self, paint: Paint, flow_px: Array, shape: Shape | None, weight: float = 1) -> None:
        """Paints a layer whose flow is given on the lattice. Without a shape it fills the frame."""
        random = self.random
        is_upright = random.chance(0.5)
        turn = rotation(random.normal() * 0.03 if is_upright else random.angle()) * paint.zoom
        to_texture = np.column_stack([turn.T, random.generator.uniform(0, 768, 2)])
        # Neither the light on a surface nor what it reflects moves quite with it.
        gains = 1, 1 + random.normal() * random.log_uniform(0.002, 0.06)
        sheen = random.uniform(0, 0.7) * random.chance(0.15) * float(np.abs(flow_px).mean() > 1)
        shift_px = random.normals(2) * 200
        for later in (0, 1):
            places_px = LATTICE_PLACES_PX + (0 if later else flow_px)
            window = self.window_of(shape, places_px, flow_px)
            if window is None:
                continue
            pixels = self.pixels_of(window)
            own_flow_px = at_pixels(flow_px[window])
            places_px = PLACES_PX[pixels] + (0 if later else own_flow_px)
            values = sampled(paint.texture, cv2.transform(places_px, to_texture))
            if sheen:
                reflected = cv2.transform(PLACES_PX[pixels] + shift_px, to_texture * 0.6)
                values += sheen * sampled(paint.texture, reflected)
            values = (paint.grey + paint.contrast * values).clip(0.01, 1.3) * gains[later]
            smear_px = own_flow_px * np.float32(self.shutter * random.uniform(0.75, 1.25))
            if shape is None:
                self.scene.frames[later] = smeared(values, smear_px)
                self.scene.flow_px = own_flow_px
                continue
            mask = self.mask_of(shape, later, places_px)
            smeared_cover = self.cover(later, pixels, values, mask, smear_px)
            # The blur of a thing that people look at counts as part of it.
            is_seen = (mask > 0.4) | (smeared_cover > (0.2 if weight > 1 else 0.5))
            if not later:
                cv2.copyTo(own_flow_px, is_seen.view(np.uint8), self.scene.flow_px[pixels])
                self.scene.weights[pixels][is_seen] = weight

    def window_of(self, shape: Shape | None, places_px: Array, flow_px: Array) -> Window | None:
        if shape is None:
            return slice(0, places_px.shape[0]), slice(0, places_px.shape[1])
        left, top, width, height = cv2.boundingRect(np.maximum(*shape.masks))
        half_px = np.array([width, height], np.float32) / 2
        from_centre_px = cv2.transform(places_px, self.to_mask(shape)) - (left, top) - half_px
        margin_px = np.abs(from_centre_px) - half_px
        is_covered = np.maximum(margin_px[..., 0], margin_px[..., 1]) < LATTICE_PX
        smear_px = 0.6 * self.shutter * np.abs(flow_px[is_covered]).max(initial=0)
        shadow_px = (np.abs(self.shadow_shift_px).max() + 8) * (self.shadow > 0)
        return window_around(is_covered, smear_px + shadow_px)

    @staticmethod
    def pixels_of(window: Window) -> Window:
        rows, columns = (slice(LATTICE_PX * it.start, LATTICE_PX * (it.stop - 2)) for it in window)
        return rows, columns

    @staticmethod
    def to_mask(shape: Shape) -> Array:
        turn = rotation(-shape.angle)
        return np.column_stack([turn.T, len(shape.masks[0]) / 2 - shape.centre_px @ turn])

    def mask_of(self, shape: Shape, later: int, places_px: Array) -> Array:
        places_px = cv2.transform(places_px, self.to_mask(shape))
        mask = sampled(shape.masks[later], places_px, cv2.BORDER_CONSTANT)
        return np.asarray(mask * np.float32(1 / 255))

    def cover(
        self, later: int, pixels: Window, values: Array, mask: Array, smear_px: Array
    ) -> Array:
        """Lays values over a frame, and gives how far they cover it.

        A mask between 0.75 and 1 covers wholly, and shades the surface.
        """
        cover = np.minimum(mask / 0.75, 1)
        values, smeared_cover = cv2.split(smeared(cv2.merge([values * mask, cover]), smear_px))
        behind = self.scene.frames[later][pixels]
        if self.shadow:
            shift = np.column_stack([np.eye(2), self.shadow_shift_px]) / 4
            small = cv2.warpAffine(smeared_cover, shift, (cover.shape[1] // 4, cover.shape[0] // 4))
            behind *= 1 - self.shadow * cv2.resize(blurred(small, 1), None, fx=4, fy=4)
        behind *= 1 - smeared_cover
        behind += values
        return smeared_cover

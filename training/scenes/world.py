"""A moving camera among floors, walls and things, of which some move by themselves."""

import cv2
import numpy as np

from . import outlines
from .basics import (
    HEIGHT,
    LATTICE_PLACES_PX,
    WIDTH,
    Array,
    Random,
    Scene,
    direction,
    lattice_noise,
    rotation,
)
from .layers import Canvas, Paint, Shape
from .textures import grating

CENTRE_PX = np.array([WIDTH, HEIGHT], np.float32) / 2
FOCAL_PX = 0.6 * WIDTH


class Camera:
    """A camera that drives forward, steps aside, or moves in any way."""

    def __init__(self, random: Random, speed_px: float) -> None:
        self.travel_px, turning = random.normals(3) * speed_px, random.log_uniform(0.03, 1)
        self.is_driving = random.chance(0.3)
        if self.is_driving:
            self.travel_px *= (0.15, 0.05, 0)
            self.travel_px[2], turning = -speed_px * random.uniform(1, 3.5), turning * 0.4
        elif random.chance(0.25):
            self.travel_px, turning = np.array([speed_px * random.uniform(0.7, 1.8), 0, 0]), 0
        self.pan_px = random.normals(2) * speed_px * turning * 0.7
        self.roll = random.normal() * speed_px / FOCAL_PX * turning * random.log_uniform(0.1, 1)

    def flow_px(self, nearness: Array) -> Array:
        """The flow on the lattice of a surface whose nearness, the inverse of its depth, is about 1."""
        places_px = LATTICE_PLACES_PX - CENTRE_PX
        distance = (1 + self.travel_px[2] * nearness / FOCAL_PX).clip(0.5, 1.8)
        moved_px = (places_px + self.travel_px[:2] * nearness) / distance @ rotation(self.roll)
        bulge = 1 + (moved_px * self.pan_px).sum(2, keepdims=True) / FOCAL_PX**2 * 0.5
        return np.asarray(moved_px * bulge + self.pan_px - places_px, np.float32)


def ramp(random: Random, centre_px: Array) -> Array:
    """A plane through zero at a place, which rises by about 1 over a focal length."""
    return np.asarray((LATTICE_PLACES_PX - centre_px) @ random.normals(2, 1) / FOCAL_PX)


def any_paint(random: Random, textures: list[Array]) -> Paint:
    texture = textures[random.whole(0, len(textures) - 1)]
    contrast = (
        random.log_uniform(0.05, 0.3) if random.chance(0.75) else random.log_uniform(0.003, 0.05)
    )
    contrast *= random.chance(0.92)
    return Paint(texture, random.uniform(0.08, 0.8), contrast, random.log_uniform(0.35, 1.35))


def add_surroundings(canvas: Canvas, textures: list[Array], camera: Camera) -> Array:
    """Paints the distance, a floor and walls, and gives their nearness."""
    random = canvas.random
    nearness = random.uniform(0, 0.6) * (not camera.is_driving) + 0.1 * ramp(random, CENTRE_PX)
    for _ in range(random.whole(0, 3)):
        wall = ramp(random, CENTRE_PX) * random.uniform(0.3, 1.3) + 0.2 * random.normal()
        nearness = np.maximum(nearness, wall)
    horizon_px = HEIGHT * random.uniform(0.3, 0.7)
    has_floor = camera.is_driving or random.chance(0.4)
    if has_floor:
        floor = (LATTICE_PLACES_PX[..., 1:] - horizon_px) / FOCAL_PX * random.uniform(1, 2.5)
        nearness = np.maximum(nearness, floor)
    nearness = nearness + lattice_noise(random, 120) * random.log_uniform(0.001, 0.05)
    paint = any_paint(random, textures)
    if random.chance(0.2):
        # Fog or dusk leaves the distance faint and soft.
        paint.contrast, paint.zoom = random.log_uniform(0.004, 0.03), random.log_uniform(0.15, 0.7)
    flow_px = camera.flow_px(nearness)
    if random.chance(0.1):
        flow_px += lattice_noise(random, random.log_uniform(40, 200), 2) * random.log_uniform(
            0.2, 4
        )
    canvas.add(paint, flow_px, None)
    if has_floor and random.chance(0.7):
        # The floor has a paint of its own, which is often nearly bare, as a road is.
        mask, paint = outlines.Outline(WIDTH / 2), any_paint(random, textures)
        spread = random.uniform(0.02, 1.2)
        mask.polygon(
            np.array([[-spread, 0], [spread, 0], [1.3, 0.6], [1.3, 1.3], [-1.3, 1.3], [-1.3, 0.6]])
        )
        paint.contrast *= random.log_uniform(0.15, 1)
        centre_px = np.array([WIDTH / 2, horizon_px], np.float32)
        canvas.add(paint, flow_px, Shape((mask.mask, mask.mask), centre_px, 0))
    return np.asarray(nearness)


def own_motion(random: Random, centre_px: Array, radius_px: float) -> Array:
    """A shift of about 1, with some turning, stretching and bending."""
    from_centre = (LATTICE_PLACES_PX - centre_px) / (radius_px + 30)
    change = random.normals(2, 2) * 0.5 + np.array([[0, 1], [-1, 0]]) * random.normal()
    bending = lattice_noise(random, max(radius_px, 24), 2) * random.log_uniform(0.005, 0.35)
    return np.asarray(
        random.normals(2) + from_centre @ change * random.log_uniform(0.03, 0.7) + bending
    )


def add_fixture(canvas: Canvas, textures: list[Array]) -> None:
    """Something along an edge of the frame that goes with the camera: a bonnet, a caption or a drone's arm."""
    random, outline = canvas.random, outlines.Outline(WIDTH / 2)
    length, depth = min(random.log_uniform(0.3, 3), 1.25), random.log_uniform(0.06, 0.3)
    outline.polygon(
        np.array([[-length, -depth], [length, -depth], [length, depth], [-length, depth]])
    )
    side = random.whole(0, 3) if random.chance(0.5) else 0
    centre_px = CENTRE_PX * (1 + direction((side + 1) * np.pi / 2))
    paint = any_paint(random, textures)
    paint.contrast = random.log_uniform(0.03, 0.3)
    shape = Shape((outline.mask, outline.mask), centre_px, side * np.pi / 2)
    canvas.add(paint, np.zeros_like(LATTICE_PLACES_PX), shape, 3)


def world(random: Random, textures: list[Array]) -> Scene:
    speed_px = random.log_uniform(9, 100) if random.chance(0.8) else random.log_uniform(0.4, 5)
    shutter = random.uniform(0.05, 0.6) * random.chance(0.3)
    canvas = Canvas(random, shutter, random.uniform(0.1, 0.6) * random.chance(0.2))
    camera = Camera(random, speed_px * (1 if random.chance(0.85) else random.uniform(0, 0.1)))
    behind = add_surroundings(canvas, textures, camera)
    lively = 0 if camera.travel_px[1] == 0 else random.uniform(-0.4, 1.4)
    count = int(random.log_uniform(3, 32))
    for index in range(count):
        centre_px, radius_px = random.place_px(), random.log_uniform(14, 280 - 150 * index / count)
        column, row = (centre_px.clip(0, (WIDTH, HEIGHT)) / 8).astype(int)
        nearness = behind[row, column] + random.uniform(0, 1) ** 2 * (0.25 + 0.8 * index / count)
        nearness = nearness + ramp(random, centre_px) * random.log_uniform(0.03, 0.8)
        relief = lattice_noise(random, max(radius_px / 2, 24)) * random.log_uniform(0.002, 0.04)
        flow_px = camera.flow_px(nearness + relief)
        if random.chance(lively):
            pace_px = speed_px * random.log_uniform(0.1, 1.3) + random.uniform(0, 2)
            flow_px += own_motion(random, centre_px, radius_px) * pace_px
        mask, angle = outlines.thing(random, radius_px), random.angle() * random.chance(0.6)
        canvas.add(any_paint(random, textures), flow_px, Shape((mask, mask), centre_px, angle))
    if camera.is_driving or random.chance(0.6):
        # Shading, gloss and the lens make a real surface seem to slip a little as it moves. That is
        # most so along a road, which is seen at a grazing angle.
        share = random.log_uniform(0.003, 0.016) * (2.5 if camera.is_driving else 1)
        slip = random.smooth_noise((HEIGHT, WIDTH, 2), random.log_uniform(40, 300)) * share
        canvas.scene.flow_px += slip * cv2.magnitude(*cv2.split(canvas.scene.flow_px))[..., None]
    if random.chance(0.15):
        add_fixture(canvas, textures)
    if random.chance(0.15):
        # Haze and smoke change the brightness by no motion of the scene.
        density, grey = random.log_uniform(0.01, 0.12), random.uniform(0.3, 0.8)
        for frame in canvas.scene.frames:
            frame += (grey - frame) * density * (2 + random.smooth_noise(frame.shape, 90))
    return canvas.scene


def pattern(random: Random, textures: list[Array]) -> Scene:
    """A single surface  that moves evenly. It is often bare, or bears a pattern that repeats."""
    paint, canvas = any_paint(random, textures), Canvas(random, 0, 0)
    if random.chance(0.25):
        paint.contrast = 0
    elif random.chance(0.6):
        paint.texture = grating(random) + paint.texture * random.uniform(0, 0.3) * random.chance(
            0.4
        )
        paint.contrast, paint.zoom = random.uniform(0.1, 0.35), random.uniform(0.7, 1)
    flow_px = np.zeros_like(LATTICE_PLACES_PX) + random.normals(2) * random.log_uniform(0.05, 40)
    change = random.normals(2, 2) * random.log_uniform(0.0005, 0.03) * random.chance(0.5)
    canvas.add(paint, flow_px + (LATTICE_PLACES_PX - CENTRE_PX) @ change, None)
    return canvas.scene

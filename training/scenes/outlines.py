"""The shapes of things, as masks on a square canvas."""

import math

import cv2
import numpy as np

from .basics import Array, Random, direction

# A shape's canvas is this many times as wide as its radius.
SIDE_PER_RADIUS = 2.6


class Outline:
    """A canvas to draw on, in units of the shape's radius from its centre."""

    def __init__(self, radius_px: float) -> None:
        self.radius_px = radius_px
        self.side_px = int(SIDE_PER_RADIUS * radius_px) + 8
        self.mask = np.zeros((self.side_px, self.side_px), np.uint8)

    def polygon(self, points: Array, cover: int = 255) -> None:
        sixteenths = (16 * (points * self.radius_px + self.side_px / 2)).astype(np.int32)
        cv2.fillPoly(self.mask, [sixteenths], (cover,), cv2.LINE_AA, 4)

    def limb(self, start: Array, end: Array, widths: tuple[float, float], cover: int = 255) -> None:
        """A tapering bar with round ends, which have the two radii."""
        angles = math.atan2(*(end - start)[::-1]) + np.linspace(-0.5, 0.5, 9) * math.pi
        arc = np.stack([np.cos(angles), np.sin(angles)], 1)
        self.polygon(np.concatenate([end + arc * widths[1], start - arc * widths[0]]), cover)


def draw_blob(random: Random, outline: Outline) -> None:
    angles, roughness = np.linspace(0, math.tau, 120), random.log_uniform(0.02, 0.3)
    falloff = random.uniform(0.7, 1.5)
    waves = sum(np.sin(k * angles + random.angle()) * k**-falloff for k in range(2, 24))
    radii = np.clip(0.9 + 2 * roughness * waves, 0.1, 1.25)
    squeeze = random.log_uniform(0.25, 1.5)
    outline.polygon(
        np.stack([np.cos(angles) * min(squeeze, 1), np.sin(angles)], 1) * radii[:, None]
    )


def draw_box(random: Random, outline: Outline) -> None:
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) + random.normals(4, 2) * 0.08
    outline.polygon(corners * (min(random.log_uniform(0.04, 2), 1), 1))


def draw_frame(random: Random, outline: Outline) -> None:
    """Bars around a body, as of a chair, a bicycle, a plant or a running figure."""
    thickness = random.log_uniform(0.015, 0.16)
    joints = [random.normals(2) * 0.2]
    outline.limb(joints[0], -joints[0], (random.uniform(0.05, 0.45), random.uniform(0.05, 0.4)))
    for _ in range(random.whole(3, 12)):
        start = joints[random.whole(0, len(joints) - 1)]
        joints.append((start + direction(random.angle()) * random.uniform(0.3, 1)).clip(-1.1, 1.1))
        outline.limb(start, joints[-1], (thickness, thickness * random.uniform(0.5, 1)))


def thing(random: Random, radius_px: float) -> Array:
    outline = Outline(radius_px)
    (draw_blob, draw_box, draw_frame)[random.whole(0, 2)](random, outline)
    if random.chance(0.15):
        for _ in range(random.whole(1, 5)):
            centre, size = random.normals(2) * 0.4, random.uniform(0.05, 0.3)
            outline.limb(centre, centre + random.normals(2) * 0.2, (size, size), 0)
    return outline.mask


def bar(radius_px: float, widths: tuple[float, float], length: float = 1.0) -> Array:
    """A limb along x, such as a forearm, a trunk or a head."""
    outline = Outline(radius_px)
    outline.limb(np.array([-length / 2, 0]), np.array([length / 2, 0]), widths)
    return outline.mask


def hand(radius_px: float, pose: Array) -> Array:
    """A hand that points along x. `pose` has the bend and the spread of each finger, from 0 to 1."""
    outline = Outline(radius_px)
    outline.limb(np.array([-0.7, 0]), np.array([-0.15, 0]), (0.28, 0.4), 230)
    for finger, (bend, spread) in enumerate(pose.clip(0, 1)):
        root = np.array([0.1, 0.19 * finger - 0.3] if finger < 4 else [-0.45, 0.25])
        angle = (finger - 1.5) * 0.3 * spread if finger < 4 else 0.4 + 0.8 * spread
        tip = root + direction(angle) * (0.85 - 0.7 * bend)
        outline.limb(root, tip, (0.12, 0.1), 200)
        outline.limb(root, tip, (0.08, 0.07))
    return outline.mask

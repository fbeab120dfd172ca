"""A still camera before people who move their hands, or before balls and other small things."""

import numpy as np

from . import outlines
from .basics import HEIGHT, LATTICE_PLACES_PX, WIDTH, Array, Random, Scene, direction, lattice_noise
from .layers import Canvas, Paint, Shape
from .world import Camera, any_paint, own_motion

# In a still scene, what moves is what people look at. So its errors count this many times.
MOVING_WEIGHT = 8


def joined(start_px: Array, end_px: Array, shifts_px: tuple[Array, Array]) -> Array:
    """The flow of a limb whose two ends shift as given, and which lie at these places afterwards."""
    start, end, first, last = (complex(*it) for it in (start_px, end_px, *shifts_px))
    before = LATTICE_PLACES_PX[..., 0] + 1j * LATTICE_PLACES_PX[..., 1] - (start - first)
    flow = first + before * (last - first) / (end - last - start + first)
    return np.dstack([flow.real, flow.imag]).astype(np.float32)


def add_person(canvas: Canvas, textures: list[Array], shake_px: Array) -> None:
    random = canvas.random
    size_px = random.log_uniform(55, 190)
    chest_px = np.array([WIDTH * random.uniform(0.2, 0.8), HEIGHT * random.uniform(0.55, 0.9)])
    clothes, skin = any_paint(random, textures), any_paint(random, textures)
    clothes.contrast *= random.log_uniform(0.1, 1)
    skin.contrast, skin.grey = random.log_uniform(0.012, 0.08), random.uniform(0.2, 0.8)
    skin.zoom = random.log_uniform(0.2, 0.8)
    sway_px = random.normals(2) * random.log_uniform(0.05, 3)

    def add(
        paint: Paint, masks: tuple[Array, Array], centre_px: Array, angle: float, flow_px: Array
    ) -> None:
        column, row = (centre_px.clip(0, (WIDTH, HEIGHT)) / 8).astype(int)
        speed_px = float(np.hypot(*flow_px[row, column]))
        flow_px = flow_px + lattice_noise(random, size_px / 2, 2) * speed_px * random.log_uniform(
            0.02, 0.2
        )
        weight = MOVING_WEIGHT if speed_px > 2.5 else 1
        canvas.add(paint, flow_px + shake_px, Shape(masks, centre_px, angle), weight)

    still = np.zeros_like(LATTICE_PLACES_PX)
    trunk, head = (
        outlines.bar(size_px * 1.2, (0.6, 0.6), 1.2),
        outlines.bar(size_px * 0.45, (0.7, 0.8), 0.5),
    )
    add(clothes, (trunk, trunk), chest_px, np.pi / 2, still + sway_px)
    face = Paint(skin.texture, skin.grey, random.uniform(0.04, 0.15))
    nod_px = sway_px + random.normals(2) * random.log_uniform(0.1, 3)
    add(face, (head, head), chest_px - (0, 1.8 * size_px), np.pi / 2, still + nod_px)
    for side in (-1, 1):
        speed_px = random.log_uniform(3, 42) if random.chance(0.8) else random.log_uniform(0.2, 3)
        wave_px = direction(random.angle()) * min(speed_px, 0.3 * size_px)
        joint_px, shift_px = chest_px + np.array([0.65 * side, -0.8]) * size_px, sway_px
        angle, has_sleeve = np.pi / 2 - side * random.uniform(-0.1, 1), random.chance(0.6)
        for part, (length, share) in enumerate(((0.9, 0.25), (0.85, 0.8), (0.75, 1.15))):
            end_px = joint_px + direction(angle) * length * size_px
            end_shift_px = wave_px * share + random.normals(2) * np.hypot(*wave_px) * 0.12
            radius_px = length * size_px * 0.65
            if part < 2:
                masks = (outlines.bar(radius_px, (0.33, 0.27 - 0.05 * part), 1.5),) * 2
            else:
                pose = random.generator.uniform(-0.5, 1.2, (5, 2)) + random.normal() * 0.4
                change = random.normals(5, 2) * random.uniform(0, 0.012) * speed_px
                masks = outlines.hand(radius_px, pose + change), outlines.hand(radius_px, pose)
            paint = clothes if part == 0 or (part == 1 and has_sleeve) else skin
            flow_px = joined(joint_px, end_px, (shift_px, end_shift_px))
            add(paint, masks, (joint_px + end_px) / 2, angle, flow_px)
            joint_px, shift_px = end_px, end_shift_px
            angle = random.angle() if part == 0 else angle + random.normal() * 0.4


def add_mover(canvas: Canvas, textures: list[Array], shake_px: Array) -> None:
    """A ball, or anything else from an insect to a car."""
    random, paint = canvas.random, any_paint(canvas.random, textures)
    centre_px = random.place_px(0)
    if random.chance(0.5):
        radius_px, paint.contrast = random.log_uniform(4, 26), random.log_uniform(0.005, 0.1)
        mask = outlines.bar(radius_px, (1, 1), 0.01)
    else:
        radius_px = random.log_uniform(12, 130)
        mask = outlines.thing(random, radius_px)
    flow_px = own_motion(random, centre_px, 3 * radius_px) * (
        random.log_uniform(4, 40) if random.chance(0.7) else random.log_uniform(0.2, 4)
    )
    shape, weight = Shape((mask, mask), centre_px, random.angle()), min(2 + 300 / radius_px, 40)
    canvas.add(paint, flow_px + shake_px, shape, weight)


def room(random: Random, textures: list[Array]) -> Scene:
    canvas = Canvas(random, 0, 0)
    shake_px = np.zeros_like(LATTICE_PLACES_PX)
    if random.chance(0.2):
        shake_px = Camera(random, random.log_uniform(0.2, 5)).flow_px(shake_px[..., :1] + 0.3)
    wall = any_paint(random, textures)
    wall.contrast *= random.log_uniform(0.03, 1) if random.chance(0.6) else 1
    canvas.add(wall, shake_px, None)
    for _ in range(random.whole(0, 6)):
        mask = outlines.thing(random, random.log_uniform(20, 220))
        shape = Shape((mask, mask), random.place_px(), random.angle() * random.chance(0.3))
        paint = any_paint(random, textures)
        paint.contrast *= random.chance(0.75)
        canvas.add(paint, shake_px, shape)
    canvas.shutter = random.uniform(0.1, 1) * random.chance(0.85)
    canvas.shadow = random.uniform(0.03, 0.35) * random.chance(0.4)
    people = random.whole(1, 2) * random.chance(0.65)
    for _ in range(people):
        add_person(canvas, textures, shake_px)
    for _ in range(random.whole(0, 1 if people else 7)):
        add_mover(canvas, textures, shake_px)
    return canvas.scene

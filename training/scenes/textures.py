"""The patterns that surfaces are painted with."""

import string

import cv2
import numpy as np

from .basics import Array, Random, blurred, pixel_places

SIDE_PX = 768
PLACES_PX = pixel_places(SIDE_PX, SIDE_PX)


def grain(random: Random, falloff: float) -> Array:
    """Noise of every size, of which the small ones are weaker by a power `falloff`."""
    total, aspect = random.normals(3, 3), random.log_uniform(1, 6) if random.chance(0.3) else 1
    for octave in range(1, 9):
        total = cv2.resize(total, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        total = total + random.smooth_noise(total.shape, 1, aspect) * 2 ** (-falloff * octave)
    return np.asarray(total / total.std())


def draw_clutter(random: Random, canvas: Array) -> None:
    """Boxes, discs, lines, rows of windows and lettering, the large ones first."""
    count, largest_px = int(random.log_uniform(8, 900)), random.log_uniform(30, 300)
    is_built = random.chance(0.55)
    for size_px in sorted(2 + largest_px * random.generator.random(count) ** 4, reverse=True):
        x, y, grey = random.whole(0, SIDE_PX), random.whole(0, SIDE_PX), random.whole(0, 255)
        width, height = (int(size_px * random.log_uniform(0.3, 2)) + 1 for _ in range(2))
        kind = random.uniform(0, 1)
        if kind < 0.15:
            end = x + 3 * width * random.whole(-1, 1), y + 3 * height * random.whole(-1, 1)
            cv2.line(canvas, (x, y), end, (grey,), random.whole(1, 4), cv2.LINE_AA)
        elif not is_built:
            angle = random.uniform(0, 180)
            cv2.ellipse(canvas, (x, y), (width, height), angle, 0, 360, (grey,), -1, cv2.LINE_AA)
        elif kind < 0.2:
            step_x, step_y = random.whole(5, 40), random.whole(5, 40)
            rows, columns = np.ogrid[y : y + height, x : x + 2 * width]
            is_window = (rows % step_y < step_y * 0.6) & (columns % step_x < step_x * 0.7)
            part = canvas[y : y + height, x : x + 2 * width]
            part[is_window[: part.shape[0], : part.shape[1]]] = grey
        elif kind < 0.25:
            word = "".join(random.generator.choice(list(string.ascii_letters), 8))
            cv2.putText(canvas, word, (x, y), 0, 0.4 + size_px / 80, (grey,), 2, cv2.LINE_AA)
        else:
            cv2.rectangle(canvas, (x, y), (x + width, y + height), (grey,), -1)


def grating(random: Random) -> Array:
    """Stripes or a chequer, which fit as well after any whole number of periods."""
    waves = np.sin(PLACES_PX * np.float32(2 * np.pi / random.log_uniform(4, 40)))
    pattern = waves[..., 0] * waves[..., 1] if random.chance(0.6) else waves[..., 0]
    return np.asarray(np.tanh(pattern * random.log_uniform(0.7, 4)))


def texture(random: Random) -> Array:
    """A pattern around zero, of about unit variance where it is not bare."""
    shape = SIDE_PX, SIDE_PX
    image = grain(random, random.uniform(0.1, 1.1))
    if random.chance(0.8):
        canvas = np.full(shape, 128, np.uint8)
        draw_clutter(random, canvas)
        image = (canvas.astype(np.float32) - 128) / 55 + image * random.log_uniform(0.03, 0.9)
    if random.chance(0.35):
        blotches = grain(random, random.uniform(0.3, 1)) - random.uniform(0, 1.2)
        image += np.clip(blotches * 8, 0, 1) * 2 * random.normal()
    if random.chance(0.12):
        image += grating(random) * (random.smooth_noise(shape, 200) > 0.4)
    contrast = np.exp(random.smooth_noise(shape, 200) * random.uniform(0, 0.9)).clip(max=2)
    return blurred(image * contrast, random.uniform(0.45, 1.1))

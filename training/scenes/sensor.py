"""What lamps, a lens, a sensor and a codec do to a scene."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .basics import HEIGHT, PLACES_PX, WIDTH, Array, Random, Scene, blurred, direction, sampled
from .evidence import least_uncertainty_px

FRAME = HEIGHT, WIDTH
CODEC_BLOCK_PX = 16
# A codec copies blotches of up to this contrast from elsewhere. Stronger ones that move are smoke or ripples.
CODEC_BLOTCH_GREYS = 1.8


@dataclass
class Footage:
    """Two frames of bytes, with the flow and the least uncertainty that the network should give for them."""

    frames: Array
    flow_px: Array
    least_px: Array


def as_jpeg(image: Array, quality: int) -> Array:
    coded = cv2.imencode(".jpg", as_bytes(image), [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(coded, cv2.IMREAD_GRAYSCALE), np.float32)


def as_bytes(image: Array) -> Array:
    return np.asarray(np.rint(image).clip(0, 255), np.uint8)


def as_video(random: Random, frames: list[Array], flow_px: Array) -> list[Array]:
    """Frames of grey levels after a codec that builds the later one from blocks of the earlier.

    A codec takes whichever vector fits a block, so on a bare surface it moves its own noise about.
    """
    quality, blocks = random.whole(25, 92), (WIDTH // CODEC_BLOCK_PX, HEIGHT // CODEC_BLOCK_PX)
    earlier = blurred(as_jpeg(frames[0], quality), random.uniform(0.3, 0.8))
    true_px = cv2.resize(flow_px, blocks, interpolation=cv2.INTER_NEAREST)
    stray_px = random.smooth_noise(true_px.shape, random.log_uniform(1, 8)) * random.log_uniform(
        0.5, 12
    )
    least = np.full(FRAME, np.inf, np.float32)
    later = earlier.copy()
    for shifts_px, handicap in (
        (0 * true_px, 0.95),
        (true_px, 1),
        (stray_px, random.uniform(0.9, 1.3)),
    ):
        shifts_px = cv2.resize(
            np.rint(4 * shifts_px) / 4, FRAME[::-1], interpolation=cv2.INTER_NEAREST
        )
        predicted = sampled(earlier, PLACES_PX - shifts_px)
        cost = cv2.resize(cv2.absdiff(predicted, frames[1]), blocks, interpolation=cv2.INTER_AREA)
        cost = cv2.resize(cost * handicap, FRAME[::-1], interpolation=cv2.INTER_NEAREST)
        later, least = np.where(cost < least, predicted, later), np.minimum(cost, least)
    correction = as_jpeg((frames[1] - later) * 0.5 + 128, (quality + 100) // 2) - 128
    return [earlier, later + blurred(2 * correction, 0.5)]


def slopes(image: Array) -> Array:
    """How much texture there is around each pixel, as the mean square of the grey levels' slope."""
    by_x, by_y = (cv2.Sobel(image, -1, *order) for order in ((1, 0), (0, 1)))
    return cv2.blur(by_x * by_x + by_y * by_y, (CODEC_BLOCK_PX, CODEC_BLOCK_PX))


def add_moving_blotches(random: Random, frames: list[Array], clean: Array, greys: float) -> Array:
    """Blotches with a contrast of some `greys`, which move over part of a still scene.


    The result is their shift where they outweigh the `clean` frame's own texture, and zero elsewhere.
    """
    size_px = random.log_uniform(2.5, 16)
    blotches = random.smooth_noise(FRAME, size_px) + random.smooth_noise(FRAME, 2.5 * size_px)
    blotches *= greys
    is_moving = random.smooth_noise((HEIGHT // CODEC_BLOCK_PX, WIDTH // CODEC_BLOCK_PX), 12) > 0.2
    is_moving = is_moving.repeat(CODEC_BLOCK_PX, 0).repeat(CODEC_BLOCK_PX, 1)
    shifts_px = is_moving[..., None] * direction(random.angle()) * random.log_uniform(2.5, 35)
    frames[0] += sampled(blotches, PLACES_PX + shifts_px)
    frames[1] += blotches
    return np.asarray(shifts_px * (slopes(blotches) > slopes(clean))[..., None])


def band_pattern(rows_px: Array, period_px: float, depth: float, phase: float) -> Array:
    """The brightness of level bands, as a share of its mean."""
    return np.asarray(1 + depth * np.sin(rows_px * (math.tau / period_px) + phase), np.float32)


def filmed(random: Random, scene: Scene, is_laboratory: bool, video_share: float) -> Footage:
    """A scene as a camera gives it. A `video_share` of all pairs goes through a video codec."""
    focus_px = random.log_uniform(0.25, 0.5 if is_laboratory else 1.5)
    gain, noise = (
        255 * random.log_uniform(0.55, 1.5),
        random.log_uniform(0.15, 3.5) * random.chance(0.82),
    )
    noise *= 3 if random.chance(0.1) else 1
    flicker = random.log_uniform(0.001, 0.04) if random.chance(0.85) else random.uniform(0.04, 0.25)
    flicker *= noise > 0 or random.chance(0.4)
    patchiness = random.uniform(0, 0.7) * random.chance(0.5)
    clean = [blurred(frame.astype(np.float32), focus_px) * gain for frame in scene.frames]
    rows_px, period_px = PLACES_PX[:, :1, 1], random.log_uniform(12, 300)
    if random.chance(0.07):
        # Stripes on the surfaces look like a lamp's bands, but the texture moves with them.
        stripes = random.log_uniform(12, 120), random.uniform(0.05, 0.5), random.angle()
        clean[0] *= band_pattern(rows_px + scene.flow_px[..., 1], *stripes)
        clean[1] *= band_pattern(rows_px, *stripes)
    # A rolling shutter turns a lamp's flicker into bands, which move from frame to frame.
    band_depth = random.uniform(0.02, 0.3) * random.chance(0.12)
    bands = [band_pattern(rows_px, period_px, band_depth, random.angle()) for _ in clean]
    frames = []
    for frame, band in zip(clean, bands, strict=True):
        light = 1 + flicker * (random.normal() + patchiness * random.smooth_noise(FRAME, 170))
        frames.append(frame * light.clip(min=0.4) * band)
    grain_px = random.uniform(0.5, 1.3) * random.chance(0.35)
    for frame in frames:
        values = random.normals(*FRAME)
        frame += noise * (blurred(values, grain_px) * 2 * grain_px if grain_px else values)
    flow_px = scene.flow_px
    least_px = least_uncertainty_px(clean[0], noise, bands[1] - bands[0], flow_px)
    is_still = np.median(np.abs(flow_px[::16, ::16])) < 0.05
    if is_still and random.chance(0.7 * video_share) and not is_laboratory:
        greys = random.log_uniform(0.25, 4.5)
        shifts_px = add_moving_blotches(random, frames, clean[0], greys)
        shifts_px *= (scene.weights == 1)[..., None]
        lengths_px = cv2.magnitude(*cv2.split(shifts_px))
        flow_px = np.where(lengths_px[..., None] > 0, shifts_px, flow_px)
        if greys < CODEC_BLOTCH_GREYS:
            # Nothing tells a codec's blotches from a faint thing, so their shift is no surer than none.
            least_px = np.maximum(least_px, cv2.resize(lengths_px, least_px.shape[::-1]))
    if random.chance(video_share):
        frames = as_video(random, frames, flow_px)
    elif random.chance(0.12):
        quality = random.whole(40, 95)
        frames = [as_jpeg(frame, quality) for frame in frames]
    return Footage(as_bytes(np.stack(frames)), flow_px, least_px)

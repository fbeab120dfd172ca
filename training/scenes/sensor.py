"""What lamps, a lens, a sensor and a codec do to a scene."""

import cv2
import numpy as np

from .basics import HEIGHT, PLACES_PX, WIDTH, Array, Random, Scene, blurred, direction, sampled
from .evidence import least_uncertainty_px

FRAME = HEIGHT, WIDTH
CODEC_BLOCK_PX = 16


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


def add_wandering_blotches(random: Random, frames: list[Array]) -> None:
    """A codec's faint blotches, which it copies from elsewhere over part of a still scene."""
    size_px = random.log_uniform(2.5, 16)
    blotches = random.smooth_noise(FRAME, size_px) + random.smooth_noise(FRAME, 2.5 * size_px)
    blotches *= random.log_uniform(0.25, 1.8)
    is_copied = random.smooth_noise((HEIGHT // CODEC_BLOCK_PX, WIDTH // CODEC_BLOCK_PX), 12) > 0.2
    is_copied = is_copied.repeat(CODEC_BLOCK_PX, 0).repeat(CODEC_BLOCK_PX, 1)
    shift_px = direction(random.angle()) * random.log_uniform(4, 40)
    frames[0] += blotches
    frames[1] += sampled(blotches, PLACES_PX - is_copied[..., None] * shift_px)


def filmed(
    random: Random, scene: Scene, is_laboratory: bool, video_share: float
) -> tuple[Array, Array]:
    """The scene's two frames as bytes, and the least uncertainty that they allow.

    A `video_share` of all pairs goes through a video codec.
    """
    focus_px = random.log_uniform(0.25, 0.5 if is_laboratory else 1.5)
    gain, noise = (
        255 * random.log_uniform(0.55, 1.5),
        random.log_uniform(0.15, 3.5) * random.chance(0.82),
    )
    noise *= 3 if random.chance(0.1) else 1
    flicker = random.log_uniform(0.001, 0.04) if random.chance(0.85) else random.uniform(0.04, 0.25)
    flicker *= noise > 0 or random.chance(0.4)
    patchiness = random.uniform(0, 0.7) * random.chance(0.5)
    # A rolling shutter turns a lamp's flicker into bands, which move from frame to frame.
    band_depth = random.uniform(0.02, 0.3) * random.chance(0.1)
    band_phases = np.arange(HEIGHT, dtype=np.float32)[:, None] * 6.3 / random.log_uniform(12, 300)
    clean = [blurred(frame.astype(np.float32), focus_px) * gain for frame in scene.frames]
    bands = [1 + band_depth * np.sin(band_phases + random.angle()) for _ in clean]
    frames = []
    for frame, band in zip(clean, bands, strict=True):
        light = 1 + flicker * (random.normal() + patchiness * random.smooth_noise(FRAME, 170))
        frames.append(frame * light.clip(min=0.4) * band)
    grain_px = random.uniform(0.5, 1.3) * random.chance(0.35)
    for frame in frames:
        values = random.normals(*FRAME)
        frame += noise * (blurred(values, grain_px) * 2 * grain_px if grain_px else values)
    is_still = np.median(np.abs(scene.flow_px[::16, ::16])) < 0.05
    if is_still and random.chance(video_share / 2) and not is_laboratory:
        add_wandering_blotches(random, frames)
    if random.chance(video_share):
        frames = as_video(random, frames, scene.flow_px)
    elif random.chance(0.12):
        quality = random.whole(40, 95)
        frames = [as_jpeg(frame, quality) for frame in frames]
    return as_bytes(np.stack(frames)), least_uncertainty_px(
        clean[0], noise, bands[1] - bands[0], scene.flow_px
    )

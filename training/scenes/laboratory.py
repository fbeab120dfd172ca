"""Tracer particles and speckle in smooth flows. Each spot is drawn at its exact place."""

import cv2
import numpy as np

from .basics import (
    HEIGHT,
    PLACES_PX,
    WIDTH,
    Array,
    Random,
    Scene,
    blurred,
    direction,
    rotation,
    sampled,
)

MARGIN_PX = 24
FRAME = HEIGHT, WIDTH


def eddies(random: Random) -> Array:
    """A flow of about unit speed without divergence, with eddies down to some size."""
    smallest_px, falloff = random.log_uniform(6, 90), random.uniform(1.1, 2)
    sizes_px = [size for size in (256, 128, 64, 32, 16, 10, 7) if size >= smallest_px]
    stream = np.sum(
        [blurred(random.smooth_noise(FRAME, px), 2) * px**falloff for px in sizes_px], 0
    )
    by_y, by_x = np.gradient(stream)
    return np.asarray(np.dstack([by_y, -by_x]) / np.hypot(by_x, by_y).mean())


def vortex(random: Random) -> Array:
    from_centre = (PLACES_PX - random.place_px(0)) / random.log_uniform(20, 150)
    squared = (from_centre**2).sum(2, keepdims=True) + 1e-3
    return np.asarray(from_centre[..., ::-1] * (-1, 1) * (1 - np.exp(-squared)) / squared * 2)


def band(random: Random) -> Array:
    """A jet, a shear layer, a crack or a train of waves."""
    along = direction(random.angle() * random.chance(0.5))
    across = ((PLACES_PX - random.place_px(0)) @ along) / random.log_uniform(4, 90)
    profile = (np.exp(-(across**2)), np.tanh(across), 0.4 * np.sin(across))[random.whole(0, 2)]
    return np.asarray(
        profile[..., None] * (along if random.chance(0.25) else along[::-1] * (1, -1))
    )


def any_flow_px(random: Random) -> Array:
    flow_px = np.zeros_like(PLACES_PX) + random.normals(2) * random.log_uniform(0.03, 8)
    for part, share in ((eddies, 0.7), (vortex, 0.25), (band, 0.35)):
        if random.chance(share):
            flow_px += part(random) * random.log_uniform(0.1, 5)
    if random.chance(0.3):
        change = rotation(random.normal() * random.log_uniform(0.003, 0.15)) - np.eye(2)
        change += random.normals(2, 2) * random.log_uniform(0.001, 0.03)
        flow_px += (PLACES_PX - random.place_px(0)) @ change
    return flow_px


def spots(places_px: Array, peaks: Array, sigmas_px: Array) -> Array:
    reach = int(np.ceil(2.8 * sigmas_px.max()))
    padding = MARGIN_PX + reach + 1
    is_near = ((places_px > -MARGIN_PX) & (places_px < np.add((WIDTH, HEIGHT), MARGIN_PX))).all(1)
    places_px, peaks, sigmas_px = places_px[is_near], peaks[is_near], sigmas_px[is_near]
    pixels = np.rint(places_px).astype(np.int32)[:, :, None] + np.arange(-reach, reach + 1)
    distances = (pixels - places_px[:, :, None]) / sigmas_px[:, None, None]
    profiles, pitch = np.exp(-0.5 * distances**2), WIDTH + 2 * padding
    indices = (pixels[:, 1, :, None] + padding) * pitch + pixels[:, 0, None] + padding
    values = (profiles[:, 1] * peaks[:, None])[:, :, None] * profiles[:, 0, None]
    image = np.bincount(indices.ravel(), values.ravel(), pitch * (HEIGHT + 2 * padding))
    return image.reshape(-1, pitch)[padding:-padding, padding:-padding].astype(np.float32)


def laboratory(random: Random, textures: list[Array]) -> Scene:
    flow_px, is_speckle = any_flow_px(random), random.chance(0.4)
    sigma_px = random.log_uniform(0.8, 3.5) if is_speckle else random.log_uniform(0.45, 1.4)
    density = (
        random.uniform(0.05, 0.2) / sigma_px**2 if is_speckle else random.log_uniform(0.004, 0.1)
    )
    count = min(int(density * WIDTH * HEIGHT), 32000)
    low, high = -MARGIN_PX, (WIDTH + MARGIN_PX, HEIGHT + MARGIN_PX)
    before_px = random.generator.uniform(low, high, (count, 2)).astype(np.float32)
    after_px = before_px + sampled(flow_px, before_px[None], cv2.BORDER_REPLICATE)[0]
    peaks = random.generator.random(count) ** random.log_uniform(0.2, 3)
    sigmas_px = sigma_px * random.generator.uniform(0.85, 1.15, count)
    later_peaks = peaks
    if not is_speckle:
        is_lost = random.generator.random(count) < random.log_uniform(0.005, 0.3)
        after_px[is_lost] = random.generator.uniform(low, high, (is_lost.sum(), 2))
        later_peaks = peaks * np.exp(random.normals(count) * random.log_uniform(0.005, 0.4))
    frames = [spots(before_px, peaks, sigmas_px), spots(after_px, later_peaks, sigmas_px)]
    if is_speckle:
        mean, steepness = frames[0].mean(), random.log_uniform(0.15, 1.5) / frames[0].std()
        contrast = random.uniform(0.15, 0.48) * (1 if random.chance(0.5) else -1)
        frames = [0.5 + contrast * np.tanh((frame - mean) * steepness) for frame in frames]
    else:
        brightness, black = random.log_uniform(0.15, 1.2), random.uniform(0, 0.15)
        light = np.exp(
            random.smooth_noise(FRAME, 200) * random.uniform(0, 0.7) * random.chance(0.5)
        )
        glare = textures[0][:HEIGHT, :WIDTH] * random.log_uniform(0.002, 0.04) * random.chance(0.25)
        frames = [frame * brightness * light + black + glare for frame in frames]
    if random.chance(0.2):
        # A wall, a model or a grip stands still.
        is_solid = random.smooth_noise(FRAME, 250) > random.uniform(0.5, 1.3)
        solid = random.uniform(0, 0.6) + textures[1][:HEIGHT, :WIDTH] * random.log_uniform(
            0.001, 0.1
        )
        frames, flow_px[is_solid] = [np.where(is_solid, solid, frame) for frame in frames], 0
    return Scene(frames, flow_px, np.ones(FRAME, np.float32))

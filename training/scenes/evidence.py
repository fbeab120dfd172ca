"""The least uncertainty that a picture allows."""

import cv2
import numpy as np

from .basics import Array, blurred

# Texture is summed over squares of this side, and then over these numbers of squares along each axis.
SQUARE_PX, NEAR_SQUARES, FAR_SQUARES = 8, 3, 31
# The uncertainty where there is no texture nearby, and where there is none far and wide.
BARE_NEAR_PX, BARE_FAR_PX = 3.2, 1000
# Bands whose slopes exceed this share of the texture's bend the flow, by an amount that nothing shows.
BENDING_SHARE = 0.15
STILL_PX = 0.6
ROUNDING_VARIANCE = 1 / 12


def least_uncertainty_px(clean: Array, noise: float, band_change: Array, flow_px: Array) -> Array:
    """The Cramér-Rao bound for each square of a frame of grey levels, before noise is added.

    A bare wall reads as still whatever it does. So the vectors of one that is still are
    taught to be uncertain even where they are right, and never count as measurements. Nor do those
    under a lamp's bands, whose change in each row is a `band_change` of the brightness.
    """
    half = cv2.resize(clean.clip(0, 255), None, fx=0.5, fy=0.5)
    detail = half - blurred(half, 3)
    by_x, by_y = (cv2.Sobel(detail, -1, *order, scale=1 / 16) for order in ((1, 0), (0, 1)))
    products, shrink = cv2.merge([by_x * by_x, by_x * by_y, by_y * by_y]), 2 / SQUARE_PX
    sums = (
        cv2.resize(products, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        * SQUARE_PX**2
    )
    near, far = (
        cv2.boxFilter(sums, -1, (it, it), normalize=False) for it in (NEAR_SQUARES, FAR_SQUARES)
    )
    xx, xy, yy = cv2.split(far)
    weakest = (xx + yy) / 2 - np.hypot((xx - yy) / 2, xy)

    def bound_px(texture: Array, limit_px: float) -> Array:
        return np.asarray(
            np.minimum(
                np.sqrt(2 * (noise**2 + ROUNDING_VARIANCE) / texture.clip(min=1e-9)), limit_px
            )
        )

    greys, band_slope = (
        cv2.resize(blurred(half, 3), xx.shape[::-1]),
        np.diff(band_change, axis=0).std(),
    )
    is_bent = (band_slope * greys * SQUARE_PX * NEAR_SQUARES) ** 2 > BENDING_SHARE**2 * near[..., 2]

    is_still = np.hypot(*cv2.split(cv2.resize(flow_px, xx.shape[::-1]))) < STILL_PX
    near_px = bound_px(near[..., 0] + near[..., 2], BARE_NEAR_PX)
    near_px = np.where(is_bent, BARE_NEAR_PX, near_px * is_still)
    return np.asarray(np.maximum(near_px, bound_px(weakest, BARE_FAR_PX)))

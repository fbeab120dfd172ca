//! How much texture a place has in its weakest direction.

use super::simd::*;

/// The smaller eigenvalue of the products of the slopes. Twin of `weakest_texture` in `kernels/common.slangh`.
#[inline(always)]
pub(crate) fn weakest_texture<S: Simd>([xx, xy, yy]: [f32x16<S>; 3]) -> f32x16<S> {
    ((xx + yy) * 0.5 - ((xx - yy) * (xx - yy)).mul_add(0.25, xy * xy).sqrt()).max(0.0)
}

//! Sixteen floats at a time, in whatever registers this processor has.
//!
//! A function that takes a [`Simd`] token must be `#[inline(always)]`, as must any closure in it:
//! only then is it compiled into each of the copies that [`vectorized!`] chooses from.

pub(crate) use fearless_simd::prelude::*;
pub(crate) use fearless_simd::{f32x4, f32x8, f32x16, i32x16};

pub(crate) use crate::data::simd::vectorized;

pub(crate) const LANES: usize = 16;

#[inline(always)]
pub(crate) fn splat<S: Simd>(simd: S, value: f32) -> f32x16<S> {
    f32x16::splat(simd, value)
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &values[at..at + LANES])
}

#[inline(always)]
pub(crate) fn load8<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &values[at..at + 8])
}

#[inline(always)]
pub(crate) fn store<S: Simd>(vector: f32x16<S>, values: &mut [f32], at: usize) {
    vector.store_slice(&mut values[at..at + LANES]);
}

/// The vector of `first`, `first + 1` and so on.
#[inline(always)]
pub(crate) fn count_from<S: Simd>(simd: S, first: f32) -> f32x16<S> {
    const STEPS: [f32; LANES] =
        [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];
    load(simd, &STEPS, 0) + first
}

/// Interpolates linearly. The result is exactly `from` where `share` is 0.
#[inline(always)]
pub(crate) fn lerp<S: Simd, V: SimdFloat<S>>(from: V, to: V, share: V) -> V {
    (to - from).mul_add(share, from)
}

/// Copies as many of the 16 lanes as `values` has room for from `at` on.
#[inline(always)]
pub(crate) fn store_clipped<T: Copy>(lanes: &[T; LANES], values: &mut [T], at: usize) {
    match values.get_mut(at..at + LANES) {
        Some(whole) => whole.copy_from_slice(lanes),
        None => values.iter_mut().skip(at).zip(lanes).for_each(|(value, lane)| *value = *lane),
    }
}

//! The colour code for a whole row of vectors, sixteen at a time.
//!
//! Angles are estimated by a polynomial. The few vectors whose colour that leaves in doubt go through
//! [`wheel_rgb`], so all colours are exactly that function's.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::color_wheel::{OUTSIDE_BRIGHTNESS, WHEEL, wheel_rgb};
use super::simd::vectorized;

const LANES: usize = 16;
/// The steps of the wheel in a whole turn.
const TURN_STEPS: f32 = (WHEEL.len() - 1) as f32;
/// The arc tangent of 0 to 1 in steps of the wheel, as factors of the odd powers, the highest first.
const ARC_TANGENT: [f32; 8] = [
    -0.034_034_79,
    0.184_854_52,
    -0.475_965_2,
    0.825_197_76,
    -1.193_931_6,
    1.713_981_3,
    -2.864_462_9,
    8.59436,
];
/// Bounds on how far a place on the wheel, and a length as a share of itself, are from those of [`wheel_rgb`].
const MAX_PLACE_ERROR: f32 = 2e-5;
const MAX_LENGTH_ERROR: f32 = 5e-7;
/// The wheel's colours as words, with red lowest. Zeros follow, for the places of vectors that are not finite.
const PACKED_WHEEL: [i32; 65] = {
    let (mut packed, mut entry) = ([0; 65], 0);
    while entry < WHEEL.len() {
        let [red, green, blue] = WHEEL[entry];
        packed[entry] = i32::from_le_bytes([red, green, blue, 0]);
        entry += 1;
    }
    packed
};

/// Gives each vector its colour, which is fully saturated at a length of `full`.
pub(crate) fn color_row(vectors: &[[f32; 2]], full: f32, colors: &mut [[u8; 3]]) {
    let exact = |vector: [f32; 2]| wheel_rgb(vector.map(|part| part / full));
    let ((groups, rest), (color_groups, rest_colors)) =
        (vectors.as_chunks::<LANES>(), colors.as_chunks_mut::<LANES>());
    vectorized!(simd => for (vectors, colors) in groups.iter().zip(color_groups) {
        let (first, second) = vectors.as_flattened().split_at(LANES);
        let (u, v) = f32x16::from_slice(simd, first).deinterleave(f32x16::from_slice(simd, second));
        let (words, mut in_doubt) = estimate(simd, u / full, v / full);
        for (color, word) in colors.iter_mut().zip(words.to_array()) {
            color.copy_from_slice(&word.to_le_bytes()[..3]);
        }
        while in_doubt != 0 {
            let lane = in_doubt.trailing_zeros() as usize;
            (colors[lane], in_doubt) = (exact(vectors[lane]), in_doubt & (in_doubt - 1));
        }
    });
    rest_colors.iter_mut().zip(rest).for_each(|(color, &vector)| *color = exact(vector));
}

/// The colours as words, and a bit for each lane whose colour is in doubt.
#[inline(always)]
fn estimate<S: Simd>(simd: S, u: f32x16<S>, v: f32x16<S>) -> (i32x16<S>, u64) {
    let (length, place) = ((u * u + v * v).sqrt(), place_on_wheel(u, v));
    let entries: i32x16<S> = place.to_int();
    let share = place - entries.to_float::<f32x16<S>>();
    let (mut before, mut after) = ([0; LANES], [0; LANES]);
    for (lane, entry) in (entries & 63).to_array().into_iter().enumerate() {
        let entry = entry as usize & 63;
        (before[lane], after[lane]) = (PACKED_WHEEL[entry], PACKED_WHEEL[entry + 1]);
    }
    let (before, after) = (i32x16::from_slice(simd, &before), i32x16::from_slice(simd, &after));

    let is_inside = length.simd_le(1.0);
    let mut is_sure = (share - 0.5).abs().simd_lt(0.5 - MAX_PLACE_ERROR)
        & (length - 1.0).abs().simd_gt(MAX_LENGTH_ERROR)
        & length.is_finite()
        | length.simd_eq(0.0);
    let mut words = i32x16::splat(simd, 0);
    for shift in [0, 8, 16] {
        let from: f32x16<S> = (before >> shift & 255).to_float();
        let slope = (after >> shift & 255).to_float::<f32x16<S>>() - from;
        let hue = slope.mul_add(share, from);
        let error = slope.abs() * MAX_PLACE_ERROR + (255.0 - hue) * MAX_LENGTH_ERROR;
        let mut bounds = [words; 2];
        for (bound, error) in bounds.iter_mut().zip([-error, error]) {
            let inside = 255.0 - length * (255.0 - hue + error);
            *bound = is_inside.select(inside, (hue - error) * OUTSIDE_BRIGHTNESS).to_int();
        }
        is_sure &= bounds[0].simd_eq(bounds[1]);
        words |= bounds[0] << shift;
    }
    (words, (!is_sure).to_bitmask())
}

/// The direction in steps of the wheel, clockwise from the right.
#[inline(always)]
fn place_on_wheel<S: Simd>(u: f32x16<S>, v: f32x16<S>) -> f32x16<S> {
    let (across, down) = (u.abs(), v.abs());
    let tangent = across.min(down) / across.max(down).max(f32::MIN_POSITIVE);
    let (square, mut sum) = (tangent * tangent, f32x16::splat(u.token(), ARC_TANGENT[0]));
    for &factor in &ARC_TANGENT[1..] {
        sum = sum.mul_add(square, factor);
    }
    let place = sum * tangent;
    let place = down.simd_gt(across).select(TURN_STEPS / 4.0 - place, place);
    let place = u.simd_lt(0.0).select(TURN_STEPS / 2.0 - place, place);
    v.simd_lt(0.0).select(TURN_STEPS - place, place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_is_exactly_that_of_the_single_vector() {
        let mut random = fastrand::Rng::with_seed(26);
        let edges = [0.0, -0.0, 1e-30, 1e-7, 0.6, 0.8, 1.0, 2.0, 1e30, f32::INFINITY, f32::NAN];
        let mut part = || {
            let size = match random.u8(..20) {
                0 => edges[random.usize(..edges.len())],
                1 => random.f32().powi(12),
                _ => 1.5 * random.f32(),
            };
            if random.bool() { size } else { -size }
        };
        for full in [1.0, 0.37, 10.0] {
            let vectors = Vec::from_iter((0..200_003).map(|_| [part(), part()]));
            let mut colors = vec![[0; 3]; vectors.len()];
            color_row(&vectors, full, &mut colors);
            for ([u, v], color) in vectors.into_iter().zip(colors) {
                assert_eq!(color, wheel_rgb([u / full, v / full]), "{u}, {v} of {full}");
            }
        }
    }
}

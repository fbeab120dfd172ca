//! The functions that the network is made of. Twin of `kernels/repair_math.slangh`.

use crate::engine::cpu::common::simd::*;
use crate::engine::network::constants::{LEAK, LOGARITHM_PER_OUTPUT, MAX_LOGARITHM};

/// The bits of a float below its exponent.
const MANTISSA_STEPS: f32 = (1 << 23) as f32;

/// A quarter of log2(1 + |x|), with the sign of x. The logarithm is taken as straight between powers of two,
/// which the bits of a float give.
#[inline(always)]
pub(super) fn squashed<S: Simd>(value: f32x16<S>) -> f32x16<S> {
    let bits: i32x16<S> = (value.abs() + 1.0).bitcast();
    let steps: f32x16<S> = (bits - 1.0_f32.to_bits() as i32).to_float();
    (steps * (0.25 / MANTISSA_STEPS)).copysign(value)
}

#[inline(always)]
pub(super) fn rectified<S: Simd>(value: f32x16<S>) -> f32x16<S> {
    value.max(value * LEAK)
}

/// The weight or the uncertainty whose logarithm an output of the network gives.
#[inline(always)]
pub(super) fn power_of<S: Simd>(output: f32x16<S>) -> f32x16<S> {
    /// The Taylor series of 2^x, which is right to 3e-6 within a half of zero.
    const TERMS: [f32; 5] = [0.009_618_129, 0.055_504_11, 0.240_226_5, std::f32::consts::LN_2, 1.0];
    let exponent = (output * LOGARITHM_PER_OUTPUT).max(-MAX_LOGARITHM).min(MAX_LOGARITHM);
    let whole = exponent.round_ties_even();
    let (rest, mut power) = (exponent - whole, splat(output.token(), 0.001_333_355_8));
    for term in TERMS {
        power = power.mul_add(rest, term);
    }
    let steps: i32x16<S> = (whole * MANTISSA_STEPS).to_int();
    (power.bitcast::<i32x16<S>>() + steps).bitcast()
}

/// The shares, which add up to 1, that outputs of the network give to as many choices.
#[inline(always)]
pub(super) fn shares<S: Simd, const N: usize>(mut outputs: [f32x16<S>; N]) -> [f32x16<S>; N] {
    let mut highest = outputs[0];
    for output in outputs {
        highest = highest.max(output);
    }
    let mut total = splat(highest.token(), 0.0);
    for output in &mut outputs {
        *output = power_of(*output - highest);
        total += *output;
    }
    let per_total = 1.0 / total;
    for output in &mut outputs {
        *output *= per_total;
    }
    outputs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_and_squashed_values_are_what_their_formulas_give() {
        vectorized!(simd => for step in -90..90 {
            let value = step as f32 / 15.0;
            let power = power_of(splat(simd, value))[0];
            assert!((power / (LOGARITHM_PER_OUTPUT * value).exp2() - 1.0).abs() < 1e-5, "{value}");
            let expected = 0.25 * (1.0 + value.abs()).log2().copysign(value);
            assert!((squashed(splat(simd, value))[0] - expected).abs() < 0.022, "{value}");
        });
    }
}

//! Runs code with the best vector instructions that this processor has.

/// Evaluates `$work` with `$simd` bound to the best instruction set of this processor. A function or a closure
/// that it calls is compiled for that set only if it is `#[inline(always)]`.
macro_rules! vectorized {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}
pub(crate) use vectorized;

/// The whole part of a number, kept within 0 and `max`. A cast gives the same, and is not vectorised.
#[inline(always)]
pub(crate) fn whole_part(number: f32, max: u16) -> u16 {
    /// Adding this to a small float leaves the nearest whole number in its lowest bits.
    const ROUNDER: f32 = (1 << 23) as f32;
    let number = number.clamp(0.0, max.into());
    let nearest = number + ROUNDER;
    (nearest.to_bits() as u16).wrapping_sub(u16::from(nearest - ROUNDER > number))
}

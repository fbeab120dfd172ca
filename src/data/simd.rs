//! Runs code with the best vector instructions that this processor has.

/// Evaluates `$work` with `$simd` bound to the best instruction set of this processor. A function or a closure
/// that it calls is compiled for that set only if it is `#[inline(always)]`.
macro_rules! vectorized {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}
pub(crate) use vectorized;

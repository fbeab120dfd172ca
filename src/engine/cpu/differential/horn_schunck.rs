//! One round of Horn and Schunck's iteration. Twin of `kernels/horn_schunck.slang`.
//!
//! Each pixel takes the mean flow of its four neighbours, and moves it towards its own line of
//! constant brightness, in over-relaxed red-black sweeps. That line's weight is
//! 1 / (Ix² + Iy² + It² + a floor): dim texture counts as much as bright, and a misfit little.
//!
//! Each thread takes a band, with as many rows around it as the sweeps reach, and runs all sweeps
//! down it at once, each a row behind the one before. The result is that of whole sweeps over the
//! whole level, wherever the bands are cut.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use crate::engine::constants::{
    HORN_SCHUNCK_OVER_RELAXATION, HORN_SCHUNCK_SWEEPS, MARGIN_PX, SLOPE_FLOOR,
};
use crate::engine::cpu::common::plane::{Band, Floats, FlowPlanes, rows_per_band};
use crate::engine::cpu::common::simd::*;

const HALF_SWEEPS: usize = 2 * HORN_SCHUNCK_SWEEPS;
const ROWS_AT_WORK: usize = HALF_SWEEPS + 2;

/// Improves `from`, along which the `derivatives` were taken.
pub(crate) fn round(
    derivatives: &Derivatives,
    smoothness: f32,
    from: &FlowPlanes,
    to: &mut FlowPlanes,
) {
    to.bands(rows_per_band(to.u.size, 1).max(2 * HALF_SWEEPS)).for_each(|bands| {
        vectorized!(simd => sweep_band(simd, derivatives, smoothness, from, bands));
    });
}

/// The rows that the sweeps are working on. Each has u, v, and the line as two slopes and an offset; and each
/// of those has its even columns apart from its odd ones, so that a vector holds pixels of one colour.
struct SweepRows {
    values: Floats,
    half_pitch: usize,
    width: usize,
}

impl SweepRows {
    const TERMS: usize = 5;

    /// The index at which a row's u starts. The other terms follow at twice `half_pitch`.
    #[inline(always)]
    fn start(&self, y: usize, parity: usize) -> usize {
        LANES + (y % ROWS_AT_WORK * Self::TERMS * 2 + parity) * self.half_pitch
    }
}

#[inline(always)]
fn sweep_band<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    smoothness: f32,
    from: &FlowPlanes,
    mut bands: [Band; 2],
) {
    let (size, pitch, owned) = (from.u.size, from.u.pitch, bands[0].rows.clone());
    let values = Floats::zeroed(LANES + ROWS_AT_WORK * SweepRows::TERMS * pitch);
    let mut rows = SweepRows { values, half_pitch: pitch / 2, width: size.width };
    for newest in owned.start.saturating_sub(HALF_SWEEPS)..owned.end + HALF_SWEEPS {
        if newest < size.height {
            load_row(simd, derivatives, smoothness, from, newest, &mut rows);
        }
        for done in 0..HALF_SWEEPS.min(newest) {
            let (y, reach) = (newest - 1 - done, HALF_SWEEPS - 1 - done);
            if y + reach >= owned.start && y < size.height {
                let around = [y.saturating_sub(1), y, (y + 1).min(size.height - 1)];
                relax(simd, &mut rows, around, (y + done) % 2);
            }
        }
        let Some(y) = newest.checked_sub(HALF_SWEEPS).filter(|y| owned.contains(y)) else {
            continue;
        };
        for (axis, band) in bands.iter_mut().enumerate() {
            let [even, odd] = [0, 1].map(|parity| rows.start(y, parity) + axis * pitch);
            for at in (0..size.width.div_ceil(2)).step_by(LANES) {
                let (left, right) = load(simd, &rows.values, even + at).interleave(load(
                    simd,
                    &rows.values,
                    odd + at,
                ));
                store(left, band.row(y), MARGIN_PX + 2 * at);
                store(right, band.row(y), MARGIN_PX + 2 * at + LANES);
            }
            band.repeat_edges(y);
        }
    }
}

/// Loads row `y` into `rows`. Its line is scaled so that the best flow is
/// `mean - slope * (slope . mean + offset)`.
#[inline(always)]
fn load_row<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    smoothness: f32,
    from: &FlowPlanes,
    y: usize,
    rows: &mut SweepRows,
) {
    let [us, vs, xs, ys, ts] = [&from.u, &from.v, &derivatives.x, &derivatives.y, &derivatives.t]
        .map(|plane| plane.row(y as isize));
    let (start, half_pitch) = (rows.start(y, 0), rows.half_pitch);
    for at in (0..rows.width.div_ceil(2)).step_by(LANES) {
        let mut halves = [[splat(simd, 0.0); SweepRows::TERMS]; 2];
        for (half, terms) in halves.iter_mut().enumerate() {
            let at = MARGIN_PX + 2 * at + half * LANES;
            let (u, v) = (load(simd, us, at), load(simd, vs, at));
            let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
            let squared = x.mul_add(x, y * y);
            let stiffness = t.mul_add(t, squared + SLOPE_FLOOR) * (smoothness * smoothness);
            let scale = 1.0 / (stiffness + squared).sqrt();
            *terms = [u, v, x * scale, y * scale, (t - x.mul_add(u, y * v)) * scale];
        }
        for (term, (left, right)) in halves[0].into_iter().zip(halves[1]).enumerate() {
            let (even, odd) = left.deinterleave(right);
            store(even, &mut rows.values, start + 2 * term * half_pitch + at);
            store(odd, &mut rows.values, start + (2 * term + 1) * half_pitch + at);
        }
    }
}

/// Updates those pixels of the middle row of `around` whose column has this `parity`.
#[inline(always)]
fn relax<S: Simd>(simd: S, rows: &mut SweepRows, around: [usize; 3], parity: usize) {
    let (pitch, width) = (2 * rows.half_pitch, rows.width);
    let [above, own, below] = around.map(|y| rows.start(y, parity));
    let left = rows.start(around[1], 1 - parity) + parity - 1;
    let values = &mut *rows.values;
    // Past the edge, a pixel is its own neighbour.
    for axis in [0, pitch] {
        if parity == 0 {
            values[left + axis] = values[own + axis];
        }
        if parity == (width - 1) % 2 {
            let last = axis + (width - 1) / 2;
            values[left + 1 + last] = values[own + last];
        }
    }
    for at in (0..width.div_ceil(2)).step_by(LANES) {
        let mut means = [splat(simd, 0.0); 2];
        for (mean, at) in means.iter_mut().zip([at, at + pitch]) {
            let beside = load(simd, values, left + at) + load(simd, values, left + 1 + at);
            *mean =
                (beside + load(simd, values, above + at) + load(simd, values, below + at)) * 0.25;
        }
        let at = own + at;
        let slopes = [load(simd, values, at + 2 * pitch), load(simd, values, at + 3 * pitch)];
        let offset = load(simd, values, at + 4 * pitch);
        let misfit = slopes[0].mul_add(means[0], slopes[1].mul_add(means[1], offset));
        for (axis, at) in [at, at + pitch].into_iter().enumerate() {
            let best = means[axis] - slopes[axis] * misfit;
            store(
                lerp(load(simd, values, at), best, splat(simd, HORN_SCHUNCK_OVER_RELAXATION)),
                values,
                at,
            );
        }
    }
}

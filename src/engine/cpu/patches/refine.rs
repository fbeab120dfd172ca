//! One reweighting of the variational refinement, by over-relaxed red-black sweeps. Twin of
//! `kernels/refine.slang`.
//!
//! Each thread takes a band, with as many rows around it as the sweeps reach, and runs all sweeps
//! down it at once, each a row behind the one before. So the rows at work stay in the cache, and
//! the result is that of whole sweeps over the whole level, wherever the bands are cut.

use rayon::prelude::*;

use super::energy::Energy;
use crate::engine::constants::{ANCHOR_WEIGHT, MARGIN_PX, REFINE_OVER_RELAXATION, REFINE_SWEEPS};
use crate::engine::cpu::common::plane::{Band, Floats, FlowPlanes, rows_per_band};
use crate::engine::cpu::common::simd::*;

pub(crate) fn refine(energy: Energy, to: &mut FlowPlanes) {
    to.bands(rows_per_band(to.u.size, 1).max(16))
        .for_each(|bands| vectorized!(simd => refine_band(simd, energy, bands)));
}

/// The terms that a sweep reads for a pixel. With `sum` the neighbours' flows weighted by their couplings,
/// `flow = (1 - REFINE_OVER_RELAXATION) * flow + [XX XY; XY YY] * sum + [X; Y]`.
#[derive(Clone, Copy)]
enum Term {
    U,
    V,
    Rightward,
    Downward,
    Xx,
    Xy,
    Yy,
    X,
    Y,
}
const TERMS: usize = 9;

/// The rows that the sweeps are working on. Each term of a row has its even columns apart from its odd ones,
/// so that a vector holds pixels of one colour, and zeros either side of them.
struct RefineRows<'a> {
    values: &'a mut [f32],
    rows: usize,
    half_pitch: usize,
}

impl RefineRows<'_> {
    #[inline(always)]
    fn start(&self, y: isize, term: Term, parity: usize) -> usize {
        let row = (y + self.rows as isize) as usize % self.rows;
        LANES + ((row * TERMS + term as usize) * 2 + parity) * self.half_pitch
    }
}

#[inline(always)]
fn refine_band<S: Simd>(simd: S, energy: Energy, [mut us, mut vs]: [Band; 2]) {
    let (height, pitch) = (energy.start.u.size.height as isize, energy.start.u.pitch);
    let half_sweeps = 2 * REFINE_SWEEPS;
    let (first, end) = (us.rows.start as isize, us.rows.end as isize);
    let (rows, half_pitch) = (half_sweeps as usize + 2, pitch / 2);
    let mut values = Floats::zeroed(LANES + rows * TERMS * pitch);
    let mut window = RefineRows { values: &mut values, rows, half_pitch };
    let mut couplings = [(); 3].map(|()| Floats::zeroed(pitch));
    for newest in (first - half_sweeps).max(0)..end + half_sweeps {
        if newest < height {
            let [rightward, downward, upward] = &mut couplings;
            std::mem::swap(downward, upward);
            energy.couplings(simd, newest, rightward, downward);
            load_row(simd, energy, newest, [rightward, downward, upward], &mut window);
        }
        for done in 0..half_sweeps {
            let (y, reach) = (newest - 1 - done, half_sweeps - 1 - done);
            if y >= (first - reach).max(0) && y < height {
                relax(simd, &mut window, y, (y + done) as usize % 2);
            }
        }
        let y = newest - half_sweeps;
        if y >= first {
            for (band, term) in [(&mut us, Term::U), (&mut vs, Term::V)] {
                let (even, odd) = (window.start(y, term, 0), window.start(y, term, 1));
                let out = band.row(y as usize);
                for at in (0..half_pitch - LANES).step_by(LANES) {
                    let (left, right) = load(simd, window.values, even + at).interleave(load(
                        simd,
                        window.values,
                        odd + at,
                    ));
                    store(left, out, MARGIN_PX + 2 * at);
                    store(right, out, MARGIN_PX + 2 * at + LANES);
                }
                band.repeat_edges(y as usize);
            }
        }
    }
}

/// Loads row `y` into the window.
#[inline(always)]
fn load_row<S: Simd>(
    simd: S,
    energy: Energy,
    y: isize,
    [rightward, downward, upward]: [&[f32]; 3],
    window: &mut RefineRows,
) {
    let rows = energy.data_rows(y);
    let (start, half_pitch) = (window.start(y, Term::U, 0), window.half_pitch);
    for at in (0..half_pitch - LANES).step_by(LANES) {
        let mut halves = [[splat(simd, 0.0); TERMS]; 2];
        for (half, terms) in halves.iter_mut().enumerate() {
            let at = MARGIN_PX + 2 * at + half * LANES;
            let (u, v) = (load(simd, rows.current[0], at), load(simd, rows.current[1], at));
            let (right, down) = (load(simd, rightward, at), load(simd, downward, at));
            let couplings = (right + down)
                + (load(simd, rightward, at - 1) + load(simd, upward, at))
                + ANCHOR_WEIGHT;
            let data = rows.system(simd, at);
            let (x, y) = (u.mul_add(ANCHOR_WEIGHT, data.x), v.mul_add(ANCHOR_WEIGHT, data.y));
            let determinant = data.xx.mul_sub(data.yy, data.xy * data.xy).max(0.0);
            let scale = REFINE_OVER_RELAXATION
                / couplings.mul_add(data.xx + data.yy + couplings, determinant);
            let (xx, xy, yy) =
                ((data.yy + couplings) * scale, -data.xy * scale, (data.xx + couplings) * scale);
            *terms = [u, v, right, down, xx, xy, yy, xx.mul_add(x, xy * y), xy.mul_add(x, yy * y)];
        }
        for (term, (left, right)) in halves[0].into_iter().zip(halves[1]).enumerate() {
            let (even, odd) = left.deinterleave(right);
            store(even, window.values, start + 2 * term * half_pitch + at);
            store(odd, window.values, start + (2 * term + 1) * half_pitch + at);
        }
    }
}

/// Updates the pixels of row `y` whose column has this `parity`.
#[inline(always)]
fn relax<S: Simd>(simd: S, window: &mut RefineRows, y: isize, parity: usize) {
    let term_pitch = 2 * window.half_pitch;
    let [above, own, below] = [y - 1, y, y + 1].map(|y| window.start(y, Term::U, parity));
    let left = window.start(y, Term::U, 1 - parity) + parity - 1;
    let values = &mut *window.values;
    let keep = 1.0 - REFINE_OVER_RELAXATION;
    for at in (0..window.half_pitch - LANES).step_by(LANES) {
        macro_rules! term {
            ($start:expr, $term:expr) => {
                load(simd, values, $start + $term as usize * term_pitch + at)
            };
        }
        let (to_left, to_right) = (term!(left, Term::Rightward), term!(own, Term::Rightward));
        let (to_above, to_below) = (term!(above, Term::Downward), term!(own, Term::Downward));
        let mut sums = [splat(simd, 0.0); 2];
        for (sum, axis) in sums.iter_mut().zip([Term::U, Term::V]) {
            *sum = to_left.mul_add(term!(left, axis), to_right * term!(left + 1, axis))
                + to_above.mul_add(term!(above, axis), to_below * term!(below, axis));
        }
        let xy = term!(own, Term::Xy);
        let u = term!(own, Term::U).mul_add(keep, term!(own, Term::X));
        let v = term!(own, Term::V).mul_add(keep, term!(own, Term::Y));
        let u = term!(own, Term::Xx).mul_add(sums[0], xy.mul_add(sums[1], u));
        let v = term!(own, Term::Yy).mul_add(sums[1], xy.mul_add(sums[0], v));
        store(u, values, own + at);
        store(v, values, own + term_pitch + at);
    }
}

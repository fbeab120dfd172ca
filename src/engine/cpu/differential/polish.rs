//! One round of the polish that chooses its own window. Twin of `kernels/polish.slang`.
//!
//! A round takes a Lucas-Kanade step under a very narrow window, and then [`Bands`] keeps of the stepped flow
//! only what stands above the noise. That flow is smooth enough to be held at half size.

use rayon::prelude::*;

use super::bands::Bands;
use super::border::continue_row;
use super::derivatives::Derivatives;
use crate::data::Size;
use crate::engine::constants::{
    CELL_PX, FINE_DAMPING, FINE_MIN_DAMPING, FINE_MISFIT_PER_NOISE, FINE_MISFIT_PER_SLOPE,
    FINE_WINDOW, MARGIN_PX, MAX_WINDOW_STEP_PX, NOISE_SIGMA_CELLS, OUTERMOST_STEP_SHARE,
};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{
    Band, Floats, FlowPlanes, Plane, repeat_edges, rows_per_band,
};
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::{cells, gaussian_taps, halved};

pub(crate) struct Polish {
    /// The means of It squared and of the squared slope: over each cell, and around it.
    own_means: [Plane; 2],
    means: [Plane; 2],
    /// The stepped flow at half size, in the frame's pixels.
    fine: FlowPlanes,
    bands: Bands,
}

impl Polish {
    pub fn new(size: Size) -> Self {
        let means = || [(); 2].map(|()| Plane::new(cells(size)));
        Self {
            own_means: means(),
            means: means(),
            fine: FlowPlanes::new(halved(size)),
            bands: Bands::new(size),
        }
    }

    /// The first half of a round: a step from `flow`, along which the `derivatives` were taken.
    pub fn step(&mut self, derivatives: &Derivatives, flow: &FlowPlanes) {
        let Self { own_means, means, fine, .. } = self;
        let rows = rows_per_band(flow.u.size, 2);
        let [misfits, slopes] =
            own_means.each_mut().map(|plane| plane.bands(rows.div_ceil(CELL_PX)));
        misfits
            .zip(slopes)
            .for_each(|bands| vectorized!(simd => means_band(simd, derivatives, bands.into())));
        for (own, around) in own_means.iter().zip(&mut *means) {
            blur(own, &gaussian_taps(NOISE_SIGMA_CELLS), around);
        }
        fine.bands(rows.div_ceil(2)).for_each(
            |bands| vectorized!(simd => step_band(simd, derivatives, means, flow, bands)),
        );
    }

    /// The second half of a round, which removes the step's noise and writes the improved flow.
    pub fn denoise(&mut self, flow: &mut FlowPlanes) {
        self.bands.keep_signal(&mut self.fine, &self.means);
        double(&self.fine, flow);
    }

    /// [`Self::denoise`], in which the flow and the bands never hold their memory at the same time.
    pub fn denoise_in_low_memory(mut self, flow: &mut FlowPlanes) {
        flow.u.release();
        flow.v.release();
        self.bands.keep_signal(&mut self.fine, &self.means);
        drop(self.bands);
        double(&self.fine, flow);
    }
}

fn double(fine: &FlowPlanes, flow: &mut FlowPlanes) {
    let rows = rows_per_band(flow.u.size, 2);
    for (half, whole) in [(&fine.u, &mut flow.u), (&fine.v, &mut flow.v)] {
        whole.bands(rows).for_each(|band| vectorized!(simd => double_band(simd, half, band)));
    }
}

/// Averages It squared and the squared slope over each cell. The outermost derivatives are zero, and so are
/// those past the row's end: no cell needs a clamp.
#[inline(always)]
fn means_band<S: Simd>(simd: S, Derivatives { x, y, t, .. }: &Derivatives, mut bands: [Band; 2]) {
    for row in bands[0].rows.clone() {
        let lines = [0, 1, 2, 3]
            .map(|down| [x, y, t].map(|plane| plane.clamped_row((row * CELL_PX + down) as isize)));
        for left in (0..x.size.width).step_by(LANES) {
            let (at, mut sums) = (MARGIN_PX + left, [splat(simd, 0.0); 2]);
            for [xs, ys, ts] in lines {
                let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
                sums = [t.mul_add(t, sums[0]), x.mul_add(x, y.mul_add(y, sums[1]))];
            }
            for (band, sum) in bands.iter_mut().zip(sums) {
                let columns = <[f32; LANES]>::from(sum / (CELL_PX * CELL_PX) as f32);
                let means = &mut band.row(row)[MARGIN_PX + left / CELL_PX..];
                for (mean, [a, b, c, d]) in means.iter_mut().zip(columns.as_chunks().0) {
                    *mean = (a + b) + (c + d);
                }
            }
        }
    }
}

/// Fills a row with `REPEATS` copies of each cell's value.
#[inline(always)]
fn spread<const REPEATS: usize>(cells: &Plane, row: usize, to: &mut [f32]) {
    let values = &cells.clamped_row(row as isize)[MARGIN_PX..];
    for (copies, &value) in to[MARGIN_PX..].as_chunks_mut::<REPEATS>().0.iter_mut().zip(values) {
        *copies = [value; REPEATS];
    }
}

/// The sums of a full-size line under a symmetric window, for the 16 pixels at half size from `x` on.
#[inline(always)]
fn halve_line<S: Simd, const N: usize>(
    simd: S,
    line: &[f32],
    x: usize,
    wing: [f32; N],
) -> f32x16<S> {
    let (at, mut sum) = (MARGIN_PX + 2 * x, splat(simd, 0.0));
    for (step, weight) in wing.into_iter().enumerate() {
        let (left, right) = (at - step, at + 1 + step);
        let first = load(simd, line, left) + load(simd, line, right);
        let (pairs, _) =
            first.deinterleave(load(simd, line, left + LANES) + load(simd, line, right + LANES));
        sum = pairs.mul_add(weight, sum);
    }
    sum
}

/// Writes the flow at half size, plus the step that the window around each of its pixels asks for.
#[inline(always)]
fn step_band<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    [misfits, slopes]: &[Plane; 2],
    flow: &FlowPlanes,
    mut bands: [Band; 2],
) {
    /// A cubic through four pixels, which gives their middle without a blur.
    const MIDDLE: [f32; 2] = [9.0 / 16.0, -1.0 / 16.0];
    let (&Plane { size, pitch, .. }, rows, width) =
        (&flow.u, bands[0].rows.clone(), bands[0].width);
    let (last_row, line) = (halved(size).height - 1, || Floats::zeroed(pitch));
    let (mut products, mut around) = ([(); 5].map(|()| line()), line());
    // Row y's products, summed along x, are at y % 8.
    let mut halved_rows = [(); 8].map(|()| [(); 5].map(|()| line()));
    for y in 2 * rows.start as isize - 3..2 * rows.end as isize + 3 {
        let inside = y.clamp(0, size.height as isize - 1);
        spread::<CELL_PX>(misfits, inside as usize / CELL_PX, &mut around);
        multiply_row(simd, derivatives, inside, &around, &mut products);
        for (product, halved) in products.iter().zip(&mut halved_rows[y.rem_euclid(8) as usize]) {
            for x in (0..width).step_by(LANES) {
                store(halve_line(simd, product, x, FINE_WINDOW), halved, x);
            }
        }
        if y % 2 != 0 || y < 2 * rows.start as isize + 4 {
            continue;
        }
        let (top, row) = (y - 4, (y - 4) as usize / 2);
        for (band, plane) in bands.iter_mut().zip([&flow.u, &flow.v]) {
            let [a, b, c, d] = [-1, 0, 1, 2].map(|step| plane.clamped_row(top + step));
            for at in (MARGIN_PX..MARGIN_PX + size.width).step_by(LANES) {
                let outer = (load(simd, a, at) + load(simd, d, at)) * MIDDLE[1];
                store(
                    (load(simd, b, at) + load(simd, c, at)).mul_add(MIDDLE[0], outer),
                    &mut around,
                    at,
                );
            }
            repeat_edges(&mut around, MARGIN_PX, size.width);
            for x in (0..width).step_by(LANES) {
                store(halve_line(simd, &around, x, MIDDLE), band.row(row), MARGIN_PX + x);
            }
        }
        spread::<2>(slopes, row / 2, &mut around);
        for x in (0..width).step_by(LANES) {
            let mut sums = [splat(simd, 0.0); 5];
            for (step, weight) in (0..).zip(FINE_WINDOW) {
                let [above, below] =
                    [top - step, top + 1 + step].map(|y| &halved_rows[y.rem_euclid(8) as usize]);
                for (sum, (above, below)) in sums.iter_mut().zip(above.iter().zip(below)) {
                    *sum = (load(simd, above, x) + load(simd, below, x)).mul_add(weight, *sum);
                }
            }
            let (at, xs) = (MARGIN_PX + x, count_from(simd, x as f32));
            let inset = xs.min(-xs + (width - 1) as f32).min(row.min(last_row - row) as f32);
            let share = (inset.max(0.0) + OUTERMOST_STEP_SHARE).min(1.0);
            for (band, step_px) in bands.iter_mut().zip(solve(sums, load(simd, &around, at))) {
                store(step_px.mul_add(share, load(simd, band.row(row), at)), band.row(row), at);
            }
        }
        continue_row(flow, row, &mut bands);
        bands.iter_mut().for_each(|band| band.repeat_edges(row));
    }
}

/// Fills `products` with xx, xy, yy, xt and yt. A pixel counts for less the more its It exceeds what
/// its slope and the `misfits` around can explain.
#[inline(always)]
fn multiply_row<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    y: isize,
    misfits: &[f32],
    products: &mut [Floats; 5],
) {
    let [xs, ys, ts] = [&derivatives.x, &derivatives.y, &derivatives.t].map(|plane| plane.row(y));
    for at in (MARGIN_PX..MARGIN_PX + derivatives.x.size.width).step_by(LANES) {
        let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
        let of_noise = load(simd, misfits, at).mul_add(FINE_MISFIT_PER_NOISE, 1e-6);
        let allowed = x.mul_add(x, y * y).mul_add(FINE_MISFIT_PER_SLOPE, of_noise);
        let weight = allowed / t.mul_add(t, allowed);
        let (along_x, along_y) = (x * weight, y * weight);
        for (row, product) in products.iter_mut().zip([
            along_x * x,
            along_x * y,
            along_y * y,
            along_x * t,
            along_y * t,
        ]) {
            store(product, row, at);
        }
    }
}

#[inline(always)]
fn solve<S: Simd>([xx, xy, yy, xt, yt]: [f32x16<S>; 5], slopes: f32x16<S>) -> [f32x16<S>; 2] {
    let damping = slopes.mul_add(FINE_DAMPING, FINE_MIN_DAMPING);
    let scale = 1.0 / (xx + yy + damping).mul_add(damping, xx.mul_sub(yy, xy * xy).max(0.0));
    let u = xy.mul_sub(yt, (yy + damping) * xt) * scale;
    let v = xy.mul_sub(xt, (xx + damping) * yt) * scale;
    [
        u.max(-MAX_WINDOW_STEP_PX).min(MAX_WINDOW_STEP_PX),
        v.max(-MAX_WINDOW_STEP_PX).min(MAX_WINDOW_STEP_PX),
    ]
}

/// The Catmull-Rom cubic a quarter of the way from `near` to `far`.
#[inline(always)]
fn quarter_way<S: Simd>([behind, near, far, beyond]: [f32x16<S>; 4]) -> f32x16<S> {
    let (behind, far, beyond) = (behind - near, far - near, beyond - near);
    behind.mul_add(-9.0, far.mul_add(29.0, beyond * -3.0)).mul_add(1.0 / 128.0, near)
}

/// Doubles a plane's size by cubics, since bilinear samples would blur the flow anew in every round.
#[inline(always)]
fn double_band<S: Simd>(simd: S, half: &Plane, mut band: Band) {
    let mut line = Floats::zeroed(half.pitch);
    for y in band.rows.clone() {
        let (near, side) = (y as isize / 2, y as isize % 2 * 2 - 1);
        let [a, b, c, d] = [-1, 0, 1, 2].map(|step| half.clamped_row(near + step * side));
        for at in (MARGIN_PX..MARGIN_PX + half.size.width).step_by(LANES) {
            store(
                quarter_way([
                    load(simd, a, at),
                    load(simd, b, at),
                    load(simd, c, at),
                    load(simd, d, at),
                ]),
                &mut line,
                at,
            );
        }
        repeat_edges(&mut line, MARGIN_PX, half.size.width);
        for x in (0..half.size.width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let (a, b, here) =
                (load(simd, &line, at - 2), load(simd, &line, at - 1), load(simd, &line, at));
            let (c, d) = (load(simd, &line, at + 1), load(simd, &line, at + 2));
            let (left, right) =
                quarter_way([c, here, b, a]).interleave(quarter_way([b, here, c, d]));
            store(left, band.row(y), at + x);
            store(right, band.row(y), at + x + LANES);
        }
        band.repeat_edges(y);
    }
}

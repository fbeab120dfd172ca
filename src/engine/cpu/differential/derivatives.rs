//! Ix, Iy and It along a flow. Twin of `kernels/derivatives.slang`.
//!
//! Both frames are first reduced to their detail, which is the luma less its shading, divided by that
//! shading. The shading is the blurred luma. So a change of light is no motion. The later frame is then
//! warped as a cubic spline, since a cheaper interpolation pulls the flow towards whole pixels. Ix and Iy are
//! five-point differences of the two frames' mean.

use rayon::prelude::*;

use crate::data::Size;
use crate::engine::constants::{DARK_LEVEL, MARGIN_PX};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::spline::sample_spline;
use crate::engine::cpu::frame::pyramid::LevelPair;
use crate::engine::plan::{SOFTENING_TAPS, shading_taps, spline_taps};

pub(crate) struct Derivatives {
    /// The two frames' details in grey levels, the earlier first.
    pub details: [Plane; 2],
    /// The spline's coefficients of the later frame's detail.
    pub spline: Plane,
    pub mean: Plane,
    /// Ix, Iy and It are zero on the outermost pixels, and fade to zero as the flow's end nears the edge. So
    /// a sum that clamps at the border adds nothing from beyond it.
    pub x: Plane,
    pub y: Plane,
    pub t: Plane,
}

impl Derivatives {
    pub fn new(size: Size) -> Self {
        let [earlier, later, spline, mean, x, y, t] = [(); 7].map(|()| Plane::unwritten(size));
        Self { details: [earlier, later], spline, mean, x, y, t }
    }

    /// Computes the details of a new pair. If `is_softened`, both frames are blurred a little.
    pub fn prepare(&mut self, pair: LevelPair, is_softened: bool) {
        let (taps, rows) = (shading_taps(), rows_per_band(pair.from.size, 2));
        for (frame, detail) in [pair.from, pair.to].into_iter().zip(&mut self.details) {
            blur(frame, &taps, detail);
            detail.bands(rows).for_each(|mut band| {
                vectorized!(simd => for y in band.rows.clone() {
                    let (lumas, row) = (frame.row(y as isize), band.row(y));
                    for at in (0..row.len()).step_by(LANES) {
                        let shading = load(simd, row, at);
                        let scale = 2.0 * DARK_LEVEL * pair.gain / shading.max(0.0).mul_add(pair.gain, DARK_LEVEL);
                        store((load(simd, lumas, at) - shading) * scale, row, at);
                    }
                    band.repeat_edges(y);
                });
            });
        }
        if !is_softened {
            return blur(&self.details[1], &spline_taps(), &mut self.spline);
        }
        // The sharp detail is the spline's coefficients for the softened one.
        for detail in &mut self.details {
            blur(detail, &SOFTENING_TAPS, &mut self.spline);
            std::mem::swap(detail, &mut self.spline);
        }
        self.spline.repeat_edge_rows();
    }

    /// Warps the later frame back along `flow`, and differentiates.
    pub fn derive(&mut self, flow: &FlowPlanes, clearance_px: f32) {
        self.warp(flow);
        self.differentiate(flow, clearance_px);
    }

    /// [`Self::derive`] for softened details, which holds one plane less at a time.
    pub fn derive_in_low_memory(&mut self, flow: &FlowPlanes, clearance_px: f32) {
        blur(&self.spline, &SOFTENING_TAPS, &mut self.details[1]);
        self.warp(flow);
        self.details[1].release();
        self.differentiate(flow, clearance_px);
    }

    fn warp(&mut self, flow: &FlowPlanes) {
        let Self { details, spline, mean, t, .. } = self;
        let rows = rows_per_band(mean.size, 4);
        mean.bands(rows).zip(t.bands(rows)).for_each(|bands| {
            vectorized!(simd => warp_band(simd, details, spline, flow, bands.into()));
        });
    }

    fn differentiate(&mut self, flow: &FlowPlanes, clearance_px: f32) {
        let Self { mean, x, y, t, .. } = self;
        let rows = rows_per_band(mean.size, 4);
        (x.bands(rows), y.bands(rows), t.bands(rows)).into_par_iter().for_each(|bands| {
            vectorized!(simd => slopes_band(simd, mean, flow, clearance_px, bands.into()));
        });
    }
}

#[inline(always)]
fn warp_band<S: Simd>(
    simd: S,
    [earlier, later]: &[Plane; 2],
    spline: &Plane,
    flow: &FlowPlanes,
    [mut means, mut changes]: [Band; 2],
) {
    for y in means.rows.clone() {
        let [us, vs, earlier, later] =
            [&flow.u, &flow.v, earlier, later].map(|plane| plane.row(y as isize));
        for x in (0..means.width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let (u, v, earlier) = (load(simd, us, at), load(simd, vs, at), load(simd, earlier, at));
            // Zero flow takes the pixel itself, so that identical frames differ by exactly nothing.
            let at_rest = (u.abs() + v.abs()).simd_eq(0.0);
            let warped = sample_spline(simd, spline, [x, y], [u, v]);
            let later = at_rest.select(load(simd, later, at), warped);
            store((earlier + later) * 0.5, means.row(y), at);
            store(later - earlier, changes.row(y), at);
        }
        means.repeat_edges(y);
    }
}

#[inline(always)]
fn slopes_band<S: Simd>(
    simd: S,
    mean: &Plane,
    flow: &FlowPlanes,
    clearance_px: f32,
    mut bands: [Band; 3],
) {
    let [last_x, last_y] = [mean.size.width, mean.size.height].map(|side| (side - 1) as f32);
    for y in bands[0].rows.clone() {
        let [a, b, here, c, d] = [-2, -1, 0, 1, 2].map(|step| mean.clamped_row(y as isize + step));
        let (us, vs) = (flow.u.row(y as isize), flow.v.row(y as isize));
        let [along_x, along_y, changes] = bands.each_mut().map(|band| band.row(y));
        for x in (0..mean.size.width).step_by(LANES) {
            let (at, xs) = (MARGIN_PX + x, count_from(simd, x as f32));
            let of_row = edge_share(xs, load(simd, us, at), last_x, clearance_px);
            let of_column =
                edge_share(splat(simd, y as f32), load(simd, vs, at), last_y, clearance_px);
            let share = of_row.min(of_column).max(0.0).min(1.0);
            let across = (load(simd, here, at + 1) - load(simd, here, at - 1))
                .mul_add(8.0, load(simd, here, at - 2) - load(simd, here, at + 2));
            let down = (load(simd, c, at) - load(simd, b, at))
                .mul_add(8.0, load(simd, a, at) - load(simd, d, at));
            store(across * share * (1.0 / 12.0), along_x, at);
            store(down * share * (1.0 / 12.0), along_y, at);
            store(load(simd, changes, at) * share, changes, at);
        }
    }
}

/// Along one axis, how much a vector's derivatives count. The result is 1 or more away from the frame's edges.
#[inline(always)]
fn edge_share<S: Simd>(
    start_px: f32x16<S>,
    shift_px: f32x16<S>,
    last_px: f32,
    clearance_px: f32,
) -> f32x16<S> {
    let (end_px, crossing_px) = (start_px + shift_px, shift_px.abs().min(clearance_px));
    let inset_px = start_px.min(end_px).min(-start_px.max(end_px) + last_px);
    crossing_px.mul_add(-0.5, inset_px) / (crossing_px + 1.0)
}

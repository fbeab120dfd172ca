//! The energy that refinement lowers, as a linear system for each pixel. Twin of
//! `kernels/energy.slangh`.

use super::warp::Warped;
use crate::engine::constants::{
    BRIGHTNESS_WEIGHT, DATA_SOFTNESS_PX, GRADIENT_FLOOR, GRADIENT_WEIGHT, MARGIN_PX,
    SMOOTHNESS_SOFTNESS, SMOOTHNESS_WEIGHT,
};
use crate::engine::cpu::common::plane::FlowPlanes;
use crate::engine::cpu::common::simd::*;

/// The energy around a flow.
#[derive(Clone, Copy)]
pub(crate) struct Energy<'a> {
    /// The flow that `warped` was made with.
    pub start: &'a FlowPlanes,
    pub warped: &'a Warped,
    /// The flow so far, which sets the robust weights.
    pub current: &'a FlowPlanes,
}

/// The data terms of 16 pixels: `[xx xy; xy yy] * flow = [x; y]` is where they are least.
pub(crate) struct System<S: Simd> {
    pub xx: f32x16<S>,
    pub xy: f32x16<S>,
    pub yy: f32x16<S>,
    pub x: f32x16<S>,
    pub y: f32x16<S>,
}

impl Energy<'_> {
    /// Computes the smoothness weights between each pixel of row `y` and its neighbours to the right and
    /// below.
    #[inline(always)]
    pub fn couplings<S: Simd>(
        &self,
        simd: S,
        y: isize,
        rightward: &mut [f32],
        downward: &mut [f32],
    ) {
        let FlowPlanes { u, v } = self.current;
        let (us, vs) = (u.row(y), v.row(y));
        let (us_below, vs_below) = (u.clamped_row(y + 1), v.clamped_row(y + 1));
        let has_below = if y + 1 < u.size.height as isize { 1.0 } else { 0.0 };
        let softness = SMOOTHNESS_SOFTNESS * SMOOTHNESS_SOFTNESS;
        for at in (MARGIN_PX..u.pitch - MARGIN_PX).step_by(LANES) {
            let (u, v) = (load(simd, us, at), load(simd, vs, at));
            let (ux, vx) = (load(simd, us, at + 1) - u, load(simd, vs, at + 1) - v);
            let (uy, vy) = (load(simd, us_below, at) - u, load(simd, vs_below, at) - v);
            let steepness =
                ux.mul_add(ux, vx.mul_add(vx, uy.mul_add(uy, vy.mul_add(vy, softness))));
            let coupling = SMOOTHNESS_WEIGHT / steepness.sqrt();
            store(coupling, rightward, at);
            store(coupling * has_below, downward, at);
        }
        rightward[MARGIN_PX + u.size.width - 1..].fill(0.0);
    }

    /// The rows that [`DataRows::system`] reads for row `y`.
    #[inline(always)]
    pub fn data_rows(&self, y: isize) -> DataRows<'_> {
        let size = self.start.u.size;
        DataRows {
            means: [-2, -1, 0, 1, 2].map(|step| self.warped.mean.clamped_row(y + step)),
            changes: [-1, 0, 1].map(|step| self.warped.change.clamped_row(y + step)),
            start: [self.start.u.row(y), self.start.v.row(y)],
            current: [self.current.u.row(y), self.current.v.row(y)],
            y: y as f32,
            last: [size.width as f32 - 1.0, size.height as f32 - 1.0],
        }
    }
}

pub(crate) struct DataRows<'a> {
    means: [&'a [f32]; 5],
    changes: [&'a [f32]; 3],
    start: [&'a [f32]; 2],
    pub current: [&'a [f32]; 2],
    y: f32,
    last: [f32; 2],
}

impl DataRows<'_> {
    #[inline(always)]
    pub fn system<S: Simd>(&self, simd: S, at: usize) -> System<S> {
        let [above2, above, here, below, below2] = self.means;
        let centre = load(simd, here, at);
        let (left, right) = (load(simd, here, at - 1), load(simd, here, at + 1));
        let (up, down) = (load(simd, above, at), load(simd, below, at));
        let (ix, iy) = ((right - left) * 0.5, (down - up) * 0.5);
        let ixx = centre.mul_add(-2.0, load(simd, here, at - 2) + load(simd, here, at + 2)) * 0.25;
        let iyy = centre.mul_add(-2.0, load(simd, above2, at) + load(simd, below2, at)) * 0.25;
        let ixy = ((load(simd, below, at + 1) - load(simd, below, at - 1))
            - (load(simd, above, at + 1) - load(simd, above, at - 1)))
            * 0.25;
        let [above, here, below] = self.changes;
        let it = load(simd, here, at);
        let ixt = (load(simd, here, at + 1) - load(simd, here, at - 1)) * 0.5;
        let iyt = (load(simd, below, at) - load(simd, above, at)) * 0.5;

        let (u0, v0) = (load(simd, self.start[0], at), load(simd, self.start[1], at));
        let (du, dv) = (load(simd, self.current[0], at) - u0, load(simd, self.current[1], at) - v0);
        let (to_x, to_y) = (count_from(simd, (at - MARGIN_PX) as f32) + u0, v0 + self.y);
        let inside =
            to_x.min(to_y).min((self.last[0] - to_x).min(self.last[1] - to_y)).simd_ge(-0.5);
        let on = inside.select(splat(simd, 1.0), splat(simd, 0.0));

        let softness = DATA_SOFTNESS_PX * DATA_SOFTNESS_PX;
        let slope = ix.mul_add(ix, iy.mul_add(iy, GRADIENT_FLOOR));
        let residual = ix.mul_add(du, iy.mul_add(dv, it));
        let penalty = residual.mul_add(residual, slope * softness) * slope;
        let of_brightness = on * BRIGHTNESS_WEIGHT / penalty.sqrt();
        let (bx, by) = (of_brightness * ix, of_brightness * iy);

        let (curve_x, curve_y) = (ixx.mul_add(ixx, ixy * ixy), iyy.mul_add(iyy, ixy * ixy));
        let curve = (curve_x + curve_y).mul_add(0.5, GRADIENT_FLOOR);
        let (rx, ry) =
            (ixx.mul_add(du, ixy.mul_add(dv, ixt)), ixy.mul_add(du, iyy.mul_add(dv, iyt)));
        let penalty = rx.mul_add(rx, ry.mul_add(ry, curve * softness)) * curve;
        let of_gradient = on * GRADIENT_WEIGHT / penalty.sqrt();

        let xx = bx.mul_add(ix, of_gradient * curve_x);
        let xy = bx.mul_add(iy, of_gradient * ixy * (ixx + iyy));
        let yy = by.mul_add(iy, of_gradient * curve_y);
        let pull_x = bx.mul_add(it, of_gradient * ixx.mul_add(ixt, ixy * iyt));
        let pull_y = by.mul_add(it, of_gradient * ixy.mul_add(ixt, iyy * iyt));
        let (x, y) =
            (xx.mul_add(u0, xy.mul_sub(v0, pull_x)), xy.mul_add(u0, yy.mul_sub(v0, pull_y)));
        System { xx, xy, yy, x, y }
    }
}

//! Nine vectors around a pixel, and what follows from their slopes. `shaders/numbers.wgsl` has a twin of this.
//!
//! A field stores each shift at its start. As a velocity, a shift is truest at its middle, half a shift further
//! on. So the velocity at a pixel is that of the shift which passes the pixel halfway.

use super::deformation::{Slopes, vorticity_and_divergence};

/// The reach of the stencil that gives a shift at its middle. The usual steps of a grid are multiples of it, so
/// that the stencils of a grid share their columns and rows.
pub(crate) const SHIFT_REACH_PX: usize = 4;
/// A steeper slope is the edge of a moving thing. So is a vector that differs from the one half a shift back
/// by more than this share of its length.
const MAX_SMOOTH_SLOPE: f32 = 0.5;

/// The way from a pixel to the start of the shift that has its middle there, along one axis and in whole steps.
/// It is judged by the pixel's own shift.
#[inline(always)]
pub(crate) fn steps_to_start(own_shift_px: f32, step_px: usize) -> isize {
    // `floor` would be a call on processors that cannot round in one instruction.
    let steps = 0.5 - 0.5 * own_shift_px / step_px as f32;
    let whole = steps as i32;
    whole.saturating_sub(i32::from(steps < whole as f32)) as isize
}

pub(crate) struct Stencil {
    /// Three rows of three samples, each with u, v and the confidence.
    pub samples: [[[f32; 3]; 3]; 3],
    /// The width and the height that the samples span.
    pub sides_px: [usize; 2],
}

impl Stencil {
    /// The slopes that a fit to nine valid vectors gives, computed more quickly.
    #[inline(always)]
    fn slopes(&self) -> Slopes {
        let ([top, middle, bottom], [width_px, height_px]) = (&self.samples, self.sides_px);
        let mut slopes = [[0.0; 2]; 2];
        for part in 0..2 {
            let across = |row: &[[f32; 3]; 3]| row[2][part] - row[0][part];
            let down = |column: usize| bottom[column][part] - top[column][part];
            slopes[part] = [
                (across(top) + 2.0 * across(middle) + across(bottom))
                    / (4 * width_px.max(1)) as u32 as f32,
                (down(0) + 2.0 * down(1) + down(2)) / (4 * height_px.max(1)) as u32 as f32,
            ];
        }
        slopes
    }

    #[inline(always)]
    pub fn vorticity_and_divergence(&self) -> [f32; 2] {
        vorticity_and_divergence(self.slopes())
    }

    #[inline(always)]
    pub fn least_confidence(&self) -> f32 {
        let least = |least: f32, &[.., own]: &[f32; 3]| if own < least { own } else { least };
        self.samples.as_flattened().iter().fold(f32::MAX, least)
    }

    /// The shift whose middle lies `offset_px` from the stencil's centre, at a pixel that has the shift `own_px`.
    /// The result is `None` at the edge of a moving thing, where there is no such shift or more than one.
    #[inline(always)]
    pub fn shift_through(&self, offset_px: [f32; 2], own_px: [f32; 2]) -> Option<[f32; 2]> {
        let slopes @ [[du_dx, du_dy], [dv_dx, dv_dy]] = self.slopes();
        // The shift w starts at offset - w / 2, so (1 + slopes / 2) w is the shift that starts at the offset.
        let ([centre_u, centre_v, _], [right_px, down_px]) = (self.samples[1][1], offset_px);
        let u = centre_u + du_dx * right_px + du_dy * down_px;
        let v = centre_v + dv_dx * right_px + dv_dy * down_px;
        let [a, b, c, d] = [1.0 + 0.5 * du_dx, 0.5 * du_dy, 0.5 * dv_dx, 1.0 + 0.5 * dv_dy];
        let determinant = a * d - b * c;
        let shift_px = [(d * u - b * v) / determinant, (a * v - c * u) / determinant];
        let square = |[x, y]: [f32; 2]| x * x + y * y;
        let change_px2 = square([shift_px[0] - own_px[0], shift_px[1] - own_px[1]]);
        let is_smooth = slopes.as_flattened().iter().all(|slope| slope.abs() <= MAX_SMOOTH_SLOPE)
            && change_px2 <= MAX_SMOOTH_SLOPE.powi(2) * square(own_px);
        is_smooth.then_some(shift_px)
    }
}

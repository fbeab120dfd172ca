//! Sparse pyramidal Lucas-Kanade, forward and backward. Twin of `kernels/follow.slang`.

use rayon::prelude::*;

use crate::data::Track;
use crate::engine::constants::{
    LAST_COARSE_STEP_PX, LAST_FINE_STEP_PX, MAX_TRACK_STEPS, OVERHANG_PX, TRACK_DAMPING,
    TRACK_WINDOW_PX,
};
use crate::engine::cpu::common::plane::Plane;
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::frame::pyramid::Pyramid;
use crate::engine::plan::TrackPlan;

/// The distance from a window's centre to its outer columns and rows.
const REACH_PX: f32 = (TRACK_WINDOW_PX / 2) as f32;
const TRACKS_PER_TASK: usize = 64;

/// Finds where each of `tracks` has gone from the first pyramid to the second. A destination is `None` if the
/// track has left the frame, or fails the forward-backward check.
pub(crate) fn follow(
    plan: &TrackPlan,
    [earlier, later]: &[Pyramid; 2],
    tracks: &[Track],
    destinations_px: &mut Vec<Option<[f32; 2]>>,
) {
    let damping = TRACK_DAMPING
        * (earlier.intensity_range.white.max(later.intensity_range.white) / 255.0).powi(2);
    destinations_px.resize(tracks.len(), None);
    let tasks =
        destinations_px.par_chunks_mut(TRACKS_PER_TASK).zip(tracks.par_chunks(TRACKS_PER_TASK));
    tasks.for_each(|(destinations_px, tracks)| {
        vectorized!(simd => for (destination_px, track) in destinations_px.iter_mut().zip(tracks) {
            *destination_px = there_and_back(simd, plan, [earlier, later], damping, track.position_px);
        });
    });
}

#[inline(always)]
fn there_and_back<S: Simd>(
    simd: S,
    plan: &TrackPlan,
    [earlier, later]: [&Pyramid; 2],
    damping: f32,
    start_px: [f32; 2],
) -> Option<[f32; 2]> {
    let [x, y] = descend(simd, plan, [earlier, later], damping, start_px);
    let [right, bottom] = [plan.size.width, plan.size.height].map(|side| side as f32 - 1.0);
    if !(x >= 0.0 && y >= 0.0 && x <= right && y <= bottom) {
        return None;
    }
    let limit_px = plan.settings.check_px;
    if limit_px == 0.0 {
        return Some([x, y]);
    }
    let back_px = descend(simd, plan, [later, earlier], damping, [x, y]);
    let [miss_x, miss_y] = [back_px[0] - start_px[0], back_px[1] - start_px[1]];
    (miss_x * miss_x + miss_y * miss_y <= limit_px * limit_px).then_some([x, y])
}

/// Finds a point of `from` in `to`, from the coarsest level down.
#[inline(always)]
fn descend<S: Simd>(
    simd: S,
    plan: &TrackPlan,
    [from, to]: [&Pyramid; 2],
    damping: f32,
    point_px: [f32; 2],
) -> [f32; 2] {
    let mut shift_px = [0.0; 2];
    for level in (0..plan.levels).rev() {
        let scale = 1.0 / (1 << level) as f32;
        let [x, y] = [(point_px[0] + 0.5) * scale - 0.5, (point_px[1] + 0.5) * scale - 0.5];
        let (window_px, min_step_px) = match level {
            0 => (plan.settings.window_px as f32, LAST_FINE_STEP_PX),
            _ => (TRACK_WINDOW_PX as f32, LAST_COARSE_STEP_PX),
        };
        shift_px = [2.0 * shift_px[0], 2.0 * shift_px[1]];
        let window =
            TrackWindow::new(simd, &from.levels[level], [x, y], shift_px, window_px, damping);
        let mut last_px = [0.0; 2];
        for _ in 0..MAX_TRACK_STEPS {
            let mut step_px =
                window.step(simd, &to.levels[level], [x + shift_px[0], y + shift_px[1]]);
            // A step that undoes much of the last one is swinging about the answer.
            if step_px[0] * last_px[0] + step_px[1] * last_px[1] < 0.0 {
                step_px = [0.5 * step_px[0], 0.5 * step_px[1]];
            }
            (shift_px, last_px) = ([shift_px[0] + step_px[0], shift_px[1] + step_px[1]], step_px);
            if step_px[0] * step_px[0] + step_px[1] * step_px[1] < min_step_px * min_step_px {
                break;
            }
        }
    }
    [point_px[0] + shift_px[0], point_px[1] + shift_px[1]]
}

/// A window of the frame that a point comes from, a row in each vector. The last lane has no weight.
struct TrackWindow<S: Simd> {
    luma: [f32x16<S>; TRACK_WINDOW_PX],
    /// The weighted gradients along x and y, less their mean, which makes a change of brightness harmless.
    gradients: [[f32x16<S>; 2]; TRACK_WINDOW_PX],
    /// The terms xx, xy and yy of the inverse Hessian.
    inverse_hessian: [f32; 3],
}

impl<S: Simd> TrackWindow<S> {
    /// The window about `centre_px`. What lies outside the frame, here or once moved by `shift_px`,
    /// has no weight.
    #[inline(always)]
    fn new(
        simd: S,
        plane: &Plane,
        centre_px: [f32; 2],
        shift_px: [f32; 2],
        window_px: f32,
        damping: f32,
    ) -> Self {
        let across = weights(simd, centre_px[0], shift_px[0], plane.size.width, window_px);
        let down = weights(simd, centre_px[1], shift_px[1], plane.size.height, window_px);
        let (values, pitch, [right, lower]) = locate(simd, plane, centre_px, 1);
        let zero = splat(simd, 0.0);
        // The luma and twice its slope, both interpolated along x.
        let mut lines = [[zero; 2]; TRACK_WINDOW_PX + 3];
        for (row, line) in lines.iter_mut().enumerate() {
            let at = row * pitch;
            let (a, b) = (load(simd, values, at), load(simd, values, at + 1));
            let (c, d) = (load(simd, values, at + 2), load(simd, values, at + 3));
            *line = [lerp(b, c, right), lerp(c - a, d - b, right)];
        }
        let mut window = Self {
            luma: [zero; TRACK_WINDOW_PX],
            gradients: [[zero; 2]; TRACK_WINDOW_PX],
            inverse_hessian: [0.0; 3],
        };
        let (mut above, mut here) =
            (lerp(lines[0][0], lines[1][0], lower), lerp(lines[1][0], lines[2][0], lower));
        let (mut sum_x, mut sum_y) = (zero, zero);
        for row in 0..TRACK_WINDOW_PX {
            let below = lerp(lines[row + 2][0], lines[row + 3][0], lower);
            let (x, y) = (lerp(lines[row + 1][1], lines[row + 2][1], lower), below - above);
            (sum_x, sum_y) = (x.mul_add(down[row], sum_x), y.mul_add(down[row], sum_y));
            (window.luma[row], window.gradients[row]) = (here, [x, y]);
            (above, here) = (here, below);
        }
        let share = 1.0 / (across.reduce_sum() * down.reduce_sum()).max(1e-6);
        let (mean_x, mean_y) =
            ((sum_x * across).reduce_sum() * share, (sum_y * across).reduce_sum() * share);
        let (mut xx, mut xy, mut yy) = (zero, zero, zero);
        for (row, gradient) in window.gradients.iter_mut().enumerate() {
            let (x, y, weight) = (gradient[0] - mean_x, gradient[1] - mean_y, across * down[row]);
            *gradient = [x * weight, y * weight];
            xx = gradient[0].mul_add(x, xx);
            xy = gradient[0].mul_add(y, xy);
            yy = gradient[1].mul_add(y, yy);
        }
        // The gradients are twice the slopes.
        let (xx, xy, yy) = (0.5 * xx.reduce_sum(), 0.5 * xy.reduce_sum(), 0.5 * yy.reduce_sum());
        let damping = 2.0 * damping + 1e-5 * (xx + yy);
        let (xx, yy) = (xx + damping, yy + damping);
        let scale = 1.0 / (xx * yy - xy * xy);
        window.inverse_hessian = [yy * scale, -xy * scale, xx * scale];
        window
    }

    /// The inverse-compositional step from `centre_px` towards where the window is in `plane`.
    #[inline(always)]
    fn step(&self, simd: S, plane: &Plane, centre_px: [f32; 2]) -> [f32; 2] {
        let (values, pitch, [right, lower]) = locate(simd, plane, centre_px, 0);
        let mut above = lerp(load(simd, values, 0), load(simd, values, 1), right);
        let (mut sum_x, mut sum_y) = (splat(simd, 0.0), splat(simd, 0.0));
        for row in 0..TRACK_WINDOW_PX {
            let at = (row + 1) * pitch;
            let below = lerp(load(simd, values, at), load(simd, values, at + 1), right);
            let difference = self.luma[row] - lerp(above, below, lower);
            sum_x = self.gradients[row][0].mul_add(difference, sum_x);
            sum_y = self.gradients[row][1].mul_add(difference, sum_y);
            above = below;
        }
        let (x, y, [xx, xy, yy]) = (sum_x.reduce_sum(), sum_y.reduce_sum(), self.inverse_hessian);
        [xx * x + xy * y, xy * x + yy * y]
    }
}

/// The weights of a window's columns or rows: a parabola, cut off where either frame ends.
#[inline(always)]
fn weights<S: Simd>(
    simd: S,
    centre_px: f32,
    shift_px: f32,
    side_px: usize,
    window_px: f32,
) -> f32x16<S> {
    let (offsets_px, zero) = (count_from(simd, -REACH_PX), splat(simd, 0.0));
    let reached = offsets_px * (2.0 / (window_px + 1.0));
    let parabola = (-reached).mul_add(reached, 1.0).max(zero);
    let first_px = -centre_px - shift_px.min(0.0);
    let last_px = side_px as f32 - 1.0 - centre_px - shift_px.max(0.0);
    (offsets_px.simd_ge(first_px) & offsets_px.simd_le(last_px)).select(parabola, zero)
}

/// The values under a window with a rim of `rim_px`, their pitch, and the fractions of a pixel by
/// which it lies further right and lower.
#[inline(always)]
fn locate<S: Simd>(
    simd: S,
    plane: &Plane,
    [x, y]: [f32; 2],
    rim_px: usize,
) -> (&[f32], usize, [f32x16<S>; 2]) {
    let x = x.max(-OVERHANG_PX).min(plane.size.width as f32 - 1.0 + OVERHANG_PX);
    let y = y.max(-OVERHANG_PX).min(plane.size.height as f32 - 1.0 + OVERHANG_PX);
    let (left, top, reach) = (x.floor(), y.floor(), (TRACK_WINDOW_PX / 2 + rim_px) as isize);
    let (values, pitch) =
        plane.square(left as isize - reach, top as isize - reach, LANES + 1 + 2 * rim_px);
    (values, pitch, [splat(simd, x - left), splat(simd, y - top)])
}

//! Where the places of a reference have gone, so that a displacement's colours lie on the deformed specimen.

use std::sync::Arc;

use crate::analysis::field::rule::ReadingRule;
use crate::analysis::field::sampler::Vectors;
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::data::FlowGrid;
use crate::settings::{Layer, View};

/// A field whose valid displacements are all shorter is drawn where it starts.
const MIN_SHIFT_PX: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Deformed {
    /// The displacements as they were filmed, with any motion of the camera put back.
    pub shifts: Arc<ShiftGrid>,
    /// The longest valid one.
    pub reach_px: f32,
}

impl Deformed {
    /// The deformation of a field, if that is a displacement which can be seen.
    pub(super) fn of(grid: &FlowGrid, rule: &ReadingRule, view: &View) -> Option<Self> {
        (rule.has_strain && view.layers.iter().any(Self::moves)).then_some(())?;
        let (step_px, mut reach_px2) =
            (ShiftGrid::mesh_step_px(grid.frame_size, grid.step_px), 0.0_f32);
        let size = FlowGrid::cells(grid.frame_size, step_px);
        let mut shifts_px = Vec::with_capacity(size.pixels());
        for y in
            (0..size.height).map(|row| FlowGrid::pixel_of(row, step_px, grid.frame_size.height))
        {
            for x in
                (0..size.width).map(|at| FlowGrid::pixel_of(at, step_px, grid.frame_size.width))
            {
                let ([u, v], is_valid) = filmed_shift_px(grid, rule, [x, y]);
                reach_px2 = if is_valid { reach_px2.max(u * u + v * v) } else { reach_px2 };
                shifts_px.push([u, v]);
            }
        }
        let shifts = Arc::new(ShiftGrid { step_px, size, shifts_px });
        Some(Self { shifts, reach_px: reach_px2.sqrt() }).filter(|it| it.reach_px >= MIN_SHIFT_PX)
    }

    /// Whether a layer moves with the specimen. The others also tell of places that have not been followed, or of
    /// many fields.
    pub fn moves(layer: Layer) -> bool {
        layer.has_colors()
            && !matches!(
                layer,
                Layer::Statistics | Layer::Mode | Layer::Confidence | Layer::Uncertainty
            )
    }

    /// The pixel of the reference whose valid displacement ends nearest to a pixel, if one ends near it.
    pub fn start_of(
        &self,
        end: [usize; 2],
        grid: &FlowGrid,
        rule: &ReadingRule,
    ) -> Option<[usize; 2]> {
        let (step_px, sides_px) =
            (self.shifts.step_px, [grid.frame_size.width, grid.frame_size.height]);
        let miss_px = |start: [usize; 2]| {
            let (shift_px, is_valid) = filmed_shift_px(grid, rule, start);
            let [x, y] = [0, 1].map(|axis| start[axis] as f32 + shift_px[axis] - end[axis] as f32);
            is_valid.then_some((x.hypot(y), start))
        };
        let nearest = |middle: [usize; 2], reach_px: usize, step_px: usize| {
            let [columns, rows] = [0, 1].map(|axis| {
                let end = sides_px[axis].min(middle[axis] + reach_px + 1);
                (middle[axis].saturating_sub(reach_px)..end).step_by(step_px)
            });
            let starts = rows.flat_map(|y| columns.clone().map(move |x| [x, y]));
            starts.filter_map(miss_px).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (_, rough) = nearest(end, self.reach_px as usize + step_px, step_px)?;
        let (miss_px, start) = nearest(rough, 2 * step_px, 1)?;
        (miss_px <= step_px as f32).then_some(start)
    }
}

/// A pixel's displacement with any motion of the camera put back, and whether it is valid.
#[inline]
fn filmed_shift_px(grid: &FlowGrid, rule: &ReadingRule, pixel: [usize; 2]) -> ([f32; 2], bool) {
    let [u, v, confidence] = grid.at(pixel);
    let is_valid = confidence > 0.0 && rule.is_confident(confidence);
    (rule.filmed_shift_px(pixel.map(|at| at as f32), [u, v]), is_valid)
}

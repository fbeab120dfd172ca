//! A mode shape on its way to be drawn: as a layer's numbers, and as the warps that animate it.

use std::f64::consts::TAU;
use std::sync::Arc;

use crate::analysis::series::mode::{Mode, ModePlace};
use crate::analysis::series::swing::Swing;
use crate::analysis::warp::filters::Warp;
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::data::fit::quantile;
use crate::data::{FlowGrid, Size};

/// An animation moves this share of the places by less than one and a half steps of the grid.
const ANIMATED_SHARE: f32 = 0.995;
const ANIMATED_STEPS: f64 = 1.5;

#[derive(Debug, PartialEq)]
pub(crate) struct ShownMode {
    mode: Mode,
    /// The mode's deflections, in the user's units and in the place of u.
    pub deflections: FlowGrid,
}

impl ShownMode {
    /// A mode that has been measured on the grid of [`ShiftGrid::step_px`]. Places that something has passed are
    /// left out.
    pub fn new(mut mode: Mode, frame_size: Size) -> Arc<Self> {
        mode.places.iter_mut().filter(|it| it.is_passed).for_each(|it| it.swings_px = None);
        let values = mode.places.iter().map(|place| place.pixel).zip(mode.deflections());
        let deflections = FlowGrid::of_values(frame_size, ShiftGrid::step_px(frame_size), values);
        Arc::new(Self { mode, deflections })
    }

    /// The gain at which the mode is plain to see, as a round number.
    pub fn gain(&self) -> f32 {
        let swings = self.mode.places.iter().filter_map(|place| place.swings_px);
        let large_px = quantile(swings.map(|[u, v]| u.norm().hypot(v.norm())), ANIMATED_SHARE);
        let gain = (ANIMATED_STEPS * self.deflections.step_px as f64 / large_px).clamp(2.0, 1000.0);
        let decade = 10_f64.powf(gain.log10().floor());
        ((gain / decade).floor() * decade) as f32
    }

    /// The warp that shows the mode at a share of its period.
    pub fn warp(&self, period_share: f64) -> Warp {
        let (mut grid, turn) =
            (ShiftGrid::still(self.deflections.frame_size), Swing::cis(TAU * period_share));
        for &ModePlace { pixel: [x, y], swings_px, .. } in &self.mode.places {
            let at = y / grid.step_px * grid.size.width + x / grid.step_px;
            if let Some((shift_px, swings_px)) = grid.shifts_px.get_mut(at).zip(swings_px) {
                *shift_px = swings_px.map(|swing| (swing * turn).re as f32);
            }
        }
        Warp { displacements: Arc::new(grid), shake: Default::default() }
    }
}

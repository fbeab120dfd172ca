//! A mode shape on its way to be drawn: as a layer's numbers, and as the warps that animate it.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use crate::analysis::series::mode::{Mode, ModePlace};
use crate::analysis::series::modes::ModeAccumulator;
use crate::analysis::series::swing::Swing;
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::analysis::warp::warper::Warp;
use crate::data::fit::quantile;
use crate::data::{FlowGrid, Size};

/// An animation moves this share of the places by less than one and a half steps of the grid.
const ANIMATED_SHARE: f32 = 0.995;
const ANIMATED_STEPS: f64 = 1.5;
/// A growing mode is solved anew when its fields have grown by such a part, or by so many.
const UNSOLVED_PART: u64 = 4;
const MAX_UNSOLVED_FIELDS: u64 = 16;

#[derive(Debug, PartialEq)]
pub(crate) struct ShownMode {
    mode: Mode,
    /// The mode's deflections, in the user's units and in the place of u.
    pub deflections: FlowGrid,
}

/// Gathers a mode while its fields play.
pub(crate) struct GrowingMode {
    pub accumulator: ModeAccumulator,
    frame_size: Size,
    /// The mode as it was last solved, and the number of fields that it had then.
    solved: Option<(Arc<ShownMode>, u64)>,
}

impl GrowingMode {
    pub fn new(frequency_hz: f32, frame_size: Size, numbers: Range<u64>) -> Self {
        let step_px = ShiftGrid::step_px(frame_size);
        let accumulator = ModeAccumulator::new(vec![frequency_hz.into()], step_px, numbers);
        Self { accumulator, frame_size, solved: None }
    }

    /// The mode so far; `None` until there are enough fields. A few more fields hardly change it, so it is solved
    /// anew only now and then, and at the end.
    pub fn shown(&mut self) -> Option<Arc<ShownMode>> {
        let (fields, is_whole) = self.accumulator.progress();
        let unsolved = if is_whole { 1 } else { (fields / UNSOLVED_PART).min(MAX_UNSOLVED_FIELDS) };
        if !self.solved.as_ref().is_some_and(|(_, then)| (*then..then + unsolved).contains(&fields))
        {
            let mode = self.accumulator.modes().ok().and_then(|mut modes| modes.pop());
            self.solved = mode.map(|mode| (ShownMode::new(mode, self.frame_size), fields));
        }
        self.solved.as_ref().map(|(mode, _)| mode.clone())
    }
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

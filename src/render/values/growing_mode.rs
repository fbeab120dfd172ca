//! Gathers a mode while its fields play. The work on a field runs beside its drawing and the next flow.

use std::ops::Range;
use std::sync::Arc;

use super::shown_mode::ShownMode;
use crate::analysis::series::modes::ModeAccumulator;
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::analysis::{Accumulator, Measurement};
use crate::data::Size;
use crate::data::task::Offloaded;
use crate::error::Result;

pub(crate) struct GrowingMode {
    /// The frequency, the frames' size, and the numbers of the fields that count.
    task: (f32, Size, Range<u64>),
    growth: Offloaded<Growth>,
    lagging: Option<Arc<ShownMode>>,
    /// Whether the mode has been asked for since the last field. Otherwise the next one is not worth solving.
    is_watched: bool,
}

struct Growth {
    accumulator: ModeAccumulator,
    /// The mode as it was last solved.
    solved: Option<Arc<ShownMode>>,
    is_up_to_date: bool,
}

impl Growth {
    fn solve(&mut self, frame_size: Size) {
        let mode = self.accumulator.modes().ok().and_then(|mut modes| modes.pop());
        (self.solved, self.is_up_to_date) = (mode.map(|it| ShownMode::new(it, frame_size)), true);
    }
}

impl GrowingMode {
    pub fn new(frequency_hz: f32, frame_size: Size, numbers: Range<u64>) -> Self {
        let step_px = ShiftGrid::step_px(frame_size);
        let accumulator = ModeAccumulator::new(vec![frequency_hz.into()], step_px, numbers.clone());
        Self {
            task: (frequency_hz, frame_size, numbers),
            growth: Offloaded::new(Growth { accumulator, solved: None, is_up_to_date: true }),
            lagging: None,
            is_watched: false,
        }
    }

    /// Whether another one was made for the same work.
    pub fn is_like(&self, other: &Self) -> bool {
        self.task == other.task
    }

    /// Starts to take a field in. An error is that of the field before.
    pub fn take_in(&mut self, measurement: &Measurement) -> Result<()> {
        let (frame_size, solves) = (self.task.1, std::mem::take(&mut self.is_watched));
        let before = self.growth.get().map(|growth| self.lagging.clone_from(&growth.solved));
        let measurement = measurement.clone();
        self.growth.start(move |growth| {
            let part = growth.accumulator.reader(measurement)()?;
            growth.accumulator.add(part)?;
            growth.is_up_to_date = false;
            if solves {
                growth.solve(frame_size);
            }
            Ok(())
        })?;
        before
    }

    /// The mode without the last field, which takes no wait; `None` until there are enough fields.
    pub fn lagging(&mut self) -> Option<Arc<ShownMode>> {
        self.is_watched = true;
        self.lagging.clone()
    }

    /// The mode of all fields so far; `None` until there are enough.
    pub fn latest(&mut self) -> Result<Option<Arc<ShownMode>>> {
        let growth = self.growth.get()?;
        if !growth.is_up_to_date {
            growth.solve(self.task.1);
        }
        Ok(growth.solved.clone())
    }
}

//! Runs a schedule on one pair, for those who look at what its stages make.

use std::sync::Arc;

use super::frame::pyramid::Pyramid;
use super::frame_stages::FrameBuffers;
use super::pair_stages::PairBuffers;
use crate::data::Frame;
use crate::engine::handle::HostField;
use crate::engine::schedule::{PairStage, Schedule};

/// A pair's pyramids, with all that the stages have written so far.
pub(super) struct WatchedRun {
    pub pyramids: [Pyramid; 2],
    pub buffers: PairBuffers,
    pub result: HostField,
}

impl WatchedRun {
    /// Builds the pyramids.
    pub fn new(schedule: &Arc<Schedule>, frames: [&Frame; 2]) -> Self {
        let pyramids = frames.map(|frame| {
            let (mut pyramid, mut buffers) =
                (Pyramid::new(&schedule.level_sizes), FrameBuffers::default());
            schedule.frame_stages.iter().for_each(|&stage| buffers.run(stage, frame, &mut pyramid));
            pyramid
        });
        Self {
            pyramids,
            buffers: PairBuffers::new(schedule),
            result: HostField::new(schedule.size()),
        }
    }

    pub fn run(&mut self, stage: PairStage) {
        self.buffers.run(stage, &self.pyramids, &mut self.result);
    }
}

//! The interface that a back end gives to the engine.

use std::sync::Arc;

#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedDevice, SharedPicture};
use super::handle::FieldHandle;
#[cfg(test)]
use super::schedule::PyramidValues;
use super::schedule::Schedule;
use crate::data::{Frame, Picture, Track};
use crate::error::Result;
use crate::settings::Demosaic;

/// One run of a schedule. Its outcome depends on nothing else.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub schedule: &'a Arc<Schedule>,
    /// The pair's first frame. Without it there is no flow, and the tracks start anew.
    pub earlier: Option<&'a Frame>,
    pub later: &'a Frame,
    /// The tracks in the earlier frame.
    pub tracks: &'a TrackList,
}

impl Task<'_> {
    pub fn has_flow(&self) -> bool {
        self.earlier.is_some() && self.schedule.work.has_flow
    }
}

/// The points that are followed in one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TrackList {
    /// The tracks, in order of identity.
    pub tracks: Vec<Track>,
    /// The identity that the next new point gets.
    pub next_id: u64,
}

#[derive(Default)]
pub(crate) struct Computed {
    pub field: Option<FieldHandle>,
    /// The tracks in the later frame, if the schedule has any.
    pub tracks: TrackList,
    /// The time that the tracks took. Without a field, this includes the frame's own stages.
    pub tracks_ms: f32,
}

impl Computed {
    /// The time from the raw frame in the back end's memory to all results there. This waits for the results.
    pub fn compute_ms(&self) -> Result<f32> {
        Ok(self.tracks_ms + self.field.as_ref().map_or(Ok(0.0), |field| field.compute_ms())?)
    }
}

/// The time of one stage, summed over the pyramid's levels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub stage: &'static str,
    pub ms: f32,
}

/// Adds `ms` to a stage's time.
pub(crate) fn add_timing(timings: &mut Vec<Timing>, stage: &'static str, ms: f32) {
    match timings.iter_mut().find(|timing| timing.stage == stage) {
        Some(timing) => timing.ms += ms,
        None => timings.push(Timing { stage, ms }),
    }
}

/// A back end. Its methods can be called in any order.
///
/// An executor keeps the pyramids of the last two frames, and so saves one if a task's earlier frame is among
/// them. The later frame's is always built, so a benchmark that alternates two frames times it.
pub(crate) trait Executor: Send {
    /// Runs a task. A GPU only starts the flow, and the handle waits for it.
    fn run(&mut self, task: Task<'_>) -> Result<Computed>;

    /// Times each stage of a task. This may run the task many times.
    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>>;

    /// Demosaics a frame of any size.
    fn picture(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture>;

    /// Demosaics a frame into the memory of a drawing device, if that takes no trip through the host.
    #[cfg(feature = "viewer")]
    fn picture_for(
        &mut self,
        _device: &SharedDevice,
        _frame: &Frame,
        _demosaic: Demosaic,
    ) -> Result<Option<SharedPicture>> {
        Ok(None)
    }

    /// The pyramid of the last run's later frame.
    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues;
}

/// The one of two slots that holds a frame, if either does.
pub(crate) fn slot_of(held: [&Option<Frame>; 2], frame: &Frame) -> Option<usize> {
    held.iter().position(|held| held.as_ref().is_some_and(|held| held.is_same(frame)))
}

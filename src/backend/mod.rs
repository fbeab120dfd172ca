//! What the engine asks of a back end, and the [`plan`] that all of them work to.

pub(crate) mod plan;

use crate::error::Result;
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::{Demosaic, Settings, TrackSettings};
use crate::track::Track;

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

/// A back end. The engine sees to it that results are read only after a push that `follows`.
pub(crate) trait Worker: Send {
    /// Builds the frame's pyramid and, if it `follows` a frame of the same size that was pushed
    /// with the same settings, the flow from that frame.
    fn push(&mut self, frame: &Frame, settings: &Settings, follows: bool) -> Result<()>;

    /// Turns the tracks on or off. The next frame follows none.
    fn set_tracking(&mut self, tracking: Option<TrackSettings>);

    /// Brings the tracks, if they are on, to the frame just pushed: from the one before if it
    /// `follows` that, else anew. It comes after every push.
    fn track(&mut self, follows: bool) -> Result<()>;

    fn tracks(&mut self) -> Result<&[Track]>;

    fn flow(&mut self) -> Result<&[[f32; 2]]>;

    /// Sets the flow aside, where the next push leaves it alone, and starts on its way to the host.
    fn hold_flow(&mut self) -> Result<()>;

    fn held_flow(&mut self) -> Result<&[[f32; 2]]>;

    fn confidence(&mut self) -> Result<&[f32]>;

    /// The samples of a [`FlowGrid`](crate::flow::FlowGrid).
    fn grid(&mut self, step_px: usize) -> Result<Vec<[f32; 3]>>;

    fn develop(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture>;

    fn compute_ms(&mut self) -> Result<f32>;

    fn time_stages(&mut self) -> Result<Vec<Timing>>;

    /// Why the work has moved from a GPU to the CPU, if it has.
    fn gpu_failure(&self) -> Option<&str> {
        None
    }

    /// What the stages of the last push left behind, by name, for comparing back ends.
    #[cfg(test)]
    fn stages(&mut self) -> Vec<(String, Vec<f32>)>;
}

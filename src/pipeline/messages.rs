//! What goes into the pipeline and what comes out of it, as plain data.

use std::sync::Arc;
use std::time::Instant;

use super::histogram::Histogram;
use super::inspect::{Inspection, Stage};
use super::pairing::Pairing;
use super::quality::Quality;
use crate::engine::{Backend, Timing};
use crate::error::Error;
use crate::flow::FlowGrid;
use crate::frame::Frame;
use crate::measure::Span;
use crate::picture::Picture;
use crate::settings::{Measure, Orientation, Probe, Settings, TrackSettings};
use crate::source::{CameraState, SourceInfo};
use crate::track::Stroke;

/// Where a frame stands in the order of showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// Counts the jumps so far: frames of one run follow each other.
    pub run: u64,
    pub index: u64,
}

impl Place {
    /// Whether `next` follows with no jump. A step to the next frame starts a new run, but is none.
    pub(super) fn leads_to(self, next: Self) -> bool {
        self.index + 1 == next.index || self.run == next.run && self.index <= next.index
    }
}

/// A frame, ready to be shown.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub picture: Arc<Picture>,
    /// The source's own samples, turned as the picture is.
    pub frame: Frame,
    pub histogram: Arc<Histogram>,
    pub orientation: Orientation,
    pub place: Place,
    pub time_s: Option<f64>,
    /// There is a frame to compare it with, and so a flow to come.
    pub paired: bool,
    /// When it came from a live source, or was due in a recording.
    pub captured: Instant,
    /// If a stage that needs only one frame is inspected.
    pub inspection: Option<Arc<Inspection>>,
}

/// The flow that the frame at `place` is shown under.
#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub grid: Arc<FlowGrid>,
    pub span: Span,
    pub pairing: Pairing,
    pub orientation: Orientation,
    /// The tracks in that frame, if they are on.
    pub trails: Option<Arc<Vec<Stroke>>>,
    pub place: Place,
    /// The worker's choice, while it adapts.
    pub quality: Option<Quality>,
    pub compute_ms: f32,
    /// When the later of its frames came from a live source.
    pub captured: Instant,
    /// The pairs so far that were played but never computed.
    pub pairs_missed: u64,
    /// Of a recent pair, while they are asked for.
    pub stage_times: Option<Arc<[Timing]>>,
    /// If a stage that needs a pair is inspected.
    pub inspection: Option<Arc<Inspection>>,
    /// The mean distance from the true flow, where that is known.
    pub error_px: Option<f32>,
}

/// What the flow thread is to deliver.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Request {
    pub settings: Settings,
    /// Lets the worker replace the preset by the best one that keeps up.
    pub adapt_quality: bool,
    /// Frames are turned after capture, so that a change acts at once, on a paused frame too.
    pub orientation: Orientation,
    pub grid_step_px: usize,
    pub tracks: TrackSettings,
    pub measure: Measure,
    pub probes: Arc<[Probe]>,
}

impl Request {
    /// Whether results build up from pair to pair, so that a lost pair or a change of quality would
    /// spoil them.
    pub fn is_measuring(&self) -> bool {
        !self.probes.is_empty() || self.measure.average_pairs != 1
    }
}

/// What is computed only while somebody looks at it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    /// The tracks, with trails of this length.
    pub trail_frames: Option<u32>,
    pub stage: Option<Stage>,
    pub times_stages: bool,
}

/// The pairs that the capture thread is to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub pairing: Pairing,
    /// A recording waits for each pair's flow.
    pub every_frame: bool,
}

/// An order to the capture thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Play,
    Pause,
    /// Pauses, and moves by so many frames.
    Step(i64),
    Seek(u64),
    Loop(bool),
    /// The first and the last frame to play; `None` for all.
    Range(Option<[u64; 2]>),
    /// Times a recording's own pace. It must be above zero.
    Speed(f64),
    Demand(Demand),
    /// While nobody can see the frames, none is read.
    Hide(bool),
    /// Sets one of a camera's own controls.
    Control {
        id: u32,
        value: i64,
    },
}

/// News from the threads.
#[derive(Debug)]
pub(crate) enum Event {
    /// Comes again when a camera that has failed is back.
    Opened(SourceInfo),
    Camera(CameraState),
    /// The flow thread has its back end, here with its description.
    Computing(Backend, String),
    Playing(bool),
    /// The source's end was met, after so many frames.
    Counted(u64),
    /// A fault that did not stop the source, in words for the user.
    Warned(String),
    /// Why the frames cannot be compared as requested; `None` if they can.
    Refusal(Option<String>),
    /// The source cannot be opened or read.
    SourceFailed(Error),
    EngineFailed(Error),
}

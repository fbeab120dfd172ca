//! What goes into the pipeline and what comes out of it, as plain data.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use super::flow::quality::Quality;
use super::picture::histogram::Histogram;
use super::picture::inspect::{InspectedStage, Inspection};
use crate::analysis::ProbeHistory;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::tracking::corners::PlayPosition;
use crate::analysis::warp::filters::Warp;
use crate::data::track::Stroke;
use crate::data::{Frame, Size};
use crate::engine::{Backend, Timing};
use crate::error::Error;
use crate::output::live::OscAddress;
use crate::render::annotations::marks::Moment;
use crate::render::{Sharing, ShownFlow, ShownPicture};
use crate::settings::{Config, Layer, Orientation, Preset, Settings, Statistic, View};
use crate::source::{CameraState, SourceInfo, TimedFrame};

/// A frame, ready to be shown.
#[derive(Clone, Debug)]
pub(crate) struct ShownFrame {
    pub picture: ShownPicture,
    /// The source's own samples, oriented as the picture is.
    pub frame: Frame,
    pub histogram: Arc<Histogram>,
    pub orientation: Orientation,
    pub place: PlayPosition,
    pub time_s: Option<f64>,
    /// When the frame came from a live source, or was due in a recording.
    pub captured: Instant,
    /// How many seeks and steps were obeyed before this frame.
    pub moves: u64,
    /// The inspected stage, if it is one that needs only one frame.
    pub inspection: Option<Arc<Inspection>>,
}

/// A function for the true flow, given a frame's size and index, a column and a row.
pub(crate) type Truth = fn(Size, u64, f32, f32) -> [f32; 2];

/// The flow that the frame at `place` is shown under.
#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub flow: ShownFlow,
    /// The frame's warp, with its picture. That comes with the flow, since a warp suits no other frame.
    pub warped: Option<(ShownPicture, Warp)>,
    pub moment: Moment,
    /// The frame that a displacement counts from, oriented.
    pub reference: Option<TimedFrame>,
    pub rule: ReadingRule,

    /// What the probes have read up to here.
    pub history: ProbeHistory,
    pub orientation: Orientation,
    /// The tracks in the shown frame, if they are on.
    pub trails: Option<Arc<Vec<Stroke>>>,
    pub place: PlayPosition,
    /// The quality that the flow thread has chosen, while it adapts.
    pub quality: Option<Quality>,
    /// The quality that it takes for frames that are played. That of a paused frame can be better.
    pub playing_quality: Option<Quality>,
    pub compute_ms: f32,
    /// When the later of the pair's frames came from a live source.
    pub captured: Instant,
    /// The pairs so far that were played but never computed.
    pub pairs_missed: u64,
    /// The stages' times for a recent pair, while they are asked for.
    pub stage_times: Option<Arc<[Timing]>>,
    /// The inspected stage, if it is one that needs a pair.
    pub inspection: Option<Arc<Inspection>>,
    /// The mean distance from the true flow, where that is known.
    pub error_px: Option<f32>,
    /// The same frame's flow under the pinned settings.
    pub pinned: Option<Box<Self>>,
}

/// What the flow thread is to deliver.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Request {
    /// All settings, as the user has set them.
    pub config: Config,
    /// Lets the flow thread replace the preset by the best one that keeps up.
    pub adapt_quality: bool,

    /// Earlier settings, whose flow is computed too, to be compared with the present one.
    pub pinned: Option<Settings>,

    pub grid_step_px: usize,
    /// The window's drawing device, if the back ends may be able to write to it.
    pub sharing: Option<Sharing>,

    /// The loop range, to which the statistics are limited.
    pub loop_range: Option<Range<u64>>,
    pub range_analysis: Option<RangeAnalysis>,
    /// Where each field's motion is sent, and the columns and rows of a grid that goes with it.
    pub osc: Option<OscAddress>,
    pub osc_grid: Option<Size>,

    /// Counts how often the user has cleared what the probes have read.
    pub history_clears: u32,
}

/// Frames that are to be measured without being played, and again whenever an edit outdates that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RangeAnalysis {
    /// The number that tells this range analysis from earlier ones.
    pub serial: u32,
    pub frames: Range<u64>,
    /// The frame to start at. The frames before it are measured last.
    pub first: u64,
}

impl Request {
    /// The statistic that is shown, while the statistics are kept.
    pub fn statistic(&self) -> Option<Statistic> {
        self.config.view.layers.has(Layer::Statistics).then_some(self.config.view.statistic)
    }

    /// The request without the drawing-only settings, so that changing those costs the threads nothing.
    pub fn without_looks(&self) -> Self {
        let own @ View { statistic, band_hz, stabilise, mode_frequency_hz, .. } = self.config.view;
        // The threads need to know only whether there is a gain.
        let magnify = if own.magnifies() { 2.0 } else { 1.0 };
        let mut view =
            View { statistic, magnify, band_hz, stabilise, mode_frequency_hz, ..View::default() };
        view.layers.set(Layer::Mode, own.layers.has(Layer::Mode));
        view.layers.set(Layer::Statistics, self.statistic().is_some());
        Self {
            config: Config { view, levels: Default::default(), ..self.config.clone() },
            ..self.clone()
        }
    }

    /// Whether results build up from pair to pair, so that a lost pair or a change of quality would
    /// spoil them.
    pub fn is_measuring(&self) -> bool {
        self.has_results_of_range() || self.needs_every_pair()
    }

    /// Whether there is anything that a range of frames can be measured for.
    pub fn has_results_of_range(&self) -> bool {
        !self.config.probes.is_empty()
            || self.statistic().is_some()
            || self.config.view.shown_mode_hz().is_some()
    }

    /// Whether what is drawn on a frame depends on all the pairs before it.
    pub fn needs_every_pair(&self) -> bool {
        let Config { measure, view, .. } = &self.config;
        measure.average_pairs != 1 || view.magnifies() || view.stabilise
    }

    /// Takes the preset that the user has clicked, or with none lets the viewer choose. Also resets the
    /// polish's window, which would otherwise be remembered while its slider is hidden.
    pub fn choose_preset(&mut self, preset: Option<Preset>) {
        self.adapt_quality = preset.is_none();
        let settings = self.config.flow.with_preset(preset.unwrap_or(Preset::Balanced));
        self.config.flow = Settings { polish_window_px: 0.0, ..settings };
    }
}

/// What is computed only while somebody looks at it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    /// The length of the trails, if tracks are wanted.
    pub trail_frames: Option<u32>,
    pub stage: Option<InspectedStage>,
    pub times_stages: bool,
}

/// What the flow thread needs of the capture thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub pairing: Pairing,
    /// Whether a recording waits for each frame's flow.
    pub every_frame: bool,
}

/// An order to the capture thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Play,
    Pause,
    /// Pauses, and moves by this number of frames.
    Step(i64),
    Seek(u64),
    Loop(bool),
    /// The first and the last frame to play; `None` for all.
    Range(Option<[u64; 2]>),
    /// Sets the speed, as a multiple of a recording's own pace. The factor must be above zero.
    Speed(f64),
    Demand(Demand),
    /// Sets whether the window is hidden. While it is, no frame is read.
    Hide(bool),
    /// Sets one of a camera's own controls.
    Control {
        id: u32,
        value: i64,
    },
}

impl Command {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Seek(_) | Self::Step(_))
    }
}

/// News from the threads.
#[derive(Debug)]
pub(crate) enum Event {
    /// The source has opened. The event comes again when a camera that has failed is back.
    Opened(SourceInfo),
    Camera(CameraState),
    /// The flow thread has its back end, here with its description.
    Computing(Backend, String),
    Playing(bool),
    /// The source's end was met, after this number of frames.
    Counted(u64),
    /// A fault that did not stop the source, in words for the user.
    Warned(String),
    /// The line that says all that has been inferred about the times so far.
    Inferred(String),
    /// Why there is no flow as requested; `None` once there is again.
    Refusal(Option<String>),
    /// The number of frames that have yet to go into an average, a background or a path before the next flow;
    /// 0 once all have.
    Preparing(u64),
    /// A range analysis has done this number of frames, with these readings.
    AnalysingRange(u64, Box<ProbeHistory>),
    /// The range analysis with this serial number has ended.
    RangeAnalysed(u32),
    /// The source cannot be opened or read.
    SourceFailed(Error),
    EngineFailed(Error),
}

//! What every source offers.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::camera::Camera;
use super::jitter::{EXACT_RESOLUTION_S, jitter_s};
use super::metadata::Metadata;
use crate::data::{Frame, Layout, Stamp};
use crate::error::{Result, Warning};
use crate::settings::{Compare, Measure};

/// The pace at which a source without times is played.
pub(crate) const UNTIMED_FRAMES_PER_S: f64 = 30.0;

/// A frame with its place in its source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TimedFrame {
    /// The samples, as the source has them.
    pub frame: Frame,
    /// The frame's number, from 0. A gap means that the source lost frames, or skipped damaged ones.
    pub index: u64,
    /// The seconds since the source's first frame, by its own clock; `None` if it has none.
    pub time_s: Option<f64>,
}

impl TimedFrame {
    pub(crate) fn stamp(&self) -> Stamp {
        Stamp { index: self.index, time_s: self.time_s }
    }
}

/// What is known of a source once it is open.
#[derive(Clone, Debug)]
pub(crate) struct SourceInfo {
    /// A short name to show.
    pub name: String,
    /// The source's own format in a few words, such as `h264` or `GRBG`.
    pub format: String,
    pub layout: Layout,
    /// The number of frames, or `None` where there is no end or it is not known.
    pub frame_count: Option<u64>,
    pub frames_per_s: Option<f64>,
    /// Whether the source is live: it then sets its own pace and cannot seek.
    pub live: bool,
    pub timing: SourceTiming,
    pub metadata: Metadata,
}

/// What a source knows of when its frames were captured. The analysis decides what follows from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceTiming {
    /// The timestamps, or `None` if the times only follow from a stated rate, or if there are none.
    pub stamps: Option<Stamps>,
    /// Each frame's index and its distance from the first in frames, if some steps are no whole frames.
    pub uneven_frames: Arc<[(u64, f64)]>,
    /// The capture rate that a slow-motion or time-lapse file states.
    pub capture_rate_hz: Option<f64>,
    /// The frames are the two halves of double frames in turn, and the first half has an even index.
    pub is_double: bool,
    /// The frames were compressed with loss, so one that repeats another is only nearly the same.
    pub is_lossy: bool,
    /// What the source has inferred and not read, each as a phrase for the user, such as "2 frames are
    /// missing, by the numbers in the names". A source infers nothing if its options say `Timing::Stamps`.
    pub inferred: Vec<String>,
}

/// The source's own timestamps.
#[derive(Clone, Debug)]
pub(crate) struct Stamps {
    /// How far apart the errors of two stamps can be, through rounding or through the delay of a clock.
    pub resolution_s: f64,
    /// The times of the first frames, or of all. There are none if they come only with the frames.
    pub first_s: Arc<[f64]>,
    /// The rates that a header or a driver states, the likeliest first.
    pub stated_rates_hz: Vec<f64>,
}

impl SourceTiming {
    pub fn stamped(
        resolution_s: f64,
        first_s: &[f64],
        stated_rates_hz: impl IntoIterator<Item = f64>,
    ) -> Self {
        let stated_rates_hz = stated_rates_hz.into_iter().collect();
        Self {
            stamps: Some(Stamps { resolution_s, first_s: first_s.into(), stated_rates_hz }),
            ..Self::default()
        }
    }

    /// The timing of frames whose times a device or its metadata state, and which are kept as they are.
    pub fn stated(times_s: &[f64]) -> Self {
        Self::stamped(EXACT_RESOLUTION_S, times_s, None)
    }

    /// Whether the stamps are such that none is ever evened out.
    pub fn has_exact_stamps(&self) -> bool {
        self.stamps.as_ref().is_some_and(|stamps| stamps.resolution_s <= EXACT_RESOLUTION_S)
    }

    /// The timing of frames whose times, if there are any, a program has read from a computer's clock.
    pub fn clocked(times_s: &[f64]) -> Self {
        if times_s.is_empty() {
            Self::default()
        } else {
            Self::stamped(jitter_s(times_s), times_s, None)
        }
    }

    /// A frame's distance from the first, in frames, for a source without stamps.
    pub fn frames_at(&self, index: u64) -> f64 {
        let known = self.uneven_frames.binary_search_by_key(&index, |(index, _)| *index);
        known.map_or(index as f64, |at| self.uneven_frames[at].1)
    }

    /// The settings, with what the source knows in the place of what they leave open.
    pub fn complete(&self, mut measure: Measure) -> Measure {
        if self.is_double && measure.compare == Compare::Previous {
            measure.compare = Compare::Double;
        }
        if measure.capture_rate_hz == 0.0 {
            measure.capture_rate_hz = self.capture_rate_hz.unwrap_or(0.0) as f32;
        }
        measure
    }
}

impl SourceInfo {
    /// The rate at which the frames were taken, as the settings or the source state it.
    pub fn capture_rate_hz(&self, measure: Measure) -> Option<f64> {
        let stated_hz = f64::from(self.timing.complete(measure).capture_rate_hz);
        (stated_hz > 0.0).then_some(stated_hz).or(self.frames_per_s)
    }
}

impl fmt::Display for SourceInfo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {}, {}", self.name, self.layout.size, self.format)?;
        match self.frames_per_s {
            Some(rate) => write!(out, ", {} frames/s", (rate * 100.0).round() / 100.0),
            None => Ok(()),
        }
    }
}

/// A supply of frames in order.
pub(crate) trait Source: Send {
    fn info(&self) -> &SourceInfo;

    /// The next frame, or `None` after the last.
    fn read(&mut self) -> Result<Option<TimedFrame>>;

    /// Makes frame `index` the next one read. Past the end, the next read gives `None`.
    fn seek(&mut self, index: u64) -> Result<()>;

    /// Whether the source's earlier frames can be read again.
    fn can_go_back(&self) -> bool {
        !self.info().live
    }

    /// Faults met since the last call that did not stop the source, in words for the user.
    fn take_warnings(&mut self) -> Vec<Warning> {
        Vec::new()
    }

    /// The number of frames, at the cost of a pass over the file where its header cannot tell.
    fn count_frames(&mut self) -> Result<Option<u64>> {
        Ok(self.info().frame_count)
    }

    /// The least and the greatest value, if samples are mapped from there onto 16 bits.
    fn mapped_range(&self) -> Option<[f64; 2]> {
        None
    }

    /// What else is worth knowing of the source, as labels and facts.
    fn details(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The source's controls, and its way to reconnect after a failure, if it is a camera.
    fn camera(&mut self) -> Option<&mut dyn Camera> {
        None
    }
}

/// The name under which a file is shown.
pub(super) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether the name has one of these extensions, in any case.
pub(crate) fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

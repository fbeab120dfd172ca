//! What every source offers.

use std::fmt;
use std::path::Path;

use super::camera::Camera;
use crate::data::{Frame, Layout, Stamp};
use crate::error::{Result, Warning};

/// A frame with its place in its source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TimedFrame {
    /// The samples, as the source has them.
    pub frame: Frame,
    /// Counts from 0. A gap means that the source lost frames, or skipped damaged ones.
    pub index: u64,
    /// Since the source's first frame, by its own clock; `None` if it has none.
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
    /// `None` where there is no end, or it is not known.
    pub frame_count: Option<u64>,
    pub frames_per_s: Option<f64>,
    /// A live source sets its own pace and cannot seek.
    pub live: bool,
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

/// Frames in order.
pub(crate) trait Source: Send {
    fn info(&self) -> &SourceInfo;

    /// The next frame, or `None` after the last.
    fn read(&mut self) -> Result<Option<TimedFrame>>;

    /// Makes frame `index` the next one read. Past the end, the next read gives `None`.
    fn seek(&mut self, index: u64) -> Result<()>;

    /// Faults met since the last call that did not stop the source, in words for the user.
    fn take_warnings(&mut self) -> Vec<Warning> {
        Vec::new()
    }

    /// The number of frames, at the cost of a pass over the file where its header cannot tell.
    fn count_frames(&mut self) -> Result<Option<u64>> {
        Ok(self.info().frame_count)
    }

    /// What else is worth knowing of the source, as labels and facts.
    fn details(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Its controls, and its way back after a failure, if it is a camera.
    #[cfg_attr(
        not(feature = "viewer"),
        allow(dead_code, reason = "only the window works a camera's controls")
    )]
    fn camera(&mut self) -> Option<&mut dyn Camera> {
        None
    }
}

/// The name under which a file is shown.
pub(super) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

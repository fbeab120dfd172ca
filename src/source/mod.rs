//! Where frames come from: cameras, files, pipes, streams and the demo.

mod camera;
mod claim;
pub(crate) mod demo;
mod faults;
mod file;
mod folder;
pub(crate) mod journal;
mod orientation;
mod pipe;
mod raw;
mod ser;
mod spec;
mod still;
mod url;
mod video;

use std::fmt;

use crate::error::Result;
use crate::frame::{Frame, Layout, Stamp};

pub(crate) use camera::{
    Camera, CameraInfo, CameraMode, CameraState, Control, ControlKind, cameras, default_among,
    default_camera,
};
pub(crate) use file::is_headerless;
pub(crate) use raw::{ByteOrder, describe as describe_samples};
pub(crate) use spec::{SourceOptions, SourceSpec};
pub(crate) use url::Url;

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

/// Frames in order. A source stays on the thread that opened it.
pub(crate) trait Source {
    fn info(&self) -> &SourceInfo;

    /// The next frame, or `None` after the last.
    fn read(&mut self) -> Result<Option<TimedFrame>>;

    /// Makes frame `index` the next one read. Past the end, the next read gives `None`.
    fn seek(&mut self, index: u64) -> Result<()>;

    /// Faults met since the last call that did not stop the source, in words for the user.
    fn take_warnings(&mut self) -> Vec<String> {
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
    fn camera(&mut self) -> Option<&mut dyn Camera> {
        None
    }
}

/// Opens a source. Options that its kind has no use for are passed over.
pub(crate) fn open(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    open_unturned(spec, options).map(|source| options.orientation.wrap(source))
}

fn open_unturned(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    match spec {
        SourceSpec::Demo => Ok(Box::new(demo::Demo::open(options)?)),
        SourceSpec::Camera(number) => camera::open(*number, options),
        SourceSpec::Stdin => pipe::open_stdin(options),
        SourceSpec::Url(url) => video::stream::open(url, options),
        SourceSpec::Path(path) => match spec.camera() {
            Some(number) => camera::open(number, options),
            None => file::open(path, options),
        },
    }
}

//! The tracks of a stack: which pages follow each other in time, as its metadata says.

use std::path::Path;
use std::sync::Arc;

use crate::error::Warning;

/// How a file is read, which decides what its metadata means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scope {
    /// The file is the whole source. Its set's other files then belong to it, and a stack of one time is a
    /// sequence of slices. Otherwise only its own pages count, and other files hold the other times.
    pub is_alone: bool,
    /// An axis that a program has only named by default may be taken for time.
    pub may_infer: bool,
}

#[derive(Debug, Default)]
pub(super) struct Stack {
    /// At least one track. Those that have pages in the file itself come first.
    pub tracks: Vec<Track>,
    /// What was inferred about the axis of time, in words for the user.
    pub inferred: Option<String>,
    pub warnings: Vec<Warning>,
}

/// The pages of one channel, slice and position.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    /// The numbers of the position, the slice and the channel, by which another file's part of it is found.
    pub key: [u64; 3],
    /// The track in words, such as `channel 1 (GFP), slice 0`.
    pub name: String,
    /// At least one plane, in the order of their frames.
    pub planes: Vec<Plane>,
    /// The time from one frame to the next, as a header states it.
    pub interval_s: Option<f64>,
    /// The width and the height of a pixel in the scene.
    pub pixel_size_m: Option<[f64; 2]>,
}

/// One page as a frame of a track.
#[derive(Clone, Debug, Default)]
pub(super) struct Plane {
    /// The file that holds the page, if it is another one.
    pub file: Option<Arc<Path>>,
    pub page: u64,
    pub frame: u64,
    pub time_s: Option<f64>,
}

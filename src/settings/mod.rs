//! Everything that the user can tune.

pub(crate) mod file;
mod flow;
mod levels;
mod measure;
mod orientation;
mod probe;
mod table;
mod tracks;
mod view;

pub(crate) use file::Saved;
pub use flow::{Demosaic, Method, Preset, Settings};
pub(crate) use levels::{Levels, LevelsMode};
pub(crate) use measure::{CameraMotion, Compare, LengthUnit, Measure};
pub(crate) use orientation::{Orientation, Rotation};
pub(crate) use probe::{MOST_PROBES, Probe, Shape};
pub(crate) use table::{Choice, Field, Range, Setting, Value, choices, settings};
pub use tracks::TrackSettings;
#[cfg(test)]
pub(crate) use view::Layers;
pub(crate) use view::{LONGEST_TRAIL_FRAMES, Layer, View};

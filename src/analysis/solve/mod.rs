//! From a pair of frames to its field.

mod average;
pub(crate) mod camera_motion;
mod corrected;
pub(crate) mod settings;
pub(crate) mod solver;

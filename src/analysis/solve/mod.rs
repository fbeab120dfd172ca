//! Computes the field of a pair of frames.

mod average;
pub(crate) mod camera_motion;
mod corrected;
pub(crate) mod settings;
pub(crate) mod solver;

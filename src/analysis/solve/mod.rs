//! Computes the field of a pair of frames.

mod average;
mod calibration_notices;
pub(crate) mod camera_motion;
pub(crate) mod camera_path;
mod corrected;
mod match_grid;
mod mean_camera;
mod prepared;
pub(crate) mod renewal;
pub(crate) mod settings;
pub(crate) mod solver;

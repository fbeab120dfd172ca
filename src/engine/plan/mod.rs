//! The levels, sizes and filters that follow from a frame's size and the settings, on every back end alike.

mod differential;
mod geometry;
mod levels;
mod luma;
mod taps;
mod tracks;
mod uncertainty;

pub(crate) use self::differential::{DifferentialLevel, Solver};
pub(crate) use self::geometry::{cells, halved, halved_times, pitch, plane_len};
pub(crate) use self::levels::{Plan, Round};
pub(crate) use self::luma::luma_per_sample;
pub(crate) use self::taps::{
    SOFTENING_TAPS, band_taps, gaussian_taps, shading_taps, spline_taps, window_taps,
};
pub(crate) use self::tracks::TrackPlan;
pub(crate) use self::uncertainty::UncertaintyWeights;

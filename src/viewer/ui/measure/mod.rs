//! Measuring in the window: the tools, the probes on the picture, their list and their plots.

mod calibration;
mod canvas;
mod display;
pub(super) mod panel;
mod plots;
mod shapes;
mod state;
mod style;
mod tool;

pub(super) use self::state::MeasureTools;

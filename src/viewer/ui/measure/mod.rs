//! Measuring in the window: the tools, what they have drawn on the picture, the panel and the plots.

mod calibration;
mod camera_offer;
mod canvas;
mod chart;
mod crosshair;
mod display;
mod guides;
mod history;
pub(super) mod panel;
mod peaks;
mod plots;
pub(super) mod plus_minus;
pub(super) mod range_analysis;
mod results;
mod shapes;
mod speckle;
mod state;
mod tool;
mod trend;

pub(super) use self::chart::Chart;
pub(super) use self::state::MeasureTools;

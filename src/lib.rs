#![doc = include_str!("../docs/library.md")]

mod analysis;
#[doc(hidden)]
pub mod binding;
mod cli;
mod data;
mod engine;
mod error;
#[cfg(test)]
mod layering;
mod output;
#[cfg(feature = "viewer")]
mod render;
mod settings;
mod source;
#[cfg(feature = "viewer")]
mod viewer;

pub use analysis::{
    Analysis, Field, FieldValues, Measurement, ObjectReading, Reading, Span, Units,
};
#[doc(hidden)]
pub use cli::main;
pub use data::{
    BayerPattern, Channels, FlowField, Frame, Layout, Packing, Size, Track, uncertainty_px_of,
};
#[doc(hidden)]
pub use engine::cpu::training;
pub use engine::{Backend, Engine};
pub use error::{Error, Result};
pub use settings::{
    Background, CameraMotion, Compare, Config, ControlPoint, Demosaic, Excluded, Follow,
    LengthUnit, Lens, Measure, Method, Orientation, Preset, Probe, ProbeId, Rotation, Settings,
    Setup, Shape, SpeedUnit, StrainType, Timing, TrackSettings,
};
pub use source::{Reader, TimedFrame};

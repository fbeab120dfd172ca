#![doc = include_str!("../docs/library.md")]
// What only the viewer uses stays compiled without it. The default build finds dead code.
#![cfg_attr(not(feature = "viewer"), allow(dead_code, unused_imports))]

mod analyser;
mod backend;
mod batch;
mod cli;
mod cpu;
mod cuda;
mod engine;
mod error;
mod export;
mod flow;
mod frame;
#[cfg(test)]
mod layering;
mod measure;
mod picture;
#[cfg(feature = "viewer")]
mod pipeline;
mod reader;
#[cfg(feature = "viewer")]
mod render;
mod settings;
mod size;
mod source;
mod track;
#[cfg(feature = "viewer")]
mod ui;
mod unpack;

#[doc(hidden)]
pub use cli::main;
pub use engine::{Backend, Engine};
pub use error::{Error, Result};
pub use flow::FlowField;
pub use frame::{BayerPattern, Channels, Frame, Layout, Packing};
pub use reader::Reader;
pub use settings::{Demosaic, Method, Preset, Settings, TrackSettings};
pub use size::Size;
pub use source::TimedFrame;
pub use track::Track;

//! Dense optical flow from raw Bayer, grey or colour frames, on CUDA or on the CPU.
//!
//! x and u point right, y and v down, and (0, 0) is the centre of the top-left pixel. Flow is in
//! pixels of the full frame, from the earlier frame to the later, stored at the earlier frame's
//! pixels.

// What only the viewer uses stays compiled without it. The default build finds dead code.
#![cfg_attr(not(feature = "viewer"), allow(dead_code))]

mod analyser;
mod batch;
mod cli;
mod cpu;
mod cuda;
mod engine;
mod error;
mod export;
mod flow;
mod frame;
#[cfg(feature = "viewer")]
mod histogram;
mod journal;
mod measure;
mod picture;
#[cfg(feature = "viewer")]
mod pipeline;
mod plan;
mod recorder;
#[cfg(feature = "viewer")]
mod render;
mod settings;
mod source;
mod track;
#[cfg(feature = "viewer")]
mod ui;
mod unpack;
mod worker;

#[doc(hidden)]
pub use cli::main;
pub use engine::{Backend, Engine};
pub use error::{Error, Result};
pub use flow::FlowField;
pub use frame::{BayerPattern, Channels, Frame, Layout, Packing, Size};
pub use settings::{Demosaic, Method, Preset, Settings, TrackSettings};
pub use track::Track;

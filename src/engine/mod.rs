//! From two frames to their flow, on the back end that suits the machine.
//!
//! ```text
//! settings > plan > schedule > executor (cpu | gpu) > a handle to the field
//! ```
//!
//! # To add a stage
//!
//! 1. Add a variant to `PairStage` (`engine/schedule/stage.rs`), and put it into the schedule in `build.rs`.
//! 2. Run it in `engine/cpu/pair_stages.rs`, and lower it in `engine/gpu/pair_launches.rs`. A new kernel is also
//!    listed in `engine/gpu/kernels.rs`.
//! 3. Name the buffers that it writes in `engine/schedule/checkpoint.rs`. The trial and `engine/tests/twins.rs` then compare them
//!    between the back ends, if one of `flow_cases` in `engine/gpu/trial/mod.rs` has the stage.
//!
//! # To add a back end
//!
//! 1. For another way to a GPU, implement `Driver` (`engine/gpu/driver.rs`). For anything else, implement `Executor`
//!    (`engine/executor.rs`), and `StoredField` (`engine/handle.rs`) for its results.
//! 2. In `engine/processor.rs`, add a variant to `Backend` and start it in `Processor::new`. `--backend` follows.
//! 3. Compare it with the CPU, stage by stage, as `engine/tests/twins.rs` does for the GPUs.

mod api;
mod cache;
mod camera_flow;
mod composed;
mod constants;
mod corrected;
mod correction;
pub(super) mod cpu;
mod executor;
mod fallback;
pub(crate) mod fork;
mod gpu;
pub(super) mod handle;
mod mean;
mod network;
mod per_pixel;
mod pixel_grid;
mod plan;
mod pool;
mod preprocessing;
mod processor;
mod recoverable;
mod scene;
mod schedule;
#[cfg(test)]
pub(crate) mod tests;

pub use self::api::Engine;
pub(crate) use self::camera_flow::{CameraFlow, CameraModel};
pub(crate) use self::composed::composed;
pub(crate) use self::corrected::corrected;
pub(crate) use self::correction::Correction;
pub(crate) use self::cpu::frame::infill;
pub(crate) use self::cpu::frame::luma::Luma;
#[cfg(feature = "viewer")]
pub(crate) use self::cpu::inspect;
#[cfg(feature = "viewer")]
pub(crate) use self::executor::Timing;
pub(crate) use self::executor::{Computed, TrackList};
#[cfg(feature = "viewer")]
pub(crate) use self::gpu::wgpu::{SharedBuffer, SharedDevice, SharedPicture, without_panic};
#[cfg(feature = "wgpu")]
pub(crate) use self::gpu::wgpu::{report_adapters, untried_adapter};
pub(crate) use self::gpu::{GpuReport, Scrutiny, TIMED_SIZE, report_cuda};
pub(crate) use self::handle::{FieldHandle, HostField, MeanRule, StoredField, Term};
pub(crate) use self::mean::RunningMean;
pub(crate) use self::pixel_grid::{MIN_SAMPLING_RATIO, PixelGrid};
#[cfg(feature = "viewer")]
pub(crate) use self::plan::{Plan, luma_per_sample};
pub(crate) use self::preprocessing::{BackgroundLuma, Preprocessing, PreprocessingMemory};
pub use self::processor::Backend;
pub(crate) use self::processor::{Processor, check_sizes};
pub(crate) use self::schedule::Work;

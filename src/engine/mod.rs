//! From two frames to their flow, on the back end that suits the machine.
//!
//! ```text
//! settings > plan > schedule > executor (cpu | gpu) > a handle to the field
//! ```

mod api;
mod constants;
pub(super) mod cpu;
mod executor;
mod fallback;
mod gpu;
pub(super) mod handle;
mod lattice;
mod plan;
mod processor;
mod schedule;
#[cfg(test)]
mod tests;

pub use self::api::Engine;
#[cfg(feature = "viewer")]
pub(crate) use self::cpu::inspect;
#[cfg(feature = "viewer")]
pub(crate) use self::executor::Timing;
pub(crate) use self::executor::{Computed, TrackList};
#[cfg(feature = "wgpu")]
pub(crate) use self::gpu::wgpu::describe_adapters;
pub(crate) use self::handle::{FieldHandle, HostField, Pool, StoredField};
pub(crate) use self::lattice::Lattice;
#[cfg(feature = "viewer")]
pub(crate) use self::plan::{Plan, luma_per_sample};
pub use self::processor::Backend;
pub(crate) use self::processor::{Processor, check_sizes};
pub(crate) use self::schedule::Work;

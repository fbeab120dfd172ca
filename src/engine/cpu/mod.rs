//! The CPU back end: the stages of `kernels/`, under the same names, on vector units and threads.

pub(super) mod checkpoints;
mod common;
mod differential;
mod enlarge;
mod executor;
pub(super) mod frame;
mod frame_stages;
#[cfg(feature = "viewer")]
pub(crate) mod inspect;
mod low_memory;
pub(super) mod mean;
mod pair_stages;
mod patches;
mod repair;
mod tracks;
pub mod training;
mod watched;

pub(super) use self::executor::CpuExecutor;

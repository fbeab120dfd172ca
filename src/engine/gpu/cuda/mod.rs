//! The driver for NVIDIA's GPUs.

mod choice;
pub(super) mod device;
mod download;
mod driver;
mod graph;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod imported;

pub(crate) use self::choice::{open_if_quicker, report};
pub(crate) use self::device::Cuda;

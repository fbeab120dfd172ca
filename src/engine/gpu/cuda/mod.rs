//! The driver for NVIDIA's GPUs.

pub(super) mod device;
mod download;
mod driver;
mod graph;

pub(crate) use self::device::Cuda;

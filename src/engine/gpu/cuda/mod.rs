//! Runs launches on an NVIDIA GPU.

pub(super) mod device;
mod executor;
mod memory;
mod program;
mod result;
mod workspace;

pub(crate) use self::executor::CudaExecutor;

//! The GPU: the lowering of a schedule into launches, which knows no driver, and [`cuda`], which runs
//! them.

mod constants;
pub(super) mod cuda;
mod frame_launches;
mod launch;
mod pair_buffers;
mod pair_launches;
mod polish_launches;
#[cfg(test)]
mod tests;
mod track_launches;
mod views;

pub(super) use self::cuda::CudaExecutor;

//! The GPU back ends. A schedule is lowered into launches, and one executor sends those to either
//! driver: [`cuda`] or `wgpu`.

mod constants;
mod cuda;
mod demosaicer;
mod driver;
mod dry_run;
mod executor;
mod frame_launches;
mod host_copy;
mod kernels;
mod launch;
mod memory;
mod pair_buffers;
mod pair_launches;
mod polish_launches;
mod preprocess_launches;
mod raw_buffer;
mod repair_launches;
mod report;
mod result;
mod result_launches;
mod sampler;
#[cfg(feature = "viewer")]
mod shared_grid;
mod speed;
mod sums;
#[cfg(test)]
mod tests;
mod track_launches;
pub(super) mod trial;
mod upload_cache;
#[cfg(all(test, feature = "wgpu"))]
mod vendor_compilers;
mod verdicts;
mod views;
#[cfg(feature = "wgpu")]
pub(super) mod wgpu;
mod workspace;

pub(crate) use self::cuda::report as report_cuda;
pub(super) use self::cuda::{Cuda, open_if_quicker as quick_cuda};
#[cfg(test)]
pub(super) use self::driver::Driver;
pub(super) use self::executor::GpuExecutor;
pub(crate) use self::report::{GpuReport, Scrutiny};
pub(crate) use self::speed::TIMED_SIZE;

//! Decides whether CUDA is worth taking, and reports on it.

use std::sync::Arc;

use super::device::Cuda;
use crate::engine::gpu::report::{Check, GpuReport, Scrutiny};
use crate::engine::gpu::speed;
use crate::error::{Error, Result};

/// The first card, if it is quicker than the CPU.
pub(crate) fn open_if_quicker() -> Result<Arc<Cuda>> {
    let cuda = Arc::new(Cuda::open()?);
    match speed::times(&cuda.identity, || Ok(cuda.clone())).and_then(|it| it.require_quicker_gpu())
    {
        Ok(()) => Ok(cuda),
        Err(error) => {
            Err(Error::Cuda(format!("{} is passed over, as {}", name_of(&cuda), error.reason())))
        }
    }
}

/// A report on the first card, if CUDA starts.
pub(crate) fn report(scrutiny: Scrutiny) -> Option<GpuReport> {
    let cuda = Arc::new(Cuda::open().ok()?);
    let mut report = GpuReport::new(name_of(&cuda));
    report.checks.extend((scrutiny == Scrutiny::Full).then(|| Check::of(&cuda)));
    Some(report.timed(&cuda.identity, Ok(cuda.clone()), scrutiny))
}

fn name_of(cuda: &Cuda) -> String {
    format!("{} on CUDA", cuda.hardware)
}

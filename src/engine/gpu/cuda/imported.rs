//! Imports the memory of a drawing device, so that CUDA can write it.

use cudarc::driver::{DevicePtr, MappedBuffer};

use super::device::{Cuda, explain};
use crate::engine::gpu::memory::lock;
use crate::engine::gpu::wgpu::exported::{ExportedBuffer, export, exporting_gpu};
use crate::engine::gpu::wgpu::{SharedBuffer, SharedDevice};
use crate::error::{Error, Result};

struct Mapping {
    _mapped: MappedBuffer,
}

// SAFETY: a `Mapping` is only ever dropped, and CUDA frees a mapping from any thread.
unsafe impl Send for Mapping {}
// SAFETY: a shared `Mapping` gives access to nothing.
unsafe impl Sync for Mapping {}

/// Whether the device is on this GPU, and both drivers can share memory. Each device is tried once.
pub(super) fn can_import(cuda: &Cuda, device: &SharedDevice) -> bool {
    let mut verdict = lock(&cuda.sharing);
    verdict.take_if(|(tried, _)| tried != device);
    let try_it = || {
        let own = cuda.stream.context().uuid().ok().map(|uuid| uuid.bytes.map(|byte| byte as u8));
        let is_same_gpu = own.is_some() && own == exporting_gpu(device);
        let can = is_same_gpu
            && import(cuda, device, 256).inspect_err(|error| tracing::debug!("{error}")).is_ok();
        tracing::debug!(
            "CUDA {} its memory with {device:?}",
            if can { "shares" } else { "cannot share" }
        );
        (device.clone(), can)
    };
    verdict.get_or_insert_with(try_it).1
}

pub(super) fn import(cuda: &Cuda, device: &SharedDevice, len_bytes: usize) -> Result<SharedBuffer> {
    let ExportedBuffer { buffer, memory, memory_bytes } = export(device, len_bytes)
        .map_err(|error| Error::Gpu(format!("it has no memory to draw from ({error})")))?;
    // SAFETY: the file stands for `memory_bytes` bytes of this GPU's memory.
    let imported = unsafe { cuda.stream.context().import_external_memory(memory, memory_bytes) };
    let mapped = imported.and_then(|memory| memory.map_all()).map_err(explain)?;
    let handle = mapped.device_ptr(&cuda.stream).0;
    Ok(SharedBuffer {
        handle,
        _owner: Box::new(Mapping { _mapped: mapped }),
        buffer,
        device: device.clone(),
    })
}

//! Memory on the GPU, and memory on the host that the GPU reaches directly.

use std::ptr::NonNull;
use std::sync::Arc;

use bytemuck::Pod;
use cudarc::driver::{CudaSlice, CudaStream, DevicePtr, PinnedHostSlice};

use super::device::{CudaResult, Device, explain};
use crate::engine::gpu::views::Allocator;
use crate::error::Result;

/// Buffers on the GPU that are freed together.
pub(super) struct Arena {
    device: Arc<Device>,
    /// Each with its address.
    buffers: Vec<(u64, CudaSlice<u8>)>,
}

impl Arena {
    pub fn new(device: &Arc<Device>) -> Self {
        Self { device: device.clone(), buffers: Vec::new() }
    }

    /// Starts a copy to the buffer at `address`. The driver moves the values through pinned memory
    /// of its own and returns once the last piece is there, which is quicker than a copy to ours.
    pub fn write<T: Pod>(
        &mut self,
        stream: &Arc<CudaStream>,
        address: u64,
        values: &[T],
    ) -> CudaResult {
        let (at, offset) = self.locate(address);
        let bytes: &[u8] = bytemuck::cast_slice(values);
        stream.memcpy_htod(bytes, &mut self.buffers[at].1.slice_mut(offset..offset + bytes.len()))
    }

    /// Starts a copy from `address`. Pinned `values` must be left alone until the stream is done.
    pub fn start_read<T: Pod>(
        &self,
        stream: &Arc<CudaStream>,
        address: u64,
        values: &mut [T],
    ) -> CudaResult {
        let (at, offset) = self.locate(address);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(values);
        stream.memcpy_dtoh(&self.buffers[at].1.slice(offset..offset + bytes.len()), bytes)
    }

    /// Waits for the launches so far, and copies values out.
    pub fn read_into<T: Pod>(&self, address: u64, values: &mut [T]) -> CudaResult {
        self.start_read(&self.device.stream, address, values)?;
        self.device.stream.synchronize()
    }

    pub fn read<T: Pod>(&self, address: u64, len: usize) -> CudaResult<Vec<T>> {
        let mut values = bytemuck::zeroed_vec(len);
        self.read_into(address, &mut values).map(|()| values)
    }

    /// The buffer that an address lies in, and how far into it.
    fn locate(&self, address: u64) -> (usize, usize) {
        let holds = |(start, bytes): &(u64, CudaSlice<u8>)| {
            (*start..start + bytes.len() as u64).contains(&address)
        };
        let at = self.buffers.iter().position(holds).expect("the address is from this arena");
        (at, (address - self.buffers[at].0) as usize)
    }
}

impl Allocator for Arena {
    fn allocate(&mut self, len_bytes: usize) -> Result<u64> {
        let bytes = self.device.stream.alloc_zeros(len_bytes).map_err(explain)?;
        let address = bytes.device_ptr(&self.device.stream).0;
        self.buffers.push((address, bytes));
        Ok(address)
    }

    fn upload(&mut self, values: &[f32]) -> Result<u64> {
        let (address, stream) = (self.allocate(size_of_val(values))?, self.device.stream.clone());
        self.write(&stream, address, values)
            .and_then(|()| stream.synchronize())
            .map_err(explain)?;
        Ok(address)
    }
}

/// Host memory that the GPU reads and writes directly. It can be read even after the GPU has failed.
pub(super) struct Pinned<T> {
    values: NonNull<[T]>,
    _owner: PinnedHostSlice<u8>,
}

// SAFETY: the values are owned, as those of a `Box` are.
unsafe impl<T: Send> Send for Pinned<T> {}
// SAFETY: a shared `Pinned` lends only shared values, as a `Box` does.
unsafe impl<T: Sync> Sync for Pinned<T> {}

impl<T: Pod> Pinned<T> {
    pub fn new(stream: &CudaStream, len: usize) -> CudaResult<Self> {
        // SAFETY: the bytes are set before anything reads them. No flags, since write-combined
        // memory would be slow to read.
        let mut owner =
            unsafe { stream.context().alloc_pinned_with_flags(len * size_of::<T>(), 0) }?;
        let bytes: &mut [u8] = owner.as_mut_slice()?;
        bytes.fill(0);
        Ok(Self { values: bytemuck::cast_slice_mut(bytes).into(), _owner: owner })
    }
}

impl<T> AsRef<[T]> for Pinned<T> {
    fn as_ref(&self) -> &[T] {
        // SAFETY: the owner keeps the values alive, and is not used to reach them.
        unsafe { self.values.as_ref() }
    }
}

impl<T> AsMut<[T]> for Pinned<T> {
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `as_ref`, and `self` is borrowed alone.
        unsafe { self.values.as_mut() }
    }
}

//! Buffers on the GPU, and the structs of `kernels/common.cuh` that describe them to a kernel.

use std::marker::PhantomData;
use std::ptr::NonNull;

use bytemuck::{Pod, Zeroable};
use cudarc::driver::{CudaSlice, CudaStream, DevicePtr, PinnedHostSlice};

use super::device::{Device, Driven};
use crate::backend::plan::{MARGIN_PX, pitch, plane_len};
use crate::size::Size;

/// Values on the GPU, zero at first.
pub(super) struct Buffer<T> {
    pub bytes: CudaSlice<u8>,
    pub address: u64,
    values: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    pub fn new(device: &Device, len: usize) -> Driven<Self> {
        let bytes = device.stream.alloc_zeros(len * size_of::<T>())?;
        let address = bytes.device_ptr(&device.stream).0;
        Ok(Self { bytes, address, values: PhantomData })
    }

    pub fn holding(device: &Device, values: &[T]) -> Driven<Self> {
        let mut buffer = Self::new(device, values.len())?;
        device.stream.memcpy_htod(bytemuck::cast_slice::<T, u8>(values), &mut buffer.bytes)?;
        device.stream.synchronize()?;
        Ok(buffer)
    }

    /// Waits for the work so far, and copies the values out.
    pub fn read_into(&self, values: &mut [T]) -> Driven {
        let stream = self.bytes.stream();
        stream.memcpy_dtoh(&self.bytes, bytemuck::cast_slice_mut::<T, u8>(values))?;
        stream.synchronize()
    }

    pub fn to_vec(&self) -> Driven<Vec<T>> {
        let mut values = bytemuck::zeroed_vec(self.bytes.len() / size_of::<T>());
        self.read_into(&mut values)?;
        Ok(values)
    }
}

/// Host memory that the GPU reads and writes directly. It can be read even after the GPU has failed.
pub(super) struct Pinned<T> {
    values: NonNull<[T]>,
    _owner: PinnedHostSlice<u8>,
}

// SAFETY: the values are owned, as those of a `Box` are.
unsafe impl<T: Send> Send for Pinned<T> {}

impl<T: Pod> Pinned<T> {
    pub fn new(stream: &CudaStream, len: usize) -> Driven<Self> {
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

/// One float for each pixel, with a margin all round.
pub(super) struct Plane {
    pub size: Size,
    buffer: Buffer<f32>,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlaneView {
    origin: u64,
    width_height_pitch: [u32; 3],
    unused: u32,
}

impl Plane {
    pub fn new(device: &Device, size: Size) -> Driven<Self> {
        Ok(Self { size, buffer: Buffer::new(device, plane_len(size))? })
    }

    pub fn view(&self) -> PlaneView {
        let (Size { width, height }, pitch) = (self.size, pitch(self.size));
        PlaneView {
            origin: self.buffer.address + ((pitch + 1) * MARGIN_PX * size_of::<f32>()) as u64,
            width_height_pitch: [width, height, pitch].map(|px| px as u32),
            unused: 0,
        }
    }

    /// The values without the margins, row by row.
    #[cfg(test)]
    pub fn to_vec(&self) -> Vec<f32> {
        let values = self.buffer.to_vec().unwrap();
        let rows = values.chunks(pitch(self.size)).skip(MARGIN_PX).take(self.size.height);
        rows.flat_map(|row| &row[MARGIN_PX..][..self.size.width]).copied().collect()
    }
}

/// The size of a plane with its margins.
pub(super) const fn with_margins(size: Size) -> Size {
    Size::new(size.width + 2 * MARGIN_PX, size.height + 2 * MARGIN_PX)
}

/// One value for each pixel or patch, row by row, in a layer for each direction.
pub(super) struct Array<T> {
    pub size: Size,
    pub buffer: Buffer<T>,
}

/// A dense flow on one level, in that level's pixels.
pub(super) type Field = Array<[f32; 2]>;

/// The default is an array that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ArrayView {
    values: u64,
    width_height: [u32; 2],
}

impl<T: Pod> Array<T> {
    pub fn new(device: &Device, size: Size, layers: usize) -> Driven<Self> {
        Ok(Self { size, buffer: Buffer::new(device, layers * size.pixels())? })
    }

    pub fn view(&self) -> ArrayView {
        let width_height = [self.size.width as u32, self.size.height as u32];
        ArrayView { values: self.buffer.address, width_height }
    }
}

/// The two frames on one level, the earlier first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LevelPair {
    pub planes: [PlaneView; 2],
    pub whites: [u64; 2],
}

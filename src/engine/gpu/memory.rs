//! Buffers on the GPU that are freed together.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytemuck::Pod;

use super::driver::Driver;
use super::views::Allocator;
use crate::error::Result;

pub(super) struct Arena<D: Driver> {
    driver: Arc<D>,
    /// The buffers, by their handles.
    buffers: HashMap<u64, D::Buffer>,
}

impl<D: Driver> Arena<D> {
    pub fn new(driver: &Arc<D>) -> Self {
        Self { driver: driver.clone(), buffers: HashMap::new() }
    }

    pub fn buffer(&self, handle: u64) -> &D::Buffer {
        &self.buffers[&handle]
    }

    pub fn buffer_mut(&mut self, handle: u64) -> &mut D::Buffer {
        self.buffers.get_mut(&handle).expect("the handle is from this arena")
    }

    /// Queues a copy to the start of a buffer.
    pub fn write<T: Pod>(&mut self, handle: u64, values: &[T]) -> Result<()> {
        self.driver.clone().write(self.buffer_mut(handle), bytemuck::cast_slice(values))
    }

    /// Waits for the queue, and gives the first values of a buffer.
    pub fn read<T: Pod>(&self, handle: u64, len: usize) -> Result<Vec<T>> {
        let mut values = bytemuck::zeroed_vec(len);
        self.driver.read(self.buffer(handle), bytemuck::cast_slice_mut(&mut values))?;
        Ok(values)
    }
}

impl<D: Driver> Allocator for Arena<D> {
    fn allocate(&mut self, len_bytes: usize) -> Result<u64> {
        let (handle, buffer) = self.driver.allocate(len_bytes)?;
        self.buffers.insert(handle, buffer);
        Ok(handle)
    }

    fn upload(&mut self, values: &[f32]) -> Result<u64> {
        let handle = self.allocate(size_of_val(values))?;
        self.write(handle, values).map(|()| handle)
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

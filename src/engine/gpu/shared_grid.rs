//! Copies a grid of a result's pixels to a drawing device.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::Arena;
use super::result_launches::sample_result;
use super::views::{Allocator, ResultView};
use super::wgpu::{SharedBuffer, SharedDevice};
use crate::engine::pixel_grid::PixelGrid;
use crate::engine::pool::Pool;
use crate::error::Result;

/// The buffers that share one pixel grid with one device.
pub(super) struct GridSharer<D: Driver> {
    pub job: (PixelGrid, SharedDevice),
    _memory: Arena<D>,
    places: u64,
    timer: D::Timer,
    grids: Pool<SharedBuffer>,
}

impl<D: Driver> GridSharer<D> {
    pub fn new(driver: &Arc<D>, pixel_grid: &PixelGrid, device: &SharedDevice) -> Result<Self> {
        let mut memory = Arena::new(driver);
        Ok(Self {
            job: (pixel_grid.clone(), device.clone()),
            places: memory.upload(bytemuck::cast_slice(&PixelGrid::places(
                std::slice::from_ref(pixel_grid),
            )))?,
            _memory: memory,
            timer: driver.new_timer()?,
            grids: Pool::default(),
        })
    }

    pub fn share(&mut self, driver: &D, result: ResultView) -> Result<Arc<SharedBuffer>> {
        let (size, device) = (self.job.0.size(), &self.job.1);
        let new = || driver.allocate_shared(device, size.pixels() * size_of::<[f32; 3]>());
        self.grids.fill(new, |grid| {
            driver.launch(
                sample_result(result, self.places, grid.handle, size.pixels()),
                &self.timer,
            )?;
            driver.sync_for_drawing(&self.timer)
        })
    }
}

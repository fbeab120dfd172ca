//! The running sums of a mean, in a GPU's memory.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::Arena;
use super::result_launches::{TermView, mix_mean};
use super::views::{RasterView, ResultView};
use crate::data::Size;
use crate::engine::handle::{MeanRule, SavedSums};
use crate::engine::pool::Pool;
use crate::error::Result;

const LAYERS: usize = 5;

pub(super) struct GpuSums<D: Driver> {
    copies: Pool<Copied<D>>,
    driver: Arc<D>,
    memory: Arena<D>,
    sums: RasterView,
}

struct Copied<D: Driver>(D::Download);

impl<D: Driver> SavedSums for Copied<D> {
    fn layers(&self) -> &[i64] {
        bytemuck::cast_slice(D::downloaded(&self.0))
    }
}

impl<D: Driver> GpuSums<D> {
    pub fn new(driver: &Arc<D>, size: Size) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let sums = RasterView::allocate::<i64>(&mut memory, size, LAYERS)?;
        Ok(Self { copies: Pool::default(), driver: driver.clone(), memory, sums })
    }

    /// Starts to add the first term, to subtract the second, and to write the mean.
    pub fn mix(
        &self,
        terms: [TermView; 2],
        rule: MeanRule,
        to: ResultView,
        timer: &D::Timer,
    ) -> Result<()> {
        self.driver.launch(mix_mean(terms, self.sums, rule, to), timer)
    }

    /// Downloads the sums, as the last launch under a timer has left them.
    pub fn save(&mut self, after: &D::Timer) -> Result<Arc<dyn SavedSums>> {
        let Self { copies, driver, memory, sums } = self;
        let new =
            || driver.new_download(LAYERS * sums.size().pixels() * size_of::<i64>()).map(Copied);
        Ok(copies.fill(new, |Copied(copy)| {
            driver.start_download(memory.buffer(sums.values), after, copy)?;
            driver.finish_download(copy)
        })?)
    }
}

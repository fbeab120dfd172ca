//! A result in the GPU's memory, with its downloads, its corrections and its means.

use std::any::Any;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::driver::Driver;
use super::host_copy::{CopySource, HostCopy};
use super::launch::Launch;
use super::memory::{Arena, lock};
use super::result_launches::{TermView, compose, correct};
use super::sampler::Samplers;
#[cfg(feature = "viewer")]
use super::shared_grid::GridSharer;
use super::sums::GpuSums;
use super::views::{RasterView, ResultView};
#[cfg(feature = "viewer")]
use super::wgpu::{SharedBuffer, SharedDevice};
use crate::data::{FlowField, Size};
use crate::engine::correction::Correction;
use crate::engine::handle::{
    FieldHandle, GpuWork, MeanRule, RunningSums, SavedSums, StoredField, Term,
};
use crate::engine::pixel_grid::{MIN_SAMPLING_RATIO, PixelGrid};
use crate::engine::pool::Pool;
use crate::error::{Error, Result};

pub(super) struct GpuField<D: Driver> {
    // The copies come first, so that a copy under way ends before its buffer is freed.
    flow_px: HostCopy<D>,
    confidence: HostCopy<D>,
    samplers: Mutex<Samplers<D>>,
    driver: Arc<D>,
    pub memory: Arena<D>,
    pub view: ResultView,
    /// The timer around the launches that compute the field.
    pub timer: D::Timer,
    /// The launches that compute the field, for a later frame in either slot. Only the executor uses them.
    pub programs: Mutex<[Option<PairProgram<D>>; 2]>,
    /// Whether the previous flow in this memory was read, so that this one probably will be.
    pub expects_reader: bool,
    /// The memory for this field once it is corrected, or composed with another.
    corrected: Mutex<Pool<Self>>,
    #[cfg(feature = "viewer")]
    sharer: Mutex<Option<GridSharer<D>>>,
}

/// A program, and which of its slot's buffers for raw frames it reads.
pub(super) struct PairProgram<D: Driver> {
    pub program: D::Program,
    pub raw_generation: u64,
}

impl<D: Driver> GpuField<D> {
    pub fn new(driver: &Arc<D>, size: Size) -> Result<Self> {
        let mut memory = Arena::new(driver);
        Ok(Self {
            flow_px: HostCopy::new(size.pixels() * size_of::<[f32; 2]>()),
            confidence: HostCopy::new(size.pixels() * size_of::<f32>()),
            samplers: Mutex::new(Samplers::new()),
            driver: driver.clone(),
            view: ResultView::allocate(&mut memory, size)?,
            memory,
            timer: driver.new_timer()?,
            programs: Mutex::new([None, None]),
            expects_reader: false,
            corrected: Mutex::default(),
            #[cfg(feature = "viewer")]
            sharer: Mutex::new(None),
        })
    }

    /// Forgets what has come to the host, before the GPU writes the next result here.
    pub fn recycle(&mut self) -> Result<()> {
        self.expects_reader = self.flow_px.has_arrived();
        self.flow_px.recycle(&self.driver).and(self.confidence.recycle(&self.driver))
    }

    fn copy_source(&self, raster: RasterView) -> CopySource<'_, D> {
        (&self.driver, self.memory.buffer(raster.values), &self.timer)
    }

    /// A new field, which a launch writes.
    fn derived(&self, launch: impl FnOnce(ResultView) -> Launch) -> Result<FieldHandle> {
        let fill = |to: &mut Self| {
            to.recycle()?;
            self.driver.launch(launch(to.view), &to.timer)
        };
        Ok(lock(&self.corrected).fill(|| Self::new(&self.driver, self.size()), fill)?)
    }

    fn takes_whole_for(&self, pixel_grids: &[PixelGrid]) -> bool {
        let pixels: usize = pixel_grids.iter().map(|it| it.size().pixels()).sum();
        self.flow_px.has_arrived() && self.confidence.has_arrived()
            || MIN_SAMPLING_RATIO * pixels > self.size().pixels()
    }
}

impl<D: Driver> StoredField for GpuField<D> {
    fn size(&self) -> Size {
        self.view.flow_px.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        let bytes = self.flow_px.read(self.copy_source(self.view.flow_px))?;
        Ok(FlowField::new(self.size(), bytemuck::cast_slice(bytes)))
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.confidence.read(self.copy_source(self.view.confidence)).map(bytemuck::cast_slice)
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        Ok(self.samples_of_each(std::slice::from_ref(pixel_grid))?.remove(0))
    }

    fn samples_of_each(&self, pixel_grids: &[PixelGrid]) -> Result<Vec<Vec<[f32; 3]>>> {
        if pixel_grids.is_empty() {
            return Ok(Vec::new());
        } else if !self.takes_whole_for(pixel_grids) {
            return lock(&self.samplers).read(&self.driver, self.view, pixel_grids);
        }
        self.prefetch_all()?;
        let (flow, confidence) = (self.flow()?, self.confidence()?);
        Ok(pixel_grids.par_iter().map(|pixel_grid| pixel_grid.sample(flow, confidence)).collect())
    }

    fn prefetch_flow(&self) -> Result<()> {
        self.flow_px.prefetch(self.copy_source(self.view.flow_px))
    }

    fn prefetch_all(&self) -> Result<()> {
        self.prefetch_flow()?;
        self.confidence.prefetch(self.copy_source(self.view.confidence))
    }

    #[cfg(feature = "viewer")]
    fn share(
        &self,
        pixel_grid: &PixelGrid,
        device: &SharedDevice,
    ) -> Result<Option<Arc<SharedBuffer>>> {
        if !self.driver.can_share_with(device)
            || !device.can_hold(pixel_grid.size().pixels() * size_of::<[f32; 3]>())
        {
            return Ok(None);
        }
        let mut held = lock(&self.sharer);
        let sharer = match held.take().filter(|it| (&it.job.0, &it.job.1) == (pixel_grid, device)) {
            Some(sharer) => sharer,
            None => GridSharer::new(&self.driver, pixel_grid, device)?,
        };
        held.insert(sharer).share(&self.driver, self.view).map(Some)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.driver.elapsed_ms(&self.timer)
    }

    fn on_gpu(&self) -> Option<&dyn GpuWork> {
        Some(self)
    }
}

impl<D: Driver> GpuWork for GpuField<D> {
    fn corrected(&self, correction: &Correction) -> Result<FieldHandle> {
        self.derived(|to| correct(self.view, correction, to))
    }

    fn composed_after(&self, first: &dyn GpuWork) -> Result<FieldHandle> {
        let first: &Self = (first as &dyn Any)
            .downcast_ref()
            .ok_or_else(|| Error::Gpu("the field to compose with is no longer on it".into()))?;
        self.derived(|to| compose([first.view, self.view], to))
    }

    fn new_sums(&self) -> Result<Box<dyn RunningSums>> {
        let sums = GpuSums::new(&self.driver, self.size())?;
        Ok(Box::new(GpuMeans { sums, means: Pool::default(), last: None }))
    }
}

/// Running sums, with the results that hold their means.
struct GpuMeans<D: Driver> {
    sums: GpuSums<D>,
    means: Pool<GpuField<D>>,
    last: Option<Arc<GpuField<D>>>,
}

impl<D: Driver> GpuMeans<D> {
    fn field_of(term: &Term) -> Result<&GpuField<D>> {
        let field = term.field.on_gpu().and_then(|field| (field as &dyn Any).downcast_ref());
        field.ok_or_else(|| Error::Gpu("a field of the average is no longer on it".into()))
    }
}

impl<D: Driver> RunningSums for GpuMeans<D> {
    fn mix(
        &mut self,
        entering: &Term,
        leaving: Option<&Term>,
        rule: MeanRule,
    ) -> Result<FieldHandle> {
        let view_of =
            |term| Self::field_of(term).map(|it| TermView { result: it.view, ticks: term.ticks });
        let terms = [view_of(entering)?, leaving.map(view_of).transpose()?.unwrap_or_default()];
        let newest = Self::field_of(entering)?;
        self.last = None;
        let mean = self.means.fill(
            || GpuField::new(&newest.driver, newest.size()),
            |to| to.recycle().and_then(|()| self.sums.mix(terms, rule, to.view, &to.timer)),
        )?;
        Ok(self.last.insert(mean).clone())
    }

    fn save(&mut self) -> Result<Arc<dyn SavedSums>> {
        self.sums.save(&self.last.as_ref().expect("sums are saved after a mean").timer)
    }
}

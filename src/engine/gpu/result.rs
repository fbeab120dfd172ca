//! A result in the GPU's memory, and its way to the host.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use super::driver::Driver;
use super::memory::{Arena, lock};
use super::pair_launches::sample_result;
use super::views::{Allocator, RasterView, ResultView};
use crate::data::{FlowField, Size};
use crate::engine::handle::StoredField;
use crate::engine::lattice::Lattice;
use crate::error::Result;

/// Readers ask for the same pixels of field after field. What that takes is kept for so many lattices.
const KEPT_SAMPLERS: usize = 16;
/// For more than one in so many pixels, the whole field comes to the host.
const MIN_SAMPLING_RATIO: usize = 4;

pub(super) struct GpuField<D: Driver> {
    // These come first, so that a copy under way ends before its buffer is freed.
    flow_px: HostCopy<D>,
    confidence: HostCopy<D>,
    driver: Arc<D>,
    pub memory: Arena<D>,
    pub view: ResultView,
    /// Around the launches that compute it.
    pub watch: D::Watch,
    /// Those launches, for a later frame in either slot. Only the executor uses them.
    pub programs: Mutex<[Option<PairProgram<D>>; 2]>,
    /// The flow that was here before this one has been read, so this one probably will be.
    pub expects_reader: bool,
    /// The one that was used last comes last.
    samplers: Mutex<Vec<Sampler<D>>>,
}

/// A program, and which of its slot's buffers for raw frames it reads.
pub(super) struct PairProgram<D: Driver> {
    pub program: D::Program,
    pub raw_generation: u64,
}

/// Brings the pixels of one lattice to the host.
struct Sampler<D: Driver> {
    lattice: Lattice,
    download: D::Download,
    program: D::Program,
    watch: D::Watch,
    memory: Arena<D>,
    samples: RasterView,
}

impl<D: Driver> GpuField<D> {
    pub fn new(driver: &Arc<D>, size: Size) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let view = ResultView::allocate(&mut memory, size)?;
        Ok(Self {
            flow_px: HostCopy::new::<[f32; 2]>(view.flow_px),
            confidence: HostCopy::new::<f32>(view.confidence),
            driver: driver.clone(),
            memory,
            view,
            watch: driver.new_watch()?,
            programs: Mutex::new([None, None]),
            expects_reader: false,
            samplers: Mutex::default(),
        })
    }

    /// Forgets what has come to the host, before the GPU writes the next result here.
    pub fn recycle(&mut self) -> Result<()> {
        self.expects_reader = self.flow_px.arrived.get().is_some();
        self.flow_px.recycle(&self.driver).and(self.confidence.recycle(&self.driver))
    }

    fn new_sampler(&self, lattice: &Lattice) -> Result<Sampler<D>> {
        let (driver, mut memory) = (&self.driver, Arena::new(&self.driver));
        let samples = RasterView::allocate::<[f32; 3]>(&mut memory, lattice.size(), 1)?;
        let places: Vec<_> =
            lattice.columns.iter().chain(&lattice.rows).map(|&at| at as u32).collect();
        let places = memory.upload(bytemuck::cast_slice(&places))?;
        Ok(Sampler {
            lattice: lattice.clone(),
            download: driver.new_download(lattice.size().pixels() * size_of::<[f32; 3]>())?,
            program: driver.prepare(&[sample_result(self.view, places, samples)])?,
            watch: driver.new_watch()?,
            memory,
            samples,
        })
    }
}

impl<D: Driver> StoredField for GpuField<D> {
    fn size(&self) -> Size {
        self.view.flow_px.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        Ok(FlowField::new(self.size(), bytemuck::cast_slice(self.flow_px.read(self)?)))
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.confidence.read(self).map(bytemuck::cast_slice)
    }

    fn samples(&self, lattice: &Lattice) -> Result<Vec<[f32; 3]>> {
        let has_arrived =
            [&self.flow_px, &self.confidence].iter().all(|copy| copy.arrived.get().is_some());
        if has_arrived || MIN_SAMPLING_RATIO * lattice.size().pixels() > self.size().pixels() {
            return Ok(lattice.sample(self.flow()?, self.confidence()?));
        }
        let mut samplers = lock(&self.samplers);
        let mut sampler = match samplers.iter().position(|sampler| sampler.lattice == *lattice) {
            Some(known) => samplers.remove(known),
            None => self.new_sampler(lattice)?,
        };
        let Sampler { download, program, watch, memory, samples, .. } = &mut sampler;
        self.driver.run(program, watch)?;
        self.driver.start_download(memory.buffer(samples.values), watch, download)?;
        self.driver.finish_download(download)?;
        let samples = bytemuck::cast_slice(D::downloaded(download)).to_vec();
        if samplers.len() == KEPT_SAMPLERS {
            samplers.remove(0);
        }
        samplers.push(sampler);
        Ok(samples)
    }

    fn prefetch_flow(&self) -> Result<()> {
        self.flow_px.start(self).map(drop)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.driver.elapsed_ms(&self.watch)
    }
}

/// A raster's copy on the host, in memory that is allocated when it is first needed.
struct HostCopy<D: Driver> {
    handle: u64,
    len_bytes: usize,
    transfer: Mutex<Transfer<D>>,
    arrived: OnceLock<D::Download>,
}

struct Transfer<D: Driver> {
    /// The memory, until the values have arrived in it.
    host: Option<D::Download>,
    has_started: bool,
}

impl<D: Driver> HostCopy<D> {
    fn new<T>(raster: RasterView) -> Self {
        Self {
            handle: raster.values,
            len_bytes: raster.size().pixels() * size_of::<T>(),
            transfer: Mutex::new(Transfer { host: None, has_started: false }),
            arrived: OnceLock::new(),
        }
    }

    /// Starts the copy behind the field's launches, unless it has been started.
    fn start(&self, field: &GpuField<D>) -> Result<MutexGuard<'_, Transfer<D>>> {
        let mut transfer = lock(&self.transfer);
        if !transfer.has_started {
            let host = match &mut transfer.host {
                Some(host) => host,
                absent => absent.insert(field.driver.new_download(self.len_bytes)?),
            };
            field.driver.start_download(field.memory.buffer(self.handle), &field.watch, host)?;
            transfer.has_started = true;
        }
        Ok(transfer)
    }

    fn read(&self, field: &GpuField<D>) -> Result<&[u8]> {
        let mut transfer = self.start(field)?;
        transfer.host.as_mut().map_or(Ok(()), |host| field.driver.finish_download(host))?;
        let arrived =
            self.arrived.get_or_init(|| transfer.host.take().expect("a copy was started"));
        Ok(D::downloaded(arrived))
    }

    fn recycle(&mut self, driver: &D) -> Result<()> {
        let mut transfer = lock(&self.transfer);
        transfer.host = transfer.host.take().or(self.arrived.take());
        transfer.has_started = false;
        transfer.host.as_mut().map_or(Ok(()), |host| driver.finish_download(host))
    }
}

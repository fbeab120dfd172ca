//! A result in the GPU's memory, and its way to the host.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use bytemuck::Pod;
use cudarc::driver::CudaEvent;

use super::device::{CudaResult, Device, explain};
use super::memory::{Arena, Pinned};
use super::program::{Graph, Program, Stopwatch};
use crate::data::{FlowField, FlowGrid, Size};
use crate::engine::gpu::pair_launches::thin_out;
use crate::engine::gpu::views::{ArrayView, ResultView};
use crate::engine::handle::StoredField;
use crate::error::Result;

pub(super) struct CudaField {
    device: Arc<Device>,
    memory: Arena,
    pub view: ResultView,
    /// Around the launches that compute it.
    pub watch: Stopwatch,
    /// Those launches, for a later frame in either slot. Only the executor uses them.
    pub graphs: Mutex<[Option<FrameGraph>; 2]>,
    flow_px: Download<[f32; 2]>,
    confidence: Download<f32>,
    /// The flow that was here before this one has been read, so this one probably will be.
    pub expects_reader: bool,
    /// Room for the last grid that was asked for.
    thinned: Mutex<Option<(Arena, ArrayView)>>,
}

/// A graph, and which of its slot's buffers for raw frames it reads.
pub(super) struct FrameGraph {
    pub graph: Graph,
    pub raw_generation: u64,
}

impl CudaField {
    pub fn new(device: &Arc<Device>, size: Size) -> Result<Self> {
        let mut memory = Arena::new(device);
        let view = ResultView::allocate(&mut memory, size)?;
        Ok(Self {
            device: device.clone(),
            memory,
            view,
            watch: Stopwatch::new(&device.stream).map_err(explain)?,
            graphs: Mutex::default(),
            flow_px: Download::new(device, view.flow_px)?,
            confidence: Download::new(device, view.confidence)?,
            expects_reader: false,
            thinned: Mutex::default(),
        })
    }

    /// Forgets what has come to the host, before the GPU writes the next result here.
    pub fn recycle(&mut self) -> CudaResult {
        self.expects_reader = self.flow_px.arrived.get().is_some();
        self.flow_px.recycle().and(self.confidence.recycle())
    }
}

impl StoredField for CudaField {
    fn flow(&self) -> Result<FlowField<'_>> {
        Ok(FlowField::new(self.view.flow_px.size(), self.flow_px.read(self).map_err(explain)?))
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.confidence.read(self).map_err(explain)
    }

    fn grid(&self, step_px: usize) -> Result<FlowGrid> {
        let frame_size = self.view.flow_px.size();
        let (cells, mut thinned) = (FlowGrid::cells(frame_size, step_px), lock(&self.thinned));
        thinned.take_if(|(_, array)| array.size() != cells);
        let (memory, array) = match &mut *thinned {
            Some(room) => room,
            absent => {
                let mut memory = Arena::new(&self.device);
                let array = ArrayView::allocate::<[f32; 3]>(&mut memory, cells, 1)?;
                absent.insert((memory, array))
            }
        };
        let program = Program::new(&self.device, vec![thin_out(self.view, step_px, *array)]);
        let samples = program
            .and_then(|it| it.run())
            .and_then(|()| memory.read(array.values, cells.pixels()));
        Ok(FlowGrid { frame_size, step_px, samples: samples.map_err(explain)? })
    }

    fn prefetch_flow(&self) -> Result<()> {
        self.flow_px.start(self).map(drop).map_err(explain)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.watch.ms().map_err(explain)
    }
}

impl Drop for CudaField {
    fn drop(&mut self) {
        // A download may still be writing. Nobody waits for its outcome any more.
        let _ = self.recycle();
    }
}

/// An array's copy on the host, in pinned memory that is allocated when it is first needed.
struct Download<T> {
    array: ArrayView,
    transfer: Mutex<Transfer<T>>,
    arrived: OnceLock<Pinned<T>>,
}

struct Transfer<T> {
    /// The memory, until the values have arrived in it.
    host: Option<Pinned<T>>,
    is_under_way: bool,
    /// Follows the copy. The stream itself may hold the next result's copy already.
    done: CudaEvent,
}

impl<T: Pod> Download<T> {
    fn new(device: &Device, array: ArrayView) -> Result<Self> {
        let done = device.stream.context().new_event(None).map_err(explain)?;
        let transfer = Mutex::new(Transfer { host: None, is_under_way: false, done });
        Ok(Self { array, transfer, arrived: OnceLock::new() })
    }

    /// Starts the copy behind the field's launches, unless it has been started.
    fn start(&self, field: &CudaField) -> CudaResult<MutexGuard<'_, Transfer<T>>> {
        let (mut transfer, stream) = (lock(&self.transfer), &field.device.downloads);
        if !transfer.is_under_way && self.arrived.get().is_none() {
            let host = match &mut transfer.host {
                Some(host) => host,
                absent => absent.insert(Pinned::new(stream, self.array.size().pixels())?),
            };
            stream.wait(&field.watch.end)?;
            field.memory.start_read(stream, self.array.values, host.as_mut())?;
            transfer.done.record(stream)?;
            transfer.is_under_way = true;
        }
        Ok(transfer)
    }

    fn read(&self, field: &CudaField) -> CudaResult<&[T]> {
        let mut transfer = self.start(field)?;
        if transfer.is_under_way {
            transfer.done.synchronize()?;
            transfer.is_under_way = false;
        }
        Ok(self.arrived.get_or_init(|| transfer.host.take().expect("a copy was started")).as_ref())
    }

    fn recycle(&mut self) -> CudaResult {
        let mut transfer = lock(&self.transfer);
        transfer.host = transfer.host.take().or(self.arrived.take());
        match std::mem::take(&mut transfer.is_under_way) {
            true => transfer.done.synchronize(),
            false => Ok(()),
        }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

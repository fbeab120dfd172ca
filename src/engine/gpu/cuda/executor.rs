//! Runs a schedule with CUDA.

use std::sync::Arc;

use super::device::{Device, explain};
use super::program::Program;
use super::workspace::{CudaWorkspace, RawFrame};
use crate::data::{Frame, Picture, Pixels};
use crate::engine::executor::{Computed, Executor, Task, Timing};
#[cfg(test)]
use crate::engine::schedule::Checkpoint;
use crate::engine::schedule::Schedule;
use crate::error::Result;
use crate::settings::Demosaic;

pub(crate) struct CudaExecutor {
    workspace: Option<CudaWorkspace>,
    /// Room for the frames that are only developed.
    developing: Option<RawFrame>,
    device: Arc<Device>,
}

impl CudaExecutor {
    pub fn open() -> Result<Self> {
        Ok(Self { workspace: None, developing: None, device: Arc::new(Device::open()?) })
    }

    /// The card's name.
    pub fn hardware(&self) -> &str {
        &self.device.name
    }

    /// After a failure nobody knows what the buffers hold, so the workspace goes.
    fn in_workspace<T>(
        &mut self,
        schedule: &Arc<Schedule>,
        work: impl FnOnce(&mut CudaWorkspace) -> Result<T>,
    ) -> Result<T> {
        let mut workspace =
            match self.workspace.take().filter(|held| Arc::ptr_eq(&held.schedule, schedule)) {
                Some(workspace) => workspace,
                None => CudaWorkspace::new(&self.device, schedule)?,
            };
        work(&mut workspace).inspect(|_| self.workspace = Some(workspace))
    }
}

impl Executor for CudaExecutor {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        self.in_workspace(task.schedule, |workspace| workspace.run(task))
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.in_workspace(task.schedule, |workspace| workspace.time_stages(task))
    }

    fn develop(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        let (device, layout) = (&self.device, frame.layout());
        let RawFrame { memory, view, .. } =
            RawFrame::fitting(&mut self.developing, device, layout)?;
        let mut picture = Picture::new(layout.size, layout.bits);
        let bytes = match &mut picture.pixels {
            Pixels::Rgba8(pixels) => pixels.as_flattened_mut(),
            Pixels::Rgba16(pixels) => bytemuck::cast_slice_mut(pixels),
        };
        (memory.write(&device.stream, view.bytes, frame.bytes()))
            .and_then(|()| Program::new(device, vec![view.demosaic(method, None)])?.run())
            .and_then(|()| memory.read_into(view.picture, bytes))
            .map_err(explain)?;
        Ok(picture)
    }

    #[cfg(test)]
    fn read_checkpoint(&self, checkpoint: Checkpoint) -> Vec<f32> {
        self.workspace.as_ref().unwrap().read_checkpoint(checkpoint)
    }
}

//! Runs a schedule on a GPU.

use std::sync::Arc;

use super::driver::Driver;
use super::frame_launches::{PictureView, demosaic};
use super::memory::Arena;
use super::views::RawView;
use super::workspace::Workspace;
use crate::data::{Frame, Layout, Picture, Pixels};
use crate::engine::executor::{Computed, Executor, Task, Timing};
#[cfg(test)]
use crate::engine::schedule::PyramidValues;
use crate::engine::schedule::Schedule;
use crate::error::Result;
use crate::settings::Demosaic;

pub(crate) struct GpuExecutor<D: Driver> {
    workspace: Option<Workspace<D>>,
    developer: Option<Developer<D>>,
    driver: Arc<D>,
}

impl<D: Driver> GpuExecutor<D> {
    pub fn new(driver: Arc<D>) -> Self {
        Self { workspace: None, developer: None, driver }
    }

    /// After a failure nobody knows what the buffers hold, so the workspace goes.
    fn in_workspace<T>(
        &mut self,
        schedule: &Arc<Schedule>,
        work: impl FnOnce(&mut Workspace<D>) -> Result<T>,
    ) -> Result<T> {
        let mut workspace =
            match self.workspace.take().filter(|held| Arc::ptr_eq(&held.schedule, schedule)) {
                Some(workspace) => workspace,
                None => Workspace::new(&self.driver, schedule)?,
            };
        work(&mut workspace).inspect(|_| self.workspace = Some(workspace))
    }
}

impl<D: Driver> Executor for GpuExecutor<D> {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        self.in_workspace(task.schedule, |workspace| workspace.run(task))
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.in_workspace(task.schedule, |workspace| workspace.time_stages(task))
    }

    fn develop(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        let (driver, layout) = (&self.driver, *frame.layout());
        let mut developer = match self.developer.take().filter(|it| it.job == (layout, method)) {
            Some(developer) => developer,
            None => Developer::new(driver, layout, method)?,
        };
        let mut picture = Picture::new(layout.size, layout.bits);
        let bytes = match &mut picture.pixels {
            Pixels::Rgba8(pixels) => pixels.as_flattened_mut(),
            Pixels::Rgba16(pixels) => bytemuck::cast_slice_mut(pixels),
        };
        developer.memory.write(developer.raw.bytes, frame.bytes())?;
        driver.run(&developer.program, &developer.watch)?;
        driver.read(developer.memory.buffer(developer.picture.words), bytes)?;
        self.developer = Some(developer);
        Ok(picture)
    }

    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues {
        self.workspace.as_ref().unwrap().later_pyramid()
    }
}

/// All that it takes to make pictures of frames of one layout, by one method.
struct Developer<D: Driver> {
    job: (Layout, Demosaic),
    program: D::Program,
    watch: D::Watch,
    memory: Arena<D>,
    raw: RawView,
    picture: PictureView,
}

impl<D: Driver> Developer<D> {
    fn new(driver: &Arc<D>, layout: Layout, method: Demosaic) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let raw = RawView::allocate(&mut memory, &layout)?;
        let picture = PictureView::allocate(&mut memory, &layout)?;
        let program =
            driver.prepare(&[demosaic(&layout, raw, method, picture, Default::default())])?;
        Ok(Self {
            job: (layout, method),
            program,
            watch: driver.new_watch()?,
            memory,
            raw,
            picture,
        })
    }
}

//! Runs a schedule on a GPU, once its kernels have passed their trial there.

use std::sync::Arc;

use super::demosaicer::Demosaicer;
use super::driver::Driver;
#[cfg(feature = "viewer")]
use super::wgpu::{SharedDevice, SharedPicture};
use super::workspace::Workspace;
use super::{dry_run, verdicts};
use crate::data::{Frame, Picture};
use crate::engine::executor::{Computed, Executor, Task, Timing};
#[cfg(test)]
use crate::engine::schedule::PyramidValues;
use crate::error::Result;
use crate::settings::Demosaic;

pub(crate) struct GpuExecutor<D: Driver> {
    workspace: Option<Workspace<D>>,
    demosaicer: Option<Demosaicer<D>>,
    driver: Arc<D>,
}

impl<D: Driver> GpuExecutor<D> {
    pub fn new(driver: Arc<D>) -> Self {
        Self { workspace: None, demosaicer: None, driver }
    }

    /// Does some work in a schedule's workspace. A failure drops the workspace, since its buffers may then
    /// hold anything.
    fn in_workspace<T>(
        &mut self,
        Task { schedule, earlier, later, .. }: Task<'_>,
        work: impl FnOnce(&mut Workspace<D>) -> Result<T>,
    ) -> Result<T> {
        let mut workspace =
            match self.workspace.take().filter(|held| Arc::ptr_eq(&held.schedule, schedule)) {
                Some(workspace) => workspace,
                None => {
                    let launches = dry_run::launches(schedule, self.driver.capacity())?;
                    verdicts::require(&self.driver, &launches)?;
                    Workspace::new(&self.driver, schedule)?
                }
            };
        for frame in earlier.into_iter().chain([later]).filter(|frame| !workspace.has_met(frame)) {
            verdicts::require(&self.driver, &dry_run::preprocessing_launches(frame)?)?;
        }
        work(&mut workspace).inspect(|_| self.workspace = Some(workspace))
    }

    fn with_demosaicer<T>(
        &mut self,
        frame: &Frame,
        work: impl FnOnce(&mut Demosaicer<D>) -> Result<T>,
    ) -> Result<T> {
        let mut demosaicer = match self.demosaicer.take().filter(|held| held.suits(frame)) {
            Some(demosaicer) => demosaicer,
            None => {
                let demosaicer = Demosaicer::new(&self.driver, frame)?;
                verdicts::require(
                    &self.driver,
                    &[demosaicer.launch(Demosaic::Malvar, Default::default())],
                )?;
                demosaicer
            }
        };
        work(&mut demosaicer).inspect(|_| self.demosaicer = Some(demosaicer))
    }
}

impl<D: Driver> Executor for GpuExecutor<D> {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        self.in_workspace(task, |workspace| workspace.run(task))
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.in_workspace(task, |workspace| workspace.time_stages(task))
    }

    fn picture(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        self.with_demosaicer(frame, |demosaicer| demosaicer.picture(frame, method))
    }

    #[cfg(feature = "viewer")]
    fn picture_for(
        &mut self,
        device: &SharedDevice,
        frame: &Frame,
        method: Demosaic,
    ) -> Result<Option<SharedPicture>> {
        if !self.driver.can_share_with(device) {
            return Ok(None);
        }
        self.with_demosaicer(frame, |demosaicer| demosaicer.picture_for(device, frame, method))
    }

    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues {
        self.workspace.as_ref().unwrap().later_pyramid().unwrap()
    }
}

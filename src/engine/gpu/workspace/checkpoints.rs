//! Runs single stages on given values, so that each can be compared with the CPU's.

use std::sync::Arc;

use super::Workspace;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;
use crate::engine::gpu::driver::{Capacity, Driver};
use crate::engine::gpu::launch::Launch;
use crate::engine::gpu::memory::Arena;
use crate::engine::gpu::pair_launches::pair_launches;
use crate::engine::gpu::views::{RasterView, ResultView};
use crate::engine::plan::pitch;
use crate::engine::schedule::{Checkpoint, PairStage, PyramidValues, Schedule};
use crate::error::Result;

impl<D: Driver> Workspace<D> {
    pub fn later_pyramid(&self) -> Result<PyramidValues> {
        let pyramids = self.pyramids.with_later(self.later);
        let values = self.memory.read::<f32>(pyramids.view.values, self.pyramids_len())?;
        let level = |level: usize| {
            let shape = pyramids.later(level).shape;
            let rows = values[shape.origin as usize..]
                .chunks(pitch(shape.size()))
                .take(shape.size().height);
            rows.flat_map(|row| &row[..shape.size().width]).copied().collect()
        };
        let start = pyramids.view.starts[1] as usize;
        Ok(PyramidValues {
            intensity_range: [values[start], values[start + 1]],
            levels: (0..pyramids.levels.len()).map(level).collect(),
        })
    }

    fn pyramids_len(&self) -> usize {
        2 * self.pyramids.view.starts[1] as usize
    }
}

/// A workspace whose buffers are filled by hand.
pub(in crate::engine::gpu) struct StageRunner<D: Driver> {
    workspace: Workspace<D>,
    result_memory: Arena<D>,
    result: ResultView,
}

impl<D: Driver> StageRunner<D> {
    /// Makes a runner on two pyramids, the earlier frame's first.
    pub fn new(
        driver: &Arc<D>,
        schedule: &Arc<Schedule>,
        pyramids: &[PyramidValues; 2],
    ) -> Result<Self> {
        let mut workspace = Workspace::new(driver, schedule)?;
        let mut values = vec![0.0; workspace.pyramids_len()];
        for (pyramid, start) in pyramids.iter().zip(workspace.pyramids.view.starts) {
            values[start as usize..][..2].copy_from_slice(&pyramid.intensity_range);
            for (level, shape) in pyramid.levels.iter().zip(&workspace.pyramids.levels) {
                let size @ Size { width, height } = shape.size();
                let corner = (start + shape.origin) as usize - (pitch(size) + 1) * MARGIN_PX;
                let inside = |at: usize, side: usize| at.saturating_sub(MARGIN_PX).min(side - 1);
                for (at, value) in values[corner..][..pitch(size) * (height + 2 * MARGIN_PX)]
                    .iter_mut()
                    .enumerate()
                {
                    *value = level[inside(at / pitch(size), height) * width
                        + inside(at % pitch(size), width)];
                }
            }
        }
        workspace.memory.write(workspace.pyramids.view.values, &values)?;
        let mut result_memory = Arena::new(&workspace.driver);
        let result = ResultView::allocate(&mut result_memory, workspace.schedule.size())?;
        Ok(Self { workspace, result_memory, result })
    }

    pub fn launches(&self, stages: &[PairStage], capacity: Capacity) -> Vec<Launch> {
        let Workspace { schedule, pair_views, pyramids, .. } = &self.workspace;
        pair_launches(&schedule.buffers, stages, pair_views, pyramids, self.result, capacity)
    }

    /// Runs launches, and waits for them.
    pub fn run(&self, launches: &[Launch]) -> Result<()> {
        let Workspace { driver, frame_timer, .. } = &self.workspace;
        let program = driver.prepare(launches)?;
        driver.run(&program, frame_timer)?;
        driver.elapsed_ms(frame_timer).map(drop)
    }

    /// Puts `values` into a buffer. Gives what it held, the size of a layer, and the floats of a pixel.
    pub fn replace(
        &mut self,
        checkpoint: Checkpoint,
        values: &[f32],
    ) -> Result<(Vec<f32>, Size, usize)> {
        let views = &self.workspace.pair_views;
        let (raster, floats): (RasterView, _) = match checkpoint {
            Checkpoint::Patches(id) => (views.patches[id.0], 4),
            Checkpoint::Flow(id) => (views.flows[id.0], 2),
            Checkpoint::Warp(id) => (views.warps[id.0], 2),
            Checkpoint::Details(id) => (views.derivatives[id.0].details, 1),
            Checkpoint::Spline(id) => (views.derivatives[id.0].spline, 1),
            Checkpoint::Derivatives(id) => (views.derivatives[id.0].values, 4),
            Checkpoint::Confidence(id) => (views.confidences[id.0], 1),
            Checkpoint::ResultFlow => (self.result.flow_px, 2),
            Checkpoint::ResultConfidence => (self.result.confidence, 1),
        };
        let is_result = matches!(checkpoint, Checkpoint::ResultFlow | Checkpoint::ResultConfidence);
        let memory = if is_result { &mut self.result_memory } else { &mut self.workspace.memory };
        let held = memory.read(raster.values, values.len())?;
        memory.write(raster.values, values)?;
        Ok((held, raster.size(), floats))
    }
}

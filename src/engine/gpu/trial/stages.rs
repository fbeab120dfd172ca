//! The trial of the stages from two pyramids to a field.

use std::sync::Arc;

use super::difference::stage_difference;
use super::{SIZE, Trial, flow_cases};
use crate::data::Frame;
use crate::engine::cpu::checkpoints::trace;
use crate::engine::gpu::driver::{Capacity, Driver};
use crate::engine::gpu::dry_run;
use crate::engine::gpu::workspace::checkpoints::StageRunner;
use crate::engine::scene::layered_frame;
use crate::engine::schedule::{PairStage, Schedule, Work};
use crate::error::Result;

impl<D: Driver> Trial<'_, D> {
    pub(super) fn try_flows(&mut self) -> Result<()> {
        let frames = [0, 1].map(|step| layered_frame(SIZE, SIZE, step));
        let schedules = flow_cases().map(|it| Arc::new(Schedule::new(SIZE, Work::flow(it))));
        for schedule in &schedules {
            self.try_stages(schedule, frames.each_ref(), self.driver.capacity())?;
        }
        // The shape of large blocks follows the frame's size, so each wanted one is set by hand.
        let all_wanted = std::mem::take(&mut self.wanted);
        for &variant in all_wanted.iter().filter(|it| it.kernel == "refine_large") {
            self.wanted = [variant].into();
            let large_block = Some(variant.block.map(|side| side as usize));
            let capacity = Capacity { large_block, ..self.driver.capacity() };
            self.try_stages(&schedules[0], frames.each_ref(), capacity)?;
        }
        self.wanted = all_wanted;
        Ok(())
    }

    /// Each stage gets what the CPU's stages before it have left, so that no fault hides behind another's noise.
    pub fn try_stages(
        &mut self,
        schedule: &Arc<Schedule>,
        frames: [&Frame; 2],
        capacity: Capacity,
    ) -> Result<()> {
        if !self.wants_any(&dry_run::launches(schedule, capacity)?) {
            return Ok(());
        }
        let ((pyramids, outputs), stages) = (trace(schedule, frames), &schedule.pair_stages);
        let mut runner = StageRunner::new(self.driver, schedule, &pyramids)?;
        for (at, (&stage, outputs)) in stages.iter().zip(outputs).enumerate() {
            // A GPU inherits as a part of the next stage.
            let inherits = at > 0 && matches!(stages[at - 1], PairStage::Inherit { .. });
            let launches = runner.launches(&stages[at - usize::from(inherits)..=at], capacity);
            let is_wanted = self.wants_any(&launches);
            if is_wanted {
                runner.run(&launches)?;
            }
            for (checkpoint, on_cpu) in outputs {
                let (on_gpu, size, floats) = runner.replace(checkpoint, &on_cpu)?;
                if is_wanted {
                    let fault =
                        stage_difference(stage, checkpoint, [&on_cpu, &on_gpu], size, floats);
                    self.note(&launches, fault.map(|it| format!("after {}, {it}", stage.name())));
                }
            }
        }
        Ok(())
    }
}

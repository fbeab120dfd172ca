//! A tiny pair with a known flow. Most GPUs have never run the kernels, so each must first solve it.

use std::sync::Arc;

use crate::data::{BayerPattern, Channels, Frame, Layout, Size};
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::schedule::{Schedule, Work};
use crate::error::{Error, Result};
use crate::settings::Settings;

const SIZE: Size = Size::new(96, 72);
const SHIFT_PX: [f32; 2] = [5.3, -2.6];
/// The border that is not checked, since the scene leaves the frame there.
const BORDER_PX: usize = 16;
/// The most error and the least confidence that any vector may have.
const TOLERANCE_PX: f32 = 0.2;
const MIN_CONFIDENCE: f32 = 0.5;

/// Fails unless the default settings find the flow.
pub(super) fn solve(executor: &mut dyn Executor) -> Result<()> {
    let (earlier, later) = (frame([0.0; 2])?, frame(SHIFT_PX)?);
    let schedule = &Arc::new(Schedule::new(SIZE, Work::flow(Settings::default())));
    let task =
        Task { schedule, earlier: Some(&earlier), later: &later, tracks: &TrackList::default() };
    let field = executor.run(task)?.field.expect("a pair has a field");
    let (flow, confidence) = (field.flow()?, field.confidence()?);
    let rows = (BORDER_PX..SIZE.height - BORDER_PX).map(|y| y * SIZE.width);
    let is_right = rows.flat_map(|row| row + BORDER_PX..row + SIZE.width - BORDER_PX).all(|at| {
        let [u, v] = flow.vectors_px()[at];
        (u - SHIFT_PX[0]).hypot(v - SHIFT_PX[1]) < TOLERANCE_PX && confidence[at] > MIN_CONFIDENCE
    });
    if is_right { Ok(()) } else { Err(Error::Gpu("it finds a wrong flow for a known pair".into())) }
}

/// A grey mosaic of waves in many directions.
fn frame([u, v]: [f32; 2]) -> Result<Frame> {
    let sample = |at: usize| {
        let (x, y) = ((at % SIZE.width) as f32 - u, (at / SIZE.width) as f32 - v);
        let wave = |index: u8| {
            let (index, per_px) = (f32::from(index), 0.1 + 0.05 * f32::from(index));
            let (down, right) = (2.4 * index).sin_cos();
            (per_px * (right * x + down * y) + index * index).sin()
        };
        (128.0 + 14.0 * (0..12).map(wave).sum::<f32>()).round() as u8
    };
    Frame::new(
        Layout::new(SIZE, Channels::Bayer(BayerPattern::Grbg), 8),
        (0..SIZE.pixels()).map(sample).collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Picture;
    use crate::engine::cpu::CpuExecutor;
    use crate::engine::executor::{Computed, Timing};
    use crate::engine::schedule::PyramidValues;
    use crate::settings::Demosaic;

    /// Takes the frames in the wrong order.
    struct SwappedFrames(CpuExecutor);

    impl Executor for SwappedFrames {
        fn run(&mut self, task: Task<'_>) -> Result<Computed> {
            self.0.run(Task { earlier: Some(task.later), later: task.earlier.unwrap(), ..task })
        }

        fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
            self.0.time_stages(task)
        }

        fn picture(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
            self.0.picture(frame, demosaic)
        }

        fn later_pyramid(&self) -> PyramidValues {
            self.0.later_pyramid()
        }
    }

    #[test]
    fn the_cpu_solves_it_and_a_faulty_back_end_does_not() {
        solve(&mut CpuExecutor::default()).unwrap();
        let refusal = solve(&mut SwappedFrames(CpuExecutor::default())).unwrap_err().to_string();
        assert!(refusal.contains("wrong flow"), "{refusal}");
    }
}

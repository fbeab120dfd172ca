//! Lists the launches that a schedule can lead to, without a GPU.

use super::driver::Capacity;
use super::frame_launches::FrameLowering;
use super::launch::Launch;
use super::pair_buffers::PairViews;
use super::pair_launches::pair_launches;
use super::preprocess_launches::PreprocessLowering;
use super::result_launches::{compose, correct, mix_mean, sample_result};
use super::track_launches::TrackLowering;
use super::views::{Allocator, Pyramids, RasterView, RawView, ResultView};
use crate::data::{Channels, Frame, Layout};
use crate::engine::correction::Correction;
use crate::engine::handle::MeanRule;
use crate::engine::preprocessing::Preprocessing;
use crate::engine::schedule::Schedule;
use crate::error::Result;

/// Hands out handles, and no memory.
struct Handles(u64);

impl Allocator for Handles {
    fn allocate(&mut self, len_bytes: usize) -> Result<u64> {
        assert!(len_bytes > 0);
        self.0 += len_bytes as u64;
        Ok(self.0 - len_bytes as u64)
    }

    fn upload(&mut self, values: &[f32]) -> Result<u64> {
        self.allocate(size_of_val(values))
    }
}

/// The launches of a schedule, and those that can read its result. Their handles stand for no memory.
pub(super) fn launches(schedule: &Schedule, capacity: Capacity) -> Result<Vec<Launch>> {
    let (memory, size) = (&mut Handles(1 << 20), schedule.size());
    let layout = Layout::new(size, Channels::Grey, 8).into();
    let (raw, pyramids) = (
        RawView::allocate(memory, &layout, Default::default())?,
        Pyramids::allocate(memory, &schedule.level_sizes)?,
    );
    let mut launches =
        FrameLowering::new(memory, schedule)?.launches(&layout, raw, None, &pyramids);
    if schedule.work.has_flow {
        let (views, result) =
            (PairViews::allocate(memory, schedule)?, ResultView::allocate(memory, size)?);
        let Schedule { buffers, pair_stages, .. } = schedule;
        launches.extend(pair_launches(buffers, pair_stages, &views, &pyramids, result, capacity));
        let rule = MeanRule { min_confidence: 0.0, mean_ticks: 1.0, min_count: 1 };
        launches.extend([
            sample_result(result, 1, 1, 1),
            correct(result, &Correction::LessCamera(Default::default()), result),
            compose([result; 2], result),
            mix_mean(Default::default(), result.flow_px, rule, result),
        ]);
    }
    if let Some(plan) = schedule.tracks {
        let tracks = TrackLowering::new(memory, plan)?;
        launches.extend(tracks.launches(&pyramids, tracks.lists[0], tracks.lists[1]));
    }
    Ok(launches)
}

/// The launches that preprocess a frame, if a GPU does that.
pub(super) fn preprocessing_launches(frame: &Frame) -> Result<Vec<Launch>> {
    let Some((source, preprocessing)) = Preprocessing::for_gpu(frame) else {
        return Ok(Vec::new());
    };
    let lowering = PreprocessLowering::new(
        &mut Handles(1 << 20),
        preprocessing,
        source.layout().size,
        *frame.layout(),
    )?;
    let mut launches = lowering.launches(Default::default());
    // A field to a frame that is rotated back gets that rotation again.
    launches.extend(preprocessing.frame_from_reference.map(|frame_from_reference| {
        let rotation = Correction::AddRotation {
            frame_from_reference,
            origin_px: [0; 2],
            frame_size: source.layout().size,
        };
        let result =
            ResultView { flow_px: RasterView::new(1, frame.layout().size), ..Default::default() };
        correct(result, &rotation, result)
    }));
    Ok(launches)
}

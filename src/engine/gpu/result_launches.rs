//! The launches that read a finished result.

use bytemuck::{Pod, Zeroable};

use super::constants::{PIXEL_TILE_HEIGHT, PIXEL_TILE_WIDTH};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{RasterView, ResultView, RotationView};
use crate::engine::correction::Correction;
use crate::engine::handle::MeanRule;

/// Copies at most `max_samples` pixels out of a result. `places` holds [`PixelGrid::places`](crate::engine::PixelGrid::places).
pub(super) fn sample_result(
    result: ResultView,
    places: u64,
    to: u64,
    max_samples: usize,
) -> Launch {
    let threads = PIXEL_TILE_WIDTH * PIXEL_TILE_HEIGHT;
    let shape = LaunchShape::line(max_samples, threads, threads);
    launch!("sample", sample_result[shape](result.flow_px, result.confidence, places, to))
}

pub(super) fn correct(from: ResultView, correction: &Correction, to: ResultView) -> Launch {
    let shape = LaunchShape::pixels(to.flow_px.size());
    match correction {
        Correction::LessCamera(camera) => launch!("correct", less_camera[shape](from, to, *camera)),
        Correction::AddRotation { frame_from_reference, origin_px, frame_size } => {
            let rotation = RotationView::new(frame_from_reference, *frame_size);
            let [left, top, width, height] =
                [origin_px[0], origin_px[1], frame_size.width, frame_size.height]
                    .map(|px| px as u32);
            launch!("correct", add_rotation[shape](from, to, rotation, left, top, width, height))
        }
    }
}

pub(super) fn compose([first, second]: [ResultView; 2], to: ResultView) -> Launch {
    let shape = LaunchShape::pixels(to.flow_px.size());
    launch!("correct", compose[shape](first, second, to))
}

/// `Term` of `kernels/correct.slang`. The default is a term that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TermView {
    pub result: ResultView,
    pub ticks: u64,
}

pub(super) fn mix_mean(
    [entering, leaving]: [TermView; 2],
    sums: RasterView,
    rule: MeanRule,
    to: ResultView,
) -> Launch {
    let (shape, MeanRule { min_confidence, mean_ticks, min_count }) =
        (LaunchShape::pixels(sums.size()), rule);
    let [mean_ticks, min_count] = [mean_ticks as f32, min_count as f32];
    launch!(
        "correct",
        mix_mean[shape](entering, leaving, sums, to, min_confidence, mean_ticks, min_count)
    )
}

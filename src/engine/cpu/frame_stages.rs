//! Runs the stages from a frame's bytes to its pyramid.

use super::common::blur::blur;
use super::common::plane::Plane;
use super::frame::demosaic::take_luma;
use super::frame::pyramid::Pyramid;
use crate::data::Frame;
use crate::engine::plan::{gaussian_taps, luma_per_sample};
use crate::engine::schedule::FrameStage;

/// The memory that the frame stages need besides the pyramid, for frames of one size.
#[derive(Default)]
pub(super) struct FrameBuffers {
    smoothed: Option<Plane>,
}

impl FrameBuffers {
    pub fn run(&mut self, stage: FrameStage, frame: &Frame, pyramid: &mut Pyramid) {
        let (layout, luma) = (frame.layout(), &mut pyramid.levels[0]);
        match stage {
            FrameStage::Luma => take_luma(frame, luma),
            FrameStage::Smooth { sigma_px } => {
                let smoothed = self.smoothed.get_or_insert_with(|| Plane::new(layout.size));
                blur(luma, &gaussian_taps(sigma_px), smoothed);
                std::mem::swap(luma, smoothed);
            }
            FrameStage::Pyramid => pyramid.build(luma_per_sample(layout)),
        }
    }
}

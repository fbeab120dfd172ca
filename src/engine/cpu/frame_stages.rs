//! Runs the stages from a frame's bytes to its pyramid.

use super::blur::blur;
use super::demosaic::demosaic;
use super::plane::Plane;
use super::pyramid::Pyramid;
use crate::data::{Frame, Picture};
use crate::engine::plan::{gaussian_taps, luma_per_sample};
use crate::engine::schedule::FrameStage;

/// What those stages need besides the pyramid. It serves frames of one size.
#[derive(Default)]
pub(super) struct FrameBuffers {
    picture: Option<Picture>,
    smoothed: Option<Plane>,
}

impl FrameBuffers {
    pub fn run(&mut self, stage: FrameStage, frame: &Frame, pyramid: &mut Pyramid) {
        let (layout, luma) = (frame.layout(), &mut pyramid.levels[0]);
        match stage {
            FrameStage::Demosaic(method) => {
                self.picture.take_if(|picture| !picture.suits(layout.bits));
                let picture =
                    self.picture.get_or_insert_with(|| Picture::new(layout.size, layout.bits));
                demosaic(frame, method, picture, Some(luma));
            }
            FrameStage::Smooth { sigma_px } => {
                let smoothed = self.smoothed.get_or_insert_with(|| Plane::new(layout.size));
                blur(luma, &gaussian_taps(sigma_px), smoothed);
                std::mem::swap(luma, smoothed);
            }
            FrameStage::Pyramid => pyramid.build(luma_per_sample(layout)),
        }
    }
}

//! All that one drawing depends on, as plain data.

use std::sync::Arc;

use super::Tone;
use crate::flow::FlowGrid;
use crate::frame::Size;
use crate::picture::Picture;
use crate::settings::{Overlay, View};
use crate::track::Stroke;

/// How far the arrows' colours are from white. The wheel's pure blue is too dark on video.
pub(crate) const ARROW_SATURATION: f32 = 0.7;
/// The length of an arrow of the full speed at scale 1, in spacings.
const FULL_ARROW_SPACINGS: f32 = 1.5;
/// The colour view is interpolated between vectors that are at most this far apart on the screen.
const COLOR_STEP_PT: f32 = 2.0;

/// Where the image lies in the target. Target pixels count from the viewport's top-left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub target_size_px: [f32; 2],
    /// The image's top-left corner.
    pub corner_px: [f32; 2],
    /// Target pixels per image pixel.
    pub zoom: f32,
    /// Target pixels per point, the unit of spacings and line widths.
    pub px_per_pt: f32,
}

impl Placement {
    /// The whole image, centred and as large as fits.
    pub fn fit(image: Size, target_size_px: [f32; 2], px_per_pt: f32) -> Self {
        let [width, height] = target_size_px.map(|side| side.max(1.0));
        let (image_width, image_height) = (image.width as f32, image.height as f32);
        let zoom = (width / image_width).min(height / image_height);
        let spare_px = [width - image_width * zoom, height - image_height * zoom];
        let corner_px = spare_px.map(|spare| (spare.max(0.0) / 2.0).floor());
        Self { target_size_px: [width, height], corner_px, zoom, px_per_pt }
    }

    /// Image pixels between arrows.
    pub fn arrow_step_px(&self, view: &View) -> usize {
        (self.image_px(view.arrow_spacing_pt as f32).round() as usize).max(1)
    }

    /// The coarsest grid of vectors that serves what is drawn.
    pub fn grid_step_px(&self, view: &View) -> usize {
        match view.overlay {
            Overlay::Arrows => self.arrow_step_px(view),
            Overlay::Color => (self.image_px(COLOR_STEP_PT) as usize).max(1),
        }
    }

    fn image_px(&self, length_pt: f32) -> f32 {
        length_pt * self.px_per_pt / self.zoom
    }
}

/// The length of the arrow for the full speed.
pub(crate) fn full_arrow_pt(view: &View) -> f32 {
    FULL_ARROW_SPACINGS * view.arrow_spacing_pt as f32 * view.arrow_scale
}

/// A picture, its flow, and how to draw them.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub picture: Arc<Picture>,
    pub tone: Tone,
    pub flow: Option<Arc<FlowGrid>>,
    pub trails: Option<Arc<Vec<Stroke>>>,
    /// The speed that gets a full arrow or a full colour, whether the user set it or not.
    pub full_speed_px: f32,
    pub view: View,
    pub placement: Placement,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_image_fits_any_target_centred_and_touching_two_sides() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let image = Size::new(random.usize(1..=16384), random.usize(1..=4096));
            let target = [random.u32(0..4000) as f32, random.u32(0..3000) as f32];
            let placement = Placement::fit(image, target, 1.0);
            let sides = [image.width, image.height];
            let spare = [0, 1].map(|axis| {
                let spare = placement.target_size_px[axis] - sides[axis] as f32 * placement.zoom;
                assert!(spare > -0.01 && (spare / 2.0 - placement.corner_px[axis]).abs() <= 1.0);
                spare
            });
            assert!(spare[0].min(spare[1]) < 0.01, "{image} in {target:?}");
            assert!(placement.grid_step_px(&View::default()) >= 1);
        }
    }
}

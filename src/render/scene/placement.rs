//! Where the frame lies in what it is drawn into, and which part of it is seen.
//!
//! Image pixels have (0, 0) at the centre of the frame's top-left pixel. Target pixels have it at
//! the viewport's top-left corner.

use std::ops::Range;

use super::layer::Style;
use crate::analysis::field::rule::ReadingRule;
use crate::data::Size;
use crate::settings::{Layer, View};

/// Colours are interpolated between vectors that are at most this far apart on the screen.
const DENSE_STEP_PT: f32 = 2.0;
/// The widest spacing of the vectors for the tracers, and for the readout when no layer asks for more. Arrows
/// read theirs about as far apart.
const SPARSE_STEP_PT: f32 = 8.0;
/// The widest spacing of the vectors for the range and the readout of fitted numbers, and for an oblique plane's colours.
const HOST_STEP_PT: f32 = 4.0;
/// The most vectors that an arrow reads along each side of its cell.
const MAX_ARROW_SAMPLES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub frame_size: Size,
    pub target_size_px: [f32; 2],
    /// The frame's top-left corner, in whole pixels, so that at a whole zoom no pixel is blurred.
    pub corner_px: [f32; 2],
    /// Target pixels per image pixel.
    pub zoom: f32,
    /// Target pixels per point, the unit of spacings and line widths.
    pub px_per_pt: f32,
}

impl Placement {
    /// Places the whole frame, centred and as large as fits.
    pub fn fit(frame_size: Size, target_size_px: [f32; 2], px_per_pt: f32) -> Self {
        let [width, height] = target_size_px.map(|side| side.max(1.0));
        let (frame_width, frame_height) = (frame_size.width as f32, frame_size.height as f32);
        let zoom = (width / frame_width).min(height / frame_height);
        let spare_px = [width - frame_width * zoom, height - frame_height * zoom];
        let corner_px = spare_px.map(|spare| (spare.max(0.0) / 2.0).floor());
        Self { frame_size, target_size_px: [width, height], corner_px, zoom, px_per_pt }
    }

    /// The same frame and target at another zoom, with `middle_px` of the image in the middle.
    pub fn looking_at(self, middle_px: [f32; 2], zoom: f32) -> Self {
        let corner = |axis: usize| self.target_size_px[axis] / 2.0 - (middle_px[axis] + 0.5) * zoom;
        Self { corner_px: [0, 1].map(|axis| corner(axis).round()), zoom, ..self }
    }

    pub fn sides_px(&self) -> [usize; 2] {
        [self.frame_size.width, self.frame_size.height]
    }

    pub fn image_from_target(&self, target_px: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (target_px[axis] - self.corner_px[axis]) / self.zoom - 0.5)
    }

    /// The columns and the rows of the cells of `step_px` that are in the target, or within
    /// `margin_pt` of it. There is at least one.
    pub fn visible_cells(&self, step_px: usize, margin_pt: f32) -> [Range<usize>; 2] {
        let margin_px = margin_pt * self.px_per_pt;
        let first_px = self.image_from_target([-margin_px; 2]);
        let last_px = self.image_from_target(self.target_size_px.map(|side| side + margin_px));
        [0, 1].map(|axis| {
            let cell =
                |at_px: f32| ((at_px + 0.5) as usize).min(self.sides_px()[axis] - 1) / step_px;
            cell(first_px[axis])..cell(last_px[axis]) + 1
        })
    }

    /// The whole number of image pixels that comes closest to a spacing on the screen.
    pub fn step_px(&self, spacing_pt: u32) -> usize {
        (self.image_px(spacing_pt as f32).round() as usize).max(1)
    }

    /// The step between the vectors that an arrow reads within its cell.
    pub fn arrow_sample_step_px(&self, view: &View) -> usize {
        let samples = view.arrow_spacing_pt.div_ceil(SPARSE_STEP_PT as u32).min(MAX_ARROW_SAMPLES);
        (self.step_px(view.arrow_spacing_pt) / samples as usize).max(1)
    }

    /// The step of the coarsest grid of vectors that serves what is drawn.
    pub fn grid_step_px(&self, view: &View) -> usize {
        let within = |step_pt| (self.image_px(step_pt) as usize).max(1);
        let steps_px = view.layers.iter().filter_map(|layer| match layer.info().style {
            Style::Wheel | Style::Scalar(_) => Some(within(DENSE_STEP_PT)),
            Style::Tracers => Some(within(SPARSE_STEP_PT)),
            Style::Arrows => Some(self.arrow_sample_step_px(view)),
            Style::Video | Style::Tracks => None,
        });
        steps_px.min().unwrap_or(within(SPARSE_STEP_PT))
    }

    /// The step of the grid that the host reads, while the layers are drawn from a grid on the GPU.
    pub fn host_step_px(&self, view: &View, rule: &ReadingRule) -> usize {
        let is_plain = rule.gauge_px == 0 && rule.calibration.keeps_shifts();
        let has_colors = view
            .layers
            .iter()
            .any(|layer| layer == Layer::Strain || !is_plain && layer.has_colors());
        let step_px =
            (self.image_px(if has_colors { HOST_STEP_PT } else { SPARSE_STEP_PT }) as usize).max(1);
        match view.layers.has(Layer::Arrows) {
            true => step_px.min(self.arrow_sample_step_px(view)),
            false => step_px,
        }
    }

    fn image_px(&self, length_pt: f32) -> f32 {
        length_pt * self.px_per_pt / self.zoom
    }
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

    #[test]
    fn the_visible_cells_hold_every_pixel_in_the_target_and_few_more() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..2000 {
            let image = Size::new(random.usize(1..=4096), random.usize(1..=4096));
            let target = [random.u32(1..4000) as f32, random.u32(1..3000) as f32];
            let middle_px = [image.width, image.height].map(|side| random.usize(..side) as f32);
            let (zoom, step_px) = (0.1 * 1000f32.powf(random.f32()), random.usize(1..50));
            let placement = Placement::fit(image, target, 1.0).looking_at(middle_px, zoom);
            let seen_px = placement.image_from_target(target.map(|side| side * random.f32()));
            for (axis, cells) in placement.visible_cells(step_px, 0.0).into_iter().enumerate() {
                let pixel = (seen_px[axis].round() as usize).min(placement.sides_px()[axis] - 1);
                assert!(cells.contains(&(pixel / step_px)), "{placement:?}");
                assert!(cells.len() as f32 <= target[axis] / zoom / step_px as f32 + 2.0);
            }
        }
    }
}

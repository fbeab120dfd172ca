//! The mirror of `Uniforms` in `shaders/common.wgsl`, where the fields are explained.

use bytemuck::{Pod, Zeroable};

use super::{ARROW_SATURATION, Scene, full_arrow_pt};
use crate::settings::Overlay;

const MOST_PICTURE_TAPS: u32 = 4;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Uniforms {
    pub target_size_px: [f32; 2],
    pub image_size_px: [f32; 2],
    pub corner_px: [f32; 2],
    pub zoom: f32,
    pub target_is_srgb: u32,
    pub tone_gain: [f32; 3],
    pub tone_exponent: f32,
    pub tone_black: [f32; 3],
    pub picture_taps: u32,
    pub grid_step_px: f32,
    pub full_speed_px: f32,
    pub min_confidence: f32,
    pub color_opacity: f32,
    pub arrow_step_px: u32,
    pub arrow_columns: u32,
    pub arrow_gain: f32,
    pub arrow_threshold_px: f32,
    pub arrow_width_px: f32,
    pub arrow_saturation: f32,
    pub picture_brightness: f32,
    pub px_per_pt: f32,
}

impl Uniforms {
    /// The uniforms of a scene whose grid texture has a step of `grid_step_px`, and the number of
    /// its arrows.
    pub fn new(scene: &Scene, grid_step_px: usize, target_is_srgb: bool) -> (Self, u32) {
        let Scene { tone, view, placement, full_speed_px, .. } = *scene;
        let size = scene.picture.size;
        let step_px = placement.arrow_step_px(&view);
        // Only the cells whose middle is in the image get an arrow.
        let [columns, rows] = [size.width, size.height]
            .map(|side_px| side_px.saturating_sub(step_px / 2).div_ceil(step_px) as u32);
        let arrow_width_pt = (view.arrow_spacing_pt as f32 / 13.0).clamp(1.0, 3.0);
        let uniforms = Self {
            target_size_px: placement.target_size_px,
            image_size_px: [size.width as f32, size.height as f32],
            corner_px: placement.corner_px,
            zoom: placement.zoom,
            target_is_srgb: target_is_srgb.into(),
            tone_gain: tone.gain,
            tone_black: tone.black,
            tone_exponent: tone.exponent,
            // A bilinear sample spans two texels.
            picture_taps: ((0.5 / placement.zoom).ceil() as u32).clamp(1, MOST_PICTURE_TAPS),
            grid_step_px: grid_step_px as f32,
            full_speed_px,
            min_confidence: view.min_confidence,
            color_opacity: view.color_opacity,
            arrow_step_px: step_px as u32,
            arrow_columns: columns,
            arrow_gain: full_arrow_pt(&view) * placement.px_per_pt / full_speed_px,
            arrow_threshold_px: view.arrow_threshold_px,
            arrow_width_px: arrow_width_pt * placement.px_per_pt,
            arrow_saturation: ARROW_SATURATION,
            picture_brightness: match (&scene.flow, view.overlay) {
                (Some(_), Overlay::Arrows) => 1.0 - view.arrow_dimming,
                _ => 1.0,
            },
            px_per_pt: placement.px_per_pt,
        };
        (uniforms, columns * rows)
    }
}

//! The mirror of `Uniforms` in `shaders/common.wgsl`, where the fields are explained.

use bytemuck::{Pod, Zeroable};

use super::field::VisibleCells;
use super::texture::Texture;
use crate::data::FlowGrid;
use crate::engine::CameraFlow;
use crate::render::scene::description::{ARROW_SATURATION, Scene, arrow_width_pt};
use crate::render::scene::layer::Style;
use crate::render::scene::visibility::DrawnVectors;
use crate::settings::{Layer, TracerColor};

const MAX_PICTURE_TAPS: u32 = 4;
/// The share of its brightness that a fully muted video loses.
const MUTED_DARKENING: f32 = 0.25;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Uniforms {
    pub target_size_px: [f32; 2],
    pub image_size_px: [f32; 2],
    pub corner_px: [f32; 2],
    pub zoom: f32,
    pub dot_radius_px: f32,
    pub tone_gain: [f32; 3],
    pub tone_exponent: f32,
    pub tone_black: [f32; 3],
    pub picture_taps: u32,
    pub picture_step_px: [f32; 2],
    pub field_origin_px: [f32; 2],
    pub field_step_px: f32,
    pub min_confidence: f32,
    pub opacity: f32,
    pub px_per_pt: f32,
    pub draws_shown: u32,
    pub arrow_width_px: f32,
    pub per_picture_texel: [f32; 2],
    pub per_field_texel: [f32; 2],
    pub per_color_texel: f32,
    pub saturation: f32,
    pub fade: u32,
    pub zero_share: f32,
    pub least_saturation: f32,
    pub stroke_size: f32,
    pub stroke_tint: [f32; 4],
    pub shake: CameraFlow,
    pub unused: u32,
    pub warp_places: [u32; 2],
    pub warp_step_px: f32,
    pub warp_gain: f32,
    pub is_deformed: u32,
    pub padding: [u32; 3],
}

impl Uniforms {
    /// The uniforms of one layer, whose field texture holds `window`. The picture's texture has
    /// every `picture_stride`-th of its pixels. The `textures` are in the order of their bindings.
    pub(super) fn new(
        scene: &Scene,
        layer: Layer,
        window: &VisibleCells,
        picture_stride: usize,
        textures: [&Texture; 3],
    ) -> Self {
        let [per_picture_texel, per_field_texel, [per_color_texel, _]] =
            textures.map(Texture::per_texel);
        let Scene { tone, view, placement, .. } = scene;
        let picture_step_px = picture_step_px(scene).map(|step| step * picture_stride as f32);
        let is_dimmed =
            layer == Layer::Video && scene.flow.is_some() && view.layers.has(Layer::Arrows);
        let is_muted = layer == Layer::Video && view.layers.iter().any(|other| other != layer);
        let muting = if is_muted { view.video_muting } else { 0.0 };
        let drawn = DrawnVectors::of(layer, &scene.rule);
        let (saturation, dot_radius_pt, stroke_size) = match layer {
            Layer::Tracers => {
                let is_colored = view.tracer_color == TracerColor::Direction;
                (ARROW_SATURATION * f32::from(is_colored), 1.1, view.tracer_size)
            }
            Layer::Video => (1.0 - muting, 0.0, 0.0),
            _ => (scene.stroke_saturation(), 1.6, 1.0),
        };
        let deformed = scene.deformed(layer).map(|it| &it.shifts);
        let displacements = deformed.or(scene.warp.as_ref().map(|warp| &warp.displacements));
        Self {
            target_size_px: placement.target_size_px,
            image_size_px: placement.sides_px().map(|side| side as f32),
            corner_px: placement.corner_px,
            zoom: placement.zoom,
            tone_gain: tone.gain,
            tone_black: tone.black,
            tone_exponent: tone.exponent,
            // A bilinear sample spans two texels.
            picture_taps: ((0.5 / placement.zoom / picture_step_px[0]).ceil() as u32)
                .clamp(1, MAX_PICTURE_TAPS),
            picture_step_px,
            field_origin_px: window.origin_px,
            field_step_px: window.step_px,
            min_confidence: drawn.min_confidence(&scene.rule),
            opacity: f32::from(view.layers.has(layer))
                * view.opacity(layer)
                * (1.0 - MUTED_DARKENING * muting)
                * if is_dimmed { 1.0 - view.arrow_dimming } else { 1.0 },
            px_per_pt: placement.px_per_pt,
            draws_shown: (drawn == DrawnVectors::Shown).into(),
            arrow_width_px: arrow_width_pt(view) * placement.px_per_pt,
            saturation,
            dot_radius_px: dot_radius_pt * placement.px_per_pt,
            per_picture_texel,
            per_field_texel,
            per_color_texel,
            fade: scene.fade(layer) as u32,
            zero_share: if let Style::Scalar(scalar) = layer.style_in(view) {
                scalar.share(0.0)
            } else {
                0.0
            },
            least_saturation: scene.least_saturation(),
            shake: scene.warp.as_ref().map(|warp| warp.shake).unwrap_or_default(),
            unused: 0,
            warp_places: displacements
                .map_or([0; 2], |it| [it.size.width as u32, it.size.height as u32]),
            warp_step_px: displacements.map_or(0.0, |it| it.step_px as f32),
            warp_gain: view.magnify - 1.0,
            is_deformed: deformed.is_some().into(),
            padding: [0; 3],
            stroke_size,
            stroke_tint: if layer == Layer::Tracers { tint(view.tracer_color) } else { [1.0; 4] },
        }
    }
}

fn tint(color: TracerColor) -> [f32; 4] {
    let [red, green, blue] = match color {
        TracerColor::White | TracerColor::Direction => [1.0; 3],
        TracerColor::Red => [1.0, 0.2, 0.15],
        TracerColor::Orange => [1.0, 0.6, 0.1],
        TracerColor::Yellow => [1.0, 0.95, 0.2],
        TracerColor::Green => [0.25, 1.0, 0.35],
        TracerColor::Cyan => [0.2, 0.95, 1.0],
        TracerColor::Blue => [0.25, 0.45, 1.0],
        TracerColor::Magenta => [1.0, 0.3, 0.95],
        TracerColor::Black => [0.0; 3],
    };
    [red, green, blue, 1.0]
}

/// The size of one picture pixel in image pixels. Halving rounds odd sizes up, so a pyramid level reaches a
/// little past the frame, and is not stretched to it.
fn picture_step_px(scene: &Scene) -> [f32; 2] {
    let (frame, picture) = (scene.placement.frame_size, scene.picture.size());
    let halved = (0..16).map(|level| 1 << level).find(|&by| FlowGrid::cells(frame, by) == picture);
    halved.map_or(
        [frame.width as f32 / picture.width as f32, frame.height as f32 / picture.height as f32],
        |by| [by as f32; 2],
    )
}

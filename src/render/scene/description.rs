//! All that one drawing depends on, as plain data.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::deformed::Deformed;
use super::placement::Placement;
use super::tone::Tone;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::warp::filters::Warp;
use crate::analysis::{Span, Units};
use crate::data::FlowGrid;
use crate::data::track::Stroke;
use crate::engine::SharedDevice;
use crate::render::annotations::marks::Marks;
use crate::render::values::shown::{ShownFlow, ShownPicture};
use crate::settings::{Choice, Layer, View};

/// How far the arrows' colours are from white. The wheel's pure blue is too dark on video.
pub(crate) const ARROW_SATURATION: f32 = 0.7;
/// The length of a full arrow at scale 1, in spacings.
const FULL_ARROW_SPACINGS: f32 = 1.5;
pub(super) const LAYERS: usize = Layer::ALL.len();
/// The most frames from one drawn field to the next that count as playing on. More is a jump.
pub(super) const MAX_MISSED_FRAMES: u64 = 4;

/// The length of the arrow for the speed at the end of its range.
pub(crate) fn full_arrow_pt(view: &View) -> f32 {
    FULL_ARROW_SPACINGS * view.arrow_spacing_pt as f32 * view.arrow_scale
}

/// The width of an arrow's shaft.
pub(crate) fn arrow_width_pt(view: &View) -> f32 {
    (view.arrow_spacing_pt as f32 / 13.0).clamp(1.0, 3.0)
}

/// An arrow as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Arrow {
    /// The arrow's tail, in the image.
    pub tail_px: [f32; 2],
    /// The way from its tail to its tip, on the screen.
    pub reach_pt: [f32; 2],
    pub opacity: f32,
}

/// What lets the video show through a layer. The shaders know each by its place in this list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fade {
    /// Each vector that the layer draws has the layer's opacity.
    None,
    WithConfidence,
    /// The layer fades with the motion as well as with the confidence.
    WithMotion,
}

/// A picture, its flow, and how to draw them.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// The picture covers the placement's frame, and may have fewer pixels, as a pyramid level has.
    pub picture: ShownPicture,
    pub tone: Tone,
    /// Whether a video that is off is drawn black. Otherwise what lies under the layers shows.
    pub has_black_ground: bool,
    /// How the picture is magnified by the view's gain, and stabilised. The colour layers move with it.
    pub warp: Option<Warp>,
    pub flow: Option<ShownFlow>,
    /// The frames and the time that the flow spans.
    pub span: Span,
    pub units: Units,
    pub rule: ReadingRule,
    /// Whether the frames have been through a lossy codec.
    pub is_lossy: bool,
    /// The probes and captions of an off-screen drawing. The window draws its own.
    pub marks: Marks,
    pub trails: Option<Arc<Vec<Stroke>>>,
    pub view: View,
    pub placement: Placement,
    pub carried: Carried,
}

impl Scene {
    /// The only device that can draw the scene, if a part of the scene lies on a GPU.
    pub fn device(&self) -> Option<&SharedDevice> {
        match &self.picture {
            ShownPicture::Shared(picture) => Some(&picture.buffer.device),
            ShownPicture::Host(_) => Some(&self.flow.as_ref()?.shared.as_ref()?.samples.device),
        }
    }

    /// The deformation that a layer is drawn with, if it lies on the deformed specimen.
    pub(crate) fn deformed(&self, layer: Layer) -> Option<&Deformed> {
        self.carried.deformed.as_ref().filter(|_| Deformed::moves(layer))
    }

    /// The end of a layer's legend, in its units.
    pub fn range(&self, layer: Layer) -> f32 {
        self.view.locked_range(layer).or(self.carried.ranges[layer as usize]).unwrap_or(1.0)
    }

    pub(crate) fn fade(&self, layer: Layer) -> Fade {
        // Without the video there is nothing to show through, and a displacement is often slight by nature.
        let keeps_slight = layer == Layer::Strain
            || !self.view.layers.has(Layer::Video)
            || self.units.is_displacement();
        match layer {
            Layer::Confidence | Layer::Uncertainty | Layer::Statistics | Layer::Mode => Fade::None,
            _ if !self.view.fade => Fade::None,
            _ if keeps_slight => Fade::WithConfidence,
            _ => Fade::WithMotion,
        }
    }

    /// The saturation of arrows and trails: 0 over a coloured layer, whose colours theirs would pass for.
    pub(crate) fn stroke_saturation(&self) -> f32 {
        let is_white = self.view.layers.iter().any(|layer| layer.has_colors());
        if is_white { 0.0 } else { ARROW_SATURATION }
    }

    /// The saturation at the colour wheel's centre. Where slight motion fades, white would only be a haze.
    pub(crate) fn least_saturation(&self) -> f32 {
        if self.fade(Layer::Color) == Fade::WithMotion { 0.55 } else { 0.0 }
    }

    /// The factor from a number of the field to its share of a layer's range. The factor is NaN if no time
    /// has passed between the two frames.
    pub(crate) fn gain(&self, layer: Layer) -> f32 {
        let gain =
            layer.kind(&self.view).map_or(1.0, |kind| kind.factor(&self.units) / self.range(layer));
        gain.clamp(0.0, 1e12)
    }
}

/// The part of a scene that depends on those before it. A `Continuity` fills it in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Carried {
    pub(crate) ranges: [Option<f32>; LAYERS],
    pub arrows: Option<Arc<Vec<Arrow>>>,
    pub tracers: Option<Arc<Vec<Stroke>>>,
    pub deformed: Option<Deformed>,
    /// Why there are no arrows, if that is not just for a moment.
    pub no_arrows: Option<NoArrows>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoArrows {
    /// The motion is under their threshold.
    Slight,
    /// No vector is shown.
    Untrusted,
}

impl NoArrows {
    pub(super) fn why(grid: &FlowGrid, Scene { rule, view, .. }: &Scene) -> Option<Self> {
        if !grid.samples.iter().any(|&sample| rule.is_shown(sample)) {
            return Some(Self::Untrusted);
        }
        (view.arrow_threshold_px > 0.0).then_some(Self::Slight)
    }
}

//! Which vectors a layer draws, and how strongly. `presence` in `shaders/common.wgsl` is the twin of this.

use super::description::{Fade, Scene};
use crate::analysis::field::rule::ReadingRule;
use crate::data::uncertainty::{SHOWN_LENGTH_PER_UNCERTAINTY, uncertainty_px_of};
use crate::settings::Layer;
use crate::settings::view::USUAL_ARROW_THRESHOLD_PX;

/// A vector is drawn in full if it would still be shown with this many times its uncertainty.
pub(crate) const FULL_MARGIN: f32 = 1.4;
/// Colours that fade take a motion for noise if it is shorter than so many uncertainties, up to a limit.
pub(crate) const NOISE_PER_UNCERTAINTY: f32 = 6.0;
pub(crate) const MAX_NOISE_PX: f32 = 1.4;
/// Over the video, colours of motion fade in between these multiples of the least sureness that is shown. A blurred
/// hand then has no holes, where its motion is plain and only its direction is in doubt.
pub(crate) const FAINT_MARGIN: f32 = 0.15;
pub(crate) const PLAIN_MARGIN: f32 = 0.7;
/// Over the video, colours fade in between these shares of their range.
pub(crate) const FAINT_RANGES: f32 = 0.02;
pub(crate) const PLAIN_RANGES: f32 = 0.15;
/// Arrows take a shift for noise if it is shorter than this times the root of its uncertainty in pixels. An
/// error is now and then many times a small uncertainty, but seldom many times a large one.
const ARROW_NOISE_PX: f32 = 2.0;
/// What arrows add to the uncertainty in a lossy video: the least, the most, and how much for each pixel of the
/// vector's own. A codec moves whole blocks of a still area, the further the barer it is, and the flow finds that
/// motion with little doubt.
const CODEC_UNCERTAINTY_PX: [f32; 2] = [0.4, 2.2];
const CODEC_PER_UNCERTAINTY: f32 = 4.5;
/// An arrow is drawn in full at this many times the least shift that gets one.
const FULL_ARROW_MARGIN: f32 = 1.5;
/// A confidence that any measured vector has. It stands for an uncertainty of 5,000 px.
const MEASURED_CONFIDENCE: f32 = 1e-4;
/// A statistic's confidence is 1 where there is one, and else 0.
const STATISTIC_CONFIDENCE: f32 = 0.99;

/// The vectors that a layer draws.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DrawnVectors {
    /// Those that are valid or have a sure direction, for a layer that shows the motion itself.
    Shown,
    /// Those with at least this confidence.
    Confident(f32),
}

impl DrawnVectors {
    pub fn of(layer: Layer, rule: &ReadingRule) -> Self {
        match layer {
            Layer::Vorticity | Layer::Divergence | Layer::Strain | Layer::Confidence => {
                Self::Confident(rule.min_confidence)
            }
            Layer::Statistics | Layer::Mode => Self::Confident(STATISTIC_CONFIDENCE),
            Layer::Uncertainty => Self::Confident(MEASURED_CONFIDENCE),
            _ => Self::Shown,
        }
    }

    /// The confidence from which a vector is drawn whatever its length.
    pub fn min_confidence(self, rule: &ReadingRule) -> f32 {
        match self {
            Self::Shown => rule.min_confidence,
            Self::Confident(min_confidence) => min_confidence,
        }
    }

    /// Whether a vector is drawn, by its u and v and the confidence of the layer's number.
    pub fn have(self, rule: &ReadingRule, sample @ [.., confidence]: [f32; 3]) -> bool {
        match self {
            Self::Shown => rule.is_shown(sample),
            Self::Confident(min_confidence) => confidence >= min_confidence,
        }
    }
}

/// How far a value has come from one end to the other, from 0 to 1. What is not a number gives 0.
#[inline]
pub(super) fn ramp(value: f32, [start, end]: [f32; 2]) -> f32 {
    if value > start { ((value - start) / (end - start)).min(1.0) } else { 0.0 }
}

/// How safely a vector is shown: 0 if it is not or only just, and 1 from [`FULL_MARGIN`] on.
#[inline]
pub(super) fn sureness(rule: &ReadingRule, length_px: f32, confidence: f32) -> f32 {
    let max_uncertainty_px =
        uncertainty_px_of(rule.min_confidence).max(length_px / SHOWN_LENGTH_PER_UNCERTAINTY);
    ramp(max_uncertainty_px / uncertainty_px_of(confidence), [1.0, FULL_MARGIN])
}

/// The opacity with which a layer of colours draws a sure vector whose number is so many ranges from 0.
pub(crate) fn color_opacity(scene: &Scene, layer: Layer, ranges: f32) -> f32 {
    let share = match scene.fade(layer) {
        Fade::WithMotion => ramp(ranges.abs(), [FAINT_RANGES, PLAIN_RANGES]),
        Fade::None | Fade::WithConfidence => 1.0,
    };
    scene.view.opacity(layer) * share * share * (3.0 - 2.0 * share)
}

/// The length below which colours that fade take a vector of some confidence for noise.
pub(super) fn noise_px(confidence: f32) -> f32 {
    (NOISE_PER_UNCERTAINTY * uncertainty_px_of(confidence)).min(MAX_NOISE_PX)
}

/// The opacity of the arrow that a vector earns by its sureness, and by how far it stands out from noise.
#[inline]
pub(super) fn arrow_opacity(scene: &Scene, [u, v, confidence]: [f32; 3]) -> f32 {
    let (length_px, threshold_px) = ((u * u + v * v).sqrt(), scene.view.arrow_threshold_px);
    if length_px <= threshold_px {
        return 0.0;
    }
    let (own_px, [least_px, most_px]) = (uncertainty_px_of(confidence), CODEC_UNCERTAINTY_PX);
    let codec_px =
        if scene.is_lossy { (least_px + CODEC_PER_UNCERTAINTY * own_px).min(most_px) } else { 0.0 };
    // A threshold below the usual one lets in noise as well.
    let noise_px = ARROW_NOISE_PX
        * (own_px + codec_px).sqrt()
        * (threshold_px / USUAL_ARROW_THRESHOLD_PX).min(1.0);
    let prominence = ramp(length_px / threshold_px.max(noise_px), [1.0, FULL_ARROW_MARGIN]);
    prominence.min(sureness(&scene.rule, length_px, confidence))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::data::uncertainty::confidence_of;

    fn scene() -> Scene {
        crate::render::tests::scene(Size::new(1, 1), 1, Layer::Arrows, |_, _| [0.0; 3])
    }

    fn opacity(scene: &Scene, length_px: f32, uncertainty_px: f32) -> f32 {
        arrow_opacity(scene, [length_px, 0.0, confidence_of(uncertainty_px)])
    }

    #[test]
    fn exactly_the_shown_vectors_have_some_sureness() {
        let (rule, mut random) = (scene().rule, fastrand::Rng::with_seed(5));
        for _ in 0..10_000 {
            let (length_px, confidence) = (30.0 * random.f32(), random.f32().powi(3));
            let is_shown = rule.is_shown([0.0, length_px, confidence]);
            assert_eq!(sureness(&rule, length_px, confidence) > 0.0, is_shown);
        }
        assert_eq!([0.0, 1.0].map(|confidence| sureness(&rule, 0.0, confidence)), [0.0, 1.0]);
    }

    #[test]
    fn a_vector_far_longer_than_its_uncertainty_gets_an_arrow_and_noise_gets_none() {
        for (length_px, uncertainty_px) in [(20.0, 5.0), (3.0, 0.8), (1.2, 0.1), (0.7, 0.02)] {
            assert_eq!(
                opacity(&scene(), length_px, uncertainty_px),
                1.0,
                "{length_px} ± {uncertainty_px}"
            );
        }
        for (length_px, uncertainty_px) in [(7.0, 5.0), (1.5, 0.9), (0.9, 0.3), (0.3, 0.02)] {
            assert_eq!(
                opacity(&scene(), length_px, uncertainty_px),
                0.0,
                "{length_px} ± {uncertainty_px}"
            );
        }
    }

    #[test]
    fn a_codecs_motion_gets_no_arrow_unless_the_threshold_is_lowered_and_a_raised_one_holds() {
        let mut scene = Scene { is_lossy: true, ..scene() };
        assert_eq!([opacity(&scene, 1.2, 0.02), opacity(&scene, 2.2, 0.02)], [0.0, 1.0]);
        scene.view.arrow_threshold_px = 0.0;
        assert_eq!([opacity(&scene, 0.05, 0.3), opacity(&scene, 5.0, 5.0)], [1.0, 0.0]);
        scene.view.arrow_threshold_px = 5.0;
        assert_eq!([opacity(&scene, 4.9, 0.02), opacity(&scene, 20.0, 5.0)], [0.0, 1.0]);
    }

    #[test]
    fn no_small_change_of_a_vector_makes_its_arrow_pop() {
        let (scene, steps) = (scene(), || (0..900).map(|step| 0.01 * 1.01_f32.powi(step)));
        for (length_px, px) in steps().flat_map(|length| steps().map(move |px| (length, px))) {
            let own = opacity(&scene, length_px, px);
            for other in
                [opacity(&scene, 1.01 * length_px, px), opacity(&scene, length_px, 1.01 * px)]
            {
                assert!((other - own).abs() < 0.04, "{length_px} ± {px}");
            }
        }
    }
}

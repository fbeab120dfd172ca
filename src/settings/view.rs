//! The settings that decide how the flow is drawn. None of them changes the flow.

use super::{Choice, Range, choices, settings};

pub(crate) const LONGEST_TRAIL_FRAMES: u32 = 30;

choices! {
    /// What is drawn over the video.
    pub(crate) enum Overlay {
        /// Arrows on a grid, coloured by their direction.
        Arrows = "arrows",
        /// The Middlebury colour code at every pixel.
        Color = "color",
    }
}

settings! {
    /// How a picture and its flow are drawn.
    pub(crate) struct View {
        /// Arrows on a grid, or a colour at every pixel: hue for direction, saturation for speed.
        overlay: Overlay = Overlay::Arrows => ("overlay", "Overlay", Range::Choice(Overlay::NAMES)),
        /// The distance between arrows on the screen, in points.
        arrow_spacing_pt: u32 = 24 => ("arrow-spacing", "Arrow spacing", Range::Whole { min: 8, max: 80 }),
        /// Makes all arrows longer or shorter. At 1, an arrow of the full speed spans one and a half
        /// spacings.
        arrow_scale: f32 = 1.0 => ("arrow-scale", "Arrow scale", Range::Real { min: 0.1, max: 10.0 }),
        /// Motion slower than this, in pixels per frame, gets no arrow, and a vector of low
        /// confidence must be up to several times faster. Raise it to hide noise.
        arrow_threshold_px: f32 = 1.25 => ("arrow-threshold", "Arrow threshold", Range::Real { min: 0.0, max: 20.0 }),
        /// Darkens the video, so that the arrows stand out.
        arrow_dimming: f32 = 0.2 => ("arrow-dimming", "Dim video", Range::Real { min: 0.0, max: 1.0 }),
        /// How much the colours cover the video.
        color_opacity: f32 = 0.85 => ("color-opacity", "Opacity", Range::Real { min: 0.0, max: 1.0 }),
        /// The speed, in pixels per frame, that gets a full arrow or a full colour; 0 follows the
        /// footage.
        full_speed_px: f32 = 0.0 => ("full-speed", "Full speed", Range::Real { min: 0.0, max: 200.0 }),
        /// Vectors of lower confidence are hidden. Flat, occluded and blown-out areas have little.
        min_confidence: f32 = 0.25 => ("min-confidence", "Min. confidence", Range::Real { min: 0.0, max: 1.0 }),
        /// Over how many frames a point's trail reaches back; 0 shows the points alone.
        trail_frames: u32 = 10 => ("trail", "Trail", Range::Whole { min: 0, max: LONGEST_TRAIL_FRAMES }),
    }
}

impl View {
    /// Whether a vector, with its confidence, stands out from noise enough to get an arrow.
    pub fn shows_arrow(&self, [u, v, confidence]: [f32; 3]) -> bool {
        let doubt = 1.0 / confidence.max(1e-3) - 1.0;
        confidence >= self.min_confidence
            && u.hypot(v) > self.arrow_threshold_px * (2.0 * doubt).max(1.0)
    }
}

//! What each layer is called, what it shows and how. A scalar layer needs no more than its entry
//! in [`Layer::info`] and its [`Number`].

use colorous::Gradient;

use super::cell::Number;
use crate::analysis::Units;
use crate::settings::Layer;

/// A layer's entry.
#[derive(Clone, Copy)]
pub(crate) struct LayerInfo {
    pub title: &'static str,
    /// What it shows and what it costs.
    pub help: &'static str,
    pub style: Style,
}

/// Which shader draws a layer.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Video,
    Wheel,
    Scalar(Scalar),
    Tracers,
    Arrows,
    Tracks,
}

/// What kind of number a layer shows, which decides its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Motion,
    Gradient,
    /// From 0 to 1.
    Share,
}

impl Quantity {
    /// The legend's units per unit of the field.
    pub fn factor(self, units: &Units) -> f32 {
        match self {
            Self::Motion => units.motion_per_px,
            Self::Gradient => units.gradient_per_unit,
            Self::Share => 1.0,
        }
    }

    pub fn unit(self, units: &Units) -> String {
        match self {
            Self::Motion => units.motion_name().to_string(),
            Self::Gradient => units.gradient_name().to_string(),
            Self::Share => String::new(),
        }
    }
}

/// A number at every pixel, shown by a colour map.
#[derive(Clone, Copy)]
pub(crate) struct Scalar {
    pub kind: Quantity,
    pub number: Number,
    map: Gradient,
    /// What a positive number means, if it has a sign.
    pub positive: Option<&'static str>,
}

impl Scalar {
    /// The colour that lies a `share` of the way along the legend.
    pub fn rgb(&self, share: f32) -> [u8; 3] {
        // The diverging maps start with their warm colour, which suits the positive end.
        let place = if self.positive.is_some() { 1.0 - share } else { share };
        self.map.eval_continuous(place.into()).into_array()
    }

    /// How far along the legend a number lies that has been divided by the range.
    pub fn share(&self, of_range: f32) -> f32 {
        if self.positive.is_some() { 0.5 + 0.5 * of_range } else { of_range }
    }
}

impl Layer {
    pub(crate) fn info(self) -> LayerInfo {
        let scalar =
            |kind, map, positive, number| Style::Scalar(Scalar { kind, number, map, positive });
        let (title, help, style) = match self {
            Self::Video => ("Video", "The source's picture.", Style::Video),
            Self::Color => (
                "Colour wheel",
                "Hue is direction, and saturation is speed: the Middlebury code.",
                Style::Wheel,
            ),
            Self::Speed => (
                "Speed",
                "How fast each pixel moves, whichever way.",
                scalar(Quantity::Motion, colorous::VIRIDIS, None, Number::Speed),
            ),
            Self::U => (
                "Horizontal (u)",
                "The motion to the right.",
                scalar(Quantity::Motion, colorous::RED_BLUE, Some("right"), Number::U),
            ),
            Self::V => (
                "Vertical (v)",
                "The motion downward.",
                scalar(Quantity::Motion, colorous::BROWN_GREEN, Some("down"), Number::V),
            ),
            Self::Vorticity => (
                "Vorticity",
                "How fast the motion turns: dv/dx - du/dy, positive clockwise on the screen.",
                scalar(
                    Quantity::Gradient,
                    colorous::RED_BLUE,
                    Some("clockwise"),
                    Number::Vorticity,
                ),
            ),
            Self::Divergence => (
                "Divergence",
                "How fast the motion spreads: du/dx + dv/dy, positive where things grow or approach.",
                scalar(
                    Quantity::Gradient,
                    colorous::PINK_GREEN,
                    Some("spreading"),
                    Number::Divergence,
                ),
            ),
            Self::Confidence => (
                "Confidence",
                "How far each vector can be trusted, from 0 to 1.",
                scalar(Quantity::Share, colorous::MAGMA, None, Number::Confidence),
            ),
            Self::Tracers => (
                "Tracers",
                "Particles that drift with the motion, like smoke. They rest while the video does.",
                Style::Tracers,
            ),
            Self::Arrows => {
                ("Arrows", "Arrows on a grid, coloured by their direction.", Style::Arrows)
            }
            Self::Tracks => (
                "Tracks",
                "Corners that are followed from frame to frame, each with its trail. Following them \
                 adds to the time per frame, and is tuned in the Flow tab.",
                Style::Tracks,
            ),
        };
        LayerInfo { title, help, style }
    }

    /// The kind of number that the layer's legend shows, if it has one.
    pub(crate) fn kind(self) -> Option<Quantity> {
        match self.info().style {
            Style::Scalar(scalar) => Some(scalar.kind),
            Style::Wheel | Style::Arrows => Some(Quantity::Motion),
            Style::Video | Style::Tracers | Style::Tracks => None,
        }
    }
}

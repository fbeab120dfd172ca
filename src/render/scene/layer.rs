//! What each layer is called, what it shows and how. A scalar layer needs no more than its entry
//! in [`Layer::info`] and its [`Number`].

use colorous::Gradient;

use crate::analysis::Units;
use crate::analysis::field::rule::ReadingRule;
use crate::render::values::cell::Number;
use crate::settings::{Layer, Statistic, StrainPart, StrainType, View};

/// A layer's title, help text and style.
#[derive(Clone, Copy)]
pub(crate) struct LayerInfo {
    pub title: &'static str,
    /// What the layer shows and what it costs.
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

impl Style {
    pub fn number(self) -> Option<Number> {
        if let Self::Scalar(scalar) = self { Some(scalar.number) } else { None }
    }
}

/// What kind of number a layer shows, which decides its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Motion,
    Gradient,
    /// A share, from 0 to 1.
    Share,
    /// An uncertainty, which is in pixels of the image under any calibration.
    Uncertainty,
    Strain,
    /// A statistic, which is in the legend's units already.
    Statistic(Statistic),
    /// A length, which is in the legend's units already.
    Length,
}

impl Quantity {
    /// The legend's units per unit of the field.
    pub fn factor(self, units: &Units) -> f32 {
        match self {
            Self::Motion => units.motion_per_px,
            Self::Gradient => units.gradient_per_unit,
            Self::Share | Self::Uncertainty | Self::Statistic(_) | Self::Length => 1.0,
            Self::Strain => 100.0,
        }
    }

    pub fn unit(self, units: &Units) -> String {
        match self {
            Self::Motion => units.motion_name().to_string(),
            Self::Gradient => units.gradient_name().to_string(),
            Self::Share | Self::Statistic(Statistic::Count) => String::new(),
            Self::Uncertainty => "px".into(),
            Self::Length => units.length_name().into(),
            Self::Strain => "%".into(),
            Self::Statistic(Statistic::Uu | Statistic::Vv | Statistic::Uv) => units.stress_name(),
            Self::Statistic(_) => units.motion_name(),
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

    /// What a positive number means under the user's axes, if it has a sign.
    pub fn meaning(&self, units: &Units) -> Option<&'static str> {
        let axes = units.calibration;
        let [along_x, along_y] = [[1.0, 0.0], [0.0, 1.0]].map(|step| axes.shift_px([0.0; 2], step));
        Some(match self.positive? {
            "right" if along_x != [1.0, 0.0] || !axes.keeps_lengths() => "along x",
            "down" if along_y == [0.0, -1.0] && axes.keeps_lengths() => "up",
            "down" if along_y != [0.0, 1.0] || !axes.keeps_lengths() => "along y",
            "clockwise" if axes.mirrors() => "anticlockwise",
            meaning => meaning,
        })
    }

    /// The title of a layer's colour bar, without its unit.
    pub fn title(&self, layer: Layer, rule: &ReadingRule) -> String {
        match self.number {
            Number::Speed if rule.has_strain => "Displacement".into(),
            Number::Strain(part) if rule.strain_type == StrainType::Logarithmic => {
                format!("Logarithmic strain, {part}")
            }
            Number::Strain(part) => format!("Strain, {part}"),
            Number::Statistic(statistic) => match statistic {
                Statistic::MeanSpeed | Statistic::MeanU | Statistic::MeanV => {
                    statistic.to_string().replace("mean-", "Mean ")
                }
                Statistic::Rms | Statistic::RmsU | Statistic::RmsV => {
                    statistic.to_string().replace('-', " of ")
                }
                Statistic::Count => "Valid vectors".into(),
                _ => format!("Stress {statistic}"),
            },
            _ => layer.info().title.into(),
        }
    }

    /// How far along the legend a number lies that has been divided by the range.
    pub fn share(&self, of_range: f32) -> f32 {
        if self.positive.is_some() { 0.5 + 0.5 * of_range } else { of_range }
    }
}

impl Layer {
    /// The layer's title, help text and style under the default view.
    pub(crate) fn info(self) -> LayerInfo {
        self.info_in(&View::default())
    }

    pub(crate) fn style_in(self, view: &View) -> Style {
        self.info_in(view).style
    }

    fn info_in(self, view: &View) -> LayerInfo {
        let scalar =
            |kind, map, positive, number| Style::Scalar(Scalar { kind, number, map, positive });
        let (title, help, style) = match self {
            Self::Video => ("Video", "The source's picture.", Style::Video),
            Self::Color => (
                "Colour wheel",
                "The hue shows which way each pixel moves, and the depth of the colour how fast.",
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
                "How fast the motion turns. Look for eddies as spots, and for shear as bands.",
                scalar(
                    Quantity::Gradient,
                    colorous::RED_BLUE,
                    Some("clockwise"),
                    Number::Vorticity,
                ),
            ),
            Self::Divergence => (
                "Divergence",
                "How fast the motion spreads. It is positive where things grow or approach.",
                scalar(
                    Quantity::Gradient,
                    colorous::PINK_GREEN,
                    Some("spreading"),
                    Number::Divergence,
                ),
            ),
            Self::Strain => (
                "Strain",
                "How far the surface is stretched. Compare with a reference frame to see it build up.",
                scalar(
                    Quantity::Strain,
                    colorous::RED_BLUE,
                    Some(if view.strain_part == StrainPart::Exy { "shear" } else { "stretched" }),
                    Number::Strain(view.strain_part),
                ),
            ),
            Self::Statistics => {
                let (map, positive) = match view.statistic {
                    Statistic::MeanU => (colorous::RED_BLUE, Some("right")),
                    Statistic::MeanV => (colorous::BROWN_GREEN, Some("down")),
                    Statistic::Uv => (colorous::PINK_GREEN, Some("in step")),
                    _ => (colorous::VIRIDIS, None),
                };
                (
                    "Statistics",
                    "The mean flow and its scatter, over all frames so far. Play, or press Analyse the range.",
                    scalar(
                        Quantity::Statistic(view.statistic),
                        map,
                        positive,
                        Number::Statistic(view.statistic),
                    ),
                )
            }
            Self::Mode => (
                "Mode shape",
                "How far each place swings at one frequency. The two colours swing against each other. Choose a \
                 peak of a probe's spectrum, and pause to see it move.",
                scalar(Quantity::Length, colorous::RED_BLUE, Some("in step"), Number::Mode),
            ),
            Self::Confidence => (
                "Confidence",
                "How far each vector can be trusted, from 0 to 1.",
                scalar(Quantity::Share, colorous::MAGMA, None, Number::Confidence),
            ),
            Self::Uncertainty => (
                "Uncertainty",
                "The distance in pixels within which the true vector lies two times in three.",
                scalar(Quantity::Uncertainty, colorous::PLASMA, None, Number::Uncertainty),
            ),
            Self::Tracers => (
                "Tracers",
                "Particles that drift with the motion, like smoke. They rest while the video does.",
                Style::Tracers,
            ),
            Self::Arrows => (
                "Arrows",
                "Arrows on a grid, coloured by their direction. Doubtful ones are faint.",
                Style::Arrows,
            ),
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
    pub(crate) fn kind(self, view: &View) -> Option<Quantity> {
        match self.style_in(view) {
            Style::Scalar(scalar) => Some(scalar.kind),
            Style::Wheel | Style::Arrows => Some(Quantity::Motion),
            Style::Video | Style::Tracers | Style::Tracks => None,
        }
    }
}

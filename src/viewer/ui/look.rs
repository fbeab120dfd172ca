//! The ready-made ways to draw the motion.

use crate::settings::view::Layers;
use crate::settings::{Layer, TracerColor, View};

/// The gain that the look Magnify starts with.
pub(crate) const USUAL_GAIN: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Colors,
    Arrows,
    Trails,
    Speed,
    Magnify,
}

impl Look {
    pub const ALL: [Self; 5] =
        [Self::Colors, Self::Arrows, Self::Trails, Self::Speed, Self::Magnify];

    /// The view that the window starts with the first time, and goes back to at a reset.
    pub fn first_view() -> View {
        Self::Colors.over(View::default())
    }

    /// The look's name, and what it shows.
    pub fn facts(self) -> (&'static str, &'static str) {
        match self {
            Self::Colors => ("Colours", "Whatever moves lights up, in a colour for its direction."),
            Self::Arrows => ("Arrows", "Arrows point the way, and are longer where it is faster."),
            Self::Trails => ("Trails", "Streaks stream from whatever moves."),
            Self::Speed => ("Speed", "The brighter the colour, the faster, whichever way."),
            Self::Magnify => (
                "Magnify",
                "Shows motion that is too slight to see, such as breathing or a beam that hums.",
            ),
        }
    }

    pub fn layers(self) -> Layers {
        let layer = match self {
            Self::Colors => Layer::Color,
            Self::Arrows => Layer::Arrows,
            Self::Trails => Layer::Tracers,
            Self::Speed => Layer::Speed,
            Self::Magnify => Layer::Video,
        };
        Layers::of(&[Layer::Video, layer])
    }

    /// Whether a view has this look.
    pub fn is_of(self, view: &View) -> bool {
        view.layers == self.layers() && view.magnifies() == (self == Self::Magnify)
    }

    /// A view with this look. The ranges stay, and so do the settings of the layers that it does not use.
    pub fn over(self, view: View) -> View {
        let magnify = if view.magnifies() { view.magnify } else { USUAL_GAIN };
        let view = View {
            layers: self.layers(),
            fade: true,
            video_opacity: 1.0,
            video_muting: 1.0,
            magnify: 1.0,
            ..view
        };
        match self {
            Self::Colors => View { color_opacity: 1.0, ..view },
            Self::Arrows => View {
                arrow_opacity: 1.0,
                arrow_spacing_pt: 20,
                arrow_scale: 1.6,
                arrow_dimming: 0.0,
                ..view
            },
            Self::Trails => View {
                tracer_opacity: 1.0,
                tracer_spacing_pt: 12,
                tracer_color: TracerColor::Direction,
                tracer_length_frames: 10,
                tracer_size: 1.0,
                tracer_only_moving: true,
                ..view
            },
            Self::Magnify => View { magnify, ..view },
            Self::Speed => View { speed_opacity: 1.0, ..view },
        }
    }
}

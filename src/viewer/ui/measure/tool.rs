//! The tools that draw on the picture.

use egui::Pos2;

use super::shapes::Grip;
use crate::settings::Shape;
use crate::viewer::ui::shell::keys::Action;

/// What the next click or drag on the picture makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Point,
    Line,
    Rectangle,
    Calibrate,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Point, Self::Line, Self::Rectangle, Self::Calibrate];

    /// Its name, its key, and how it is used.
    pub fn facts(self) -> (&'static str, Action, &'static str) {
        match self {
            Self::Point => ("Point", Action::PointProbe, "Click where the motion is to be read."),
            Self::Line => ("Line", Action::LineProbe, "Drag along the line of the profile."),
            Self::Rectangle => {
                ("Rectangle", Action::RectangleProbe, "Drag across the area to be averaged.")
            }
            Self::Calibrate => {
                ("Calibrate", Action::Calibrate, "Drag along something whose length you know.")
            }
        }
    }
}

/// A drag under way.
pub(super) struct ProbeDrag {
    pub start_px: Pos2,
    /// The probe that is held, by which part, and its shape before; `None` with a tool.
    pub held: Option<(usize, Grip, Shape)>,
}

//! The tools that draw on the picture.

use egui::Pos2;

use super::guides::Handle;
use super::shapes::Grip;
use crate::settings::Shape;
use crate::viewer::ui::shell::keys::Action;

/// What the next clicks or the next drag on the picture make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Point,
    Line,
    Rectangle,
    Follow,
    Calibrate,
    Origin,
    Plane,
    Lens,
    Exclude,
}

impl Tool {
    pub const ALL: [Self; 9] = [
        Self::Point,
        Self::Line,
        Self::Rectangle,
        Self::Follow,
        Self::Calibrate,
        Self::Origin,
        Self::Plane,
        Self::Lens,
        Self::Exclude,
    ];

    /// The tool's name, its key, and how it is used.
    pub fn facts(self) -> (&'static str, Action, &'static str) {
        match self {
            Self::Point => ("Point", Action::PointProbe, "Click where the motion is to be read."),
            Self::Line => (
                "Line",
                Action::LineProbe,
                "Drag along a profile, or across what is being stretched.",
            ),
            Self::Rectangle => {
                ("Rectangle", Action::RectangleProbe, "Drag across the area to be averaged.")
            }
            Self::Follow => {
                ("Follow", Action::Follow, "Click the thing to follow, or drag a box around it.")
            }
            Self::Calibrate => {
                ("Calibrate", Action::Calibrate, "Drag along something whose length you know.")
            }
            Self::Origin => (
                "Origin",
                Action::Origin,
                "Click where positions count from, or drag from there along x.",
            ),
            Self::Plane => (
                "Plane",
                Action::Plane,
                "For a slanted view, click the four corners of a known rectangle in turn.",
            ),
            Self::Lens => (
                "Lens",
                Action::StraightLine,
                "Click three or more points along something straight that looks bent, and end with Enter.",
            ),
            Self::Exclude => (
                "Exclude an area",
                Action::Exclude,
                "Click around the area, and end on its first corner or with Enter.",
            ),
        }
    }
}

/// A drag under way.
pub(super) struct Drag {
    pub start_px: Pos2,
    /// What is being dragged; `None` while a tool is drawing.
    pub held: Option<Held>,
}

#[derive(Clone, Copy)]
pub(super) enum Held {
    /// A probe's index, the part that is held, and its shape before the drag.
    Probe(usize, Grip, Shape),
    /// A guide's handle, and its place before the drag.
    Guide(Handle, Pos2),
}

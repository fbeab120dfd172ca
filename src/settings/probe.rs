//! Places in the frame at which the motion is read.

use crate::size::MAX_SIDE_PX;

pub(crate) const MOST_PROBES: usize = 64;
pub(crate) const LONGEST_PROBE_NAME: usize = 80;

/// Where a probe lies, in pixels of the turned frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Point([f32; 2]),
    /// Its start and its end.
    Line([[f32; 2]; 2]),
    /// Two opposite corners. It covers the pixels whose centres are within.
    Rectangle([[f32; 2]; 2]),
}

impl Shape {
    /// Its key in a settings file.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Point(_) => "point",
            Self::Line(_) => "line",
            Self::Rectangle(_) => "rectangle",
        }
    }

    pub fn points_px(&self) -> &[[f32; 2]] {
        match self {
            Self::Point(point) => std::slice::from_ref(point),
            Self::Line(points) | Self::Rectangle(points) => points,
        }
    }

    /// Whether all of it is near enough to lie in or beside some frame.
    pub(super) fn is_within_limits(&self) -> bool {
        self.points_px().as_flattened().iter().all(|at| at.abs() <= MAX_SIDE_PX as f32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Probe {
    pub name: String,
    pub shape: Shape,
    /// The flow is computed within this rectangle only. At most one probe does that.
    pub restricts: bool,
}

impl Probe {
    /// Why `name` cannot be given to a probe beside `others`, if it cannot.
    pub fn objection_to<'a>(
        name: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Option<String> {
        if name.trim().is_empty() || name.chars().count() > LONGEST_PROBE_NAME {
            Some(format!("a probe's name has from 1 to {LONGEST_PROBE_NAME} characters"))
        } else if name.chars().any(char::is_control) {
            Some("a probe's name is one line, without tabs".into())
        } else {
            let is_taken = others.into_iter().any(|other| other.name == name);
            is_taken.then(|| format!("another probe is named {name:?}; give each its own name"))
        }
    }
}

//! Places in the frame at which the motion is read.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::data::size::MAX_SIDE_PX;

pub(crate) const MAX_PROBES: usize = 64;
pub(crate) const MAX_PROBE_NAME: usize = 80;

/// Where a probe lies, in pixels of the turned frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// `[x, y]`.
    Point([f32; 2]),
    /// Its start and its end.
    Line([[f32; 2]; 2]),
    /// Two opposite corners. It covers the pixels whose centres are within.
    Rectangle([[f32; 2]; 2]),
}

impl Shape {
    /// Its key in a settings file.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Point(_) => "point",
            Self::Line(_) => "line",
            Self::Rectangle(_) => "rectangle",
        }
    }

    pub(crate) fn points_px(&self) -> &[[f32; 2]] {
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

/// Tells a probe from all others in this process, however it is moved or renamed. A clone has the
/// same identity. Files do not store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProbeId(u64);

/// A place at which the motion is read. Two probes are equal if all but their identities are.
#[derive(Clone, Debug)]
pub struct Probe {
    id: ProbeId,
    /// What tables and plots call it.
    pub name: String,
    /// Where it lies.
    pub shape: Shape,
    /// The flow is computed within this rectangle only. At most one probe does that.
    pub restricts: bool,
}

impl PartialEq for Probe {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.shape, self.restricts) == (&other.name, other.shape, other.restricts)
    }
}

impl Probe {
    /// A probe with a new identity, which does not restrict the computation.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ProbeId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { id, name: name.into(), shape, restricts: false }
    }

    /// Its identity.
    pub fn id(&self) -> ProbeId {
        self.id
    }

    /// The same probe, set to restrict the computation or not.
    pub fn restricting(self, restricts: bool) -> Self {
        Self { restricts, ..self }
    }

    /// Why it cannot stand beside `others`, if it cannot.
    pub(super) fn objection(&self, others: &[Self]) -> Option<String> {
        let may_restrict = matches!(self.shape, Shape::Rectangle(_))
            && !others.iter().any(|other| other.restricts);
        if !self.shape.is_within_limits() {
            Some(format!("a probe lies within {MAX_SIDE_PX} pixels of the origin"))
        } else if self.restricts && !may_restrict {
            Some("only a rectangle can restrict the computation, and only one".into())
        } else if others.iter().any(|other| other.id == self.id) {
            Some(format!(
                "the probe {:?} is a clone of another; make each with Probe::new",
                self.name
            ))
        } else {
            Self::objection_to(&self.name, others)
        }
    }

    /// Why `name` cannot be given to a probe beside `others`, if it cannot.
    pub(crate) fn objection_to<'a>(
        name: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Option<String> {
        if name.trim().is_empty() || name.chars().count() > MAX_PROBE_NAME {
            Some(format!("a probe's name has from 1 to {MAX_PROBE_NAME} characters"))
        } else if name.chars().any(char::is_control) {
            Some("a probe's name is one line, without tabs".into())
        } else {
            let is_taken = others.into_iter().any(|other| other.name == name);
            is_taken.then(|| format!("another probe is named {name:?}; give each its own name"))
        }
    }
}

//! Places in the frame at which the motion is read.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::data::size::MAX_SIDE_PX;

pub(crate) const MAX_PROBES: usize = 64;
pub(crate) const MAX_PROBE_NAME: usize = 80;

/// Where a probe lies, in pixels of the oriented frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A point, as `[x, y]`.
    Point([f32; 2]),
    /// A line, as its start and its end.
    Line([[f32; 2]; 2]),
    /// A rectangle, as two opposite corners. It covers the pixels whose centres are within.
    Rectangle([[f32; 2]; 2]),
}

impl Shape {
    /// The shape's key in a settings file.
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

    pub(crate) fn middle_px(&self) -> [f32; 2] {
        let points_px = self.points_px();
        [0, 1].map(|axis| points_px[0][axis].midpoint(points_px[points_px.len() - 1][axis]))
    }

    pub(crate) fn moved_to(self, middle_px: [f32; 2]) -> Self {
        let own_px = self.middle_px();
        let moved =
            |point: [f32; 2]| [0, 1].map(|axis| point[axis] - own_px[axis] + middle_px[axis]);
        match self {
            Self::Point(_) => Self::Point(middle_px),
            Self::Line(ends) => Self::Line(ends.map(moved)),
            Self::Rectangle(corners) => Self::Rectangle(corners.map(moved)),
        }
    }
}

/// Whether all points are near enough to lie in or beside some frame.
pub(super) fn is_within_limits(points_px: &[[f32; 2]]) -> bool {
    points_px.as_flattened().iter().all(|at| at.abs() <= MAX_SIDE_PX as f32)
}

/// How a probe follows the object that it lies on.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Follow {
    /// The frame in which the probe's shape lies on the object, which is followed both ways from there.
    pub start_frame: u64,
    /// The position of the probe's middle in other frames. The following starts anew in each of them.
    pub corrections_px: BTreeMap<u64, [f32; 2]>,
}

/// Tells a probe from all others in this process, however it is moved or renamed. A clone has the
/// same identity. Files do not store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProbeId(u64);

/// A place at which the motion is read. Two probes are equal if all but their identities are.
#[derive(Clone, Debug)]
pub struct Probe {
    id: ProbeId,
    /// The probe's name in tables and plots.
    pub name: String,
    /// The probe's shape and position.
    pub shape: Shape,
    /// Whether the flow is computed only within this probe's rectangle. At most one probe restricts it.
    pub restricts: bool,
    /// If set, a point or a rectangle follows an object, and reads that object's own motion.
    pub follow: Option<Follow>,
}

impl PartialEq for Probe {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.shape, self.restricts, &self.follow)
            == (&other.name, other.shape, other.restricts, &other.follow)
    }
}

impl Probe {
    /// A probe with a new identity, which does not restrict the computation.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ProbeId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { id, name: name.into(), shape, restricts: false, follow: None }
    }

    /// The probe's identity.
    pub fn id(&self) -> ProbeId {
        self.id
    }

    /// Whether `other` is the same probe in the same place, whatever its name.
    pub(crate) fn lies_as(&self, other: &Self) -> bool {
        (self.id, self.shape, &self.follow) == (other.id, other.shape, &other.follow)
    }

    /// The same probe, set to restrict the computation or not.
    pub fn restricting(self, restricts: bool) -> Self {
        Self { restricts, ..self }
    }

    /// The same probe, set to follow what it lies on in a frame.
    pub fn following_from(self, start_frame: u64) -> Self {
        Self { follow: Some(Follow { start_frame, ..Follow::default() }), ..self }
    }

    /// Why the probe is invalid, alone or beside `others`, if it is.
    pub(super) fn problem(&self, others: &[Self]) -> Option<String> {
        let may_restrict = matches!(self.shape, Shape::Rectangle(_))
            && !others.iter().any(|other| other.restricts);
        let corrections_px =
            Vec::from_iter(self.follow.iter().flat_map(|it| it.corrections_px.values().copied()));
        if !is_within_limits(self.shape.points_px()) || !is_within_limits(&corrections_px) {
            Some(format!("a probe lies within {MAX_SIDE_PX} pixels of the origin"))
        } else if self.restricts && !may_restrict {
            Some("only a rectangle can restrict the computation, and only one".into())
        } else if self.follow.is_some() && (self.restricts || matches!(self.shape, Shape::Line(_)))
        {
            Some("only a point or a rectangle can follow, and then it cannot restrict the computation".into())
        } else if others.iter().any(|other| other.id == self.id) {
            Some(format!(
                "the probe {:?} is a clone of another; make each with Probe::new",
                self.name
            ))
        } else {
            Self::problem_with(&self.name, others)
        }
    }

    /// Why `name` cannot be given to a probe beside `others`, if it cannot.
    pub(crate) fn problem_with<'a>(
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

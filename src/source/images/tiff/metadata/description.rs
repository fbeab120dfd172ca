//! What any kind of metadata says of a stack, and the tracks that follow from it.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::axes::{Axis, Place};
use crate::error::Warning;
use crate::source::images::stack::{Plane, Scope, Stack, Track};

/// More channels than this, in each of a folder's files, are taken for frames if no one has named them.
const MAX_UNNAMED_CHANNELS: u64 = 4;

/// The tags of a file's first page that describe the stack.
#[derive(Default)]
pub(crate) struct Tags {
    pub file_name: String,
    pub description: String,
    pub software: String,
    /// The pixels in one unit of length, across and down.
    pub resolution: Option<[f64; 2]>,
    pub page_count: u64,
    /// The number of samples that one page stores.
    pub page_samples: u64,
}

#[derive(Default)]
pub(crate) struct Description {
    pub(super) planes: Vec<(Place, Plane)>,
    /// What is known of each position, or of the only one.
    pub(super) positions: Vec<Position>,
    /// Whether the slices change before the channels, in which case they do so in the tracks too.
    pub(super) has_slices_first: bool,
    /// The axes that are the frames if there is only one time, the likeliest first.
    pub(super) frame_axes: Vec<Axis>,
    /// Whether the channels may be any axis, which the writer has called channels by default.
    pub(super) has_default_channels: bool,
    pub(super) warnings: Vec<Warning>,
}

#[derive(Clone, Default)]
pub(super) struct Position {
    pub name: Option<String>,
    pub channel_names: Vec<Option<String>>,
    pub interval_s: Option<f64>,
    pub pixel_size_m: Option<[f64; 2]>,
}

impl Description {
    /// A file's pages along these axes.
    pub(super) fn along(axes: &[(Axis, u64)], page_count: u64) -> Self {
        let plane = |page| (Place::of(page, axes), Plane { page, ..Plane::default() });
        let rank = |axis| axes.iter().position(|(own, _)| *own == axis);
        Self {
            planes: (0..page_count).map(plane).collect(),
            has_slices_first: rank(Axis::Slice) < rank(Axis::Channel),
            ..Self::default()
        }
    }

    /// How many numbers the planes have along an axis.
    fn length(&self, axis: Axis) -> u64 {
        HashSet::<_>::from_iter(self.planes.iter().map(|(place, _)| place[axis])).len() as u64
    }

    /// The axis along which the frames run, and what was inferred to find it.
    fn frame_axis(&self, scope: Scope) -> (Axis, Option<String>) {
        if self.planes.iter().any(|(place, _)| place[Axis::Time] > 0) {
            return (Axis::Time, None);
        }
        let count = self.length(Axis::Channel);
        let least = if scope.is_alone { 1 } else { MAX_UNNAMED_CHANNELS };
        match self.frame_axes.iter().find(|axis| self.length(**axis) > 1) {
            Some(&axis) => (axis, None),
            None if self.has_default_channels && scope.may_infer && count > least => {
                let phrase = format!(
                    "the {count} pages are frames, though tifffile has called them channels"
                );
                (Axis::Channel, Some(phrase))
            }
            None => (Axis::Time, None),
        }
    }

    pub fn into_stack(self, scope: Scope) -> Stack {
        let (frame_axis, inferred) = self.frame_axis(scope);
        let named =
            [(Axis::Channel, "channel"), (Axis::Slice, "slice"), (Axis::Position, "position")];
        let named = Vec::from_iter(
            named.into_iter().filter(|it| it.0 != frame_axis && self.length(it.0) > 1),
        );
        let mut planes_by_place = HashMap::<Place, Vec<Plane>>::new();
        for (mut place, plane) in self.planes {
            let frame = std::mem::take(&mut place[frame_axis]);
            planes_by_place.entry(place).or_default().push(Plane { frame, ..plane });
        }
        let (mut tracks, unknown) = (BTreeMap::new(), Position::default());
        for (place, mut planes) in planes_by_place {
            planes.sort_by_key(|plane| plane.frame);
            planes.dedup_by_key(|plane| plane.frame);
            let key @ [position, slice, channel] =
                [Axis::Position, Axis::Slice, Axis::Channel].map(|axis| place[axis]);
            let known = self.positions.get(position as usize).or(self.positions.first());
            let known = known.unwrap_or(&unknown);
            let words = named.iter().map(|&(axis, word)| {
                let own = match axis {
                    Axis::Channel => {
                        known.channel_names.get(channel as usize).and_then(Option::as_ref)
                    }
                    _ => known.name.as_ref().filter(|_| axis == Axis::Position),
                };
                let own = own.map(|name| format!(" ({})", name.replace(char::is_control, " ")));
                format!("{word} {}{}", place[axis], own.unwrap_or_default())
            });
            let is_elsewhere = planes.iter().all(|plane| plane.file.is_some());
            let rank = if self.has_slices_first { [position, channel, slice] } else { key };
            let Position { interval_s, pixel_size_m, .. } = *known;
            let name = Vec::from_iter(words).join(", ");
            tracks.insert(
                (is_elsewhere, rank),
                Track { key, name, planes, interval_s, pixel_size_m },
            );
        }
        Stack { tracks: tracks.into_values().collect(), inferred, warnings: self.warnings }
    }
}

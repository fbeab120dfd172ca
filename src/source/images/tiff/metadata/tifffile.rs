//! The description that tifffile writes by default: the shape of an array as JSON, and perhaps its axes.

use serde::Deserialize;

use super::axes::{Axis, Place};
use super::description::{Description, Tags};
use crate::source::images::stack::{Plane, Scope};

#[derive(Deserialize)]
struct Array {
    shape: Vec<u64>,
    axes: Option<String>,
}

/// The array, without the dimensions that lie within a page.
fn pages_of(description: &str, page_samples: u64) -> Option<Array> {
    let mut array: Array = serde_json::from_str(description).ok()?;
    array.axes.take_if(|axes| axes.len() != array.shape.len());
    let mut samples = 1_u64;
    while samples < page_samples {
        samples = samples.checked_mul(array.shape.pop()?)?;
    }
    (samples == page_samples && !array.shape.contains(&0)).then_some(array)
}

pub(super) fn page_count(description: &str, page_samples: u64) -> Option<u64> {
    pages_of(description, page_samples)?.shape.into_iter().try_fold(1, u64::checked_mul)
}

/// The axes of an array's pages, from the one that changes from page to page, and whether it names its time.
fn axes_of(description: &str, page_samples: u64) -> Option<(Vec<(Axis, u64)>, bool)> {
    let Array { shape, axes } = pages_of(description, page_samples)?;
    let letters = axes.unwrap_or_default().to_uppercase().into_bytes().into_iter();
    let dimensions = shape.into_iter().zip(letters.chain(std::iter::repeat(b'Q')));
    let dimensions = Vec::from_iter(dimensions.filter(|(length, _)| *length > 1));
    // Without a named time, the first dimension that has no meaning of its own is time.
    let names_time = dimensions.iter().any(|(_, letter)| *letter == b'T');
    let unnamed_time = match names_time {
        true => None,
        false => dimensions.iter().position(|(_, letter)| b"QI".contains(letter)),
    };
    let axis = |(at, &(length, letter)): (usize, &(u64, u8))| match letter {
        _ if unnamed_time == Some(at) => (Axis::Time, length),
        b'T' => (Axis::Time, length),
        b'Z' => (Axis::Slice, length),
        b'P' | b'R' | b'M' => (Axis::Position, length),
        _ => (Axis::Channel, length),
    };
    Some((dimensions.iter().enumerate().map(axis).rev().collect(), names_time))
}

/// `text_of` gives a page's own description, which the first page of each further array has.
pub(super) fn describe(
    tags: &Tags,
    scope: Scope,
    mut text_of: impl FnMut(u64) -> String,
) -> Option<Description> {
    let (mut axes, names_time) = axes_of(&tags.description, tags.page_samples)?;
    let mut description = Description::along(&axes, tags.page_count);
    description.frame_axes.extend(scope.is_alone.then_some(Axis::Slice));
    // Further arrays are later times, unless each has a time axis of its own. Then they are other positions.
    let length = |axes: &[(Axis, u64)]| axes.iter().fold(1_u64, |all, it| all.saturating_mul(it.1));
    let (mut first_page, mut first_position, mut positions) = (0, 0, 0);
    for (place, Plane { page, .. }) in description.planes.iter_mut().filter(|_| names_time) {
        if *page - first_page == length(&axes)
            && let Some((next, _)) = axes_of(&text_of(*page), tags.page_samples)
        {
            (axes, first_page, first_position) = (next, *page, positions);
        }
        *place = Place::of(*page - first_page, &axes);
        place[Axis::Position] += first_position;
        positions = positions.max(place[Axis::Position] + 1);
    }
    Some(description)
}

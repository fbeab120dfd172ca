//! Tells the kinds of metadata apart.

use super::axes::Axis;
use super::description::{Description, Tags};
use super::ome::Siblings;
use super::{imagej, ome, scanimage, tifffile};
use crate::source::images::stack::Scope;

/// What a file's tags say of its pages. `text_of` gives a page's own description.
pub(crate) fn describe(
    tags: &Tags,
    scope: Scope,
    siblings: &mut dyn Siblings,
    mut text_of: impl FnMut(u64) -> String,
) -> Description {
    imagej::describe(tags, scope)
        .or_else(|| tifffile::describe(tags, scope, &mut text_of))
        .or_else(|| ome::describe(tags, scope, siblings))
        .or_else(|| scanimage::describe(tags, text_of))
        .unwrap_or_else(|| Description::along(&[(Axis::Time, 1)], tags.page_count))
}

/// The number of pages that the start of a description states. A large file may give only the first a directory.
pub(crate) fn stated_page_count(description: &str, page_samples: u64) -> Option<u64> {
    imagej::page_count(description).or_else(|| tifffile::page_count(description, page_samples))
}

//! ImageJ's description of a stack: lines of a key and a value.

use super::axes::Axis;
use super::description::{Description, Position, Tags};
use super::units::{metres, pixel_size_m, seconds};
use crate::source::images::stack::Scope;

/// The version of ImageJ that tifffile writes into its files.
const TIFFFILE_VERSION: &str = "1.11a";

fn text<'a>(description: &'a str, key: &str) -> Option<&'a str> {
    let lines = description.starts_with("ImageJ=").then(|| description.lines());
    lines?.find_map(|line| Some(line.strip_prefix(key)?.strip_prefix('=')?.trim()))
}

pub(super) fn page_count(description: &str) -> Option<u64> {
    text(description, "images")?.parse().ok()
}

pub(super) fn describe(tags: &Tags, scope: Scope) -> Option<Description> {
    let text = |key| text(&tags.description, key);
    let version = text("ImageJ")?;
    let count = |key| text(key).and_then(|text| text.parse().ok()).filter(|&count| count > 0);
    let axes = [(Axis::Channel, "channels"), (Axis::Slice, "slices"), (Axis::Time, "frames")];
    let axes = axes.map(|(axis, key)| (axis, count(key).unwrap_or(1)));
    let size_m = text("unit").and_then(metres).zip(tags.resolution).and_then(|(unit_m, [x, y])| {
        pixel_size_m([unit_m / x, text("yunit").and_then(metres).unwrap_or(unit_m) / y])
    });
    let position = Position {
        interval_s: seconds(text("finterval"), text("tunit")).filter(|&it| it > 0.0),
        pixel_size_m: size_m,
        ..Position::default()
    };
    // ImageJ calls the frames of any plain sequence slices. Only true slices have a spacing.
    let has_frames_as_slices = scope.is_alone || text("spacing").is_none();
    Some(Description {
        positions: vec![position],
        frame_axes: Vec::from_iter(has_frames_as_slices.then_some(Axis::Slice)),
        has_default_channels: version == TIFFFILE_VERSION
            && !matches!(text("mode"), Some("composite" | "color")),
        ..Description::along(&axes, tags.page_count)
    })
}

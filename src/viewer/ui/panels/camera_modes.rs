//! The top bar's menus for a camera's format, size and rate.

use egui::{ComboBox, Ui};

use crate::source::{CameraMode, SourceOptions};

/// A menu's name, and what it says of a mode.
type Facet = (&'static str, fn(&CameraMode) -> String);

const FACETS: [Facet; 3] = [
    ("Pixel format", |mode| mode.pixel_format.clone()),
    ("Frame size", |mode| format!("{} × {}", mode.size.width, mode.size.height)),
    ("Frame rate", |mode| match mode.frames_per_s {
        Some(rate) => format!("{} frames/s", (rate * 100.0).round() / 100.0),
        None => "its own rate".into(),
    }),
];

/// Shows the menus, each offering what goes with the choices to its left. Returns the picked mode.
pub(super) fn show(ui: &mut Ui, current: &CameraMode, modes: &[CameraMode]) -> Option<CameraMode> {
    let mut fitting: Vec<_> = modes.iter().collect();
    let mut picked = None;
    for (name, text) in FACETS {
        let chosen = text(current);
        let menu = ComboBox::from_id_salt(name).width(0.0).height(420.0).selected_text(&chosen);
        let shown = menu.show_ui(ui, |ui| {
            for entry in distinct(fitting.iter().map(|mode| text(mode))) {
                if ui.selectable_label(entry == chosen, &entry).clicked() && entry != chosen {
                    let offers = fitting.iter().filter(|mode| text(mode) == entry);
                    picked = offers.min_by_key(|mode| distance(mode, current)).copied().cloned();
                }
            }
        });
        shown.response.accessible_name(name).on_hover_text(name);
        fitting.retain(|mode| text(mode) == chosen);
    }
    picked
}

/// A camera's modes in a line or two.
pub(super) fn summary(modes: &[CameraMode]) -> String {
    let mut formats = distinct(modes.iter().map(FACETS[0].1));
    if let more @ 2.. = formats.len().saturating_sub(3) {
        formats.splice(3.., [format!("{more} more")]);
    }
    let largest = modes.iter().max_by_key(|mode| mode.size.pixels());
    let size = largest.map(|mode| format!("; up to {}", FACETS[1].1(mode)));
    formats.join(", ") + &size.unwrap_or_default()
}

/// The options that ask for `mode`. The pattern, bits and shift are kept only while the format stays.
pub(crate) fn options_for(
    mode: CameraMode,
    is_same_format: bool,
    old: &SourceOptions,
) -> SourceOptions {
    let CameraMode { pixel_format, size, frames_per_s } = mode;
    let kept = match is_same_format {
        true => old.clone(),
        false => SourceOptions { bayer: None, bits: None, shift: None, ..old.clone() },
    };
    let (pixel_format, size) = (Some(pixel_format), Some(size));
    SourceOptions { pixel_format, size, frames_per_s, stride_bytes: None, ..kept }
}

fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    texts.filter(|text| seen.insert(text.clone())).collect()
}

/// How far a mode is from another: in size, and then in rate.
fn distance(mode: &CameraMode, other: &CameraMode) -> (usize, u64) {
    let rates = mode.frames_per_s.zip(other.frames_per_s);
    let gap = rates.map_or(0.0, |(own, other)| (own - other).abs());
    (mode.size.pixels().abs_diff(other.size.pixels()), (gap * 1000.0) as u64)
}

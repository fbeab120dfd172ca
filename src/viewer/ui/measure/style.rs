//! How probes and their numbers look.

use egui::Color32;

use crate::render::legend;

/// Okabe and Ito's colours, which people with any colour vision can tell apart.
const PROBE_COLORS: [Color32; 6] = [
    Color32::from_rgb(240, 228, 66),
    Color32::from_rgb(86, 180, 233),
    Color32::from_rgb(230, 159, 0),
    Color32::from_rgb(0, 158, 115),
    Color32::from_rgb(204, 121, 167),
    Color32::from_rgb(213, 94, 0),
];

pub(super) fn probe_color(at: usize) -> Color32 {
    PROBE_COLORS[at % PROBE_COLORS.len()]
}

pub(super) fn rounded(value: f64) -> String {
    legend::number(value as f32, 3)
}

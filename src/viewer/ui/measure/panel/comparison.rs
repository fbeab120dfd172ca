//! The section on which frames are compared, and what is done to the field.

use egui::{Button, Ui};

use super::parts::{note, rows};
use crate::settings::{Compare, Measure};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

pub(crate) fn show(ui: &mut Ui, player: &Player, measure: &mut Measure) {
    let default = Measure {
        capture_rate_hz: measure.capture_rate_hz,
        ..Measure::default().calibrated_as(*measure)
    };
    if controls::heading(ui, "Comparison", *measure != default) {
        *measure = default;
    }
    let was_reference = measure.compare == Compare::Reference;
    rows(ui, measure, &["compare"]);
    match player.info.as_ref().map_or(*measure, |info| info.timing.complete(*measure)).compare {
        Compare::Previous => {}
        Compare::Double => {
            if measure.compare != Compare::Double {
                note(ui, "The names end in A and B, so these are double frames.");
            }
            rows(ui, measure, &["pulse-separation"]);
        }
        Compare::Back => rows(ui, measure, &["frames-back"]),
        Compare::Reference => {
            if !player.is_live() {
                rows(ui, measure, &["reference-frame"]);
            }
            let button = Button::new("Take the frame on show as the reference");
            let is_asked = ui.add_sized([ui.available_width(), 22.0], button).clicked();
            if let Some(shown) = &player.shown
                && (is_asked || player.is_live() && !was_reference)
            {
                measure.reference_frame = u32::try_from(shown.place.index).unwrap_or(u32::MAX);
            }
        }
    }
    rows(ui, measure, &["average", "camera-motion", "min-confidence", "gauge"]);
}

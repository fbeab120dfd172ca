//! The section on which frames are compared, and what is done to the field.

use egui::{Button, Ui};

use super::parts::note;
use crate::settings::{Compare, Config, Measure};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

/// The settings with this section's own at their defaults.
fn usual(measure: &Measure) -> Measure {
    Measure {
        capture_rate_hz: measure.capture_rate_hz,
        pulse_separation_s: measure.pulse_separation_s,
        ..Measure::default().calibrated_as(*measure)
    }
}

pub(crate) fn is_usual(measure: &Measure) -> bool {
    *measure == usual(measure)
}

pub(crate) fn show(ui: &mut Ui, player: &Player, config: &mut Config) {
    let measure = &mut config.measure;
    if controls::heading(ui, "Comparison", !is_usual(measure)) {
        *measure = usual(measure);
    }
    let was_reference = measure.compare == Compare::Reference;
    controls::rows(ui, config, ["compare"]);
    let measure = config.measure;
    match player.info.as_ref().map_or(measure, |info| info.timing.complete(measure)).compare {
        Compare::Previous => {}
        Compare::Double if measure.compare == Compare::Double => {}
        Compare::Double => note(ui, "The names end in A and B, so these are double frames."),
        Compare::Back => controls::rows(ui, config, ["frames-back"]),
        Compare::Reference => {
            if !player.is_live() {
                controls::rows(ui, config, ["reference-frame"]);
            }
            let button = Button::new("Take the frame on show as the reference");
            let is_asked = ui.add_sized([ui.available_width(), 22.0], button).clicked();
            if let Some(shown) = &player.shown
                && (is_asked || player.is_live() && !was_reference)
            {
                config.measure.reference_frame =
                    u32::try_from(shown.place.index).unwrap_or(u32::MAX);
            }
            controls::rows(ui, config, ["strain-type"]);
        }
    }
    controls::rows(ui, config, ["camera-motion", "average", "min-confidence", "gauge", "timing"]);
    player.inferences.iter().for_each(|line| note(ui, line));
}

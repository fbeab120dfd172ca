//! The section on which frames are compared, and what is done to the field.

use egui::{Button, Ui};

use super::parts::note;
use crate::settings::{Compare, Config, Measure};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

pub(crate) fn show(ui: &mut Ui, player: &Player, config: &mut Config) {
    let measure = &mut config.measure;
    let default = Measure {
        capture_rate_hz: measure.capture_rate_hz,
        ..Measure::default().calibrated_as(*measure)
    };
    if controls::heading(ui, "Comparison", *measure != default) {
        *measure = default;
    }
    let was_reference = measure.compare == Compare::Reference;
    controls::rows(ui, config, ["compare"]);
    let measure = config.measure;
    match player.info.as_ref().map_or(measure, |info| info.timing.complete(measure)).compare {
        Compare::Previous => {}
        Compare::Double => {
            if measure.compare != Compare::Double {
                note(ui, "The names end in A and B, so these are double frames.");
            }
            controls::rows(ui, config, ["pulse-separation"]);
        }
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
        }
    }
    controls::rows(ui, config, ["timing"]);
    player.inferences.iter().for_each(|line| note(ui, line));
    controls::rows(ui, config, ["average", "camera-motion", "min-confidence", "gauge"]);
}

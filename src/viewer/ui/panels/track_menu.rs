//! The top bar's menu of a stack's channels, slices and positions.

use egui::{ComboBox, Ui};

use crate::settings::Config;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls::capitalised;

const WIDTH_PT: f32 = 280.0;

/// Shows the menu if the source has several tracks, and puts the user's choice into the settings.
pub(crate) fn show(ui: &mut Ui, player: &Player, config: &mut Config) {
    let Some(tracks) = player.info.as_ref().map(|info| &info.metadata.tracks) else { return };
    let current = config.track.unwrap_or(0);
    let Some(name) = tracks.get(current as usize) else { return };
    ui.allocate_ui([WIDTH_PT.min(ui.available_width()), ui.available_height()].into(), |ui| {
        let menu = ComboBox::from_id_salt("track").width(ui.available_width()).height(420.0);
        let shown = menu.truncate().selected_text(capitalised(name)).show_ui(ui, |ui| {
            for (number, name) in (0..).zip(&**tracks) {
                if ui.selectable_label(number == current, capitalised(name)).clicked() {
                    config.track = Some(number);
                }
            }
        });
        let help = format!("Track {current}: {name}. Choose which of the stack's tracks is read.");
        shown.response.accessible_name("Track").on_hover_text(help);
    });
}

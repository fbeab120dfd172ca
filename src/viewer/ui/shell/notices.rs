//! Minor notices, shown in place of the status line, one at a time and the newest first.

use std::time::Duration;

use egui::{Id, Label, RichText, Ui};

use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};

/// How long a notice stays, and the extra time for each letter. The reason for having no flow stays on.
const MIN_STAY_S: f64 = 6.0;
const STAY_S_PER_LETTER: f64 = 0.1;

pub(super) fn show(ui: &mut Ui, player: &mut Player) {
    let Some(notice) = player.notices.last().cloned() else { return };
    let is_dismissed = controls::right_to_left(ui, |ui| {
        let is_dismissed = icons::button(ui, Icon::Close, "Dismiss", false).clicked();
        if player.notices.len() > 1 {
            ui.label(RichText::new(format!("{} more", player.notices.len() - 1)).small().weak());
        }
        ui.vertical(|ui| {
            ui.add_space(4.0);
            ui.add(Label::new(&notice).wrap().selectable(true));
        });
        is_dismissed
    });
    // The time counts while the window is in use, so that news which came meanwhile is still there.
    let (id, step_s) = (
        Id::unique("notice"),
        ui.input(|input| if input.focused { input.unstable_dt.min(1.0) } else { 0.0 }),
    );
    let shown_s = ui
        .data(|data| data.get_temp::<(String, f64)>(id))
        .filter(|(last, _)| *last == notice)
        .map_or(0.0, |it| it.1);
    let stays = player.refusal.as_ref() == Some(&notice) || ui.ui_contains_pointer();
    let shown_s = if stays { 0.0 } else { shown_s + f64::from(step_s) };
    if is_dismissed || shown_s > MIN_STAY_S + STAY_S_PER_LETTER * notice.len() as f64 {
        player.notices.pop();
        ui.data_mut(|data| data.remove::<(String, f64)>(id));
        ui.ctx().request_repaint();
    } else {
        ui.data_mut(|data| _ = data.insert_temp(id, (notice, shown_s)));
        if step_s > 0.0 && !stays {
            ui.ctx().request_repaint_after(Duration::from_secs(1));
        }
    }
}

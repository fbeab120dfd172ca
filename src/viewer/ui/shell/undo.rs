//! Undo and redo, for every change of the settings, the probes and the calibration.

use egui::Ui;

use super::app::App;
use super::keys::{self, Action};
use super::window_controls;
use crate::settings::Config;
use crate::viewer::threads::Request;

impl App {
    /// The settings as the user has set them, and whether the viewer chooses the quality.
    fn edited(&self) -> (Config, bool) {
        let (Request { config, adapt_quality, .. }, held) =
            (&self.request, self.recording.adapting());
        let (flow, tracks) = (held.unwrap_or(config.flow), Some(config.tracks.unwrap_or_default()));
        (Config { flow, tracks, ..config.clone() }, *adapt_quality || held.is_some())
    }

    /// Notes each change once it is finished, so that a whole drag or a whole word is one step.
    pub fn update_undo(&mut self, ui: &Ui) {
        let is_typing = ui.ctx().text_edit_focused();
        if !is_typing && !ui.input(|input| input.pointer.any_down()) {
            let state = self.edited();
            self.edits.feed_state(0.0, &state);
            self.edits.add_undo(&state);
        }
        // A text field has its own undo.
        for action in [Action::Undo, Action::Redo].into_iter().filter(|_| !is_typing) {
            (0..keys::presses(ui, action)).for_each(|_| self.undo(ui, action));
        }
    }

    /// Undoes or redoes one edit. `action` is [`Action::Undo`] or [`Action::Redo`].
    pub fn undo(&mut self, ui: &Ui, action: Action) {
        if self.recording.is_busy() {
            return self.player.notify(super::settings::HELD);
        }
        let state = self.edited();
        let other =
            if action == Action::Undo { self.edits.undo(&state) } else { self.edits.redo(&state) };
        if let Some((config, adapt_quality)) = other.cloned() {
            self.adopt(config);
            self.request.adapt_quality = adapt_quality;
            ui.ctx().request_repaint();
        }
    }

    /// Shows the menu's Undo and Redo entries. `can` says whether each has anything to do.
    pub fn undo_entries(ui: &mut Ui, can: [bool; 2]) -> Option<Action> {
        let entries = [("Undo", Action::Undo), ("Redo", Action::Redo)].into_iter().zip(can);
        let clicked = entries.filter(|&((name, action), can)| {
            ui.add_enabled_ui(can, |ui| window_controls::entry(ui, name, Some(action)))
                .inner
                .clicked()
        });
        let action = clicked.map(|((_, action), _)| action).last();
        ui.separator();
        action
    }

    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        let state = self.edited();
        [self.edits.has_undo(&state), self.edits.has_redo(&state)]
    }
}

//! Asks for a source by name: a stream's URL, a folder, or a pattern of files.

use egui::{Button, Id, Key, Modal, TextEdit, Ui};

use crate::render::annotations::theme;
use crate::source::SourceSpec;
use crate::viewer::ui::widgets::controls::right_to_left;
use crate::viewer::ui::widgets::path_field::typed_path;

const WIDTH_PT: f32 = 460.0;

#[derive(Default)]
pub(crate) struct AddressDialog {
    /// The typed address; `None` while the dialog is closed. It may hold a secret, and so is not kept.
    typed: Option<String>,
    wants_focus: bool,
}

impl AddressDialog {
    pub fn open(&mut self) {
        *self = Self { typed: Some(String::new()), wants_focus: true };
    }

    /// Shows the dialog. Returns the source once it is entered.
    pub fn show(&mut self, ui: &Ui) -> Option<SourceSpec> {
        let typed = self.typed.as_mut()?;
        let modal = Modal::new(Id::unique("address")).frame(theme::palette(ui).dialog());
        let shown = modal.show(ui.ctx(), |ui| {
ui.set_width(WIDTH_PT);
ui.spacing_mut().item_spacing.y = 10.0;
ui.heading("Open an address");
ui.weak("A stream such as rtsp://camera/live, a folder, or a pattern such as run/cam0_*.png.");
let field = ui.add(TextEdit::singleline(typed).desired_width(WIDTH_PT)).accessible_name("Address");
if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
field.request_focus();
}
let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
let is_ready = !typed.trim().is_empty();
right_to_left(ui, |ui| {
let open = ui.add_enabled(is_ready, Button::new("Open").selected(true));
if ui.button("Cancel").clicked() {
ui.close();
}
open.clicked() || is_entered && is_ready
})
});
        let typed =
            self.typed.take_if(|_| shown.inner || shown.should_close()).filter(|_| shown.inner)?;
        Some(match SourceSpec::parse(typed.trim().trim_matches(['"', '\'']).as_ref()) {
            // The window's own stdin has no frames.
            SourceSpec::Path(_) | SourceSpec::Stdin => SourceSpec::Path(typed_path(&typed)),
            other => other,
        })
    }
}

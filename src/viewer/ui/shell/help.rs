//! The help sheet: every shortcut and gesture.

use egui::{Align, Frame, Id, Label, Layout, Margin, Modal, RichText, ScrollArea, Ui, vec2};

use super::keys::{self, Action, GROUPS, KeyGroup};
use crate::render::annotations::theme;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};

const COLUMN_WIDTH_PT: f32 = 312.0;
const KEYS_WIDTH_PT: f32 = 104.0;
/// The sheet's margins and heading, and some of the window around it.
const SURROUND_PT: egui::Vec2 = vec2(64.0, 110.0);

/// Shows the help sheet. Returns whether it stays open.
pub(super) fn show(ui: &Ui) -> bool {
    let room_pt = ui.ctx().content_rect().size() - SURROUND_PT;
    let count = ((room_pt.x / COLUMN_WIDTH_PT) as usize).clamp(1, 3);
    let modal = Modal::new(Id::unique("help")).frame(theme::palette(ui).dialog());
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(count as f32 * COLUMN_WIDTH_PT);
        let title = ui.horizontal(|ui| {
            ui.heading("Keys and gestures");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                icons::button(ui, Icon::Close, "Close", false).clicked()
            })
        });
        ScrollArea::vertical().max_height(room_pt.y).min_scrolled_height(room_pt.y).show(
            ui,
            |ui| {
                ui.columns(count, |columns| {
                    for group in GROUPS.iter().filter(|it| it.actions.len() + it.gestures.len() > 0)
                    {
                        let height_pt = |ui: &&mut Ui| ui.min_rect().height() as u32;
                        columns
                            .iter_mut()
                            .min_by_key(height_pt)
                            .into_iter()
                            .for_each(|ui| list(ui, group));
                    }
                });
            },
        );
        title.inner.inner || keys::pressed(ui, Action::Help)
    });
    !(shown.inner || shown.should_close())
}

fn list(ui: &mut Ui, group: &KeyGroup) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.add_space(8.0);
    ui.label(controls::title_text(group.title));
    let cap = Frame::new().fill(theme::palette(ui).well).corner_radius(4);
    for action in group.actions {
        row(ui, cap.inner_margin(Margin::symmetric(6, 1)), &action.keys(), action.description());
    }
    for (gesture, effect) in group.gestures {
        row(ui, Frame::new(), gesture, effect);
    }
}

fn row(ui: &mut Ui, cap: Frame, cause: &str, effect: &str) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(KEYS_WIDTH_PT);
            cap.show(ui, |ui| ui.label(RichText::new(cause).small().strong()));
        });
        ui.add(Label::new(effect).wrap());
    });
}

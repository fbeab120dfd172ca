//! The panel's section for a camera's own controls.

use egui::{Align, Checkbox, ComboBox, DragValue, Label, Layout, RichText, Ui, vec2};

use crate::source::{Control, ControlKind};
use crate::viewer::threads::Command;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls::{self, LABEL_WIDTH_PT};
use crate::viewer::ui::widgets::row::{NUMBER_WIDTH_PT, slider};

/// Controls with these words in their names stand first, in this order. The rest are folded away.
const LEADING: [&str; 3] = ["exposure", "gain", "focus"];
/// A range from 0 up that is this wide, as that of an exposure is, gets a logarithmic slider.
const WIDE_RANGE: i64 = 2000;
const MENU_PADDING_PT: f32 = 4.0;

pub(super) fn applies(player: &Player) -> bool {
    player.camera.as_ref().is_some_and(|camera| !camera.controls.is_empty())
}

pub(super) fn show(ui: &mut Ui, player: &mut Player) {
    let Some(camera) = &mut player.camera else { return };
    let mut ordered: Vec<_> = camera.controls.iter().collect();
    // An automatic mode stands above the slider that it holds.
    ordered.sort_by_key(|it| (rank(it), matches!(it.kind, ControlKind::Number { .. })));
    let leading_count = ordered.partition_point(|control| rank(control) < LEADING.len());
    let (leading, others) = ordered.split_at(leading_count);

    let mut requests = Vec::new();
    ui.add_enabled_ui(player.failure.is_none(), |ui| {
        let changed = || ordered.iter().filter(|it| !it.is_held && it.value != it.default);
        if controls::heading(ui, "Camera", changed().next().is_some()) {
            // Sliders are reset first, before an automatic mode holds them.
            requests.extend(changed().rev().map(|control| (control.id, control.default)));
        }
        let mut rows = |ui: &mut Ui, controls: &[&Control]| {
            for control in controls {
                let edited = ui.push_id(control.id, |ui| row(ui, control)).inner;
                requests.extend(edited.map(|value| (control.id, value)));
            }
        };
        rows(ui, leading);
        if !others.is_empty() {
            egui::CollapsingHeader::new(RichText::new("More controls").weak())
                .default_open(leading.is_empty())
                .show_unindented(ui, |ui| rows(ui, others));
        }
    });
    // The slider stays where it was put until the camera has answered.
    for control in &mut camera.controls {
        let request = requests.iter().find(|(id, _)| *id == control.id);
        control.value = request.map_or(control.value, |&(_, value)| value);
    }
    for (id, value) in requests {
        player.command(Command::Control { id, value });
    }
}

fn rank(control: &Control) -> usize {
    let name = control.name.to_lowercase();
    LEADING.iter().position(|word| name.contains(word)).unwrap_or(LEADING.len())
}

/// Shows a control's row. Returns the new value, if there is one.
fn row(ui: &mut Ui, control: &Control) -> Option<i64> {
    let (name, mut value) = (control.name.as_str(), control.value);
    let height_pt = ui.spacing().interact_size.y;
    ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH_PT, height_pt);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(name).wrap()).on_hover_text(help(control));
        });
        if control.is_held {
            ui.disable();
        }
        match &control.kind {
            &ControlKind::Number { min, max, step } => {
                ui.spacing_mut().slider_width =
                    ui.available_width() - NUMBER_WIDTH_PT - ui.spacing().item_spacing.x;
                let slider = slider(&mut value, min..=max).step_by(step as f64);
                let is_wide = min >= 0 && max >= WIDE_RANGE * step as i64;
                let slider = ui.add(slider.logarithmic(is_wide).smallest_positive(1.0));
                slider.accessible_name(name).on_disabled_hover_text(help(control));
                let field = DragValue::new(&mut value)
                    .range(min..=max)
                    .clamp_existing_to_range(false)
                    .speed((max - min) as f64 / 200.0)
                    .update_while_editing(false);
                ui.spacing_mut().button_padding.x = 2.0;
                // A long number is cut off, and does not widen the panel.
                let (_, room) = ui.allocate_space(vec2(NUMBER_WIDTH_PT, height_pt));
                ui.place(room, field).accessible_name(format!("{name} value"));
            }
            ControlKind::Switch => {
                let mut on = value != 0;
                if ui.add(Checkbox::without_text(&mut on)).accessible_name(name).changed() {
                    value = on.into();
                }
            }
            ControlKind::Menu(items) => {
                let menu = ComboBox::from_id_salt("menu").truncate();
                let menu = menu.width(ui.available_width() - MENU_PADDING_PT);
                let shown = menu.selected_text(spoken(control, value)).show_ui(ui, |ui| {
                    for (item, text) in items {
                        ui.selectable_value(&mut value, *item, text);
                    }
                });
                shown.response.accessible_name(name);
            }
        }
    });
    (value != control.value && !control.is_held).then_some(value)
}

fn spoken(control: &Control, value: i64) -> String {
    match &control.kind {
        ControlKind::Switch => if value == 0 { "off" } else { "on" }.into(),
        ControlKind::Menu(items) => {
            let item = items.iter().find(|(item, _)| *item == value);
            item.map_or_else(|| value.to_string(), |(_, text)| text.clone())
        }
        ControlKind::Number { .. } => value.to_string(),
    }
}

fn help(control: &Control) -> String {
    match control.is_held {
        true => "The camera sets this for now. Switch its automatic mode off to take over.".into(),
        false => {
            format!("The camera's own setting. Default: {}.", spoken(control, control.default))
        }
    }
}

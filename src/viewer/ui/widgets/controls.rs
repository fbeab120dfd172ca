//! A row of the panel for any setting, made from its entry in the table.

use egui::{
    Align, Button, Checkbox, ComboBox, Id, Label, LayerId, Layout, Rect, RectAlign, Response,
    Sense, Tooltip, Ui, vec2,
};

use super::number;
use super::row::Row;
use crate::settings::{Choice, Config, LengthUnit, Measure, Range, Setting, SettingKey, Value};

pub(crate) const LABEL_WIDTH_PT: f32 = 100.0;
/// The most letters, over all of a setting's choices, that fit beside its label.
const MAX_CHOICE_LETTERS: usize = 20;
/// The long choices that speak for themselves, and get the whole row. Others get a menu.
const UNLABELLED: [&str; 2] = ["method", "compare"];
/// The settings for which 0 is no number, each with what it then means.
const WORDS_FOR_ZERO: [(&str, &str); 7] = [
    ("mode-frequency", "not set"),
    ("levels", "auto"),
    ("capture-rate", "auto"),
    ("gauge", "auto"),
    ("polish-window", "auto"),
    ("average", "all"),
    ("pixel-length", "not set"),
];

/// Shows the settings with these names, and sets what the user makes of one as its flag would.
pub(crate) fn rows(
    ui: &mut Ui,
    config: &mut Config,
    names: impl IntoIterator<Item = &'static str>,
) {
    for key in names.into_iter().filter_map(|name| SettingKey::named(name).ok()) {
        let SettingKey { name, label, help, range: Some(range), default: Some(default), .. } = *key
        else {
            continue;
        };
        let (value, length_unit) = (key.get(config).unwrap_or(default), config.measure.length_unit);
        let row = Row { name, label, help, range, value, default, length_unit };
        if let Some(value) = ui.push_id(name, |ui| row.show(ui)).inner {
            // A refused value leaves the settings as they were.
            config.set(name, value.to_string()).ok();
        }
    }
}

/// Shows one setting of `settings` that has no flag, and stores what the user makes of it.
pub(crate) fn setting<T: Default>(ui: &mut Ui, setting: &Setting<T>, settings: &mut T) {
    let Setting { name, label, range, get, .. } = *setting;
    let (value, default) = (get(settings), get(&T::default()));
    let length_unit = Measure::default().length_unit;
    let row = Row { name, label, help: setting.help(), range, value, default, length_unit };
    if let Some(value) = row.show(ui) {
        // A value out of range leaves the setting as it was.
        setting.set(settings, value).ok();
    }
}

/// Shows a row for a number whose limits are not those of a setting. Returns whether the user has changed it.
pub(crate) fn number(
    ui: &mut Ui,
    (label, help): (&'static str, &'static str),
    number: &mut f32,
    default: f32,
    [min, max]: [f32; 2],
) -> bool {
    let (value, default, range) =
        (Value::Real(*number), Value::Real(default), Range::Real { min, max });
    let row = Row {
        name: label,
        label,
        help,
        range,
        value,
        default,
        length_unit: Measure::default().length_unit,
    };
    let Some(Value::Real(new)) = ui.push_id(label, |ui| row.show(ui)).inner else { return false };
    *number = new.clamp(min, max);
    true
}

impl Row {
    /// Shows the row. Returns the new value, if there is one.
    fn show(&self, ui: &mut Ui) -> Option<Value> {
        let row = ui.horizontal(|ui| {
            let is_reset = !UNLABELLED.contains(&self.name) && self.label(ui);
            self.control(ui).or(is_reset.then_some(self.default))
        });
        row.inner.filter(|&value| value != self.value)
    }

    /// Shows the label. Returns whether the user asks for the default.
    fn label(&self, ui: &mut Ui) -> bool {
        let size = vec2(LABEL_WIDTH_PT, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            // The label is not focusable, so that Tab goes from control to control.
            ui.add(
                Label::new(self.label)
                    .truncate()
                    .show_tooltip_when_elided(false)
                    .sense(Sense::CLICK),
            )
        });
        let label = self.explain(label.inner);
        let mut is_reset = label.double_clicked();
        label.context_menu(|ui| {
            let reset = Button::new(format!("Reset to {}", self.spoken(self.default)));
            is_reset |= ui.add_enabled(self.value != self.default, reset).clicked();
        });
        is_reset
    }

    fn control(&self, ui: &mut Ui) -> Option<Value> {
        match (self.range, self.value) {
            (Range::Whole { min, max }, Value::Whole(value)) => {
                let edited = number::edit(ui, self, value.into(), min.into()..=max.into(), true);
                edited.map(|value| Value::Whole(value.round() as u32))
            }
            (Range::Real { min, max }, Value::Real(value)) => {
                let edited = number::edit(ui, self, value.into(), min.into()..=max.into(), false);
                edited.map(|value| Value::Real(value as f32))
            }
            (Range::Duration { max_s }, Value::Real(value)) => {
                number::edit(ui, self, value.into(), 0.0..=max_s.into(), false)
                    .map(|value| Value::Real(value as f32))
            }
            (Range::Choice(names), Value::Choice(mut name)) => {
                let is_short = names.concat().len() <= MAX_CHOICE_LETTERS;
                if is_short || UNLABELLED.contains(&self.name) {
                    let label = |name: &str| self.choice_label(name);
                    return labelled_segments(ui, names, Some(name), label, |_| self.help)
                        .map(Value::Choice);
                }
                let menu = ComboBox::from_id_salt(self.name).width(ui.available_width()).truncate();
                let shown = menu.selected_text(self.choice_label(name)).show_ui(ui, |ui| {
                    for choice in names {
                        ui.selectable_value(&mut name, choice, self.choice_label(choice));
                    }
                });
                self.explain(shown.response.accessible_name(self.label));
                Some(Value::Choice(name))
            }
            (_, value) => {
                let mut on = value == Value::Switch(true);
                self.explain(ui.add(Checkbox::without_text(&mut on)).accessible_name(self.label));
                Some(Value::Switch(on))
            }
        }
    }

    /// Adds the tooltip: what the setting does and costs, and its default.
    pub fn explain(&self, response: Response) -> Response {
        tooltip(response, |ui| {
            ui.label(self.help);
            let mut note = format!("Default: {}.", self.spoken(self.default));
            if self.value != self.default {
                note += " Double-click the label to go back to it.";
            }
            ui.label(egui::RichText::new(note).small().weak());
        })
    }

    fn choice_label(&self, choice: &str) -> String {
        match (self.name, choice) {
            ("speed-unit", "per-second") => format!("{}/s", self.length_unit.symbol()),
            ("camera-motion", "keep") => "Leave it in".into(),
            ("camera-motion", "shift") => "Remove shake".into(),
            ("camera-motion", "turn") => "Remove shake, roll, zoom".into(),
            ("camera-motion", "perspective") => "Remove all, even tilt".into(),
            _ => capitalised(choice),
        }
    }

    pub fn word_for_zero(&self) -> Option<&'static str> {
        WORDS_FOR_ZERO.iter().find(|(name, _)| *name == self.name).map(|(_, word)| *word)
    }

    /// The unit of a number that is known rather than tried out, and so is typed and has no slider.
    pub fn typed_unit(&self) -> Option<&'static str> {
        match self.name {
            "pixel-length" => Some(self.length_unit.symbol()),
            "capture-rate" => Some("frames/s"),
            "mode-frequency" => Some("Hz"),
            _ => None,
        }
    }

    fn spoken(&self, value: Value) -> String {
        match value {
            Value::Whole(0) | Value::Real(0.0) => self.word_for_zero().unwrap_or("0").into(),
            Value::Choice(choice) => self.choice_label(choice),
            Value::Switch(on) => if on { "on" } else { "off" }.into(),
            _ => value.to_string(),
        }
    }
}

/// Makes the tooltips of this panel's controls appear to its left, where they cover no other control.
pub(crate) fn keep_tooltips_beside(panel: &Ui) {
    panel.data_mut(|data| {
        _ = data.insert_temp(Id::unique("panel"), (panel.layer_id(), panel.max_rect()))
    });
}

pub(crate) fn explain(response: Response, help: &str) -> Response {
    tooltip(response, |ui| _ = ui.label(help))
}

fn tooltip(response: Response, contents: impl FnOnce(&mut Ui)) -> Response {
    let mut tooltip = Tooltip::for_enabled(&response);
    let panel = response.ctx.data(|data| data.get_temp::<(LayerId, Rect)>(Id::unique("panel")));
    if let Some((_, panel)) = panel.filter(|(layer, panel)| {
        *layer == response.layer_id && panel.contains(response.rect.center())
    }) {
        tooltip.popup = tooltip
            .popup
            .anchor(response.rect.with_min_x(panel.left()))
            .align(RectAlign::LEFT_START);
    }
    tooltip.show(contents);
    response
}

/// Shows choices side by side over the whole width. Returns the one that was clicked.
pub(crate) fn segments(
    ui: &mut Ui,
    names: &[&'static str],
    chosen: Option<&str>,
    help: impl Fn(&str) -> &'static str,
) -> Option<&'static str> {
    labelled_segments(ui, names, chosen, capitalised, help)
}

fn labelled_segments(
    ui: &mut Ui,
    names: &[&'static str],
    chosen: Option<&str>,
    label: impl Fn(&str) -> String,
    help: impl Fn(&str) -> &'static str,
) -> Option<&'static str> {
    let font = egui::TextStyle::Button.resolve(ui.style());
    let text_pt = |name: &&str| {
        ui.painter()
            .layout_no_wrap(label(name), font.clone(), egui::Color32::PLACEHOLDER)
            .size()
            .x
            .ceil()
    };
    let texts_pt: Vec<_> = names.iter().map(text_pt).collect();
    let spare_pt = ui.available_width() + 2.0 - texts_pt.iter().sum::<f32>();
    let padding_pt = (spare_pt / names.len() as f32 - 2.0).floor();
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        for (&name, text_pt) in names.iter().zip(texts_pt) {
            let size = vec2(text_pt + padding_pt, ui.spacing().interact_size.y);
            let is_chosen = chosen == Some(name);
            let button = Button::new(label(name)).selected(is_chosen);
            if explain(ui.add_sized(size, button), help(name)).clicked() {
                clicked = Some(name);
            }
        }
    });
    clicked
}

/// Shows a section's title and its Reset button. Returns whether the button was clicked.
pub(crate) fn heading(ui: &mut Ui, title: &str, is_changed: bool) -> bool {
    ui.horizontal(|ui| {
        ui.label(title_text(title));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reset =
                Button::new(egui::RichText::new("Reset").small()).frame_when_inactive(false);
            let reset = ui.add_visible(is_changed, reset).accessible_name(format!("Reset {title}"));
            explain(reset, "Puts this section back to its defaults.").clicked()
        })
        .inner
    })
    .inner
}

/// Shows a line that unfolds to what few users need. It unfolds by itself when that comes to be `in_use`.
pub(crate) fn fold(ui: &mut Ui, title: &str, in_use: bool, contents: impl FnOnce(&mut Ui)) {
    let id = ui.make_persistent_id((title, "in use"));
    let was_in_use =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), in_use));
    let opens = (in_use && !was_in_use).then_some(true);
    egui::CollapsingHeader::new(title).open(opens).show_unindented(ui, contents);
}

/// A row of a dialog, filled from its right end.
pub(crate) fn right_to_left(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

pub(crate) fn title_text(title: &str) -> egui::RichText {
    egui::RichText::new(title.to_uppercase()).small().extra_letter_spacing(1.0).weak()
}

/// A choice's name as a label. Units and symbols keep their case.
pub(crate) fn capitalised(name: &str) -> String {
    if let Some(unit) = LengthUnit::from_name(name) {
        return unit.symbol().into();
    } else if name == "keep" {
        return "None".into();
    } else if ["km/h", "mph", "exx", "eyy", "exy", "uu", "vv", "uv"].contains(&name) {
        return name.into();
    } else if name.starts_with("mean-") || name.starts_with("rms") {
        return name.replace("mean", "Mean").replace('-', " ");
    }
    let word = |word: &str| -> String {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    name.split_inclusive('-').map(word).collect()
}

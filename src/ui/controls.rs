//! A row of the panel for any setting, made from its entry in the table.

use egui::style::HandleShape;
use egui::{Align, Button, Checkbox, DragValue, Layout, Slider, SliderClamping, Ui, vec2};

use super::theme;
use crate::settings::{Range, Setting, Value};

pub(super) const LABEL_WIDTH_PT: f32 = 100.0;
pub(super) const NUMBER_WIDTH_PT: f32 = 46.0;
/// Choices of so many letters in all fit beside their label.
const MOST_CHOICE_LETTERS: usize = 20;
/// The settings for which 0 leaves the choice to flowvane.
const AUTO_AT_ZERO: [&str; 2] = ["levels", "full-speed"];
/// A real range that reaches this far gets a logarithmic slider.
const WIDE_RANGE: f32 = 10.0;
/// The same for whole numbers.
const WIDE_WHOLE_RANGE: u32 = 100;

/// Shows one setting of `settings`, and stores what the user makes of it.
pub(super) fn setting<T>(ui: &mut Ui, setting: &Setting<T>, settings: &mut T) {
    let edited = ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH_PT, ui.spacing().interact_size.y);
        // Long choices need the whole row, and speak for themselves.
        if !matches!(setting.range, Range::Choice(names) if names.concat().len() > MOST_CHOICE_LETTERS) {
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(size);
                ui.label(setting.label).on_hover_text(setting.help());
            });
        }
        match (setting.range, (setting.get)(settings)) {
            (Range::Whole { min, max }, Value::Whole(value)) => {
                number(ui, setting, value, min..=max, max >= WIDE_WHOLE_RANGE).map(Value::Whole)
            }
            (Range::Real { min, max }, Value::Real(value)) => {
                number(ui, setting, value, min..=max, max >= WIDE_RANGE).map(Value::Real)
            }
            (Range::Choice(names), Value::Choice(name)) => {
                segments(ui, names, Some(name), |_| setting.help()).map(Value::Choice)
            }
            (_, value) => {
                let mut on = value == Value::Switch(true);
                let response = ui.add(Checkbox::without_text(&mut on));
                let response =
                    response.accessible_name(setting.label).on_hover_text(setting.help());
                response.changed().then_some(Value::Switch(on))
            }
        }
    });
    if let Some(value) = edited.inner {
        // What is out of range, such as a typed "nan", leaves the setting as it was.
        setting.set(settings, value).ok();
    }
}

/// A slider, and a field to type in. Gives the new value, if there is one.
fn number<T, N: egui::emath::Numeric>(
    ui: &mut Ui,
    setting: &Setting<T>,
    old: N,
    range: std::ops::RangeInclusive<N>,
    logarithmic: bool,
) -> Option<N> {
    let mut value = old;
    let span = range.end().to_f64() - range.start().to_f64();
    let decimals = if N::INTEGRAL { 0 } else { 2 };
    ui.spacing_mut().slider_width =
        ui.available_width() - NUMBER_WIDTH_PT - ui.spacing().item_spacing.x;
    let mut slider = slider(&mut value, range.clone()).max_decimals(decimals);
    if logarithmic {
        slider = slider.logarithmic(true).smallest_positive(if N::INTEGRAL { 1.0 } else { 0.05 });
    }
    ui.add(slider).accessible_name(setting.label).on_hover_text(setting.help());

    let has_auto = AUTO_AT_ZERO.contains(&setting.name);
    let field = DragValue::new(&mut value)
        .range(range)
        .speed(span / 200.0)
        .update_while_editing(false)
        .custom_formatter(move |number, _| match number {
            0.0 if has_auto => "auto".into(),
            _ => (number as f32).to_string(),
        })
        .custom_parser(move |text| match text.trim() {
            "auto" if has_auto => Some(0.0),
            digits => digits.replace(',', ".").parse().ok().filter(|number: &f64| !number.is_nan()),
        })
        .max_decimals(decimals);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_sized([NUMBER_WIDTH_PT, ui.spacing().interact_size.y], field)
        .accessible_name(format!("{} value", setting.label));
    (value != old).then_some(value)
}

/// A bare slider, which leaves its value alone until it is moved.
pub(super) fn slider<N: egui::emath::Numeric>(
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) -> Slider<'_> {
    Slider::new(value, range)
        .show_value(false)
        .clamping(SliderClamping::Edits)
        .handle_shape(HandleShape::Rect { aspect_ratio: 0.45 })
}

/// Choices side by side over the whole width. Gives the one that was clicked.
pub(super) fn segments(
    ui: &mut Ui,
    names: &[&'static str],
    chosen: Option<&str>,
    help: impl Fn(&str) -> &'static str,
) -> Option<&'static str> {
    let font = egui::TextStyle::Button.resolve(ui.style());
    let text_pt = |name: &&str| {
        ui.painter()
            .layout_no_wrap(capitalised(name), font.clone(), theme::WEAK_TEXT)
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
            let button = Button::new(capitalised(name)).selected(is_chosen);
            if ui.add_sized(size, button).on_hover_text(help(name)).clicked() {
                clicked = Some(name);
            }
        }
    });
    clicked
}

/// A section's title, with a button that says whether to reset the section.
pub(super) fn heading(ui: &mut Ui, title: &str, is_changed: bool) -> bool {
    ui.horizontal(|ui| {
        ui.label(title_text(title));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reset =
                Button::new(egui::RichText::new("Reset").small()).frame_when_inactive(false);
            ui.add_visible(is_changed, reset).accessible_name(format!("Reset {title}")).clicked()
        })
        .inner
    })
    .inner
}

/// A section that starts folded. What `aside` adds stands beside its title, and is always seen.
pub(super) fn fold(
    ui: &mut Ui,
    title: &str,
    aside: impl FnOnce(&mut Ui),
    body: impl FnOnce(&mut Ui),
) {
    let header = egui::CollapsingHeader::new(title_text(title)).show_unindented(ui, body);
    let row = header.header_response.rect.with_max_x(ui.max_rect().right());
    let place = egui::UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center));
    aside(&mut ui.new_child(place));
}

fn title_text(title: &str) -> egui::RichText {
    let text = egui::RichText::new(title.to_uppercase()).small().extra_letter_spacing(1.0);
    text.color(theme::WEAK_TEXT)
}

fn capitalised(name: &str) -> String {
    let word = |word: &str| -> String {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    name.split_inclusive('-').map(word).collect()
}

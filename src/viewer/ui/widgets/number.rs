//! A number's slider and field, for ranges of any width and values of any size.

use crate::settings::Range;
use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{DragValue, Event, Layout, Response, Tooltip, Ui, UiBuilder, vec2};

use super::row::{NUMBER_WIDTH_PT, Row, slider};
use crate::settings::table::split_time_unit;

/// A real range that reaches this far gets a logarithmic slider.
const WIDE_RANGE: f64 = 10.0;
/// A range of whole numbers that reaches this far gets a logarithmic slider.
const WIDE_WHOLE_RANGE: f64 = 100.0;
/// The width of a field that has no slider.
const TYPED_WIDTH_PT: f32 = 96.0;
/// The most characters that fit in the field.
const MAX_CHARACTERS: usize = 7;

/// Shows a number's slider and field. Returns the new value, if the user has made one.
pub(super) fn edit(
    ui: &mut Ui,
    row: &Row,
    old: f64,
    range: RangeInclusive<f64>,
    is_whole: bool,
) -> Option<f64> {
    let (mut value, min, max) = (old, *range.start(), *range.end());
    let is_wide = max >= if is_whole { WIDE_WHOLE_RANGE } else { WIDE_RANGE };
    // `smallest` is the first value above zero on a logarithmic slider.
    let is_time = matches!(row.range, Range::Duration { .. });
    let smallest = match is_whole {
        true => 1.0,
        false if is_time => 1e-7,
        false if min > 0.0 => min,
        false if max > 1000.0 => 0.001,
        false => 0.05,
    };
    let typed_unit = row.typed_unit();
    if typed_unit.is_none() {
        ui.spacing_mut().slider_width =
            ui.available_width() - NUMBER_WIDTH_PT - ui.spacing().item_spacing.x;
        let slider = slider(&mut value, range.clone());
        let slider = if is_whole { slider.integer() } else { slider };
        let slider = slider.logarithmic(is_wide).smallest_positive(smallest);
        row.explain(ui.add(slider).accessible_name(row.label));
    }

    // The field is in a child `Ui`, so that no text can widen the panel.
    let width_pt = if typed_unit.is_some() { TYPED_WIDTH_PT } else { NUMBER_WIDTH_PT };
    let (_, room) = ui.allocate_space(vec2(width_pt, ui.spacing().interact_size.y));
    typed_unit.into_iter().for_each(|unit| _ = ui.weak(unit));
    let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    ui.spacing_mut().button_padding.x = 1.0;
    // Text that is being edited is read back, and so must have every digit.
    let is_edited = ui.memory(|memory| memory.has_focus(ui.next_auto_id()));
    let word_for_zero = row.word_for_zero();
    let per_pt = match typed_unit {
        Some(_) => 0.0,
        None if is_wide => old.abs().max(smallest) / 100.0,
        None => (max - min) / 200.0,
    };
    let refusal = Cell::new(None);
    let field = DragValue::new(&mut value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(if is_whole { per_pt.max(0.1) } else { per_pt })
        .update_while_editing(false)
        .clip_text(true)
        .custom_formatter(move |number, _| match number {
            0.0 => word_for_zero.unwrap_or("0").into(),
            _ if is_time && number > 0.0 => with_time_unit(number as f32),
            _ if is_whole && (is_edited || number < 1e7) => format!("{number:.0}"),
            _ if is_edited => (number as f32).to_string(),
            _ => brief(number as f32),
        })
        .custom_parser(|text| {
            let (text, unit) = if is_time { split_time_unit(text) } else { (text, 1.0) };
            parse(text, is_whole, word_for_zero)
                .map(|number| number * unit)
                .map_err(|reason| refusal.set(Some(reason)))
                .ok()
        });
    let field = ui.add(field).accessible_name(format!("{} value", row.label));
    if !shows_refusal(&field, refusal.take()) {
        row.explain(field);
    }
    (value != old).then_some(value)
}

/// Shows why a text was refused until the next key or click, and says whether it does.
fn shows_refusal(field: &Response, new: Option<String>) -> bool {
    let (context, id) = (&field.ctx, field.id.with("refusal"));
    let is_key = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
    let moves_on = context.input(|it| it.pointer.any_pressed() || it.events.iter().any(is_key));
    let old = context.data_mut(|data| data.remove_temp::<String>(id));
    let Some(reason) = new.or(old.filter(|_| !moves_on)) else { return false };
    Tooltip::for_widget(field).show(|ui| ui.label(&reason));
    context.data_mut(|data| _ = data.insert_temp(id, reason));
    true
}

/// A time in the largest unit that leaves it at least 1, to four digits.
fn with_time_unit(time_s: f32) -> String {
    let mut units = [("s", 1.0), ("ms", 1e3), ("µs", 1e6)].into_iter();
    let (unit, per_s) = units.find(|(_, per_s)| time_s * per_s >= 0.9999).unwrap_or(("ns", 1e9));
    format!("{} {unit}", format!("{:.3e}", time_s * per_s).parse().unwrap_or(time_s * per_s))
}

/// A number with as many of its digits as fit in the field.
fn brief(number: f32) -> String {
    let rounded = |digits: usize| format!("{number:.*e}", digits - 1).parse().unwrap_or(number);
    let plain = (3..=7).rev().map(|digits| rounded(digits).to_string());
    let scientific = (1..=3).rev().map(|digits| format!("{:e}", rounded(digits)));
    let mut texts = plain.chain(scientific);
    texts.find(|text| text.len() <= MAX_CHARACTERS).unwrap_or_else(|| number.to_string())
}

/// Reads a number as people type it. `20,000` may be twenty or twenty thousand, and is taken only
/// where it must be whole. An error is a sentence for the user.
pub(crate) fn parse(
    text: &str,
    is_whole: bool,
    word_for_zero: Option<&str>,
) -> Result<f64, String> {
    if word_for_zero.is_some_and(|word| ["", word].contains(&&*text.trim().to_lowercase())) {
        return Ok(0.0);
    }
    let text = text.replace(char::is_whitespace, "").replace('−', "-");
    let may_be_grouped = text.split_once(',').is_some_and(|(head, tail)| {
        let is_head = (1..=3).contains(&head.len()) && !head.starts_with('0');
        is_head && tail.split([',', '.']).next().is_some_and(|group| group.len() == 3)
    });
    let is_grouped = is_whole || text.matches([',', '.']).count() > 1;
    let digits = match may_be_grouped {
        true if is_grouped => text.replace(',', ""),
        true => {
            let [whole, fraction] = ["", "."].map(|sign| text.replace(',', sign));
            return Err(format!("{text} may mean {whole} or {fraction}. Type one of these."));
        }
        false => text.replace(',', "."),
    };
    let number = digits.parse().ok().filter(|number: &f64| !number.is_nan());
    number.ok_or_else(|| "Type a number, such as 12 or 0.5.".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_fits_its_field_with_three_digits_or_more() {
        for (number, text) in [(0.00123, "0.00123"), (2e4, "20000"), (1.0 / 3.0, "0.33333")] {
            assert_eq!(brief(number), text);
        }
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2000 {
            let number = 10_f32.powf(18.0 * random.f32() - 9.0);
            let text = brief(number);
            let error = (text.parse::<f32>().unwrap() / number - 1.0).abs();
            assert!(text.len() <= MAX_CHARACTERS && error < 0.0051, "{number} as {text}");
        }
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, number) in
            [("0,001", 0.001), ("1,5", 1.5), (" 20 000", 2e4), ("1,000.5", 1000.5)]
        {
            assert_eq!(parse(text, false, None), Ok(number));
        }
        assert_eq!(parse("20,000", true, None), Ok(2e4));
        assert_eq!(parse("Auto", false, Some("auto")), Ok(0.0));
        for text in ["nan", "auto", "", "20,000"] {
            assert!(parse(text, false, None).is_err(), "{text}");
        }
    }
}

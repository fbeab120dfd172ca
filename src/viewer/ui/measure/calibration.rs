//! Asks for the true length of a line that the user has dragged.

use egui::{Align2, Area, Button, Id, Key, Order, Pos2, Rect, RichText, TextEdit, Ui, vec2};

use super::style::rounded;
use crate::render::theme;
use crate::settings::{Choice, LengthUnit, Measure, Value};
use crate::viewer::ui::widgets::number;

pub(super) struct Ruler {
    pub ends_px: [[f32; 2]; 2],
    typed: String,
    unit: LengthUnit,
    is_new: bool,
}

impl Ruler {
    pub fn new(ends_px: [[f32; 2]; 2], measure: &Measure) -> Self {
        Self { ends_px, typed: String::new(), unit: measure.length_unit, is_new: true }
    }

    /// Shows the question under `foot_pt`, and says whether it is settled.
    pub fn ask(&mut self, ui: &Ui, stage: Rect, foot_pt: Pos2, measure: &mut Measure) -> bool {
        let length_px = Pos2::from(self.ends_px[0]).distance(self.ends_px[1].into());
        let area = Area::new(Id::unique("ruler")).order(Order::Foreground).constrain_to(stage);
        let area = area.pivot(Align2::CENTER_TOP).fixed_pos(foot_pt + vec2(0.0, 16.0));
        let palette = theme::palette(ui);
        let shown = area.show(ui.ctx(), |ui| {
            palette
                .card()
                .fill(palette.panel)
                .show(ui, |ui| self.form(ui, length_px, measure))
                .inner
        });
        shown.inner
    }

    fn form(&mut self, ui: &mut Ui, length_px: f32, measure: &mut Measure) -> bool {
        ui.set_width(232.0);
        ui.label(format!("How long is this line of {length_px:.1} px?"));
        ui.horizontal(|ui| {
            let field =
                TextEdit::singleline(&mut self.typed).desired_width(90.0).hint_text("Length");
            let field = ui.add(field).accessible_name("Known length");
            if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
                field.request_focus();
            }
            for &unit in LengthUnit::ALL {
                ui.selectable_value(&mut self.unit, unit, unit.symbol());
            }
        });
        let answer = calibrated(*measure, &self.typed, self.unit, length_px);
        let note = match &answer {
            Ok(Measure { pixel_length, length_unit, .. }) => {
                self.unit = *length_unit;
                let length = rounded(f64::from(*pixel_length));
                RichText::new(format!("One pixel is {length} {}.", length_unit.symbol())).weak()
            }
            Err(_) if self.typed.is_empty() => RichText::new("Such as 25 mm, or 4.5 m.").weak(),
            Err(problem) => RichText::new(problem).color(theme::palette(ui).alert),
        };
        ui.label(note.small());
        let pressed =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let buttons = ui.horizontal(|ui| {
            let apply =
                ui.add_enabled(answer.is_ok(), Button::new("Apply").selected(answer.is_ok()));
            let accepted = answer.ok().filter(|_| apply.clicked() || pressed(ui, Key::Enter));
            *measure = accepted.unwrap_or(*measure);
            ui.button("Cancel").clicked() || pressed(ui, Key::Escape) || accepted.is_some()
        });
        buttons.inner
    }
}

/// `measure`, calibrated by a length as people type it: `25`, `2,5`, `12 cm`.
fn calibrated(
    measure: Measure,
    typed: &str,
    chosen: LengthUnit,
    length_px: f32,
) -> Result<Measure, String> {
    let digits = typed.trim().trim_end_matches(char::is_alphabetic);
    let (length_unit, factor) = match &*typed.trim()[digits.len()..].to_lowercase() {
        "" => (chosen, 1.0),
        "um" | "µm" | "μm" => (LengthUnit::Micrometre, 1.0),
        "mm" => (LengthUnit::Millimetre, 1.0),
        "cm" => (LengthUnit::Millimetre, 10.0),
        "in" => (LengthUnit::Millimetre, 25.4),
        "m" => (LengthUnit::Metre, 1.0),
        _ => return Err("The units are µm, mm, cm, m and in.".into()),
    };
    let length = number::parse(digits, false, false)? as f32;
    let mut measure = Measure { length_unit, ..measure };
    let row =
        Measure::TABLE.iter().find(|row| row.name == "pixel-length").expect("it is a setting");
    let is_set = row.set(&mut measure, Value::Real(factor * length / length_px)).is_ok();
    let problem = "That length is out of range. Is the unit right?";
    (is_set && measure.is_calibrated()).then_some(measure).ok_or(problem.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_read_as_people_type_it() {
        let read = |typed| {
            let measure = calibrated(Measure::default(), typed, LengthUnit::Metre, 10.0).ok()?;
            Some((measure.pixel_length, measure.length_unit.symbol()))
        };
        for typed in ["2.5", " 2,5 ", "2.5m", "2.50 M", "25e-1"] {
            assert_eq!(read(typed), Some((0.25, "m")), "{typed}");
        }
        assert_eq!([read("12 cm"), read("40µm")], [Some((12.0, "mm")), Some((4.0, "µm"))]);
        for typed in ["", "m", "0", "-3", "nan", "inf", "1e30", "1,500", "3 ft"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}

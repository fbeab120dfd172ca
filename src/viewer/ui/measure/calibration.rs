//! Asks for the true length of a line that the user has dragged, or for the sides of a rectangle.

use egui::{Align2, Area, Button, Id, Key, Order, Pos2, Rect, RichText, TextEdit, Ui};

use crate::render::annotations::digits::number;
use crate::render::annotations::theme;
use crate::settings::{Choice, ControlPoint, LengthUnit, Measure, Setup, Value};
use crate::viewer::ui::widgets::number as typed;

pub(super) struct Question {
    /// A line's two ends, or a rectangle's four corners in order.
    pub corners_px: Vec<[f32; 2]>,
    typed: [String; 2],
    unit: LengthUnit,
    y_up: bool,
    /// The frame's last row, from which y counts upward unless the user has set an origin.
    bottom_px: f32,
}

impl Question {
    pub fn new(corners_px: Vec<[f32; 2]>, measure: &Measure, bottom_px: f32) -> Self {
        Self {
            corners_px,
            typed: Default::default(),
            unit: measure.length_unit,
            y_up: measure.y_up,
            bottom_px,
        }
    }

    /// Shows the question below what is marked, or beside that if there is no room.
    /// Returns whether it has been answered or cancelled.
    pub fn ask(
        &mut self,
        ui: &Ui,
        stage: Rect,
        marked_pt: Rect,
        measure: &mut Measure,
        setup: &mut Setup,
    ) -> bool {
        let area = Area::new(Id::unique("ruler")).order(Order::Foreground).constrain_to(stage);
        let around = marked_pt.expand(16.0);
        let (pivot, at_pt) = if stage.bottom() - around.bottom() >= QUESTION_HEIGHT_PT {
            (Align2::CENTER_TOP, around.center_bottom())
        } else if stage.right() - around.right() >= around.left() - stage.left() {
            (Align2::LEFT_CENTER, around.right_center())
        } else {
            (Align2::RIGHT_CENTER, around.left_center())
        };
        // A line that is wider than it is tall has more room above it.
        let is_flat = pivot != Align2::CENTER_TOP && marked_pt.aspect_ratio() > 1.0;
        let (pivot, at_pt) =
            if is_flat { (Align2::CENTER_BOTTOM, around.center_top()) } else { (pivot, at_pt) };
        let area = area.pivot(pivot).fixed_pos(at_pt);
        let card = theme::palette(ui).card().fill(theme::palette(ui).panel);
        area.show(ui.ctx(), |ui| card.show(ui, |ui| self.form(ui, measure, setup)).inner).inner
    }

    fn form(&mut self, ui: &mut Ui, measure: &mut Measure, setup: &mut Setup) -> bool {
        ui.set_width(250.0);
        let names = match self.corners_px[..] {
            [start, end] => {
                ui.label(format!(
                    "How long is this line of {:.1} px?",
                    Pos2::from(start).distance(end.into())
                ));
                &["Known length"][..]
            }
            _ => {
                ui.label("How long are the sides of this rectangle?");
                &["From 1 to 2", "From 2 to 3"]
            }
        };
        let next = self.typed[..names.len()].iter().position(String::is_empty).unwrap_or(0);
        let fields = ui.horizontal(|ui| {
            Vec::from_iter(names.iter().zip(&mut self.typed).map(|(name, typed)| {
                ui.add(TextEdit::singleline(typed).desired_width(112.0).hint_text(*name))
                    .accessible_name(*name)
            }))
        });
        // The question keeps the keyboard, since what is typed would otherwise act as shortcuts.
        if ui.memory(|memory| memory.focused().is_none()) {
            fields.inner[next].request_focus();
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            LengthUnit::ALL
                .iter()
                .for_each(|&unit| _ = ui.selectable_value(&mut self.unit, unit, unit.symbol()));
        });
        if names.len() == 1 && !measure.is_calibrated() {
            ui.checkbox(&mut self.y_up, "y points up, as in physics");
        }
        let answer = self.answer(*measure, setup.clone());
        let note = match &answer {
            Ok((Measure { pixel_length, length_unit, .. }, setup)) => {
                self.unit = *length_unit;
                RichText::new(match setup.control_points.is_empty() {
                    true => format!(
                        "One pixel is {} {}.",
                        number(*pixel_length, 3),
                        length_unit.symbol()
                    ),
                    false => "Corner 1 is the origin, and x runs towards 2.".into(),
                })
                .weak()
            }
            Err(_) if self.typed[..names.len()].iter().any(String::is_empty) => {
                RichText::new("Such as 25 mm, or 4.5 m.").weak()
            }
            Err(problem) => RichText::new(problem).color(theme::palette(ui).alert),
        };
        ui.label(note.small());
        let pressed =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let buttons = ui.horizontal(|ui| {
            let apply =
                ui.add_enabled(answer.is_ok(), Button::new("Apply").selected(answer.is_ok()));
            let accepted = answer.ok().filter(|_| apply.clicked() || pressed(ui, Key::Enter));
            let is_applied = accepted.map(|answer| (*measure, *setup) = answer).is_some();
            ui.button("Cancel").clicked() || pressed(ui, Key::Escape) || is_applied
        });
        buttons.inner
    }

    /// The settings with the new calibration in the place of the old.
    fn answer(&self, measure: Measure, setup: Setup) -> Result<(Measure, Setup), String> {
        let (length, length_unit) = parse_length(&self.typed[0], self.unit)?;
        let mut measure = Measure { length_unit, pixel_length: 0.0, ..measure };
        if let [start, end] = self.corners_px[..] {
            if self.y_up && !measure.y_up && [measure.origin_x_px, measure.origin_y_px] == [0.0; 2]
            {
                measure.origin_y_px = self.bottom_px;
            }
            measure.y_up = self.y_up;
            let row = Measure::TABLE
                .iter()
                .find(|row| row.name == "pixel-length")
                .expect("it is a setting");
            let is_set = row
                .set(
                    &mut measure,
                    Value::Real(length as f32 / Pos2::from(start).distance(end.into())),
                )
                .is_ok();
            let setup = Setup { control_points: Vec::new(), ruler_px: Some([start, end]), ..setup };
            return (is_set && measure.is_calibrated())
                .then_some((measure, setup))
                .ok_or(OUT_OF_RANGE.into());
        }
        let (other, other_unit) = parse_length(&self.typed[1], length_unit)?;
        let other = if other_unit == length_unit {
            other
        } else {
            other * other_unit.metres() / length_unit.metres()
        };
        let worlds = [[0.0, 0.0], [length, 0.0], [length, other], [0.0, other]];
        let control_points = Vec::from_iter(
            self.corners_px.iter().zip(worlds).map(|(&pixel, world)| ControlPoint { pixel, world }),
        );
        let setup = Setup { control_points, ruler_px: None, ..setup };
        match setup.problem() {
            None => Ok((measure, setup)),
            Some(_) => {
                Err("These corners make no rectangle. Click them in order, around it.".into())
            }
        }
    }
}

const OUT_OF_RANGE: &str = "That length is out of range. Is the unit right?";

/// The room that the question needs.
const QUESTION_HEIGHT_PT: f32 = 165.0;

/// Parses a length as people type it: `25`, `2,5`, `12 cm`, `6"`.
fn parse_length(text: &str, chosen: LengthUnit) -> Result<(f64, LengthUnit), String> {
    let digits = text
        .trim()
        .trim_end_matches(|letter: char| letter.is_alphabetic() || "\"'".contains(letter));
    let unit = match &*text.trim()[digits.len()..].to_lowercase() {
        "" => chosen,
        "µm" | "μm" => LengthUnit::Micrometre,
        "\"" | "inch" | "inches" => LengthUnit::Inch,
        "'" | "foot" | "feet" => LengthUnit::Foot,
        name => LengthUnit::from_name(name).ok_or("The units are µm, mm, cm, m, in and ft.")?,
    };
    let length = typed::parse(digits, false, None)?;
    (1e-9..1e9).contains(&length).then_some((length, unit)).ok_or(OUT_OF_RANGE.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_read_as_people_type_it() {
        let read = |typed| {
            parse_length(typed, LengthUnit::Metre)
                .ok()
                .map(|(length, unit)| (length, unit.symbol()))
        };
        for typed in ["2.5", " 2,5 ", "2.5m", "2.50 M", "25e-1"] {
            assert_eq!(read(typed), Some((2.5, "m")), "{typed}");
        }
        assert_eq!(
            ["12 cm", "40µm", "3 ft", "6\""].map(read),
            [(12.0, "cm"), (40.0, "µm"), (3.0, "ft"), (6.0, "in")].map(Some)
        );
        for typed in ["", "m", "0", "-3", "nan", "inf", "1e30", "1,500", "3 yd"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}

//! What stands beside a probe's plots: the fit with its answer, and the table of the readings.

use egui::{
    Align, Align2, FontId, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::chart::Chart;
use super::trend::{Degree, Trend};
use crate::render::annotations::theme;
use crate::viewer::ui::widgets::controls;

const DEGREES: [(&str, Option<Degree>); 3] = [
    ("no fit", None),
    ("fit a line", Some(Degree::Line)),
    ("fit a parabola", Some(Degree::Parabola)),
];
const ANSWER_SIZE_PT: f32 = 24.0;
const ROW_HEIGHT_PT: f32 = 17.0;
const MIN_COLUMN_WIDTH_PT: f32 = 50.0;
const DIGIT_WIDTH_PT: f32 = 6.6;

/// Shows the choice of the fit, and what it has found.
pub(super) fn fit(ui: &mut Ui, degree: &mut Option<Degree>, trend: Option<&Trend>) {
    let chosen = DEGREES.iter().find(|(_, own)| own == degree).map(|(name, _)| *name);
    let help = |_: &str| {
        "Fits the first plot over the loop range, which I and O set. Through a thing's positions, a line gives its \
         speed and a parabola its acceleration."
    };
    if let Some(clicked) = controls::segments(ui, &DEGREES.map(|(name, _)| name), chosen, help) {
        *degree = DEGREES.iter().find(|(name, _)| *name == clicked).and_then(|(_, own)| *own);
    }
    let note = |ui: &mut Ui, text: String| {
        ui.add(Label::new(RichText::new(text).small().weak()).truncate())
    };
    let Some(trend @ Trend { quantity, frames: [first, last], .. }) = trend else {
        if degree.is_some() {
            note(ui, "The loop range has too few readings for a fit.".into());
        }
        return;
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        note(ui, format!("{quantity} in frames {first} to {last}"));
        let answer = RichText::new(trend.answer()).size(ANSWER_SIZE_PT).color(theme::palette(ui).strong_text);
        ui.add(Label::new(answer).selectable(true).truncate()).on_hover_text(
            "The ± is the standard error, from the scatter about the fit. It leaves out any error of the scale.",
        );
        note(ui, trend.along_axes());
    });
}

/// Shows the curves of `charts` over the same times as columns. Returns the time of the row that was clicked.
pub(super) fn table(ui: &mut Ui, charts: &[Chart]) -> Option<f64> {
    let Chart { x: (time_name, time_unit), now, curves, .. } = charts.first()?;
    let times = Vec::from_iter(curves.first()?.stretches.iter().flatten().map(|[time, _]| *time));
    let mut columns = vec![([*time_name, *time_unit], times.clone())];
    for chart in charts {
        columns.extend(chart.curves.iter().map(|curve| {
            (
                [curve.name, &*chart.y_unit],
                curve.stretches.iter().flatten().map(|[_, y]| *y).collect(),
            )
        }));
    }
    let mut decimals = Vec::from_iter(columns.iter().map(|(_, values)| decimals_for(values)));
    // The times of two rows must differ, however late in a long source they are.
    let least_step = times.array_windows().map(|[a, b]| b - a).fold(1.0, f64::min);
    decimals[0] = if *time_unit == "s" {
        (1.0 - least_step.log10().floor()).clamp(3.0, 9.0) as usize
    } else {
        0
    };
    let (palette, font) = (theme::palette(ui), FontId::proportional(11.5));
    // A number has a sign, a digit and a point before its decimals.
    let widest_pt = DIGIT_WIDTH_PT * (3 + decimals.iter().max().unwrap_or(&0)) as f32;
    let column_pt = ((ui.available_width() - 8.0) / columns.len() as f32)
        .max(MIN_COLUMN_WIDTH_PT)
        .max(widest_pt);
    let row_size = vec2(column_pt * columns.len() as f32, ROW_HEIGHT_PT);
    let cells = |ui: &Ui, row: Rect, texts: &[String], color| {
        for (text, count) in texts.iter().zip(1u8..) {
            let end = row.left_center() + vec2(f32::from(count) * column_pt - 3.0, 0.0);
            ui.painter().text(end, Align2::RIGHT_CENTER, text, font.clone(), color);
        }
    };
    let present = now.and_then(|now| times.iter().position(|&time| time == now));
    let id = ui.make_persistent_id("row on show");
    let view = (present, ui.available_height().to_bits());
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), view)) != view;
    let mut clicked = None;
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (line, color) in [palette.text, palette.weak_text].into_iter().enumerate() {
            let (_, row) = ui.allocate_space(vec2(row_size.x, 14.0));
            cells(
                ui,
                row,
                &Vec::from_iter(columns.iter().map(|(heading, _)| heading[line].into())),
                color,
            );
        }
        ui.add_space(4.0);
        let mut rows = ScrollArea::vertical().auto_shrink([true, false]).min_scrolled_height(0.0);
        if let Some(at) = present.filter(|_| has_moved) {
            let above_pt = (at as f32 + 0.5) * ROW_HEIGHT_PT - ui.available_height() / 2.0;
            rows = rows.vertical_scroll_offset(above_pt.max(0.0));
        }
        rows.show_rows(ui, ROW_HEIGHT_PT, times.len(), |ui, visible| {
            for at in visible {
                let text = |((_, values), &decimals): (&(_, Vec<f64>), _)| match values[at] {
                    value if value.is_finite() => format!("{value:.decimals$}"),
                    _ => "–".into(),
                };
                let texts = Vec::from_iter(columns.iter().zip(&decimals).map(text));
                let (row, response) = ui.allocate_exact_size(row_size, Sense::CLICK);
                let name = || format!("Reading {}", texts.join(", "));
                response
                    .widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Row, true, name()));
                if present == Some(at) {
                    ui.painter().rect_filled(row, 3, palette.accent.gamma_multiply(0.4));
                } else if response.hovered() {
                    ui.painter().rect_filled(row, 3, palette.well);
                }
                cells(ui, row, &texts, palette.text);
                clicked = clicked.or(response.clicked().then_some(times[at]));
            }
        });
    };
    ScrollArea::horizontal()
        .id_salt("columns")
        .show(ui, |ui| ui.with_layout(Layout::top_down(Align::Min), contents));
    clicked
}

/// The decimals that give a column's largest value four digits, and its spread at least three.
fn decimals_for(values: &[f64]) -> usize {
    let [low, high] = [f64::min, f64::max].map(|end| values.iter().copied().fold(f64::NAN, end));
    let decimals = |size: f64, digits: f64| digits - 1.0 - size.log10().floor();
    let for_size = decimals(low.abs().max(high.abs()), 4.0);
    let for_spread =
        if high > low { decimals(high - low, 3.0).min(for_size.max(0.0) + 2.0) } else { 0.0 };
    for_size.max(for_spread).clamp(0.0, 6.0) as usize
}

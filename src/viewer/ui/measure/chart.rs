//! One plot as data: drawn in the window or into a picture, or copied as a table.

use std::collections::BTreeMap;

use egui::{Color32, FontId, Label, RichText, Tooltip, Ui};
use egui_plot::{
    AxisHints, GridInput, GridMark, Line, LineStyle, Plot, PlotPoints, PlotUi, Points, VLine,
};

use crate::analysis::column;
use crate::render::annotations::digits::number;
use crate::render::annotations::theme;

/// The unit of the distances between grid lines.
const GRID_UNIT_PT: f32 = 10.0;

#[derive(Clone, Default)]
pub(crate) struct Chart {
    pub title: &'static str,
    /// What the plot shows, in a few words.
    pub finding: String,
    /// The quantity along x, with its unit.
    pub x: (&'static str, &'static str),
    pub y_unit: String,
    pub curves: Vec<Curve>,
    /// The curves that have been fitted to these, which are dashed.
    pub fitted: Vec<Vec<[f64; 2]>>,
    /// Whether the y axis may leave out 0, as for map positions. Other values are read against 0.
    pub may_leave_out_zero: bool,
    /// The x of the frame on show, in a plot over time.
    pub now: Option<f64>,
}

#[derive(Clone)]
pub(crate) struct Curve {
    pub name: &'static str,
    /// The curve's colour; `None` is the colour of text.
    pub color: Option<Color32>,
    /// The runs of points, each drawn without a gap.
    pub stretches: Vec<Vec<[f64; 2]>>,
}

impl Curve {
    fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        self.stretches.iter().flatten().copied().filter(|[_, y]| y.is_finite())
    }
}

/// A plotted value in four digits, or in as many as a place on a map needs.
fn reading_text(value: f64) -> String {
    if value.abs() >= 1e4 { format!("{value:.1}") } else { number(value as f32, 4) }
}

impl Chart {
    /// Shows the title, the names of the curves, and the finding.
    pub fn caption(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(RichText::new(self.title).small().strong());
        for curve in self.curves.iter().filter(|_| self.curves.len() > 1) {
            ui.label(
                RichText::new(curve.name)
                    .small()
                    .color(curve.color.unwrap_or(theme::palette(ui).weak_text)),
            );
        }
        ui.add(Label::new(RichText::new(&self.finding).small()).truncate());
    }

    /// Draws the plot. Returns the x of the reading that was clicked.
    pub fn plot(&self, ui: &mut Ui) -> Option<f64> {
        let (palette, x_unit) = (theme::palette(ui), self.x.1);
        let axis = |hints: AxisHints<'static>, unit: &'static str| {
            let hints = hints.label_spacing(0.0..=1.0).tick_label_color(palette.weak_text);
            let hints = hints.tick_label_font(FontId::proportional(11.0));
            vec![hints.formatter(move |mark, _| format!("{} {unit}", mark.value as f32 + 0.0))]
        };
        let y_axis = AxisHints::new_y()
            .min_thickness(34.0)
            .label(RichText::new(&self.y_unit).small().weak());
        let plot = Plot::new(self.title)
            .show_background(false)
            .grid_color(palette.line)
            .allow_scroll(false)
            .allow_zoom([true, false])
            .allow_drag([true, false])
            .allow_boxed_zoom(false)
            .custom_x_axes(axis(AxisHints::new_x(), x_unit))
            .custom_y_axes(axis(y_axis, ""))
            .grid_spacing(GRID_UNIT_PT..=2.0 * GRID_UNIT_PT)
            .x_grid_spacer(|input| marks(&input, 6.0))
            .y_grid_spacer(|input| marks(&input, 2.0))
            .show_x(false)
            .show_y(false);
        let plot = if self.may_leave_out_zero { plot } else { plot.include_y(0.0) };
        let shown = plot.show(ui, |plot| {
            self.draw(plot, palette.weak_text);
            for points in &self.fitted {
                let line =
                    Line::new("", PlotPoints::from(points.clone())).color(palette.strong_text);
                plot.line(line.width(1.5).style(LineStyle::dashed_dense()));
            }
            let pointed = plot.pointer_coordinate().filter(|_| plot.response().hovered());
            let (x, values) = self.reading_near(pointed?.x)?;
            for &(curve, y) in &values {
                plot.points(
                    Points::new("", [x, y]).color(curve.color.unwrap_or(palette.text)).radius(3.5),
                );
            }
            Some((x, values))
        });
        let response = shown.response.accessible_name(format!("{} plot", self.title));
        let (x, values) = shown.inner?;
        Tooltip::for_widget(&response).at_pointer().gap(14.0).show(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.weak(format!("at {} {x_unit}", number(x as f32, 5)));
            for (curve, y) in values {
                let text = format!("{} {} {}", curve.name, reading_text(y), self.y_unit);
                ui.colored_label(curve.color.unwrap_or(palette.text), text);
            }
        });
        response.clicked().then_some(x)
    }

    /// The x of the reading that is nearest to an `x`, and the value of each curve that has one there.
    fn reading_near(&self, x: f64) -> Option<(f64, Vec<(&Curve, f64)>)> {
        let all = self.curves.iter().flat_map(Curve::points).map(|[own, _]| own);
        let nearest = all.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))?;
        let values = self
            .curves
            .iter()
            .filter_map(|curve| Some((curve, curve.points().find(|&[own, _]| own == nearest)?[1])));
        Some((nearest, values.collect()))
    }

    fn draw(&self, plot: &mut PlotUi<'_>, text_color: Color32) {
        for Curve { name, color, stretches } in &self.curves {
            for run in stretches.iter().flat_map(|stretch| stretch.split(|[_, y]| !y.is_finite())) {
                let (points, color) = (PlotPoints::from(run.to_vec()), color.unwrap_or(text_color));
                match run.len() {
                    0 => {}
                    1 => plot.points(Points::new(*name, points).color(color).radius(1.2)),
                    _ => plot.line(Line::new(*name, points).color(color).width(1.2)),
                }
            }
        }
        self.now
            .into_iter()
            .for_each(|now| plot.vline(VLine::new("", now).color(text_color).allow_hover(false)));
    }

    /// The plot's data with tabs between the columns, as a spreadsheet takes it from the clipboard.
    pub fn table(&self) -> String {
        let names = self
            .curves
            .iter()
            .map(|curve| column(curve.name, &self.y_unit.replace('%', "percent")));
        let header =
            Vec::from_iter([column(self.x.0, &self.x.1.to_lowercase())].into_iter().chain(names));
        // Floats that are not negative sort as their bits do.
        let mut rows = BTreeMap::new();
        for (at, curve) in self.curves.iter().enumerate() {
            for [x, y] in curve.points() {
                let row =
                    rows.entry(x.to_bits()).or_insert_with(|| vec![String::new(); header.len()]);
                (row[0], row[at + 1]) =
                    (digits(x, 9), digits(y, if y.abs() < 1e4 { 7 } else { 12 }));
            }
        }
        [header].into_iter().chain(rows.into_values()).map(|row| row.join("\t") + "\n").collect()
    }
}

fn digits(value: f64, count: usize) -> String {
    format!("{value:.*e}", count - 1).parse().unwrap_or(value).to_string()
}

/// Grid marks at 1, 2 or 5 times a power of ten, at least `grid_units` apart.
fn marks(input: &GridInput, grid_units: f64) -> Vec<GridMark> {
    let min = grid_units * input.base_step_size.abs();
    let decade = 10f64.powf(min.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade);
    let step_size = steps.find(|&step| step >= min).unwrap_or(10.0 * decade);
    let first = (input.bounds.0 / step_size).ceil();
    let values = (0..100).map(|count| (first + f64::from(count)) * step_size);
    let shown = values.take_while(|&value| value <= input.bounds.1);
    shown.map(|value| GridMark { value, step_size }).collect()
}

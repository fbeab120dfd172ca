//! The selected probe's plots, under the picture: its motion over time, its profile and its spectrum.

use egui::{Align, Button, Color32, FontId, Label, Layout, RichText, Ui};
use egui_plot::{
    AxisHints, GridInput, GridMark, HoverPosition, Line, Plot, PlotPoints, PlotUi, Points, VLine,
};

use super::state::MeasureTools;
use super::style::rounded;
use crate::analysis::spectrum::Spectrum;
use crate::analysis::trace::Trace;
use crate::analysis::{Reading, Span, Units};
use crate::render::theme;
use crate::settings::{Measure, Probe, Shape};
use crate::viewer::threads::Request;
use crate::viewer::ui::widgets::icons::{self, Icon};

const U_COLOR: Color32 = Color32::from_rgb(222, 110, 20);
const V_COLOR: Color32 = Color32::from_rgb(40, 140, 220);
/// What the distances between grid lines are counted in.
const GRID_UNIT_PT: f32 = 10.0;

impl MeasureTools {
    pub(crate) fn has_plots(&self) -> bool {
        self.selected.is_some()
    }

    pub(crate) fn plots(&mut self, ui: &mut Ui, request: &mut Request) {
        let probes = request.probes.clone();
        let Some(probe) = self.selected.and_then(|at| probes.get(at)) else { return };
        let (spectrum, stale_in) = self.display.spectrum(probe.id());
        stale_in.into_iter().for_each(|delay| ui.ctx().request_repaint_after(delay));
        self.title_row(ui, probe, request);
        let (Some(trace), Some((span, reading))) =
            (self.display.history.trace(probe.id()), self.display.reading(probe.id()))
        else {
            let note =
                "No reading yet. A probe reads where the flow is computed, as the source plays.";
            ui.centered_and_justified(|ui| ui.label(RichText::new(note).weak()));
            return;
        };
        let (measure, pairs, span, reading) =
            (&self.display.measure, self.display.cadence_pairs(), &span, &reading);
        let (units, trace) = (Units::new(measure, span), &trace.over(pairs));
        let is_line = matches!(probe.shape, Shape::Line(_));
        ui.columns(2 + usize::from(is_line), |columns| {
            let fastest = trace.fastest(measure).map(rounded);
            let peak = fastest
                .map(|speed| format!("peak {speed} {}{}", units.motion_name(), over_pairs(pairs)));
            let ui = &mut columns[0];
            caption(ui, "Over time", &peak.unwrap_or_else(|| "too few valid vectors".into()));
            over_time(ui, trace, span, measure);
            if is_line {
                profile(&mut columns[1], reading, &units);
            }
            frequencies(&mut columns[1 + usize::from(is_line)], spectrum, &units);
        });
    }

    fn title_row(&mut self, ui: &mut Ui, probe: &Probe, request: &mut Request) {
        ui.allocate_ui_with_layout(
            [ui.available_width(), 26.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                let hide = icons::button(ui, Icon::Close, "Hide the plots", false);
                if hide.on_hover_text("Hide the plots. Click a probe to see them again.").clicked()
                {
                    self.selected = None;
                }
                let clear = Button::new(RichText::new("Clear").small()).frame_when_inactive(false);
                if ui.add(clear).on_hover_text("Forgets what all probes have read.").clicked() {
                    request.history_clears += 1;
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.shrink_clip_rect(ui.max_rect());
                    ui.label(RichText::new(&probe.name).strong());
                    if let Some((span, reading)) = self.display.reading(probe.id()) {
                        figures(
                            ui,
                            &reading,
                            &Units::new(&self.display.measure, &span),
                            self.display.cadence_pairs(),
                        );
                    }
                });
            },
        );
    }
}

/// What stands beside a speed that is taken over a cadence.
fn over_pairs(cadence_pairs: usize) -> String {
    if cadence_pairs > 1 { format!(" over {cadence_pairs} pairs") } else { String::new() }
}

/// The reading now, each name in the colour of its curve.
fn figures(ui: &mut Ui, reading: &Reading, units: &Units, cadence_pairs: usize) {
    if reading.is_empty() {
        let help =
            "Too little of the probe has the minimum confidence. It needs texture and light.";
        ui.label(RichText::new("too few valid vectors").small().weak()).on_hover_text(help);
        return;
    }
    let palette = theme::palette(ui);
    let [u, v] = reading.shift_px.map(|shift_px| shift_px * units.motion_per_px);
    let (motion, gradient) =
        (units.motion_name() + &over_pairs(cadence_pairs), units.gradient_name());
    let size = if units.is_displacement() { "size" } else { "speed" };
    ui.spacing_mut().item_spacing.x = 4.0;
    for (name, color, value, unit) in [
        (size, palette.weak_text, u.hypot(v), &*motion),
        ("u", U_COLOR, u, ""),
        ("v", V_COLOR, v, ""),
        ("vorticity", palette.weak_text, reading.vorticity * units.gradient_per_unit, &gradient),
        ("valid", palette.weak_text, 100.0 * reading.valid_share, "%"),
        ("confidence", palette.weak_text, reading.confidence, ""),
    ] {
        ui.add_space(8.0);
        ui.label(RichText::new(name).small().color(color));
        let text = format!("{} {unit}", rounded(value.into()));
        // Room for the longest number, so that the row stands still.
        let room_pt = 6.5 * (7 + unit.len()) as f32;
        let mut shown = ui.add(Label::new(RichText::new(text).small()).extend());
        if name == size && cadence_pairs > 1 {
            shown = shown.on_hover_text("The clip was converted from another frame rate, so single pairs read too fast or too slow.");
        }
        ui.add_space((room_pt - shown.rect.width()).max(0.0));
    }
}

fn over_time(ui: &mut Ui, trace: &Trace, now: &Span, measure: &Measure) {
    let palette = theme::palette(ui);
    let x_unit = if now.time_s.is_some() { "s" } else { "frames" };
    chart(ui, "over time", x_unit, &Units::new(measure, now).motion_name(), &mut |plot| {
        for stretch in trace.stretches() {
            let motions = stretch.iter().map(|sample| (sample.time(), sample.motion(measure)));
            curves(plot, &motions.collect::<Vec<_>>(), palette.weak_text);
        }
        let now = now.time_s.unwrap_or(now.frame as f64);
        plot.vline(VLine::new("", now).color(palette.weak_text).allow_hover(false));
    });
}

fn profile(ui: &mut Ui, reading: &Reading, units: &Units) {
    caption(ui, "Along the line", "from the named end");
    let text_color = theme::palette(ui).weak_text;
    let point = |&[distance_px, u, v]: &[f32; 3]| {
        let motion = [u, v].map(|shift_px| f64::from(shift_px * units.motion_per_px));
        (f64::from(distance_px * units.length_per_px), motion)
    };
    chart(ui, "profile", units.length_name(), &units.motion_name(), &mut |plot| {
        let step_px =
            reading.profile.array_windows().map(|[a, b]| b[0] - a[0]).fold(f32::INFINITY, f32::min);
        for valid in reading.profile.chunk_by(|a, b| b[0] - a[0] < 1.5 * step_px) {
            curves(plot, &valid.iter().map(point).collect::<Vec<_>>(), text_color);
        }
    });
}

fn frequencies(ui: &mut Ui, spectrum: Option<Spectrum>, units: &Units) {
    let color = theme::palette(ui).accent_text;
    let x_unit = spectrum.as_ref().map_or("Hz", Spectrum::frequency_name);
    let finding = match spectrum.as_ref().map(|spectrum| spectrum.peak) {
        None => "play on for more readings".into(),
        Some(None) => "no frequency stands out".into(),
        Some(Some(peak)) => {
            let amplitude = rounded(peak.amplitude_px * f64::from(units.length_per_px));
            format!("{} {x_unit}, ±{amplitude} {}", rounded(peak.frequency), units.length_name())
        }
    };
    caption(ui, "Spectrum", &finding);
    let Some(Spectrum { mut bins, .. }) = spectrum else { return };
    chart(ui, "spectrum", x_unit, &units.motion_name(), &mut |plot| {
        plot.line(Line::new("amplitude", std::mem::take(&mut bins)).color(color).fill(0.0));
    });
}

fn caption(ui: &mut Ui, title: &str, finding: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).small().weak());
        ui.add(Label::new(RichText::new(finding).small().strong()).truncate());
    });
}

/// The speed, u and v of each motion.
fn curves(plot: &mut PlotUi<'_>, motions: &[(f64, [f64; 2])], speed_color: Color32) {
    type Part = fn([f64; 2]) -> f64;
    let parts: [(_, _, Part); 3] = [
        ("speed", speed_color, |[u, v]| u.hypot(v)),
        ("u", U_COLOR, |[u, _]| u),
        ("v", V_COLOR, |[_, v]| v),
    ];
    for (name, color, part) in parts.into_iter().filter(|_| !motions.is_empty()) {
        let points = motions.iter().map(|&(x, motion)| [x, part(motion)]);
        let points: PlotPoints = points.filter(|[_, y]| y.is_finite()).collect();
        match motions.len() {
            1 => plot.points(Points::new(name, points).color(color).radius(1.2)),
            _ => plot.line(Line::new(name, points).color(color).width(1.2)),
        }
    }
}

fn chart(ui: &mut Ui, id: &str, x_unit: &str, y_unit: &str, fill: &mut dyn FnMut(&mut PlotUi<'_>)) {
    let readout = |hover: &HoverPosition<'_>| {
        let (HoverPosition::NearDataPoint { position, .. } | HoverPosition::Elsewhere { position }) =
            hover;
        Some(format!("{} {y_unit} at {:.3} {x_unit}", rounded(position.y), position.x))
    };
    let palette = theme::palette(ui);
    let axis = |hints: AxisHints<'static>, unit: String| {
        let hints = hints.label_spacing(0.0..=1.0).tick_label_color(palette.weak_text);
        let hints = hints.tick_label_font(FontId::proportional(11.0));
        vec![hints.formatter(move |mark, _| format!("{} {unit}", mark.value as f32 + 0.0))]
    };
    Plot::new(id)
        .include_y(0.0)
        .show_background(false)
        .grid_color(palette.line)
        .allow_scroll(false)
        .allow_zoom([true, false])
        .allow_drag([true, false])
        .allow_boxed_zoom(false)
        .custom_x_axes(axis(AxisHints::new_x(), x_unit.into()))
        .custom_y_axes(axis(AxisHints::new_y().min_thickness(34.0), String::new()))
        .grid_spacing(GRID_UNIT_PT..=2.0 * GRID_UNIT_PT)
        .x_grid_spacer(|input| marks(&input, 6.0))
        .y_grid_spacer(|input| marks(&input, 2.0))
        .label_formatter(readout)
        .show(ui, fill);
}

/// Marks at 1, 2 or 5 times a power of ten, at least so many grid units apart.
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

//! The sections of the Measure tab.

use egui::{Align, Button, Label, Layout, RichText, Sense, TextEdit, Ui, vec2};

use super::state::{MeasureTools, edit_probes};
use super::style::{probe_color, rounded};
use super::tool::Tool;
use crate::analysis::Units;
use crate::render::theme;
use crate::settings::{Compare, Measure, Preset, Probe, Shape};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};

const READING_WIDTH_PT: f32 = 100.0;

pub(crate) fn calibration(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    player: &Player,
    measure: &mut Measure,
) {
    let default = Measure { capture_rate_hz: 0.0, ..measure.in_pixels() };
    if controls::heading(ui, "Calibration", *measure != default) {
        *measure = default;
    }
    ui.horizontal(|ui| {
        tool_button(ui, measure_tools, Tool::Calibrate, controls::LABEL_WIDTH_PT);
        let (length, unit) = (rounded(measure.pixel_length.into()), measure.length_unit.symbol());
        ui.label(match measure.is_calibrated() {
            true => RichText::new(format!("1 px = {length} {unit}")),
            false => RichText::new("Results are in pixels.").weak(),
        });
    });
    rows(ui, measure, &["pixel-length"]);
    let before = *measure;
    rows(ui, measure, &["length-unit"]);
    // The pixel covers what it did before, so a unit in which its length is out of range is not taken.
    if measure.length_unit != before.length_unit {
        let converted = before.in_unit(measure.length_unit);
        let fits =
            Measure::TABLE.iter().all(|setting| setting.check((setting.get)(&converted)).is_ok());
        *measure = if fits { converted } else { before };
    }
    rows(ui, measure, &["capture-rate"]);
    let tagged_hz = player.info.as_ref().and_then(|info| info.timing.capture_rate_hz);
    if let Some(rate_hz) = tagged_hz.filter(|_| measure.capture_rate_hz == 0.0) {
        note(
            ui,
            &format!("The file says that it was shot at {rate_hz} frames/s, and that is used."),
        );
    }
    if measure.capture_rate_hz == 0.0 && player.shot.as_ref().is_some_and(|it| it.time_s.is_none())
    {
        note(ui, "This source has no times. State its capture rate to get results per second.");
    }
}

pub(crate) fn probes(ui: &mut Ui, measure_tools: &mut MeasureTools, request: &mut Request) {
    controls::heading(ui, "Probes", false);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let width_pt = ((ui.available_width() - 4.0) / 3.0).floor();
        for tool in [Tool::Point, Tool::Line, Tool::Rectangle] {
            tool_button(ui, measure_tools, tool, width_pt);
        }
    });
    if request.probes.is_empty() {
        return note(ui, "A probe plots the motion at its place, and finds its main frequency.");
    }
    for (at, probe) in request.probes.clone().iter().enumerate() {
        if ui.push_id(at, |ui| probe_row(ui, measure_tools, request, at, probe)).inner {
            return measure_tools.delete(at, request);
        }
    }
    if request.adapt_quality || request.settings.preset() != Some(Preset::Measure) {
        let help = "It is several times as precise on speckle and particles, and takes about four \
                    times as long as Balanced.";
        let advice = RichText::new("Use the Measure preset, for speckle and particles").small();
        if ui.link(advice).on_hover_text(help).clicked() {
            request.choose_preset(Some(Preset::Measure));
        }
    }
}

pub(crate) fn comparison(ui: &mut Ui, player: &Player, measure: &mut Measure) {
    let Measure { pixel_length, length_unit, capture_rate_hz, .. } = *measure;
    let default = Measure { pixel_length, length_unit, capture_rate_hz, ..Measure::default() };
    if controls::heading(ui, "Comparison", *measure != default) {
        *measure = default;
    }
    let was_reference = measure.compare == Compare::Reference;
    rows(ui, measure, &["compare"]);
    match player.info.as_ref().map_or(*measure, |info| info.timing.complete(*measure)).compare {
        Compare::Previous => {}
        Compare::Double => {
            if measure.compare != Compare::Double {
                note(ui, "The names end in A and B, so these are double frames.");
            }
            rows(ui, measure, &["pulse-separation"]);
        }
        Compare::Back => rows(ui, measure, &["frames-back"]),
        Compare::Reference => {
            if !player.is_live() {
                rows(ui, measure, &["reference-frame"]);
            }
            let button = Button::new("Take the frame on show as the reference");
            let is_asked = ui.add_sized([ui.available_width(), 22.0], button).clicked();
            if let Some(shot) = &player.shot
                && (is_asked || player.is_live() && !was_reference)
            {
                measure.reference_frame = u32::try_from(shot.place.index).unwrap_or(u32::MAX);
            }
        }
    }
    rows(ui, measure, &["average", "camera-motion"]);
}

/// Says whether the probe is to be deleted.
fn probe_row(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    request: &mut Request,
    at: usize,
    probe: &Probe,
) -> bool {
    let size = vec2(ui.available_width(), 26.0);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (swatch, _) = ui.allocate_exact_size(vec2(10.0, 22.0), Sense::hover());
        ui.painter().circle(swatch.center(), 4.5, probe_color(at), (1.0, theme::palette(ui).line));
        name_field(ui, measure_tools, request, at, ui.available_width() - READING_WIDTH_PT - 46.0);
        let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = format!("Delete {}", probe.name);
            let delete = icons::button(ui, Icon::Close, &name, false).on_hover_text(&name);
            let speed = measure_tools
                .display
                .reading(probe.id())
                .filter(|(_, reading)| !reading.is_empty())
                .map_or("–".into(), |(span, reading)| {
                    let ([u, v], units) =
                        (reading.shift_px, Units::new(&measure_tools.display.measure, &span));
                    let speed = rounded((u.hypot(v) * units.motion_per_px).into());
                    format!("{speed} {}", units.motion_name())
                });
            let speed = Label::new(RichText::new(speed).small()).truncate().sense(Sense::CLICK);
            if ui.add(speed).on_hover_text("Its reading now. Click to see its plots.").clicked() {
                measure_tools.selected = Some(at);
            }
            delete.clicked()
        });
        right.inner
    });
    if let Some((_, typed)) = measure_tools.renaming.as_ref().filter(|(typing, _)| *typing == at)
        && let Some(objection) = Probe::objection_to(typed, others(request, at))
    {
        let objection = format!("Not renamed: {objection}.");
        ui.label(RichText::new(objection).small().color(theme::palette(ui).alert));
    }
    let mut restricts = probe.restricts;
    if matches!(probe.shape, Shape::Rectangle(_))
        && (restricts || measure_tools.selected == Some(at))
    {
        let help = "Computes the flow within this rectangle only. The time falls with the area.";
        if ui.checkbox(&mut restricts, "Compute only here").on_hover_text(help).changed() {
            edit_probes(request, |probes| {
                probes.iter_mut().for_each(|probe| probe.restricts = false);
                probes[at].restricts = restricts;
            });
        }
    }
    row.inner
}

fn name_field(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    request: &mut Request,
    at: usize,
    width_pt: f32,
) {
    let name = &request.probes[at].name;
    let typing = measure_tools.renaming.take_if(|(typing, _)| *typing == at);
    let mut typed = typing.map_or_else(|| name.clone(), |(_, typed)| typed);
    let field = ui.add(TextEdit::singleline(&mut typed).desired_width(width_pt));
    let field = field.accessible_name(format!("Name of probe {}", at + 1));
    if field.changed() && Probe::objection_to(typed.trim(), others(request, at)).is_none() {
        edit_probes(request, |probes| probes[at].name = typed.trim().into());
    }
    if field.has_focus() {
        (measure_tools.selected, measure_tools.renaming) = (Some(at), Some((at, typed)));
    }
}

fn others(request: &Request, at: usize) -> impl Iterator<Item = &Probe> {
    request.probes[..at].iter().chain(&request.probes[at + 1..])
}

fn tool_button(ui: &mut Ui, measure_tools: &mut MeasureTools, tool: Tool, width_pt: f32) {
    let (name, action, help) = tool.facts();
    let button = Button::new(name).selected(measure_tools.tool == Some(tool));
    if ui.add_sized([width_pt, 22.0], button).on_hover_text(action.hint(help)).clicked() {
        measure_tools.toggle(tool);
    }
}

fn rows(ui: &mut Ui, measure: &mut Measure, names: &[&str]) {
    for setting in Measure::TABLE.iter().filter(|setting| names.contains(&setting.name)) {
        ui.push_id(setting.name, |ui| controls::setting(ui, setting, measure));
    }
}

fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

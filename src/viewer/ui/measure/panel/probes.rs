//! The section on the probes.

use egui::{Align, Label, Layout, RichText, Sense, TextEdit, Ui, vec2};

use super::parts::{note, tool_buttons};
use crate::analysis::Units;
use crate::error::counted;
use crate::render::annotations::marks::probe_color;
use crate::render::annotations::theme;
use crate::settings::{Preset, Probe, Shape};
use crate::viewer::threads::Request;
use crate::viewer::ui::measure::plus_minus::speed_text;
use crate::viewer::ui::measure::speckle::is_speckle;
use crate::viewer::ui::measure::state::MeasureTools;
use crate::viewer::ui::measure::tool::Tool;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};

const READING_WIDTH_PT: f32 = 132.0;

pub(crate) fn show(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    player: &Player,
    request: &mut Request,
) {
    controls::heading(ui, "Probes", false);
    tool_buttons(ui, measure_tools, &[Tool::Point, Tool::Line, Tool::Rectangle, Tool::Follow]);
    if request.config.probes.is_empty() {
        return note(ui, "A probe plots the motion at its place, or follows a thing.");
    }
    let marks = measure_tools.display.marks(request);
    for (at, (probe, mark)) in request.config.probes.clone().iter().zip(marks.probes).enumerate() {
        let value = speed_of(measure_tools, probe).or(mark.value);
        if ui.push_id(at, |ui| probe_row(ui, measure_tools, request, (at, probe), value)).inner {
            return measure_tools.delete(at, request);
        }
    }
    let newest = request.config.probes.iter().rfind(|probe| probe.follow.is_none());
    if let Some((probe, shown)) = newest.zip(player.shown.as_ref()) {
        measure_tools.has_seen_speckle =
            measure_tools.has_seen_speckle || is_speckle(&shown.frame, probe.shape.middle_px());
    }
    if newest.is_some()
        && measure_tools.has_seen_speckle
        && (request.adapt_quality || request.config.flow.preset() != Some(Preset::Measure))
    {
        let help = "It is several times as precise on speckle and particles, and takes about four \
                    times as long as Balanced.";
        let advice = RichText::new("Use the Measure preset, for speckle and particles").small();
        if controls::explain(ui.link(advice), help).clicked() {
            request.choose_preset(Some(Preset::Measure));
        }
    }
}

/// A probe's speed with its uncertainty; `None` if it has no speed, or reads a line's strain.
fn speed_of(measure_tools: &MeasureTools, probe: &Probe) -> Option<String> {
    let (span, reading) = measure_tools.display.reading(probe.id())?;
    let units = Units::new(&measure_tools.display.calibration, &span);
    (!reading.is_empty() && reading.extension.is_none() && reading.motion(&units)[0].is_finite())
        .then(|| format!("{} {}", speed_text(&reading, &units), units.motion_name()))
}

/// Shows a probe's row. Returns whether the probe is to be deleted.
fn probe_row(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    request: &mut Request,
    (at, probe): (usize, &Probe),
    value: Option<String>,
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
            let speed = Label::new(RichText::new(value.unwrap_or("–".into())).small())
                .truncate()
                .sense(Sense::CLICK);
            let help = "Its reading now. The truth lies within the ± two times in three. Click to see \
                        its plots.";
            if controls::explain(ui.add(speed), help)
                .clicked()
            {
                measure_tools.selected = Some(at);
            }
            delete.clicked()
        });
        right.inner
    });
    if let Some((_, typed)) = measure_tools.renaming.as_ref().filter(|(typing, _)| *typing == at)
        && let Some(problem) = Probe::problem_with(typed, others(request, at))
    {
        let problem = format!("Not renamed: {problem}.");
        ui.label(RichText::new(problem).small().color(theme::palette(ui).alert));
    }
    let mut restricts = probe.restricts;
    if let Some(follow) = probe.follow.as_ref().filter(|_| measure_tools.selected == Some(at)) {
        note(
            ui,
            &format!("Placed in frame {}. Drag it in any frame to correct it.", follow.start_frame),
        );
        let forget = || {
            RichText::new(format!(
                "Forget {}",
                counted(follow.corrections_px.len() as u64, "correction")
            ))
            .small()
        };
        if !follow.corrections_px.is_empty() && ui.link(forget()).clicked() {
            request.config.probes[at].follow.iter_mut().for_each(|it| it.corrections_px.clear());
        }
    } else if probe.follow.is_none()
        && matches!(probe.shape, Shape::Rectangle(_))
        && (restricts || measure_tools.selected == Some(at))
    {
        let help = "Computes the flow within this rectangle only. The time falls with the area.";
        if controls::explain(ui.checkbox(&mut restricts, "Compute only here"), help).changed() {
            request.config.probes.iter_mut().for_each(|probe| probe.restricts = false);
            request.config.probes[at].restricts = restricts;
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
    let name = &request.config.probes[at].name;
    let typing = measure_tools.renaming.take_if(|(typing, _)| *typing == at);
    let mut typed = typing.map_or_else(|| name.clone(), |(_, typed)| typed);
    let field = ui.add(TextEdit::singleline(&mut typed).desired_width(width_pt));
    let field = field.accessible_name(format!("Name of probe {}", at + 1));
    if field.changed() && Probe::problem_with(typed.trim(), others(request, at)).is_none() {
        request.config.probes[at].name = typed.trim().into();
    }
    if field.has_focus() {
        (measure_tools.selected, measure_tools.renaming) = (Some(at), Some((at, typed)));
    }
}

fn others(request: &Request, at: usize) -> impl Iterator<Item = &Probe> {
    request.config.probes[..at].iter().chain(&request.config.probes[at + 1..])
}

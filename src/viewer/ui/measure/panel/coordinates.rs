//! The section on the scale, the axes and the plane.

use egui::{DragValue, RichText, Ui};

use super::lens;
use super::parts::{note, tool_buttons};
use crate::render::annotations::digits::number;
use crate::render::annotations::theme;
use crate::settings::{Compare, Config, Measure, Setup};
use crate::source::metadata::Metadata;
use crate::viewer::ui::measure::guides;
use crate::viewer::ui::measure::state::MeasureTools;
use crate::viewer::ui::measure::tool::Tool;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::icons::{self, Icon};
use crate::viewer::ui::widgets::{controls, number as typed};

pub(crate) fn show(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    player: &Player,
    config: &mut Config,
) {
    let Config { measure, setup, .. } = config;
    let (default, has_plane) = (
        Measure { capture_rate_hz: 0.0, pulse_separation_s: 0.0, ..measure.in_pixels() },
        !setup.control_points.is_empty(),
    );
    let has_lines = !setup.straight_lines_px.is_empty();
    let is_changed = *measure != default || has_plane || has_lines || setup.lens.is_some();
    if controls::heading(ui, "Calibration", is_changed) {
        (*measure, setup.control_points, setup.ruler_px) = (default, Vec::new(), None);
        (setup.lens, setup.straight_lines_px) = (None, Vec::new());
    }
    tool_buttons(ui, measure_tools, &[Tool::Calibrate, Tool::Origin, Tool::Plane, Tool::Lens]);
    if has_plane {
        control_points(ui, measure_tools, config);
    } else {
        controls::rows(ui, config, ["pixel-length"]);
        player.info.iter().for_each(|info| metadata_scale(ui, &info.metadata, config));
    }
    lens::show(ui, measure_tools, &mut config.setup);
    controls::rows(ui, config, ["length-unit"]);
    if config.calibration().scale().is_some() {
        controls::rows(ui, config, ["speed-unit"]);
    }
    if (config.measure.is_calibrated() || guides::has_axes(&config.measure)) && !has_plane {
        controls::rows(ui, config, ["y-up", "axis-angle"]);
    }
    controls::rows(ui, config, ["capture-rate"]);
    let is_double = (player.info.as_ref())
        .is_some_and(|info| info.timing.complete(config.measure).compare == Compare::Double);
    if is_double {
        controls::rows(ui, config, ["pulse-separation"]);
    }
    let Config { measure, setup, .. } = &*config;
    let tagged_hz = player.info.as_ref().and_then(|info| info.timing.capture_rate_hz);
    if let Some(rate_hz) = tagged_hz.filter(|_| measure.capture_rate_hz == 0.0) {
        note(
            ui,
            &format!("The file says that it was shot at {rate_hz} frames/s, and that is used."),
        );
    }
    let (is_stated, wanted) = match is_double {
        true => (measure.pulse_separation_s > 0.0, "pulse separation"),
        false => (measure.capture_rate_hz > 0.0, "capture rate"),
    };
    if !is_stated && player.shown.as_ref().is_some_and(|it| it.time_s.is_none()) {
        note(
            ui,
            &format!("This source has no times. State its {wanted} to get results per second."),
        );
    }
    if has_plane || has_lines || setup.ruler_px.is_some() || guides::has_axes(measure) {
        let mut is_shown = !measure_tools.hides_calibration;
        controls::explain(
            ui.checkbox(&mut is_shown, "Show on the picture"),
            "While it is shown, its handles can be dragged.",
        );
        measure_tools.hides_calibration = !is_shown;
    }
}

/// Shows whether the pixel length is that of the source's metadata, if that states one.
fn metadata_scale(ui: &mut Ui, metadata: &Metadata, config: &mut Config) {
    let Some(size) = metadata.spoken_size() else { return };
    let mut is_used = metadata.pixel_length(config) == Some(config.measure.pixel_length);
    let switch = ui.checkbox(&mut is_used, format!("Use the file's {size}"));
    if controls::explain(switch, "The pixel size that the file's metadata states.").changed() {
        (config.measure.pixel_length, config.measure.metadata_scale) = (0.0, is_used);
    }
}

/// Shows a row for each control point. Typed numbers that define no plane yet are held back.
fn control_points(
    ui: &mut Ui,
    measure_tools: &mut MeasureTools,
    Config { measure, setup, .. }: &mut Config,
) {
    let pending =
        measure_tools.pending_points.take().filter(|(base, _)| *base == setup.control_points);
    let mut points = pending.map_or_else(|| setup.control_points.clone(), |(_, points)| points);
    let (unit, may_delete) = (measure.length_unit.symbol(), points.len() > 4);
    let mut numbers = 1..;
    points.retain_mut(|point| {
        let name = format!("Marker {}", numbers.next().unwrap_or_default());
        let row = ui.horizontal(|ui| {
            ui.add_sized([58.0, 22.0], egui::Label::new(&name));
            for (at, axis) in point.world.iter_mut().zip(["X", "Y"]) {
                let field =
                    DragValue::new(at).speed(0.0).max_decimals(6).update_while_editing(false);
                let field = field
                    .custom_formatter(|at, _| at.to_string())
                    .custom_parser(|text| typed::parse(text, false, None).ok());
                ui.add_sized([84.0, 22.0], field.prefix(format!("{axis} ")).clip_text(true))
                    .accessible_name(format!("{name} {axis}"));
            }
            may_delete && icons::button(ui, Icon::Close, &format!("Delete {name}"), false).clicked()
        });
        !row.inner
    });
    let typed = Setup { control_points: points, ..setup.clone() };
    let problem = typed.problem();
    match &problem {
        Some(problem) => {
            _ = ui.label(
                RichText::new(format!("Not in use yet: {problem}."))
                    .small()
                    .color(theme::palette(ui).alert),
            )
        }
        None if may_delete => {
            let projection = typed.projection();
            let misfits = typed.control_points.iter().map(|point| {
                let [x, y] = projection.world_of(point.pixel);
                (x - point.world[0]).hypot(y - point.world[1])
            });
            let worst = misfits.fold(0.0, f64::max);
            note(
                ui,
                &format!(
                    "No marker misses the plane by more than {} {unit}.",
                    number(worst as f32, 2)
                ),
            );
        }
        None => note(ui, "The grid should lie flat on the scene. Plane adds a marker."),
    }
    if problem.is_none() {
        *setup = typed;
    } else {
        measure_tools.pending_points = Some((setup.control_points.clone(), typed.control_points));
    }
}

//! The rows on the lens: the straight lines, what was fitted to them, and a lens's own numbers.

use egui::{DragValue, RichText, Ui};

use super::parts::note;
use crate::render::annotations::theme;
use crate::settings::{Lens, Setup};
use crate::viewer::ui::measure::state::MeasureTools;
use crate::viewer::ui::measure::tool::Tool;
use crate::viewer::ui::widgets::icons::{self, Icon};
use crate::viewer::ui::widgets::{controls, number as typed};

pub(super) fn show(ui: &mut Ui, measure_tools: &MeasureTools, setup: &mut Setup) {
    let mut changed = setup.clone();
    let mut numbers = 1..;
    changed.straight_lines_px.retain(|_| {
        let name = format!("Straight line {}", numbers.next().unwrap_or_default());
        let row = ui.horizontal(|ui| {
            ui.label(&name);
            icons::button(ui, Icon::Close, &format!("Delete {name}"), false).clicked()
        });
        !row.inner
    });
    let (projection, has_lines) = (setup.projection(), !setup.straight_lines_px.is_empty());
    match projection.inference() {
        Some(inference) => note(ui, &format!("{}.", controls::capitalised(&inference))),
        None if has_lines && setup.lens.is_none() => {
            note(ui, "The lines show no lens. Long ones near the frame's edges tell the most.")
        }
        None => {}
    }
    let has_lens = setup.lens.or(projection.fitted_lens).is_some();
    if has_lens || has_lines || measure_tools.tool == Some(Tool::Lens) {
        let mut is_typed = setup.lens.is_some();
        let help =
            "The numbers of OpenCV's calibration. With no distortion, no lens is corrected for.";
        if controls::explain(ui.checkbox(&mut is_typed, "Type the lens's numbers"), help).changed()
        {
            changed.lens = is_typed.then(|| projection.fitted_lens.unwrap_or(perfect_lens(setup)));
        }
    }
    if let Some(Lens { focal_px, centre_px, distortion }) = &mut changed.lens {
        fields(ui, focal_px, &["fx", "fy"]);
        fields(ui, centre_px, &["cx", "cy"]);
        fields(ui, &mut distortion[..2], &["k1", "k2"]);
        fields(ui, &mut distortion[2..], &["p1", "p2", "k3"]);
    }
    let problem = Some(&changed).filter(|it| *it != setup).and_then(Setup::problem);
    if let Some(problem) = &problem {
        ui.data_mut(|data| {
            data.insert_temp(egui::Id::unique("lens refusal"), (setup.clone(), problem.clone()))
        });
    } else {
        *setup = changed;
    }
    let refusal =
        ui.data(|data| data.get_temp::<(Setup, String)>(egui::Id::unique("lens refusal")));
    let refusal =
        refusal.filter(|(then, _)| then == setup).map(|(_, why)| format!("not taken: {why}"));
    for alert in refusal.into_iter().chain(projection.misfit_warning()) {
        let text = format!("{}.", controls::capitalised(&alert));
        ui.label(RichText::new(text).small().color(theme::palette(ui).alert));
    }
}

fn perfect_lens(setup: &Setup) -> Lens {
    let size = setup.frame_size.0.unwrap_or_default();
    let centre_px = [size.width, size.height].map(|side| 0.5 * (side as f32 - 1.0));
    Lens { focal_px: [size.width.max(100) as f32; 2], centre_px, distortion: [0.0; 5] }
}

/// Shows some numbers side by side, each with its name.
fn fields(ui: &mut Ui, values: &mut [f32], names: &[&str]) {
    ui.columns(names.len(), |columns| {
        for ((ui, value), name) in columns.iter_mut().zip(values).zip(names) {
            let field =
                DragValue::new(value).speed(0.0).max_decimals(9).update_while_editing(false);
            let field = field
                .custom_formatter(|value, _| (value as f32).to_string())
                .custom_parser(|text| typed::parse(text, false, None).ok());
            ui.add_sized(
                [ui.available_width(), 22.0],
                field.prefix(format!("{name} ")).clip_text(true),
            )
            .accessible_name(format!("Lens {name}"));
        }
    });
}

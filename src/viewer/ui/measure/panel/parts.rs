//! What the sections have in common.

use egui::{Button, RichText, Ui};

use crate::viewer::ui::measure::state::MeasureTools;
use crate::viewer::ui::measure::tool::Tool;
use crate::viewer::ui::widgets::controls;

/// Shows the tools' buttons side by side, over the whole width.
pub(super) fn tool_buttons(ui: &mut Ui, measure_tools: &mut MeasureTools, tools: &[Tool]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let width_pt = ((ui.available_width() + 2.0) / tools.len() as f32 - 2.0).floor();
        for &tool in tools {
            let (name, action, help) = tool.facts();
            let button = Button::new(name).selected(measure_tools.tool == Some(tool));
            if controls::explain(ui.add_sized([width_pt, 22.0], button), &action.hint(help))
                .clicked()
            {
                measure_tools.toggle(tool);
            }
        }
    });
}

pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

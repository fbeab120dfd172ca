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
            let button =
                controls::explain(ui.add_sized([width_pt, 22.0], button), &action.hint(help));
            if button.clicked() {
                // The tool takes the keyboard, but not the Enter that has pressed its button.
                button.surrender_focus();
                ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
                measure_tools.toggle(tool);
            }
        }
    });
}

pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

//! The section that sends the motion to another program. It is off at each start, unless `--osc` asks for it.

use egui::{RichText, TextEdit, Ui};

use crate::output::live::OscAddress;
use crate::render::annotations::theme;
use crate::viewer::ui::widgets::controls;

const USUAL_ADDRESS: &str = "127.0.0.1:9000";

pub(super) fn section(ui: &mut Ui, osc: &mut Option<OscAddress>) {
    controls::heading(ui, "Live output", false);
    let id = ui.make_persistent_id("osc");
    let (mut typed, mut problem): (String, String) =
        ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            (osc.map_or(USUAL_ADDRESS.into(), |address| address.0.to_string()), String::new())
        });
    ui.horizontal(|ui| {
        let mut is_on = osc.is_some();
        let help = "Sends the mean motion and the probes for each frame, also while the window is minimised.";
        if controls::explain(ui.checkbox(&mut is_on, "Send OSC to"), help).changed() {
            let parsed = is_on.then(|| typed.parse::<OscAddress>()).transpose();
            (*osc, problem) = (parsed.clone().ok().flatten(), parsed.err().unwrap_or_default());
        }
        ui.add_enabled(osc.is_none(), TextEdit::singleline(&mut typed).desired_width(f32::INFINITY)).accessible_name("OSC address");
    });
    if !problem.is_empty() {
        ui.label(
            RichText::new(format!("Not sent: {problem}.")).small().color(theme::palette(ui).alert),
        );
    }
    ui.data_mut(|data| _ = data.insert_temp(id, (typed, problem)));
}

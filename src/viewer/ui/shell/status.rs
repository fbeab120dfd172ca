//! The status line: back end, quality, frame rate, compute time, drops, and the demo's error.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::engine::Backend;
use crate::error::counted;
use crate::render::annotations::digits::milliseconds;
use crate::settings::{Choice, Compare};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

pub(super) fn show(ui: &mut Ui, player: &Player, request: &Request) {
    let quality = match (request.adapt_quality, request.config.flow.preset()) {
        (true, _) if request.is_measuring() => format!("auto: {}, held", player.quality()),
        (true, _) => format!("auto: {}", player.quality()),
        (false, preset) => preset.map_or("custom", Choice::name).into(),
    };
    let rate = |per_s: Option<f64>| per_s.map_or("–".into(), |per_s| format!("{per_s:.1}/s"));
    let motion = player.motion.as_ref();
    let compute = motion.map_or("–".into(), |motion| milliseconds(motion.compute_ms));
    let dropped = [player.frames.dropped, player.pairs_missed()];

    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if let Some(error_px) = motion.and_then(|motion| motion.error_px) {
            let help =
                "The mean distance of the vectors, hidden ones too, from the demo's true motion.";
            figure(ui, "Error", &format!("{error_px:.2} px"), 48.0, help);
        }
        figure(ui, "Frames", &rate(player.frames.per_s), 42.0, "Pictures shown each second.");
        figure(ui, "Flows", &rate(player.flows.per_s), 42.0, "Flow fields shown each second.");
        figure(ui, "Compute", &compute, 50.0, "The back end's time for the last flow field.");
        let help =
            "The preset in force. Auto holds it while there are probes, statistics or an average.";
        figure(ui, "Quality", &quality, 0.0, help);
        if player.frames_to_prepare > 0 {
            let help = "An average, a background or a followed thing needs other frames first.";
            figure(
                ui,
                "Preparing",
                &format!("{} to go", counted(player.frames_to_prepare, "frame")),
                0.0,
                help,
            );
        } else if let Some(reason) = no_flow(player, request) {
            let help = player.refusal.as_deref().unwrap_or("There is no frame that far back.");
            figure(ui, "No flow", &reason, 0.0, help);
        } else if dropped != [0; 2] {
            let (name, help) = match player.is_live() {
                true => ("Dropped", "Frames that were not shown, and pairs that were not computed."),
                false => ("Skipped to keep pace", "Only playing has left these out. An export and Analyse the range take every frame."),
            };
            let text = format!("{}, {}", counted(dropped[0], "frame"), counted(dropped[1], "pair"));
            figure(ui, name, &text, 0.0, help);
        }
        if let Some((backend, description)) = &player.backend {
            // The CPU's description goes on to say why no GPU is used.
            let name = if *backend == Backend::Cpu { "CPU" } else { description };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let label = Label::new(RichText::new(name).small().weak()).truncate();
                ui.add(label.show_tooltip_when_elided(false)).on_hover_text(description);
            });
        }
    });
}

/// Why the frame on show has no flow, if the settings are the cause.
fn no_flow(player: &Player, request: &Request) -> Option<String> {
    player.lacks_flow.then_some(())?;
    match (request.config.measure.compare, player.refusal.is_some()) {
        (Compare::Back, false) => {
            Some(format!("in the first {} frames", request.config.measure.frames_back))
        }
        (Compare::Back, true) => Some("so many frames back".into()),
        (Compare::Reference, true) => Some("with this reference".into()),
        (_, true) => Some("with these settings".into()),
        _ => None,
    }
}

/// Shows a name and its value, which gets `room_pt` so that its neighbours stand still as it changes.
fn figure(ui: &mut Ui, name: &str, value: &str, room_pt: f32, help: &str) {
    ui.label(RichText::new(name).small().weak()).on_hover_text(help);
    let shown = ui.label(RichText::new(value).small()).on_hover_text(help);
    ui.add_space((room_pt - shown.rect.width()).max(0.0) + 10.0);
}

//! Where the time goes: stage times, latency and drops.

use egui::{Align, Layout, Rect, RichText, Sense, Ui, vec2};

use crate::engine::Timing;
use crate::render::annotations::digits::milliseconds;
use crate::render::annotations::theme;
use crate::viewer::ui::meter::Latency;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

const ROW_HEIGHT_PT: f32 = 17.0;
const TIME_WIDTH_PT: f32 = 64.0;

/// Shows the Performance section. The stages are timed only while it is shown.
pub(super) fn section(ui: &mut Ui, player: &mut Player) {
    player.times_stages = true;
    let drops = [player.frames.dropped, player.pairs_missed(), player.flows.dropped];
    if controls::heading(ui, "Performance", drops != [0; 3]) {
        player.reset_drops();
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT_PT;
    latencies(ui, player);
    ui.add_space(6.0);
    for (count, (name, help)) in drops.into_iter().zip([
        (
            "Frames not shown",
            "Frames that the source lost, or that the window had no time to draw.",
        ),
        ("Pairs not computed", "Pairs that are missing from probes and averages."),
        ("Flows not shown", "Frames whose own flow was never drawn, whether computed or not."),
    ]) {
        fact(ui, name, &count.to_string(), help);
    }
    ui.add_space(6.0);
    match player.motion.as_ref().and_then(|motion| motion.stage_times.as_ref()) {
        Some(times) => stage_times(ui, times),
        None => {
            drop(ui.label(RichText::new("Stage times come with the next flow.").small().weak()))
        }
    }
}

fn latencies(ui: &mut Ui, player: &Player) {
    let text = |latency: &Latency| match latency.median_and_max_ms {
        Some([median, max]) => format!("{median:.0} ms, at most {max:.0}"),
        None if player.playing => "–".into(),
        None => "only while playing".into(),
    };
    let [picture, flow] = &player.latencies;
    if player.is_live() {
        let help = "From a frame's arrival until its drawing goes to the display: the median and the \
                    worst of a second. The camera's and the display's own delays come on top.";
        fact(ui, "Capture to picture", &text(picture), help);
        fact(
            ui,
            "Capture to flow",
            &text(flow),
            "The same, until the flow to that frame is drawn.",
        );
    } else {
        let help = "From when a frame is due until its drawing goes to the display: the median and \
                    the worst of a second.";
        fact(ui, "Frame to screen", &text(picture), help);
    }
}

fn stage_times(ui: &mut Ui, times: &[Timing]) {
    let total_ms: f32 = times.iter().map(|timing| timing.ms).sum();
    let longest_ms = times.iter().map(|timing| timing.ms).fold(f32::MIN_POSITIVE, f32::max);
    let help = "One pair's stages, each summed over the pyramid's levels. They are timed every two \
                seconds, for which a GPU does the work again.";
    fact(ui, "All stages", &milliseconds(total_ms), help);
    for &Timing { stage, ms } in times {
        let row = ui.horizontal(|ui| {
            ui.label(RichText::new(stage).small().weak());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(milliseconds(ms)).small().weak());
            });
        });
        let row = row.response.interact(Sense::hover());
        let room_pt = row.rect.width() - controls::LABEL_WIDTH_PT - TIME_WIDTH_PT;
        let corner = row.rect.left_center() + vec2(controls::LABEL_WIDTH_PT, -3.0);
        let bar = Rect::from_min_size(corner, vec2((room_pt * ms / longest_ms).max(1.0), 7.0));
        ui.painter().rect_filled(bar, 2, theme::palette(ui).accent);
        row.on_hover_text(format!("{:.0}% of all stages", 100.0 * ms / total_ms.max(longest_ms)));
    }
}

fn fact(ui: &mut Ui, name: &str, value: &str, help: &str) {
    ui.horizontal(|ui| {
        ui.label(name).on_hover_text(help);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(value).on_hover_text(help)
        });
    });
}

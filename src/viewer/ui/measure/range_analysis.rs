//! The button that measures the whole range without playing it.

use egui::{Button, Ui};

use crate::viewer::threads::{Command, RangeAnalysis, Request};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::{self, Action};

/// The number of frames that are analysed of the demo, which has no end.
const USUAL_FRAMES: u64 = 300;
/// How far before the frame on show a range analysis starts, so that what the user looks at comes first.
const LEAD_FRAMES: u64 = 30;

/// Shows the button, while a recording has something to measure.
pub(crate) fn button(ui: &mut Ui, player: &mut Player, request: &mut Request) {
    request.range_analysis.take_if(|_| player.playing && player.analysed_frames.is_some());
    if request.range_analysis.is_none() {
        player.analysed_frames = None;
    }
    if !player.can_seek() || !request.has_results_of_range() {
        request.range_analysis = None;
        return;
    }
    let running = request
        .range_analysis
        .clone()
        .filter(|range_analysis| player.last_ended_range != Some(range_analysis.serial));
    let (name, help) = match &running {
        Some(RangeAnalysis { frames, .. }) => {
            let done = player.analysed_frames.unwrap_or(0);
            let name = match frames.end {
                u64::MAX => format!("Stop after {done}"),
                end => format!("Stop at {}%", (100 * done / (end - frames.start)).min(100)),
            };
            (name, "Keeps what has been measured so far.")
        }
        None => (
            "Analyse the range".into(),
            "Fills the plots, the statistics and a mode shape for the loop range, or the whole file, without playing.",
        ),
    };
    let button = ui.add(Button::new(name).selected(running.is_some()));
    if button.on_hover_text(Action::Analyse.hint(help)).clicked()
        || keys::pressed(ui, Action::Analyse)
    {
        match running {
            Some(_) => request.range_analysis = None,
            None => start(player, request),
        }
    }
}

pub(super) fn start(player: &mut Player, request: &mut Request) {
    if player.can_seek() {
        let is_endless = player.spec == crate::source::SourceSpec::Demo;
        let end = player.frame_count().unwrap_or(if is_endless { USUAL_FRAMES } else { u64::MAX });
        player.command(Command::Pause);
        (player.last_started_range, player.analysed_frames) = (player.last_started_range + 1, None);
        let frames = player.loop_range().unwrap_or(0..end.max(1));
        let first =
            player.shown_index().saturating_sub(LEAD_FRAMES).clamp(frames.start, frames.end - 1);
        request.range_analysis =
            Some(RangeAnalysis { serial: player.last_started_range, frames, first });
    }
}

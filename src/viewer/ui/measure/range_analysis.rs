//! The button that measures the whole range without playing it.

use egui::{Button, Ui};

use crate::viewer::threads::{Command, Request, Survey};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::{self, Action};

/// Of a source without a known end, so many frames are taken.
const USUAL_FRAMES: u64 = 300;
/// It starts so far before the frame on show, so that what the user looks at comes first.
const LEAD_FRAMES: u64 = 30;

/// It is there while a recording has something to measure.
pub(crate) fn button(ui: &mut Ui, player: &mut Player, request: &mut Request) {
    request.survey.take_if(|_| player.playing && player.surveyed_frames.is_some());
    if request.survey.is_none() {
        player.surveyed_frames = None;
    }
    if !player.can_seek() || request.probes.is_empty() && request.statistic.is_none() {
        request.survey = None;
        return;
    }
    let running = request.survey.clone().filter(|survey| player.surveyed != Some(survey.serial));
    let (name, help) = match &running {
        Some(Survey { frames, .. }) => {
            let done = player.surveyed_frames.unwrap_or(0);
            let name = match frames.end {
                u64::MAX => format!("Stop after {done}"),
                end => format!("Stop at {}%", (100 * done / (end - frames.start)).min(100)),
            };
            (name, "Keeps what has been measured so far.")
        }
        None => (
            "Analyse the range".into(),
            "Fills the plots and the statistics for the loop range, or the whole file, without playing.",
        ),
    };
    let button = ui.add(Button::new(name).selected(running.is_some()));
    if button.on_hover_text(Action::Analyse.hint(help)).clicked()
        || keys::pressed(ui, Action::Analyse)
    {
        match running {
            Some(_) => request.survey = None,
            None => start(player, request),
        }
    }
}

pub(super) fn start(player: &mut Player, request: &mut Request) {
    if player.can_seek() {
        let is_endless = player.spec == crate::source::SourceSpec::Demo;
        let end = player.frame_count().unwrap_or(if is_endless { USUAL_FRAMES } else { u64::MAX });
        player.command(Command::Pause);
        (player.surveys, player.surveyed_frames) = (player.surveys + 1, None);
        let frames = player.loop_range().unwrap_or(0..end.max(1));
        let first =
            player.shown_index().saturating_sub(LEAD_FRAMES).clamp(frames.start, frames.end - 1);
        request.survey = Some(Survey { serial: player.surveys, frames, first });
    }
}

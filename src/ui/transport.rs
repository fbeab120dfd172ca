//! Play, pause, step, loop and the timeline.

use egui::{Align, Layout, RichText, Ui};

use super::controls;
use super::icons::{self, Icon};
use super::player::Player;
use crate::pipeline::Command;

/// Room for the time and the frame number, so that the timeline keeps its length as they change.
const POSITION_WIDTH_PT: f32 = 156.0;

#[derive(Default)]
pub(super) struct Transport {
    scrub: Option<Scrub>,
}

/// A drag along the timeline, during which the source is paused.
struct Scrub {
    index: u64,
    was_playing: bool,
}

impl Transport {
    /// `more` adds what stands between the buttons and the timeline.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        more: impl FnOnce(&mut Ui, &mut Player),
    ) {
        ui.horizontal(|ui| {
            ui.set_min_height(26.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            buttons(ui, player);
            ui.add_space(6.0);
            more(ui, player);
            ui.add_space(12.0);
            let frame_count = player.info.as_ref().and_then(|info| info.frame_count);
            if let Some(count) = frame_count.filter(|_| player.can_seek()) {
                self.timeline(ui, player, count);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(position(player, frame_count)).small().weak());
            });
        });
    }

    fn timeline(&mut self, ui: &mut Ui, player: &mut Player, frame_count: u64) {
        let shown = player.shot.as_ref().map_or(0, |shot| shot.place.index);
        let before = self.scrub.as_ref().map_or(shown, |scrub| scrub.index);
        let mut index = before;
        ui.spacing_mut().slider_width = (ui.available_width() - POSITION_WIDTH_PT).max(40.0);
        let slider = controls::slider(&mut index, 0..=frame_count.saturating_sub(1));
        let response = ui.add(slider.smart_aim(false)).accessible_name("Timeline");
        if response.dragged() && self.scrub.is_none() {
            self.scrub = Some(Scrub { index, was_playing: player.playing });
            player.command(Command::Pause);
        }
        if index != before {
            self.scrub.iter_mut().for_each(|scrub| scrub.index = index);
            player.command(Command::Seek(index));
        }
        if self.scrub.take_if(|_| !response.dragged()).is_some_and(|scrub| scrub.was_playing) {
            player.command(Command::Play);
        }
    }
}

fn buttons(ui: &mut Ui, player: &mut Player) {
    let (can_play, can_seek) = (player.can_play(), player.can_seek());
    let mut button = |enabled, icon, name, key, lit| {
        let response = ui.add_enabled_ui(enabled, |ui| icons::button(ui, icon, name, lit)).inner;
        response.on_hover_text(format!("{name} ({key})")).clicked()
    };
    if button(can_seek, Icon::StepBack, "Step back", "Left", false) {
        player.command(Command::Step(-1));
    }
    let (icon, name) = if player.playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    if button(can_play, icon, name, "Space", false) {
        player.toggle_playing();
    }
    if button(can_seek, Icon::StepForward, "Step forward", "Right", false) {
        player.command(Command::Step(1));
    }
    let can_loop = can_seek && player.spec != crate::source::SourceSpec::Demo;
    if button(can_loop, Icon::Loop, "Loop", "L", can_loop && player.looping) {
        player.command(Command::Loop(!player.looping));
    }
}

fn position(player: &Player, frame_count: Option<u64>) -> String {
    let Some(shot) = &player.shot else { return String::new() };
    let mut facts: Vec<_> = shot.time_s.map(clock).into_iter().collect();
    facts.push(match frame_count {
        Some(1) => "one frame".into(),
        Some(count) => format!("frame {} / {}", shot.place.index, count.saturating_sub(1)),
        None if player.is_live() && player.playing => "live".into(),
        None => format!("frame {}", shot.place.index),
    });
    facts.join("  ·  ")
}

fn clock(time_s: f64) -> String {
    let milliseconds = (time_s * 1000.0).round() as u64;
    let (minutes, seconds) = (milliseconds / 60_000, milliseconds / 1000 % 60);
    format!("{minutes}:{seconds:02}.{:03}", milliseconds % 1000)
}

//! The bar under the picture: the timeline, the buttons and keys that play, and the speed.

use egui::{Align, Button, Label, Layout, Popup, RichText, Ui};

use super::timeline::{self, Timeline};
use crate::viewer::threads::Command;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::{self, Action};
use crate::viewer::ui::widgets::icons::{self, Icon};

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const STRIDE_FRAMES: i64 = 10;

#[derive(Default)]
pub(crate) struct Transport {
    timeline: Timeline,
}

impl Transport {
    /// Shows the bar. `more` adds what stands after the buttons.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        more: impl FnOnce(&mut Ui, &mut Player),
    ) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if player.can_seek() {
            self.timeline.show(ui, player);
        }
        ui.horizontal(|ui| {
            ui.set_min_height(26.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            buttons(ui, player);
            ui.add_space(6.0);
            more(ui, player);
            ui.add_space(6.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(position(player)).small().weak()).truncate());
            });
        });
    }
}

/// Obeys the keys that move about in a recording.
pub(crate) fn read_keys(ui: &Ui, player: &mut Player) {
    if !player.can_seek() {
        return;
    }
    let net = |more, less| keys::presses(ui, more) as i64 - keys::presses(ui, less) as i64;
    let frames = net(Action::StepForward, Action::StepBack)
        + STRIDE_FRAMES * net(Action::StrideForward, Action::StrideBack);
    if frames != 0 {
        player.command(Command::Step(frames));
    }
    let notches = net(Action::Faster, Action::Slower);
    if notches != 0 {
        let notch = SPEEDS.partition_point(|&speed| speed < player.pace) as i64 + notches;
        player.command(Command::Speed(SPEEDS[notch.clamp(0, SPEEDS.len() as i64 - 1) as usize]));
    }
    use Action::{First, Last, Loop, RangeEnd, RangeStart, WholeRange};
    for action in [First, Last, Loop, RangeStart, RangeEnd, WholeRange] {
        if keys::pressed(ui, action) {
            act(player, action);
        }
    }
}

fn act(player: &mut Player, action: Action) {
    if action == Action::Play {
        return player.toggle_playing();
    }
    let (shown, last) = (player.playhead_index(), timeline::last_frame(player));
    let [first, end] = player.range().unwrap_or([0, last]);
    let range = |range: [u64; 2]| Command::Range((range != [0, last]).then_some(range));
    player.command(match action {
        Action::StepBack => Command::Step(-1),
        Action::StepForward => Command::Step(1),
        Action::First => Command::Seek(first),
        Action::Last => Command::Seek(end),
        Action::Loop => Command::Loop(!player.looping),
        // An end that is set past the other one sends that back to the end of the timeline.
        Action::RangeStart => range([shown.min(last - 1), if shown < end { end } else { last }]),
        Action::RangeEnd => range([if shown > first { first } else { 0 }, shown.max(1)]),
        Action::WholeRange => Command::Range(None),
        _ => return,
    });
}

fn buttons(ui: &mut Ui, player: &mut Player) {
    let button = |ui: &mut Ui, player: &mut Player, enabled, (icon, name, action), lit| {
        let response = ui.add_enabled_ui(enabled, |ui| icons::button(ui, icon, name, lit)).inner;
        if response.on_hover_text(Action::hint(action, Action::description(action))).clicked() {
            act(player, action);
        }
    };
    let (can_play, can_seek) = (player.can_play(), player.can_seek());
    let (icon, name) = if player.playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    if player.is_live() {
        return button(ui, player, can_play, (icon, name, Action::Play), false);
    }
    button(ui, player, can_seek, (Icon::StepBack, "Step back", Action::StepBack), false);
    button(ui, player, can_play, (icon, name, Action::Play), false);
    button(ui, player, can_seek, (Icon::StepForward, "Step forward", Action::StepForward), false);
    ui.add_space(6.0);
    ui.add_enabled_ui(can_seek, |ui| speed_menu(ui, player));
    ui.add_space(6.0);
    let has_range = player.range().is_some();
    let can_loop = can_seek && (has_range || player.spec != crate::source::SourceSpec::Demo);
    let is_looping = can_loop && player.looping;
    button(ui, player, can_loop, (Icon::Loop, "Loop", Action::Loop), is_looping);
    if let Some([first, last]) = player.range() {
        ui.add_space(4.0);
        let range = ui.label(RichText::new(format!("{first}–{last}")).small());
        range.on_hover_text("The frames that are played.");
        button(ui, player, true, (Icon::Close, "Clear the loop range", Action::WholeRange), false);
    }
}

fn speed_menu(ui: &mut Ui, player: &mut Player) {
    let mut every_frame = player.takes_every_frame();
    let text = format!("{}×{}", player.pace, if every_frame { ", every frame" } else { "" });
    let button = Button::new(text).min_size([48.0, 26.0].into());
    let help =
        format!("The speed of playing ({} and {})", Action::Slower.keys(), Action::Faster.keys());
    let button = ui.add(button).accessible_name("Playing speed").on_hover_text(help);
    Popup::menu(&button).show(|ui| {
        for speed in SPEEDS.into_iter().rev() {
            if ui.selectable_label(speed == player.pace, format!("{speed}×")).clicked() {
                player.command(Command::Speed(speed));
            }
        }
        ui.separator();
        let help = "Waits for each frame's flow, so that no pair is left out, and plays slower if it \
                    must. It is on with an average and, unless you choose, with probes.";
        if ui.checkbox(&mut every_frame, "Every frame").on_hover_text(help).changed() {
            player.set_every_frame(every_frame);
        }
    });
}

fn position(player: &Player) -> String {
    let Some(shown) = &player.shown else { return String::new() };
    let mut facts: Vec<_> = shown.time_s.map(clock).into_iter().collect();
    facts.push(match player.frame_count() {
        Some(1) => "one frame".into(),
        Some(count) => format!("frame {} / {}", shown.place.index, count.saturating_sub(1)),
        None if player.is_live() && player.playing => "live".into(),
        None => format!("frame {}", shown.place.index),
    });
    facts.join("  ·  ")
}

fn clock(time_s: f64) -> String {
    let milliseconds = (time_s * 1000.0).round() as u64;
    let (minutes, seconds) = (milliseconds / 60_000, milliseconds / 1000 % 60);
    format!("{minutes}:{seconds:02}.{:03}", milliseconds % 1000)
}

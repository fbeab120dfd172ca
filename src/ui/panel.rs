//! The panel beside the picture: how the flow is drawn, how it is computed, and the tracks.

use egui::{Frame, Margin, RichText, ScrollArea, Ui};

use super::player::Player;
use super::recording::Recording;
use super::{camera_controls, controls, picture_panel};
use crate::pipeline::Request;
use crate::settings::{Choice, Overlay, Preset, Settings, TrackSettings, View};

const AUTO: &str = "auto";
/// The one setting of the view that stands with the tracks.
const TRAIL: &str = "trail";
/// Settings that few need, kept folded away.
const ADVANCED: [&str; 3] = ["finest-level", "search-radius", "demosaic"];

pub(super) fn show(
    ui: &mut Ui,
    player: &mut Player,
    recording: &mut Recording,
    request: &mut Request,
    view: &mut View,
) {
    let fold = Frame::new().inner_margin(Margin::symmetric(14, 2));
    let section = Frame::new().inner_margin(Margin::symmetric(14, 8));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if camera_controls::applies(player) {
            section.show(ui, |ui| camera_controls::show(ui, player));
            ui.separator();
        }
        let is_held = recording.is_busy();
        fold.show(ui, |ui| picture_panel::show(ui, player, &mut request.orientation, is_held));
        ui.separator();
        section.show(ui, |ui| display(ui, view));
        ui.separator();
        section.show(ui, |ui| {
            if is_held {
                let note = "Held while recording, for an exact replay.";
                ui.label(RichText::new(note).small());
            }
            ui.add_enabled_ui(!is_held, |ui| flow(ui, player, request));
        });
        ui.separator();
        section.show(ui, |ui| tracks(ui, request, view));
        ui.separator();
        fold.show(ui, |ui| recording.section(ui));
    });
}

fn display(ui: &mut Ui, view: &mut View) {
    let default =
        View { overlay: view.overlay, trail_frames: view.trail_frames, ..View::default() };
    if controls::heading(ui, "Display", *view != default) {
        *view = default;
    }
    for setting in View::TABLE {
        let applies = match setting.name {
            name if name.starts_with("arrow-") => view.overlay == Overlay::Arrows,
            name if name.starts_with("color-") => view.overlay == Overlay::Color,
            TRAIL => false,
            _ => true,
        };
        if applies {
            ui.push_id(setting.name, |ui| controls::setting(ui, setting, view));
        }
    }
}

fn flow(ui: &mut Ui, player: &Player, request: &mut Request) {
    let default = Request { settings: Settings::default(), adapt_quality: true, ..request.clone() };
    if controls::heading(ui, "Flow", *request != default) {
        *request = default;
    }
    presets(ui, player, request);

    let quality = player.quality();
    let in_force =
        if request.adapt_quality { quality.apply(request.settings) } else { request.settings };
    let mut edited = in_force;
    let mut rows = |ui: &mut Ui, advanced: bool| {
        for setting in Settings::TABLE {
            let applies =
                in_force.uses(setting.name) && (setting.name != "demosaic" || player.is_mosaic());
            if applies && ADVANCED.contains(&setting.name) == advanced {
                ui.push_id(setting.name, |ui| controls::setting(ui, setting, &mut edited));
            }
        }
    };
    rows(ui, false);
    egui::CollapsingHeader::new(RichText::new("Advanced").weak())
        .show_unindented(ui, |ui| rows(ui, true));
    if edited != in_force {
        // Whoever moves what a preset decides has taken over.
        request.adapt_quality &= quality.apply(edited) == edited;
        request.settings = edited;
    }
}

fn tracks(ui: &mut Ui, request: &mut Request, view: &mut View) {
    let default = (TrackSettings::default(), View::default().trail_frames);
    if controls::heading(ui, "Tracks", (request.tracks, view.trail_frames) != default) {
        (request.tracks, view.trail_frames) = default;
    }
    let help = "Follows corners from frame to frame, and draws each with its trail (T).";
    let switch = ui.checkbox(&mut request.with_tracks, "Show tracks").on_hover_text(help);
    if request.with_tracks {
        for setting in View::TABLE.iter().filter(|setting| setting.name == TRAIL) {
            ui.push_id(setting.name, |ui| controls::setting(ui, setting, view));
        }
        for setting in TrackSettings::TABLE {
            ui.push_id(setting.name, |ui| controls::setting(ui, setting, &mut request.tracks));
        }
        if switch.changed() {
            ui.scroll_to_cursor(None);
        }
    }
}

fn presets(ui: &mut Ui, player: &Player, request: &mut Request) {
    let preset = request.settings.preset();
    let chosen = if request.adapt_quality { Some(AUTO) } else { preset.map(Preset::name) };
    let names: Vec<_> = [AUTO].iter().chain(Preset::NAMES).copied().collect();
    if let Some(name) = controls::segments(ui, &names, chosen, help) {
        let picked = Preset::from_name(name);
        request.adapt_quality = picked.is_none();
        request.settings = request.settings.with_preset(picked.unwrap_or(Preset::Balanced));
    }
    let note = match chosen {
        Some(AUTO) => format!("Chosen to keep up: {}.", player.quality()),
        Some(name) => help(name).into(),
        None => "Your own settings.".into(),
    };
    ui.label(RichText::new(note).small().weak());
    ui.add_space(2.0);
}

fn help(preset_name: &str) -> &'static str {
    match Preset::from_name(preset_name) {
        None => "The best quality that keeps up with the source.",
        Some(Preset::Fast) => "Solved at a quarter of the frame's size.",
        Some(Preset::Balanced) => "Solved at half the frame's size.",
        Some(Preset::Accurate) => "Solved at the frame's full size.",
        Some(Preset::Measure) => "Polished at full size, for speckle and particles.",
    }
}

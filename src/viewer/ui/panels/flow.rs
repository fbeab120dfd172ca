//! The panel's sections on how the flow and the tracks are computed.

use egui::{Id, Label, RichText, Ui};

use crate::settings::{Choice, Config, Group, Layer, Preset, SettingKey, Settings, TrackSettings};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::Action;
use crate::viewer::ui::widgets::controls;

const AUTO: &str = "auto";
/// The settings whose effect is plain to see, which come first. Each method has one of the middle three.
const FIRST: [&str; 6] =
    ["finest-level", "refinement", "window", "smoothness", "smoothing", "repair"];
const OF_ONE_METHOD: [&str; 3] = ["refinement", "window", "smoothness"];

/// Where the window remembers the settings that were in force before the user began to change them.
fn before_id() -> Id {
    Id::unique("flow before changes")
}

pub(super) fn section(ui: &mut Ui, player: &Player, request: &mut Request) {
    let choice = |request: &Request| (request.config.flow, request.adapt_quality);
    let (chosen, in_force, is_comparing) =
        (choice(request), player.settings_in_force(request), request.pinned.is_some());
    controls_of_flow(ui, player, request);
    if choice(request) != chosen && !is_comparing {
        ui.data_mut(|data| _ = data.get_temp_mut_or(before_id(), in_force));
    }
}

fn controls_of_flow(ui: &mut Ui, player: &Player, request: &mut Request) {
    if controls::heading(
        ui,
        "Flow",
        request.config.flow != Settings::default() || !request.adapt_quality,
    ) {
        (request.config.flow, request.adapt_quality) = (Settings::default(), true);
    }
    presets(ui, player, request);
    pin_buttons(ui, player, request);

    let quality = player.quality();
    let in_force = player.settings_in_force(request);
    let mut edited = Config { flow: in_force, ..Config::default() };
    let mut row = |ui: &mut Ui, key: &SettingKey| {
        let acts = key.unmet_need(&edited).is_none();
        let is_listed = match key.name {
            "preset" => false,
            "demosaic" => player.is_mosaic(),
            name => acts || !OF_ONE_METHOD.contains(&name),
        };
        // A setting that cannot act keeps its row, so that no other row moves.
        if is_listed {
            ui.add_enabled_ui(acts, |ui| controls::rows(ui, &mut edited, [key.name]));
        }
    };
    FIRST.iter().flat_map(|name| SettingKey::named(name)).for_each(|key| row(ui, key));
    controls::fold(ui, "More", false, |ui| {
        let rest = SettingKey::in_group(Group::Flow).filter(|key| !FIRST.contains(&key.name));
        rest.for_each(|key| row(ui, key));
    });
    let edited = edited.flow;
    if edited != in_force {
        // Editing a setting that a preset decides turns the automatic quality off.
        request.adapt_quality &= quality.apply(edited) == edited;
        request.config.flow = edited;
    }
}

/// Shows the buttons that start, renew and end the comparison with pinned settings.
fn pin_buttons(ui: &mut Ui, player: &Player, request: &mut Request) {
    const START: &str = "Compare before and after";
    const PIN: &str = "Pin these";
    const GO_BACK: &str = "Go back";
    let names: &[_] = if request.pinned.is_some() { &[PIN, GO_BACK, "Done"] } else { &[START] };
    let help = |name: &str| match name {
        START => {
            "Shows the settings from before your changes to the left of a wipe, and the present ones to the right."
        }
        PIN => "Pins the present settings in place of the earlier ones.",
        GO_BACK => "Puts the pinned settings back in force.",
        _ => "Removes the wipe, and keeps the present settings.",
    };
    match (controls::segments(ui, names, None, help), request.pinned) {
        (Some(START), _) => {
            let before = ui.data_mut(|data| data.remove_temp(before_id()));
            request.pinned = Some(before.unwrap_or(player.settings_in_force(request)));
        }
        (Some(PIN), _) => request.pinned = Some(player.settings_in_force(request)),
        (Some(GO_BACK), Some(pinned)) => {
            (request.config.flow, request.adapt_quality) = (pinned, false)
        }
        (Some(_), _) => request.pinned = None,
        (None, _) => {}
    }
    ui.add_space(2.0);
}

pub(super) fn tracks(ui: &mut Ui, config: &mut Config) {
    if controls::heading(
        ui,
        "Tracks",
        config.tracks.unwrap_or_default() != TrackSettings::default(),
    ) {
        config.tracks = Some(TrackSettings::default());
    }
    let help =
        Action::Tracks.hint("Follows corners from frame to frame, and draws each with its trail.");
    let mut is_on = config.view.layers.has(Layer::Tracks);
    let switch = controls::explain(ui.checkbox(&mut is_on, "Show tracks"), &help);
    config.view.layers.set(Layer::Tracks, is_on);
    if is_on {
        controls::rows(ui, config, SettingKey::in_group(Group::Tracks).map(|key| key.name));
        if switch.changed() {
            ui.scroll_to_cursor(None);
        }
    }
}

fn presets(ui: &mut Ui, player: &Player, request: &mut Request) {
    let preset = request.config.flow.preset();
    let chosen = if request.adapt_quality { Some(AUTO) } else { preset.map(Preset::name) };
    let names: Vec<_> = [AUTO].iter().chain(Preset::NAMES).copied().collect();
    if let Some(name) = controls::segments(ui, &names, chosen, help) {
        request.choose_preset(Preset::from_name(name));
    }
    let note = match chosen {
        _ if request.pinned == Some(player.settings_in_force(request)) => {
            "Both sides are alike. Change a setting.".into()
        }
        Some(AUTO) if request.is_measuring() => {
            format!("Held while measuring: {}.", player.quality())
        }
        Some(AUTO) if !player.playing => format!("While paused: {}.", player.quality()),
        Some(AUTO) => format!("Chosen to keep up: {}.", player.quality()),
        Some(name) => help(name).into(),
        None => "Your own settings.".into(),
    };
    // The note is always one line, so that the rows below stand still.
    ui.add(Label::new(RichText::new(note).small().weak()).truncate());
    ui.add_space(2.0);
}

fn help(preset_name: &str) -> &'static str {
    match Preset::from_name(preset_name) {
        None => "The best quality that keeps up with the source.",
        Some(Preset::Fast) => "The quickest. It blurs small things and edges.",
        Some(Preset::Balanced) => "For most footage, and safest for fast motion.",
        Some(Preset::Accurate) => "The sharpest edges, in three times the time.",
        Some(Preset::Measure) => "For speckle, particles and the slightest motion.",
    }
}

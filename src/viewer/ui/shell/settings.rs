//! How settings come into the viewer and leave it: by its memory, by a file, or by a reset.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::Ui;

use super::app::App;
use super::{keys, window_controls};
use crate::settings::Config;
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::threads::{Command, Wake};
use crate::viewer::ui::dialogs::settings_dialog::{Purpose, SettingsDialog, SettingsOutcome};
use crate::viewer::ui::look::Look;
use crate::viewer::ui::persistence::state::{FlowChoice, Persistence};
use crate::viewer::ui::persistence::{self, Memory, Recent};
use crate::viewer::ui::start_options::StartOptions;

/// How long a change waits to be written, so that a drag is not written at every step.
const WRITE_DELAY: Duration = Duration::from_secs(1);
pub(super) const HELD: &str = "The settings are held while recording, for an exact replay.";

impl App {
    /// A viewer that goes on where the last one stopped.
    pub fn remembering(start: StartOptions, memory: Memory, wake: Wake) -> Self {
        let (prefs, options) = (memory.prefs().clone(), start.options.clone());
        let mut app = Self::new(start, wake);
        app.window_controls.appearance = prefs.appearance;
        if let Some(folder) = prefs.recordings.as_ref().filter(|folder| folder.is_dir()) {
            app.recording.choose_folder(folder.clone());
        }
        app.persistence = Persistence { memory, prefs, options, ..Persistence::default() };
        app
    }

    /// Gives a source that has just opened its own settings, and writes changes soon after they are made.
    pub fn update_memory(&mut self, ui: &Ui) {
        if !self.persistence.memory.is_bound() && self.player.info.is_some() {
            self.load_source_settings();
        }
        if let Some(info) = &self.player.info {
            self.request.config.set_source_size(info.layout.size);
        }
        if let Some(info) = &self.player.info
            && let Some(notice) = info.metadata.calibrate(&mut self.request.config)
        {
            self.player.notify(notice.about(&info.name).text);
        }
        let (config, now) = (self.gather(), Instant::now());
        if self.persistence.memory.is_behind(&config, &self.persistence.prefs) {
            match *self.persistence.write_at.get_or_insert(now + WRITE_DELAY) {
                time if time > now => ui.ctx().request_repaint_after(time - now),
                _ => self.remember(),
            }
        }
        for notice in self.persistence.memory.take_notices() {
            self.player.notify(notice);
            ui.ctx().request_repaint();
        }
    }

    /// Writes what has changed.
    pub fn remember(&mut self) {
        let config = self.gather();
        self.persistence.write_at = None;
        self.persistence.memory.keep(config, self.persistence.prefs.clone());
    }

    /// Before `next` is opened with `options`, saves and clears the present source's settings. Returns a
    /// notice if any of them affects measurements.
    pub fn leave_source(&mut self, next: &SourceSpec, options: &SourceOptions) -> Option<String> {
        self.remember();

        let is_same = *next == self.player.spec;
        if is_same && !self.persistence.memory.is_bound() {
            // The source never opened, and this is another try.
            return None;
        }
        self.persistence.memory.unbind();
        (self.measure_tools, self.edits, self.request.range_analysis) = Default::default();
        let config = self.gather();
        if self.persistence.recorded_and_own_flow.take().is_some() {
            self.request.adapt_quality = self.persistence.prefs.adapt_quality;
        }
        let what = persistence::measures(&config);
        self.adopt(Config { orientation: config.orientation, ..persistence::general(config) });
        let size = self.player.info.as_ref().map(|info| info.layout.size);
        let size =
            size.filter(|&size| !is_same || options.size.is_some_and(|next| next != size))?;
        Some(format!("Saved with {} ({size}): its {}.", self.player.name(), what?))
    }

    fn load_source_settings(&mut self) {
        let config = self.gather();
        let Some(info) = &self.player.info else { return };
        let mut range = None;
        if let (SourceSpec::Path(path), false) = (&self.player.spec, info.live)
            && let Ok(path) = std::path::absolute(path)
        {
            let options = self.persistence.options.clone();

            let known = self.persistence.prefs.recent.iter().find(|recent| recent.path == path);
            range = known.and_then(|it| it.range).filter(|[first, last]| {
                first <= last && info.frame_count.is_none_or(|count| *last < count)
            });
            self.persistence.prefs.add_recent(Recent { path, options, range });
        }
        let own = FlowChoice::of(&config, self.request.adapt_quality);
        let (config, is_recorded) = self.persistence.memory.bind(&self.player.spec, info, config);
        self.persistence.recorded_and_own_flow =
            is_recorded.then(|| [FlowChoice::of(&config, false), own]);
        self.request.adapt_quality &= !is_recorded;
        self.adopt(config);
        self.edits = Default::default();
        if range.is_some() {
            self.player.command(Command::Range(range));
        }
    }

    /// Returns the settings as the user has set them, and updates the window's preferences.
    pub(super) fn gather(&mut self) -> Config {
        let prefs = &mut self.persistence.prefs;
        prefs.appearance = self.window_controls.appearance;
        prefs.recordings = self.recording.chosen_folder().or(prefs.recordings.take());
        if let (SourceSpec::Path(path), Some(recent)) =
            (&self.player.spec, prefs.recent.first_mut())
            && self.persistence.memory.is_bound()
            && std::path::absolute(path).is_ok_and(|path| path == recent.path)
        {
            recent.range = self.player.range();
        }
        // A recording holds the automatic quality only while it lasts.
        let adapting = self.recording.adapting();
        let mut config =
            Config { flow: adapting.unwrap_or(self.request.config.flow), ..self.config() };
        // The metadata's pixel size is not the user's setting, and so is not remembered.
        self.player.info.iter().for_each(|info| info.metadata.uncalibrate(&mut config));
        let chosen = FlowChoice::of(&config, self.request.adapt_quality || adapting.is_some());
        let unchanged =
            self.persistence.recorded_and_own_flow.filter(|[recorded, _]| *recorded == chosen);
        let FlowChoice { flow, min_confidence, adapt_quality } =
            unchanged.map_or(chosen, |[_, own]| own);
        (config.flow, config.measure.min_confidence, self.persistence.prefs.adapt_quality) =
            (flow, min_confidence, adapt_quality);
        config
    }

    /// Puts settings in force. The track settings are kept while tracks are off, and the source stays on its
    /// video track unless another is named.
    pub(super) fn adopt(&mut self, config: Config) {
        let old = &self.request.config;
        self.request.config = Config {
            tracks: config.tracks.or(old.tracks),
            track: config.track.or(old.track),
            ..config
        };
    }

    /// Shows the menu's entries for settings. Returns the one that was clicked.
    pub fn settings_entries(ui: &mut Ui) -> Option<Purpose> {
        let entries = [Purpose::Save, Purpose::Load, Purpose::Reset].map(|purpose| {
            let entry =
                window_controls::entry(ui, &format!("{}…", purpose.title()), purpose.action());
            entry.on_hover_text(purpose.help()).clicked().then_some(purpose)
        });
        ui.separator();
        entries.into_iter().flatten().next()
    }

    pub fn ask_about_settings(&mut self, purpose: Purpose) {
        if purpose != Purpose::Save && self.recording.is_busy() {
            return self.player.notify(HELD);
        }
        let last = self.settings_dialog.take();
        self.settings_dialog =
            Some(SettingsDialog::new(purpose, last, &self.player, self.wake.clone()));
    }

    /// Loads a dropped file. If it has a fault, the dialog stays to show it.
    pub fn load_settings(&mut self, path: &Path) {
        self.ask_about_settings(Purpose::Load);
        let dialog = self.settings_dialog.as_mut().filter(|_| !self.recording.is_busy());
        if let Some(outcome) = dialog.and_then(|dialog| dialog.load(path)) {
            self.apply_outcome(outcome);
        }
    }

    pub fn show_settings_dialog(&mut self, ui: &Ui) {
        for purpose in [Purpose::Save, Purpose::Load] {
            if purpose.action().is_some_and(|action| keys::pressed(ui, action)) {
                self.ask_about_settings(purpose);
            }
        }
        let config = self.config();
        if let Some(outcome) =
            self.settings_dialog.as_mut().and_then(|dialog| dialog.show(ui, &config))
        {
            self.apply_outcome(outcome);
            ui.ctx().request_repaint();
        }
    }

    fn apply_outcome(&mut self, outcome: SettingsOutcome) {
        match outcome {
            SettingsOutcome::Saved(path) => {
                self.player.notify(format!("Saved to {}", path.display()))
            }
            SettingsOutcome::Loaded(path, config) => {
                let name = path.file_name().unwrap_or_default().display();
                let with = persistence::measures(&config).map(|what| format!(", with its {what}"));
                self.player.notify(format!("Loaded {name}{}.", with.unwrap_or_default()));
                self.adopt(*config);
                self.request.adapt_quality = false;
            }
            SettingsOutcome::Reset { with_source } => {
                let kept = if with_source { Config::default() } else { self.config() };
                self.adopt(Config {
                    view: Look::first_view(),
                    tracks: Some(Default::default()),
                    ..persistence::join(Config::default(), kept)
                });
                self.request.adapt_quality = true;
            }
        }
    }
}

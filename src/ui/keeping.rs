//! How settings come into the viewer and leave it: by its memory, by a file, or by a reset.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::Ui;

use super::app::App;
use super::memory::{self, Memory, Own, Recent};
use super::settings_dialog::{Purpose, SettingsDialog, Wish};
use super::{Launch, chrome};
use crate::pipeline::Wake;
use crate::settings::{Layer, Saved, View};
use crate::source::{SourceOptions, SourceSpec};

/// How long a change waits to be written, so that a drag is not written at every step.
const WRITE_DELAY: Duration = Duration::from_secs(1);
const HELD: &str = "The settings are held while recording, for an exact replay.";

#[derive(Default)]
pub(super) struct Keeping {
    memory: Memory,
    /// What is the window's own, as it is now.
    pub own: Own,
    /// What was said of the open source's frames.
    pub options: SourceOptions,
    write_at: Option<Instant>,
    pub dialog: Option<SettingsDialog>,
}

impl Keeping {
    /// For a source that was opened with `options`.
    pub fn of(options: SourceOptions) -> Self {
        Self { options, ..Self::default() }
    }
}

impl App {
    /// A viewer that goes on where the last one stopped.
    pub fn remembering(launch: Launch, memory: Memory, wake: Wake) -> Self {
        let (own, options) = (memory.own().clone(), launch.options.clone());
        let mut app = Self::new(launch, wake);
        app.chrome.look = own.look;
        if let Some(folder) = own.recordings.as_ref().filter(|folder| folder.is_dir()) {
            app.recording.folder.clone_from(folder);
        }
        app.keeping = Keeping { memory, own, options, ..Keeping::default() };
        app
    }

    /// Gives a source that has just opened its own settings, and writes changes soon after they are made.
    pub fn tend_memory(&mut self, ui: &Ui) {
        if !self.keeping.memory.is_bound() && self.player.info.is_some() {
            self.meet_source();
        }
        let (saved, now) = (self.gather(), Instant::now());
        if self.keeping.memory.is_behind(&saved, &self.keeping.own) {
            match *self.keeping.write_at.get_or_insert(now + WRITE_DELAY) {
                time if time > now => ui.ctx().request_repaint_after(time - now),
                _ => self.remember(),
            }
        }
        for notice in self.keeping.memory.take_notices() {
            self.player.notify(notice);
            ui.ctx().request_repaint();
        }
    }

    /// Writes what has changed.
    pub fn remember(&mut self) {
        let saved = self.gather();
        self.keeping.write_at = None;
        self.keeping.memory.keep(saved, self.keeping.own.clone());
    }

    /// Before `next` is opened with `options`, puts away what belongs to the present source. Gives
    /// a notice if that is anything measured.
    pub fn leave_source(&mut self, next: &SourceSpec, options: &SourceOptions) -> Option<String> {
        self.remember();
        self.keeping.options = options.clone();
        let is_same = *next == self.player.spec;
        if is_same && !self.keeping.memory.is_bound() {
            // It never opened, and this is another try.
            return None;
        }
        self.keeping.memory.unbind();
        self.instrument = Default::default();
        let saved = self.gather();
        let what = memory::measures(&saved);
        self.adopt(Saved { orientation: saved.orientation, ..memory::general(saved) });
        let size = self.player.info.as_ref().map(|info| info.layout.size);
        let size =
            size.filter(|&size| !is_same || options.size.is_some_and(|next| next != size))?;
        Some(format!("Put away with {} ({size}): its {}.", self.player.name(), what?))
    }

    fn meet_source(&mut self) {
        let saved = self.gather();
        let Some(info) = &self.player.info else { return };
        if let (SourceSpec::Path(path), false) = (&self.player.spec, info.live)
            && let Ok(path) = std::path::absolute(path)
        {
            let options = self.keeping.options.clone();
            let options = SourceOptions { orientation: Default::default(), ..options };
            self.keeping.own.add_recent(Recent { path, options });
        }
        let saved = self.keeping.memory.bind(&self.player.spec, info, saved);
        self.adopt(saved);
    }

    /// The settings as the user has set them. Brings what is the window's own up to date.
    fn gather(&mut self) -> Saved {
        let own = &mut self.keeping.own;
        own.look = self.chrome.look;
        own.recordings = self.recording.chosen_folder().or(own.recordings.take());
        // A recording holds the automatic quality only while it lasts.
        let adapting = self.recording.adapting();
        own.adapt_quality = self.request.adapt_quality || adapting.is_some();
        Saved { flow: adapting.unwrap_or(self.request.settings), ..self.saved() }
    }

    /// Puts settings in force.
    fn adopt(&mut self, saved: Saved) {
        let Saved { flow, tracks, orientation, measure, probes, view, levels } = saved;
        let request = &mut self.request;
        (request.settings, request.orientation, request.measure) = (flow, orientation, measure);
        request.tracks = tracks.unwrap_or(request.tracks);
        (request.probes, self.view, self.player.levels) = (probes.into(), view, levels);
    }

    /// The menu's entries for settings.
    pub fn settings_entries(ui: &mut Ui) -> Option<Purpose> {
        let entries = [Purpose::Save, Purpose::Load, Purpose::Reset].map(|purpose| {
            let entry = chrome::entry(ui, &format!("{}…", purpose.title()), purpose.action());
            entry.on_hover_text(purpose.help()).clicked().then_some(purpose)
        });
        ui.separator();
        entries.into_iter().flatten().next()
    }

    pub fn ask_about_settings(&mut self, purpose: Purpose) {
        if purpose != Purpose::Save && self.recording.is_busy() {
            return self.player.notify(HELD);
        }
        let last = self.keeping.dialog.take();
        self.keeping.dialog =
            Some(SettingsDialog::new(purpose, last, &self.player, self.wake.clone()));
    }

    /// Loads a dropped file. If it has a fault, the dialog stays to show it.
    pub fn load_settings(&mut self, path: &Path) {
        self.ask_about_settings(Purpose::Load);
        let dialog = self.keeping.dialog.as_mut().filter(|_| !self.recording.is_busy());
        if let Some(wish) = dialog.and_then(|dialog| dialog.load(path)) {
            self.grant(wish);
        }
    }

    pub fn show_settings_dialog(&mut self, ui: &Ui) {
        for purpose in [Purpose::Save, Purpose::Load] {
            if purpose.action().is_some_and(|action| super::keys::pressed(ui, action)) {
                self.ask_about_settings(purpose);
            }
        }
        let saved = self.saved();
        if let Some(wish) = self.keeping.dialog.as_mut().and_then(|dialog| dialog.show(ui, &saved))
        {
            self.grant(wish);
            ui.ctx().request_repaint();
        }
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Saved(path) => self.player.notify(format!("Saved to {}", path.display())),
            Wish::Loaded(path, mut saved) => {
                let name = path.file_name().unwrap_or_default().display();
                let with = memory::measures(&saved).map(|what| format!(", with its {what}"));
                self.player.notify(format!("Loaded {name}{}.", with.unwrap_or_default()));
                // As with --settings, the tracks' table turns their layer on.
                saved.view.layers.set(
                    Layer::Tracks,
                    saved.tracks.is_some() || saved.view.layers.has(Layer::Tracks),
                );
                self.adopt(*saved);
                self.request.adapt_quality = false;
            }
            Wish::Reset { with_source } => {
                let kept = if with_source { Saved::default() } else { self.saved() };
                self.adopt(Saved { view: View::default(), ..memory::join(Saved::default(), kept) });
                (self.request.tracks, self.request.adapt_quality) = (Default::default(), true);
            }
        }
    }
}

//! Starts exports and snapshots from the window, and tells how they have ended.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Button, Ui};

use super::app::App;
use super::keys::{self, Action};
use crate::error::{Error, Result};
use crate::output::files::{Existing, Format};
use crate::output::job::{Job, UnopenedSource};
use crate::render::Scene;
use crate::source;
use crate::viewer::threads::Command;
use crate::viewer::ui::dialogs::export::dialog::{ExportDialog, ExportRequest};
use crate::viewer::ui::dialogs::export::place;
use crate::viewer::ui::dialogs::export::run::{RunningExport, live_source};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

impl App {
    /// Shows the Export and Snapshot buttons, from right to left.
    pub fn export_buttons(&mut self, ui: &mut Ui) {
        let run = self.exporting.run.as_ref();
        let name = match run.map(|run| run.progress().and_then(|progress| progress.share())) {
            None => "Export…".into(),
            Some(None) => "Exporting…".into(),
            Some(Some(share)) => format!("Exporting {:.0}%", (100.0 * share).floor()),
        };
        let can_export = run.is_some() || self.player.can_play();
        let help = "Writes the flow, the probes' readings, the tracks or a video to files";
        let button = ui.add_enabled(can_export, Button::new(name).selected(run.is_some()));
        let is_asked = button.on_hover_text(Action::Export.hint(help)).clicked();
        if is_asked || can_export && keys::pressed(ui, Action::Export) {
            self.exporting.is_open = true;
            if self.exporting.run.is_none() {
                let (last, folder) = (self.exporting.dialog.take(), &self.results_folder());
                let usual = if self.request.config.probes.is_empty() {
                    Format::Overlay
                } else {
                    Format::Probes
                };
                self.exporting.dialog =
                    Some(ExportDialog::new(last, usual, &self.player, folder, &self.wake));
            }
        }

        let scene = self.player.canvas.scene.as_ref();
        let help = "Saves the whole frame at its full size, with layers and probes, as a PNG";
        let button = ui.add_enabled(scene.is_some(), Button::new("Snapshot"));
        let is_asked = button.on_hover_text(Action::Snapshot.hint(help)).clicked();
        if let Some(scene) = scene.filter(|_| is_asked || keys::pressed(ui, Action::Snapshot)) {
            self.exporting.snapshots.take(
                Scene { marks: self.measure_tools.display.marks(&self.request), ..scene.clone() },
                self.results_folder(),
            );
        }
    }

    pub fn results_folder(&self) -> PathBuf {
        place::folder(&self.player, &self.recording)
    }

    /// Reports the exports and snapshots that have ended, and shows the dialog.
    pub fn update_exports(&mut self, ui: &Ui) {
        if let Some(notice) = self.exporting.snapshots.news() {
            self.player.notify(notice);
            ui.ctx().request_repaint();
        }
        if let Some(run) = self.exporting.run.take_if(|run| run.has_ended()) {
            self.end_export(run);
            ui.ctx().request_repaint();
        }
        if self.exporting.run.is_some() {
            ui.ctx().request_repaint_after(PROGRESS_INTERVAL);
        }
        if !self.exporting.is_open {
            return;
        }
        let Some(mut dialog) = self.exporting.dialog.take() else { return };
        match dialog.show(ui, &self.player, &self.config(), self.exporting.run.as_ref()) {
            Some(ExportRequest::Start(existing)) => {
                let job = dialog.job(
                    &self.player.spec,
                    &self.persistence.options,
                    self.backend,
                    self.config(),
                    existing,
                );
                match job.check() {
                    Ok(Some(conflict)) if existing == Existing::Keep => dialog.ask_about(&conflict),
                    checked => {
                        let started = checked.and_then(|_| self.start_export(job));
                        dialog.problem = started.err().map(|error| error.to_string());
                    }
                }
            }
            Some(ExportRequest::Close) => self.exporting.is_open = false,
            None => {}
        }
        self.exporting.dialog = Some(dialog);
    }

    fn start_export(&mut self, mut job: Job) -> Result<()> {
        let spec = self.player.spec.clone();
        let unopened = match self.player.info.clone().filter(|info| info.live) {
            Some(_) if self.recording.is_busy() => {
                return Err(Error::Invalid("stop the recording first, or export it later".into()));
            }
            // A live source cannot be opened twice, so the export gets the frames that are on show.
            Some(info) => {
                let (recorder_input, unopened) = live_source(info);
                job.config = self.config_from_shown_frame().renumbered(|_| None);
                self.player.record(Some(recorder_input));
                self.player.command(Command::Play);
                unopened
            }
            None => {
                // Pausing leaves the processor to the export.
                if !self.recording.is_busy() {
                    self.player.command(Command::Pause);
                }
                let options = self.persistence.options.clone();
                let (name, spec) = (spec.to_string(), spec.clone());
                UnopenedSource { name, open: Box::new(move || source::open(&spec, &options)) }
            }
        };
        let is_live = self.player.is_live();
        self.exporting.run =
            Some(RunningExport::start(job, unopened, spec, is_live, self.wake.clone()));
        Ok(())
    }

    fn end_export(&mut self, run: RunningExport) {
        if run.is_live {
            self.player.record(None);
        }
        match (run.finish(), &mut self.exporting.dialog) {
            (Err(error), Some(dialog)) if self.exporting.is_open => {
                dialog.problem = Some(error.to_string());
            }
            (Err(error), _) => self.player.notify(format!("The export has failed: {error}")),
            (Ok(report), _) => {
                self.exporting.is_open = false;
                self.player.notify(report);
            }
        }
    }
}

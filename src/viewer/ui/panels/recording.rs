//! The Record button, and the recording that it makes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Atom, Button, IdSalt, Label, Rect, RichText, Ui, Vec2};

use crate::error::counted;
use crate::output::files::{Existing, check_unused};
use crate::output::recorder::{Recorder, RecordingProgress};
use crate::render::annotations::theme;
use crate::settings::{Compare, Config, Settings};
use crate::viewer::threads::{Command, Request, Wake};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::Action;
use crate::viewer::ui::widgets::background::BackgroundTask;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::file_dialog::{self, PathTarget};

/// How often the tally is drawn anew while no frame comes.
const TALLY_INTERVAL: Duration = Duration::from_millis(250);
/// Room for the tally, so that the timeline keeps its length as it grows.
const TALLY_WIDTH_PT: f32 = 132.0;

pub(crate) struct Recording {
    pub folder: PathBuf,
    is_folder_chosen: bool,
    dialog: BackgroundTask<Option<PathBuf>>,
    /// The recording in progress, which outlives its source until its queue is on the disk.
    take: Option<RecordingInProgress>,
}

struct RecordingInProgress {
    recorder: Recorder,
    path: PathBuf,
    /// The settings to go back to, if the quality was automatic before.
    adapting: Option<Settings>,
}

impl Recording {
    pub fn new(wake: Wake) -> Self {
        let folder = std::env::current_dir().unwrap_or_default();
        Self { folder, is_folder_chosen: false, dialog: BackgroundTask::new(wake), take: None }
    }

    /// Starts or stops a recording. While one runs the quality is held, so that one file of settings is true
    /// of every frame.
    pub fn toggle(&mut self, player: &mut Player, request: &mut Request, mut in_force: Config) {
        let Some(info) = player.info.as_ref().filter(|_| self.take.is_none() && player.can_play())
        else {
            return player.record(None);
        };
        let adapting = std::mem::take(&mut request.adapt_quality).then_some(request.config.flow);
        request.config.flow = in_force.flow;
        let motion = player.motion.as_ref().filter(|it| it.orientation == in_force.orientation);
        let reference = motion.and_then(|it| it.reference.clone()).filter(|it| {
            in_force.measure.compare == Compare::Reference && it.index <= player.shown_index()
        });
        if let Some(reference) = &reference {
            in_force.measure.reference_frame = reference.index.try_into().unwrap_or(u32::MAX);
        }
        let path = unused_name(&self.folder);
        let (recorder, recorder_input) =
            Recorder::start(path.clone(), Existing::Keep, info, in_force, reference);
        self.take = Some(RecordingInProgress { recorder, path, adapting });
        player.record(Some(recorder_input));
        if !player.playing {
            player.command(Command::Play);
        }
    }

    /// Whether the settings are held for a recording.
    pub fn is_busy(&self) -> bool {
        self.take.is_some()
    }

    /// The settings that come back after this recording, if it has interrupted the automatic quality.
    pub fn adapting(&self) -> Option<Settings> {
        self.take.as_ref()?.adapting
    }

    pub fn choose_folder(&mut self, folder: PathBuf) {
        (self.folder, self.is_folder_chosen) = (folder, true);
    }

    /// The folder, if the user has picked it.
    pub fn chosen_folder(&self) -> Option<PathBuf> {
        self.is_folder_chosen.then(|| self.folder.clone())
    }

    /// Notices that a recording has ended, and tells how.
    pub fn poll(&mut self, ui: &Ui, player: &mut Player, request: &mut Request) {
        if let Some(folder) = self.dialog.take().flatten() {
            self.choose_folder(folder);
        }
        if let Some(take) = self.take.take_if(|take| take.recorder.has_ended()) {
            player.record(None);
            if let Some(settings) = take.adapting {
                (request.config.flow, request.adapt_quality) = (settings, true);
            }
            player.notify(take.finish());
        } else if self.is_busy() {
            ui.ctx().request_repaint_after(TALLY_INTERVAL);
        }
    }

    /// Waits until the queue is on the disk, and gives the report. The source must be closed.
    pub fn close(self) -> Option<String> {
        self.take.map(RecordingInProgress::finish)
    }

    /// Shows the Record button, and beside it the tally. Returns whether the button was clicked.
    pub fn button(&self, ui: &mut Ui, player: &Player) -> bool {
        let running = self.is_busy() && player.is_recording();
        let (name, help) = match &self.take {
            Some(take) if running => ("Stop", format!("Recording to {}", take.path.display())),
            Some(_) => ("Saving…", String::new()),
            None => {
                let folder = self.folder.display();
                ("Record", format!("Stores the frames without loss, as a SER file in {folder}"))
            }
        };
        let symbol = IdSalt::new("record symbol");
        let enabled = running || !self.is_busy() && player.can_play();
        let button = ui.add_enabled_ui(enabled, |ui| {
            let button = Button::new((Atom::custom(symbol, Vec2::splat(10.0)), name));
            let shown =
                button.frame_when_inactive(running).min_size([76.0, 26.0].into()).atom_ui(ui);
            if let Some(room) = shown.rect(symbol) {
                let square = Rect::from_center_size(room.center(), Vec2::splat(10.0));
                ui.painter().rect_filled(square, if running { 1 } else { 5 }, theme::RECORDING);
            }
            shown.response.on_hover_text(Action::Record.hint(&help))
        });
        if let Some(take) = &self.take {
            let tally = take.recorder.tally();
            ui.add_space(6.0);
            let shown = ui.label(RichText::new(progress(&tally)).small());
            ui.add_space((TALLY_WIDTH_PT - shown.rect.width()).max(6.0));
            if let Some(losses) = tally.losses() {
                let text = RichText::new(format!("{} not stored", tally.lost()));
                ui.label(text.small().color(theme::palette(ui).alert)).on_hover_text(losses);
            }
        }
        button.inner.clicked()
    }

    /// The panel's section, which says where recordings go.
    pub fn section(&mut self, ui: &mut Ui) {
        controls::heading(ui, "Recording", false);
        ui.add(Label::new(RichText::new(self.folder.display().to_string()).small()).wrap());
        let button = ui.button("Change folder…").on_hover_text("Where Record puts its files. Once you choose a folder, snapshots and exports go there too.");
        if button.clicked() && !self.dialog.is_running() {
            let answer =
                file_dialog::open("Keep recordings in", PathTarget::Folder, Some(&self.folder), "");
            self.dialog.start(|| answer().ok().flatten());
        }
    }
}

impl RecordingInProgress {
    fn finish(self) -> String {
        let (tally, outcome) = self.recorder.finish();
        let summary = match tally.stored {
            0 => "Nothing was recorded".into(),
            _ => format!("Recorded {} to {}", progress(&tally), self.path.display()),
        };
        let fault = outcome.err().map(|error| format!("it stopped early: {error}"));
        let parts: Vec<_> = [summary].into_iter().chain(tally.losses()).chain(fault).collect();
        parts.join("; ")
    }
}

fn progress(tally: &RecordingProgress) -> String {
    let span = tally.span_s.map(|span_s| format!(", {span_s:.1} s")).unwrap_or_default();
    let frames = counted(tally.stored, "frame");
    format!("{frames}{span}, {} MB", tally.length_bytes.div_ceil(1_000_000))
}

fn unused_name(folder: &Path) -> PathBuf {
    let mut names = (1_u64..).map(|number| folder.join(format!("recording-{number:03}.ser")));
    names.find(|path| check_unused(path).is_ok()).expect("there are more numbers than files")
}

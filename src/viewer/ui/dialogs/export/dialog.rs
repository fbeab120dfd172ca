//! The Export dialog: what to write, of which frames, and where to.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use egui::{Align, Button, DragValue, Id, Label, Layout, Modal, RichText, ScrollArea, Ui, vec2};

use super::run::RunningExport;
use super::{place, progress};
use crate::engine::Backend;
use crate::output::files::{Existing, Format, has_extension};
use crate::output::job::Job;
use crate::output::job::request::{FileConflict, USUAL_STEP_PX};
use crate::render::annotations::theme;
use crate::settings::{Choice, Compare, Config};
use crate::source::footprint::fingerprint;
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::threads::Wake;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls::{fold, right_to_left};
use crate::viewer::ui::widgets::file_dialog::PathTarget;
use crate::viewer::ui::widgets::path_field::{PathField, PathInput};

const WIDTH_PT: f32 = 560.0;
const LABEL_WIDTH_PT: f32 = 118.0;
/// The dialog's height without its list of formats, which scrolls in a low window.
const REST_HEIGHT_PT: f32 = 310.0;
/// The number of frames that is suggested for a source without an end.
const USUAL_FRAMES: u64 = 300;
const MAX_FRAMES: u64 = u32::MAX as u64;

/// The factors by which a video can be slowed down, which are those of the window's own slow speeds.
const SLOWDOWNS: [u8; 4] = [1, 2, 4, 10];
/// How many of [`FORMATS`] are always listed. The rest are folded away.
const COMMON_FORMATS: usize = 4;
/// The formats in the order of the list, each with its label.
const FORMATS: [(Format, &str); 18] = [
    (Format::Overlay, "Video"),
    (Format::Figure, "Figure"),
    (Format::Probes, "Probes CSV"),
    (Format::Csv, "Field CSV"),
    (Format::Profiles, "Profiles CSV"),
    (Format::MeanProfiles, "Mean profiles"),
    (Format::Discharge, "Discharge CSV"),
    (Format::Spectra, "Spectra CSV"),
    (Format::Stats, "Statistics CSV"),
    (Format::Modes, "Modes CSV"),
    (Format::Tracks, "Tracks CSV"),
    (Format::Vtk, "ParaView"),
    (Format::Flo, "Flow .flo"),
    (Format::Npy, "Flow .npy"),
    (Format::Kitti, "Flow KITTI"),
    (Format::Confidence, "Confidence"),
    (Format::Uncertainty, "Uncertainty"),
    (Format::Color, "Colour PNG"),
];

pub(crate) enum ExportRequest {
    Start(Existing),
    Close,
}

pub(crate) struct ExportDialog {
    pub problem: Option<String>,
    format: Format,
    /// The first field and the last.
    range: [u64; 2],
    /// Whether the range goes on to the source's end, which is not known yet.
    is_open_ended: bool,
    /// The field for a figure, which is at first the one on show. A live source has none.
    figure_frame: Option<u64>,
    step_px: usize,
    slowdown: u8,
    field: PathField,
    /// How the suggested names start; `None` once the user has given one.
    stem: Option<String>,
    /// Whether the user has been told which file is in the way.
    may_replace: bool,
}

impl ExportDialog {
    /// Suggests a place in `folder`.
    pub fn new(
        last: Option<Self>,
        usual: Format,
        player: &Player,
        folder: &Path,
        wake: &Wake,
    ) -> Self {
        let stem = folder.join(place::stem(player));
        let is_endless = player.is_live() || player.spec == SourceSpec::Demo;
        let count = player.frame_count().or(is_endless.then_some(USUAL_FRAMES));
        let range = player.loop_range().or(count.map(|count| 0..count));
        let range = range.map(|range| [range.start, range.end.saturating_sub(1)]);
        let shown_frame = player.canvas.scene.as_ref().map(|scene| scene.span.frame);
        let mut dialog = Self {
            problem: None,
            format: last.as_ref().map_or(usual, |last| last.format),
            range: range.unwrap_or([0, USUAL_FRAMES - 1]),
            is_open_ended: range.is_none(),
            figure_frame: shown_frame.filter(|_| !player.is_live()),
            step_px: last.map_or(USUAL_STEP_PX, |last| last.step_px),
            slowdown: SLOWDOWNS
                .into_iter()
                .rfind(|&it| f64::from(it) * player.pace < 1.01)
                .unwrap_or(1),
            field: PathField::new(String::new(), wake.clone()),
            stem: Some(stem.display().to_string()),
            may_replace: false,
        };
        dialog.fit_path();
        dialog
    }

    pub fn job(
        &self,
        source: &SourceSpec,
        options: &SourceOptions,
        backend: Backend,
        config: Config,
        existing: Existing,
    ) -> Job {
        let (&Self { format, range: [first, last], step_px, .. }, output) = (self, self.path());
        let frames = match self.figure_frame {
            Some(frame) if self.is_of_one_field(&config) => frame..frame + 1,
            _ => first..if self.is_open_ended { u64::MAX } else { last + 1 },
        };
        Job {
            source: source.clone(),
            fingerprint: fingerprint(source, options),
            backend,
            config,
            settings_file: None,
            format,
            output,
            frames,
            step_px,
            frequencies_hz: Vec::new(),
            slowdown: self.slowdown,
            existing,
        }
    }

    fn is_of_one_field(&self, config: &Config) -> bool {
        self.format == Format::Figure && !config.view.sums_fields()
    }

    pub fn ask_about(&mut self, FileConflict { path, problem }: &FileConflict) {
        let what = if self.format.is_one_file() { "it" } else { "what is in the way" };
        self.problem = Some(format!("{}: {problem}. Replace {what}?", path.display()));
        self.may_replace = true;
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        player: &Player,
        config: &Config,
        run: Option<&RunningExport>,
    ) -> Option<ExportRequest> {
        let id = Id::unique(if run.is_some() { "exporting" } else { "export" });
        let shown = Modal::new(id).frame(theme::palette(ui).dialog()).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH_PT);
            ui.spacing_mut().item_spacing.y = 8.0;
            match run {
                Some(run) => progress::show(ui, run, self.format, &self.path()),
                None => return self.form(ui, player, config),
            }
            false
        });
        // A live source must stay as it is while its frames are taken.
        if shown.should_close() && run.is_none_or(|run| !run.is_live) {
            return Some(ExportRequest::Close);
        }
        shown.inner.then(|| match std::mem::take(&mut self.may_replace) {
            true => ExportRequest::Start(Existing::Replace),
            false => ExportRequest::Start(Existing::Keep),
        })
    }

    /// Shows the form. Returns whether to start the export.
    fn form(&mut self, ui: &mut Ui, player: &Player, config: &Config) -> bool {
        let choices = |it: &Self| (it.format, it.range, it.is_open_ended, it.field.typed.clone());
        let before = choices(self);
        ui.heading("Export");
        let room_pt = ui.ctx().content_rect().height() - REST_HEIGHT_PT;
        ScrollArea::vertical().max_height(room_pt).min_scrolled_height(room_pt).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let (common, rest) = FORMATS.split_at(COMMON_FORMATS);
            self.formats(ui, config, common);
            let is_in_use = rest.iter().any(|(format, _)| *format == self.format);
            fold(ui, "More formats", is_in_use, |ui| self.formats(ui, config, rest));
        });
        ui.separator();
        let is_of_one_field = self.is_of_one_field(config);
        match self.figure_frame.as_mut().filter(|_| is_of_one_field) {
            Some(frame) => {
                row(ui, "Frame", |ui| frame_field(ui, "Frame", frame, 0..=last_frame(player)))
            }
            None => row(ui, "Frames", |ui| self.frames(ui, player)),
        }
        if self.format == Format::Figure {
            row(ui, "Kind", |ui| {
                for &extension in self.format.extensions() {
                    let button = Button::new(extension.to_uppercase());
                    if ui.add(button.selected(has_extension(&self.path(), extension))).clicked() {
                        self.field.typed =
                            self.path().with_extension(extension).display().to_string();
                    }
                }
            });
        }
        if self.format == Format::Overlay {
            row(ui, "Speed", |ui| {
                for slowdown in SLOWDOWNS {
                    let name = if slowdown == 1 {
                        "As it is".into()
                    } else {
                        format!("{slowdown}× slower")
                    };
                    if ui.add(Button::new(name).selected(self.slowdown == slowdown)).clicked() {
                        self.slowdown = slowdown;
                    }
                }
            });
        }
        if self.format.has_grid() {
            row(ui, "Grid step", |ui| {
                let field = DragValue::new(&mut self.step_px).range(1..=1024).suffix(" px");
                ui.add(field).accessible_name("Grid step");
                ui.weak("between the vectors");
            });
        }
        let mut is_entered = false;
        row(ui, if self.format.is_one_file() { "File" } else { "Folder" }, |ui| {
            is_entered = right_to_left(ui, |ui| self.path_field(ui));
        });
        if choices(self) != before {
            (self.problem, self.may_replace) = (None, false);
        }
        let text = match &self.problem {
            Some(problem) => RichText::new(problem).color(theme::palette(ui).alert),
            None => RichText::new(note(player, config)).weak(),
        };
        ui.add(Label::new(text).wrap().selectable(self.problem.is_some()));
        let is_ready = !self.field.is_empty();
        right_to_left(ui, |ui| {
            let verb = if self.may_replace { "Replace" } else { "Export" };
            let go = ui.add_enabled(is_ready, Button::new(verb).selected(true));
            if ui.button("Cancel").clicked() {
                ui.close();
            }
            go.clicked() || is_entered && is_ready
        })
    }

    fn formats(&mut self, ui: &mut Ui, config: &Config, formats: &[(Format, &str)]) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &(format, name) in formats {
            let is_possible = !format.reads_probes() || !config.probes.is_empty();
            ui.horizontal(|ui| {
                let help = format!("On the command line: --format {}", format.name());
                let radio = egui::RadioButton::new(self.format == format, name);
                let radio = label_cell(ui, |ui| ui.add_enabled(is_possible, radio));
                if radio.on_hover_text(help).clicked() {
                    self.format = format;
                    self.fit_path();
                }
                ui.weak(match is_possible {
                    true => format.about(),
                    false => "Place a probe in the Measure tab first",
                });
            });
        }
    }

    fn frames(&mut self, ui: &mut Ui, player: &Player) {
        let [first, last] = &mut self.range;
        if player.is_live() {
            let mut count = *last + 1;
            ui.label("the next");
            frame_field(ui, "Number of frames", &mut count, 1..=MAX_FRAMES);
            *last = count - 1;
        } else {
            let end = last_frame(player);
            frame_field(ui, "First frame", first, 0..=end);
            if !self.is_open_ended {
                ui.label("to");
                frame_field(ui, "Last frame", last, *first..=end);
            }
        }
        match (&player.spec, player.frame_count()) {
            (SourceSpec::Demo, _) => _ = ui.weak("of the demo, which has no end"),
            _ if player.is_live() => _ = ui.checkbox(&mut self.is_open_ended, "or until stopped"),
            (_, Some(count)) if !self.is_open_ended => _ = ui.weak(format!("of {count}")),
            _ => _ = ui.checkbox(&mut self.is_open_ended, "to the end"),
        }
    }

    /// Shows the path field. Returns whether Enter was pressed in it.
    fn path_field(&mut self, ui: &mut Ui) -> bool {
        let target = match self.format.is_one_file() {
            true => PathTarget::NewFile(self.format.name(), self.format.extensions()),
            false => PathTarget::Folder,
        };
        match self.field.show(ui, "Export to", &self.path(), target) {
            Some(PathInput::Entered) => return true,
            Some(PathInput::Changed) => self.stem = None,
            Some(PathInput::Failed(problem)) => self.problem = Some(problem),
            None => {}
        }
        false
    }

    /// Makes the path suit the format.
    fn fit_path(&mut self) {
        let path = PathBuf::from(match &self.stem {
            Some(stem) => format!("{stem}-{}", self.format.name()),
            None => self.field.typed.trim().into(),
        });
        let is_stale = !self.format.is_one_file() || !self.format.suits(&path);
        let has_known_ending = Format::suiting(&path).any(Format::is_one_file);
        let path = if is_stale && has_known_ending { path.with_extension("") } else { path };
        self.field.typed = self.with_ending(path).display().to_string();
    }

    fn path(&self) -> PathBuf {
        self.with_ending(self.field.path())
    }

    fn with_ending(&self, path: PathBuf) -> PathBuf {
        match self.format.is_one_file() && !self.format.suits(&path) {
            true => path.with_added_extension(self.format.extension()),
            false => path,
        }
    }
}

fn last_frame(player: &Player) -> u64 {
    player.frame_count().map_or(MAX_FRAMES, |count| count.saturating_sub(1))
}

fn frame_field(ui: &mut Ui, name: &str, value: &mut u64, range: RangeInclusive<u64>) {
    let field = DragValue::new(value).range(range).update_while_editing(false);
    ui.add_sized([64.0, ui.spacing().interact_size.y], field).accessible_name(name);
}

fn note(player: &Player, config: &Config) -> String {
    let quality = config.flow.preset().map_or("custom", Choice::name);
    let live = match (player.is_live(), config.measure.compare) {
        (false, _) => "",
        (true, Compare::Reference) => " The first frame from now on becomes the reference.",
        (true, _) => {
            " Live frames are dropped if the flow is too slow; to lose none, record first."
        }
    };
    format!(
        "It uses the present settings, at {quality} quality, and saves them in a .toml file beside the result.{live}"
    )
}

fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        label_cell(ui, |ui| ui.label(label));
        contents(ui);
    });
}

fn label_cell<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(LABEL_WIDTH_PT, ui.spacing().interact_size.y);
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    });
    cell.inner
}

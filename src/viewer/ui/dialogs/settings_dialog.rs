//! The dialog that saves the settings to a file, loads them from one, or resets them.

use std::path::{Path, PathBuf};

use egui::{Button, Id, Label, Modal, RichText, Ui};

use crate::error::Error;
use crate::output::files::{self, Existing};
use crate::render::annotations::theme;
use crate::settings::file::SettingsFile;
use crate::settings::{Config, Overrides};
use crate::source::SourceSpec;
use crate::viewer::threads::Wake;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::Action;
use crate::viewer::ui::widgets::controls::right_to_left;
use crate::viewer::ui::widgets::file_dialog::PathTarget;
use crate::viewer::ui::widgets::path_field::{PathField, PathInput};

const WIDTH_PT: f32 = 520.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Save,
    Load,
    Reset,
}

impl Purpose {
    pub fn title(self) -> &'static str {
        match self {
            Self::Save => "Save settings",
            Self::Load => "Load settings",
            Self::Reset => "Reset all settings",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Save => {
                "The settings, the calibration and the probes, as one TOML file. With --settings, \
                 any command gives the numbers that you see here."
            }
            Self::Load => {
                "Replaces the settings, the calibration and the probes by those of a file."
            }
            Self::Reset => "Puts the layers, the flow and the tracks back to their defaults.",
        }
    }

    pub fn action(self) -> Option<Action> {
        match self {
            Self::Save => Some(Action::SaveSettings),
            Self::Load => Some(Action::LoadSettings),
            Self::Reset => None,
        }
    }
}

/// What has been done in the dialog, or is to be.
pub(crate) enum SettingsOutcome {
    Saved(PathBuf),
    Loaded(PathBuf, Box<Config>),
    Reset { with_source: bool },
}

/// The settings dialog, which is kept after it closes, to offer the same file again.
pub(crate) struct SettingsDialog {
    /// What the dialog is open for; `None` once it is closed.
    purpose: Option<Purpose>,
    /// The source that the path was meant for.
    spec: SourceSpec,
    field: PathField,
    problem: Option<String>,
    /// Whether the user has been told that the file exists.
    may_replace: bool,
    resets_source: bool,
}

impl SettingsDialog {
    pub fn new(purpose: Purpose, last: Option<Self>, player: &Player, wake: Wake) -> Self {
        let suggested = || {
            let path = match &player.spec {
                SourceSpec::Path(path) if !player.is_live() => {
                    let stem = path.file_stem().unwrap_or_default().display();
                    path.with_file_name(format!("{stem}-settings.toml"))
                }
                _ => "flowvane.toml".into(),
            };
            std::path::absolute(&path).unwrap_or(path).display().to_string()
        };
        let last = last.filter(|last| last.spec == player.spec || purpose == Purpose::Load);
        Self {
            purpose: Some(purpose),
            spec: player.spec.clone(),
            field: PathField::new(last.map_or_else(suggested, |last| last.field.typed), wake),
            problem: None,
            may_replace: false,
            resets_source: false,
        }
    }

    pub fn show(&mut self, ui: &Ui, config: &Config) -> Option<SettingsOutcome> {
        let purpose = self.purpose?;
        let modal = Modal::new(Id::unique("settings file")).frame(theme::palette(ui).dialog());
        let shown = modal.show(ui.ctx(), |ui| self.contents(ui, purpose));
        let outcome = match (shown.inner, purpose) {
            (false, _) => None,
            (true, Purpose::Save) => self.save(config),
            (true, Purpose::Load) => self.load(&self.path()),
            (true, Purpose::Reset) => {
                Some(SettingsOutcome::Reset { with_source: self.resets_source })
            }
        };
        if outcome.is_some() || shown.should_close() {
            self.purpose = None;
        }
        outcome
    }

    /// Shows the form. Returns whether the user has confirmed it.
    fn contents(&mut self, ui: &mut Ui, purpose: Purpose) -> bool {
        ui.set_width(WIDTH_PT);
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.heading(purpose.title());
        ui.weak(purpose.help());
        let mut is_entered = false;
        if purpose == Purpose::Reset {
            let text = "Also this source's calibration, probes, levels and orientation";
            ui.checkbox(&mut self.resets_source, text);
        } else {
            is_entered = right_to_left(ui, |ui| self.path_field(ui, purpose));
        }
        if let Some(problem) = &self.problem {
            let text = RichText::new(problem).color(theme::palette(ui).alert);
            ui.add(Label::new(text).wrap().selectable(true));
        }
        let verb = match purpose {
            Purpose::Save if self.may_replace => "Replace",
            Purpose::Save => "Save",
            Purpose::Load => "Load",
            Purpose::Reset => "Reset all",
        };
        let is_ready = purpose == Purpose::Reset || !self.field.is_empty();
        right_to_left(ui, |ui| {
            let go = ui.add_enabled(is_ready, Button::new(verb).selected(true));
            if ui.button("Cancel").clicked() {
                ui.close();
            }
            go.clicked() || is_entered && is_ready
        })
    }

    /// Shows the path field. Returns whether Enter was pressed in it.
    fn path_field(&mut self, ui: &mut Ui, purpose: Purpose) -> bool {
        let target =
            if purpose == Purpose::Save { PathTarget::NewFile } else { PathTarget::OldFile };
        match self.field.show(ui, "Settings file", &self.path(), target("Settings", &["toml"])) {
            Some(PathInput::Entered) => return true,
            Some(PathInput::Changed) => (self.problem, self.may_replace) = (None, false),
            Some(PathInput::Failed(problem)) => self.problem = Some(problem),
            None => {}
        }
        false
    }

    /// The typed path, with `.toml` added if it has no extension and names no file.
    fn path(&self) -> PathBuf {
        let path = self.field.path();
        if path.extension().is_none() && !path.exists() {
            path.with_extension("toml")
        } else {
            path
        }
    }

    fn save(&mut self, config: &Config) -> Option<SettingsOutcome> {
        let path = self.path();
        if path.is_file() && !self.may_replace {
            self.problem = Some(format!("{} exists. Replace it?", path.display()));
            self.may_replace = true;
            return None;
        }
        let existing = if self.may_replace { Existing::Replace } else { Existing::Keep };
        let write =
            |out: &mut dyn std::io::Write| out.write_all(config.to_toml(path.parent()).as_bytes());
        let written = check_plain(&path).and_then(|()| files::save(&path, existing, write));
        self.succeeded(written).map(|()| SettingsOutcome::Saved(path))
    }

    /// Loads a settings file and closes the dialog, unless the file has a fault to show.
    pub fn load(&mut self, path: &Path) -> Option<SettingsOutcome> {
        self.field.typed = path.display().to_string();
        let file = check_plain(path).and_then(|()| SettingsFile::read(path));
        let config =
            self.succeeded(file.and_then(|file| Overrides::from(file).over(Config::default())))?;
        self.purpose = None;
        Some(SettingsOutcome::Loaded(path.into(), Box::new(config)))
    }

    fn succeeded<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        self.field.wants_focus = true;
        outcome.map_err(|error| self.problem = Some(error.to_string())).ok()
    }
}

/// Refuses anything but a regular file, since a pipe or a device could block the window for good.
fn check_plain(path: &Path) -> Result<(), Error> {
    match path.exists() && !path.is_file() {
        true => Err(Error::file(path, "this is a folder or a device; name a file")),
        false => Ok(()),
    }
}

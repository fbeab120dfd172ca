//! The dialog that saves the settings to a file, loads them from one, or resets them.

use std::path::{Path, PathBuf};

use egui::{Button, Id, Label, Modal, RichText, Ui};

use super::controls::right_to_left;
use super::keys::Action;
use super::path_field::{Input, PathField, Target};
use super::player::Player;
use super::theme;
use crate::error::Error;
use crate::export::{self, Existing};
use crate::pipeline::Wake;
use crate::settings::{Saved, file};
use crate::source::SourceSpec;

const WIDTH_PT: f32 = 520.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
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
pub(super) enum Wish {
    Saved(PathBuf),
    Loaded(PathBuf, Box<Saved>),
    Reset { with_source: bool },
}

/// It outlasts its closing, to offer the same file again.
pub(super) struct SettingsDialog {
    /// `None` once it is closed.
    purpose: Option<Purpose>,
    /// The source that the path was meant for.
    spec: SourceSpec,
    field: PathField,
    problem: Option<String>,
    /// The user has been told that the file exists.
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

    pub fn show(&mut self, ui: &Ui, saved: &Saved) -> Option<Wish> {
        let purpose = self.purpose?;
        let modal = Modal::new(Id::unique("settings file")).frame(theme::palette(ui).dialog());
        let shown = modal.show(ui.ctx(), |ui| self.contents(ui, purpose));
        let wish = match (shown.inner, purpose) {
            (false, _) => None,
            (true, Purpose::Save) => self.save(saved),
            (true, Purpose::Load) => self.load(&self.path()),
            (true, Purpose::Reset) => Some(Wish::Reset { with_source: self.resets_source }),
        };
        if wish.is_some() || shown.should_close() {
            self.purpose = None;
        }
        wish
    }

    /// Says whether to go ahead.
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

    /// Says whether Enter was pressed in it.
    fn path_field(&mut self, ui: &mut Ui, purpose: Purpose) -> bool {
        let target = if purpose == Purpose::Save { Target::NewFile } else { Target::OldFile };
        match self.field.show(ui, "Settings file", &self.path(), target("Settings", &["toml"])) {
            Some(Input::Entered) => return true,
            Some(Input::Changed) => (self.problem, self.may_replace) = (None, false),
            Some(Input::Failed(problem)) => self.problem = Some(problem),
            None => {}
        }
        false
    }

    /// The path as it is meant: with its extension.
    fn path(&self) -> PathBuf {
        let path = self.field.path();
        if path.extension().is_none() && !path.exists() {
            path.with_extension("toml")
        } else {
            path
        }
    }

    fn save(&mut self, saved: &Saved) -> Option<Wish> {
        let path = self.path();
        if path.is_file() && !self.may_replace {
            self.problem = Some(format!("{} exists. Replace it?", path.display()));
            self.may_replace = true;
            return None;
        }
        let existing = if self.may_replace { Existing::Replace } else { Existing::Keep };
        let write = |out: &mut dyn std::io::Write| out.write_all(saved.to_toml().as_bytes());
        let written = check_plain(&path).and_then(|()| export::save(&path, existing, write));
        self.succeeded(written).map(|()| Wish::Saved(path))
    }

    /// Closes the dialog, unless the file has a fault to show.
    pub fn load(&mut self, path: &Path) -> Option<Wish> {
        self.field.typed = path.display().to_string();
        let saved = self.succeeded(check_plain(path).and_then(|()| file::load(path)))?;
        self.purpose = None;
        Some(Wish::Loaded(path.into(), Box::new(saved)))
    }

    fn succeeded<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        self.field.wants_focus = true;
        outcome.map_err(|error| self.problem = Some(error.to_string())).ok()
    }
}

/// A pipe or a device could hold up the window for good.
fn check_plain(path: &Path) -> Result<(), Error> {
    match path.exists() && !path.is_file() {
        true => Err(Error::file(path, "this is a folder or a device; name a file")),
        false => Ok(()),
    }
}

//! The dialog that saves the settings to a file, loads them from one, or resets them.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Id, Key, Label, Layout, Modal, RichText, TextEdit, Ui};

use super::keys::Action;
use super::picker::{self, Errand};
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
    /// The source that `typed` was meant for.
    spec: SourceSpec,
    typed: String,
    problem: Option<String>,
    /// The user has been told that the file exists.
    may_replace: bool,
    resets_source: bool,
    wants_focus: bool,
    browsing: Errand<Result<Option<PathBuf>, &'static str>>,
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
            typed: last.map_or_else(suggested, |last| last.typed),
            problem: None,
            may_replace: false,
            resets_source: false,
            wants_focus: true,
            browsing: Errand::new(wake),
        }
    }

    pub fn show(&mut self, ui: &Ui, saved: &Saved) -> Option<Wish> {
        let purpose = self.purpose?;
        match self.browsing.take() {
            Some(Ok(Some(path))) => {
                (self.typed, self.wants_focus) = (path.display().to_string(), true);
                (self.problem, self.may_replace) = (None, false);
            }
            Some(Err(problem)) => self.problem = Some(format!("{problem}, or type the path.")),
            _ => {}
        }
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
        let is_ready = purpose == Purpose::Reset || !self.typed.trim().is_empty();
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
        if ui.button("Browse…").clicked() && !self.browsing.is_running() {
            let path = self.path();
            let dialog = rfd::AsyncFileDialog::new().set_title(purpose.title());
            let dialog = dialog.add_filter("Settings", &["toml"]);
            let dialog = dialog.set_directory(path.parent().unwrap_or(&path));
            if purpose == Purpose::Save {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                self.browsing.start(picker::answer(dialog.set_file_name(name).save_file()));
            } else {
                self.browsing.start(picker::answer(dialog.pick_file()));
            }
        }
        let field = TextEdit::singleline(&mut self.typed).align(egui::Align2::LEFT_CENTER);
        let size = [ui.available_width(), ui.spacing().interact_size.y];
        let field = ui.add_sized(size, field).accessible_name("Settings file");
        if field.changed() {
            (self.problem, self.may_replace) = (None, false);
        }
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// The path as it is meant: with its extension.
    fn path(&self) -> PathBuf {
        let path = typed_path(&self.typed);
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
        self.typed = path.display().to_string();
        let saved = self.succeeded(check_plain(path).and_then(|()| file::load(path)))?;
        self.purpose = None;
        Some(Wish::Loaded(path.into(), Box::new(saved)))
    }

    fn succeeded<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        self.wants_focus = true;
        outcome.map_err(|error| self.problem = Some(error.to_string())).ok()
    }
}

/// A whole path from what was typed: without quotes, and with `~` for the home folder.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let at_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    let path = at_home.unwrap_or_else(|| path.into());
    std::path::absolute(&path).unwrap_or(path)
}

/// A pipe or a device could hold up the window for good.
fn check_plain(path: &Path) -> Result<(), Error> {
    match path.exists() && !path.is_file() {
        true => Err(Error::file(path, "this is a folder or a device; name a file")),
        false => Ok(()),
    }
}

pub(super) fn right_to_left(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

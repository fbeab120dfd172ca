//! A path that is typed or browsed for, in a dialog.

use std::path::{Path, PathBuf};

use egui::{Align2, Key, TextEdit, Ui};

use super::background::BackgroundTask;
use super::file_dialog::{self, PathTarget, Picked};
use crate::viewer::threads::Wake;

pub(crate) enum PathInput {
    Changed,
    Entered,
    /// The system's dialog did not open, for this reason.
    Failed(String),
}

pub(crate) struct PathField {
    pub typed: String,
    pub wants_focus: bool,
    browsing: BackgroundTask<Picked>,
}

impl PathField {
    pub fn new(typed: String, wake: Wake) -> Self {
        Self { typed, wants_focus: true, browsing: BackgroundTask::new(wake) }
    }

    pub fn is_empty(&self) -> bool {
        self.typed.trim().is_empty()
    }

    pub fn path(&self) -> PathBuf {
        typed_path(&self.typed)
    }

    /// Fills a row that runs from right to left. `meant` is the path with its extension.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        meant: &Path,
        target: PathTarget,
    ) -> Option<PathInput> {
        if ui.button("Browse…").clicked() && !self.browsing.is_running() {
            let file_name = meant.file_name().unwrap_or_default().to_string_lossy();
            self.browsing.start(file_dialog::open(name, target, meant.parent(), &file_name));
        }
        let browsed = match self.browsing.take() {
            Some(Ok(Some(path))) => {
                (self.typed, self.wants_focus) = (path.display().to_string(), true);
                Some(PathInput::Changed)
            }
            Some(Err(problem)) => Some(PathInput::Failed(format!("{problem}, or type the path."))),
            _ => None,
        };
        let field = TextEdit::singleline(&mut self.typed).align(Align2::LEFT_CENTER);
        let size = [ui.available_width(), ui.spacing().interact_size.y];
        let field = ui.add_sized(size, field).accessible_name(name);
        let field = field.on_hover_text(meant.display().to_string());
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let edited = field.changed().then_some(PathInput::Changed);
        browsed.or(edited).or(is_entered.then_some(PathInput::Entered))
    }
}

/// A whole path from what was typed: without quotes, and with `~` for the home folder.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let at_home = |rest| Some(dirs::home_dir()?.join(rest));
    let path = path.strip_prefix("~").ok().and_then(at_home).unwrap_or_else(|| path.into());
    std::path::absolute(&path).unwrap_or(path)
}

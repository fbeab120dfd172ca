//! The settings of an export, kept beside it in a file that `--settings` loads.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::whole_file::{Draft, Existing};
use crate::error::Result;
use crate::settings::{Config, file};

/// Only a file that starts so is ever replaced.
const FIRST_LINE: &str = "# The settings of a flowvane export; --settings loads them.\n";
const NAME_IN_FOLDER: &str = "export-settings.toml";

/// What stands where the settings belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Nothing,
    /// These very settings, whoever wrote them.
    Same,
    /// Those of another export.
    Other,
    /// A file that no export wrote.
    Foreign,
}

pub(crate) struct Sidecar<'a> {
    pub path: PathBuf,
    config: &'a Config,
}

impl<'a> Sidecar<'a> {
    pub fn in_folder(folder: &Path, config: &'a Config) -> Self {
        Self { path: folder.join(NAME_IN_FOLDER), config }
    }

    pub fn beside(file: &Path, config: &'a Config) -> Self {
        Self { path: super::settings_beside(file), config }
    }

    pub fn look(&self) -> Found {
        let mut start = [0; FIRST_LINE.len()];
        if self.path.symlink_metadata().is_err() {
            Found::Nothing
        } else if !self.path.is_file() {
            Found::Foreign
        } else if file::load(&self.path).is_ok_and(|old| old.to_toml() == self.config.to_toml()) {
            Found::Same
        } else if File::open(&self.path).and_then(|mut old| old.read_exact(&mut start)).is_ok()
            && start == FIRST_LINE.as_bytes()
        {
            Found::Other
        } else {
            Found::Foreign
        }
    }

    /// Writes the settings unless they are there. `between` runs once they are safe on the disk and
    /// before they appear, so that a failure of either leaves neither.
    pub fn write(&self, existing: Existing, between: impl FnOnce() -> Result<()>) -> Result<()> {
        let existing = match self.look() {
            Found::Same => return between(),
            Found::Other => existing,
            Found::Nothing | Found::Foreign => Existing::Keep,
        };
        let mut draft = Draft::create(&self.path, existing)?;
        draft.write(|out| write!(out, "{FIRST_LINE}{}", self.config.to_toml()).and(out.flush()))?;
        between()?;
        // A run beside this one may have been quicker.
        draft.finish().or_else(|error| if self.look() == Found::Same { Ok(()) } else { Err(error) })
    }
}

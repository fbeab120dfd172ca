//! The settings of an export, kept beside it in a file that `--settings` loads.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::format::Format;
use super::whole_file::{Draft, Existing};
use crate::error::Result;
use crate::settings::{Choice, Config};
use crate::source::recording::settings_beside;

/// The first line of a sidecar. Only a file that starts with it is ever replaced.
const FIRST_LINE: &str = "# The settings of a flowvane export; --settings loads them.\n";
/// The start of the second line of a folder's sidecar.
const ORIGIN_START: &str = "# The folder holds ";
const NAME_IN_FOLDER: &str = "export-settings.toml";

/// What is found at the sidecar's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Nothing,
    /// The same settings, whoever wrote them.
    Same,
    /// The settings of another export.
    Other,
    /// A file that no export wrote.
    Foreign,
}

pub(crate) struct Sidecar<'a> {
    pub path: PathBuf,
    config: &'a Config,
    /// A description of the format and the source of a folder's fields. `None` for a single file.
    origin: Option<String>,
}

impl<'a> Sidecar<'a> {
    pub fn in_folder(folder: &Path, config: &'a Config, origin: String) -> Self {
        Self { path: folder.join(NAME_IN_FOLDER), config, origin: Some(origin) }
    }

    pub fn beside(file: &Path, config: &'a Config) -> Self {
        Self { path: settings_beside(file), config, origin: None }
    }

    pub fn look(&self) -> Found {
        if self.path.symlink_metadata().is_err() {
            Found::Nothing
        } else if !self.path.is_file() {
            Found::Foreign
        } else if Config::load(&self.path)
            .is_ok_and(|old| self.text_of(&old) == self.text_of(self.config))
        {
            Found::Same
        } else if self.is_own() {
            Found::Other
        } else {
            Found::Foreign
        }
    }

    /// Whether an export has written the file that is there.
    pub fn is_own(&self) -> bool {
        self.start().starts_with(FIRST_LINE)
    }

    /// Whether the file that is there names this folder's origin; `None` if it names none.
    pub fn has_same_origin(&self) -> Option<bool> {
        Some(self.stated_origin()? == *self.origin.as_ref()?)
    }

    /// The format of the folder's fields, if the file that is there names one.
    pub fn stated_format(&self) -> Option<Format> {
        Format::from_name(self.stated_origin()?.split(' ').next()?)
    }

    fn stated_origin(&self) -> Option<String> {
        Some(self.start().lines().nth(1)?.strip_prefix(ORIGIN_START)?.to_owned())
    }

    fn text_of(&self, config: &Config) -> String {
        config.to_toml(self.path.parent())
    }

    fn start(&self) -> String {
        let mut bytes = Vec::new();
        if self.path.is_file() {
            File::open(&self.path).and_then(|file| file.take(1024).read_to_end(&mut bytes)).ok();
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Writes the settings unless they are there. `between` runs once they are safe on the disk and
    /// before they appear, so that a failure of either leaves neither.
    pub fn write(&self, existing: Existing, between: impl FnOnce() -> Result<()>) -> Result<()> {
        let existing = match self.look() {
            Found::Same
                if self.origin.is_some()
                    && self.is_own()
                    && self.has_same_origin() != Some(true) =>
            {
                Existing::Replace
            }
            Found::Same => return between(),
            Found::Other => existing,
            Found::Nothing | Found::Foreign => Existing::Keep,
        };
        let mut draft = Draft::create(&self.path, existing)?;
        let origin = self
            .origin
            .as_ref()
            .map(|origin| format!("{ORIGIN_START}{origin}\n"))
            .unwrap_or_default();
        draft.write(|out| {
            write!(out, "{FIRST_LINE}{origin}{}", self.text_of(self.config)).and(out.flush())
        })?;
        between()?;
        // A concurrent run may have written the same settings first.
        draft.finish().or_else(|error| if self.look() == Found::Same { Ok(()) } else { Err(error) })
    }
}

//! What flowvane keeps with a SER recording of its own, so that it replays as its source measured.

use std::fmt;
use std::path::{Path, PathBuf};

use super::interface::ends_in;
use super::spec::SourceSpec;
use crate::error::Result;
use crate::settings::file::SettingsFile;

/// Where the header has its text field for the telescope, and how long that is.
pub(crate) const NOTES_OFFSET: usize = 122;
const NOTES_BYTES: usize = 40;
/// The first words of the notes, with their version.
const NOTES_START: &str = "flowvane 1";

/// Facts that SER has no field for. They are stored as words in the field for the telescope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The frames came from a lossy video, so one that repeats another is only nearly the same.
    pub is_lossy: bool,
    /// The source had no times. Any in the file count its frames, a second for each, and so keep its gaps.
    pub is_untimed: bool,
    /// The source's times were exact, so that they hold no jitter to be evened out.
    pub is_exact: bool,
}

impl Notes {
    pub(super) fn of_header(header: &[u8]) -> Self {
        let text = String::from_utf8_lossy(&header[NOTES_OFFSET..][..NOTES_BYTES]);
        let words = text.trim_end_matches('\0').strip_prefix(NOTES_START).unwrap_or_default();
        let has = |word| words.split(' ').any(|own| own == word);
        Self { is_lossy: has("lossy"), is_untimed: has("untimed"), is_exact: has("exact") }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |is_so, word| if is_so { word } else { "" };
        write!(
            out,
            "{NOTES_START}{}{}{}",
            word(self.is_lossy, " lossy"),
            word(self.is_untimed, " untimed"),
            word(self.is_exact, " exact")
        )
    }
}

/// Where a recording's settings stand.
pub(crate) fn settings_beside(recording: &Path) -> PathBuf {
    recording.with_added_extension("toml")
}

/// The settings that were stored with a source, if it is a recording that has them.
pub(crate) fn recorded_settings(source: &SourceSpec) -> Result<Option<SettingsFile>> {
    let SourceSpec::Path(path) = source else { return Ok(None) };
    let beside =
        Some(settings_beside(path)).filter(|beside| ends_in(path, &["ser"]) && beside.is_file());
    beside.map(|beside| SettingsFile::read(&beside)).transpose()
}

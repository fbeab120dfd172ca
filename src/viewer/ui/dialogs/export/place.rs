//! The one place to which snapshots, plots and exports go.

use std::path::{Path, PathBuf};

use crate::source::SourceSpec;
use crate::source::images::folder::FilePattern;
use crate::viewer::ui::panels::recording::Recording;
use crate::viewer::ui::player::Player;

/// The folder that the user has chosen. Otherwise it is the source's own if that can be written to, and
/// else the one for recordings.
pub(crate) fn folder(player: &Player, recording: &Recording) -> PathBuf {
    let beside = || Some(stored_path(player)?.parent()?.to_owned()).filter(|it| is_writable(it));
    recording.chosen_folder().or_else(beside).unwrap_or_else(|| recording.folder.clone())
}

/// How the names of a source's exports start.
pub(super) fn stem(player: &Player) -> PathBuf {
    match stored_path(player) {
        Some(path) => path.file_stem().unwrap_or_default().into(),
        None if player.spec == SourceSpec::Demo => "demo".into(),
        None => "live".into(),
    }
}

/// The source's file or folder, which for a pattern is the folder of its files.
fn stored_path(player: &Player) -> Option<PathBuf> {
    let SourceSpec::Path(path) = &player.spec else { return None };
    let path = std::path::absolute(path).ok().filter(|_| !player.is_live())?;
    Some(FilePattern::parse(&path).map_or(path, |pattern| pattern.folder))
}

fn is_writable(folder: &Path) -> bool {
    tempfile::tempfile_in(folder).is_ok()
}

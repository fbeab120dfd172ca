//! Tracks as one CSV file, with a row for each point in each frame.

use std::io::ErrorKind;
use std::path::Path;

use super::whole_file::{Draft, write_error};
use super::{Existing, check_writable};
use crate::error::Result;
use crate::track::Track;

/// The file appears only when it is finished.
pub(crate) struct TrackTable(Draft);

impl TrackTable {
    /// Refuses at once if the file would replace another unasked.
    pub fn create(path: &Path, existing: Existing) -> Result<Self> {
        check_writable(path)?;
        if existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return Err(write_error(path, &ErrorKind::AlreadyExists.into()));
        }
        let mut draft = Draft::create(path, existing)?;
        draft.write(|out| writeln!(out, "frame,id,x_px,y_px"))?;
        Ok(Self(draft))
    }

    pub fn write(&mut self, frame: u64, tracks: &[Track]) -> Result<()> {
        self.0.write(|out| {
            tracks.iter().try_for_each(|Track { id, position_px: [x, y] }| {
                writeln!(out, "{frame},{id},{x:.3},{y:.3}")
            })
        })
    }

    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_written_as_its_fixture() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tracks.csv");
        let track = |id, position_px| Track { id, position_px };
        let mut table = TrackTable::create(&path, Existing::Keep).unwrap();
        table.write(7, &[track(0, [12.0, 4.0]), track(1, [310.0, 95.0])]).unwrap();
        table.write(8, &[track(1, [311.2504, 94.5]), track(2, [40.0, 61.0])]).unwrap();
        assert!(!path.exists());
        table.finish().unwrap();
        assert_eq!(std::fs::read(path).unwrap(), include_bytes!("../../tests/fixtures/tracks.csv"));
    }
}

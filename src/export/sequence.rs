//! A folder of numbered fields, with their times in `frames.csv`.
//!
//! Several runs can fill one folder, in any order or at once, each with its own range of frames.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::whole_file::write_error;
use super::{Existing, FlowFormat, check_writable, save};
use crate::error::{Error, Result};
use crate::flow::FlowField;

const TABLE_NAME: &str = "frames.csv";
const TABLE_HEADER: &str = "frame,time_s,dt_s\n";

pub(crate) struct Sequence {
    folder: PathBuf,
    format: FlowFormat,
    existing: Existing,
}

impl Sequence {
    /// Makes the folder, and refuses at once if writing `frames` would replace a file unasked.
    pub fn create(
        folder: &Path,
        format: FlowFormat,
        frames: &Range<u64>,
        existing: Existing,
    ) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Error::file(folder, "this is a file; name a folder"),
            _ => write_error(folder, &error),
        })?;
        let sequence = Self { folder: folder.to_owned(), format, existing };
        let table = folder.join(TABLE_NAME);
        check_writable(&table)?;
        let is_foreign =
            |text: Vec<u8>| !text.is_empty() && !text.starts_with(TABLE_HEADER.as_bytes());
        let foreign_table = fs::read(&table).is_ok_and(is_foreign).then_some(table);
        if existing == Existing::Keep {
            if let Some(taken) = sequence.first_field_in(frames)?.or(foreign_table) {
                return Err(write_error(&taken, &ErrorKind::AlreadyExists.into()));
            }
        } else if let Some(table) = foreign_table {
            fs::remove_file(&table).map_err(|error| write_error(&table, &error))?;
        }
        Ok(sequence)
    }

    fn first_field_in(&self, frames: &Range<u64>) -> Result<Option<PathBuf>> {
        let entries =
            fs::read_dir(&self.folder).map_err(|error| Error::file(&self.folder, error))?;
        let index_of = |path: PathBuf| {
            let index = path.file_stem()?.to_str()?.parse().ok()?;
            (frames.contains(&index) && path == self.path_of(index)).then_some(index)
        };
        let first = entries.flatten().filter_map(|entry| index_of(entry.path())).min();
        Ok(first.map(|index| self.path_of(index)))
    }

    fn path_of(&self, index: u64) -> PathBuf {
        self.folder.join(format!("{index:06}.{}", self.format.extension()))
    }

    /// Writes the flow from frame `index` to the next, whose times are `times_s`. Its row follows
    /// at once, so that the table is complete wherever the run is stopped.
    pub fn write(&self, index: u64, times_s: [Option<f64>; 2], flow: FlowField<'_>) -> Result<()> {
        save(&self.path_of(index), self.existing, |out| self.format.write(out, flow))?;
        let dt_s = times_s[1].zip(times_s[0]).map(|(later, earlier)| later - earlier);
        let [time, dt] = [times_s[0], dt_s]
            .map(|seconds| seconds.map(|s| format!("{s:.7}")).unwrap_or_default());
        self.edit_table(|table| {
            let length = table.seek(io::SeekFrom::End(0))?;
            let header = if length == 0 { TABLE_HEADER } else { "" };
            table.write_all(format!("{header}{index},{time},{dt}\n").as_bytes()).or_else(|error| {
                table.set_len(length)?;
                Err(error)
            })
        })
    }

    /// Puts the table in order of frames, keeping the newest row of each.
    pub fn finish(self) -> Result<()> {
        self.edit_table(|table| {
            let mut text = String::new();
            table.read_to_string(&mut text)?;
            let rows: BTreeMap<u64, &str> = (text.split_inclusive('\n'))
                .filter_map(|row| Some((row.split_once(',')?.0.parse().ok()?, row)))
                .collect();
            let sorted: String = [TABLE_HEADER].into_iter().chain(rows.into_values()).collect();
            table.rewind()?;
            table.write_all(sorted.as_bytes())?;
            table.set_len(sorted.len() as u64)
        })
    }

    fn edit_table(&self, edit: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        let path = self.folder.join(TABLE_NAME);
        let opened =
            File::options().read(true).write(true).create(true).truncate(false).open(&path);
        opened
            .and_then(|mut table| {
                // Some network file systems have no locks, which matters only to runs side by side.
                let _ = table.lock();
                edit(&mut table)
            })
            .map_err(|error| write_error(&path, &error))
    }
}

//! A folder of numbered fields, with their times in `frames.csv`.
//!
//! Several runs can fill one folder, in any order or at once, each with its own range of frames.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::ops::Range;
use std::path::PathBuf;

use super::cell;
use super::format::{Format, has_extension};
use super::whole_file::{Draft, Existing, check_writable, save, write_error};
use super::{png, vtk};
use crate::analysis::Span;
use crate::error::Result;
use crate::settings::Choice;

const TABLE_NAME: &str = "frames.csv";
const TABLE_HEADER: &str = "frame,time_s,dt_s\n";
/// The file that ParaView opens, in a folder of its grids.
const SERIES_NAME: &str = "fields.pvd";

pub(crate) struct Sequence {
    pub folder: PathBuf,
    pub format: Format,
    pub existing: Existing,
}

impl Sequence {
    /// The first file that writing the fields of `frames` would replace.
    pub fn first_taken(&self, frames: &Range<u64>) -> Option<PathBuf> {
        let taken = self
            .numbered_files()
            .into_iter()
            .filter(|(index, path)| frames.contains(index) && *path == self.path_of(*index));
        taken.min().map(|(_, path)| path)
    }

    /// The files in the folder that are named like fields of any format, each with its number.
    pub fn numbered_files(&self) -> Vec<(u64, PathBuf)> {
        let numbered = |path: PathBuf| {
            let index: u64 = path.file_stem()?.to_str()?.parse().ok()?;
            let is_named_for = |format: &Format| {
                !format.is_one_file()
                    && path
                        == Self { format: *format, folder: self.folder.clone(), ..*self }
                            .path_of(index)
            };
            Format::ALL.iter().any(is_named_for).then_some((index, path))
        };
        fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| numbered(entry.path()))
            .collect()
    }

    /// The numbered files that exports of a `format` have written, which are those that the table lists, and
    /// then all others.
    pub fn own_and_foreign(&self, format: Format) -> [Vec<(u64, PathBuf)>; 2] {
        // The lock keeps out a run that is between naming a field and listing it.
        let table =
            File::open(self.folder.join(TABLE_NAME)).inspect(|table| _ = table.lock_shared());
        let text = table
            .as_ref()
            .ok()
            .and_then(|table| io::read_to_string(table).ok())
            .unwrap_or_default();
        let rows = text.strip_prefix(TABLE_HEADER).unwrap_or_default().lines();
        let listed =
            BTreeSet::<u64>::from_iter(rows.filter_map(|row| row.split_once(',')?.0.parse().ok()));
        let (own, foreign) = self.numbered_files().into_iter().partition(|(index, path)| {
            listed.contains(index)
                && has_extension(path, format.extension())
                && (!has_extension(path, "png") || png::is_own(path))
        });
        [own, foreign]
    }

    /// Removes the fields of an earlier export of a `format`, and the files that list them.
    pub fn clear(&self, format: Format) -> Result<()> {
        let table = Some(self.folder.join(TABLE_NAME)).filter(|table| table.exists());
        let series = Some(self.folder.join(SERIES_NAME))
            .filter(|it| fs::read(it).is_ok_and(|text| vtk::is_own(&text)));
        let [own, _] = self.own_and_foreign(format);
        let mut old = own.into_iter().map(|(_, path)| path).chain(table).chain(series);
        old.try_for_each(|path| fs::remove_file(&path).map_err(|error| write_error(&path, error)))
    }

    /// A file that has the name of the table or of the series, if no export has written it.
    pub fn foreign_list(&self) -> Option<PathBuf> {
        let foreign = |name: &str, is_own: fn(&[u8]) -> bool| {
            let path = self.folder.join(name);
            fs::read(&path).is_ok_and(|text| !text.is_empty() && !is_own(&text)).then_some(path)
        };
        foreign(TABLE_NAME, |text| text.starts_with(TABLE_HEADER.as_bytes()))
            .or_else(|| foreign(SERIES_NAME, vtk::is_own).filter(|_| self.format == Format::Vtk))
    }

    /// Makes the folder, and sees that it can be written to.
    pub fn prepare(&self) -> Result<()> {
        fs::create_dir_all(&self.folder).map_err(|error| write_error(&self.folder, error))?;
        check_writable(&self.folder.join(TABLE_NAME))
    }

    fn path_of(&self, index: u64) -> PathBuf {
        self.folder.join(self.name_of(index))
    }

    fn name_of(&self, index: u64) -> String {
        format!("{index:06}.{}", self.format.extension())
    }

    /// Writes the field of `span`, under a hidden name.
    pub fn draft(
        &self,
        span: &Span,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Draft> {
        let mut draft = Draft::create(&self.path_of(span.frame), self.existing)?;
        draft.write(write).map(|()| draft)
    }

    /// Gives a field's draft its final name. Its row follows at once, so that the table is complete wherever
    /// the run is stopped.
    pub fn publish(&self, span: &Span, draft: Draft) -> Result<()> {
        let path = self.path_of(span.frame);
        let [time, dt] = [span.time_s, span.dt_s].map(cell::seconds);
        let mut named = None;
        let listed = self.edit_table(|table| {
            if named.insert(draft.finish()).is_err() {
                return Ok(());
            }
            let length = table.seek(io::SeekFrom::End(0))?;
            let header = if length == 0 { TABLE_HEADER } else { "" };
            let row = format!("{header}{},{time},{dt}\n", span.frame);
            table.write_all(row.as_bytes()).or_else(|error| table.set_len(length).and(Err(error)))
        });
        // On a full disk, leave neither a field without its row nor a table without its header.
        if listed.is_err() && matches!(named, Some(Ok(()))) && self.existing == Existing::Keep {
            fs::remove_file(path).ok();
        }
        named.transpose().and(listed).inspect_err(|_| {
            let table = self.folder.join(TABLE_NAME);
            if table.metadata().is_ok_and(|table| table.len() == 0) {
                fs::remove_file(table).ok();
            }
        })
    }

    /// Puts the table in order of frames, keeping the newest row of each. Grids for ParaView also get their series.
    pub fn finish(&self) -> Result<()> {
        if !self.folder.join(TABLE_NAME).exists() {
            return Ok(());
        }
        let mut series = Ok(());
        self.edit_table(|table| {
            let mut text = String::new();
            table.read_to_string(&mut text)?;
            let rows: BTreeMap<u64, &str> = (text.split_inclusive('\n'))
                .filter_map(|row| Some((row.split_once(',')?.0.parse().ok()?, row)))
                .collect();
            // Under the table's lock, the last of several runs lists the fields of them all.
            if self.format == Format::Vtk {
                series = self.write_series(&rows);
            }
            let sorted: String = [TABLE_HEADER].into_iter().chain(rows.into_values()).collect();
            table.rewind()?;
            table.write_all(sorted.as_bytes())?;
            table.set_len(sorted.len() as u64)
        })
        .and(series)
    }

    /// Lists the fields of the table's rows by their times, or without times by their numbers.
    fn write_series(&self, rows: &BTreeMap<u64, &str>) -> Result<()> {
        let entries =
            rows.iter().filter(|(index, _)| self.path_of(**index).exists()).map(|(&index, row)| {
                let time_s = row.split(',').nth(1).and_then(|cell| cell.parse().ok());
                (time_s.unwrap_or(index as f64), self.name_of(index))
            });
        save(&self.folder.join(SERIES_NAME), Existing::Replace, |out| {
            vtk::write_series(out, entries)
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
            .map_err(|error| write_error(&path, error))
    }
}

//! Writes SER version 3, in such an order that the file opens wherever the writing stops.
//!
//! For each frame its time goes into the [journal](crate::source::journal), then its samples into the file,
//! and then the header counts it. At the end the times move into the file, and the journal goes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::syncer::Syncer;
use super::whole_file::{Draft, Existing, save, write_error};
use crate::data::{BayerPattern, Channels, Frame, Layout, unpack};
use crate::error::{Error, Result};
use crate::settings::Config;
use crate::source::journal::{self, TICKS_PER_S};

const HEADER_BYTES: u64 = 178;
const COUNT_OFFSET: u64 = 38;
const INSTRUMENT_OFFSET: usize = 82;
const INSTRUMENT_BYTES: usize = 40;
const START_OFFSET: u64 = 162;
const UNIX_EPOCH_TICKS: u64 = 621_355_968_000_000_000;

/// A recording that is yet to be made.
#[derive(Clone, Debug)]
pub(crate) struct SerTarget {
    pub path: PathBuf,
    pub existing: Existing,
    /// The source's name, for the header.
    pub instrument: String,
    /// Their reference is counted from the first frame that is stored, by the source's numbers.
    pub settings: Config,
}

/// Where a recording's settings stand.
pub(crate) fn settings_beside(recording: &Path) -> PathBuf {
    recording.with_added_extension("toml")
}

/// Refuses a name under which a recording, or what stands beside one, would be replaced.
pub(crate) fn check_unused(recording: &Path) -> Result<()> {
    match files_of(recording).iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(taken) => Err(write_error(taken, ErrorKind::AlreadyExists.into())),
        None => Ok(()),
    }
}

fn files_of(recording: &Path) -> [PathBuf; 3] {
    [recording.to_owned(), settings_beside(recording), journal::path_beside(recording)]
}

pub(crate) struct SerWriter {
    path: PathBuf,
    file: File,
    layout: Layout,
    frame_count: u32,
    /// When the first frame was taken.
    start_ticks: u64,
    /// Absent for a source that has no times.
    times: Option<Times>,
    syncer: Syncer,
}

struct Times {
    journal: File,
    first_s: f64,
    ticks: Vec<u64>,
}

impl SerWriter {
    /// Makes the files, with the first frame, which was taken at `start`. They take their names, and the
    /// place of an older recording, only once that frame is on the disk.
    pub fn create(
        target: &SerTarget,
        first: &Frame,
        time_s: Option<f64>,
        start: SystemTime,
    ) -> Result<Self> {
        let SerTarget { path, existing, instrument, settings } = target;
        if *existing == Existing::Keep {
            check_unused(path)?;
        }
        let draft = |path: &Path, parts: &[&[u8]]| {
            let mut draft = Draft::create(path, *existing)?;
            draft.write(|out| parts.iter().try_for_each(|part| out.write_all(part)))?;
            if *existing == Existing::Replace {
                draft.sync()?;
            }
            Ok::<_, Error>(draft)
        };
        let (layout, journal_path) =
            (unpack::plain_layout(first.layout()), journal::path_beside(path));
        let since_epoch = start.duration_since(UNIX_EPOCH).unwrap_or_default();
        let start_ticks = UNIX_EPOCH_TICKS + (since_epoch.as_nanos() / 100) as u64;
        let mut header = header(&layout, instrument);
        header[COUNT_OFFSET as usize] = 1;
        let frames = draft(path, &[&header, &unpack::plain_bytes(first)])?;
        let first_lines = format!("{}{start_ticks}\n", journal::FIRST_LINE);
        let journal =
            time_s.map(|_| draft(&journal_path, &[first_lines.as_bytes()])).transpose()?;
        let settings = draft(&settings_beside(path), &[settings_text(settings, path).as_bytes()])?;
        if *existing == Existing::Replace {
            // The old recording's times must never pass for the new one's.
            fs::remove_file(&journal_path).ok();
        }
        [frames].into_iter().chain(journal).chain([settings]).try_for_each(Draft::finish)?;

        // They are opened anew, since on some network drives an open file does not outlast its name.
        let open = || -> io::Result<Self> {
            let file = File::options().write(true).open(path)?;
            let journal =
                time_s.map(|_| File::options().append(true).open(&journal_path)).transpose()?;
            let handles = journal.iter().chain([&file]).map(File::try_clone);
            let syncer = Syncer::start(handles.collect::<io::Result<_>>()?);
            let times = journal.zip(time_s).map(|(journal, first_s)| Times {
                journal,
                first_s,
                ticks: vec![start_ticks],
            });
            Ok(Self {
                path: path.clone(),
                file,
                layout,
                frame_count: 1,
                start_ticks,
                times,
                syncer,
            })
        };
        open().map_err(|error| write_error(path, error))
    }

    /// Replaces the settings beside the recording.
    pub fn rewrite_settings(&self, settings: &Config) -> Result<()> {
        save(&settings_beside(&self.path), Existing::Replace, |out| {
            out.write_all(settings_text(settings, &self.path).as_bytes())
        })
    }

    /// Adds a frame. After an error, [`Self::finish`] still completes the file without it.
    pub fn write(&mut self, frame: &Frame, time_s: Option<f64>) -> Result<()> {
        if unpack::plain_layout(frame.layout()) != self.layout {
            let problem = "the frames changed in size or format, which one SER file cannot hold";
            return Err(Error::file(&self.path, problem));
        }
        if self.frame_count == i32::MAX.cast_unsigned() {
            return Err(Error::file(&self.path, "a SER file can count no more frames"));
        }
        self.append(&unpack::plain_bytes(frame), time_s).map_err(|it| write_error(&self.path, it))
    }

    fn append(&mut self, samples: &[u8], time_s: Option<f64>) -> io::Result<()> {
        self.syncer.check()?;
        if let Some(Times { journal, first_s, ticks }) = &mut self.times {
            let elapsed_ticks = ((time_s.unwrap_or(*first_s) - *first_s) * TICKS_PER_S).round();
            // Readers discard all the times if one of them runs backward.
            let earliest = ticks.last().copied().unwrap_or(0);
            let now = self.start_ticks.saturating_add(elapsed_ticks as u64).max(earliest);
            journal.write_all(format!("{now}\n").as_bytes())?;
            ticks.push(now);
        }
        self.write_at(self.end_of_frames(), samples)?;
        self.write_at(COUNT_OFFSET, &(self.frame_count + 1).to_le_bytes())?;
        self.frame_count += 1;
        Ok(())
    }

    /// Moves the times into the file. If they do not fit on the disk, they stay in the journal.
    pub fn finish(mut self) -> Result<()> {
        self.complete().map_err(|error| {
            self.file.set_len(self.end_of_frames()).ok();
            write_error(&self.path, error)
        })
    }

    fn complete(&mut self) -> io::Result<()> {
        // On a full disk, the part of a frame that was written gives way to the times.
        self.file.set_len(self.end_of_frames())?;
        let Some(Times { ticks, .. }) = self.times.take() else { return self.file.sync_all() };
        let stored = ticks.iter().take(self.frame_count as usize);
        let trailer: Vec<_> = stored.flat_map(|ticks| ticks.to_le_bytes()).collect();
        self.write_at(self.end_of_frames(), &trailer)?;
        // Until now the start was 0, which tells other readers not to take half a frame for times.
        self.write_at(START_OFFSET, [self.start_ticks.to_le_bytes(); 2].as_flattened())?;
        self.file.sync_all()?;
        // A journal that stays only repeats the times.
        fs::remove_file(journal::path_beside(&self.path)).ok();
        Ok(())
    }

    pub fn end_of_frames(&self) -> u64 {
        HEADER_BYTES + u64::from(self.frame_count) * self.layout.frame_bytes() as u64
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.write_all(bytes)
    }
}

/// The frames are stored as they were turned.
fn settings_text(settings: &Config, recording: &Path) -> String {
    Config { orientation: Default::default(), track: None, ..settings.clone() }
        .to_toml(recording.parent())
}

fn header(layout: &Layout, instrument: &str) -> Vec<u8> {
    let colour = match layout.channels {
        Channels::Grey => 0,
        Channels::Bayer(BayerPattern::Rggb) => 8,
        Channels::Bayer(BayerPattern::Grbg) => 9,
        Channels::Bayer(BayerPattern::Gbrg) => 10,
        Channels::Bayer(BayerPattern::Bggr) => 11,
        Channels::Rgb => 100,
    };
    // 0 is little-endian to capture programs and their readers, though not to the specification.
    let byte_order = 0;
    let (width, height) = (layout.size.width as u32, layout.size.height as u32);
    let fields = [0, colour, byte_order, width, height, layout.bits.into()].map(u32::to_le_bytes);
    let mut bytes = [b"LUCAM-RECORDER", fields.as_flattened()].concat();
    bytes.resize(INSTRUMENT_OFFSET, 0);
    let ascii = |letter: char| if (' '..='~').contains(&letter) { letter as u8 } else { b'?' };
    bytes.extend(instrument.chars().map(ascii).take(INSTRUMENT_BYTES));
    bytes.resize(HEADER_BYTES as usize, 0);
    bytes
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::data::Size;

    fn frame(index: u16) -> Frame {
        let layout = Layout::new(Size::new(4, 2), Channels::Bayer(BayerPattern::Grbg), 12);
        Frame::new(layout, (0..8).flat_map(|at| (1000 * index + at).to_le_bytes()).collect())
            .unwrap()
    }

    fn target(folder: &Path, existing: Existing) -> SerTarget {
        let (path, instrument) = (folder.join("take.ser"), "Caméra".into());
        SerTarget { path, existing, instrument, settings: Config::default() }
    }

    #[test]
    fn a_recording_matches_its_fixtures_on_the_way_and_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let target = target(folder.path(), Existing::Keep);
        let [recording, settings, journal] = files_of(&target.path);
        let start = UNIX_EPOCH + Duration::from_secs(1_735_821_836);
        let mut writer = SerWriter::create(&target, &frame(0), Some(5.0), start).unwrap();
        writer.write(&frame(1), Some(5.04)).unwrap();
        writer.write(&frame(2), Some(5.12)).unwrap();
        let read = |path| fs::read(path).unwrap();
        assert_eq!(read(&recording), include_bytes!("../../../tests/fixtures/killed-v1.ser"));
        assert_eq!(read(&journal), include_bytes!("../../../tests/fixtures/killed-v1.ser.times"));

        let other = Frame::new(Layout::new(Size::new(4, 4), Channels::Grey, 8), vec![0; 16]);
        assert!(writer.write(&other.unwrap(), Some(6.0)).is_err());
        writer.finish().unwrap();
        assert_eq!(read(&recording), include_bytes!("../../../tests/fixtures/recording-v1.ser"));
        assert!(settings.exists() && !journal.exists());
    }

    #[test]
    fn none_of_the_three_files_is_replaced_unasked() {
        for which in 0..3 {
            let folder = tempfile::tempdir().unwrap();
            let taken = &files_of(&target(folder.path(), Existing::Keep).path)[which];
            fs::write(taken, "old").unwrap();
            let create = |existing| {
                SerWriter::create(
                    &target(folder.path(), existing),
                    &frame(0),
                    Some(0.0),
                    UNIX_EPOCH,
                )
            };
            assert!(create(Existing::Keep).is_err());
            assert_eq!(fs::read(taken).unwrap(), b"old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            create(Existing::Replace).unwrap();
            assert_ne!(fs::read(taken).unwrap(), b"old");
        }
    }
}

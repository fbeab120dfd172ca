//! Writes SER version 3, in such an order that the file opens wherever the writing stops.
//!
//! Each frame's time goes into the [journal], then its samples into the file, and
//! then the header counts it. At the end the times move into the file, and the journal is removed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::syncer::Syncer;
use super::whole_file::{Draft, Existing, save, write_error};
use crate::data::{BayerPattern, Channels, Frame, Layout, unpack};
use crate::error::{Error, Result};
use crate::settings::Config;
use crate::source::TimedFrame;
use crate::source::journal::{self, TICKS_PER_S};
use crate::source::recording::{NOTES_OFFSET, Notes, settings_beside};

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
    /// What is known of the source. Whether it has times shows from its first frame.
    pub notes: Notes,
    /// The settings that the source was measured with.
    pub settings: Config,
}

/// The paths of a recording's oriented copies of the exclusion image and the background image.
fn images_beside(recording: &Path) -> [PathBuf; 2] {
    ["exclude.ser", "background.ser"].map(|name| recording.with_added_extension(name))
}

/// Refuses a name under which a recording, or what stands beside one, would be replaced.
pub(crate) fn check_unused(recording: &Path) -> Result<()> {
    match files_of(recording).iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(taken) => Err(write_error(taken, ErrorKind::AlreadyExists.into())),
        None => Ok(()),
    }
}

fn files_of(recording: &Path) -> [PathBuf; 5] {
    let [exclude, background] = images_beside(recording);
    [
        recording.to_owned(),
        settings_beside(recording),
        journal::path_beside(recording),
        exclude,
        background,
    ]
}

pub(crate) struct SerWriter {
    path: PathBuf,
    file: File,
    layout: Layout,
    frame_count: u32,
    /// When the first frame was taken.
    start_ticks: u64,
    times: Times,
    /// The settings for the stored frames. Their frame numbers are still the source's.
    settings: Config,
    /// The renumbered settings, as last written to the disk.
    written_settings: Config,
    syncer: Syncer,
}

struct Times {
    journal: File,
    /// The first frame's time, unless the source has none.
    first_s: Option<f64>,
    ticks: Vec<u64>,
    /// Each frame's index in its source.
    indices: Vec<u64>,
}

impl Times {
    /// The number that one of the source's frames has in a replay, or will have unless more frames are lost.
    /// Only a recording without times keeps the gaps in its numbers.
    fn number_of(&self, index: u64) -> Option<u64> {
        let since_first = index.checked_sub(self.indices[0])?;
        let earlier = self.indices.partition_point(|&stored| stored <= index) - 1;
        let beyond_last = index.saturating_sub(self.indices[self.indices.len() - 1]);
        Some(if self.first_s.is_some() { earlier as u64 + beyond_last } else { since_first })
    }
}

impl SerWriter {
    /// Makes the files, with the first frame, which was taken at `start`. The files take their names, and the
    /// place of an older recording, only once that frame is on the disk.
    pub fn create(target: &SerTarget, first: &TimedFrame, start: SystemTime) -> Result<Self> {
        let SerTarget { path, existing, instrument, notes, settings } = target;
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
            (unpack::plain_layout(first.frame.layout()), journal::path_beside(path));
        let since_epoch = start.duration_since(UNIX_EPOCH).unwrap_or_default();
        let start_ticks = UNIX_EPOCH_TICKS + (since_epoch.as_nanos() / 100) as u64;
        let with_frame = |path: &Path, frame: &Frame, notes: Notes| {
            draft(
                path,
                &[
                    &header(&unpack::plain_layout(frame.layout()), instrument, notes),
                    &unpack::plain_bytes(frame),
                ],
            )
        };
        let notes = Notes { is_untimed: first.time_s.is_none(), ..*notes };
        let first_lines = format!("{}{start_ticks}\n", journal::FIRST_LINE);
        let mut drafts = vec![
            with_frame(path, &first.frame, notes)?,
            draft(&journal_path, &[first_lines.as_bytes()])?,
        ];

        // The frames are stored oriented, so the images must be oriented too.
        let mut settings = Config { track: None, ..settings.clone() };
        let orientation = std::mem::take(&mut settings.orientation);
        for (image, copy) in settings.setup.images_mut().into_iter().zip(images_beside(path)) {
            if let Some(image) = image.filter(|_| !orientation.changes_nothing()) {
                drafts.push(with_frame(
                    &copy,
                    &orientation.frame(&Frame::open(&image)?),
                    Notes::default(),
                )?);
                *image = copy;
            }
        }
        let written_settings = settings.renumbered(|index| index.checked_sub(first.index));
        drafts.push(draft(
            &settings_beside(path),
            &[written_settings.to_toml(path.parent()).as_bytes()],
        )?);
        if *existing == Existing::Replace {
            // The old recording's times must never pass for the new one's.
            fs::remove_file(&journal_path).ok();
        }
        drafts.into_iter().try_for_each(Draft::finish)?;

        // The files are reopened, since on some network drives an open file does not survive a rename.
        let open = || -> io::Result<Self> {
            let file = File::options().write(true).open(path)?;
            let journal = File::options().append(true).open(&journal_path)?;
            let syncer = Syncer::start(vec![journal.try_clone()?, file.try_clone()?]);
            let times = Times {
                journal,
                first_s: first.time_s,
                ticks: vec![start_ticks],
                indices: vec![first.index],
            };
            Ok(Self {
                path: path.clone(),
                file,
                layout,
                frame_count: 1,
                start_ticks,
                times,
                settings,
                written_settings,
                syncer,
            })
        };
        open().map_err(|error| write_error(path, error))
    }

    /// Rewrites the settings beside the recording after a gap, which shifts the numbers of later frames.
    fn renumber_settings(&mut self) -> Result<()> {
        let settings = self.settings.renumbered(|index| self.times.number_of(index));
        if settings != self.written_settings {
            let text = settings.to_toml(self.path.parent());
            save(&settings_beside(&self.path), Existing::Replace, |out| {
                out.write_all(text.as_bytes())
            })?;
            self.written_settings = settings;
        }
        Ok(())
    }

    /// Adds a frame. After an error, [`Self::finish`] still completes the file without it.
    pub fn write(&mut self, timed @ TimedFrame { frame, index, .. }: &TimedFrame) -> Result<()> {
        if unpack::plain_layout(frame.layout()) != self.layout {
            let problem = "the frames changed in size or format, which one SER file cannot hold";
            return Err(Error::file(&self.path, problem));
        }
        if self.frame_count == i32::MAX.cast_unsigned() {
            return Err(Error::file(&self.path, "a SER file can count no more frames"));
        }
        let follows = self.times.indices.last().is_some_and(|last| last + 1 == *index);
        self.append(timed).map_err(|it| write_error(&self.path, it))?;
        if follows { Ok(()) } else { self.renumber_settings() }
    }

    fn append(&mut self, TimedFrame { frame, index, time_s }: &TimedFrame) -> io::Result<()> {
        self.syncer.check()?;
        let Times { journal, first_s, ticks, indices } = &mut self.times;
        let elapsed_s = first_s.map_or(index.saturating_sub(indices[0]) as f64, |first_s| {
            time_s.unwrap_or(first_s) - first_s
        });
        // Readers discard all the times if one of them runs backward.
        let earliest = ticks.last().copied().unwrap_or(0);
        let now =
            self.start_ticks.saturating_add((elapsed_s * TICKS_PER_S).round() as u64).max(earliest);
        journal.write_all(format!("{now}\n").as_bytes())?;
        ticks.push(now);
        indices.push(*index);
        self.write_at(self.end_of_frames(), &unpack::plain_bytes(frame))?;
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
        // On a full disk, cutting off a partly written frame makes room for the times.
        self.file.set_len(self.end_of_frames())?;
        let Times { first_s, ticks, indices, .. } = &self.times;
        let (is_timed, count) = (first_s.is_some(), self.frame_count as usize);
        if is_timed || indices[count - 1] + 1 != indices[0] + count as u64 {
            let trailer: Vec<_> =
                ticks[..count].iter().flat_map(|ticks| ticks.to_le_bytes()).collect();
            self.write_at(self.end_of_frames(), &trailer)?;
        }
        // A start of 0 tells other readers not to take half a frame, or the frames' numbers, for times.
        if is_timed {
            self.write_at(START_OFFSET, [self.start_ticks.to_le_bytes(); 2].as_flattened())?;
        }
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

/// The header of a file with one frame.
fn header(layout: &Layout, instrument: &str, notes: Notes) -> Vec<u8> {
    let colour = match layout.channels {
        Channels::Grey => 0,
        Channels::Bayer(BayerPattern::Rggb) => 8,
        Channels::Bayer(BayerPattern::Grbg) => 9,
        Channels::Bayer(BayerPattern::Gbrg) => 10,
        Channels::Bayer(BayerPattern::Bggr) => 11,
        Channels::Rgb => 100,
    };
    // Capture programs and their readers take 0 as little-endian, though the specification does not.
    let byte_order = 0;
    let (width, height) = (layout.size.width as u32, layout.size.height as u32);
    let fields =
        [0, colour, byte_order, width, height, layout.bits.into(), 1].map(u32::to_le_bytes);
    let mut bytes = [b"LUCAM-RECORDER", fields.as_flattened()].concat();
    bytes.resize(INSTRUMENT_OFFSET, 0);
    let ascii = |letter: char| if (' '..='~').contains(&letter) { letter as u8 } else { b'?' };
    bytes.extend(instrument.chars().map(ascii).take(INSTRUMENT_BYTES));
    bytes.resize(NOTES_OFFSET, 0);
    bytes.extend(notes.to_string().bytes().filter(|_| notes != Notes::default()));
    bytes.resize(HEADER_BYTES as usize, 0);
    bytes
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::data::Size;
    use crate::settings::{Probe, Shape};
    use crate::source::{self, SourceSpec};

    fn frame(index: u16, time_s: Option<f64>) -> TimedFrame {
        let layout = Layout::new(Size::new(4, 2), Channels::Bayer(BayerPattern::Grbg), 12);
        let bytes = (0..8).flat_map(|at| (1000 * index + at).to_le_bytes()).collect();
        TimedFrame { frame: Frame::new(layout, bytes).unwrap(), index: index.into(), time_s }
    }

    fn target(folder: &Path, existing: Existing) -> SerTarget {
        let (path, instrument) = (folder.join("take.ser"), "Caméra".into());
        SerTarget {
            path,
            existing,
            instrument,
            notes: Notes::default(),
            settings: Config::default(),
        }
    }

    #[test]
    fn a_recording_matches_its_fixtures_on_the_way_and_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let target = target(folder.path(), Existing::Keep);
        let [recording, settings, journal, ..] = files_of(&target.path);
        let start = UNIX_EPOCH + Duration::from_secs(1_735_821_836);
        let mut writer = SerWriter::create(&target, &frame(0, Some(5.0)), start).unwrap();
        writer.write(&frame(1, Some(5.04))).unwrap();
        writer.write(&frame(2, Some(5.12))).unwrap();
        let read = |path| fs::read(path).unwrap();
        assert_eq!(read(&recording), include_bytes!("../../../tests/fixtures/killed-v1.ser"));
        assert_eq!(read(&journal), include_bytes!("../../../tests/fixtures/killed-v1.ser.times"));

        let other = Frame::new(Layout::new(Size::new(4, 4), Channels::Grey, 8), vec![0; 16]);
        assert!(
            writer.write(&TimedFrame { frame: other.unwrap(), ..frame(3, Some(6.0)) }).is_err()
        );
        writer.finish().unwrap();
        assert_eq!(read(&recording), include_bytes!("../../../tests/fixtures/recording-v1.ser"));
        assert!(settings.exists() && !journal.exists());
    }

    #[test]
    fn lossy_frames_without_times_keep_their_gaps_as_in_their_fixture() {
        let folder = tempfile::tempdir().unwrap();
        let target = SerTarget {
            notes: Notes { is_lossy: true, ..Notes::default() },
            ..target(folder.path(), Existing::Keep)
        };
        let start = UNIX_EPOCH + Duration::from_secs(1_735_821_836);
        let mut writer = SerWriter::create(&target, &frame(1, None), start).unwrap();
        [2, 4].into_iter().for_each(|index| writer.write(&frame(index, None)).unwrap());
        let check = || {
            let mut replay =
                source::open(&SourceSpec::Path(target.path.clone()), &Default::default()).unwrap();
            assert!(replay.info().timing.is_lossy && replay.info().frame_count == Some(4));
            replay.seek(1).unwrap();
            let read = std::iter::from_fn(|| replay.read().unwrap())
                .map(|it| (it.index, it.time_s, it.frame));
            assert_eq!(
                Vec::from_iter(read),
                [(1, None, frame(2, None).frame), (3, None, frame(4, None).frame)]
            );
        };
        check();
        writer.finish().unwrap();
        check();
        assert_eq!(
            fs::read(&target.path).unwrap(),
            include_bytes!("../../../tests/fixtures/recording-notes-v1.ser")
        );
    }

    #[test]
    fn the_frames_that_settings_name_are_numbered_as_a_replay_numbers_them() {
        for (time_s, numbers) in [(Some(1.0), [2, 1, 3]), (None, [3, 1, 4])] {
            let folder = tempfile::tempdir().unwrap();
            let mut target = target(folder.path(), Existing::Keep);
            let mut probe = Probe::new("ball", Shape::Point([1.0; 2])).following_from(1);
            probe.follow.as_mut().unwrap().corrections_px.insert(4, [2.0; 2]);
            target.settings.probes.push(probe);
            target.settings.set("reference-frame", "3").unwrap();
            target.settings = target.settings.renumbered(|index| Some(index + 10));
            let at = |index| TimedFrame { index: u64::from(index) + 10, ..frame(index, time_s) };
            let mut writer = SerWriter::create(&target, &at(0), UNIX_EPOCH).unwrap();
            [1, 3].into_iter().for_each(|index| writer.write(&at(index)).unwrap());
            let config = Config::load(settings_beside(&target.path)).unwrap();
            let follow = config.probes[0].follow.as_ref().unwrap();
            let corrected = *follow.corrections_px.keys().next().unwrap();
            assert_eq!(
                [config.measure.reference_frame.into(), follow.start_frame, corrected],
                numbers
            );
        }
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
                    &frame(0, Some(0.0)),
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

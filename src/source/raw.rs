//! Frames of one size stored back to back: a headerless raw file, or the body of a SER or Photron file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::byte_order::ByteOrder;
use super::interface::{Source, SourceInfo, SourceTiming, TimedFrame, short_name};
use super::spec::SourceOptions;
use crate::data::{Channels, Frame, Layout, Packing};
use crate::error::{Error, Remedy, Result, Warning};

pub(crate) const RAW_EXTENSIONS: [&str; 7] =
    ["raw", "raw8", "raw10", "raw12", "raw16", "bin", "bayer"];

/// The byte order that the user has given, if the layout has words.
pub(super) fn word_order(layout: &Layout, options: &SourceOptions) -> ByteOrder {
    options.byte_order.filter(|_| layout.group() == (1, 2)).unwrap_or(ByteOrder::Little)
}

/// A file that is read in pieces, with errors that name it.
pub(super) struct Storage {
    file: File,
    path: PathBuf,
    pub length_bytes: u64,
}

impl Storage {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || -> io::Result<Self> {
            let file = File::open(path)?;
            Ok(Self { length_bytes: file.metadata()?.len(), file, path: path.to_owned() })
        };
        open().map_err(|error| Error::file(path, error))
    }

    /// Reads `count` bytes, or as many as the file had from `offset` on when it was opened.
    pub fn read(&mut self, offset: u64, count: usize) -> Result<Vec<u8>> {
        let count = self.length_bytes.saturating_sub(offset).min(count as u64);
        // Reading to the end, unlike reading into a slice, does not clear the memory first.
        let mut bytes = Vec::with_capacity(count as usize);
        (self.file.seek(SeekFrom::Start(offset)))
            .and_then(|_| (&self.file).take(count).read_to_end(&mut bytes))
            .and_then(|read| match read as u64 == count {
                true => Ok(()),
                false => Err(io::ErrorKind::UnexpectedEof.into()),
            })
            .map_err(|error| Error::io(&self.path, format!("reading failed: {error}"), error))?;
        Ok(bytes)
    }
}

/// Turns a frame's stored bytes into those of its layout.
type Normalise = Box<dyn Fn(Vec<u8>) -> Vec<u8> + Send>;

pub(super) struct StoredFrames {
    pub storage: Storage,
    pub info: SourceInfo,
    pub first_frame_offset: u64,
    /// The length of each frame in the file.
    pub stored_bytes: usize,
    /// The time of each frame, or an empty list.
    pub times_s: Vec<f64>,
    /// The index of each frame, or an empty list if they follow each other.
    pub indices: Vec<u64>,
    pub normalise: Normalise,
    pub warnings: Vec<Warning>,
    pub next_index: u64,
}

impl Source for StoredFrames {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        if Some(self.next_index) >= self.info.frame_count {
            return Ok(None);
        }
        let later = self.indices.partition_point(|&index| index < self.next_index);
        let (position, index) = self
            .indices
            .get(later)
            .map_or((self.next_index, self.next_index), |&index| (later as u64, index));
        let offset = self.first_frame_offset + position * self.stored_bytes as u64;
        let bytes = (self.normalise)(self.storage.read(offset, self.stored_bytes)?);
        let time_s = (self.times_s.get(index as usize).copied())
            .or(self.info.frames_per_s.map(|rate| index as f64 / rate));
        self.next_index = index + 1;
        Ok(Some(TimedFrame { frame: Frame::new(self.info.layout, bytes)?, index, time_s }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }
}

/// Opens a headerless file, whose layout is all in `options`.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    options.check_one_track()?;
    let storage = Storage::open(path)?;
    let layout = layout_from(options)?;
    let order = word_order(&layout, options);
    let info = SourceInfo {
        name: short_name(path),
        format: format!("raw {}", describe_samples(&layout)),
        layout,
        frame_count: Some(count_frames(storage.length_bytes, &layout)?),
        frames_per_s: options.frames_per_s,
        live: false,
        metadata: Default::default(),
        timing: SourceTiming::default(),
    };
    Ok(Box::new(StoredFrames {
        storage,
        info,
        first_frame_offset: 0,
        times_s: Vec::new(),
        indices: Vec::new(),
        stored_bytes: layout.frame_bytes(),
        normalise: Box::new(move |mut bytes| {
            order.to_little_endian(&mut bytes, layout.pitch_bytes());
            bytes
        }),
        warnings: Vec::new(),
        next_index: 0,
    }))
}

/// A layout's samples in a few words, such as `12-bit BGGR`.
pub(crate) fn describe_samples(layout: &Layout) -> String {
    let channels = match layout.channels {
        Channels::Grey => "grey".into(),
        Channels::Bayer(pattern) => pattern.to_string().to_uppercase(),
        Channels::Rgb => "RGB".into(),
    };
    format!("{}-bit {channels}", layout.bits)
}

pub(super) fn layout_from(options: &SourceOptions) -> Result<Layout> {
    let size = options.size.ok_or_else(|| {
        Error::options("raw frames do not record their layout", Remedy::GiveLayout)
    })?;
    let packing = options.packing.unwrap_or(Packing::None);
    let shift = options.shift.unwrap_or(0);
    let bits = match (options.bits, packing) {
        (Some(bits), _) => bits,
        (None, Packing::None) if shift == 0 => 8,
        (None, Packing::None) => 16_u8.saturating_sub(shift),
        (None, Packing::Gige) => 12,
        (None, _) => {
            return Err(Error::options(
                format!("packing {packing} has several depths"),
                Remedy::GiveBits,
            ));
        }
    };
    let channels = options.bayer.map_or(Channels::Grey, Channels::Bayer);
    let layout =
        Layout { size, channels, bits, packing, shift, stride_bytes: options.stride_bytes };
    layout.check()?;
    Ok(layout)
}

/// Counts a file's frames. With no header, a length that does not fit is the only sign of a wrong layout.
fn count_frames(length_bytes: u64, layout: &Layout) -> Result<u64> {
    let frame_bytes = layout.frame_bytes() as u64;
    let last_padding = (layout.pitch_bytes() - layout.row_bytes()) as u64;
    let count = length_bytes.div_ceil(frame_bytes);
    if [0, last_padding].contains(&(count * frame_bytes - length_bytes)) {
        return Ok(count);
    }
    Err(Error::options(
        format!(
            "its {length_bytes} bytes are not a whole number of frames of {} at {} bits, which take \
         {frame_bytes} each; the file is cut short, or the layout is wrong",
            layout.size, layout.bits
        ),
        Remedy::CheckLayout,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::settings::Choice;

    #[test]
    fn any_layout_is_refused_or_reads_back_every_row_and_no_other_length() {
        let mut random = fastrand::Rng::with_seed(5);
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut opened = 0;
        for _ in 0..1000 {
            let options = SourceOptions {
                size: Some(Size::new(random.usize(2..9), random.usize(2..5))),
                bits: random.bool().then(|| 2 * random.u8(4..=8)),
                packing: random.bool().then(|| *random.choice(Packing::ALL).unwrap()),
                shift: (random.u8(..4) == 0).then(|| random.u8(..=8)),
                stride_bytes: random
                    .choice([None, None, Some(0), Some(17), Some(usize::MAX)])
                    .unwrap(),
                ..SourceOptions::default()
            };
            let Ok(layout) = layout_from(&options) else { continue };
            let (pitch, row_bytes) = (layout.pitch_bytes(), layout.row_bytes());
            let whole = random.usize(1..4) * layout.frame_bytes();
            let length = if random.bool() { whole } else { whole - pitch + row_bytes };
            let bytes: Vec<_> = (0..length).map(|_| random.u8(..)).collect();
            std::fs::write(&file, &bytes).unwrap();
            let mut source = open(file.path(), &options).unwrap();
            let mut rows = bytes.chunks(pitch);
            while let Some(TimedFrame { frame, .. }) = source.read().unwrap() {
                for y in 0..layout.size.height {
                    assert_eq!(frame.row(y), &rows.next().unwrap()[..row_bytes], "{layout:?}");
                }
            }
            assert_eq!(rows.next(), None, "{layout:?}");
            assert!(count_frames(whole as u64 + 1, &layout).is_err(), "{layout:?}");
            opened += 1;
        }
        assert!(opened > 250, "{opened}");
    }
}

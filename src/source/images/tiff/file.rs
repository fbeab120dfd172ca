//! A TIFF or DNG file as pages.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use image::metadata::Orientation;
use image::{ImageFormat, ImageReader};

use super::compression::Compression;
use super::directory::{Directory, TiffReader, tag};
use super::dng;
use super::raster::{Raster, photometric};
use super::metadata::axes::Stack;
use crate::data::Channels;
use crate::error::{Error, Remedy, Result, Warning};
use crate::source::images::pages::{
    Depth, FileFacts, ImageForm, Pages, Samples, damaged, unsupported,
};
use crate::source::images::plain;
use crate::source::raw::Storage;
use crate::source::spec::SourceOptions;

pub(crate) struct TiffFile {
    path: PathBuf,
    reader: TiffReader,
    /// For each frame, its directory and how far behind that directory's samples its own lie.
    pages: Vec<(u64, u64)>,
    stack: Stack,
    /// Whether the orientation tag is applied. It is not for a mosaic, which it would scramble.
    applies_orientation: bool,
    is_raw_photo: bool,
    warnings: Vec<Warning>,
}

impl TiffFile {
    pub fn open(path: &Path, options: &SourceOptions) -> Result<Self> {
        let mut reader = TiffReader::open(Storage::open(path)?)?;
        let first = reader.directory(reader.first_directory)?;
        let mut stack = Stack::describe(&reader.text(&first, tag::DESCRIPTION)?);
        let rate =
            reader.reals(&first, tag::FRAME_RATE)?.first().copied().filter(|rate| rate.is_normal());
        stack.interval_s = stack.interval_s.or(rate.map(f64::recip));
        let raw_photo = raw_photo(&mut reader, &first)?;
        let mut file = Self {
            path: path.to_owned(),
            reader,
            pages: raw_photo.map(|offset| (offset, 0)).into_iter().collect(),
            stack,
            applies_orientation: options.bayer.is_none() && raw_photo.is_none(),
            is_raw_photo: raw_photo.is_some(),
            warnings: Vec::new(),
        };
        if !file.is_raw_photo {
            file.list_pages(first)?;
            file.choose_track(options.track)?;
        }
        Ok(file)
    }

    fn list_pages(&mut self, first: Directory) -> Result<()> {
        let raster = Raster::of(&mut self.reader, &first)?;
        let (mut seen, mut next, mut is_truncated) = (HashSet::new(), first.offset, false);
        while next != 0 && seen.insert(next) {
            let Ok(directory) = self.reader.directory(next) else {
                is_truncated = true;
                break;
            };
            // The lowest bit marks a smaller copy of another page.
            if self.reader.whole(&directory, tag::NEW_SUBFILE_TYPE)?.unwrap_or(0) & 1 == 0 {
                self.pages.push((next, 0));
            }
            next = directory.next;
        }
        let stated = self.stack.stated_pages.unwrap_or(0);
        if self.pages.len() < stated as usize
            && raster.compression == Some(Compression::None)
            && self.pages.len() == 1
        {
            let (room, page_bytes) = (
                self.reader.storage.length_bytes.saturating_sub(raster.offsets[0]),
                raster.page_bytes().max(1),
            );
            self.pages = (0..stated.min(room / page_bytes))
                .map(|page| (first.offset, page * page_bytes))
                .collect();
            is_truncated = (self.pages.len() as u64) < stated;
        }
        if self.pages.is_empty() {
            self.pages.push((first.offset, 0));
        }
        if is_truncated {
            self.warnings
                .push(format!("the stack is cut short after {} pages", self.pages.len()).into());
        }
        Ok(())
    }

    fn choose_track(&mut self, asked: Option<usize>) -> Result<()> {
        let (count, track) = (self.stack.track_count(), asked.unwrap_or(0) as u64);
        let mut numbers = 0..;
        self.pages
            .retain(|_| numbers.next().is_some_and(|page| self.stack.track_of(page) == track));
        if self.pages.is_empty() {
            return Err(Error::Invalid(format!(
                "there is no track {track}; the last is {}",
                count - 1
            )));
        }
        if count > 1 && asked.is_none() {
            let text =
                format!("it holds {count} channels or slices side by side, and the first is used");
            self.warnings.push(Warning::new(text, Remedy::ChooseTrack));
        }
        Ok(())
    }

    fn page(&mut self, page: u64) -> Result<(Directory, Raster, Orientation)> {
        let (offset, further) = self.pages[page as usize];
        let directory = self.reader.directory(offset)?;
        let mut raster = Raster::of(&mut self.reader, &directory)?;
        raster.offsets.iter_mut().for_each(|offset| *offset = offset.saturating_add(further));
        let code =
            self.reader.whole(&directory, tag::ORIENTATION)?.filter(|_| self.applies_orientation);
        let turn = code.and_then(|code| Orientation::from_exif(code as u8));
        Ok((directory, raster, turn.unwrap_or(Orientation::NoTransforms)))
    }

    /// Each entry of the palette as one grey or as three colours, unless the indices are the samples.
    fn palette(&mut self, directory: &Directory, raster: &Raster) -> Result<Option<Vec<Vec<u8>>>> {
        if raster.photometric != photometric::PALETTE || self.stack.is_imagej || raster.bits > 8 {
            return Ok(None);
        }
        let (map, entries) = (self.reader.wholes(directory, tag::COLOR_MAP)?, 1 << raster.bits);
        if map.len() < 3 * entries {
            return Err(damaged());
        }
        // Some writers give 8 bits where the standard asks for 16.
        let shift = if map.iter().all(|&level| level < 256) { 0 } else { 8 };
        let colour =
            |at: usize| [0, 1, 2].map(|channel| (map[channel * entries + at] >> shift) as u8);
        let is_grey =
            (0..entries).map(colour).all(|[red, green, blue]| red == green && green == blue);
        Ok(Some(
            (0..entries).map(|at| colour(at)[..if is_grey { 1 } else { 3 }].to_vec()).collect(),
        ))
    }

    /// The file as the `image` crate reads it, with a directory made the first.
    fn for_library(
        &self,
        directory: &Directory,
        raster: &Raster,
    ) -> Result<ImageReader<BufReader<Redirected>>> {
        if raster.is_planar || self.is_raw_photo {
            return Err(unsupported("this kind of compression"));
        }
        let (wide, mut offset) =
            (self.reader.offset_bytes, directory.offset.to_le_bytes().to_vec());
        offset.truncate(wide);
        if self.reader.is_big_endian {
            offset.reverse();
        }
        let file = File::open(&self.path).map_err(|error| Error::file(&self.path, error))?;
        Ok(ImageReader::with_format(BufReader::new(Redirected { file, offset }), ImageFormat::Tiff))
    }
}

/// The directory of a DNG file's full-size raw image. The first one is mostly a preview.
fn raw_photo(reader: &mut TiffReader, first: &Directory) -> Result<Option<u64>> {
    for offset in
        [first.offset].into_iter().chain(reader.wholes(first, tag::SUB_DIRECTORIES)?).take(16)
    {
        let Ok(directory) = reader.directory(offset) else { continue };
        let is_raw = matches!(
            reader.whole(&directory, tag::PHOTOMETRIC)?,
            Some(photometric::MOSAIC | photometric::LINEAR_RAW)
        );
        if is_raw && reader.whole(&directory, tag::NEW_SUBFILE_TYPE)?.unwrap_or(0) == 0 {
            return Ok(Some(offset));
        }
    }
    Ok(None)
}

impl Pages for TiffFile {
    fn count(&self) -> u64 {
        self.pages.len() as u64
    }

    fn form(&mut self, page: u64) -> Result<ImageForm> {
        let (directory, raster, turn) = self.page(page)?;
        if raster.compression.is_none() {
            return Ok(plain::read_header(
                self.for_library(&directory, &raster)?,
                self.applies_orientation,
            )?
            .0);
        }
        let has_colour = raster.kept_samples == 3
            || self.palette(&directory, &raster)?.is_some_and(|it| it[0].len() == 3);
        let channels = match raster.photometric {
            photometric::MOSAIC => Channels::Bayer(dng::pattern(&mut self.reader, &directory)?),
            _ if has_colour => Channels::Rgb,
            _ => Channels::Grey,
        };
        let depth = if self.is_raw_photo {
            raster.depth()?.max(Depth::Bits(16))
        } else {
            raster.depth()?
        };
        Ok(ImageForm { size: plain::oriented_size(raster.size, turn), channels, depth })
    }

    fn read(&mut self, page: u64) -> Result<Samples> {
        let (directory, raster, turn) = self.page(page)?;
        if raster.compression.is_none() {
            return plain::decode(self.for_library(&directory, &raster)?, self.applies_orientation);
        }
        let Raster { size, kind, bits, .. } = raster;
        let (depth, palette) = (raster.depth()?, self.palette(&directory, &raster)?);
        let (reader, is_inverted) =
            (&mut self.reader, raster.photometric == photometric::WHITE_IS_ZERO);
        let full_scale = u64::MAX >> (64 - bits);
        let upright = |raw: u64| if is_inverted { full_scale - raw } else { raw };
        let samples = match (depth, palette) {
            (Depth::Bits(_), _) if self.is_raw_photo => {
                let mut words = raster.read(reader, |raw| raw as u16)?;
                dng::apply_levels(reader, &directory, &raster, &mut words)?;
                Samples::of_words(size, words)
            }
            (Depth::Bits(_), Some(palette)) => {
                let indices = raster.read(reader, |raw| raw as u8)?;
                Samples::of_bytes(
                    size,
                    indices.iter().flat_map(|&at| &palette[usize::from(at)]).copied().collect(),
                )
            }
            (Depth::Bits(8), _) if bits < 8 => Samples::of_bytes(
                size,
                raster.read(reader, |raw| (upright(raw) * 255 / full_scale) as u8)?,
            ),
            (Depth::Bits(8), _) => {
                Samples::of_bytes(size, raster.read(reader, |raw| upright(raw) as u8)?)
            }
            (Depth::Bits(_), _) => {
                Samples::of_words(size, raster.read(reader, |raw| upright(raw) as u16)?)
            }
            _ => {
                let sign = if is_inverted { -1.0 } else { 1.0 };
                Samples::Wide(size, raster.read(reader, |raw| sign * kind.value(bits, raw))?)
            }
        };
        Ok(samples.oriented(turn))
    }

    fn facts(&self) -> FileFacts {
        let Stack { interval_s, times_s, .. } = &self.stack;
        let has_times = times_s.len() == self.pages.len()
            && times_s.len() > 1
            && times_s.is_sorted_by(|a, b| a < b);
        FileFacts {
            interval_s: *interval_s,
            times_s: times_s
                .iter()
                .filter(|_| has_times)
                .map(|time_s| time_s - times_s[0])
                .collect(),
            is_stretched: self.is_raw_photo,
            warnings: self.warnings.clone(),
        }
    }
}

/// A file whose header seems to hold another `offset` of its first directory.
struct Redirected {
    file: File,
    offset: Vec<u8>,
}

impl Read for Redirected {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let (start, count) = (self.file.stream_position()? as usize, self.file.read(bytes)?);
        // In both kinds of file, the field starts as many bytes in as it is long.
        for (at, &byte) in (self.offset.len()..).zip(&self.offset) {
            at.checked_sub(start)
                .filter(|&at| at < count)
                .into_iter()
                .for_each(|at| bytes[at] = byte);
        }
        Ok(count)
    }
}

impl Seek for Redirected {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}

//! A TIFF or DNG file as pages.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use image::metadata::Orientation;
use image::{ImageFormat, ImageReader};

use super::compression::Compression;
use super::directory::{Directory, TiffReader, tag};
use super::dng;
use super::metadata::{Tags, describe, plain_pixel_size_m, stated_page_count};
use super::raster::{Raster, photometric};
use super::siblings::SiblingFiles;
use crate::data::Channels;
use crate::error::{Error, Result, Warning};
use crate::source::images::pages::{
    Depth, FileFacts, ImageForm, Pages, Samples, damaged, unsupported,
};
use crate::source::images::plain;
use crate::source::images::stack::{Scope, Stack};
use crate::source::interface::short_name;
use crate::source::raw::Storage;

/// A longer description is neither ImageJ's nor tifffile's, nor a page's own, and is read only for the stack.
const MAX_SHORT_TEXT_BYTES: u64 = 1 << 17;

pub(crate) struct TiffFile {
    path: PathBuf,
    reader: TiffReader,
    /// For each page, its directory and how far behind that directory's samples its own lie.
    pages: Vec<(u64, u64)>,
    /// Whether ImageJ wrote the file, in which case a palette is only a way to show the samples.
    is_imagej: bool,
    /// The sample that stands for no data, or NaN.
    no_data: f32,
    is_raw_photo: bool,
    warnings: Vec<Warning>,
}

impl TiffFile {
    pub fn open(path: &Path) -> Result<Self> {
        let mut reader = TiffReader::open(Storage::open(path)?)?;
        let first = reader.directory(reader.first_directory)?;
        let description = reader.short_text(&first, tag::DESCRIPTION, MAX_SHORT_TEXT_BYTES)?;
        let no_data = reader.text(&first, tag::GDAL_NODATA)?.trim().parse().unwrap_or(f32::NAN);
        let raw_photo = raw_photo(&mut reader, &first)?;
        let mut file = Self {
            path: path.to_owned(),
            reader,
            pages: raw_photo.map(|offset| (offset, 0)).into_iter().collect(),
            is_imagej: description.starts_with("ImageJ="),
            no_data,
            is_raw_photo: raw_photo.is_some(),
            warnings: Vec::new(),
        };
        if !file.is_raw_photo {
            file.list_pages(first, &description)?;
        }
        Ok(file)
    }

    fn list_pages(&mut self, first: Directory, description: &str) -> Result<()> {
        let raster = Raster::of(&mut self.reader, &first)?;
        let (offsets, mut is_truncated) = self.reader.page_directories()?;
        self.pages = offsets.into_iter().map(|offset| (offset, 0)).collect();
        let stated = stated_page_count(description, raster.page_samples()).unwrap_or(0);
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

    fn page(&mut self, page: u64) -> Result<(Directory, Raster)> {
        let (offset, further) = self.pages[page as usize];
        let directory = self.reader.directory(offset)?;
        let mut raster = Raster::of(&mut self.reader, &directory)?;
        raster.offsets.iter_mut().for_each(|offset| *offset = offset.saturating_add(further));
        Ok((directory, raster))
    }

    /// Each entry of the palette as one grey or as three colours, unless the indices are the samples.
    fn palette(&mut self, directory: &Directory, raster: &Raster) -> Result<Option<Vec<Vec<u8>>>> {
        if raster.photometric != photometric::PALETTE || self.is_imagej || raster.bits > 8 {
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
        let (directory, raster) = self.page(page)?;
        if raster.compression.is_none() {
            return Ok(plain::read_header(self.for_library(&directory, &raster)?)?.0);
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
        Ok(ImageForm { size: raster.size, channels, depth })
    }

    fn read(&mut self, page: u64) -> Result<Samples> {
        let (directory, raster) = self.page(page)?;
        if raster.compression.is_none() {
            return plain::decode(self.for_library(&directory, &raster)?);
        }
        let Raster { size, kind, bits, .. } = raster;
        let (depth, palette) = (raster.depth()?, self.palette(&directory, &raster)?);
        let (reader, is_inverted) =
            (&mut self.reader, raster.photometric == photometric::WHITE_IS_ZERO);
        let full_scale = u64::MAX >> (64 - bits);
        let upright = |raw: u64| if is_inverted { full_scale - raw } else { raw };
        let no_data = self.no_data;
        Ok(match (depth, palette) {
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
                let known = |value: f32| if value == no_data { f32::NAN } else { sign * value };
                Samples::Wide(size, raster.read(reader, |raw| known(kind.value(bits, raw)))?)
            }
        })
    }

    fn orientation(&mut self, page: u64) -> Result<Orientation> {
        let directory = self.reader.directory(self.pages[page as usize].0)?;
        let code = self.reader.whole(&directory, tag::ORIENTATION)?.filter(|_| !self.is_raw_photo);
        Ok(code
            .and_then(|code| Orientation::from_exif(code as u8))
            .unwrap_or(Orientation::NoTransforms))
    }

    fn stack(&mut self, scope: Scope) -> Result<Option<Stack>> {
        let page_samples = self.page(0)?.1.page_samples();
        let (page_count, Self { reader, pages, path, is_raw_photo, .. }) = (self.count(), self);
        let first = reader.directory(reader.first_directory)?;
        let mut real =
            |tag| Some(*reader.reals(&first, tag).ok()?.first()?).filter(|it| it.is_normal());
        let [across, down, rate_hz] =
            [tag::X_RESOLUTION, tag::Y_RESOLUTION, tag::FRAME_RATE].map(&mut real);
        let resolution =
            across.map(|across| [across, down.unwrap_or(across)]).filter(|_| !*is_raw_photo);
        let unit_code = reader.whole(&first, tag::RESOLUTION_UNIT)?.unwrap_or(2);
        let tags = Tags {
            file_name: short_name(path),
            description: reader.text(&first, tag::DESCRIPTION)?,
            software: reader.text(&first, tag::SOFTWARE)?,
            resolution,
            page_count,
            page_samples,
        };
        let text_of = |page: u64| {
            let directory = reader.directory(pages[page as usize].0);
            let text = directory
                .and_then(|it| reader.short_text(&it, tag::DESCRIPTION, MAX_SHORT_TEXT_BYTES));
            text.unwrap_or_default()
        };
        let mut stack =
            describe(&tags, scope, &mut SiblingFiles::of(path), text_of).into_stack(scope);
        let plain_size_m = resolution.and_then(|it| plain_pixel_size_m(it, unit_code));
        for track in &mut stack.tracks {
            track.interval_s = track.interval_s.or(rate_hz.map(f64::recip));
            track.pixel_size_m = track.pixel_size_m.or(plain_size_m);
        }
        Ok(Some(stack))
    }

    fn facts(&self) -> FileFacts {
        FileFacts {
            is_stretched: self.is_raw_photo,
            warnings: self.warnings.clone(),
            ..FileFacts::default()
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

//! Images as frames, and a single one as a source.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use image::codecs::pnm::PnmDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::header_limits;
use super::interface::{Source, SourceInfo, TimedFrame, short_name};
use super::raw::describe_samples;
use super::spec::SourceOptions;
use crate::data::frame::MAX_FRAME_BYTES;
use crate::data::{Channels, Frame, Layout, Size};
use crate::error::{Error, Result};

struct ImageFile {
    info: SourceInfo,
    frame: Frame,
    is_next: bool,
}

impl Source for ImageFile {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let is_next = std::mem::take(&mut self.is_next);
        Ok(is_next.then(|| TimedFrame { frame: self.frame.clone(), index: 0, time_s: None }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.is_next = index == 0;
        Ok(())
    }
}

pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let frame = read(path, ImageForm::of(path, options)?, options)?;
    let info = SourceInfo {
        name: short_name(path),
        format: format!("{} image", describe_samples(frame.layout())),
        layout: *frame.layout(),
        frame_count: Some(1),
        frames_per_s: None,
        live: false,
    };
    Ok(Box::new(ImageFile { info, frame, is_next: true }))
}

pub(super) fn has_extension(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|kind| kind.reading_enabled())
}

/// The size of an image as it is shown, and what its samples need.
#[derive(Clone, Copy)]
pub(super) struct ImageForm {
    pub size: Size,
    has_colour: bool,
    sample_bytes: usize,
}

impl ImageForm {
    /// From the header alone.
    pub fn of(path: &Path, options: &SourceOptions) -> Result<Self> {
        Ok(read_header(path, options)?.0)
    }

    /// The form that holds the samples of both.
    pub fn join(self, other: Self) -> Self {
        let sample_bytes = self.sample_bytes.max(other.sample_bytes);
        Self { has_colour: self.has_colour || other.has_colour, sample_bytes, ..self }
    }
}

/// Reads an image of the size of `form`. In its own form it keeps its samples, less any alpha.
pub(super) fn read(path: &Path, form: ImageForm, options: &SourceOptions) -> Result<Frame> {
    let ImageForm { size, has_colour, sample_bytes } = form;
    let image = decode(path, size, options)?;
    let words = |samples: Vec<u16>| samples.into_iter().flat_map(u16::to_le_bytes).collect();
    let (mut channels, mut bytes) = match (has_colour, sample_bytes) {
        (false, 1) => (Channels::Grey, image.into_luma8().into_raw()),
        (false, _) => (Channels::Grey, words(image.into_luma16().into_raw())),
        (true, 1) => (Channels::Rgb, image.into_rgb8().into_raw()),
        (true, _) => (Channels::Rgb, words(image.into_rgb16().into_raw())),
    };
    // Many programs save a grey mosaic with a palette, or as three equal channels.
    if channels == Channels::Rgb && options.bayer.is_some() {
        let pixels = || bytes.chunks_exact(3 * sample_bytes);
        if pixels().all(|pixel| pixel[sample_bytes..] == pixel[..2 * sample_bytes]) {
            bytes = pixels().flat_map(|pixel| &pixel[..sample_bytes]).copied().collect();
            channels = Channels::Grey;
        }
    }
    let stated = Layout::new(size, channels, 8 * sample_bytes as u8);
    let layout = if options.bits.or(options.shift).is_some() && is_stretched(path) {
        SourceOptions { bits: None, shift: None, ..options.clone() }.reinterpret(stated)
    } else {
        options.reinterpret(stated)
    };
    Frame::new(layout?, bytes)
}

/// Whether it is a PGM or PPM file that states its depth, and so is decoded to the full range.
fn is_stretched(path: &Path) -> bool {
    let decoder = File::open(path).ok().and_then(|file| PnmDecoder::new(BufReader::new(file)).ok());
    decoder.is_some_and(|decoder| ![255, 65535].contains(&decoder.header().maximal_sample()))
}

/// Also gives the turn that the EXIF data asks for, unless that would scramble a mosaic.
fn read_header(
    path: &Path,
    options: &SourceOptions,
) -> Result<(ImageForm, Orientation, impl ImageDecoder)> {
    let file = File::open(path).map_err(|error| Error::file(path, error))?;
    header_limits::check(BufReader::new(file)).map_err(|error| Error::file(path, error))?;
    let mut reader = ImageReader::open(path)
        .and_then(ImageReader::with_guessed_format)
        .map_err(|error| Error::file(path, error))?;
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(2 * MAX_FRAME_BYTES as u64);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| unreadable(path, &error))?;
    let (width, height) = decoder.dimensions();
    let stored = Size::new(width as usize, height as usize);
    stored.check().map_err(|error| Error::file(path, error))?;
    let turn = match options.bayer {
        Some(_) => Orientation::NoTransforms,
        None => decoder.orientation().map_err(|error| unreadable(path, &error))?,
    };
    // The EXIF codes from 5 on make rows of columns.
    let size = if turn.to_exif() < 5 { stored } else { Size::new(stored.height, stored.width) };
    let colour = decoder.color_type();
    let sample_bytes = if colour.bytes_per_pixel() == colour.channel_count() { 1 } else { 2 };
    Ok((ImageForm { size, has_colour: colour.has_color(), sample_bytes }, turn, decoder))
}

fn decode(path: &Path, size: Size, options: &SourceOptions) -> Result<DynamicImage> {
    let (form, turn, decoder) = read_header(path, options)?;
    if form.size != size {
        return Err(Error::file(path, format!("it is {}, and the others are {size}", form.size)));
    }
    // The decoder would fill what is missing with grey, and say nothing.
    if is_truncated_jpeg(path).map_err(|error| Error::file(path, error))? {
        return Err(Error::file(path, "the image is cut short"));
    }
    let mut image =
        DynamicImage::from_decoder(decoder).map_err(|error| unreadable(path, &error))?;
    image.apply_orientation(turn);
    Ok(image)
}

fn unreadable(path: &Path, error: &ImageError) -> Error {
    let problem = match error {
        ImageError::Unsupported(_) => "this image cannot be read",
        ImageError::Limits(_) => "this image is past the limits; crop it or scale it down",
        _ => "the image is cut short or damaged",
    };
    Error::file(path, format!("{problem} ({})", error.to_string().trim()))
}

fn is_truncated_jpeg(path: &Path) -> std::io::Result<bool> {
    let format = ImageReader::open(path)?.with_guessed_format()?.format();
    Ok(format == Some(ImageFormat::Jpeg) && !jpeg_has_end(&fs::read(path)?))
}

/// Whether an end marker follows the headers, among which a thumbnail may have one of its own.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        let header_bytes = match *rest {
            [0xFF, 0xFF, ..] => 1,
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => return rest.windows(2).any(|marker| marker == [0xFF, 0xD9]),
        };
        rest = rest.get(header_bytes..).unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jpeg_ends_at_its_own_marker_whatever_stands_before_and_after() {
        let mut random = fastrand::Rng::with_seed(18);
        for _ in 0..500 {
            let mut jpeg = vec![0xFF, 0xD8];
            for _ in 0..random.u8(..4) {
                // A header that holds a thumbnail's markers, after any number of fill bytes.
                let length = random.u8(2..12);
                jpeg.extend(vec![0xFF; random.usize(1..3)]);
                jpeg.extend([random.u8(0xE0..0xF0), 0, length]);
                jpeg.extend((2..length).map(|_| random.choice([0xFF, 0xD8, 0xD9]).unwrap()));
            }
            jpeg.extend([0xFF, 0xDA, 0, 2, random.u8(..0xFF), 0xFF, 0, 0xFF, 0xD9]);
            assert!(jpeg_has_end(&jpeg) && jpeg_has_end(&[&jpeg[..], b"a trailer"].concat()));
            assert!((0..jpeg.len()).all(|kept| !jpeg_has_end(&jpeg[..kept])), "{jpeg:x?}");
        }
    }
}

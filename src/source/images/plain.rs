//! The images that the `image` crate decodes: PNG, JPEG, BMP and PNM, and some kinds of TIFF.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use image::codecs::pnm::PnmDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::jpeg;
use super::pages::{Depth, FileFacts, ImageForm, Pages, Samples, damaged, unsupported};
use crate::data::layout::MAX_FRAME_BYTES;
use crate::data::{Channels, Size};
use crate::error::{Error, Result};

pub(super) struct PlainImage {
    path: PathBuf,
    /// The header, once it has been read.
    header: Option<(ImageForm, Orientation)>,
}

impl PlainImage {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), header: None }
    }

    fn header(&mut self) -> Result<(ImageForm, Orientation)> {
        if let Some(header) = self.header {
            return Ok(header);
        }
        let (form, mut decoder) = read_header(self.reader()?)?;
        Ok(*self.header.insert((form, decoder.orientation().map_err(explain)?)))
    }

    fn reader(&self) -> Result<ImageReader<BufReader<File>>> {
        let reader = ImageReader::open(&self.path).and_then(ImageReader::with_guessed_format);
        let reader = reader.map_err(|error| Error::file(&self.path, error))?;
        if reader.format() == Some(ImageFormat::Jpeg) {
            // A header that cannot be followed is left to the decoder.
            let size = File::open(&self.path)
                .and_then(|file| jpeg::stated_size(&mut BufReader::new(file)));
            size.into_iter().try_for_each(Size::check)?;
        }
        Ok(reader)
    }
}

impl Pages for PlainImage {
    fn count(&self) -> u64 {
        1
    }

    fn form(&mut self, _: u64) -> Result<ImageForm> {
        Ok(self.header()?.0)
    }

    fn orientation(&mut self, _: u64) -> Result<Orientation> {
        Ok(self.header()?.1)
    }

    fn read(&mut self, _: u64) -> Result<Samples> {
        let reader = self.reader()?;
        // The decoder would fill what is missing with grey, and say nothing.
        if reader.format() == Some(ImageFormat::Jpeg)
            && !jpeg::has_end(
                &fs::read(&self.path).map_err(|error| Error::file(&self.path, error))?,
            )
        {
            return Err(Error::Invalid("the image is cut short".into()));
        }
        decode(reader)
    }

    /// A PGM or PPM file that states its depth is decoded to the full range.
    fn facts(&self) -> FileFacts {
        let decoder =
            File::open(&self.path).ok().and_then(|file| PnmDecoder::new(BufReader::new(file)).ok());
        let is_stretched =
            decoder.is_some_and(|it| ![255, 65535].contains(&it.header().maximal_sample()));
        FileFacts { is_stretched, ..FileFacts::default() }
    }
}

pub(super) fn read_header<'a>(
    mut reader: ImageReader<impl BufRead + Seek + 'a>,
) -> Result<(ImageForm, impl ImageDecoder + 'a)> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(2 * MAX_FRAME_BYTES as u64);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let stored = Size::new(width as usize, height as usize);
    stored.check()?;
    let colour = decoder.color_type();
    let channels = if colour.has_color() { Channels::Rgb } else { Channels::Grey };
    let bits = if colour.bytes_per_pixel() == colour.channel_count() { 8 } else { 16 };
    Ok((ImageForm { size: stored, channels, depth: Depth::Bits(bits) }, decoder))
}

pub(super) fn decode(reader: ImageReader<impl BufRead + Seek>) -> Result<Samples> {
    DynamicImage::from_decoder(read_header(reader)?.1).map(Samples::Unsigned).map_err(explain)
}

fn explain(error: ImageError) -> Error {
    tracing::debug!("an image is not decoded: {error}");
    match error {
        ImageError::Unsupported(_) => unsupported("this kind of image"),
        ImageError::Limits(_) => {
            Error::Invalid("this image is past the limits; crop it or scale it down".into())
        }
        _ => damaged(),
    }
}

//! A single image, as a source of one frame.

use std::fs;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::file::short_name;
use super::raw::describe;
use super::{Source, SourceInfo, SourceOptions, TimedFrame};
use crate::error::{Error, Result};
use crate::frame::{Channels, Frame, Layout, MAX_FRAME_BYTES, Size};

struct Still {
    info: SourceInfo,
    frame: Frame,
    is_next: bool,
}

impl Source for Still {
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
    let frame = read_image(path, options)?;
    let info = SourceInfo {
        name: short_name(path),
        format: format!("{} image", describe(frame.layout())),
        layout: *frame.layout(),
        frame_count: Some(1),
        frames_per_s: None,
        live: false,
    };
    Ok(Box::new(Still { info, frame, is_next: true }))
}

/// Reads an image with its samples as they are stored, less any alpha.
fn read_image(path: &Path, options: &SourceOptions) -> Result<Frame> {
    let image = decode(path, options.bayer.is_none())?;
    let size = Size::new(image.width() as usize, image.height() as usize);
    let colour = image.color();
    let sample_bytes = if colour.bytes_per_pixel() == colour.channel_count() { 1 } else { 2 };
    let words = |samples: Vec<u16>| samples.into_iter().flat_map(u16::to_le_bytes).collect();
    let (mut channels, mut bytes) = match (colour.has_color(), sample_bytes) {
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
    Frame::new(options.reinterpret(Layout::new(size, channels, 8 * sample_bytes as u8))?, bytes)
}

/// With `upright`, the image is turned as its EXIF data says, which would scramble a mosaic.
fn decode(path: &Path, upright: bool) -> Result<DynamicImage> {
    let damaged = |error: ImageError| {
        let problem = match error {
            ImageError::Unsupported(_) | ImageError::Limits(_) => "this image cannot be read",
            _ => "the image is cut short or damaged",
        };
        Error::file(path, format!("{problem} ({})", error.to_string().trim()))
    };
    let mut reader = ImageReader::open(path)
        .and_then(ImageReader::with_guessed_format)
        .map_err(|error| Error::file(path, error))?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(2 * MAX_FRAME_BYTES as u64);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Size::new(width as usize, height as usize).check()?;
    // The decoder would fill what is missing with grey, and say nothing.
    if is_jpeg && !jpeg_has_end(&fs::read(path).map_err(|error| Error::file(path, error))?) {
        return Err(Error::file(path, "the image is cut short"));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if upright {
        image.apply_orientation(orientation);
    }
    Ok(image)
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
        let start = [0xFF, 0xD8];
        let thumbnail = [0xFF, 0xFF, 0xE1, 0, 6, 0xFF, 0xD8, 0xFF, 0xD9];
        let scan = [0xFF, 0xDA, 0, 2, 7, 0xFF, 0, 0xFF, 0xD9];
        let jpeg = [&start[..], &thumbnail, &scan].concat();
        assert!(jpeg_has_end(&jpeg) && jpeg_has_end(&[&jpeg[..], b"a phone's trailer"].concat()));
        assert!((0..jpeg.len()).all(|kept| !jpeg_has_end(&jpeg[..kept])));
    }
}

//! What every kind of image file gives: pages of samples.

use image::DynamicImage;
use image::metadata::Orientation;

use super::stack::{Scope, Stack};
use crate::data::{Channels, Frame, Size};
use crate::error::{Error, Result, Warning};

/// A file with one image or several. Its errors do not name it.
pub(super) trait Pages: Send {
    fn count(&self) -> u64;

    /// A page's form, read from the header alone.
    fn form(&mut self, page: u64) -> Result<ImageForm>;

    fn read(&mut self, page: u64) -> Result<Samples>;

    /// The EXIF orientation that a page asks for. Its form and its samples are as they are stored.
    fn orientation(&mut self, _page: u64) -> Result<Orientation> {
        Ok(Orientation::NoTransforms)
    }

    /// The file's tracks, or `None` for a kind of file whose pages are simply its frames.
    fn stack(&mut self, _: Scope) -> Result<Option<Stack>> {
        Ok(None)
    }

    fn facts(&self) -> FileFacts {
        FileFacts::default()
    }
}

/// What a file says besides its samples.
#[derive(Default)]
pub(super) struct FileFacts {
    /// The samples have been stretched or shifted to fill their words, so no depth applies to them.
    pub is_stretched: bool,
    /// Each page is drawn on the one before, so pages cannot be decoded side by side.
    pub is_sequential: bool,
    pub warnings: Vec<Warning>,
}

/// The size of an image, and what its samples need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ImageForm {
    pub size: Size,
    pub channels: Channels,
    pub depth: Depth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// Unsigned samples of 8 to 16 bits.
    Bits(u8),
    /// Whole numbers that are signed or wider. Like the floats of `Real`, they must be mapped onto 16 bits.
    WideWhole,
    Real,
}

impl ImageForm {
    /// The form after an EXIF orientation. The codes from 5 on swap rows and columns.
    pub fn oriented(self, turn: Orientation) -> Self {
        let Size { width, height } = self.size;
        if turn.to_exif() < 5 { self } else { Self { size: Size::new(height, width), ..self } }
    }

    /// The form that holds the samples of both `self` and `other`.
    pub fn join(self, other: Self) -> Self {
        let channels = if other.channels == Channels::Rgb { Channels::Rgb } else { self.channels };
        Self { channels, depth: self.depth.max(other.depth), ..self }
    }
}

/// One page, row by row.
pub(super) enum Samples {
    Unsigned(DynamicImage),
    /// Samples that must be mapped onto 16 bits, with one value or three for each pixel.
    Wide(Size, Vec<f32>),
    /// Headerless bytes, laid out as the user has said.
    Raw(Frame),
}

impl Samples {
    /// A page of 8-bit samples, with one or three for each pixel.
    pub fn of_bytes(size: Size, bytes: Vec<u8>) -> Self {
        let (width, height) = (size.width as u32, size.height as u32);
        let image = match bytes.len() == size.pixels() {
            true => image::GrayImage::from_raw(width, height, bytes).map(Into::into),
            false => image::RgbImage::from_raw(width, height, bytes).map(Into::into),
        };
        Self::Unsigned(image.expect("the samples fill the size"))
    }

    /// The samples, oriented as an EXIF code asks.
    pub fn oriented(self, turn: Orientation) -> Self {
        match self {
            _ if turn == Orientation::NoTransforms => self,
            Self::Unsigned(mut image) => {
                image.apply_orientation(turn);
                Self::Unsigned(image)
            }
            Self::Wide(size, values) => {
                let per_pixel = values.len() / size.pixels();
                let thrice = values
                    .iter()
                    .flat_map(|&value| std::iter::repeat_n(value, 3 / per_pixel))
                    .collect();
                let image =
                    image::Rgb32FImage::from_raw(size.width as u32, size.height as u32, thrice);
                let mut image = DynamicImage::from(image.expect("the samples fill the size"));
                image.apply_orientation(turn);
                let size = Size::new(image.width() as usize, image.height() as usize);
                Self::Wide(
                    size,
                    image.into_rgb32f().iter().step_by(3 / per_pixel).copied().collect(),
                )
            }
            Self::Raw(_) => self,
        }
    }

    /// A page of 16-bit samples, with one or three for each pixel.
    pub fn of_words(size: Size, words: Vec<u16>) -> Self {
        let (width, height) = (size.width as u32, size.height as u32);
        let image = match words.len() == size.pixels() {
            true => {
                image::ImageBuffer::from_raw(width, height, words).map(DynamicImage::ImageLuma16)
            }
            false => {
                image::ImageBuffer::from_raw(width, height, words).map(DynamicImage::ImageRgb16)
            }
        };
        Self::Unsigned(image.expect("the samples fill the size"))
    }
}

/// How one sample is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberKind {
    Unsigned,
    Signed,
    Float,
}

impl NumberKind {
    /// The depth of such numbers of `bits` bits, or `None` if they cannot be read.
    pub fn depth(self, bits: u8) -> Option<Depth> {
        match (self, bits) {
            (Self::Unsigned, 1..=16) => Some(Depth::Bits(bits.max(8))),
            (Self::Unsigned | Self::Signed, 1..=32 | 64) => Some(Depth::WideWhole),
            (Self::Float, 16 | 32 | 64) => Some(Depth::Real),
            _ => None,
        }
    }

    /// The number whose low `bits` bits are `raw`.
    #[inline]
    pub fn value(self, bits: u8, raw: u64) -> f32 {
        match (self, bits) {
            (Self::Unsigned, _) => raw as f32,
            (Self::Signed, _) => ((raw << (64 - bits)).cast_signed() >> (64 - bits)) as f32,
            (Self::Float, 16) => half::f16::from_bits(raw as u16).to_f32(),
            (Self::Float, 32) => f32::from_bits(raw as u32),
            (Self::Float, _) => f64::from_bits(raw) as f32,
        }
    }
}

pub(super) fn damaged() -> Error {
    Error::Invalid("the image is cut short or damaged".into())
}

/// The error for a file that is not known to be damaged, but uses a feature that is not read.
pub(super) fn unsupported(what: impl std::fmt::Display) -> Error {
    Error::Invalid(format!(
        "flowvane does not read {what}; save it as an uncompressed TIFF or a PNG"
    ))
}

//! The layout that explains a frame's bytes.

use super::size::{MAX_PIXELS, MAX_SIDE_PX, Size};
use crate::error::{Error, Result};
use crate::settings::choices;

/// The most bytes that a frame may take, the padding of its rows included.
pub(crate) const MAX_FRAME_BYTES: usize = 1 << 29;

impl Size {
    /// Refuses a size that is empty or past the limits. Call it before allocating for the size.
    pub(crate) fn check(self) -> Result<()> {
        if self.width == 0 || self.height == 0 {
            return Err(Error::Invalid(format!("a frame of {self} has no pixels")));
        }
        if self.width.max(self.height) > MAX_SIDE_PX || self.pixels() > MAX_PIXELS {
            return Err(Error::Invalid(format!(
                "a frame of {self} is past the limit of {MAX_SIDE_PX} pixels a side and \
                 8192x8192 in area; crop it or scale it down"
            )));
        }
        Ok(())
    }
}

choices! {
    /// The colours of a mosaic's top-left 2x2 cell, row by row.
    pub enum BayerPattern {
        /// Red and green above green and blue.
        Rggb = "rggb",
        /// Green and red above blue and green.
        Grbg = "grbg",
        /// Green and blue above red and green.
        Gbrg = "gbrg",
        /// Blue and green above green and red.
        Bggr = "bggr",
    }
}

impl BayerPattern {
    /// The column and the row of the red sample within the cell.
    pub(crate) const fn red_in_cell(self) -> [usize; 2] {
        match self {
            Self::Rggb => [0, 0],
            Self::Grbg => [1, 0],
            Self::Gbrg => [0, 1],
            Self::Bggr => [1, 1],
        }
    }

    /// The colour of a pixel: 0 for red, 1 for green and 2 for blue.
    pub(crate) fn channel_at(self, x: usize, y: usize) -> usize {
        let [red_x, red_y] = self.red_in_cell();
        usize::from(x % 2 != red_x) + usize::from(y % 2 != red_y)
    }
}

choices! {
    /// How samples are laid into bytes.
    pub enum Packing {
        /// A byte per sample up to 8 bits, else a little-endian word.
        None = "none",
        /// MIPI CSI-2 RAW10, RAW12 or RAW14.
        Mipi = "mipi",
        /// GenICam 10p or 12p.
        Pfnc = "pfnc",
        /// GigE Vision 10Packed or 12Packed.
        Gige = "gige",
    }
}

/// What each pixel of a frame holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Channels {
    /// One sample of brightness.
    Grey,
    /// One sample, behind a colour filter.
    Bayer(BayerPattern),
    /// Three samples: red, green, blue.
    Rgb,
}

impl Channels {
    pub(crate) const fn samples_per_pixel(self) -> usize {
        match self {
            Self::Grey | Self::Bayer(_) => 1,
            Self::Rgb => 3,
        }
    }
}

/// How to read a frame's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The frame's size.
    pub size: Size,
    /// What each pixel holds.
    pub channels: Channels,
    /// Bits in a sample, 8 to 16.
    pub bits: u8,
    /// How samples are laid into bytes.
    pub packing: Packing,
    /// The bits by which each word moves right before `bits` of it are kept. With a shift, samples are words
    /// whatever their depth.
    pub shift: u8,
    /// The bytes from the start of a row to the start of the next, where rows are padded.
    pub stride_bytes: Option<usize>,
}

impl Layout {
    /// A layout of rows without padding: of bytes where `bits` is 8, else of little-endian words.
    pub const fn new(size: Size, channels: Channels, bits: u8) -> Self {
        Self { size, channels, bits, packing: Packing::None, shift: 0, stride_bytes: None }
    }

    /// The fewest samples that fill a whole number of bytes, and that number.
    pub(crate) const fn group(&self) -> (usize, usize) {
        match (self.packing, self.bits) {
            (Packing::None, 8) if self.shift == 0 => (1, 1),
            (Packing::None, _) => (1, 2),
            (Packing::Gige, _) | (_, 12) => (2, 3),
            (_, bits) => (4, bits as usize / 2),
        }
    }

    /// The bytes of a row that hold samples.
    pub(crate) const fn row_bytes(&self) -> usize {
        let (samples, bytes) = self.group();
        (self.size.width * self.channels.samples_per_pixel()).div_ceil(samples) * bytes
    }

    /// The bytes from the start of a row to the start of the next.
    pub(crate) fn pitch_bytes(&self) -> usize {
        self.stride_bytes.unwrap_or(self.row_bytes())
    }

    /// The bytes of a frame, the last row's padding included.
    pub(crate) fn frame_bytes(&self) -> usize {
        self.pitch_bytes().saturating_mul(self.size.height)
    }

    /// The largest value that a sample can take.
    pub(crate) const fn full_scale(&self) -> u16 {
        u16::MAX >> (16 - self.bits)
    }

    /// Refuses a layout that contradicts itself or is past the limits.
    pub(crate) fn check(&self) -> Result<()> {
        self.size.check()?;
        let Self { bits, packing, shift, .. } = *self;
        let (depth_fits, depths) = match packing {
            Packing::None => ((8..=16).contains(&bits), "8 to 16"),
            Packing::Mipi => (matches!(bits, 10 | 12 | 14), "10, 12 or 14"),
            Packing::Pfnc => (matches!(bits, 10 | 12), "10 or 12"),
            Packing::Gige => (matches!(bits, 10 | 12), "10 or 12"),
        };
        let problem = if !depth_fits {
            format!("packing {packing} holds samples of {depths} bits, not {bits}")
        } else if packing != Packing::None && (shift != 0 || self.channels == Channels::Rgb) {
            format!("packing {packing} holds grey or Bayer samples, and takes no shift")
        } else if shift > 16 - bits {
            format!("a word has no {bits} bits above a shift of {shift}; lower one of the two")
        } else if self.pitch_bytes() < self.row_bytes() {
            let (stride, row) = (self.pitch_bytes(), self.row_bytes());
            format!("a stride of {stride} bytes is shorter than a row, which takes {row}")
        } else if self.frame_bytes() > MAX_FRAME_BYTES {
            let (stride, limit) = (self.pitch_bytes(), MAX_FRAME_BYTES >> 20);
            format!("a stride of {stride} bytes takes a frame past the limit of {limit} MiB")
        } else {
            return Ok(());
        };
        Err(Error::Invalid(problem))
    }
}

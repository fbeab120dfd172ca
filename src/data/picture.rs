//! A demosaiced frame, as the engine gives it: no black level, white balance or gamma.

use super::size::Size;

/// Red, green, blue and an opaque alpha for each pixel, row by row without padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pixels {
    /// Pixels from samples of 8 bits.
    Rgba8(Vec<[u8; 4]>),
    /// Pixels from deeper samples, their full scale stretched to 65535.
    Rgba16(Vec<[u16; 4]>),
}

/// A frame with all three colours at every pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub size: Size,
    pub pixels: Pixels,
}

impl Picture {
    /// A black picture, deep enough for samples of `bits` bits.
    pub fn new(size: Size, bits: u8) -> Self {
        let pixels = match bits {
            ..=8 => Pixels::Rgba8(vec![[0; 4]; size.pixels()]),
            _ => Pixels::Rgba16(vec![[0; 4]; size.pixels()]),
        };
        Self { size, pixels }
    }
}

//! Colour PNG files.

use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::data::{Picture, Pixels, Size};

/// Writes red, green and blue samples of 8 or 16 bits.
pub(super) fn write_rgb<Sample: bytemuck::Pod>(
    out: &mut dyn Write,
    size: Size,
    pixels: impl Iterator<Item = [Sample; 3]>,
) -> io::Result<()> {
    let samples: Vec<Sample> = pixels.flatten().collect();
    let depth = match size_of::<Sample>() {
        1 => ExtendedColorType::Rgb8,
        _ => ExtendedColorType::Rgb16,
    };
    PngEncoder::new(out)
        .write_image(bytemuck::cast_slice(&samples), size.width as u32, size.height as u32, depth)
        .map_err(io::Error::other)
}

/// Writes a picture at its own depth.
pub(crate) fn write_picture(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    match &picture.pixels {
        Pixels::Rgba8(pixels) => write_rgb(out, picture.size, pixels.iter().map(without_alpha)),
        Pixels::Rgba16(pixels) => write_rgb(out, picture.size, pixels.iter().map(without_alpha)),
    }
}

fn without_alpha<Sample: Copy>(&[red, green, blue, _]: &[Sample; 4]) -> [Sample; 3] {
    [red, green, blue]
}

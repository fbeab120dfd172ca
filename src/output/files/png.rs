//! Colour PNG files, which say that flowvane wrote them.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use crate::data::{Picture, Pixels, Size};

/// The keyword and the text of the PNG chunk that marks a file as flowvane's.
const MARK: [&str; 2] = ["Software", "flowvane"];
/// The length of the chunks of compressed samples.
const CHUNK_BYTES: usize = 1 << 18;

/// Writes red, green and blue samples of 8 or 16 bits. `fill` gives those of row `y`, with the high byte first.
pub(super) fn write_rgb<const PIXEL_BYTES: usize>(
    out: &mut dyn Write,
    size: Size,
    mut fill: impl FnMut(usize, &mut [[u8; PIXEL_BYTES]]),
) -> io::Result<()> {
    let mut out = HeldError { out, outcome: Ok(()) };
    let mut encoder = png::Encoder::new(&mut out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_depth(if PIXEL_BYTES == 3 { png::BitDepth::Eight } else { png::BitDepth::Sixteen });
    encoder.set_compression(png::Compression::Fast);
    // Trying all filters on each row takes much longer, and hardly makes a file shorter.
    encoder.set_filter(png::Filter::Paeth);
    encoder.add_text_chunk(MARK[0].into(), MARK[1].into())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(CHUNK_BYTES)?;
    let mut row = vec![[0; PIXEL_BYTES]; size.width];
    for y in 0..size.height {
        fill(y, &mut row);
        rows.write_all(row.as_flattened())?;
    }
    rows.finish()?;
    writer.finish()?;
    out.outcome
}

/// A pixel of 16 bits, as [`write_rgb`] takes it.
#[inline(always)]
pub(super) fn deep_pixel(samples: [u16; 3]) -> [u8; 6] {
    bytemuck::must_cast(samples.map(u16::to_be))
}

/// A writer that keeps its first error for later, since the compressor can panic at one.
struct HeldError<'a> {
    out: &'a mut dyn Write,
    outcome: io::Result<()>,
}

impl Write for HeldError<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.outcome.is_ok() {
            self.outcome = self.out.write_all(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether flowvane has written this file.
pub(super) fn is_own(path: &Path) -> bool {
    let header = File::open(path)
        .ok()
        .and_then(|file| png::Decoder::new(BufReader::new(file)).read_info().ok());
    header.is_some_and(|header| {
        header
            .info()
            .uncompressed_latin1_text
            .iter()
            .any(|chunk| [&chunk.keyword, &chunk.text] == MARK)
    })
}

/// Writes a picture at its own depth.
pub(crate) fn write_picture(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    match &picture.pixels {
        Pixels::Rgba8(pixels) => write_without_alpha(out, picture.size, pixels, |rgb| rgb),
        Pixels::Rgba16(pixels) => write_without_alpha(out, picture.size, pixels, deep_pixel),
    }
}

fn write_without_alpha<Sample: Copy, const PIXEL_BYTES: usize>(
    out: &mut dyn Write,
    size: Size,
    pixels: &[[Sample; 4]],
    bytes_of: impl Fn([Sample; 3]) -> [u8; PIXEL_BYTES],
) -> io::Result<()> {
    write_rgb(out, size, |y, row| {
        for (to, &[red, green, blue, _]) in row.iter_mut().zip(&pixels[y * size.width..]) {
            *to = bytes_of([red, green, blue]);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_picture_is_read_back_and_a_full_disk_is_an_error_at_any_byte() {
        let (size, mut random) = (Size::new(5, 3), fastrand::Rng::with_seed(2));
        let pixels = Vec::from_iter((0..size.pixels()).map(|_| [(); 4].map(|()| random.u16(..))));
        let (picture, mut file) =
            (Picture { size, pixels: Pixels::Rgba16(pixels.clone()) }, Vec::new());
        write_picture(&mut file, &picture).unwrap();
        let read = image::load_from_memory(&file).unwrap().into_rgb16();
        assert!(read.iter().eq(pixels.iter().flat_map(|pixel| &pixel[..3])));
        for room in 0..file.len() {
            assert!(write_picture(&mut &mut file[..room], &picture).is_err());
        }
    }
}

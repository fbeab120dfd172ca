//! Colour PNG files, which say that flowvane wrote them.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use crate::data::{Picture, Pixels, Size};

/// The keyword and the text of the PNG chunk that marks a file as flowvane's.
const MARK: [&str; 2] = ["Software", "flowvane"];

/// Writes red, green and blue samples of 8 or 16 bits.
pub(super) fn write_rgb<Sample: bytemuck::Pod>(
    out: &mut dyn Write,
    size: Size,
    pixels: impl Iterator<Item = [Sample; 3]>,
) -> io::Result<()> {
    let mut samples: Vec<Sample> = pixels.flatten().collect();
    let (bytes, is_deep) =
        (bytemuck::cast_slice_mut::<_, u8>(&mut samples), size_of::<Sample>() == 2);
    if is_deep && cfg!(target_endian = "little") {
        bytes.chunks_exact_mut(2).for_each(<[u8]>::reverse);
    }
    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_depth(if is_deep { png::BitDepth::Sixteen } else { png::BitDepth::Eight });
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk(MARK[0].into(), MARK[1].into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bytes)?;
    Ok(writer.finish()?)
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
        Pixels::Rgba8(pixels) => write_rgb(out, picture.size, pixels.iter().map(without_alpha)),
        Pixels::Rgba16(pixels) => write_rgb(out, picture.size, pixels.iter().map(without_alpha)),
    }
}

fn without_alpha<Sample: Copy>(&[red, green, blue, _]: &[Sample; 4]) -> [Sample; 3] {
    [red, green, blue]
}

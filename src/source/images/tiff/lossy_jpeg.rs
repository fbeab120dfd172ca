//! A strip or a tile that is compressed as an ordinary JPEG.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::data::Size;
use crate::source::images::jpeg::has_end;

/// The samples of a chunk of at most `size`, whose rows must have that width. `tables` are those that a
/// page's chunks share. Luma and chroma become RGB, and all other samples stay as they are.
pub(super) fn decode(stored: &[u8], tables: &[u8], size: Size, is_ycbcr: bool) -> Option<Vec<u8>> {
    // The tables end, and the chunk starts, with a marker of two bytes that must go where they meet.
    let whole = match tables.split_last_chunk::<2>() {
        Some((tables, _)) => [tables, stored.get(2..)?].concat(),
        None => stored.to_vec(),
    };
    has_end(&whole).then_some(())?;
    let options = DecoderOptions::default().set_max_width(size.width).set_max_height(size.height);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&whole), options);
    decoder.decode_headers().ok()?;
    let own = decoder.input_colorspace()?;
    let wanted = if is_ycbcr && own == ColorSpace::YCbCr { ColorSpace::RGB } else { own };
    decoder.set_options(options.jpeg_set_out_colorspace(wanted));
    decoder
        .decode()
        .ok()
        .filter(|_| decoder.info().is_some_and(|it| usize::from(it.width) == size.width))
}

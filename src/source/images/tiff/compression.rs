//! Decompresses the bytes of a strip or a tile into its rows.

use std::io::Read;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    None,
    Lzw,
    Deflate,
    PackBits,
    Zstandard,
    /// Ordinary JPEG, which needs the page's tables and so is not expanded here.
    Jpeg,
    /// Lossless JPEG, with which cameras compress a mosaic.
    LosslessJpeg,
}

impl Compression {
    /// The compression that a TIFF code names, or `None` if it is not read here.
    pub fn from_code(code: u64, is_raw_photo: bool, bits: u64) -> Option<Self> {
        match code {
            1 => Some(Self::None),
            5 => Some(Self::Lzw),
            7 if is_raw_photo || bits == 16 => Some(Self::LosslessJpeg),
            7 if bits == 8 => Some(Self::Jpeg),
            8 | 32946 => Some(Self::Deflate),
            32773 => Some(Self::PackBits),
            34926 | 50000 => Some(Self::Zstandard),
            _ => None,
        }
    }

    /// The first `length` decompressed bytes, or `None` if there are fewer. JPEG gives little-endian words.
    pub fn expand(self, stored: Vec<u8>, length: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::None | Self::Jpeg => bytes = stored,
            Self::Lzw => {
                let mut decoder =
                    weezl::decode::Decoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
                bytes.resize(length, 0);
                let (mut read, mut written) = (0, 0);
                while written < length {
                    let step = decoder.decode_bytes(&stored[read..], &mut bytes[written..]);
                    (read, written) = (read + step.consumed_in, written + step.consumed_out);
                    if !matches!(step.status, Ok(weezl::LzwStatus::Ok)) {
                        break;
                    }
                }
                bytes.truncate(written);
            }
            Self::Deflate => {
                flate2::read::ZlibDecoder::new(&stored[..])
                    .take(length as u64)
                    .read_to_end(&mut bytes)
                    .ok()?;
            }
            Self::Zstandard => {
                let decoder = ruzstd::decoding::StreamingDecoder::new(&stored[..]).ok()?;
                decoder.take(length as u64).read_to_end(&mut bytes).ok()?;
            }
            Self::PackBits => {
                let mut rest = &stored[..];
                while bytes.len() < length {
                    let (&code, after) = rest.split_first()?;
                    let (taken, repeats) = match code.cast_signed() {
                        i8::MIN => (0, 0),
                        count @ 0.. => (count as usize + 1, 1),
                        count => (1, usize::from(count.unsigned_abs()) + 1),
                    };
                    let (run, after) = after.split_at_checked(taken)?;
                    (0..repeats).for_each(|_| bytes.extend_from_slice(run));
                    rest = after;
                }
            }
            Self::LosslessJpeg => {
                let samples = super::lossless_jpeg::decode(&stored, 2 * length)?;
                bytes = samples.into_iter().flat_map(u16::to_le_bytes).collect();
            }
        }
        (bytes.len() >= length).then(|| {
            bytes.truncate(length);
            bytes
        })
    }
}

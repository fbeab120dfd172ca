//! Holds a JPEG or TIFF header against the limits. Their decoders fill memory before they tell the
//! size: one with the whole file, the other with tables as long as the header likes.

use std::io::{self, Read, Seek, SeekFrom};

use crate::data::Size;
use crate::error::{Error, Result};

/// The largest frame has so many tiles of 16x16 in four planes.
const MAX_TIFF_PIECES: u64 = 1 << 20;

/// A header that cannot be followed is left to the decoder to describe.
pub(super) fn check(mut file: impl Read + Seek) -> Result<()> {
    let claim = match number(&mut file, 2, true) {
        Ok(0xFFD8) => jpeg_size(&mut file).map(|size| (size, 1)),
        Ok(order @ (0x4949 | 0x4D4D)) => tiff_size_and_pieces(&mut file, order == 0x4D4D),
        _ => return Ok(()),
    };
    let Ok((size, pieces)) = claim else { return Ok(()) };
    size.check()?;
    if pieces > MAX_TIFF_PIECES {
        let problem = format!("the header is damaged: it claims {pieces} strips or tiles");
        return Err(Error::Invalid(problem));
    }
    Ok(())
}

fn number(file: &mut impl Read, byte_count: usize, big_endian: bool) -> io::Result<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes[..byte_count])?;
    if big_endian {
        bytes[..byte_count].reverse();
    }
    Ok(u64::from_le_bytes(bytes))
}

fn jpeg_size(file: &mut (impl Read + Seek)) -> io::Result<Size> {
    while number(file, 1, true)? == 0xFF {
        match number(file, 1, true)? {
            0xFF => file.seek_relative(-1)?,
            0xC0..=0xC3 => {
                file.seek_relative(3)?;
                let height = number(file, 2, true)?;
                return Ok(Size::new(number(file, 2, true)? as usize, height as usize));
            }
            _ => {
                let length = number(file, 2, true)?;
                file.seek_relative(length.saturating_sub(2) as i64)?;
            }
        }
    }
    Err(io::ErrorKind::InvalidData.into())
}

/// From the first directory, of a classic file or a BigTIFF.
fn tiff_size_and_pieces(file: &mut (impl Read + Seek), big: bool) -> io::Result<(Size, u64)> {
    let (field_bytes, count_bytes) = if number(file, 2, big)? == 43 { (8, 8) } else { (4, 2) };
    file.seek(SeekFrom::Start(field_bytes as u64))?;
    let directory = number(file, field_bytes, big)?;
    file.seek(SeekFrom::Start(directory))?;
    let (mut size, mut pieces) = (Size::default(), 0);
    for _ in 0..number(file, count_bytes, big)?.min(u16::MAX.into()) {
        let (tag, kind) = (number(file, 2, big)?, number(file, 2, big)?);
        let count = number(file, field_bytes, big)?;
        let value_bytes = match kind {
            1 => 1,
            3 => 2,
            4 => 4,
            _ => field_bytes,
        };
        let value = number(file, value_bytes, big)? as usize;
        file.seek_relative((field_bytes - value_bytes) as i64)?;
        match tag {
            256 => size.width = value,
            257 => size.height = value,
            // The offsets and the lengths of strips, and of tiles.
            273 | 279 | 324 | 325 => pieces = count.max(pieces),
            _ => {}
        }
    }
    Ok((size, pieces))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn a_header_is_refused_just_when_it_claims_too_much_and_no_damage_breaks_the_walk() {
        let mut random = fastrand::Rng::with_seed(20);
        for _ in 0..3000 {
            let [width, height] = [(); 2].map(|()| random.u64(1..20_000));
            let (big, pieces) = (random.bool(), 1 << random.u8(..24));
            let put = |fields: &[(u64, usize)]| -> Vec<u8> {
                let bytes = |&(value, count): &(u64, usize)| match big {
                    true => value.to_be_bytes()[8 - count..].to_vec(),
                    false => value.to_le_bytes()[..count].to_vec(),
                };
                fields.iter().flat_map(bytes).collect()
            };
            let (start, wide) = match random.bool() {
                true => (put(&[(43, 2), (8, 2), (0, 2), (16, 8), (3, 8)]), 8),
                false => (put(&[(42, 2), (8, 4), (3, 2)]), 4),
            };
            let tiff = [
                if big { b"MM" } else { b"II" }.to_vec(),
                start,
                put(&[(256, 2), (3, 2), (1, wide), (width, 2), (0, wide - 2)]),
                put(&[(257, 2), (4, 2), (1, wide), (height, 4), (0, wide - 4)]),
                put(&[(273, 2), (4, 2), (pieces, wide), (0, wide)]),
            ];
            let sides = [height, width].map(|side| (side as u16).to_be_bytes()).concat();
            let jpeg = [&b"\xFF\xD8\xFF\xFF\xE1\0\x04\xFF\xC0\xFF\xC2\0\x11\x08"[..], &sides];
            let fits = Size::new(width as usize, height as usize).check().is_ok();
            let tiff_fits = fits && pieces <= MAX_TIFF_PIECES;
            for (mut bytes, fits) in [(tiff.concat(), tiff_fits), (jpeg.concat(), fits)] {
                assert_eq!(check(Cursor::new(&bytes)).is_ok(), fits, "{bytes:x?}");
                let at = random.usize(..bytes.len());
                bytes[at] = random.u8(..);
                check(Cursor::new(&bytes)).ok();
            }
        }
    }
}

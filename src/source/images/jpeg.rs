//! Checks on a JPEG file that its decoder does not make.

use std::io::{self, Read, Seek};

use crate::data::Size;

/// The size in the header, which the decoder tells only after it has read the whole file.
pub(super) fn stated_size(file: &mut (impl Read + Seek)) -> io::Result<Size> {
    file.seek_relative(2)?;
    while next::<1>(file)? == [0xFF] {
        match next(file)? {
            [0xFF] => file.seek_relative(-1)?,
            [0xC0..=0xC3] => {
                let [_, _, _, high, low, left, right] = next(file)?;
                let [height, width] = [[high, low], [left, right]].map(u16::from_be_bytes);
                return Ok(Size::new(width.into(), height.into()));
            }
            _ => {
                let length = u16::from_be_bytes(next(file)?);
                file.seek_relative(length.saturating_sub(2).into())?;
            }
        }
    }
    Err(io::ErrorKind::InvalidData.into())
}

fn next<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}

/// Whether an end marker follows the headers, among which a thumbnail may have one of its own.
pub(super) fn has_end(bytes: &[u8]) -> bool {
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
    fn the_size_is_found_behind_other_headers_and_no_damage_breaks_the_walk() {
        let mut random = fastrand::Rng::with_seed(20);
        for _ in 0..1000 {
            let [width, height] = [(); 2].map(|()| random.u16(..));
            let sides = [height, width].map(u16::to_be_bytes).concat();
            let mut jpeg =
                [&b"\xFF\xD8\xFF\xFF\xE1\0\x04\xFF\xC0\xFF\xC2\0\x11\x08"[..], &sides].concat();
            assert_eq!(
                stated_size(&mut io::Cursor::new(&jpeg)).unwrap(),
                Size::new(width.into(), height.into())
            );
            let at = random.usize(..jpeg.len());
            jpeg[at] = random.u8(..);
            stated_size(&mut io::Cursor::new(&jpeg)).ok();
        }
    }

    #[test]
    fn a_jpeg_ends_at_its_own_marker_whatever_stands_before_and_after() {
        let mut random = fastrand::Rng::with_seed(18);
        for _ in 0..500 {
            let mut jpeg = vec![0xFF, 0xD8];
            for _ in 0..random.u8(..4) {
                // A header that holds a thumbnail's markers, after any number of fill bytes.
                let length = random.u8(2..12);
                jpeg.extend(vec![0xFF; random.usize(1..3)]);
                jpeg.extend([random.u8(0xE0..0xF0), 0, length]);
                jpeg.extend((2..length).map(|_| random.choice([0xFF, 0xD8, 0xD9]).unwrap()));
            }
            jpeg.extend([0xFF, 0xDA, 0, 2, random.u8(..0xFF), 0xFF, 0, 0xFF, 0xD9]);
            assert!(has_end(&jpeg) && has_end(&[&jpeg[..], b"a trailer"].concat()));
            assert!((0..jpeg.len()).all(|kept| !has_end(&jpeg[..kept])), "{jpeg:x?}");
        }
    }
}

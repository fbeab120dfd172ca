//! The order of the bytes in a word.

use crate::settings::choices;

choices! {
    /// Which byte of a word comes first.
    pub(crate) enum ByteOrder {
        Little = "little",
        Big = "big",
    }
}

impl ByteOrder {
    /// Makes words little-endian. Padding may be of any length, so they count from the start of each row.
    pub(crate) fn to_little_endian(self, bytes: &mut [u8], pitch_bytes: usize) {
        if self == Self::Big {
            let words = bytes.chunks_mut(pitch_bytes).flat_map(|row| row.chunks_exact_mut(2));
            words.for_each(<[u8]>::reverse);
        }
    }
}

/// The number in up to eight bytes.
#[inline]
pub(super) fn whole_number(bytes: &[u8], is_big_endian: bool) -> u64 {
    let push = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
    if is_big_endian { bytes.iter().fold(0, push) } else { bytes.iter().rev().fold(0, push) }
}

/// The samples of a stream of bits that starts with the highest bit of the first, as TIFF and
/// Photron pack them. `bits` is at most 32.
pub(super) fn unpack_bits(bytes: &[u8], bits: u8) -> impl Iterator<Item = u64> {
    let (mut bytes, mut held, mut held_bits) = (bytes.iter(), 0_u64, 0);
    std::iter::from_fn(move || {
        while held_bits < bits {
            (held, held_bits) = (held << 8 | u64::from(*bytes.next()?), held_bits + 8);
        }
        held_bits -= bits;
        Some(held >> held_bits & ((1 << bits) - 1))
    })
}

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
    /// A row's padding may be of any length, so words are counted from the start of each row.
    pub(super) fn to_little_endian(self, bytes: &mut [u8], pitch_bytes: usize) {
        if self == Self::Big {
            let words = bytes.chunks_mut(pitch_bytes).flat_map(|row| row.chunks_exact_mut(2));
            words.for_each(<[u8]>::reverse);
        }
    }
}

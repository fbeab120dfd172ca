//! Lossless JPEG (ITU T.81, process 14), as cameras compress a mosaic. They code it as one component
//! or as two, and no general decoder takes two.

/// The greatest length of a Huffman code.
const CODE_BITS: u32 = 16;

/// For each value of the next [`CODE_BITS`] bits: the code's length, and that of the difference after it.
type HuffmanTable = Vec<[u8; 2]>;

#[derive(Default)]
struct Header {
    precision: u8,
    rows: usize,
    columns: usize,
    tables: [HuffmanTable; 4],
    /// The restart interval in pixels; 0 if the prediction never starts anew.
    restart_interval: usize,
}

/// The samples in the order of their coding. `None` if the data is damaged, is coded in another way,
/// or claims more than `max_samples`.
pub(super) fn decode(bytes: &[u8], max_samples: usize) -> Option<Vec<u16>> {
    let (mut rest, mut header) = (bytes.strip_prefix(&[0xFF, 0xD8])?, Header::default());
    loop {
        let (&[0xFF, marker, high, low], after) = rest.split_first_chunk()? else { return None };
        let (body, after) = after.split_at_checked(number(high, low).checked_sub(2)?)?;
        match (marker, body) {
            (0xC3, &[precision @ 2..=16, rows_high, rows_low, columns_high, columns_low, ..]) => {
                (header.precision, header.rows, header.columns) =
                    (precision, number(rows_high, rows_low), number(columns_high, columns_low));
            }
            (0xC4, _) => header.read_tables(body)?,
            (0xDD, &[high, low]) => header.restart_interval = number(high, low),
            (0xDA, [count, selectors @ .., predictor, _, shift])
                if selectors.len() == 2 * usize::from(*count) =>
            {
                let tables: Vec<_> = selectors
                    .chunks(2)
                    .map(|it| &header.tables[usize::from(it[1] >> 4 & 3)])
                    .collect();
                (header.rows * header.columns * tables.len() <= max_samples).then_some(())?;
                return header.read_scan(after, &tables, *predictor, *shift & 15);
            }
            _ => {}
        }
        rest = after;
    }
}

fn number(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}

impl Header {
    fn read_tables(&mut self, mut body: &[u8]) -> Option<()> {
        while let Some((&[id, ref counts @ ..], mut values)) = body.split_first_chunk::<17>() {
            let mut table = HuffmanTable::new();
            for (length, &count) in (1..).zip(counts) {
                let (own, later) = values.split_at_checked(count.into())?;
                for &value in own {
                    (value <= 16 && table.len() < 1 << CODE_BITS).then_some(())?;
                    table.extend(std::iter::repeat_n(
                        [length, value],
                        1 << (CODE_BITS - u32::from(length)),
                    ));
                }
                values = later;
            }
            (self.tables[usize::from(id & 3)], body) = (table, values);
        }
        Some(())
    }

    fn read_scan(
        &self,
        bytes: &[u8],
        tables: &[&HuffmanTable],
        predictor: u8,
        shift: u8,
    ) -> Option<Vec<u16>> {
        let (step, mut bits) = (tables.len(), Bits { bytes, held: 0, count: 0, made_up: 0 });
        let (pitch, middle) = (self.columns * step, 1 << self.precision.checked_sub(shift + 1)?);
        let (mut samples, mut start) = (Vec::<u16>::with_capacity(self.rows * pitch), 0);
        for pixel in 0..self.rows * self.columns {
            if pixel > 0 && self.restart_interval > 0 && pixel % self.restart_interval == 0 {
                (bits, start) = (bits.after_restart()?, samples.len());
            }
            for table in tables {
                let at = samples.len();
                let before = |distance: usize| i32::from(samples[at - distance]);
                let prediction = match (
                    at - start < pitch + step,
                    pixel % self.columns == 0 && at - start >= pitch,
                ) {
                    _ if at - start < step => middle,
                    (_, true) => before(pitch),
                    (true, _) => before(step),
                    _ => predict(predictor, [step, pitch, pitch + step].map(before))?,
                };
                samples.push((prediction + bits.difference(table)?) as u16);
            }
        }
        (bits.count >= bits.made_up)
            .then(|| samples.into_iter().map(|sample| sample << shift).collect())
    }
}

fn predict(predictor: u8, [left, above, corner]: [i32; 3]) -> Option<i32> {
    Some(match predictor {
        1 => left,
        2 => above,
        3 => corner,
        4 => left + above - corner,
        5 => left + ((above - corner) >> 1),
        6 => above + ((left - corner) >> 1),
        7 => (left + above) >> 1,
        _ => return None,
    })
}

/// The coded bits up to the next marker, and zeros after it.
struct Bits<'a> {
    bytes: &'a [u8],
    held: u64,
    count: u32,
    /// How many zero bits have been added after the marker.
    made_up: u32,
}

impl Bits<'_> {
    fn difference(&mut self, table: &HuffmanTable) -> Option<i32> {
        while self.count < 2 * CODE_BITS {
            let byte;
            (byte, self.bytes) = match self.bytes {
                [0xFF, 0, rest @ ..] => (0xFF, rest),
                [byte @ ..=0xFE, rest @ ..] => (*byte, rest),
                rest => {
                    self.made_up = self.made_up.saturating_add(8);
                    (0, rest)
                }
            };
            (self.held, self.count) = (self.held << 8 | u64::from(byte), self.count + 8);
        }
        let [code_bits, length] =
            table.get(usize::from((self.held >> (self.count - CODE_BITS)) as u16))?.map(u32::from);
        // The longest difference has one value, and so no bits.
        self.count -= code_bits + length % 16;
        let value = (self.held >> self.count) as i32 & ((1 << length) - 1);
        Some(match length {
            0 => 0,
            16 => 1 << 15,
            _ if value >> (length - 1) == 1 => value,
            _ => value - (1 << length) + 1,
        })
    }

    fn after_restart(self) -> Option<Self> {
        let at = self.bytes.windows(2).position(|it| matches!(it, [0xFF, 0xD0..=0xD7]))?;
        Some(Self { bytes: &self.bytes[at + 2..], held: 0, count: 0, made_up: 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_components_are_decoded_and_no_damage_breaks_the_decoder() {
        // Two pixels of 12 bits. The code 0 is no difference, and 10 is one of two bits.
        let table = [&[0xFF, 0xC4, 0, 21, 0, 1, 1][..], &[0; 14], &[0, 2]].concat();
        let frame = [0xFF, 0xC3, 0, 14, 12, 0, 1, 0, 2, 2, 0, 0x11, 0, 1, 0x11, 0];
        let scan =
            [0xFF, 0xDA, 0, 10, 2, 0, 0, 1, 0, 1, 0, 0, 0b0101_1100, 0b0011_1111, 0xFF, 0xD9];
        let jpeg = [&[0xFF, 0xD8][..], &table, &frame, &scan].concat();
        assert_eq!(decode(&jpeg, 4), Some(vec![2048, 2051, 2045, 2051]));
        assert_eq!((decode(&jpeg, 3), decode(&jpeg[..jpeg.len() - 3], 4)), (None, None));
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let mut damaged = jpeg.clone();
            (0..2).for_each(|_| {
                damaged[random.usize(..jpeg.len())] = random.u8(..) >> random.u8(..8)
            });
            assert!(decode(&damaged, 99).is_none_or(|samples| samples.len() <= 99));
        }
    }
}

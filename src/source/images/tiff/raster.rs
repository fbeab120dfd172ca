//! How one page stores its samples, and the reading of them.

use super::compression::Compression;
use super::directory::{Directory, TiffReader, tag};
use super::lossy_jpeg;
use crate::data::Size;
use crate::error::Result;
use crate::source::byte_order::{unpack_bits, whole_number};
use crate::source::images::pages::{Depth, NumberKind, damaged, unsupported};

/// The values of the tag `PHOTOMETRIC`.
pub(super) mod photometric {
    pub const WHITE_IS_ZERO: u64 = 0;
    pub const BLACK_IS_ZERO: u64 = 1;
    pub const RGB: u64 = 2;
    pub const PALETTE: u64 = 3;
    pub const YCBCR: u64 = 6;
    pub const MOSAIC: u64 = 32803;
    pub const LINEAR_RAW: u64 = 34892;
}

/// The number of tiles of 16x16 that the largest frame has in four planes.
const MAX_CHUNKS: usize = 1 << 20;
const MAX_SAMPLES_PER_PIXEL: u64 = 16;
/// Uncompressed strips are read in pieces of about this length, which stay in the cache.
const JOINED_STRIP_BYTES: u64 = 1 << 18;

pub(super) struct Raster {
    pub size: Size,
    pub photometric: u64,
    pub kind: NumberKind,
    pub bits: u8,
    /// The samples of a pixel that are kept: 3 for colour, and otherwise only the first.
    pub kept_samples: usize,
    stored_samples: usize,
    pub is_planar: bool,
    /// The compression, or `None` where only the `image` crate can decode the page.
    pub compression: Option<Compression>,
    predictor: u64,
    has_reversed_bits: bool,
    /// The size of a strip or a tile.
    chunk_size: Size,
    is_tiled: bool,
    pub offsets: Vec<u64>,
    byte_counts: Vec<u64>,
    jpeg_tables: Vec<u8>,
}

impl Raster {
    pub fn of(reader: &mut TiffReader, directory: &Directory) -> Result<Self> {
        let mut whole = |tag, default| reader.whole(directory, tag).map(|it| it.unwrap_or(default));
        let size =
            Size::new(whole(tag::IMAGE_WIDTH, 0)? as usize, whole(tag::IMAGE_LENGTH, 0)? as usize);
        size.check()?;
        let stored_samples = whole(tag::SAMPLES_PER_PIXEL, 1)?;
        if !(1..=MAX_SAMPLES_PER_PIXEL).contains(&stored_samples) {
            return Err(unsupported(format_args!("pixels of {stored_samples} samples")));
        }
        let photometric = whole(tag::PHOTOMETRIC, photometric::BLACK_IS_ZERO)?;
        let is_raw_photo = matches!(photometric, photometric::MOSAIC | photometric::LINEAR_RAW);
        let bits = whole(tag::BITS_PER_SAMPLE, 1)?;
        let is_planar = whole(tag::PLANAR_CONFIGURATION, 1)? == 2 && stored_samples > 1;
        let compression = Compression::from_code(whole(tag::COMPRESSION, 1)?, is_raw_photo, bits);
        // The JPEG decoder gives luma and chroma as RGB.
        let becomes_rgb = photometric == photometric::YCBCR
            && compression == Some(Compression::Jpeg)
            && !is_planar;
        let is_plain = photometric <= photometric::PALETTE || is_raw_photo || becomes_rgb;
        let has_colour = (becomes_rgb
            || matches!(photometric, photometric::RGB | photometric::LINEAR_RAW))
            && stored_samples >= 3;
        let tile =
            Size::new(whole(tag::TILE_WIDTH, 0)? as usize, whole(tag::TILE_LENGTH, 0)? as usize);
        let strip = Size::new(
            size.width,
            (whole(tag::ROWS_PER_STRIP, u64::MAX)? as usize).min(size.height),
        );
        let is_tiled = tile.width > 0;
        let [offsets, byte_counts] = match is_tiled {
            true => [tag::TILE_OFFSETS, tag::TILE_BYTE_COUNTS],
            false => [tag::STRIP_OFFSETS, tag::STRIP_BYTE_COUNTS],
        };
        let raster = Self {
            size,
            photometric,
            kind: match whole(tag::SAMPLE_FORMAT, 1)? {
                1 | 4 => NumberKind::Unsigned,
                2 => NumberKind::Signed,
                3 => NumberKind::Float,
                _ => return Err(unsupported("complex numbers as samples")),
            },
            bits: bits.min(255) as u8,
            kept_samples: if has_colour { 3 } else { 1 },
            stored_samples: stored_samples as usize,
            is_planar,
            compression: compression.filter(|_| is_plain),
            predictor: whole(tag::PREDICTOR, 1)?,
            has_reversed_bits: whole(tag::FILL_ORDER, 1)? == 2,
            chunk_size: if is_tiled { tile } else { strip },
            is_tiled,
            offsets: reader.wholes(directory, offsets)?,
            byte_counts: reader.wholes(directory, byte_counts)?,
            jpeg_tables: reader.value(directory, tag::JPEG_TABLES)?.0,
        };
        if raster.chunk_size.check().is_err() || !(1..=MAX_CHUNKS).contains(&raster.offsets.len()) {
            return Err(damaged());
        }
        Ok(raster.with_joined_strips())
    }

    /// Takes short uncompressed strips that lie back to back for longer ones, which need fewer reads.
    fn with_joined_strips(mut self) -> Self {
        let strip_bytes =
            self.page_bytes() / self.size.height as u64 * self.chunk_size.height as u64;
        let is_joinable = self.compression == Some(Compression::None)
            && !(self.is_tiled || self.is_planar)
            && self.offsets.len() == self.size.height.div_ceil(self.chunk_size.height)
            && self
                .offsets
                .array_windows()
                .all(|[one, next]| next.checked_sub(*one) == Some(strip_bytes));
        if is_joinable {
            let count = JOINED_STRIP_BYTES.div_ceil(strip_bytes.max(1)) as usize;
            self.offsets = self.offsets.into_iter().step_by(count).collect();
            self.chunk_size.height = self.size.height.min(count * self.chunk_size.height);
        }
        self
    }

    pub fn depth(&self) -> Result<Depth> {
        let depth = self.kind.depth(self.bits).filter(|_| self.predictor <= 3);
        depth.ok_or_else(|| unsupported(format_args!("this kind of {}-bit samples", self.bits)))
    }

    pub fn page_samples(&self) -> u64 {
        (self.size.pixels() * self.stored_samples) as u64
    }

    /// The bytes of an uncompressed page.
    pub fn page_bytes(&self) -> u64 {
        ((self.size.width * self.stored_samples * usize::from(self.bits)).div_ceil(8)
            * self.size.height) as u64
    }

    /// The kept samples, row by row, each from its raw bits.
    pub fn read<T: Copy + Default>(
        &self,
        reader: &mut TiffReader,
        convert: impl Fn(u64) -> T,
    ) -> Result<Vec<T>> {
        let (&Self { size, chunk_size, kept_samples: kept, .. }, mut row) = (self, Vec::new());
        let [across, down] =
            [size.width.div_ceil(chunk_size.width), size.height.div_ceil(chunk_size.height)];
        let (planes, interleaved) =
            if self.is_planar { (kept, 1) } else { (1, self.stored_samples) };
        let mut samples = vec![T::default(); size.pixels() * kept];
        for chunk in 0..planes * across * down {
            let (plane, left) = (chunk / (across * down), chunk % across * chunk_size.width);
            let top = chunk / across % down * chunk_size.height;
            let rows = chunk_size.height.min(size.height - top);
            let (mut bytes, bits, is_big_endian) = self.chunk(reader, chunk, interleaved, rows)?;
            let row_bytes = bytes.len() / rows;
            for (y, bytes) in (top..).zip(bytes.chunks_mut(row_bytes)) {
                self.decode_row(bytes, (bits, is_big_endian), interleaved, &mut row);
                let targets =
                    &mut samples[(y * size.width + left) * kept..(y + 1) * size.width * kept];
                if interleaved == kept {
                    targets.iter_mut().zip(&row).for_each(|(to, &raw)| *to = convert(raw));
                    continue;
                }
                let pixels = row.chunks_exact(interleaved).take(chunk_size.width);
                for (target, pixel) in targets.chunks_mut(kept).zip(pixels) {
                    target[plane..].iter_mut().zip(pixel).for_each(|(to, &raw)| *to = convert(raw));
                }
            }
        }
        Ok(samples)
    }

    /// The first `rows` of a strip or a tile, with the bits and the byte order of their samples.
    fn chunk(
        &self,
        reader: &mut TiffReader,
        index: usize,
        interleaved: usize,
        rows: usize,
    ) -> Result<(Vec<u8>, u8, bool)> {
        let compression = self.compression.ok_or_else(damaged)?;
        let (bits, is_big_endian) = match compression {
            Compression::LosslessJpeg => (16, false),
            _ => (self.bits, reader.is_big_endian),
        };
        let length = (self.chunk_size.width * interleaved * usize::from(bits)).div_ceil(8) * rows;
        // Some writers state no length for uncompressed strips, or a wrong one.
        let stated = if compression == Compression::None {
            Some(length as u64)
        } else {
            self.byte_counts.get(index).copied()
        };
        let (&offset, count) = self.offsets.get(index).zip(stated).ok_or_else(damaged)?;
        let mut stored = reader.bytes(offset, count)?;
        if self.has_reversed_bits {
            stored.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        if compression == Compression::Jpeg {
            // A last strip may have as many rows as the others, which a writer can round up to whole blocks.
            let room =
                Size::new(self.chunk_size.width, self.chunk_size.height.next_multiple_of(16));
            let is_ycbcr = self.photometric == photometric::YCBCR;
            stored = lossy_jpeg::decode(&stored, &self.jpeg_tables, room, is_ycbcr)
                .ok_or_else(damaged)?;
        }
        // A JPEG is decoded whole, with the rows of a tile that lie below the image.
        let whole = if self.is_tiled && compression == Compression::LosslessJpeg {
            length / rows * self.chunk_size.height
        } else {
            length
        };
        let mut bytes = compression.expand(stored, whole).ok_or_else(damaged)?;
        bytes.truncate(length);
        Ok((bytes, bits, is_big_endian))
    }

    /// Makes `row` the raw bits of a row's samples, with the predictor undone.
    fn decode_row(
        &self,
        bytes: &mut [u8],
        (bits, is_big_endian): (u8, bool),
        interleaved: usize,
        row: &mut Vec<u64>,
    ) {
        let length = usize::from(bits / 8);
        row.clear();
        if self.predictor == 3 && length > 0 {
            // The row holds the differences of all first bytes, then of all second ones, and so on.
            (interleaved..bytes.len())
                .for_each(|at| bytes[at] = bytes[at].wrapping_add(bytes[at - interleaved]));
            let count = bytes.len() / length;
            let number = |at: usize| {
                (0..length).fold(0, |sum, byte| sum << 8 | u64::from(bytes[byte * count + at]))
            };
            return row.extend((0..count).map(number));
        }
        match (bits, is_big_endian) {
            (8, _) => row.extend(bytes.iter().copied().map(u64::from)),
            (16, false) => row.extend(
                bytes.as_chunks().0.iter().map(|&word| u64::from(u16::from_le_bytes(word))),
            ),
            (16, true) => row.extend(
                bytes.as_chunks().0.iter().map(|&word| u64::from(u16::from_be_bytes(word))),
            ),
            (32, false) => row.extend(
                bytes.as_chunks().0.iter().map(|&word| u64::from(u32::from_le_bytes(word))),
            ),
            (24 | 32 | 64, _) => {
                row.extend(bytes.chunks_exact(length).map(|it| whole_number(it, is_big_endian)))
            }
            _ => row.extend(unpack_bits(bytes, bits)),
        }
        if self.predictor == 2 {
            let mask = u64::MAX >> (64 - bits);
            (interleaved..row.len())
                .for_each(|at| row[at] = row[at].wrapping_add(row[at - interleaved]) & mask);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::data::Frame;

    #[test]
    fn short_strips_give_the_same_rows_whether_or_not_they_lie_back_to_back() {
        let ([width, height, strip_rows], mut random) =
            ([301_u32, 1000, 3], fastrand::Rng::with_seed(8));
        let samples = Vec::from_iter((0..2 * width * height).map(|_| random.u8(..)));
        let (strips, folder) =
            (samples.chunks((2 * width * strip_rows) as usize), tempfile::tempdir().unwrap());
        for gap_bytes in [0, 2] {
            let (mut file, mut offsets) = (b"II*\0\0\0\0\0".to_vec(), Vec::new());
            for strip in strips.clone() {
                offsets.push(file.len() as u32);
                file.extend(strip.iter().chain(&[0; 2][..gap_bytes]));
            }
            let listed = (offsets.len() as u32, file.len() as u32);
            file.extend(offsets.into_iter().flat_map(u32::to_le_bytes));
            let directory = (file.len() as u32).to_le_bytes();
            file[4..8].copy_from_slice(&directory);
            let entries = [
                (256, (1, width)),
                (257, (1, height)),
                (258, (1, 16)),
                (273, listed),
                (278, (1, strip_rows)),
            ];
            file.extend((entries.len() as u16).to_le_bytes());
            let words =
                entries.into_iter().flat_map(|(tag, (count, value))| [tag | 4 << 16, count, value]);
            file.extend(words.chain([0]).flat_map(u32::to_le_bytes));
            let path = folder.path().join("strips.tif");
            std::fs::write(&path, file).unwrap();
            assert!(Frame::open(path).unwrap().bytes() == samples, "gaps of {gap_bytes}");
        }
    }
}

//! The directories of a TIFF or BigTIFF file, and the values of their tags.

use std::collections::{HashMap, HashSet};

use crate::error::Result;
use crate::source::byte_order::whole_number;
use crate::source::images::pages::damaged;
use crate::source::raw::Storage;

/// The limit on the length of a tag's value. The description of a long OME stack comes closest.
pub(super) const MAX_VALUE_BYTES: u64 = 1 << 27;

/// The tags that are read, by their names in the standards of TIFF and DNG.
pub(super) mod tag {
    pub const NEW_SUBFILE_TYPE: u16 = 254;
    pub const IMAGE_WIDTH: u16 = 256;
    pub const IMAGE_LENGTH: u16 = 257;
    pub const BITS_PER_SAMPLE: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const PHOTOMETRIC: u16 = 262;
    pub const FILL_ORDER: u16 = 266;
    pub const DESCRIPTION: u16 = 270;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const ORIENTATION: u16 = 274;
    pub const SAMPLES_PER_PIXEL: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_BYTE_COUNTS: u16 = 279;
    pub const X_RESOLUTION: u16 = 282;
    pub const Y_RESOLUTION: u16 = 283;
    pub const PLANAR_CONFIGURATION: u16 = 284;
    pub const RESOLUTION_UNIT: u16 = 296;
    pub const SOFTWARE: u16 = 305;
    pub const PREDICTOR: u16 = 317;
    pub const COLOR_MAP: u16 = 320;
    pub const TILE_WIDTH: u16 = 322;
    pub const TILE_LENGTH: u16 = 323;
    pub const TILE_OFFSETS: u16 = 324;
    pub const TILE_BYTE_COUNTS: u16 = 325;
    pub const SUB_DIRECTORIES: u16 = 330;
    pub const SAMPLE_FORMAT: u16 = 339;
    pub const JPEG_TABLES: u16 = 347;
    pub const CFA_REPEAT_PATTERN_DIM: u16 = 33421;
    pub const CFA_PATTERN: u16 = 33422;
    pub const GDAL_NODATA: u16 = 42113;
    pub const LINEARIZATION_TABLE: u16 = 50712;
    pub const BLACK_LEVEL_REPEAT_DIM: u16 = 50713;
    pub const BLACK_LEVEL: u16 = 50714;
    pub const WHITE_LEVEL: u16 = 50717;
    pub const ACTIVE_AREA: u16 = 50829;
    pub const FRAME_RATE: u16 = 51044;
}

pub(super) struct TiffReader {
    pub storage: Storage,
    pub is_big_endian: bool,
    /// The length of an offset: 4 in a classic file, and 8 in a BigTIFF.
    pub offset_bytes: usize,
    pub first_directory: u64,
}

pub(super) struct Directory {
    pub offset: u64,
    entries: HashMap<u16, Entry>,
    /// The offset of the next directory, or 0.
    pub next: u64,
}

struct Entry {
    kind: u64,
    count: u64,
    /// The value itself if it fits, and otherwise its offset.
    field: Vec<u8>,
}

/// Whether a file that starts with these bytes is a TIFF or a BigTIFF.
pub(crate) fn has_signature(start: &[u8]) -> bool {
    matches!(start, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

impl TiffReader {
    /// Reads the header of a file, which must have the TIFF signature.
    pub fn open(mut storage: Storage) -> Result<Self> {
        let start = storage.read(0, 4)?;
        let offset_bytes = if start.contains(&43) { 8 } else { 4 };
        let mut reader =
            Self { storage, is_big_endian: start[0] == b'M', offset_bytes, first_directory: 0 };
        let field = reader.bytes(offset_bytes as u64, offset_bytes as u64)?;
        reader.first_directory = reader.number(&field);
        Ok(reader)
    }

    /// Reads exactly `count` bytes from `offset` on.
    pub fn bytes(&mut self, offset: u64, count: u64) -> Result<Vec<u8>> {
        if offset.checked_add(count).is_none_or(|end| end > self.storage.length_bytes) {
            return Err(damaged());
        }
        self.storage.read(offset, count as usize)
    }

    pub fn directory(&mut self, offset: u64) -> Result<Directory> {
        let (wide, count_bytes) = (self.offset_bytes, if self.offset_bytes == 8 { 8 } else { 2 });
        let count = self.bytes(offset, count_bytes)?;
        let (count, entry_bytes) =
            (self.number(&count).min(u16::MAX.into()) as usize, 4 + 2 * wide);
        let table = self.bytes(offset + count_bytes, (count * entry_bytes + wide) as u64)?;
        let entry = |bytes: &[u8]| {
            let (kind, count) = (self.number(&bytes[2..4]), self.number(&bytes[4..][..wide]));
            (
                self.number(&bytes[..2]) as u16,
                Entry { kind, count, field: bytes[4 + wide..].to_vec() },
            )
        };
        // Of two tags with one number the first counts. Micro-Manager describes a stack twice, and better first.
        let entries = table.chunks_exact(entry_bytes).rev().map(entry).collect();
        Ok(Directory { offset, entries, next: self.number(&table[count * entry_bytes..]) })
    }

    /// The offsets of all pages' directories, and whether their chain is cut short.
    pub fn page_directories(&mut self) -> Result<(Vec<u64>, bool)> {
        let (mut seen, mut next, mut pages) = (HashSet::new(), self.first_directory, Vec::new());
        while next != 0 && seen.insert(next) {
            let Ok(directory) = self.directory(next) else { return Ok((pages, true)) };
            // The lowest bit marks a smaller copy of another page.
            if self.whole(&directory, tag::NEW_SUBFILE_TYPE)?.unwrap_or(0) & 1 == 0 {
                pages.push(next);
            }
            next = directory.next;
        }
        Ok((pages, false))
    }

    /// A tag's whole numbers. There are none if it is absent.
    pub fn wholes(&mut self, directory: &Directory, tag: u16) -> Result<Vec<u64>> {
        let (bytes, length) = self.value(directory, tag)?;
        Ok(bytes.chunks_exact(length).map(|number| self.number(number)).collect())
    }

    /// A tag's first whole number.
    pub fn whole(&mut self, directory: &Directory, tag: u16) -> Result<Option<u64>> {
        Ok(self.wholes(directory, tag)?.first().copied())
    }

    /// A tag's numbers, which may be fractions.
    pub fn reals(&mut self, directory: &Directory, tag: u16) -> Result<Vec<f64>> {
        let (bytes, length) = self.value(directory, tag)?;
        let kind = directory.entries.get(&tag).map(|entry| entry.kind);
        let real = |bytes: &[u8]| match kind {
            Some(5 | 10) => self.number(&bytes[..4]) as f64 / self.number(&bytes[4..]) as f64,
            Some(11) => f32::from_bits(self.number(bytes) as u32).into(),
            Some(12) => f64::from_bits(self.number(bytes)),
            _ => self.number(bytes) as f64,
        };
        Ok(bytes.chunks_exact(length).map(real).collect())
    }

    pub fn text(&mut self, directory: &Directory, tag: u16) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.value(directory, tag)?.0).trim_end_matches('\0').into())
    }

    /// A tag's text if it has at most `max_bytes`, and otherwise none.
    pub fn short_text(
        &mut self,
        directory: &Directory,
        tag: u16,
        max_bytes: u64,
    ) -> Result<String> {
        match directory.entries.get(&tag).is_some_and(|entry| entry.count <= max_bytes) {
            true => self.text(directory, tag),
            false => Ok(String::new()),
        }
    }

    /// A tag's bytes, and the length of each of its numbers.
    pub fn value(&mut self, directory: &Directory, tag: u16) -> Result<(Vec<u8>, usize)> {
        let Some(Entry { kind, count, field }) = directory.entries.get(&tag) else {
            return Ok((Vec::new(), 1));
        };
        let length = match kind {
            3 | 8 => 2,
            4 | 9 | 11 | 13 => 4,
            5 | 10 | 12 | 16..=18 => 8,
            _ => 1,
        };
        let bytes = match count.saturating_mul(length) {
            total if total <= field.len() as u64 => field[..total as usize].to_vec(),
            total @ ..=MAX_VALUE_BYTES => self.bytes(self.number(field), total)?,
            _ => return Err(damaged()),
        };
        Ok((bytes, length as usize))
    }

    fn number(&self, bytes: &[u8]) -> u64 {
        whole_number(bytes, self.is_big_endian)
    }
}

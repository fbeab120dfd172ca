//! SER, the uncompressed video format of astronomy cameras: a header, the frames, then their times.

use std::path::Path;

use super::file::short_name;
use super::raw::{Storage, StoredFrames, describe};
use super::{Source, SourceInfo, SourceOptions};
use crate::error::{Error, Result};
use crate::frame::{BayerPattern, Channels, Layout, Size};

const SIGNATURE: &[u8] = b"LUCAM-RECORDER";
const HEADER_BYTES: usize = 178;
const TICKS_PER_S: f64 = 1e7;

struct Header {
    layout: Layout,
    order: ByteOrder,
    frame_count: u64,
}

/// How a file's bytes differ from little-endian red, green, blue.
#[derive(Clone, Copy)]
struct ByteOrder {
    big_endian: bool,
    blue_first: bool,
    sample_bytes: usize,
}

impl ByteOrder {
    fn normalise(self, bytes: &mut [u8]) {
        if self.big_endian && self.sample_bytes == 2 {
            bytes.chunks_exact_mut(2).for_each(<[u8]>::reverse);
        }
        if self.blue_first {
            for pixel in bytes.chunks_exact_mut(3 * self.sample_bytes) {
                (0..self.sample_bytes).for_each(|at| pixel.swap(at, at + 2 * self.sample_bytes));
            }
        }
    }
}

impl Header {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let refuse = |problem: String| Err(Error::Invalid(problem));
        if !bytes.iter().zip(SIGNATURE).all(|(byte, expected)| byte == expected) {
            return refuse("this is not a SER file: it does not start with LUCAM-RECORDER".into());
        }
        if bytes.len() < HEADER_BYTES {
            return refuse("the file is cut short within its header".into());
        }
        let [colour, endianness, width, height, depth, frame_count] = [18, 22, 26, 30, 34, 38]
            .map(|at| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte])));
        let channels = match colour {
            0 => Channels::Grey,
            8 => Channels::Bayer(BayerPattern::Rggb),
            9 => Channels::Bayer(BayerPattern::Grbg),
            10 => Channels::Bayer(BayerPattern::Gbrg),
            11 => Channels::Bayer(BayerPattern::Bggr),
            100 | 101 => Channels::Rgb,
            _ => return refuse(format!("colour ID {colour} is not mono, Bayer, RGB or BGR")),
        };
        if !(1..=16).contains(&depth) {
            return refuse(format!("the header is damaged: it claims {depth} bits a sample"));
        }
        // Fewer than 8 bits fill their byte from the top, so they read as 8.
        let size = Size::new(width as usize, height as usize);
        let layout = Layout::new(size, channels, depth.max(8) as u8);
        layout.check()?;
        let order = ByteOrder {
            // Capture programs use this flag in the opposite sense to the specification's.
            big_endian: endianness != 0,
            blue_first: colour == 101,
            sample_bytes: layout.group().1,
        };
        Ok(Self { layout, order, frame_count: frame_count.into() })
    }

    fn offset_of(&self, frame_index: u64) -> u64 {
        HEADER_BYTES as u64 + frame_index * self.layout.frame_bytes() as u64
    }

    /// The stated depth, unless samples are seen to exceed it, as when they fill words from the top.
    fn true_bits(&self, storage: &mut Storage, frame_count: u64) -> Result<u8> {
        if (9..16).contains(&self.layout.bits) {
            for index in [0, frame_count / 2, frame_count - 1] {
                let mut bytes = storage.read(self.offset_of(index), self.layout.frame_bytes())?;
                self.order.normalise(&mut bytes);
                let mut words = bytes.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
                if words.any(|word| word > self.layout.full_scale()) {
                    return Ok(16);
                }
            }
        }
        Ok(self.layout.bits)
    }

    /// The trailer's times, if all of them are there and they run forward.
    fn times_s(&self, storage: &mut Storage) -> Result<Vec<f64>> {
        let count = self.frame_count as usize;
        let trailer = storage.read(self.offset_of(self.frame_count), count.saturating_mul(8))?;
        let ticks: Vec<_> =
            trailer.as_chunks().0.iter().map(|&at| u64::from_le_bytes(at)).collect();
        if ticks.len() < count || !ticks.is_sorted() || ticks.first() == ticks.last() {
            return Ok(Vec::new());
        }
        Ok(ticks.iter().map(|tick| (tick - ticks[0]) as f64 / TICKS_PER_S).collect())
    }
}

pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let mut storage = Storage::open(path)?;
    let header = Header::parse(&storage.read(0, HEADER_BYTES)?)?;
    let whole_frames =
        (storage.length_bytes - HEADER_BYTES as u64) / header.layout.frame_bytes() as u64;
    if whole_frames == 0 {
        let size = header.layout.size;
        return Err(Error::Invalid(format!("the file is cut short of one whole frame of {size}")));
    }
    let (journal_s, stopped) = crate::journal::recover(path, header.frame_count, whole_frames);
    let (frame_count, times_s, mut warnings) = if !journal_s.is_empty() {
        (journal_s.len() as u64, journal_s, Vec::new())
    } else if (1..=whole_frames).contains(&header.frame_count) {
        (header.frame_count, header.times_s(&mut storage)?, Vec::new())
    } else {
        let warning = format!(
            "the capture is cut short: its header counts {} frames, and the file holds {whole_frames}",
            header.frame_count
        );
        (whole_frames, Vec::new(), vec![warning])
    };
    warnings.extend(stopped);
    let bits = header.true_bits(&mut storage, frame_count)?;
    let layout = options.reinterpret(Layout { bits, ..header.layout })?;
    let measured_rate = times_s
        .last()
        .filter(|&&span_s| span_s > 0.0)
        .map(|span_s| (frame_count - 1) as f64 / span_s);
    let info = SourceInfo {
        name: short_name(path),
        format: format!("SER {}", describe(&layout)),
        layout,
        frame_count: Some(frame_count),
        frames_per_s: measured_rate.or(options.frames_per_s),
        live: false,
    };
    Ok(Box::new(StoredFrames {
        storage,
        info,
        first_frame_offset: header.offset_of(0),
        times_s,
        reorder: Box::new(move |bytes| header.order.normalise(bytes)),
        warnings,
        next_index: 0,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(fields: [u32; 6], body: &[u8]) -> Vec<u8> {
        let mut bytes = [SIGNATURE, &[0; 4], fields.map(u32::to_le_bytes).as_flattened()].concat();
        bytes.resize(HEADER_BYTES, 0);
        [&bytes, body].concat()
    }

    fn open_bytes(bytes: &[u8]) -> Result<Box<dyn Source>> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        open(file.path(), &SourceOptions::default())
    }

    #[test]
    fn big_endian_bgr_becomes_little_endian_rgb() {
        let mut source = open_bytes(&file([101, 1, 1, 1, 16, 1], &[1, 2, 3, 4, 5, 6])).unwrap();
        assert_eq!(source.read().unwrap().unwrap().frame.bytes(), [6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn any_header_is_refused_or_gives_the_frames_that_it_counts() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut opened = 0;
        for _ in 0..1500 {
            let colour = random.choice([0, 8, 9, 10, 11, 16, 100, 101]).unwrap();
            let [order, width, height, depth, count] =
                [2, 6, 6, 18, 5].map(|end| random.u32(..end));
            let mut fields = [colour, order, width, height, depth, count];
            if random.u8(..4) == 0 {
                fields[random.usize(..6)] = random.u32(..) >> random.u32(..24);
            }
            let body: Vec<_> = (0..random.usize(..200)).map(|_| random.u8(..)).collect();
            let Ok(mut source) = open_bytes(&file(fields, &body)) else { continue };
            let frames: Vec<_> = std::iter::from_fn(|| source.read().unwrap()).collect();
            assert_eq!(Some(frames.len() as u64), source.info().frame_count, "{fields:?}");
            assert!(frames.is_sorted_by_key(|frame| frame.time_s), "{fields:?}");
            opened += 1;
        }
        assert!(opened > 400, "{opened}");
    }
}

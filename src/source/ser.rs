//! SER, the uncompressed video format of astronomy cameras: a header, the frames, then their times.

use std::ops::Range;
use std::path::Path;

use super::byte_order::ByteOrder;
use super::interface::{Source, SourceInfo, SourceTiming, short_name};
use super::raw::{Storage, StoredFrames, describe_samples};
use super::recording::Notes;
use super::spec::SourceOptions;
use crate::data::{BayerPattern, Channels, Layout, Size};
use crate::error::{Error, Result, Warning};

const SIGNATURE: &[u8] = b"LUCAM-RECORDER";
const HEADER_BYTES: usize = 178;

/// The ticks that count as a date: from the year 1900 to 2200.
const DATE_TICKS: Range<u64> = 599_266_080_000_000_000..693_937_152_000_000_000;
/// Words are in the wrong byte order if the other order makes the picture this many times smoother.
const TELLING_ROUGHNESS: f64 = 1.5;

struct Header {
    layout: Layout,
    order: Storing,
    frame_count: u64,
    /// Whether the frames are a mosaic of cyan, magenta and yellow, which is read as grey.
    is_complementary: bool,
    notes: Notes,
}

/// How a file's bytes differ from little-endian red, green, blue.
#[derive(Clone, Copy)]
struct Storing {
    big_endian: bool,
    blue_first: bool,
    sample_bytes: usize,
}

impl Storing {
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
    /// Reads the header. Some programs sign with their own name, so the signature only words a refusal.
    fn parse(bytes: &[u8]) -> Result<Self> {
        Self::parse_fields(bytes).map_err(|error| {
            if bytes.iter().zip(SIGNATURE).all(|(byte, expected)| byte == expected) {
                return error;
            }
            Error::Invalid("this is not a SER file: it does not start with LUCAM-RECORDER".into())
        })
    }

    fn parse_fields(bytes: &[u8]) -> Result<Self> {
        let refuse = |problem: String| Err(Error::Invalid(problem));
        if bytes.len() < HEADER_BYTES {
            return refuse("the file is cut short within its header".into());
        }
        let [colour, endianness, width, height, depth, frame_count] = [18, 22, 26, 30, 34, 38]
            .map(|at| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte])));
        let is_complementary = (16..=19).contains(&colour);
        let channels = match colour {
            _ if colour == 0 || is_complementary => Channels::Grey,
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
        let order = Storing {
            // Capture programs use this flag in the opposite sense to the specification's.
            big_endian: endianness != 0,
            blue_first: colour == 101,
            sample_bytes: layout.group().1,
        };
        Ok(Self {
            layout,
            order,
            frame_count: frame_count.into(),
            is_complementary,
            notes: Notes::of_header(bytes),
        })
    }

    fn offset_of(&self, frame_index: u64) -> u64 {
        HEADER_BYTES as u64 + frame_index * self.layout.frame_bytes() as u64
    }

    /// Decides the byte order. Programs differ on what the flag means, so the samples decide where they can:
    /// the wrong order puts the noise into the high byte, and makes the steps between neighbours far larger.
    fn settle_byte_order(&mut self, storage: &mut Storage, frame_count: u64) -> Result<()> {
        if self.order.sample_bytes == 1 {
            return Ok(());
        }
        let middle = self.layout.size.height / 2 * self.layout.row_bytes();
        let count = (self.layout.frame_bytes() - middle).min(1 << 16);
        // The distance, in samples, to the next sample of the same colour.
        let reach = if let Channels::Bayer(_) = self.layout.channels {
            2
        } else {
            self.layout.channels.samples_per_pixel()
        };
        let (mut roughness, mut varies) = ([0.0; 2], [false; 2]);
        for index in [0, frame_count / 2, frame_count - 1] {
            let bytes = storage.read(self.offset_of(index) + middle as u64, count)?;
            let words = bytes.as_chunks::<2>().0;
            for (&a, &b) in words.iter().zip(words.iter().skip(reach)) {
                roughness[0] += f64::from(u16::from_le_bytes(a).abs_diff(u16::from_le_bytes(b)));
                roughness[1] += f64::from(u16::from_be_bytes(a).abs_diff(u16::from_be_bytes(b)));
                varies = [0, 1].map(|byte| varies[byte] || a[byte] != b[byte]);
            }
        }
        // If one byte never changes, both orders give the same picture, and the flag stands.
        let flagged = usize::from(self.order.big_endian);
        if varies == [true; 2] && roughness[flagged] > TELLING_ROUGHNESS * roughness[1 - flagged] {
            self.order.big_endian ^= true;
        }
        Ok(())
    }

    /// Whether the header counts all the frames. A capture that was cut short can leave the count
    /// at 0, too high, or where it last was updated, with frames in the place of the trailer.
    fn counts_all(&self, storage: &mut Storage, whole_frames: u64) -> Result<bool> {
        if !(1..whole_frames).contains(&self.frame_count) {
            return Ok(self.frame_count == whole_frames);
        }
        let end = self.offset_of(self.frame_count);
        let first_tick = storage.read(end, 8)?.try_into().map_or(0, u64::from_le_bytes);
        let (rest, trailer) = (storage.length_bytes - end, 8 * self.frame_count);
        // Samples can pass for one date, but hardly for a row of dates that lie close together.
        let lie_close = self.times_s(storage)?.last().is_some_and(|&span_s| span_s < 1e7);
        Ok(rest == trailer || DATE_TICKS.contains(&first_tick) && (rest < trailer || lie_close))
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
        Ok(ticks
            .iter()
            .map(|tick| (tick - ticks[0]) as f64 / super::journal::TICKS_PER_S)
            .collect())
    }
}

pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let mut storage = Storage::open(path)?;
    let mut header = Header::parse(&storage.read(0, HEADER_BYTES)?)?;
    let whole_frames =
        (storage.length_bytes - HEADER_BYTES as u64) / header.layout.frame_bytes() as u64;
    if whole_frames == 0 {
        let size = header.layout.size;
        return Err(Error::Invalid(format!("the file is cut short of one whole frame of {size}")));
    }
    let (journal_s, stopped) = super::journal::recover(path, header.frame_count, whole_frames);
    let (frame_count, times_s, faults) = if !journal_s.is_empty() {
        (journal_s.len() as u64, journal_s, Vec::new())
    } else if header.counts_all(&mut storage, whole_frames)? {
        (header.frame_count, header.times_s(&mut storage)?, Vec::new())
    } else {
        let warning = format!(
            "the capture is cut short: its header counts {} frames, and the file holds {whole_frames}",
            header.frame_count
        );
        (whole_frames, Vec::new(), vec![warning])
    };
    let (times_s, indices) = match header.notes.is_untimed {
        true => (Vec::new(), times_s.iter().map(|time_s| time_s.round() as u64).collect()),
        false => (times_s, Vec::new()),
    };
    let mut warnings: Vec<_> = faults.into_iter().chain(stopped).map(Warning::from).collect();
    warnings.extend(options.unused_rate().filter(|_| !times_s.is_empty()));
    if header.is_complementary && options.bayer.is_none() {
        warnings.push("its mosaic of cyan, magenta and yellow is read as grey".into());
    }
    match options.byte_order {
        Some(order) => header.order.big_endian = order == ByteOrder::Big,
        None => header.settle_byte_order(&mut storage, frame_count)?,
    }
    let bits = header.true_bits(&mut storage, frame_count)?;
    let layout = options.reinterpret(Layout { bits, ..header.layout })?;
    let measured_rate = times_s
        .last()
        .filter(|&&span_s| span_s > 0.0)
        .map(|span_s| (frame_count - 1) as f64 / span_s);
    let timing = match header.notes.is_exact && !times_s.is_empty() {
        true => SourceTiming::stated(&times_s),
        false => SourceTiming::clocked(&times_s),
    };
    let info = SourceInfo {
        name: short_name(path),
        format: format!("SER {}", describe_samples(&layout)),
        layout,
        frame_count: Some(indices.last().map_or(frame_count, |last| last + 1)),
        frames_per_s: measured_rate.or(options.frames_per_s),
        live: false,
        metadata: Default::default(),
        timing: SourceTiming { is_lossy: header.notes.is_lossy, ..timing },
    };
    Ok(Box::new(StoredFrames {
        storage,
        info,
        first_frame_offset: header.offset_of(0),
        times_s,
        indices,
        stored_bytes: header.layout.frame_bytes(),
        normalise: Box::new(move |mut bytes| {
            header.order.normalise(&mut bytes);
            bytes
        }),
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
    fn each_kind_gives_its_samples_and_times_and_when_cut_its_whole_frames() {
        let mut random = fastrand::Rng::with_seed(19);
        for _ in 0..600 {
            let colour = random.choice([0, 8, 9, 10, 11, 17, 100, 101]).unwrap();
            let (depth, count) = (random.u32(8..=16), random.u32(2..5));
            let pixel_samples = if colour < 100 { 1 } else { 3 };
            let samples: Vec<_> =
                (0..count * 48 * pixel_samples).map(|_| random.u16(..) >> (16 - depth)).collect();
            let encode = |samples: &[u16], order: u32| -> Vec<u8> {
                let words = samples.iter().map(|it| it.rotate_left(8 * order).to_le_bytes());
                words.flat_map(|word| word.into_iter().take(depth.div_ceil(8) as usize)).collect()
            };
            let mut stored = samples.clone();
            stored.chunks_mut(3).filter(|_| colour == 101).for_each(<[u16]>::reverse);
            let order = if depth > 8 { random.u32(..2) } else { 0 };
            let (body, expected) = (encode(&stored, order), encode(&samples, 0));
            let ticks = (0..count.into()).map(|n: u64| DATE_TICKS.start + n * n * 2_500_000);
            let trailer: Vec<_> = ticks.flat_map(u64::to_le_bytes).collect();
            let read = |claimed, body: &[u8]| {
                let mut source = open_bytes(&file([colour, order, 8, 6, depth, claimed], body));
                let source = source.as_mut().unwrap();
                assert_eq!(u32::from(source.info().layout.bits), depth);
                let frames: Vec<_> = std::iter::from_fn(|| source.read().unwrap()).collect();
                let times_s: Vec<_> = frames.iter().filter_map(|it| it.time_s).collect();
                let bytes: Vec<_> =
                    frames.into_iter().flat_map(|it| it.frame.bytes().to_vec()).collect();
                (
                    bytes,
                    times_s,
                    source.take_warnings().iter().any(|it| it.text.contains("cut short")),
                )
            };
            let times_s = [0.0, 0.25, 1.0, 2.25][..count as usize].to_vec();
            assert_eq!(
                read(count, &[&body[..], &trailer].concat()),
                (expected.clone(), times_s, false)
            );
            for claimed in [0, count - 1, count + 1] {
                let cut = [&body[..], &body[..random.usize(..48)]].concat();
                assert_eq!(read(claimed, &cut), (expected.clone(), Vec::new(), true));
            }
        }
    }

    #[test]
    fn the_samples_settle_the_byte_order_whatever_the_flag_says() {
        let samples = (0..512_u16).map(|at| 100 * at + at * 7 % 50 * 5);
        let little: Vec<_> = samples.clone().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = samples.flat_map(u16::to_be_bytes).collect();
        for (flag, body) in [(0, &little), (1, &big), (1, &little), (0, &big)] {
            let mut bytes = file([0, flag, 256, 2, 16, 1], body);
            bytes[..14].copy_from_slice(b"INDI-RECORDER\0");
            let mut source = open_bytes(&bytes).unwrap();
            assert!(source.read().unwrap().unwrap().frame.bytes() == little);
            assert_eq!(source.take_warnings(), []);
        }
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

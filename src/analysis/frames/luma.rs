//! A frame's brightness in 8 bits, at its own size and halved again and again.

use std::sync::OnceLock;

use crate::data::simd::vectorized;
use crate::data::{Channels, Frame, Packing, Size};

const MAX_HALVINGS: usize = 5;
const MIN_SIDE_PX: usize = 24;
/// The number of rows from which the scale of deep samples is judged.
const SAMPLED_ROWS: usize = 32;

pub(super) struct Luma {
    /// How many low bits of the frame's samples are left out.
    pub dropped_bits: u32,
    finest: Finest,
    coarser: OnceLock<Vec<Owned>>,
}

enum Finest {
    /// A frame whose bytes start with its brightness, in rows of this many bytes.
    InFrame(Frame, usize),
    Converted(Owned),
}

struct Owned {
    bytes: Vec<u8>,
    size: Size,
}

/// One size of a [`Luma`].
#[derive(Clone, Copy)]
pub(super) struct Level<'a> {
    bytes: &'a [u8],
    pitch: usize,
    pub size: Size,
}

impl Luma {
    /// Deep samples lose as many bits as the frame's bright parts need, and at least `min_dropped_bits`.
    pub fn new(frame: &Frame, min_dropped_bits: u32) -> Self {
        let layout = frame.layout();
        let is_plain = layout.bits == 8 && layout.group() == (1, 1);
        let pitch = match frame.stored().yuv {
            Some(yuv) => yuv.luma_pitch_bytes(),
            None => (is_plain && layout.channels != Channels::Rgb).then(|| layout.pitch_bytes()),
        };
        let (mut finest, dropped_bits) = match pitch {
            Some(pitch) => (Finest::InFrame(frame.clone(), pitch), 0),
            None if is_plain && layout.packing == Packing::None && frame.stored().yuv.is_none() => {
                (Finest::Converted(greens(frame)), 0)
            }
            None => {
                let dropped_bits = excess_bits(frame).max(min_dropped_bits);
                (Finest::Converted(scaled(frame, dropped_bits)), dropped_bits)
            }
        };
        if matches!(layout.channels, Channels::Bayer(_))
            && layout.size.width.min(layout.size.height) > 1
        {
            finest = Finest::Converted(finest.level().halved());
        }
        Self { dropped_bits, finest, coarser: OnceLock::new() }
    }

    pub fn finest(&self) -> Level<'_> {
        self.finest.level()
    }

    /// All sizes, the finest first.
    pub fn levels(&self) -> Vec<Level<'_>> {
        let halved = |level: Level<'_>| {
            (level.size.width.min(level.size.height) >= 2 * MIN_SIDE_PX).then(|| level.halved())
        };
        let coarser = self.coarser.get_or_init(|| {
            std::iter::successors(halved(self.finest()), |finer| halved(finer.level()))
                .take(MAX_HALVINGS)
                .collect()
        });
        [self.finest()].into_iter().chain(coarser.iter().map(Owned::level)).collect()
    }
}

impl Finest {
    fn level(&self) -> Level<'_> {
        match self {
            Self::InFrame(frame, pitch) => {
                Level { bytes: frame.stored_bytes(), pitch: *pitch, size: frame.layout().size }
            }
            Self::Converted(owned) => owned.level(),
        }
    }
}

impl Owned {
    fn level(&self) -> Level<'_> {
        Level { bytes: &self.bytes, pitch: self.size.width, size: self.size }
    }

    fn of_rows(size: Size, mut fill: impl FnMut(usize, &mut [u8])) -> Self {
        let mut bytes = vec![0; size.pixels()];
        bytes.chunks_exact_mut(size.width).enumerate().for_each(|(y, row)| fill(y, row));
        Self { bytes, size }
    }
}

impl<'a> Level<'a> {
    #[inline]
    pub fn row(&self, y: usize) -> &'a [u8] {
        &self.bytes[y * self.pitch..][..self.size.width]
    }

    /// The brightness between pixels. Beyond an edge it is that of the edge.
    pub fn at(&self, place_px: [f32; 2]) -> f32 {
        let sides = [self.size.width, self.size.height];
        let [(left, right, across), (top, bottom, down)] = [0, 1].map(|axis| {
            let at_px = place_px[axis].clamp(0.0, (sides[axis] - 1) as f32);
            let whole = at_px as usize;
            (whole, (whole + 1).min(sides[axis] - 1), at_px - whole as f32)
        });
        let [upper, lower] = [top, bottom].map(|y| {
            let row = self.row(y);
            f32::from(row[left]) * (1.0 - across) + f32::from(row[right]) * across
        });
        upper + (lower - upper) * down
    }

    fn halved(&self) -> Owned {
        // The arithmetic wraps: nothing can overflow, and checks would prevent vectorisation.
        let sum = |pair: &[u8; 2]| {
            let word = u16::from_le_bytes(*pair);
            (word & 255).wrapping_add(word >> 8)
        };
        Owned::of_rows(Size::new(self.size.width / 2, self.size.height / 2), |y, row| {
            let [upper, lower] = [0, 1].map(|half| self.row(2 * y + half).as_chunks().0);
            vectorized!(_ => for (mean, (upper, lower)) in row.iter_mut().zip(upper.iter().zip(lower)) {
                *mean = (sum(upper).wrapping_add(sum(lower)).wrapping_add(2) >> 2) as u8;
            });
        })
    }
}

fn greens(frame: &Frame) -> Owned {
    Owned::of_rows(frame.layout().size, |y, row| {
        let colours = frame.row(y);
        row.iter_mut().zip(colours.as_chunks().0).for_each(|(to, [_, green, _])| *to = *green);
    })
}

/// The bits beyond eight that the brightest of some rows takes.
fn excess_bits(frame: &Frame) -> u32 {
    let (height, mut row) = (frame.layout().size.height, Vec::new());
    let brightest = (0..height).step_by(height.div_ceil(SAMPLED_ROWS)).filter_map(|y| {
        frame.brightness_row(y, &mut row);
        row.iter().copied().max()
    });
    (brightest.max().unwrap_or(0).max(255).ilog2() + 1) - 8
}

fn scaled(frame: &Frame, dropped_bits: u32) -> Owned {
    let mut deep = Vec::new();
    Owned::of_rows(frame.layout().size, |y, row| {
        frame.brightness_row(y, &mut deep);
        vectorized!(_ => for (to, deep) in row.iter_mut().zip(&deep) {
            *to = deep.wrapping_shr(dropped_bits).min(255) as u8;
        });
    })
}

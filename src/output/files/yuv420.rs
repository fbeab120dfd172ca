//! Converts a picture to the luma and chroma that video players expect: 4:2:0, BT.709, limited range.
//!
//! The chroma is halved by a bicubic filter, first along the rows and then down the columns. All arithmetic is in
//! whole numbers. It wraps: nothing can overflow, and checks would prevent vectorisation.

use std::num::Wrapping;

use rayon::prelude::*;

use crate::data::Size;
use crate::data::simd::vectorized;

type Whole = Wrapping<i32>;

/// The gains of red, green and blue with 15 fraction bits, and the level of black.
const LUMA: ([i32; 3], i32) = ([5983, 20127, 2032], 16);
const CHROMAS: [([i32; 3], i32); 2] =
    [([-3298, -11094, 14392], 128), ([14392, -13073, -1320], 128)];
/// The weights of a filter's eight taps from either end to the middle, with 14 and with 12 fraction bits.
const ROW_WEIGHTS: [i32; 4] = [-230, -692, 1972, 7142];
const COLUMN_WEIGHTS: [i32; 4] = [-58, -172, 492, 1786];
/// How far a filter reaches beyond the two pixels that share their chroma.
const REACH_PX: usize = 3;
const TAPS: usize = 2 * REACH_PX + 2;
/// The rows of chroma in one thread's job.
const JOB_ROWS: usize = 48;

/// The size of the planes of a picture. An odd side gains a black row or column.
pub(super) fn even_size(size: Size) -> Size {
    Size::new(size.width.next_multiple_of(2), size.height.next_multiple_of(2))
}

/// Makes `planes` the Y, the Cb and the Cr of a picture, one after the other.
pub(super) fn convert(size: Size, pixels: &[[u8; 4]], planes: &mut Vec<u8>) {
    let even = even_size(size);
    planes.resize(even.pixels() * 3 / 2, 0);
    let (luma, chroma) = planes.split_at_mut(even.pixels());
    let (cb, cr) = chroma.split_at_mut(even.pixels() / 4);
    let job_bytes = JOB_ROWS * even.width / 2;
    let jobs = (
        luma.par_chunks_mut(4 * job_bytes),
        cb.par_chunks_mut(job_bytes),
        cr.par_chunks_mut(job_bytes),
    );
    jobs.into_par_iter().enumerate().for_each(|(job, (luma, cb, cr))| {
        vectorized!(_ => convert_band(size, pixels, 2 * JOB_ROWS * job, luma, [cb, cr]));
    });
}

/// Fills the rows of the planes that stand for the picture's from `top` on.
#[inline(always)]
fn convert_band(
    size: Size,
    pixels: &[[u8; 4]],
    top: usize,
    luma: &mut [u8],
    chromas: [&mut [u8]; 2],
) {
    let Size { width, height } = even_size(size);
    let row = |y: usize| pixels.get(y * size.width..(y + 1) * size.width).unwrap_or_default();
    for (y, luma) in (top..).zip(luma.chunks_exact_mut(width)) {
        luma[row(y).len()..].fill(LUMA.1 as u8);
        for (luma, pixel) in luma.iter_mut().zip(row(y)) {
            *luma = ((level(pixel, LUMA) + Wrapping(32)) >> 6).0 as u8;
        }
    }
    let mut levels = vec![Whole::default(); width + 2 * REACH_PX];
    // The last rows that were filtered along themselves, the oldest first.
    let mut halved = [(); TAPS].map(|()| vec![Whole::default(); width / 2]);
    for (plane, component) in chromas.into_iter().zip(CHROMAS) {
        let mut rows = plane.chunks_exact_mut(width / 2);
        for step in 0..2 * rows.len() + 2 * REACH_PX {
            let y = (top + step).saturating_sub(REACH_PX).min(height - 1);
            halved.rotate_left(1);
            halve_row(row(y), component, &mut levels, &mut halved[TAPS - 1]);
            if step + 1 >= TAPS
                && step % 2 == 1
                && let Some(to) = rows.next()
            {
                let [a, b, c, d, e, f, g, h] = halved.each_ref().map(|row| &row[..to.len()]);
                for (x, to) in to.iter_mut().enumerate() {
                    let sum =
                        filtered([a[x], b[x], c[x], d[x], e[x], f[x], g[x], h[x]], COLUMN_WEIGHTS);
                    *to = ((sum + Wrapping(1 << 18)) >> 19).0.clamp(0, 255) as u8;
                }
            }
        }
    }
}

/// Fills `halved` with a row's chroma at half its width, with 7 fraction bits. `levels` is room for the row and
/// the filter's reach. Pixels that the row lacks are black.
#[inline(always)]
fn halve_row(
    row: &[[u8; 4]],
    component: ([i32; 3], i32),
    levels: &mut [Whole],
    halved: &mut [Whole],
) {
    let end = levels.len() - REACH_PX;
    for (to, pixel) in levels[REACH_PX..].iter_mut().zip(row) {
        *to = level(pixel, component);
    }
    levels[REACH_PX + row.len()..].fill(level(&[0; 4], component));
    let (first, last) = (levels[REACH_PX], levels[end - 1]);
    levels[..REACH_PX].fill(first);
    levels[end..].fill(last);
    let pairs = levels.as_chunks::<2>().0;
    let taps = pairs.iter().zip(&pairs[1..]).zip(&pairs[2..]).zip(&pairs[3..]);
    for (to, (((&[a, b], &[c, d]), &[e, f]), &[g, h])) in halved.iter_mut().zip(taps) {
        *to =
            (filtered([a, b, c, d, e, f, g, h], ROW_WEIGHTS) >> 13).min(Wrapping(i16::MAX.into()));
    }
}

/// A pixel's Y, Cb or Cr, with 6 fraction bits.
#[inline(always)]
fn level(pixel: &[u8; 4], (gains, black): ([i32; 3], i32)) -> Whole {
    let word = i32::from_le_bytes(*pixel);
    let part = |channel: usize| Wrapping(word >> (8 * channel) & 255) * Wrapping(gains[channel]);
    (part(0) + part(1) + part(2) + Wrapping(black << 15 | 1 << 8)) >> 9
}

#[inline(always)]
fn filtered(taps: [Whole; TAPS], weights: [i32; 4]) -> Whole {
    let part = |at: usize| (taps[at] + taps[TAPS - 1 - at]) * Wrapping(weights[at]);
    part(0) + part(1) + part(2) + part(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn planes_of(size: Size, pixel: impl FnMut(usize) -> [u8; 4]) -> Vec<u8> {
        let mut planes = vec![7; 5];
        convert(size, &Vec::from_iter((0..size.pixels()).map(pixel)), &mut planes);
        planes
    }

    #[test]
    fn plain_colours_have_the_levels_of_the_standard() {
        let bars = [
            ([255, 255, 255], [235, 128, 128]),
            ([255, 0, 0], [63, 102, 240]),
            ([0, 255, 0], [173, 42, 26]),
            ([0, 0, 255], [32, 240, 118]),
        ];
        for ([red, green, blue], [y, cb, cr]) in bars {
            assert_eq!(
                planes_of(Size::new(2, 2), |_| [red, green, blue, 255]),
                [y, y, y, y, cb, cr]
            );
        }
        assert_eq!(planes_of(Size::new(1, 1), |_| [255; 4]), [235, 16, 16, 16, 128, 128]);
    }

    #[test]
    fn a_picture_that_is_upside_down_has_its_planes_upside_down() {
        let (size, mut random) = (Size::new(37, 4 * JOB_ROWS + 10), fastrand::Rng::with_seed(4));
        let pixels = Vec::from_iter((0..size.pixels()).map(|_| random.u32(..).to_le_bytes()));
        let flipped = Vec::from_iter(pixels.chunks(size.width).rev().flatten().copied());
        let [upright, flipped] = [pixels, flipped].map(|pixels| planes_of(size, |at| pixels[at]));
        let Size { width, height } = even_size(size);
        let (luma, chroma) = (width * height, width * height / 4);
        for (start, length, width) in
            [(0, luma, width), (luma, chroma, width / 2), (luma + chroma, chroma, width / 2)]
        {
            let [upright, flipped] =
                [&upright, &flipped].map(|it| it[start..][..length].chunks(width));
            assert!(upright.eq(flipped.rev()));
        }
    }
}

//! Converts a raw frame to its picture, or to its luma. Twin of `kernels/demosaic.slang`.
//!
//! Past the border the mosaic is mirrored about its edge pixel, which keeps its pattern.

use rayon::prelude::*;

use crate::data::unpack::unpack_row;
use crate::data::{Channels, Frame, Picture, Pixels};
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::plane::{Band, Floats, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::luma_per_sample;
use crate::settings::Demosaic;

/// Fills `picture`, which must suit the frame's size and depth.
pub(crate) fn demosaic(frame: &Frame, method: Demosaic, picture: &mut Picture) {
    match &mut picture.pixels {
        Pixels::Rgba8(pixels) => demosaic_into(frame, method, pixels),
        Pixels::Rgba16(pixels) => demosaic_into(frame, method, pixels),
    }
}

fn demosaic_into<P: Pixel>(frame: &Frame, method: Demosaic, pixels: &mut [P]) {
    let size = frame.realise().layout().size;
    let rows = rows_per_band(size, 4);
    pixels.par_chunks_mut(rows * size.width).enumerate().for_each(|(index, pixels)| {
        vectorized!(simd => picture_band(simd, frame, method, index * rows, pixels));
    });
}

pub(crate) fn take_luma(frame: &Frame, luma: &mut Plane) {
    frame.realise();
    luma.bands(rows_per_band(luma.size, 4))
        .for_each(|band| vectorized!(simd => luma_band(simd, frame, band)));
    luma.repeat_edge_rows();
}

trait Pixel: Copy + Send {
    const FULL_SCALE: f32;

    fn pack<S: Simd>(rgb: [i32x16<S>; 3]) -> [Self; LANES];
}

impl Pixel for [u8; 4] {
    const FULL_SCALE: f32 = 255.0;

    #[inline(always)]
    fn pack<S: Simd>([red, green, blue]: [i32x16<S>; 3]) -> [Self; LANES] {
        bytemuck::must_cast(<[i32; LANES]>::from(red | green << 8 | blue << 16 | -1 << 24))
    }
}

impl Pixel for [u16; 4] {
    const FULL_SCALE: f32 = 65535.0;

    #[inline(always)]
    fn pack<S: Simd>([red, green, blue]: [i32x16<S>; 3]) -> [Self; LANES] {
        let (first, second) = (red | green << 16).interleave(blue | -1 << 16);
        bytemuck::must_cast([<[i32; LANES]>::from(first), second.into()])
    }
}

#[inline(always)]
fn picture_band<S: Simd, P: Pixel>(
    simd: S,
    frame: &Frame,
    method: Demosaic,
    first_row: usize,
    pixels: &mut [P],
) {
    let layout = frame.layout();
    let width = layout.size.width;
    let full_scale = f32::from(layout.full_scale());
    let picture_gain = P::FULL_SCALE / full_scale;
    let mut rows = SampleRows::new(frame);
    for (y, out) in (first_row..).zip(pixels.chunks_exact_mut(width)) {
        let samples = rows.around(y);
        for x in (0..width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let [red, green, blue] = match layout.channels {
                Channels::Grey => [load(simd, samples[0], at); 3],
                Channels::Rgb => [
                    load(simd, samples[0], at),
                    load(simd, samples[1], at),
                    load(simd, samples[2], at),
                ],
                Channels::Bayer(pattern) => {
                    interpolate(simd, samples, at, y, pattern.red_in_cell(), method)
                }
            };
            let red = red.max(0.0).min(full_scale);
            let green = green.max(0.0).min(full_scale);
            let blue = blue.max(0.0).min(full_scale);
            let packed = P::pack::<S>([
                red.mul_add(picture_gain, 0.5).to_int(),
                green.mul_add(picture_gain, 0.5).to_int(),
                blue.mul_add(picture_gain, 0.5).to_int(),
            ]);
            store_clipped(&packed, out, x);
        }
    }
}

#[inline(always)]
fn luma_band<S: Simd>(simd: S, frame: &Frame, mut band: Band) {
    let (channels, gain) = (frame.layout().channels, luma_per_sample(frame.layout()));
    let mut rows = SampleRows::new(frame);
    for y in band.rows.clone() {
        let (samples, weights) = (rows.around(y), luma_weights(simd, channels, y));
        for at in (MARGIN_PX..MARGIN_PX + band.width).step_by(LANES) {
            let luma = match channels {
                Channels::Grey => load(simd, samples[0], at),
                Channels::Rgb => {
                    let (red, green, blue) = (
                        load(simd, samples[0], at),
                        load(simd, samples[1], at),
                        load(simd, samples[2], at),
                    );
                    (red - green).mul_add(0.299, (blue - green).mul_add(0.114, green))
                }
                Channels::Bayer(_) => mosaic_luma(simd, samples, at, &weights),
            };
            store(luma * gain, band.row(y), at);
        }
        band.repeat_edges(y);
    }
}

/// The weights, from an even column of row `y` on, of a pixel, the two beside it, the two above and
/// below, and the four on the diagonals.
///
/// The weights scale each sample by its colour's share of BT.601 luma and filter by [1 2 1]/4 both ways. So
/// every pixel gets the same blur, whatever its own colour, and the luma shows less of the Bayer grid than a
/// demosaiced picture's.
#[inline(always)]
fn luma_weights<S: Simd>(simd: S, channels: Channels, y: usize) -> [f32x16<S>; 4] {
    let mut weights = [[0.0; LANES]; 4];
    if let Channels::Bayer(pattern) = channels {
        let [red_x, red_y] = pattern.red_in_cell();
        let share =
            |x: usize, y: usize| [0.299, 0.587 / 2.0, 0.114][((x ^ red_x) & 1) + ((y ^ red_y) & 1)];
        for (weights, (right, down)) in weights.iter_mut().zip([(0, 0), (1, 0), (0, 1), (1, 1)]) {
            *weights =
                std::array::from_fn(|x| share(x + right, y + down) / (1 << (right + down)) as f32);
        }
    }
    [
        load(simd, &weights[0], 0),
        load(simd, &weights[1], 0),
        load(simd, &weights[2], 0),
        load(simd, &weights[3], 0),
    ]
}

#[inline(always)]
fn mosaic_luma<S: Simd>(
    simd: S,
    [_, above, here, below, _]: [&[f32]; 5],
    at: usize,
    weights: &[f32x16<S>; 4],
) -> f32x16<S> {
    let beside = load(simd, here, at - 1) + load(simd, here, at + 1);
    let upright = load(simd, above, at) + load(simd, below, at);
    let diagonal = (load(simd, above, at - 1) + load(simd, above, at + 1))
        + (load(simd, below, at - 1) + load(simd, below, at + 1));
    load(simd, here, at).mul_add(weights[0], beside * weights[1])
        + upright.mul_add(weights[2], diagonal * weights[3])
}

/// Red, green and blue of 16 pixels from an even column on, given the five rows around row `y`.
#[inline(always)]
fn interpolate<S: Simd>(
    simd: S,
    [above2, above, here, below, below2]: [&[f32]; 5],
    at: usize,
    y: usize,
    [red_x, red_y]: [usize; 2],
    method: Demosaic,
) -> [f32x16<S>; 3] {
    let centre = load(simd, here, at);
    let beside = load(simd, here, at - 1) + load(simd, here, at + 1);
    let upright = load(simd, above, at) + load(simd, below, at);
    let diagonal = (load(simd, above, at - 1) + load(simd, above, at + 1))
        + (load(simd, below, at - 1) + load(simd, below, at + 1));
    // Estimates of the colour that lies on all four sides, left and right, above and below, and
    // on the diagonals.
    let [of_cross, of_row, of_column, of_corners] = match method {
        Demosaic::Bilinear => {
            [(beside + upright) * 0.25, beside * 0.5, upright * 0.5, diagonal * 0.25]
        }
        Demosaic::Malvar => {
            let beside2 = load(simd, here, at - 2) + load(simd, here, at + 2);
            let upright2 = load(simd, above2, at) + load(simd, below2, at);
            let (ring, at_green) = (beside2 + upright2, centre.mul_sub(5.0, diagonal));
            [
                centre.mul_add(4.0, (beside + upright).mul_sub(2.0, ring)) * 0.125,
                (beside.mul_add(4.0, at_green) + upright2.mul_sub(0.5, beside2)) * 0.125,
                (upright.mul_add(4.0, at_green) + beside2.mul_sub(0.5, upright2)) * 0.125,
                centre.mul_add(6.0, diagonal.mul_sub(2.0, ring * 1.5)) * 0.125,
            ]
        }
    };
    let red_row = y % 2 == red_y;
    let green_x = red_x ^ usize::from(red_row);
    let is_green = (count_from(simd, green_x as f32) * 0.5).fract().simd_eq(0.0);
    let green = is_green.select(centre, of_cross);
    let (this_rows, other_rows) =
        (is_green.select(of_row, centre), is_green.select(of_column, of_corners));
    if red_row { [this_rows, green, other_rows] } else { [other_rows, green, this_rows] }
}

/// Unpacked rows of a frame, laid out as in a plane, each unpacked once.
struct SampleRows<'a> {
    frame: &'a Frame,
    rows: [Floats; 5],
    /// The row of the mosaic that each of `rows` holds.
    held: [Option<usize>; 5],
}

impl<'a> SampleRows<'a> {
    fn new(frame: &'a Frame) -> Self {
        let layout = frame.layout();
        let len = layout.size.width * layout.channels.samples_per_pixel() + 3 * MARGIN_PX;
        Self { frame, rows: std::array::from_fn(|_| Floats::zeroed(len)), held: [None; 5] }
    }

    /// Gives rows `y - 2` to `y + 2` of a mosaic, or the channels of row `y` of any other frame.
    #[inline(always)]
    fn around(&mut self, y: usize) -> [&[f32]; 5] {
        let layout = self.frame.layout();
        let (width, height) = (layout.size.width, layout.size.height);
        let mut slots = [0, 1, 2, 3, 4];
        match layout.channels {
            Channels::Grey => {
                unpack_row(layout, &self.frame.row(y), &mut self.rows[0][MARGIN_PX..])
            }
            Channels::Rgb if let Some(yuv) = self.frame.stored().yuv => {
                let [red, green, blue, ..] =
                    self.rows.each_mut().map(|row| &mut row[MARGIN_PX..][..width]);
                let mut levels = [red, green, blue].map(bytemuck::must_cast_slice_mut::<f32, i32>);
                yuv.convert_row(
                    self.frame.stored_bytes(),
                    y,
                    levels.each_mut().map(|row| &mut **row),
                );
                for row in levels {
                    row.iter_mut().for_each(|level| *level = bytemuck::must_cast(*level as f32));
                }
            }
            Channels::Rgb => {
                let [red, green, blue, mixed, _] = &mut self.rows;
                unpack_row(layout, &self.frame.row(y), mixed);
                let planar = red[MARGIN_PX..].iter_mut().zip(&mut green[MARGIN_PX..]);
                let planar = planar.zip(&mut blue[MARGIN_PX..][..width]);
                for (((red, green), blue), rgb) in planar.zip(mixed.as_chunks::<3>().0) {
                    [*red, *green, *blue] = *rgb;
                }
            }
            Channels::Bayer(_) => {
                for slot in &mut slots {
                    let wanted = mirror((y + *slot) as isize - 2, height);
                    *slot = wanted % 5;
                    if self.held[*slot].replace(wanted) != Some(wanted) {
                        let row = &mut self.rows[*slot];
                        unpack_row(layout, &self.frame.row(wanted), &mut row[MARGIN_PX..]);
                        for x in [-2, -1, width as isize, width as isize + 1] {
                            let at = MARGIN_PX.wrapping_add_signed(x);
                            row[at] = row[MARGIN_PX + mirror(x, width)];
                        }
                    }
                }
            }
        }
        slots.map(|slot| &*self.rows[slot])
    }
}

/// Folds `index` into `0..len` by mirroring about the first and last.
fn mirror(index: isize, len: usize) -> usize {
    let period = (2 * len - 2).max(1);
    let folded = index.unsigned_abs() % period;
    folded.min(period - folded)
}

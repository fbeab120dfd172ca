//! Each place's displacement within a band of frequencies, as far as it is slight and sure.
//!
//! A place that is unsure takes the displacement of the sure ones next to it, and else has none. Where something
//! travels by more than a few pixels, the filter forgets all that it holds, so nothing rings once that has passed.

use std::f64::consts::TAU;

use super::band_pass::{BandPass, Resonators};
use super::shift_grid::{MIN_STEP_PX, ShiftGrid};
use crate::data::Size;
use crate::data::uncertainty::confidence_of;

/// A place is magnified in full up to the first uncertainty, and not at all from the second. A plain string has
/// about 0.2 px, since its motion along itself is in doubt, and a bare wall has over 0.7 px.
const UNCERTAINTIES_PX: [f32; 2] = [0.3, 0.7];
/// The share of a place's sureness that each field decides, so that a flicker of the confidence makes no motion.
const SURENESS_RATE: f32 = 0.2;
/// A place is magnified in full up to the first travel, and not at all from the second, on the finest grid.
const TRAVELS_PX: [f32; 2] = [2.0, 4.0];
/// A travel stills the places up to so many steps around, whose vectors it pulls on. The same reach fills unsure places.
const REACH: usize = 2;
/// Unsure places are filled in full if the mean sureness around them is this much.
const FILLING_SURENESS: f32 = 0.2;
/// What is added to each shift, since numbers that decay to nothing would become denormal, and slow.
const BIAS_PX: f32 = 1e-12;

#[derive(Clone, Copy, Default)]
struct Place {
    /// For u and for v.
    resonators: [Resonators; 2],
    /// The recent shifts' sum, which forgets what is slower than the band.
    travel_px: [f32; 2],
    sureness: f32,
}

pub(super) struct Magnifier {
    pub filter: BandPass,
    still: ShiftGrid,
    places: Vec<Place>,
    has_begun: bool,
}

impl Magnifier {
    pub fn new(filter: BandPass, frame_size: Size) -> Self {
        let still = ShiftGrid::still(frame_size);
        Self {
            filter,
            places: vec![Place::default(); still.size.pixels()],
            still,
            has_begun: false,
        }
    }

    /// Takes in each place's u, v and confidence over some frames, and gives the displacements after them.
    pub fn take_in(&mut self, samples: &[[f32; 3]], frames: f64) -> ShiftGrid {
        let ShiftGrid { step_px, size, .. } = self.still;
        let kept_travel = (-TAU * self.filter.low * frames).exp() as f32;
        let [slight_px, large_px] = TRAVELS_PX.map(|px| px * step_px as f32 / MIN_STEP_PX as f32);
        let stillness =
            Vec::from_iter(self.places.iter_mut().zip(samples).map(|(place, sample)| {
                let [x, y] =
                    [0, 1].map(|axis| kept_travel * place.travel_px[axis] + sample[axis] + BIAS_PX);
                place.travel_px = [x, y];
                ramp((x * x + y * y).sqrt(), [large_px, slight_px])
            }));
        let stillness = over_squares(stillness, size, |a, b| if a < b { a } else { b });

        let (step, [sure, unsure]) =
            (self.filter.step(frames), UNCERTAINTIES_PX.map(confidence_of));
        let rate = if std::mem::replace(&mut self.has_begun, true) { SURENESS_RATE } else { 1.0 };
        let places = self.places.iter_mut().zip(samples).zip(stillness);
        let own = Vec::from_iter(places.map(|((place, sample), stillness)| {
            place.sureness += rate * (ramp(sample[2], [unsure, sure]) + BIAS_PX - place.sureness);
            let [u, v] = [0, 1].map(|axis| {
                step.apply(&mut place.resonators[axis], sample[axis] + BIAS_PX, stillness)
            });
            [place.sureness * u, place.sureness * v, place.sureness, stillness]
        }));

        let sums =
            over_squares(own.clone(), size, |a, b| [0, 1, 2, 3].map(|part| a[part] + b[part]));
        let count = (2 * REACH + 1).pow(2) as f32;
        let shifts_px = own.iter().zip(sums).map(|(own, sums)| {
            let filled = (1.0 - own[2]) / sums[2].max(FILLING_SURENESS * count);
            // The magnification fades in gently beside a travel, since a step in it would fold the picture.
            let fade = ramp(sums[3] / count, [0.4, 1.0]);
            [0, 1].map(|axis| fade * (own[axis] + filled * sums[axis]))
        });
        ShiftGrid { step_px, size, shifts_px: shifts_px.collect() }
    }
}

/// How far a value has come from one end to the other, from 0 to 1.
#[inline(always)]
fn ramp(value: f32, [start, end]: [f32; 2]) -> f32 {
    ((value - start) * (end - start).recip()).clamp(0.0, 1.0)
}

/// Joins the values within [`REACH`] of each place of a grid. Beyond its edges the grid repeats them.
fn over_squares<T: Copy>(
    mut values: Vec<T>,
    Size { width, height }: Size,
    join: impl Fn(T, T) -> T,
) -> Vec<T> {
    let join_into = |to: &mut [T], from: &[T]| {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = join(*to, from))
    };
    let (rows, mut line) = (values.clone(), Vec::new());
    for (y, to) in values.chunks_mut(width).enumerate() {
        let row = |step: usize| {
            &rows[(y + step).saturating_sub(REACH).min(height - 1) * width..][..width]
        };
        (0..=2 * REACH).filter(|&step| step != REACH).for_each(|step| join_into(to, row(step)));
        line.clear();
        line.extend([to[0]; REACH]);
        line.extend_from_slice(to);
        line.extend([to[width - 1]; REACH]);
        (0..=2 * REACH).filter(|&step| step != REACH).for_each(|step| join_into(to, &line[step..]));
    }
    values
}

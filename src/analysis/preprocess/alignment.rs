//! How far a frame has rotated against its reference, where that is more than the flow can follow.
//!
//! The rotation is found from the two frames alone, so no frame between them is needed. A picture's power
//! spectrum rotates with it, whatever its shift, which gives the angles to try. Phase correlation then
//! confirms one angle, and gives the shift.

use std::collections::VecDeque;
use std::f32::consts::PI;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftDirection};

use crate::data::homography::Homography;
use crate::data::raster::Raster;
use crate::data::task::Task;
use crate::data::{Frame, Size};

/// The side of a thumbnail, in pixels.
const SIDE: usize = 128;
/// The frequencies that count, in cycles across a thumbnail.
const RINGS: std::ops::Range<usize> = 8..56;
/// The number of angles: a spectrum repeats after 180 degrees, which are taken in steps of a degree.
const ANGLES: usize = 180;
/// The least rotation that is undone. The flow follows a smaller one by itself.
const MIN_ROTATION_DEG: f32 = 2.0;
const MAX_TRIED_ANGLES: usize = 3;
/// How far an angle must stand out to be tried, and a shift to be believed, in standard deviations.
const MIN_ANGLE_SCORE: f32 = 3.0;
const MIN_SHIFT_SCORE: f32 = 9.0;
/// Frames whose fine detail correlates as well as this have hardly moved.
const MIN_STILL_CORRELATION: f32 = 0.5;
const SLOPE_ROWS: usize = 12;
/// A rotation is checked in `TILES` tiles along each side of a thumbnail. A tile with the least correlation
/// or more has rotated along, and one with under the least share of the usual variance has no texture.
const TILES: usize = 8;
const MIN_TILE_CORRELATION: f32 = 0.5;
const MIN_TILE_VARIANCE: f32 = 0.1;

/// Finds the rotation of frames against one reference frame, and caches what it has computed of that frame.
pub(crate) struct ReferenceAlignment {
    pub reference: Frame,
    row_slopes: Vec<f32>,
    thumbnail: Option<Arc<Thumbnail>>,
    /// Whether the last frame had moved so much that its rotation was searched for.
    pub is_searching: bool,
    /// The searches that run ahead, with their frames.
    searches_ahead: VecDeque<(Frame, Task<Option<Homography>>)>,
}

impl ReferenceAlignment {
    pub fn new(reference: &Frame) -> Self {
        Self {
            reference: reference.clone(),
            row_slopes: row_slopes(reference),
            thumbnail: None,
            is_searching: false,
            searches_ahead: VecDeque::new(),
        }
    }

    /// The map from the reference's pixels to a frame's, if the frame has rotated much.
    pub fn rotation_of(&mut self, frame: &Frame) -> Option<Homography> {
        while self.searches_ahead.pop_front_if(|(known, _)| !known.is_same(frame)).is_some() {}
        let searches_ahead = self.searches_ahead.pop_front();
        self.is_searching = dot(&self.row_slopes, &row_slopes(frame)) < MIN_STILL_CORRELATION;
        self.is_searching.then_some(())?;
        let reference =
            self.thumbnail.get_or_insert_with(|| Arc::new(Thumbnail::of(&self.reference)));
        searches_ahead.map_or_else(|| Self::search(reference, frame), |(_, search)| search.finish())
    }

    /// Starts the search for a frame that is yet to come, since a search takes longer than a GPU's flow.
    pub fn search_ahead(&mut self, frame: &Frame) {
        let is_new = !self.searches_ahead.iter().any(|(known, _)| known.is_same(frame));
        if let Some(reference) = self.thumbnail.clone().filter(|_| is_new) {
            let own = frame.clone();
            self.searches_ahead
                .push_back((frame.clone(), Task::start(move || Self::search(&reference, &own))));
        }
    }

    fn search(reference: &Thumbnail, frame: &Frame) -> Option<Homography> {
        let own = Thumbnail::of(frame);
        let shift_at =
            |angle_deg: f32| shift_between(&reference.spectrum, &spectrum(&own.picture, angle_deg));
        let is_small = |angle_deg: f32| angle_deg.abs() < MIN_ROTATION_DEG;
        let mut unrotated = None;
        for angle_deg in angles_deg(&reference.rings, &own.rings) {
            let unrotated = *unrotated
                .get_or_insert_with(|| shift_between(&reference.spectrum, &own.spectrum).0);
            if is_small(angle_deg) && unrotated > MIN_SHIFT_SCORE {
                return None;
            }
            let tried =
                [angle_deg, angle_deg + 180.0].map(|angle_deg| (angle_deg, shift_at(angle_deg)));
            let (angle_deg, (score, shift)) = tried[usize::from(tried[1].1.0 > tried[0].1.0)];
            if score > MIN_SHIFT_SCORE.max(unrotated) {
                let rotation = Homography::shifting(shift)
                    .then(&Homography::turning(f64::from(angle_deg).to_radians()));
                let frame_from_middle = own.frame_from_middle;
                return (!is_small(angle_deg)
                    && mostly_rotates(&reference.picture, &own.picture, &rotation))
                .then(|| frame_from_middle.inverse().then(&rotation).then(&frame_from_middle));
            }
        }
        None
    }
}

/// Whether most of a thumbnail's texture follows a rotation about its middle. A wheel that spins in a corner
/// of the scene gives a clear rotation too, and undoing that would lose all the rest.
fn mostly_rotates(from: &Raster, to: &Raster, rotation: &Homography) -> bool {
    let side = from.size.width;
    let (tile, middle) = ((side / TILES).max(1), (side - 1) as f64 / 2.0);
    // The rotation is known only to a pixel or so.
    let blurred = |picture: &Raster, [x, y]: [f64; 2]| -> f32 {
        let around = [[-1.0, 0.0], [1.0, 0.0], [0.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
        around
            .map(|[right, down]| {
                picture.bilinear([x + right, y + down].map(|at| (at + middle) as f32))
            })
            .iter()
            .sum()
    };
    let judge = |at: usize| {
        let place = |own: usize| {
            [at % TILES * tile + own % tile, at / TILES * tile + own / tile]
                .map(|at| at as f64 - middle)
        };
        let mut pair = [Vec::new(), Vec::new()];
        for place in (0..tile * tile).map(place) {
            let rotated =
                Some(rotation.map(place)).filter(|it| it.iter().all(|at| at.abs() <= middle))?;
            pair[0].push(blurred(from, place));
            pair[1].push(blurred(to, rotated));
        }
        let variance =
            dot(&pair[0], &pair[0]) - pair[0].iter().sum::<f32>().powi(2) / (tile * tile) as f32;
        pair.iter_mut().for_each(|values| standardise(values));
        Some((variance, dot(&pair[0], &pair[1]) > MIN_TILE_CORRELATION))
    };
    let mut tiles: Vec<_> = (0..TILES * TILES).filter_map(judge).collect();
    tiles.sort_by(|a, b| a.0.total_cmp(&b.0));
    let usual = tiles.get(3 * tiles.len() / 4).map_or(0.0, |tile| tile.0);
    tiles.retain(|tile| tile.0 >= MIN_TILE_VARIANCE * usual);
    3 * tiles.iter().filter(|tile| tile.1).count() > 2 * tiles.len()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a_groups, a_rest), (b_groups, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a_groups.iter().zip(b_groups) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

/// Gives `values` a mean of 0 and a Euclidean norm of 1, unless all are alike.
fn standardise(values: &mut [f32]) {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    values.iter_mut().for_each(|value| *value -= mean);
    let length = dot(values, values).sqrt().max(1e-20);
    values.iter_mut().for_each(|value| *value /= length);
}

/// The brightness slopes along a few rows. Each spans two pixels, to compare like colours in a mosaic.
fn row_slopes(frame: &Frame) -> Vec<f32> {
    let (height, mut row, mut slopes) = (frame.layout().size.height, Vec::new(), Vec::new());
    for at in 0..SLOPE_ROWS {
        frame.brightness_row((2 * at + 1) * height / (2 * SLOPE_ROWS), &mut row);
        slopes.extend(row.array_windows().map(|[left, _, right]| (right - left) as f32));
    }
    standardise(&mut slopes);
    slopes
}

/// The middle of a frame, shrunk by a whole number.
struct Thumbnail {
    picture: Raster,
    /// The map to the frame's pixels from the thumbnail's, which count from its middle.
    frame_from_middle: Homography,
    spectrum: Vec<Complex32>,
    /// The spectrum's magnitude around each ring.
    rings: Vec<[f32; ANGLES]>,
}

impl Thumbnail {
    fn of(frame: &Frame) -> Self {
        let Size { width, height } = frame.realise().layout().size;
        let shrink = ((width.min(height) + SIDE / 2) / SIDE).max(1);
        let side = (width.min(height) / shrink).min(SIDE);
        let [left, top] = [width, height].map(|length| (length - side * shrink) / 2);
        let mut picture = Raster::filled(Size::new(side, side), 0.0);
        picture.rows_mut_for(shrink * shrink).for_each_init(Vec::new, |row, (y, cells)| {
            let mut sums = vec![0; side * shrink];
            for y in top + y * shrink..top + (y + 1) * shrink {
                frame.brightness_row(y, row);
                sums.iter_mut().zip(&row[left..]).for_each(|(sum, sample)| *sum += sample);
            }
            cells
                .iter_mut()
                .zip(sums.chunks(shrink))
                .for_each(|(cell, sums)| *cell = sums.iter().map(|&it| it as f32).sum());
        });
        standardise(&mut picture.values);
        let middle_px = [left, top].map(|start| start as f64 + (side * shrink - 1) as f64 / 2.0);
        let spectrum = spectrum(&picture, 0.0);
        Self {
            frame_from_middle: Homography::scaling([shrink as f64; 2])
                .then(&Homography::shifting(middle_px)),
            rings: rings(&spectrum),
            picture,
            spectrum,
        }
    }
}

/// The transposed spectrum of a picture that is rotated back by an angle, under a round window.
fn spectrum(picture: &Raster, angle_deg: f32) -> Vec<Complex32> {
    let (side, (sin, cos)) = (picture.size.width, angle_deg.to_radians().sin_cos());
    let (middle, mut values) = ((side - 1) as f32 / 2.0, vec![Complex32::ZERO; SIDE * SIDE]);
    for (y, row) in values.chunks_mut(SIDE).take(side).enumerate() {
        for (x, value) in row.iter_mut().take(side).enumerate() {
            let [right, down] = [x, y].map(|at| at as f32 - middle);
            let inside =
                (1.0 - (right * right + down * down) / (middle * middle).max(1.0)).max(0.0);
            let place = [middle + cos * right - sin * down, middle + sin * right + cos * down];
            value.re =
                inside * if angle_deg == 0.0 { picture.row(y)[x] } else { picture.bilinear(place) };
        }
    }
    transform(values)
}

/// The two-dimensional Fourier transform, transposed.
fn transform(mut values: Vec<Complex32>) -> Vec<Complex32> {
    static FOURIER: LazyLock<Radix4<f32>> =
        LazyLock::new(|| Radix4::new(SIDE, FftDirection::Forward));
    FOURIER.process(&mut values);
    let mut swapped: Vec<_> =
        (0..SIDE * SIDE).map(|at| values[at % SIDE * SIDE + at / SIDE]).collect();
    FOURIER.process(&mut swapped);
    swapped
}

fn rings(spectrum: &[Complex32]) -> Vec<[f32; ANGLES]> {
    let centred = |at: usize| (at + SIDE / 2) % SIDE;
    let size_at = |x, y| spectrum[centred(x) * SIDE + centred(y)].norm_sqr().sqrt().sqrt();
    let sizes = Raster::from_fn(Size::new(SIDE, SIDE), size_at);
    let directions: [_; ANGLES] =
        std::array::from_fn(|at| (PI * at as f32 / ANGLES as f32).sin_cos());
    let ring = |radius: usize| {
        let mut ring = directions.map(|(sin, cos)| {
            sizes.bilinear([cos, sin].map(|it| (SIDE / 2) as f32 + radius as f32 * it))
        });
        standardise(&mut ring);
        ring
    };
    RINGS.map(ring).collect()
}

/// The likeliest rotations from one spectrum to another, from -90 to 90 degrees.
fn angles_deg(from: &[[f32; ANGLES]], to: &[[f32; ANGLES]]) -> Vec<f32> {
    let mut scores = [0.0; ANGLES];
    for (from, to) in from.iter().zip(to) {
        let twice = [*to; 2];
        scores.iter_mut().enumerate().for_each(|(rotation, score)| {
            *score += dot(from, &twice.as_flattened()[rotation..][..ANGLES])
        });
    }
    standardise(&mut scores);
    let summit = |at: usize| {
        let [before, own, after] =
            [ANGLES - 1, 0, 1].map(|step| scores[(at + step) % ANGLES] * (ANGLES as f32).sqrt());
        let angle_deg = at as f32 + 0.5 * (after - before) / (2.0 * own - before - after);
        (own > MIN_ANGLE_SCORE && own > before && own >= after)
            .then_some((own, (angle_deg + 90.0) % 180.0 - 90.0))
    };
    let mut summits: Vec<_> = (0..ANGLES).filter_map(summit).collect();
    summits.sort_by(|a, b| b.0.total_cmp(&a.0));
    summits.into_iter().take(MAX_TRIED_ANGLES).map(|(_, angle_deg)| angle_deg).collect()
}

/// How far the best shift from one picture to another stands out, and that shift.
fn shift_between(from: &[Complex32], to: &[Complex32]) -> (f32, [f64; 2]) {
    let phases = from
        .iter()
        .zip(to)
        .map(|(from, to)| from * to.conj())
        .map(|it| it / (it.norm_sqr().sqrt() + 1e-20));
    let mut scores: Vec<_> = transform(phases.collect()).iter().map(|it| it.re).collect();
    standardise(&mut scores);
    let (at, score) = scores
        .into_iter()
        .enumerate()
        .fold((0, 0.0), |best, it| if it.1 > best.1 { it } else { best });
    let signed = |at: usize| ((at + SIDE / 2) % SIDE) as f64 - (SIDE / 2) as f64;
    (score * SIDE as f32, [signed(at % SIDE), signed(at / SIDE)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tests::speckle;

    #[test]
    fn any_large_turn_is_found_and_a_shift_or_another_scene_gives_none() {
        let (size, mut random) = (Size::new(300, 260), fastrand::Rng::with_seed(19));
        let mut alignment = ReferenceAlignment::new(&speckle::frame(size, 0, |place| place));
        for angle_deg in [7.0, -20.0, 45.0, 60.0, 90.0, -133.0, 179.0_f64] {
            let shift_px = [150.0, 130.0].map(|middle| middle + 30.0 * (random.f64() - 0.5));
            let truth = Homography::shifting([-150.0, -130.0])
                .then(&Homography::turning(angle_deg.to_radians()))
                .then(&Homography::shifting(shift_px));
            let frame = speckle::frame(size, 1, |place| {
                truth.map(place.map(f64::from)).map(|it| it as f32)
            });
            let found = alignment.rotation_of(&frame).unwrap_or_else(|| panic!("{angle_deg}"));
            for coming in [alignment.reference.clone(), frame.clone()] {
                alignment.search_ahead(&coming);
            }
            assert_eq!(alignment.rotation_of(&frame), Some(found));
            let ([x, y], [true_x, true_y]) = (found.map([200.0, 80.0]), truth.map([200.0, 80.0]));
            assert!(
                (x - true_x).hypot(y - true_y) < 3.0,
                "{angle_deg}: {x} {y}, not {true_x} {true_y}"
            );
        }
        let shifted = speckle::frame(size, 2, |[x, y]| [x + 11.0, y - 6.0]);
        let other = speckle::frame(size, 3, |[x, y]| [(7.3 * y) % 300.0, (5.1 * x) % 260.0]);
        assert_eq!([shifted, other].map(|frame| alignment.rotation_of(&frame)), [None; 2]);
    }

    #[test]
    fn a_spinning_ring_is_no_turn_of_the_scene() {
        let mut demo = crate::Reader::open("demo").unwrap();
        let frames: Vec<_> = (0..30).map(|_| demo.read().unwrap().unwrap().frame).collect();
        let mut alignment = ReferenceAlignment::new(&frames[0]);
        assert!(frames.iter().all(|frame| alignment.rotation_of(frame).is_none()));
    }
}

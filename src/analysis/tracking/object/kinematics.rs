//! A followed object's position, velocity and acceleration, from the places around one frame.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::tracker::Match;
use crate::analysis::probes::reading::{ObjectReading, Reading};
use crate::analysis::solve::camera_path::CameraPath;
use crate::data::Stamp;
use crate::data::fit::Fit;
use crate::settings::{Calibration, Compare};

/// A reading looks no further than this many frames to either side.
const REACH_FRAMES: u64 = 4;
/// The number of places in the parabola that gives the velocity, and in the one for the acceleration.
const VELOCITY_PLACES: usize = 3;
const ACCELERATION_PLACES: usize = 5;
/// The number of places in the parabola that places a hidden object.
const BRIDGE_PLACES: usize = 4;
/// An object that is hidden in up to this many frames in a row is placed there by interpolation.
const MAX_BRIDGED: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct PathPoint {
    pub stamp: Stamp,
    pub found: Option<Match>,
}

type Points = BTreeMap<u64, PathPoint>;

/// The numbers of the frames that the readings in some frames look at.
pub(crate) fn frames_read(numbers: RangeInclusive<u64>) -> RangeInclusive<u64> {
    numbers.start().saturating_sub(REACH_FRAMES)..=numbers.end().saturating_add(REACH_FRAMES)
}

/// What a reading needs to know of its field.
pub(crate) struct FieldContext<'a> {
    /// The numbers of the field's two frames.
    pub pair: [u64; 2],
    pub compare: Compare,
    /// The duration of an average's span, which a reading's shifts are scaled to.
    pub mean_duration: Option<f64>,
    pub calibration: &'a Calibration,
    /// The camera's motion, if it is to be subtracted.
    pub camera: Option<&'a CameraPath>,
}

impl FieldContext<'_> {
    /// Where a place that is seen in one frame would be seen in another, if it stood still in the scene.
    fn carry(&self, place_px: [f32; 2], numbers: [u64; 2]) -> Option<[f32; 2]> {
        let camera = self.camera.filter(|_| self.compare != Compare::Reference);
        camera.map_or(Some(place_px), |camera| camera.carry(place_px, numbers))
    }

    fn in_reference(&self, (number, place_px): (u64, [f32; 2])) -> Option<[f32; 2]> {
        self.camera.map_or(Some(place_px), |camera| camera.in_reference(place_px, number))
    }
}

/// The reading for a field, unless the object is lost there. A displacement counts from `start`, which is a
/// frame's number and a place in it. `time_between` takes two frames in their order.
pub(super) fn reading(
    points: &Points,
    start: (u64, [f32; 2]),
    context: &FieldContext<'_>,
    time_between: &mut impl FnMut(Stamp, Stamp) -> f64,
) -> Option<Reading> {
    let &FieldContext { pair, compare, calibration, .. } = context;
    let number = pair[usize::from(compare == Compare::Reference)];
    let mut around = |number: u64| Surroundings::of(points, number, context, time_between);
    let (own, later) = (around(number)?, around(pair[1]));
    let later_px = later.as_ref().and_then(Surroundings::position_px);
    let (position_px, unknown) = (own.position_px()?, [f32::NAN; 2]);
    let (ends_px, duration) = match (compare, &later) {
        (Compare::Reference, _) => {
            (context.in_reference(start).zip(context.in_reference((number, position_px))), 1.0)
        }
        (_, later) => (
            later_px.and_then(|it| Some((position_px, context.carry(it, [pair[1], number])?))),
            later
                .as_ref()
                .map_or(f64::NAN, |later| time_between(own.point.stamp, later.point.stamp)),
        ),
    };
    let mean_duration =
        context.mean_duration.filter(|_| matches!(compare, Compare::Previous | Compare::Back));
    let (gain, duration) = mean_duration.map_or((1.0, duration), |mean| (mean / duration, mean));
    let [pair_shift_px, image_shift_px] = ends_px
        .map_or([unknown; 2], |(from, to)| {
            [calibration.between_px(from, to), [to[0] - from[0], to[1] - from[1]]]
        })
        .map(|shift_px| shift_px.map(|it| it * gain as f32));
    let (shift_px, acceleration_px, image_uncertainty_px) = match compare {
        Compare::Reference => (pair_shift_px, unknown, own.uncertainty_px()),
        Compare::Double => (
            pair_shift_px,
            unknown,
            later.map_or(f32::NAN, |later| own.uncertainty_px().hypot(later.uncertainty_px())),
        ),
        _ => {
            let [velocity, acceleration] = [VELOCITY_PLACES, ACCELERATION_PLACES]
                .map(|count| own.parabola(count, |it| calibration.between_px(position_px, it)));
            let is_curved = own.matches.len() >= 3;
            (
                velocity.map(|[_, slope, _]| {
                    if own.matches.len() >= 2 { (slope * duration) as f32 } else { f32::NAN }
                }),
                acceleration.map(|[.., bend]| {
                    if is_curved { (2.0 * bend * duration * duration) as f32 } else { f32::NAN }
                }),
                (own.term_uncertainties(VELOCITY_PLACES)[1] * duration) as f32,
            )
        }
    };
    let uncertainty_px =
        calibration.mapped_uncertainty_px(position_px, [0.0; 2], image_uncertainty_px);
    let uncertainty_px = calibration.with_misfit_px(position_px, shift_px, uncertainty_px);
    Some(Reading {
        shift_px,
        image_shift_px,
        uncertainty_px: if shift_px[0].is_nan() { f32::NAN } else { uncertainty_px },
        vorticity: f32::NAN,
        divergence: f32::NAN,
        confidence: own.point.found.map_or(0.0, |found| found.score),
        valid_share: 1.0,
        object: Some(ObjectReading { position_px, acceleration_px, later_px, pair_shift_px }),
        ..Reading::default()
    })
}

/// The places at which an object was seen around a frame.
struct Surroundings {
    point: PathPoint,
    /// The matches, nearest in time first, each with its time from the frame of `point`, and with its place
    /// as the camera of that frame would see it.
    matches: Vec<(f64, Match)>,
    /// How many frames in a row the object is hidden in here, if it is seen before and after them.
    hidden_frames: Option<usize>,
}

impl Surroundings {
    fn of(
        points: &Points,
        number: u64,
        context: &FieldContext<'_>,
        time_between: &mut impl FnMut(Stamp, Stamp) -> f64,
    ) -> Option<Self> {
        let point = *points.get(&number)?;
        let before = points.range(number.saturating_sub(REACH_FRAMES)..number).rev();
        let after = points.range(number + 1..=number + REACH_FRAMES);
        let is_seen = |(_, point): (_, &PathPoint)| point.found.is_some();
        let hidden_frames = before
            .clone()
            .position(is_seen)
            .zip(after.clone().position(is_seen))
            .map(|(a, b)| a + b + 1);
        let mut matches = Vec::from_iter(point.found.map(|it| (0.0, it)));
        for (&other_number, other) in before.chain(after) {
            let time = if other_number < number {
                -time_between(other.stamp, point.stamp)
            } else {
                time_between(point.stamp, other.stamp)
            };
            matches.extend(other.found.and_then(|it| {
                Some((
                    time,
                    Match { place_px: context.carry(it.place_px, [other_number, number])?, ..it },
                ))
            }));
        }
        matches.sort_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        Some(Self { point, matches, hidden_frames })
    }

    fn position_px(&self) -> Option<[f32; 2]> {
        let bridged = || {
            self.hidden_frames
                .filter(|&frames| frames <= MAX_BRIDGED && self.matches.len() >= 2)?;
            Some(self.parabola(BRIDGE_PLACES, |place_px| place_px).map(|[at, ..]| at as f32))
        };
        self.point.found.map(|found| found.place_px).or_else(bridged)
    }

    /// The uncertainty of [`Self::position_px`].
    fn uncertainty_px(&self) -> f32 {
        let bridged = || self.term_uncertainties(BRIDGE_PLACES)[0] as f32;
        self.point.found.map_or_else(bridged, |found| found.uncertainty_px)
    }

    /// The terms of each axis's parabola over time through the `count` nearest places, after `mapped`.
    fn parabola(&self, count: usize, mapped: impl Fn([f32; 2]) -> [f32; 2]) -> [[f64; 3]; 2] {
        [0, 1].map(|axis| self.fit(count, |at| mapped(self.matches[at].1.place_px)[axis]))
    }

    /// The uncertainties of the terms of [`Self::parabola`]. Each match errs by itself.
    fn term_uncertainties(&self, count: usize) -> [f64; 3] {
        let matches = self.matches.iter().take(count).enumerate();
        matches.fold([0.0; 3], |sums, (own, (_, found))| {
            let terms = self.fit(count, |at| if at == own { found.uncertainty_px } else { 0.0 });
            [0, 1, 2].map(|term| sums[term].hypot(terms[term]))
        })
    }

    /// The terms of a parabola over time through a value for each of the `count` nearest matches.
    fn fit(&self, count: usize, value_of: impl Fn(usize) -> f32) -> [f64; 3] {
        let matches = &self.matches[..count.min(self.matches.len())];
        let (unit, mut fit) = (matches.last().map_or(1.0, |(time, _)| time.abs()), Fit::new());
        for (at, (time, _)) in matches.iter().enumerate() {
            fit.add([1.0, time / unit, (time / unit).powi(2)], value_of(at).into(), 1.0);
        }
        let [at, slope, bend] = fit.solve();
        [at, slope / unit, bend / (unit * unit)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_throw_reads_exactly_at_its_ends_at_uneven_times_and_across_a_short_gap() {
        let time_s = |index: u64| 0.001 * (index as f64 + 0.3 * (index % 2) as f64);
        let point = |index: u64| {
            let (ms, is_seen) =
                (1e3 * time_s(index) as f32, index != 5 && !(10..13).contains(&index));
            let found = is_seen.then_some(Match {
                place_px: [3.0 * ms, ms * ms],
                score: 1.0,
                uncertainty_px: 0.1,
            });
            (index, PathPoint { stamp: Stamp { index, time_s: None }, found })
        };
        let points: Points = (0..18).map(point).collect();
        for number in 0..17 {
            let mut time_between = |a: Stamp, b: Stamp| time_s(b.index) - time_s(a.index);
            let context = FieldContext {
                pair: [number, number + 1],
                compare: Compare::Previous,
                mean_duration: None,
                calibration: &Calibration::default(),
                camera: None,
            };
            let read = reading(&points, (0, [0.0; 2]), &context, &mut time_between);
            assert_eq!(read.is_none(), (10..13).contains(&number));
            let Some(Reading { shift_px, object: Some(object), .. }) = read else { continue };
            let [ms, pair_ms] =
                [time_s(number), time_s(number + 1) - time_s(number)].map(|it| 1e3 * it as f32);
            let errors = [
                object.position_px[1] - ms * ms,
                shift_px[0] / pair_ms - 3.0,
                shift_px[1] / pair_ms - 2.0 * ms,
                object.acceleration_px[1] / pair_ms.powi(2) - 2.0,
            ];
            assert!(errors.iter().all(|error| error.abs() < 1e-3), "{number}: {errors:?}");
        }
    }
}

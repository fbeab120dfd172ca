//! The true times in a clip that was converted to another rate by dropping or repeating shots.
//!
//! Such a clip has even stamps and uneven shots: from 30 to 12.5 frames/s, pairs cover 2, 3, 2, 3 and 2 of the
//! camera's intervals. So all that moves switches between two step lengths in the ratio n : n+1, in a pattern
//! that the two rates decide. Each frame is judged by the frames around it, so the pattern may slip.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::repeats::Steps;
use super::step::{MAX_REPEATS, Step};
use crate::analysis::field::units::Span;

/// The most frames in a period, and the most of the camera's intervals in a short step.
const MAX_PERIOD_FRAMES: u64 = 12;
const MAX_INTERVALS: u64 = 4;
/// The fewest steps that must fit a cadence, and the fewest of them that change the length.
const MIN_STEPS: i32 = 8;
const MIN_JUMPS: usize = 4;
/// The fewest copies that must fit a cadence: if all steps in reach do, and otherwise.
const MIN_COPIES: [usize; 2] = [2, 3];
/// A step that does not fit outweighs so many that do.
const MISFIT_WEIGHT: i32 = 3;
/// A step fits if its ratio is off by less than this share of a jump. That leaves room for acceleration.
const MAX_SHARE_OF_JUMP: f32 = 0.35;
/// How far the mean ratios of the longer, the equal and the shorter steps may be off, beside their common trend.
const MAX_MEAN_ERROR: f32 = 0.04;
/// A codec rounds a shift to a quarter of a pixel, and so changes it by up to this much. That widens the
/// error of a ratio by at most the leeway.
const CODEC_ERROR_PX: f32 = 0.125;
const MAX_LEEWAY: f32 = 0.05;
/// If things move less in one of the camera's intervals, that rounding alone can look like a cadence.
const MIN_INTERVAL_PX: f32 = 0.45;
/// A true vibration can give a period this short. It counts only if it leads to one of the cameras' usual rates.
const MAX_SWING_FRAMES: u64 = 3;
/// At a third of the rate, a sine on a drift can have any two step lengths. So their ratio must be this near.
const MAX_SWING_ERROR: f32 = 0.025;
/// The same holds for copies with a longer period than this, which a few chance copies can fit.
const MAX_ANY_COPY_FRAMES: u64 = 6;
const USUAL_RATES_HZ: [f64; 5] = [24.0, 25.0, 30.0, 50.0, 60.0];

/// A pattern in which frame i shows the camera's shot (i · shots + phase) / frames, rounded down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cadence {
    pub shots: u64,
    pub frames: u64,
    phase: u64,
}

/// What a step says of a cadence.
#[derive(Clone, Copy)]
enum Evidence {
    None,
    Against,
    /// The step stands, moves or keeps its length where the cadence rules that out.
    Ending,
    For(Option<Ratio>),
}

/// The ratio of a step's shifts to those of the last change, as logarithms.
#[derive(Clone, Copy)]
struct Ratio {
    measured: f32,
    /// The ratio of the camera's intervals or, in a clip with copies, of the frames that the two steps cover.
    expected: f32,
    /// The error that a codec can cause.
    leeway: f32,
}

impl Cadence {
    /// The cadence of the pair that starts with the frame at a position. `index` is that frame's, and
    /// `has_repeats` says whether a frame near it is a repeat that gets no field.
    pub fn find(
        steps: Steps<'_>,
        at: usize,
        index: u64,
        rate_hz: Option<f64>,
        has_repeats: bool,
    ) -> Option<Self> {
        let (near, at) = steps.around(at);
        let ratios = near.steps.iter().filter_map(|step| step.change()?.ratio);
        let logs: Vec<_> =
            ratios.filter(|it| it.is_uniform).map(|it| it.factor.ln().abs()).collect();
        let may_be = |&intervals: &u64| match intervals {
            0 => has_repeats,
            _ => {
                let is_jump = |log: &&f32| (*log / jump(intervals) - 1.0).abs() < MAX_SHARE_OF_JUMP;
                logs.iter().filter(is_jump).count() >= MIN_JUMPS
            }
        };
        let candidates = (0..=MAX_INTERVALS).filter(may_be).flat_map(Self::all_with);
        let scored = candidates
            .filter(|cadence| cadence.is_plausible(rate_hz))
            .filter_map(|cadence| Some((cadence.score(near.steps, at, index)?, cadence)));
        // A longer period can fit a pattern that slips, so a usual rate counts double, and a short period wins a tie.
        let best = scored.max_by_key(|(score, cadence)| {
            (4 * score) * (1 + i32::from(cadence.has_usual_rate(rate_hz))) - cadence.frames as i32
        });
        best.map(|(_, cadence)| cadence)
    }

    /// All cadences whose short steps cover this many of the camera's intervals.
    fn all_with(intervals: u64) -> impl Iterator<Item = Self> {
        (2..=MAX_PERIOD_FRAMES).flat_map(move |frames| {
            let is_reduced = move |long: &u64| {
                (2..=*long).all(|by| !(long.is_multiple_of(by) && frames.is_multiple_of(by)))
            };
            (1..frames).filter(is_reduced).flat_map(move |long| {
                (0..frames).map(move |phase| Self {
                    shots: intervals * frames + long,
                    frames,
                    phase,
                })
            })
        })
    }

    /// Whether the camera had one of the usual rates, if the clip has this rate.
    fn has_usual_rate(self, rate_hz: Option<f64>) -> bool {
        let camera_hz = rate_hz.unwrap_or(f64::NAN) * self.shots_per_frame();
        USUAL_RATES_HZ.iter().any(|usual_hz| (camera_hz / usual_hz - 1.0).abs() < 0.005)
    }

    fn is_plausible(self, rate_hz: Option<f64>) -> bool {
        let is_usual = self.has_usual_rate(rate_hz);
        if self.shots > self.frames {
            return is_usual || self.frames > MAX_SWING_FRAMES;
        }
        // If each shot is shown equally often, the times are right.
        self.shots > 1 && (is_usual || self.frames <= MAX_ANY_COPY_FRAMES)
    }

    pub fn shots_per_frame(self) -> f64 {
        self.shots as f64 / self.frames as f64
    }

    /// How long before its stamp a frame was shot, in camera intervals times the period.
    fn lead(self, index: u64) -> u64 {
        (index % self.frames * self.shots + self.phase) % self.frames
    }

    /// The camera's intervals in the step to a frame.
    fn intervals(self, index: u64) -> u64 {
        (self.lead(index + self.frames - 1) + self.shots) / self.frames
    }

    /// By how much the steps that fit outweigh the others, in the best stretch around the pair that starts at a
    /// position. The result is `None` if that is too little to go by.
    fn score(self, steps: &[Step], at: usize, index: u64) -> Option<i32> {
        // Whole periods are added, so that frames before the first have an index too.
        let first_index = index + self.frames * at as u64 - at as u64;
        let evidence = |at: usize| self.evidence(steps, at, first_index + at as u64);
        let best_of = |positions: &mut dyn Iterator<Item = usize>| {
            let (mut sum, mut best) = (0, (0, 0));
            for (count, at) in (1..).zip(positions) {
                sum += match evidence(at) {
                    Evidence::None => 0,
                    Evidence::Ending => break,
                    Evidence::Against => -MISFIT_WEIGHT,
                    Evidence::For(_) => 1,
                };
                if sum > best.0 {
                    best = (sum, count);
                } else if sum < best.0 - 2 * MISFIT_WEIGHT {
                    break;
                }
            }
            best
        };
        let middle = steps.len().min(at + 2);
        let (before, after) =
            (best_of(&mut (0..middle).rev()), best_of(&mut (middle..steps.len())));
        let score = before.0 + after.0;
        let stretch = middle - before.1..middle + after.1;
        let ratios = stretch.clone().filter_map(|at| match evidence(at) {
            Evidence::For(ratio) => ratio,
            _ => None,
        });
        let has_pattern = || match self.shots < self.frames {
            true => {
                let copies = steps[stretch.clone()].iter().filter_map(Step::standstill).count();
                copies >= MIN_COPIES[usize::from(stretch.len() + 1 < steps.len())]
                    && are_equal(&ratios.collect::<Vec<_>>())
            }
            false => are_as_expected(&ratios.collect::<Vec<_>>(), self.frames == MAX_SWING_FRAMES),
        };
        (score >= MIN_STEPS.max(3 * self.frames as i32 / 2) && has_pattern()).then_some(score)
    }

    fn evidence(self, steps: &[Step], at: usize, index: u64) -> Evidence {
        let intervals_back = |frames: u64| self.intervals(index + frames * (self.frames - 1));
        let change = match (&steps[at], intervals_back(0)) {
            (Step::First, _) => return Evidence::None,
            (Step::Still(_), 0) => return Evidence::For(None),
            (Step::Still(_), _) | (_, 0) => return Evidence::Ending,
            (Step::Changed(change), _) => change,
        };
        let compare = |own: u64, before: u64| {
            change.ratio.filter(|it| it.factor > 0.0).map(|ratio| Ratio {
                measured: ratio.factor.ln(),
                expected: (own as f32 / before as f32).ln(),
                leeway: CODEC_ERROR_PX / (ratio.earlier_px * ratio.factor.min(1.0)),
            })
        };
        if self.shots < self.frames {
            let shot_before =
                |after: u64| (after + 1..).find(|&back| intervals_back(back) > 0).unwrap_or(after);
            let last = shot_before(0);
            return Evidence::For(compare(last, shot_before(last) - last));
        }
        let min_px = MIN_INTERVAL_PX * intervals_back(1) as f32;
        let is_uniform = change.border.is_none()
            && change.ratio.is_some_and(|it| it.is_uniform && it.earlier_px >= min_px);
        let max_error = MAX_SHARE_OF_JUMP * jump(self.shots / self.frames);
        match compare(intervals_back(0), intervals_back(1)) {
            None => Evidence::None,
            // Blocks that disagree among themselves speak only against a cadence, and only if they are far off.
            Some(ratio)
                if !is_uniform && (ratio.measured - ratio.expected).abs() < 2.0 * max_error =>
            {
                Evidence::None
            }
            Some(_) if !is_uniform => Evidence::Against,
            Some(ratio) if (ratio.measured - ratio.expected).abs() < max_error => {
                Evidence::For(Some(ratio))
            }
            Some(ratio) if ratio.measured.abs() < max_error => Evidence::Ending,
            Some(_) => Evidence::Against,
        }
    }
}

/// Whether the shots on both sides of the copies are equally far apart, and do not make up for the copies.
fn are_equal(ratios: &[Ratio]) -> bool {
    let sum = |part: fn(&Ratio) -> f32| ratios.iter().map(|it| it.expected * part(it)).sum::<f32>();
    sum(|it| it.measured) < MAX_SHARE_OF_JUMP * sum(|it| it.expected)
}

/// Whether enough steps are jumps, and the longer, the equal and the shorter ones have their ratios within a few
/// percent.
fn are_as_expected(ratios: &[Ratio], may_be_swing: bool) -> bool {
    let mean = |is_taken: &dyn Fn(&&Ratio) -> bool, part: fn(&Ratio) -> f32| {
        let taken = || ratios.iter().filter(is_taken);
        (taken().count() > 0).then(|| taken().map(part).sum::<f32>() / taken().count() as f32)
    };
    let error = |ratio: &Ratio| ratio.measured - ratio.expected;
    let [trend, leeway] =
        [error, |it: &Ratio| it.leeway].map(|part| mean(&|_| true, part).unwrap_or(0.0));
    let errors = [Ordering::Greater, Ordering::Less, Ordering::Equal]
        .map(|kind| mean(&|it| it.expected.partial_cmp(&0.0) == Some(kind), error));
    let max_error =
        if may_be_swing { MAX_SWING_ERROR } else { MAX_MEAN_ERROR + leeway.min(MAX_LEEWAY) };
    ratios.iter().filter(|it| it.expected != 0.0).count() >= MIN_JUMPS
        && errors[..2].iter().all(Option::is_some)
        && errors.iter().flatten().all(|error| (error - trend).abs() < max_error)
}

/// The logarithm of the ratio of a long step to a short one of so many intervals.
fn jump(intervals: u64) -> f32 {
    (intervals as f32).recip().ln_1p()
}

/// The cadences of the frames that have been read.
#[derive(Default)]
pub(crate) struct Cadences {
    /// Each cadence by the index from which it holds, up to the next entry.
    from_index: BTreeMap<u64, Option<Cadence>>,
    /// The first cadence that was found.
    pub(super) first: Option<Cadence>,
}

impl Cadences {
    /// Notes the cadence of the pair that starts with a frame.
    pub(super) fn note(&mut self, index: u64, cadence: Option<Cadence>) {
        let after = self.at(index + 1);
        self.first = self.first.or(cadence);
        for (index, cadence) in [(index, cadence), (index + 1, after)] {
            self.from_index.remove(&index);
            if self.at(index) != cadence {
                self.from_index.insert(index, cadence);
            }
        }
    }

    fn at(&self, index: u64) -> Option<Cadence> {
        self.from_index.range(..=index).next_back().and_then(|(_, cadence)| *cadence)
    }

    /// The span between the frames with two indices, at the times at which the camera took them.
    pub fn retime(&self, span: Span, [from, to]: [u64; 2]) -> Span {
        let (named, other) = if span.is_displacement { (to, from) } else { (from, to) };
        let is_neighbour = from.abs_diff(to) <= MAX_REPEATS as u64 + 1;
        let Some(cadence) = self.at(named).or_else(|| self.at(other).filter(|_| !is_neighbour))
        else {
            return span;
        };
        let lead_frames = |index: u64| cadence.lead(index) as f64 / cadence.shots as f64;
        let frames = span.frames + lead_frames(from) - lead_frames(to);
        // A pair that has lost a frame, or shows one shot twice, is outside the pattern.
        if span.frames != to as f64 - from as f64 || span.frames == 0.0 || frames.abs() < 1e-9 {
            return span;
        }
        let period_s = span.dt_s.map(|dt_s| dt_s / span.frames);
        let earlier =
            |(time_s, period_s): (f64, f64)| (time_s - lead_frames(named) * period_s).max(0.0);
        Span {
            time_s: span.time_s.zip(period_s).map(earlier),
            dt_s: period_s.map(|period_s| frames * period_s),
            frames,
            cadence_pairs: cadence.shots.min(cadence.frames) as u8,
            ..span
        }
    }
}

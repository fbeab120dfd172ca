//! Which standstills are one shot shown again, and which are a true stop.
//!
//! A conversion to a higher rate, a screen recording or a stalled camera shows one shot several times. Such a
//! repeat is a copy, and stands between frames in which things move. But a codec can take the noise out of a
//! true stop, which is then a copy too. So a repeat needs one more sign that true motion does not give:
//!
//! - The shots on both sides differ by a noise that the copy lacks.
//! - The motion catches up, as if it had never stopped.
//! - Copies come as evenly as a change of the rate spreads them, and the motion goes on through them.

use std::ops::Range;

use super::comparison::ShiftRatio;
use super::step::{Border, MAX_REPEATS, Standstill, Step};

/// How many frames to each side of a frame can decide on it.
pub(super) const REACH_FRAMES: usize = 13;
/// A copy differs by less than this many counts in most of the frame. A codec improves some copies by more, so
/// it is enough that this share of them does.
const MAX_COPY_COUNTS: f32 = 1.0;
const MIN_SHARE_OF_COPIES: f32 = 0.3;
/// Things that go on by this much in the mean have not stopped.
const MIN_CREEP_PX: f32 = 0.1;
/// The least noise by which shots are told from copies, in counts, and the most that a copy has of it.
const MIN_NOISE_COUNTS: f32 = 0.2;
const MAX_SHARE_OF_NOISE: f32 = 0.4;
/// The number of steps to each side that must all have that noise, since a codec may keep it in some frames only.
const NOISY_STEPS: usize = 3;
/// Two speeds are alike if the higher is less than this many times the lower.
const MAX_SPEED_FACTOR: f32 = 1.33;
/// A shorter shift is too rough to show that the motion catches up.
const MIN_CATCHING_PX: f32 = 0.8;
const MIN_EVEN_RUNS: usize = 3;

/// Some steps in a row.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a> {
    pub steps: &'a [Step],
    /// Whether the source has no frame after the last step's.
    pub reaches_end: bool,
}

/// A few standstills in a row, with a change or an end of the source on each side.
struct Run<'a> {
    range: Range<usize>,
    standstills: Vec<&'a Standstill>,
    /// The changes before and after; `None` at an end of the source.
    borders: [Option<Border>; 2],
    /// The shifts after the run as a multiple of those before it.
    ratio: Option<ShiftRatio>,
}

impl<'a> Steps<'a> {
    /// The steps that can decide on the one at a position, and its position among them.
    pub fn around(self, at: usize) -> (Self, usize) {
        let (start, end) = (at.saturating_sub(REACH_FRAMES), at + REACH_FRAMES + 1);
        let reaches_end = self.reaches_end && end > self.steps.len();
        (Self { steps: &self.steps[start..end.min(self.steps.len())], reaches_end }, at - start)
    }

    /// The positions of the standstills in a row that include the step at a position.
    pub fn standstills_at(self, at: usize) -> Range<usize> {
        let is_still = |step: &&Step| step.standstill().is_some();
        let (before, after) = self.steps.split_at(at);
        at - before.iter().rev().take_while(is_still).count()
            ..at + after.iter().take_while(is_still).count()
    }

    /// Whether the frame at a position repeats the one before.
    pub fn is_repeat(self, at: usize) -> bool {
        let (near, start) = self.around(self.standstills_at(at).start);
        let runs = near.runs();
        let Some(own) = runs.iter().position(|run| run.range.start == start) else { return false };
        let run = &runs[own];
        let before = own.checked_sub(1).map(|at| &runs[at]).filter(|it| it.range.end + 1 == start);
        let frames_before = 1 + before
            .filter(|it| are_copies(std::slice::from_ref(it)))
            .map_or(0, |it| it.range.len());
        let catches_up = run.ratio.is_some_and(|ratio| {
            ratio.earlier_px >= MIN_CATCHING_PX
                && is_alike(ratio.factor * frames_before as f32 / (run.range.len() + 1) as f32)
        });
        let is_lone_repeat = run.has_motion()
            && (catches_up && are_copies(&runs[own..=own])
                || near.lacks_noise(run) && !do_creep(&runs[own..=own]));
        // A small thing that moves in most standstills does not stop where it is hard to see.
        let standstills = || runs.iter().flat_map(|run| &run.standstills);
        let is_often_moving =
            2 * standstills().filter(|it| it.has_moving_spot).count() > standstills().count();
        !is_often_moving
            && !near.has_moving_spot(run)
            && (is_lone_repeat || near.is_even(&runs, own))
    }

    fn runs(self) -> Vec<Run<'a>> {
        let starts = (1..self.steps.len()).filter(|&at| {
            self.steps[at].standstill().is_some() && self.steps[at - 1].standstill().is_none()
        });
        let run = |start: usize| {
            let range = Some(self.standstills_at(start)).filter(|it| it.len() <= MAX_REPEATS)?;
            let standstills: Vec<_> =
                self.steps[range.clone()].iter().filter_map(Step::standstill).collect();
            let before = match self.steps[start - 1] {
                Step::First => None,
                _ => Some(standstills[0].before?),
            };
            let (after, ratio) = match self.steps.get(range.end).and_then(Step::change) {
                None if self.reaches_end && before.is_some() => (None, None),
                change => (Some(change?.border?), change?.ratio),
            };
            Some(Run { range, standstills, borders: [before, after], ratio })
        };
        starts.filter_map(run).collect()
    }

    /// Whether the shots around a run have a noise that it lacks.
    fn lacks_noise(self, Run { range, standstills, borders, .. }: &Run<'_>) -> bool {
        let own_counts = standstills.iter().map(|it| it.median_counts).fold(0.0, f32::max);
        let around =
            range.start.saturating_sub(NOISY_STEPS)..self.steps.len().min(range.end + NOISY_STEPS);
        let is_above = |counts: f32| counts > MIN_NOISE_COUNTS.max(own_counts / MAX_SHARE_OF_NOISE);
        self.steps[around].iter().filter_map(|step| step.change()?.median_counts).all(is_above)
            && borders.iter().flatten().any(|border| is_above(border.noise_counts))
    }

    /// Whether a small thing moves on in a run. One shift can explain a caption's change by chance, so the nearest
    /// other standstill on one side must bear it out, if there is any.
    fn has_moving_spot(self, run: &Run<'_>) -> bool {
        let moves = |step: &Step| step.standstill().map(|it| it.has_moving_spot);
        run.range.clone().filter(|&at| moves(&self.steps[at]) == Some(true)).any(|at| {
            let nearest = [
                self.steps[..at].iter().rev().find_map(moves),
                self.steps[at + 1..].iter().find_map(moves),
            ];
            nearest == [None; 2] || nearest.contains(&Some(true))
        })
    }

    /// Whether a run is one of several that a change of the rate has made. Either single copies part stretches of
    /// nearly one length, or single shots part the runs.
    fn is_even(self, runs: &[Run<'_>], own: usize) -> bool {
        let is_spread = |runs: &[Run<'_>]| {
            let gaps = || runs.array_windows().map(|[a, b]| b.range.start - a.range.end);
            let (least_gap, most_gap) = (gaps().min().unwrap_or(0), gaps().max().unwrap_or(0));
            most_gap == 1
                || most_gap <= least_gap + 1 && runs.iter().all(|run| run.range.len() == 1)
        };
        let ranges = (0..=own).flat_map(|first| (own..runs.len()).map(move |last| first..last + 1));
        let even = ranges
            .map(|range| &runs[range])
            .filter(|it| it.len() >= MIN_EVEN_RUNS && is_spread(it));
        let Some(even) = even.max_by_key(|runs| runs.len()) else { return false };
        // A swing on a drift stands still as evenly, but it slows down before, and speeds up after.
        let between =
            even.array_windows().flat_map(|[a, b]| &self.steps[a.range.end + 1..b.range.start]);
        let ratios = between.filter_map(|step| step.change()?.ratio).filter(|it| it.is_uniform);
        let is_steady: Vec<_> = ratios.map(|ratio| is_alike(ratio.factor)).collect();
        are_copies(even)
            && 2 * even.iter().filter(|run| run.has_motion()).count() > even.len()
            && even.iter().any(Run::goes_on)
            && (is_steady.is_empty()
                || 2 * is_steady.iter().filter(|&&it| it).count() > is_steady.len())
    }
}

impl Run<'_> {
    fn has_motion(&self) -> bool {
        self.borders.iter().flatten().all(|border| border.has_motion)
    }

    /// Whether the motion goes on after the run, as it does not at the turning point of a swing.
    fn goes_on(&self) -> bool {
        self.ratio.is_some_and(|ratio| ratio.factor > 0.0)
    }
}

/// Whether the frames of some runs show neither a sensor's noise nor a slow motion.
fn are_copies(runs: &[Run<'_>]) -> bool {
    let all = || runs.iter().flat_map(|run| &run.standstills);
    let count = all().count() as f32;
    all().filter(|it| it.level_counts < MAX_COPY_COUNTS).count() as f32
        >= MIN_SHARE_OF_COPIES * count
        && !do_creep(runs)
}

/// Whether things go on slowly through the frames of some runs.
fn do_creep(runs: &[Run<'_>]) -> bool {
    let all = || runs.iter().flat_map(|run| &run.standstills);
    all().map(|it| it.onward_px).sum::<f32>().abs() >= MIN_CREEP_PX * all().count() as f32
}

/// Whether a ratio of two speeds is near 1.
fn is_alike(ratio: f32) -> bool {
    (MAX_SPEED_FACTOR.recip()..MAX_SPEED_FACTOR).contains(&ratio)
}

//! The zigzag of a clip that was converted to another rate by dropping or repeating frames.
//!
//! Such a clip has even stamps and uneven exposures: from 30 to 12.5 frames/s, pairs cover 2, 3, 2, 3 and 2
//! of the camera's intervals. So all that moves switches between two speeds, in the ratio of two neighbouring
//! whole numbers, in a pattern that repeats and is as even as it can be. A true vibration turns back, has
//! other speeds between, or is in one part of the picture only.

use std::ops::Range;

use super::entry::SeriesEntry;
use crate::analysis::field::values::Field;
use crate::data::Size;
use crate::engine::PixelGrid;
use crate::error::Result;

/// The number of tiles along each side of the picture, and of vectors along each side of a tile.
const TILES: usize = 3;
const VECTORS: usize = 16;
const SIDE: usize = TILES * VECTORS;
/// A vector shorter than this counts as still.
const MIN_SHIFT_PX: f32 = 0.15;
/// The longest period in pairs, and the most of the camera's intervals in a short pair.
const MAX_PERIOD: usize = 12;
const MAX_INTERVALS: u8 = 5;
/// A cadence shows over at least this many steps from one pair to the next, and over two periods.
const MIN_STEPS: usize = 8;
/// A cadence must show in this share of the stretches, and there in this share of the tiles that move.
const MIN_SHARE_OF_TIME: f32 = 0.3;
const MIN_SHARE_OF_TILES: f32 = 0.75;

/// A field's vectors on a coarse grid, tile by tile. Invalid vectors are 0.
#[derive(Clone, Debug)]
pub(crate) struct CoarseField {
    blank: SeriesEntry,
    vectors_px: Vec<[f32; 2]>,
}

/// How the speed changes from one field to the next, as the logarithm of a ratio.
#[derive(Clone, Debug)]
pub(super) struct SpeedStep {
    /// The numbers of the two fields.
    pub frames: [u64; 2],
    overall: f32,
    /// The step in each tile; `None` for a tile in which no motion goes on.
    of_tiles: [Option<f32>; TILES * TILES],
}

impl CoarseField {
    /// The pixels of a field that its coarse field holds.
    pub fn pixel_grid(field: &Field) -> PixelGrid {
        field.rule.region.spread(Size::new(SIDE, SIDE))
    }

    /// Samples a field on the coarse grid. `blank` is the field's series entry, without a reading.
    pub fn of(field: &Field, pixel_grid: &PixelGrid, blank: SeriesEntry) -> Result<Self> {
        let samples = Vec::from_iter(field.samples(pixel_grid)?);
        let vector = |at: usize| {
            let (tile, at) = (at / VECTORS.pow(2), at % VECTORS.pow(2));
            let (column, row) =
                (tile % TILES * VECTORS + at % VECTORS, tile / TILES * VECTORS + at / VECTORS);
            let sample = &samples[row * SIDE + column];
            if sample.is_valid { sample.image_shift_px } else { [0.0; 2] }
        };
        Ok(Self { blank, vectors_px: (0..SIDE * SIDE).map(vector).collect() })
    }

    /// The speed step to `later`; `None` unless that is the very next field, and the motion goes on in it.
    pub(super) fn step_to(&self, later: &Self) -> Option<SpeedStep> {
        let [from, to] = [self, later].map(|field| field.blank.span);
        if from.frame >= to.frame || !self.blank.leads_to(&later.blank) {
            return None;
        }
        let lengthening =
            (to.dt_s.unwrap_or(to.frames) / from.dt_s.unwrap_or(from.frames)).ln() as f32;
        let step = |part: Range<usize>| {
            Some(shift_step(&self.vectors_px[part.clone()], &later.vectors_px[part])? - lengthening)
        };
        Some(SpeedStep {
            frames: [from.frame, to.frame],
            overall: step(0..self.vectors_px.len())?,
            of_tiles: std::array::from_fn(|tile| {
                step(tile * VECTORS.pow(2)..(tile + 1) * VECTORS.pow(2))
            }),
        })
    }
}

/// The median step among the vectors that move in both fields, each weighted by its length. `None` if there
/// are next to none, or if too many of them change direction.
fn shift_step(earlier_px: &[[f32; 2]], later_px: &[[f32; 2]]) -> Option<f32> {
    let (mut steps, mut moving_px) = (Vec::new(), 0.0);
    for (a, b) in earlier_px.iter().zip(later_px) {
        let [from_px, to_px] = [a, b].map(|[u, v]| (u * u + v * v).sqrt());
        if from_px.min(to_px) > MIN_SHIFT_PX {
            moving_px += from_px.min(to_px);
            if a[0] * b[0] + a[1] * b[1] > 0.9 * from_px * to_px {
                steps.push((to_px / from_px, from_px.min(to_px)));
            }
        }
    }
    steps.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let onward_px: f32 = steps.iter().map(|(_, length_px)| length_px).sum();
    let mut below_px = 0.0;
    let (ratio, _) = steps.iter().find(|(_, length_px)| {
        below_px += length_px;
        below_px >= onward_px / 2.0
    })?;
    (steps.len() >= 3 && onward_px > 0.75 * moving_px).then(|| ratio.ln())
}

/// The period of the cadence in pairs, if the steps show one. The steps must be in order.
pub(super) fn period(steps: &[SpeedStep]) -> Option<usize> {
    let runs: Vec<_> = steps
        .chunk_by(|a, b| a.frames[1] == b.frames[0])
        .filter(|run| run.len() >= MIN_STEPS)
        .collect();
    let shows = |period: usize, intervals: u8| {
        let (jump, length) = (f32::from(intervals).recip().ln_1p(), (2 * period).max(MIN_STEPS));
        // Up, level or down, for each step that is any of these.
        let sign = |step: &SpeedStep| {
            let jumps = step.overall / jump;
            ((jumps - jumps.round()).abs() < 0.3 && jumps.abs() < 1.5)
                .then_some(jumps.round() as i8)
        };
        let (mut of_time, mut of_tiles) = (Votes::default(), Votes::default());
        for run in &runs {
            let signs: Vec<_> = run.iter().map(sign).collect();
            for (steps, signs) in run.windows(length).zip(signs.windows(length)) {
                if of_time.cast(repeats_evenly(signs, period)) {
                    for (step, sign) in
                        steps.iter().zip(signs).filter(|(_, sign)| **sign != Some(0))
                    {
                        let follows = |own: &f32| own * f32::from(sign.unwrap_or(0)) > 0.4 * jump;
                        step.of_tiles
                            .iter()
                            .flatten()
                            .for_each(|own| _ = of_tiles.cast(follows(own)));
                    }
                }
            }
        }
        of_time.share() >= MIN_SHARE_OF_TIME && of_tiles.share() >= MIN_SHARE_OF_TILES
    };
    (2..=MAX_PERIOD).find(|&period| (1..=MAX_INTERVALS).any(|intervals| shows(period, intervals)))
}

/// Whether the steps repeat with this period, and lead through two speeds of which one never comes
/// twice in a row.
fn repeats_evenly(signs: &[Option<i8>], period: usize) -> bool {
    let repeats = signs.iter().zip(&signs[period..]).all(|(a, b)| a.is_some() && a == b);
    let is_undone =
        |jump: i8| signs.array_windows().all(|[a, b]| *a != Some(jump) || *b == Some(-jump));
    let once = signs[..period].iter().flatten();
    repeats
        && once.clone().any(|&sign| sign != 0)
        && once.sum::<i8>() == 0
        && (is_undone(1) || is_undone(-1))
}

#[derive(Default)]
struct Votes {
    yes: u64,
    all: u64,
}

impl Votes {
    fn cast(&mut self, vote: bool) -> bool {
        (self.yes, self.all) = (self.yes + u64::from(vote), self.all + 1);
        vote
    }

    fn share(&self) -> f32 {
        self.yes as f32 / self.all.max(1) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::units::Span;

    /// The cadence's period for fields in which `speed_px` gives the speed for each frame and tile.
    fn period_of(mut speed_px: impl FnMut(u64, usize) -> f32) -> Option<usize> {
        let field = |frame| {
            let vectors_px = (0..TILES * TILES)
                .flat_map(|tile| [[speed_px(frame, tile), 0.0]; VECTORS * VECTORS])
                .collect();
            CoarseField {
                blank: SeriesEntry {
                    span: Span { frame, ..Span::default() },
                    gap_start: frame,
                    ..SeriesEntry::default()
                },
                vectors_px,
            }
        };
        let fields: Vec<_> = (0..60).map(field).collect();
        period(
            &fields
                .array_windows()
                .filter_map(|[earlier, later]| earlier.step_to(later))
                .collect::<Vec<_>>(),
        )
    }

    fn intervals(frame: u64, ratio: f64) -> f32 {
        (((frame + 1) as f64 * ratio + 0.01).floor() - (frame as f64 * ratio + 0.01).floor()) as f32
    }

    #[test]
    fn each_usual_conversion_gives_its_period_through_noise_and_a_changing_speed() {
        let mut random = fastrand::Rng::with_seed(4);
        for (from, to, period) in [
            (30.0, 12.5, 5),
            (30.0, 25.0, 5),
            (30.0, 24.0, 4),
            (60.0, 24.0, 2),
            (50.0, 30.0, 3),
            (25.0, 10.0, 2),
            (30.0, 7.0, 7),
        ] {
            let speed_px = |frame, tile| {
                intervals(frame, from / to)
                    * (1.0 + 0.01 * frame as f32 + 0.02 * random.f32())
                    * f32::from(tile % 4 == 0)
            };
            assert_eq!(period_of(speed_px), Some(period), "{from} to {to}");
        }
    }

    #[test]
    fn no_true_motion_is_taken_for_a_cadence() {
        let mut random = fastrand::Rng::with_seed(5);
        assert_eq!(period_of(|_, _| 2.0), None);
        assert_eq!(
            period_of(|frame, tile| if tile == 4 { 9.0 * intervals(frame, 2.4) } else { 1.0 }),
            None
        );
        for _ in 0..100 {
            let (period, phase, drift_px) = (
                random.u64(4..13) as f32,
                random.f32() * 6.0,
                random.choice([0.0, 2.0, 5.0]).unwrap(),
            );
            assert_eq!(
                period_of(|frame, _| drift_px
                    + (std::f32::consts::TAU * frame as f32 / period + phase).sin()),
                None,
                "{period} {phase} {drift_px}"
            );
            let speeds_px: Vec<_> = (0..60).map(|_| 2.0 + random.f32()).collect();
            assert_eq!(period_of(|frame, _| speeds_px[frame as usize]), None);
        }
    }
}

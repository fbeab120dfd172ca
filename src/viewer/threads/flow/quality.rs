//! Chooses the best quality that keeps up with the source, and changes it seldom.

use std::fmt;

use crate::data::Size;
use crate::settings::{Preset, Settings};

/// A preset, made coarser by some pyramid levels where even the fastest is too slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quality {
    preset: Preset,
    coarser: u32,
}

impl Quality {
    pub const BEST: Self = TIERS[TIERS.len() - 1];

    /// The quality for work on a recording that waits for each pair, and so need not keep up.
    pub fn at_least_balanced(self) -> Self {
        if self.preset == Preset::Fast { Self::default() } else { self }
    }

    /// The user's settings at this quality.
    pub fn apply(self, settings: Settings) -> Settings {
        let settings = settings.with_preset(self.preset);
        Settings { finest_level: settings.finest_level + self.coarser, ..settings }
    }
}

impl Default for Quality {
    fn default() -> Self {
        TIERS[FIRST_TIER]
    }
}

impl fmt::Display for Quality {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shrunk = 1 << self.apply(Settings::default()).finest_level;
        match self.coarser {
            0 => self.preset.fmt(out),
            _ => write!(out, "{} at 1/{shrunk} size", self.preset),
        }
    }
}

/// The qualities, from cheapest to best.
const TIERS: [Quality; 5] = [
    Quality { preset: Preset::Fast, coarser: 2 },
    Quality { preset: Preset::Fast, coarser: 1 },
    Quality { preset: Preset::Fast, coarser: 0 },
    Quality { preset: Preset::Balanced, coarser: 0 },
    Quality { preset: Preset::Accurate, coarser: 0 },
];
const FAST_TIER: usize = 2;
const FIRST_TIER: usize = 3;
/// A level whose short side is below this shows too little to be worth keeping up for.
const MIN_SIDE_PX: usize = 64;
/// No display shows more flows than this, however fast the source.
const MAX_FLOWS_PER_S: f64 = 60.0;
/// Each decision is on the median load of a batch of at least this duration and this many pairs.
const BATCH_S: f64 = 1.0;
const BATCH_PAIRS: usize = 3;
/// A load is the time that a pair takes, over the time between pairs.
const TOO_HIGH_LOAD: f64 = 1.0;
const COMFORTABLE_LOAD: f64 = 0.7;
/// How many times slower the next tier is taken to be, until that has been seen.
const COST_RATIO: f64 = 4.0;
/// Calm batches before the first climb to a tier. Each fall from it makes the wait 4 times longer.
const CALM_BATCHES_TO_CLIMB: u32 = 2;

pub(super) struct QualityController {
    tier: usize,
    lowest_tier: usize,
    loads: Vec<f64>,
    batch_s: f64,
    calm_batches: u32,
    /// The load that caused the last fall, until the tier below has been measured.
    fell_at_load: Option<f64>,
    /// For each tier, how many times slower the next is, and the calm batches needed to climb.
    climbs: [(f64, u32); TIERS.len()],
}

impl QualityController {
    pub fn new(frame_size: Size) -> Self {
        let short_side_px = frame_size.width.min(frame_size.height);
        let shows_enough = |&tier: &usize| {
            short_side_px >> TIERS[tier].apply(Settings::default()).finest_level >= MIN_SIDE_PX
        };
        Self {
            tier: FIRST_TIER,
            lowest_tier: (0..FAST_TIER).find(shows_enough).unwrap_or(FAST_TIER),
            loads: Vec::new(),
            batch_s: 0.0,
            calm_batches: 0,
            fell_at_load: None,
            climbs: [(COST_RATIO, CALM_BATCHES_TO_CLIMB); TIERS.len()],
        }
    }

    pub fn quality(&self) -> Quality {
        TIERS[self.tier]
    }

    /// Records that a pair took `took_s`, when pairs come every `interval_s`.
    pub fn observe(&mut self, took_s: f64, interval_s: f64) {
        self.loads.push(took_s / interval_s.max(MAX_FLOWS_PER_S.recip()));
        self.batch_s += took_s.max(interval_s);
        if self.batch_s >= BATCH_S && self.loads.len() >= BATCH_PAIRS {
            self.loads.sort_by(f64::total_cmp);
            self.judge(self.loads[self.loads.len() / 2]);
            self.loads.clear();
            self.batch_s = 0.0;
        }
    }

    fn judge(&mut self, load: f64) {
        let (cost_ratio, calm_needed) = &mut self.climbs[self.tier];
        if let Some(load_above) = self.fell_at_load.take() {
            *cost_ratio = (load_above / load).clamp(1.5, 1.5 * COST_RATIO);
            *calm_needed = calm_needed.saturating_mul(4);
        }
        let calm = load * *cost_ratio < COMFORTABLE_LOAD;
        self.calm_batches = if calm { self.calm_batches.saturating_add(1) } else { 0 };
        if load > TOO_HIGH_LOAD && self.tier > self.lowest_tier {
            self.fell_at_load = Some(load);
            self.tier -= 1;
        } else if self.calm_batches >= *calm_needed && self.tier + 1 < TIERS.len() {
            self.calm_batches = 0;
            self.tier += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: Size = Size::new(1920, 1080);

    /// The finest levels chosen, in order, over `seconds` at 30 frames/s on a machine that takes
    /// `full_size_s` at level 0 and `ratio` times less on each level above, give or take 30%.
    fn levels(
        controller: &mut QualityController,
        full_size_s: f64,
        ratio: f64,
        seconds: u32,
    ) -> Vec<u32> {
        let mut random = fastrand::Rng::with_seed(7);
        let mut levels = Vec::new();
        for _ in 0..seconds * 30 {
            let settings = controller.quality().apply(Settings::default());
            settings.check().unwrap();
            let took_s = full_size_s / ratio.powi(settings.finest_level as i32);
            controller.observe(took_s * (0.7 + 0.6 * random.f64()), 1.0 / 30.0);
            levels.push(settings.finest_level);
        }
        levels.dedup();
        levels
    }

    #[test]
    fn it_settles_on_the_best_quality_that_keeps_up() {
        let chosen =
            |full_size_s| levels(&mut QualityController::new(FULL_HD), full_size_s, 4.0, 60);
        assert_eq!(chosen(0.002), [1, 0]);
        assert_eq!(chosen(0.08), [1]);
        assert_eq!(chosen(0.3), [1, 2]);
        assert_eq!(chosen(100.0), [1, 2, 3, 4]);
    }

    #[test]
    fn it_does_not_flap_on_any_machine() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (full_size_s, ratio) = (0.01 * 300f64.powf(random.f64()), 2.0 + 5.0 * random.f64());
            let levels = levels(&mut QualityController::new(FULL_HD), full_size_s, ratio, 120);
            let turns = levels.windows(3).filter(|three| three[0] == three[2]).count();
            assert!(turns <= 1, "{full_size_s} s, ratio {ratio}: {levels:?}");
        }
    }

    #[test]
    fn it_climbs_back_after_a_busy_spell() {
        let mut controller = QualityController::new(FULL_HD);
        assert_eq!(levels(&mut controller, 0.3, 4.0, 10), [1, 2]);
        assert_eq!(levels(&mut controller, 0.06, 4.0, 30), [2, 1]);
    }

    #[test]
    fn a_small_frame_is_not_made_coarser_than_fast() {
        assert_eq!(
            levels(&mut QualityController::new(Size::new(320, 240)), 100.0, 4.0, 10),
            [1, 2]
        );
    }
}

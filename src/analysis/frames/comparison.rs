//! What two frames in a row show: how much they differ, and whether that is motion.

use std::sync::{Arc, OnceLock};

use super::change::BlockChanges;
use super::luma::{Level, Luma};
use super::matching::BlockMatch;
use super::spots::{Spots, find_spots};
use crate::data::fit::quantile;
use crate::source::TimedFrame;

/// Two shots of a scene at rest differ by at most this much, noise and compression together, in counts.
const MAX_NOISE_COUNTS: f32 = 6.0;
/// A spot has changed this many times as much as most of the frame.
const SPOT_FACTOR: f32 = 3.0;
/// A standstill changes by less than this share of what a real step does. A codec that improves a picture which it
/// is given again stays below that, and below this many counts.
const MAX_STILL_SHARE: f32 = 0.3;
const MAX_STILL_COUNTS: f32 = 15.0;
/// Beside the faintest real steps, a standstill changes by less than this share of the least such step.
const MAX_FAINT_SHARE: f32 = 0.6;
/// The fewest blocks that show a slow motion of the whole scene.
const MIN_CREEPING_BLOCKS: usize = 3;
/// Noise is even. Changes that differ by more than this factor come from the rim of something that moves.
const MAX_NOISE_SPREAD: f32 = 4.0;
const NOISE_BLOCKS: usize = 9;
/// Blocks keep their direction above this cosine, and agree on a ratio within this share of it.
const MIN_COSINE: f32 = 0.9;
const MAX_RATIO_SCATTER: f32 = 0.12;
const MIN_AGREEING_SHARE: f32 = 0.7;

/// The least changes that count, which depend on the compression.
#[derive(Clone, Copy)]
pub(super) struct Floors {
    /// The change of a block that is worth matching, that of a real step, and that of a spot.
    match_counts: f32,
    step_counts: f32,
    pub spot_counts: f32,
    /// The shift of a block that counts as motion, and that of a spot. A codec makes slower motion go in fits
    /// and starts, and moves parts of a picture that it improves.
    motion_px: f32,
    spot_motion_px: f32,
}

impl Floors {
    pub const LOSSY: Self = Self {
        match_counts: 1.0,
        step_counts: 5.0,
        spot_counts: 8.0,
        motion_px: 0.35,
        spot_motion_px: 0.9,
    };
    pub const LOSSLESS: Self = Self {
        match_counts: 0.3,
        step_counts: 0.5,
        spot_counts: 1.0,
        motion_px: 0.03,
        spot_motion_px: 0.1,
    };

    /// Whether one greatest change is that of a standstill, and another that of a real step beside it.
    pub fn is_dwarfed(self, still_counts: f32, step_counts: f32) -> bool {
        let max_counts = (MAX_STILL_SHARE * step_counts)
            .clamp(MAX_FAINT_SHARE * self.step_counts, MAX_STILL_COUNTS);
        step_counts > self.step_counts && still_counts < max_counts
    }
}

pub(super) struct Picture {
    pub timed: TimedFrame,
    luma: OnceLock<Arc<Luma>>,
}

impl Picture {
    pub fn new(timed: TimedFrame) -> Arc<Self> {
        Arc::new(Self { timed, luma: OnceLock::new() })
    }

    fn luma(&self) -> &Arc<Luma> {
        self.luma.get_or_init(|| Arc::new(Luma::new(&self.timed.frame, 0)))
    }
}

/// How the shifts in one step compare with those in an earlier one.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShiftRatio {
    /// The later shifts as a multiple of the earlier; below 0 if they go back.
    pub factor: f32,
    /// The length of the earlier shifts.
    pub earlier_px: f32,
    /// Whether all that moves has this factor, and keeps its direction.
    pub is_uniform: bool,
}

/// Two frames of one layout. Each part of their comparison is worked out when it is first asked for.
pub(super) struct Comparison {
    pub pictures: [Arc<Picture>; 2],
    /// The last frames before the two that differ from the earlier one, by an overlay and by a real step.
    past: Vec<Arc<Picture>>,
    floors: Floors,
    lumas: OnceLock<[Arc<Luma>; 2]>,
    changes: OnceLock<BlockChanges>,
    matches: OnceLock<Vec<BlockMatch>>,
    spots: OnceLock<Option<Spots>>,
}

/// A comparison with the last one in which something changed.
pub(super) struct Sequel<'a> {
    before: &'a Comparison,
    own: &'a Comparison,
    /// Each block that moved before, with its match now.
    blocks: Vec<[BlockMatch; 2]>,
}

impl Comparison {
    pub fn new(pictures: [Arc<Picture>; 2], past: Vec<Arc<Picture>>, floors: Floors) -> Self {
        let (lumas, changes, matches, spots) = Default::default();
        Self { pictures, past, floors, lumas, changes, matches, spots }
    }

    pub fn changes(&self) -> &BlockChanges {
        self.changes.get_or_init(|| BlockChanges::between(self.finest()))
    }

    /// The greatest change, if the frames differ by no more than noise and overlays do. It is that outside the
    /// overlays. The first two frames of a video may differ by more, since its codec improves the first picture, and
    /// their spots are left to be judged with later ones.
    pub fn rest_counts(&self, is_first: bool) -> Option<f32> {
        let spots = self.spots().filter(|_| is_first || self.spot_shift_px().is_none())?;
        let top_counts = self.changes().top_counts(&spots.is_near);
        let is_in_motion = |is_strong: bool, min_count: usize| {
            let own = || {
                self.matches()
                    .iter()
                    .filter(|it| (it.change_counts > self.spot_counts()) == is_strong)
            };
            let count =
                own().filter(|it| it.is_motion() && (!is_strong || self.is_long(it))).count();
            count >= min_count && 2 * count >= own().count()
        };
        let is_quiet = is_first && top_counts < MAX_STILL_COUNTS
            || top_counts < self.floors.step_counts.max(2.0 * self.changes().level_counts)
                && !is_in_motion(false, MIN_CREEPING_BLOCKS);
        (is_quiet && (is_first || !is_in_motion(true, 1))).then_some(top_counts)
    }

    /// Whether this is a real step beside a standstill whose greatest change is given.
    pub fn dwarfs(&self, still_counts: f32) -> bool {
        self.floors.is_dwarfed(still_counts, self.changes().top_counts(&[]))
    }

    /// Whether something has moved, or more has changed than an overlay covers.
    pub fn has_motion(&self) -> bool {
        let Some(spots) = self.spots() else { return true };
        let is_shifted = |it: &&BlockMatch| it.is_rough_motion() && self.is_long(it);
        let (in_spots, outside): (Vec<_>, Vec<_>) = self
            .matches()
            .iter()
            .partition(|it| spots.is_near[self.changes().block_at(it.corner_px)]);
        outside.iter().any(is_shifted)
            || 2 * in_spots.iter().copied().filter(is_shifted).count() > in_spots.len()
            || self.spot_shift_px().is_some()
    }

    /// Whether the frame's median change is noise: the middling blocks have changed alike, and most have not moved.
    pub fn is_median_noise(&self) -> bool {
        let changes = self.changes();
        let [low, high] = [0.35, 0.65].map(|share| changes.quantile_counts(share));
        let middling: Vec<_> = (0..changes.counts.len())
            .filter(|&at| (low..=high).contains(&changes.counts[at]))
            .collect();
        let tried = middling.iter().step_by(middling.len().div_ceil(NOISE_BLOCKS));
        let matches = tried.clone().filter_map(|&block| self.match_at(changes.corner_px(block)));
        high <= MAX_NOISE_COUNTS.min(MAX_NOISE_SPREAD * low)
            && 2 * matches.filter(|it| !it.is_rough_motion()).count() > tried.len()
    }

    /// Follows the blocks of an earlier comparison through this one.
    pub fn after<'a>(&'a self, before: &'a Self) -> Sequel<'a> {
        let is_strong = |it: &&BlockMatch| it.change_counts > before.floors.spot_counts;
        let has_strong = before.moving().any(|it| is_strong(&it));
        let moving = before.moving().filter(|it| !has_strong || is_strong(it));
        let blocks =
            moving.filter_map(|old| Some([*old, self.match_at(old.destination_px())?])).collect();
        Sequel { before, own: self, blocks }
    }

    /// The brightness of both frames, on one scale.
    fn lumas(&self) -> &[Arc<Luma>; 2] {
        self.lumas.get_or_init(|| {
            let own = self.pictures.each_ref().map(|picture| picture.luma());
            let dropped_bits = own[0].dropped_bits.max(own[1].dropped_bits);
            [0, 1].map(|side| match own[side].dropped_bits == dropped_bits {
                true => own[side].clone(),
                false => Arc::new(Luma::new(&self.pictures[side].timed.frame, dropped_bits)),
            })
        })
    }

    fn finest(&self) -> [Level<'_>; 2] {
        self.lumas().each_ref().map(|luma| luma.finest())
    }

    fn match_at(&self, corner_px: [i32; 2]) -> Option<BlockMatch> {
        let [earlier, later] = self.lumas().each_ref().map(|luma| luma.levels());
        BlockMatch::find(&earlier, &later, corner_px)
    }

    /// The matches of the blocks that have changed most, spread over the frame.
    fn matches(&self) -> &[BlockMatch] {
        self.matches.get_or_init(|| {
            let blocks = self.changes().most_changed(self.floors.match_counts).into_iter();
            blocks.filter_map(|block| self.match_at(self.changes().corner_px(block))).collect()
        })
    }

    fn moving(&self) -> impl Iterator<Item = &BlockMatch> {
        self.matches().iter().filter(|it| it.is_motion() && self.is_long(it))
    }

    fn is_long(&self, block: &BlockMatch) -> bool {
        block.length_px() >= self.floors.motion_px
    }

    fn spot_counts(&self) -> f32 {
        self.floors.spot_counts.max(SPOT_FACTOR * self.changes().level_counts)
    }

    /// The spots; `None` if more has changed than some spots.
    fn spots(&self) -> Option<&Spots> {
        let find = || {
            let past = self.past.iter().map(|picture| picture.luma());
            let alike = past.filter(|luma| luma.dropped_bits == self.lumas()[0].dropped_bits);
            let past: Vec<_> = alike.map(|luma| luma.finest()).collect();
            find_spots(self.finest(), &past, self.changes(), self.spot_counts())
        };
        let is_widespread = self.changes().level_counts > MAX_NOISE_COUNTS;
        self.spots.get_or_init(|| if is_widespread { None } else { find() }).as_ref()
    }

    /// The shift of a small thing, which no block may be able to follow against its background.
    pub fn spot_shift_px(&self) -> Option<[f32; 2]> {
        self.spots()?
            .shifts_px
            .iter()
            .copied()
            .find(|[u, v]| u.hypot(*v) >= self.floors.spot_motion_px)
    }
}

impl Sequel<'_> {
    /// The greatest change outside any overlay, if what changed before has stopped.
    pub fn stop_counts(&self) -> Option<f32> {
        let (own, before) = (self.own, self.before);
        let is_dwarfed = |is_overlaid: &[bool]| {
            let [own_counts, before_counts] =
                [own, before].map(|it| it.changes().top_counts(is_overlaid));
            own.floors.is_dwarfed(own_counts, before_counts).then_some(own_counts)
        };
        // An overlay in the step before can dwarf a motion that simply goes on.
        let ongoing = self.blocks.iter().filter(|[old, new]| {
            new.is_motion() && new.change_counts > MAX_FAINT_SHARE * old.change_counts
        });
        if own.changes().level_counts > MAX_NOISE_COUNTS || 2 * ongoing.count() > self.blocks.len()
        {
            return None;
        }
        // If small things were all that moved, then it is their standstill that counts.
        is_dwarfed(&[])
            .or_else(|| {
                let stopped = self
                    .blocks
                    .iter()
                    .filter(|[old, new]| new.change_counts < MAX_STILL_SHARE * old.change_counts);
                let has_stopped = match self.blocks.len() {
                    0 => before.spot_shift_px().is_some() || before.spots().is_none(),
                    count => 2 * stopped.count() >= count,
                };
                let spots = has_stopped.then(|| own.spots()).flatten()?;
                is_dwarfed(&spots.is_near)
            })
            .filter(|_| before.spots().is_none() || own.spot_shift_px().is_none())
    }

    /// How far the blocks that moved before go on in their direction.
    pub fn onward_px(&self) -> f32 {
        let moved = self.blocks.iter().filter(|[old, _]| old.is_motion());
        let lengths_px = moved.map(|[old, new]| new.over(old.shift_px).0 * old.length_px());
        quantile(lengths_px.filter(|it| it.is_finite()), 0.5)
    }

    pub fn ratio(&self) -> Option<ShiftRatio> {
        let followed = self.blocks.iter().filter(|[old, new]| old.is_motion() && new.is_motion());
        let mut ratios: Vec<_> =
            followed.map(|[old, new]| (new.over(old.shift_px), old.length_px())).collect();
        ratios.retain(|((factor, _), _)| factor.is_finite());
        if ratios.is_empty() {
            let ([u, v], [new_u, new_v]) =
                (self.before.spot_shift_px()?, self.own.spot_shift_px()?);
            // A spot shows its direction. The length is in doubt, since a plain thing fits its own width too.
            let factor = (u * new_u + v * new_v).signum();
            return Some(ShiftRatio { factor, earlier_px: u.hypot(v), is_uniform: false });
        }
        let factor = quantile(ratios.iter().map(|((factor, _), _)| *factor), 0.5);
        let agreeing = ratios.iter().filter(|((own, cosine), _)| {
            *cosine > MIN_COSINE && (own / factor - 1.0).abs() < MAX_RATIO_SCATTER
        });
        Some(ShiftRatio {
            factor,
            earlier_px: quantile(ratios.iter().map(|(_, length_px)| *length_px), 0.5),
            is_uniform: agreeing.count() as f32 >= MIN_AGREEING_SHARE * ratios.len() as f32,
        })
    }
}

//! The levels of the pyramid, and the work on each.

use super::geometry::{cells, halved, halved_times};
use super::tracks::TrackPlan;
use crate::data::Size;
use crate::settings::{Method, Settings};

/// No level is matched whose short side is less than this, unless it is the frame itself.
const MIN_SIDE_PX: usize = 16;

/// Unless the settings give the number of levels, the pyramid rises until the short side is less than this,
/// or than five times the search radius.
const SEARCHED_SIDE_PX: usize = 80;

/// A search with a wider radius has so many shifts to choose from that one of them fits by chance. It is
/// first done on the level above, which tells it what to expect.
const MAX_UNGUIDED_RADIUS_PX: usize = 16;

/// The most shifts that the search tries, over all patches. Only few levels on a large frame get near it, and
/// then the radius is reduced.
const MAX_SHIFTS: usize = 1 << 25;

/// The coarsest level that is repaired although it is not the finest.
const MAX_EXTRA_REPAIRED_LEVEL: usize = 2;

/// The levels to build and to solve.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub settings: Settings,
    /// The levels' sizes, from the frame itself up.
    pub level_sizes: Vec<Size>,
    pub finest: usize,
    pub coarsest: usize,
    /// The finest level that is searched. If it is not the coarsest, the coarsest guides its search.
    pub searched: usize,
    pub search_radius_px: usize,
}

/// One round of matching.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Round {
    /// The distance to the four neighbours whose vectors a patch tries.
    pub reach_cells: usize,
    /// The number of Lucas-Kanade steps after the neighbours have been tried.
    pub steps: usize,
    /// Whether the forward direction's steps sample both frames as cubic splines. Bilinear samples are
    /// quicker, and make a small shift read up to a third too large.
    pub is_precise: bool,
}

impl Plan {
    pub fn new(size: Size, settings: Settings) -> Self {
        let size_of = |level: usize| halved_times(size, level);
        let short_side = |level: usize| size_of(level).width.min(size_of(level).height);
        // Without a search, only a deep pyramid reaches far.
        let searches = settings.method == Method::LucasKanade;
        let min_side_px = if searches { MIN_SIDE_PX } else { MIN_SIDE_PX / 2 };
        let deepest = (1..).take_while(|&level| short_side(level) >= min_side_px).count();
        let finest = (settings.finest_level as usize).min(deepest);
        let radius = settings.search_radius_px as usize;
        let searched = match settings.levels as usize {
            0 if !searches => deepest,
            0 => {
                finest
                    + (finest..)
                        .take_while(|&l| short_side(l) >= (5 * radius).max(SEARCHED_SIDE_PX))
                        .count()
            }
            levels => (finest + levels - 1).min(deepest),
        };
        let is_guided = searches && settings.levels == 0 && radius > MAX_UNGUIDED_RADIUS_PX;
        let coarsest = searched + usize::from(is_guided && searched < deepest);
        let patches = cells(size_of(searched)).pixels();
        let affordable = |radius: &usize| patches * (2 * radius + 1).pow(2) <= MAX_SHIFTS;
        Self {
            settings,
            level_sizes: (0..=coarsest).map(size_of).collect(),
            finest,
            coarsest,
            searched,
            search_radius_px: (1..=radius).rev().find(affordable).unwrap_or(0),
        }
    }

    /// This plan, with a pyramid that is deep enough for the tracks too.
    pub fn with_tracks(mut self, tracks: Option<&TrackPlan>) -> Self {
        for level in self.level_sizes.len()..tracks.map_or(0, |tracks| tracks.levels) {
            self.level_sizes.push(halved(self.level_sizes[level - 1]));
        }
        self
    }

    /// The rounds of matching on a level. The finest level below full size begins by looking twice as far, which
    /// wins back thin things that the coarser levels have lost.
    pub fn rounds(&self, level: usize) -> Vec<Round> {
        let steps = self.settings.iterations as usize;
        let far = (level == self.finest.max(1)).then_some((8, 0));

        let rounds = [far, Some((4, steps)), Some((2, 0)), Some((1, steps))].into_iter().flatten();
        rounds
            .map(|(reach_cells, steps)| Round {
                reach_cells,
                steps,
                is_precise: level == self.finest && reach_cells == 1,
            })
            .collect()
    }

    /// The number of directions that go on from patches to a dense field. On the finest level, the backward
    /// patches serve only to check the forward ones.
    pub fn dense_directions(&self, level: usize) -> usize {
        if level == self.finest { 1 } else { 2 }
    }

    /// Whether the repair's network runs on a level. It does on the finest, and on the one above if that
    /// is fine enough to be worth the time. A flow that is to stay as it is needs only its uncertainty.
    pub fn is_assessed(&self, level: usize) -> bool {
        level == self.finest
            || self.settings.repair && level == self.finest + 1 && level <= MAX_EXTRA_REPAIRED_LEVEL
    }

    /// The rounds of refinement on a level. A coarser level only starts the next one: the finest of those
    /// levels gains from one round, and the others from none.
    pub fn reweightings(&self, level: usize) -> usize {
        let asked = self.settings.refinement as usize;
        match level - self.finest {
            0 => asked,
            1 => asked.min(1),
            _ => 0,
        }
    }
}

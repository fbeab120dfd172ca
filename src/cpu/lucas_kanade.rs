//! The `lucas-kanade` method's stages in order, coarse to fine. Twin of `src/cuda/lucas_kanade.rs`.

use super::Stopwatch;
use super::confidence::{Evidence, confidence};
use super::densify::densify;
use super::energy::Energy;
use super::matching::{inherit, match_round};
use super::mend::{check, fill, median};
use super::patch::{Grid, LevelPair};
use super::plane::{Field, Plane};
use super::pyramid::Pyramid;
use super::refine::refine;
use super::search::{room_for_scales, search};
use super::trend::Trend;
use super::warp::{Warped, warp};
use crate::backend::plan::{Plan, cells};

/// The buffers of one level. Where there are two, the first is forward and the second backward.
struct Level {
    index: usize,
    matched: [Grid; 2],
    mended: Grid,
    spare_grid: Grid,
    trend: Trend,
    refining: Option<Refining>,
    refined: Vec<Field>,
}

/// What a level needs only if it is refined.
struct Refining {
    dense: Field,
    warped: Warped,
    spare: Field,
}

impl Level {
    fn new(plan: &Plan, index: usize) -> Self {
        let size = plan.level_sizes[index];
        Self {
            index,
            matched: [Grid::new(size), Grid::new(size)],
            mended: Grid::new(size),
            spare_grid: Grid::new(size),
            trend: Trend::new(cells(size)),
            refining: (plan.reweightings(index) > 0).then(|| Refining {
                dense: Field::new(size),
                warped: Warped::new(size),
                spare: Field::new(size),
            }),
            refined: (0..plan.dense_directions(index)).map(|_| Field::new(size)).collect(),
        }
    }

    /// Takes one direction from its matched patches to its refined field.
    fn make_dense(
        &mut self,
        pair: LevelPair,
        direction: usize,
        plan: &Plan,
        watch: &mut Stopwatch,
    ) {
        let reweightings = plan.reweightings(self.index);
        let (mended, refined) = (&mut self.mended, &mut self.refined[direction]);
        check(pair.from.size, &self.matched[direction], &self.matched[1 - direction], mended);
        self.trend.fit(mended);
        fill(pair.from.size, mended, &self.trend, &mut self.spare_grid);
        median(&self.spare_grid, mended);
        watch.lap("mend");
        let Some(Refining { dense, warped, spare }) = &mut self.refining else {
            densify(pair, mended, refined);
            return watch.lap("densify");
        };
        densify(pair, mended, dense);
        warp(pair, dense, warped);
        watch.lap("densify");
        for done in 0..reweightings {
            let current = if done == 0 { &*dense } else { &*refined };
            refine(Energy { start: dense, warped, current }, spare);
            std::mem::swap(refined, spare);
        }
        watch.lap("refine");
    }
}

pub(super) struct LucasKanade {
    /// From the finest level that is solved to the coarsest.
    levels: Vec<Level>,
    search_scales: Plane,
    pub confidence: Plane,
}

impl LucasKanade {
    pub fn new(plan: &Plan) -> Self {
        Self {
            levels: (plan.finest..=plan.coarsest).map(|index| Level::new(plan, index)).collect(),
            search_scales: room_for_scales(plan.level_sizes[plan.coarsest]),
            confidence: Plane::new(cells(plan.level_sizes[plan.finest])),
        }
    }

    /// The forward flow on the finest level.
    pub fn flow(&self) -> &Field {
        &self.levels[0].refined[0]
    }

    /// Each level's results in the forward direction, coarse to fine.
    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        let vectors = |grid: &Grid| grid.cells.iter().flat_map(|cell| cell.flow_px).collect();
        let interleaved = |Field { u, v }: &Field| {
            u.to_vec().into_iter().zip(v.to_vec()).flat_map(<[f32; 2]>::from).collect()
        };
        let of_level = |level: &Level| {
            [
                ("matched", vectors(&level.matched[0])),
                ("doubt", level.mended.cells.iter().map(|cell| cell.misfit).collect()),
                ("filled", vectors(&level.spare_grid)),
                (
                    "dense",
                    interleaved(
                        level.refining.as_ref().map_or(&level.refined[0], |room| &room.dense),
                    ),
                ),
                ("refined", interleaved(&level.refined[0])),
            ]
            .map(|(stage, values)| (format!("{stage} {}", level.index), values))
        };
        self.levels.iter().rev().flat_map(of_level).collect()
    }

    pub fn solve(&mut self, plan: &Plan, [earlier, later]: &[Pyramid; 2], watch: &mut Stopwatch) {
        let gain = 255.0 / earlier.white.max(later.white);
        let pairs_on = |index: usize| {
            let (from, to) = (&earlier.levels[index], &later.levels[index]);
            [LevelPair { from, to, gain }, LevelPair { from: to, to: from, gain }]
        };
        for index in (plan.finest..=plan.coarsest).rev() {
            let (finer, coarser) = self.levels.split_at_mut(index - plan.finest + 1);
            let (level, pairs) = (&mut finer[index - plan.finest], pairs_on(index));
            for (direction, (grid, pair)) in level.matched.iter_mut().zip(pairs).enumerate() {
                if let Some(coarser) = coarser.first() {
                    inherit(&coarser.refined[direction], grid);
                } else {
                    search(pair, plan.search_radius_px, &mut self.search_scales, grid);
                    watch.lap("search");
                }
                for (done, round) in plan.rounds(index).into_iter().enumerate() {
                    match_round(pair, round, done == 0, grid, &mut level.spare_grid);
                    std::mem::swap(grid, &mut level.spare_grid);
                }
                watch.lap("match");
            }
            // Forward last, so that the buffers that the directions share end up with its results.
            for (direction, &pair) in pairs[..plan.dense_directions(index)].iter().enumerate().rev()
            {
                level.make_dense(pair, direction, plan, watch);
            }
        }
        let finest = &self.levels[0];
        let evidence = Evidence {
            level: plan.finest,
            luma: &earlier.levels,
            gain,
            checked: &finest.mended,
            trend: &finest.trend,
            flow: &finest.refined[0],
        };
        confidence(evidence, &mut self.confidence);
        watch.lap("confidence");
    }
}

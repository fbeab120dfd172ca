//! The `lucas-kanade` method's stages in order, coarse to fine. Twin of `src/cuda/lucas_kanade.rs`.

use super::Stopwatch;
use super::confidence::confidence;
use super::densify::densify;
use super::energy::Energy;
use super::matching::{inherit, match_round};
use super::mend::{check, fill, median};
use super::patch::{Grid, LevelPair};
use super::plane::{Field, Plane};
use super::pyramid::Pyramid;
use super::refine::refine;
use super::search::{Contrasts, search};
use super::warp::{Warped, warp};
use crate::frame::Size;
use crate::plan::{Plan, cells, t};

/// The buffers of one level. Where there are two, the first is forward and the second backward.
pub(super) struct Level {
    pub matched: [Grid; 2],
    pub mended: [Grid; 2],
    spare_grid: Grid,
    pub dense: Field,
    warped: Warped,
    pub refined: Vec<Field>,
    spare_field: Field,
}

impl Level {
    fn new(size: Size, dense_directions: usize) -> Self {
        Self {
            matched: [Grid::new(size), Grid::new(size)],
            mended: [Grid::new(size), Grid::new(size)],
            spare_grid: Grid::new(size),
            dense: Field::new(size),
            warped: Warped::new(size),
            refined: (0..dense_directions).map(|_| Field::new(size)).collect(),
            spare_field: Field::new(size),
        }
    }

    /// Takes one direction from its matched patches to its refined field.
    fn make_dense(
        &mut self,
        pair: LevelPair,
        direction: usize,
        reweightings: usize,
        watch: &mut Stopwatch,
    ) {
        let (mended, refined) = (&mut self.mended[direction], &mut self.refined[direction]);
        check(pair.from.size, &self.matched[direction], &self.matched[1 - direction], mended);
        fill(mended, &mut self.spare_grid);
        median(&self.spare_grid, mended);
        watch.lap("mend");
        if reweightings == 0 {
            densify(pair, mended, refined);
            return watch.lap("densify");
        }
        densify(pair, mended, &mut self.dense);
        warp(pair, &self.dense, &mut self.warped);
        watch.lap("densify");
        for done in 0..reweightings {
            if done > 0 && t!(REWARP, 0.0) > 0.0 && done % t!(REWARP, 0.0) as usize == 0 {
                self.dense = refined.clone();
                warp(pair, &self.dense, &mut self.warped);
            }
            let current = if done == 0 { &self.dense } else { &*refined };
            let energy = Energy { start: &self.dense, warped: &self.warped, current };
            refine(energy, &mut self.spare_field);
            std::mem::swap(refined, &mut self.spare_field);
        }
        watch.lap("refine");
    }
}

pub(super) struct LucasKanade {
    /// From the finest level that is solved to the coarsest.
    pub levels: Vec<Level>,
    contrasts: Contrasts,
    pub confidence: Plane,
}

impl LucasKanade {
    pub fn new(plan: &Plan) -> Self {
        let level =
            |index: usize| Level::new(plan.level_sizes[index], plan.dense_directions(index));
        Self {
            levels: (plan.finest..=plan.coarsest).map(level).collect(),
            contrasts: Contrasts::new(plan.level_sizes[plan.coarsest]),
            confidence: Plane::new(cells(plan.level_sizes[plan.finest])),
        }
    }

    /// The forward flow on the finest level.
    pub fn flow(&self) -> &Field {
        &self.levels[0].refined[0]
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
                    search(pair, plan.search_radius_px, &mut self.contrasts, grid);
                    watch.lap("search");
                }
                for (done, round) in plan.rounds(index).into_iter().enumerate() {
                    match_round(pair, round, done == 0, grid, &mut level.spare_grid);
                    std::mem::swap(grid, &mut level.spare_grid);
                }
                watch.lap("match");
            }
            for direction in 0..plan.dense_directions(index) {
                level.make_dense(
                    pairs[direction],
                    direction,
                    if direction == 1 && t!(NB, 1.0) == 0.0 { 0 } else { plan.reweightings(index) },
                    watch,
                );
            }
        }
        let finest = &self.levels[0];
        let forward = pairs_on(plan.finest)[0];
        confidence(forward, &finest.mended[0], &finest.refined[0], &mut self.confidence);
        watch.lap("confidence");
    }
}

//! The `lucas-kanade` method's launches in order, coarse to fine. Twin of `src/cpu/lucas_kanade.rs`.

use bytemuck::{Pod, Zeroable};

use super::device::{Device, Driven};
use super::memory::{Array, ArrayView, Field, LevelPair};
use super::program::{Program, Shape, launch};
use super::pyramid::{Pyramid, level_pair};
use crate::backend::plan::{Plan, cells, trend_lattice};
use crate::size::Size;

/// `Cell`s of `kernels/patch.cuh`.
type Grid = Array<[f32; 4]>;

/// `Trend` of `kernels/trend.cuh`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TrendView {
    models: ArrayView,
    per_cell: [f32; 2],
}

/// The buffers of one level.
struct Level {
    index: usize,
    dense_directions: usize,
    reweightings: usize,
    matched: Grid,
    checked: Grid,
    models: Array<[f32; 8]>,
    filled: Grid,
    dense: Field,
    warped: Array<[f32; 2]>,
    /// The reweightings write to these in turn.
    refined: Vec<Field>,
}

impl Level {
    fn new(device: &Device, plan: &Plan, index: usize) -> Driven<Self> {
        let (size, dense_directions) = (plan.level_sizes[index], plan.dense_directions(index));
        let reweightings = plan.reweightings(index);
        let grid = || Grid::new(device, cells(size), 2);
        let field = || Field::new(device, size, dense_directions);
        Ok(Self {
            index,
            dense_directions,
            reweightings,
            matched: grid()?,
            checked: grid()?,
            models: Array::new(device, trend_lattice(cells(size)).0, dense_directions)?,
            filled: grid()?,
            dense: field()?,
            warped: field()?,
            refined: (0..reweightings.min(2)).map(|_| field()).collect::<Driven<_>>()?,
        })
    }

    /// The flow after so many reweightings.
    fn flow_after(&self, reweightings: usize) -> &Field {
        reweightings.checked_sub(1).map_or(&self.dense, |last| &self.refined[last % 2])
    }

    pub fn flow(&self) -> &Field {
        self.flow_after(self.reweightings)
    }

    /// Fills `matched`, starting from the `coarser` level or else from a search.
    fn match_patches(
        &self,
        program: &mut Program,
        plan: &Plan,
        pair: LevelPair,
        coarser: Option<&Self>,
    ) -> Driven {
        let grid = self.matched.size;
        // The rounds write to the two in turn, and end on `matched`.
        let (rounds, mut from, mut to) =
            (plan.rounds(self.index), self.checked.view(), self.matched.view());
        if rounds.len() % 2 == 0 {
            (from, to) = (to, from);
        }
        if coarser.is_none() {
            let shape = Shape::tiles(grid, [1, 1], [128, 1]).directions(2);
            launch!(program, "search", search[shape](pair, plan.search_radius_px as u32, from))?;
        }
        for (done, round) in rounds.into_iter().enumerate() {
            let inherited = coarser.filter(|_| done == 0).map(|level| level.flow().view());
            launch!(
                program,
                "match",
                match_round[Shape::patches(grid).directions(2)](
                    pair,
                    round.reach_cells as u32,
                    round.steps as u32,
                    u32::from(done == 0),
                    inherited.unwrap_or_default(),
                    from,
                    to,
                )
            )?;
            (from, to) = (to, from);
        }
        Ok(())
    }

    fn trend(&self) -> TrendView {
        TrendView { models: self.models.view(), per_cell: trend_lattice(self.matched.size).1 }
    }

    fn mend(&self, program: &mut Program) -> Driven {
        const CHECK_THREADS: usize = 256;
        let (grid, directions) = (self.matched.size, self.dense_directions);
        let trend = self.trend();
        let threads = Size::new(self.models.size.pixels() * CHECK_THREADS + grid.pixels(), 1);
        let shape = Shape::tiles(threads, [CHECK_THREADS, 1], [CHECK_THREADS as u32, 1])
            .directions(directions);
        launch!(program, "mend", check[shape](self.matched.view(), self.checked.view(), trend))?;
        let shape = Shape::patches(grid).directions(directions);
        launch!(program, "mend", fill[shape](self.checked.view(), trend, self.filled.view()))
    }

    fn make_dense(&self, program: &mut Program, pair: LevelPair) -> Driven {
        let (size, directions) = (self.dense.size, self.dense_directions);
        let (dense, warped) = (self.dense.view(), self.warped.view());
        let shape = Shape::pixels(size).directions(directions);
        launch!(program, "densify", densify[shape](pair, self.filled.view(), dense, warped))?;
        let shape = refine_shape(size, directions, program.device.multiprocessors);
        for done in 0..self.reweightings {
            let (current, to) = (self.flow_after(done).view(), self.flow_after(done + 1).view());
            launch!(program, "refine", refine[shape](dense, warped, current, to))?;
        }
        Ok(())
    }
}

/// The tiles for `kernels/refine.cu` that should end soonest. Small ones repeat more work in their
/// halos, and large ones can leave multiprocessors idle.
fn refine_shape(size: Size, directions: usize, multiprocessors: usize) -> Shape {
    const MOST_WARPS: usize = 24;
    const HALO_PX: usize = 6;
    /// A block waits for memory and at barriers for about as long as this many warps work.
    const WAITING_WARPS: usize = 10;
    let sides = (8..=48).flat_map(|across| (8..=32).map(move |down| [across, down]));
    let fitting = sides.filter(|[across, down]| across * down <= 32 * MOST_WARPS);
    let shapes = fitting.map(|threads: [usize; 2]| {
        let tile = threads.map(|threads| 2 * (threads - HALO_PX));
        let shape =
            Shape::tiles(size, tile, threads.map(|threads| threads as u32)).directions(directions);
        let (warps, blocks) =
            ((threads[0] * threads[1]).div_ceil(32), shape.block_count().div_ceil(multiprocessors));
        (blocks * warps + blocks.div_ceil(MOST_WARPS / warps) * WAITING_WARPS, shape)
    });
    shapes.min_by_key(|&(time, _)| time).expect("some tiles fit").1
}

pub(super) struct LucasKanade {
    /// From the finest level that is solved to the coarsest.
    levels: Vec<Level>,
    pub confidence: Array<f32>,
}

impl LucasKanade {
    pub fn new(device: &Device, plan: &Plan) -> Driven<Self> {
        let levels = (plan.finest..=plan.coarsest).map(|index| Level::new(device, plan, index));
        Ok(Self {
            levels: levels.collect::<Driven<_>>()?,
            confidence: Array::new(device, cells(plan.level_sizes[plan.finest]), 1)?,
        })
    }

    /// The forward flow on the finest level.
    pub fn flow(&self) -> &Field {
        self.levels[0].flow()
    }

    /// Each level's results in the forward direction, coarse to fine.
    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        fn forward<const N: usize>(
            array: &Array<[f32; N]>,
            part: std::ops::Range<usize>,
        ) -> Vec<f32> {
            let values = array.buffer.to_vec().unwrap();
            values[..array.size.pixels()]
                .iter()
                .flat_map(|value| &value[part.clone()])
                .copied()
                .collect()
        }
        let of_level = |level: &Level| {
            [
                ("matched", forward(&level.matched, 0..2)),
                ("doubt", forward(&level.checked, 2..3)),
                ("filled", forward(&level.filled, 0..2)),
                ("dense", forward(&level.dense, 0..2)),
                ("refined", forward(level.flow(), 0..2)),
            ]
            .map(|(stage, values)| (format!("{stage} {}", level.index), values))
        };
        self.levels.iter().rev().flat_map(of_level).collect()
    }

    pub fn solve(&self, program: &mut Program, plan: &Plan, pyramids: [&Pyramid; 2]) -> Driven {
        let mut coarser = None;
        for level in self.levels.iter().rev() {
            let pair = level_pair(pyramids, level.index);
            level.match_patches(program, plan, pair, coarser.replace(level))?;
            level.mend(program)?;
            level.make_dense(program, pair)?;
        }
        launch!(
            program,
            "confidence",
            confidence[Shape::patches(self.confidence.size)](
                level_pair(pyramids, plan.finest),
                pyramids[0].levels[1].view(),
                plan.finest as u32,
                self.levels[0].checked.view(),
                self.levels[0].trend(),
                self.flow().view(),
                self.confidence.view(),
            )
        )
    }
}

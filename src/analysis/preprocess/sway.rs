//! Whether the frames of a background only sway about their place, as a vibrating part does.
//!
//! Such texture never leaves its place, so a minimum or a mean holds it. What is left after the subtraction
//! then brightens and darkens with the motion, and does not move along with it.

use rayon::prelude::*;

use crate::data::fit::{Fit, dot};
use crate::engine::Luma;

/// The frame is judged in tiles of this side, and in at most so many along each of its own sides.
const TILE_PX: usize = 16;
const MAX_TILES: usize = 32;
/// A tile sways if small shifts explain this share of all its changes. Noise and what passes through explain
/// about a tenth.
const MIN_EXPLAINED_SHARE: f64 = 0.5;
/// The fewest tiles that count, since chance can make one sway.
const MIN_TILES: usize = 3;

#[derive(Default)]
pub(super) struct Sway {
    tiles: Vec<Tile>,
}

struct Tile {
    corner: [usize; 2],
    /// The tile's luma in the first frame, row by row.
    first: Vec<f32>,
    /// The sum of the squared changes since the first frame, and the part of it that shifts explain.
    change: f64,
    explained: f64,
}

impl Sway {
    pub fn take(&mut self, luma: &Luma) {
        if !self.tiles.is_empty() {
            return self.tiles.par_iter_mut().with_min_len(64).for_each(|tile| tile.compare(luma));
        }
        let [lefts, tops] = [luma.size().width, luma.size().height].map(|side| {
            let count = (side / TILE_PX).min(MAX_TILES);
            (0..count).map(move |at| at * side / count)
        });
        for corner in tops.flat_map(|top| lefts.clone().map(move |left| [left, top])) {
            self.tiles.push(Tile { corner, first: cut(luma, corner), change: 0.0, explained: 0.0 });
        }
    }

    /// The share of the frame that sways, if any does.
    pub fn share(&self) -> Option<f64> {
        let count =
            self.tiles.iter().filter(|it| it.explained > MIN_EXPLAINED_SHARE * it.change).count();
        (count >= MIN_TILES).then(|| count as f64 / self.tiles.len() as f64)
    }
}

impl Tile {
    fn compare(&mut self, luma: &Luma) {
        let own = cut(luma, self.corner);
        let inner = (1..TILE_PX - 1).flat_map(|y| (1..TILE_PX - 1).map(move |x| y * TILE_PX + x));
        let change = |at: usize| f64::from(own[at] - self.first[at]);
        // A change of the light is no motion, and counts for neither sum.
        let mean = inner.clone().map(change).sum::<f64>() / (TILE_PX - 2).pow(2) as f64;
        let both = |at: usize| f64::from(own[at] + self.first[at]);
        let slopes = |at: usize| [1, TILE_PX].map(|step| both(at + step) - both(at - step));
        let mut fit = Fit::new();
        inner.clone().for_each(|at| fit.add(slopes(at), change(at) - mean, 1.0));
        let shift = fit.solve();
        for at in inner {
            self.change += (change(at) - mean).powi(2);
            self.explained += dot(slopes(at), shift).powi(2);
        }
    }
}

fn cut(luma: &Luma, [left, top]: [usize; 2]) -> Vec<f32> {
    (top..top + TILE_PX).flat_map(|y| &luma.row(y)[left..][..TILE_PX]).copied().collect()
}

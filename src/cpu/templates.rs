//! Patches of the earlier frame, looked for in the later one. Twin of `Template` in
//! `kernels/matching.cu`.
//!
//! Sixteen patches go through each step together. One patch alone would leave the processor
//! waiting on every sum and square root, and this way the arithmetic on their sums fills a vector.

use super::patch::{LevelPair, Patch, contrast_scale};
use super::simd::*;
use crate::plan::CELL_PX;

/// Added to the diagonal of the summed Hessian, in grey levels squared, so that a flat patch stays.
const DAMPING: f32 = 20.0;

/// A vector to try for the patch of a lane.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub lane: usize,
    pub flow_px: [f32; 2],
    /// The mean absolute difference of the two patches, both normalised.
    pub cost: f32,
}

/// The sums of each of some patches, and of their squares.
#[derive(Default)]
struct Moments([[f32; LANES]; 2]);

impl Moments {
    #[inline(always)]
    fn note<S: Simd>(&mut self, lane: usize, patch: Patch<S>) {
        (self.0[0][lane], self.0[1][lane]) = (patch.sum(), patch.dot(patch));
    }

    /// The means and the contrast scales.
    #[inline(always)]
    fn contrasts<S: Simd>(&self, simd: S, gain: f32) -> [[f32; LANES]; 2] {
        let means = load(simd, &self.0[0], 0) * (1.0 / 64.0);
        let mean_squares = load(simd, &self.0[1], 0) * (1.0 / 64.0);
        [means.into(), contrast_scale(means, mean_squares, gain).into()]
    }
}

/// The patches of up to [`LANES`] cells in a row.
pub(super) struct Templates<'a, S: Simd> {
    simd: S,
    pair: LevelPair<'a>,
    first_corner: [isize; 2],
    patches: [Patch<S>; LANES],
    moments: Moments,
    means: [f32; LANES],
    scales: [f32; LANES],
    /// Room for moved patches, or for the gradients along x and y.
    spare: [[Patch<S>; LANES]; 2],
}

impl<'a, S: Simd> Templates<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, pair: LevelPair<'a>) -> Self {
        let patches = [Patch([splat(simd, 0.0); 4]); LANES];
        let (means, scales, moments) = ([0.0; LANES], [0.0; LANES], Moments::default());
        Self {
            simd,
            pair,
            first_corner: [0; 2],
            patches,
            moments,
            means,
            scales,
            spare: [patches; 2],
        }
    }

    /// Moves on to the cells whose first patch has this corner.
    #[inline(always)]
    pub fn start(&mut self, first_corner: [isize; 2]) {
        self.first_corner = first_corner;
    }

    #[inline(always)]
    fn corner(&self, lane: usize) -> [isize; 2] {
        [self.first_corner[0] + (lane * CELL_PX) as isize, self.first_corner[1]]
    }

    /// Reads a lane's patch. Only such lanes may be tried, and only after [`Self::normalise`].
    #[inline(always)]
    pub fn read(&mut self, lane: usize) {
        let [x, y] = self.corner(lane);
        let patch = Patch::read(self.simd, self.pair.from, x, y);
        self.patches[lane] = patch;
        self.moments.note(lane, patch);
    }

    /// Finds the contrasts of the patches read, and gives their mean grey levels.
    #[inline(always)]
    pub fn normalise(&mut self) -> [f32; LANES] {
        [self.means, self.scales] = self.moments.contrasts(self.simd, self.pair.gain);
        (load(self.simd, &self.means, 0) * self.pair.gain).into()
    }

    #[inline(always)]
    fn moved(&self, lane: usize, [u, v]: [f32; 2]) -> Patch<S> {
        let [x, y] = self.corner(lane);
        Patch::sample(self.simd, self.pair.to, [x as f32 + u, y as f32 + v])
    }

    /// Fills in the cost of each trial.
    #[inline(always)]
    pub fn price(&mut self, trials: &mut [Trial]) {
        let mut moments = Moments::default();
        for trials in trials.chunks_mut(LANES) {
            for (slot, trial) in (0..LANES).zip(&*trials) {
                let moved = self.moved(trial.lane, trial.flow_px);
                self.spare[0][slot] = moved;
                moments.note(slot, moved);
            }
            let [means, scales] = moments.contrasts(self.simd, self.pair.gain);
            for (slot, Trial { lane, cost, .. }) in (0..LANES).zip(trials) {
                let own = self.patches[*lane].centred(self.means[*lane], self.scales[*lane]);
                *cost = self.spare[0][slot]
                    .centred(means[slot], scales[slot])
                    .less(own)
                    .mean_magnitude();
            }
        }
    }

    /// Inverse-compositional Lucas-Kanade steps, with each moved patch brought to its template's
    /// contrast. There must be one trial for each lane from the first on.
    #[inline(always)]
    pub fn descend(&mut self, trials: &mut [Trial], steps: usize) {
        let (simd, gain, lanes) = (self.simd, self.pair.gain, trials.len().min(LANES));
        let ([mut us, mut vs], mut sums) = ([[0.0; LANES]; 2], [[0.0; LANES]; 5]);
        for lane in 0..lanes {
            let [x, y] = self.corner(lane);
            [self.spare[0][lane], self.spare[1][lane]] =
                Patch::gradients(simd, self.pair.from, x, y, gain);
            [us[lane], vs[lane]] = trials[lane].flow_px;
        }
        for (lane, &own) in self.patches[..lanes].iter().enumerate() {
            let (along_x, along_y) = (self.spare[0][lane], self.spare[1][lane]);
            sums[0][lane] = along_x.dot(along_x);
            sums[1][lane] = along_x.dot(along_y);
            sums[2][lane] = along_y.dot(along_y);
            sums[3][lane] = along_x.dot(own);
            sums[4][lane] = along_y.dot(own);
        }
        let (xx, yy) = (load(simd, &sums[0], 0) + DAMPING, load(simd, &sums[2], 0) + DAMPING);
        let (xy, own_x, own_y) =
            (load(simd, &sums[1], 0), load(simd, &sums[3], 0), load(simd, &sums[4], 0));
        let per_determinant = gain / (xx * yy - xy * xy).max(DAMPING * DAMPING);
        let mut moments = Moments::default();
        for _ in 0..steps {
            for lane in 0..lanes {
                let moved = self.moved(lane, [us[lane], vs[lane]]);
                moments.note(lane, moved);
                sums[0][lane] = self.spare[0][lane].dot(moved);
                sums[1][lane] = self.spare[1][lane].dot(moved);
            }
            let ratios =
                load(simd, &moments.contrasts(simd, gain)[1], 0) / load(simd, &self.scales, 0);
            let pull_x = load(simd, &sums[0], 0) * ratios - own_x;
            let pull_y = load(simd, &sums[1], 0) * ratios - own_y;
            us = (load(simd, &us, 0) - (yy * pull_x - xy * pull_y) * per_determinant).into();
            vs = (load(simd, &vs, 0) - (xx * pull_y - xy * pull_x) * per_determinant).into();
        }
        for (trial, flow_px) in trials.iter_mut().zip(us.into_iter().zip(vs)) {
            trial.flow_px = flow_px.into();
        }
    }
}

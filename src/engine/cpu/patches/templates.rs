//! Patches of the earlier frame, looked for in the later one. Twin of `Template` in
//! `kernels/matching.slang`.
//!
//! Sixteen patches go through each step together. One patch alone would leave the processor
//! waiting on every sum and square root, and this way the arithmetic on their sums fills a vector.

use super::patch::{Patch, contrast_scale};
use crate::engine::constants::{CELL_PX, MARGIN_PX, MATCH_DAMPING, PRECISE_STRIDE};
use crate::engine::cpu::common::plane::Plane;
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::spline::spline_weights;
use crate::engine::cpu::frame::pyramid::LevelPair;
use crate::engine::plan::Round;

/// A vector to try for the patch of a lane.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub lane: usize,
    pub flow_px: [f32; 2],
    /// The mean absolute difference of the two patches, both normalised.
    pub cost: f32,
}

/// A sum for each of [`LANES`] patches. Each is kept in eight parts, since adding those up costs
/// far less for all patches together than for one at a time.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Sums([[f32; 8]; LANES]);

impl Sums {
    #[inline(always)]
    fn set<S: Simd>(&mut self, slot: usize, parts: f32x16<S>) {
        let (upper, lower) = parts.split();
        self.0[slot] = (upper + lower).into();
    }

    #[inline(always)]
    fn totals<S: Simd>(&self, simd: S) -> f32x16<S> {
        let mut parts = [splat(simd, 0.0); 8];
        for (index, parts) in parts.iter_mut().enumerate() {
            *parts = load(simd, self.0.as_flattened(), index * LANES);
        }
        for pairs in [4, 2, 1] {
            for pair in 0..pairs {
                let (even, odd) = parts[2 * pair].deinterleave(parts[2 * pair + 1]);
                parts[pair] = even + odd;
            }
        }
        parts[0]
    }
}

/// The sums of the pixels of several patches, and of their squares.
#[derive(Default)]
struct Moments([Sums; 2]);

impl Moments {
    #[inline(always)]
    fn note<S: Simd>(&mut self, slot: usize, patch: Patch<S>) {
        self.0[0].set(slot, patch.folded());
        self.0[1].set(slot, patch.times(patch));
    }

    /// The means and the contrast scales.
    #[inline(always)]
    fn contrasts<S: Simd>(&self, simd: S, gains: f32x16<S>) -> (f32x16<S>, f32x16<S>) {
        let means = self.0[0].totals(simd) * (1.0 / 64.0);
        (means, contrast_scale(means, self.0[1].totals(simd) * (1.0 / 64.0), gains))
    }
}

/// The positions at which several patches are sampled bilinearly.
///
/// The top-left sample gets a weight of 1 and the others theirs in proportion, which halves the
/// arithmetic. The patch comes out too bright, and its gain makes up for that.
struct Places<S: Simd> {
    /// The index of each patch's first sample among the plane's values.
    firsts: [i32; LANES],
    rights: [f32; LANES],
    downs: [f32; LANES],
    gains: f32x16<S>,
}

impl<S: Simd> Places<S> {
    /// Takes the patches' corners, and clamps them to the bounds past which a patch sees only the repeated
    /// edge.
    #[inline(always)]
    fn of_corners(pair: LevelPair, xs: f32x16<S>, ys: f32x16<S>) -> Self {
        let xs = xs.max(-9.0).min(pair.to.size.width as f32);
        let ys = ys.max(-9.0).min(pair.to.size.height as f32);
        let (lefts, tops) = (xs.floor(), ys.floor());
        let (of_left, of_top) = ((lefts + 1.0 - xs).max(1e-5), (tops + 1.0 - ys).max(1e-5));
        let (columns, rows) = (lefts.to_int::<i32x16<S>>(), tops.to_int::<i32x16<S>>());
        let (pitch, margin) = (pair.to.pitch as i32, MARGIN_PX as i32);
        Self {
            firsts: ((rows + margin) * pitch + columns + margin).into(),
            rights: ((xs - lefts) / of_left).into(),
            downs: ((ys - tops) / of_top).into(),
            gains: of_left * of_top * pair.gain,
        }
    }

    #[inline(always)]
    fn sample(&self, simd: S, pair: LevelPair, slot: usize) -> Patch<S> {
        let square = pair.to.square_at(self.firsts[slot] as u32 as usize, 9);
        Patch::blend(simd, square, self.rights[slot], self.downs[slot])
    }
}

/// The positions at which several patches are sampled as a cubic spline, which also blurs them a little.
struct SplinePlaces {
    firsts: [i32; LANES],
    /// The four weights along x, and those along y.
    weights: [[[f32; LANES]; 4]; 2],
}

impl SplinePlaces {
    #[inline(always)]
    fn of_corners<S: Simd>(plane: &Plane, xs: f32x16<S>, ys: f32x16<S>) -> Self {
        let xs = xs.max(-9.0).min(plane.size.width as f32);
        let ys = ys.max(-9.0).min(plane.size.height as f32);
        let (lefts, tops) = (xs.floor(), ys.floor());
        let (columns, rows) = (lefts.to_int::<i32x16<S>>(), tops.to_int::<i32x16<S>>());
        let (pitch, margin) = (plane.pitch as i32, MARGIN_PX as i32 - 1);
        let ([a, b, c, d], [e, f, g, h]) = (spline_weights(xs - lefts), spline_weights(ys - tops));
        Self {
            firsts: ((rows + margin) * pitch + columns + margin).into(),
            weights: [
                [a.into(), b.into(), c.into(), d.into()],
                [e.into(), f.into(), g.into(), h.into()],
            ],
        }
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, simd: S, plane: &Plane, slot: usize) -> Patch<S> {
        let [[a, b, c, d], [e, f, g, h]] = &self.weights;
        let square = plane.square_at(self.firsts[slot] as u32 as usize, 11);
        Patch::filter(
            simd,
            square,
            [a[slot], b[slot], c[slot], d[slot]],
            [e[slot], f[slot], g[slot], h[slot]],
        )
    }
}

/// The patches of up to [`LANES`] cells in a row.
pub(super) struct Templates<'a, S: Simd> {
    simd: S,
    pair: LevelPair<'a>,
    first_corner: [isize; 2],
    /// A bit for each lane that has been read.
    read: u32,
    patches: [Patch<S>; LANES],
    moments: Moments,
    scales: f32x16<S>,
    /// Scratch memory for moved patches, or for the gradients along x and y.
    spare: [[Patch<S>; LANES]; 2],
    sums: [Sums; 5],
}

impl<'a, S: Simd> Templates<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, pair: LevelPair<'a>) -> Self {
        let patches = [Patch([splat(simd, 0.0); 4]); LANES];
        Self {
            simd,
            pair,
            first_corner: [0; 2],
            read: 0,
            patches,
            moments: Moments::default(),
            scales: splat(simd, 0.0),
            spare: [patches; 2],
            sums: Default::default(),
        }
    }

    /// Moves on to the cells whose first patch has this corner.
    #[inline(always)]
    pub fn start(&mut self, first_corner: [isize; 2]) {
        (self.first_corner, self.read) = (first_corner, 0);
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
        (self.patches[lane], self.read) = (patch, self.read | 1 << lane);
        self.moments.note(lane, patch);
    }

    /// Takes brightness and contrast out of the patches read, and gives their mean grey levels.
    #[inline(always)]
    pub fn normalise(&mut self) -> [f32; LANES] {
        let (means, scales) = self.moments.contrasts(self.simd, splat(self.simd, self.pair.gain));
        self.scales = scales;
        let (offsets, scales): ([f32; LANES], [f32; LANES]) =
            ((-means * scales).into(), scales.into());
        for lane in (0..LANES).filter(|lane| self.read >> lane & 1 == 1) {
            self.patches[lane] = self.patches[lane].scaled(scales[lane], offsets[lane]);
        }
        (means * self.pair.gain).into()
    }

    /// Fills in the cost of each trial.
    #[inline(always)]
    pub fn evaluate_costs(&mut self, trials: &mut [Trial]) {
        let (simd, [x, y]) = (self.simd, self.first_corner);
        for trials in trials.chunks_mut(LANES) {
            let [mut lanes, mut us, mut vs] = [[0.0; LANES]; 3];
            for (slot, trial) in (0..LANES).zip(&*trials) {
                (lanes[slot], [us[slot], vs[slot]]) = (f32::from(trial.lane as u8), trial.flow_px);
            }
            let xs = load(simd, &lanes, 0).mul_add(CELL_PX as f32, x as f32) + load(simd, &us, 0);
            let places = Places::of_corners(self.pair, xs, load(simd, &vs, 0) + y as f32);
            for slot in 0..trials.len().min(LANES) {
                let moved = places.sample(simd, self.pair, slot);
                self.spare[0][slot] = moved;
                self.moments.note(slot, moved);
            }
            let (means, scales) = self.moments.contrasts(simd, places.gains);
            let (offsets, scales): ([f32; LANES], [f32; LANES]) =
                ((-means * scales).into(), scales.into());
            for (slot, trial) in (0..LANES).zip(&*trials) {
                let moved = self.spare[0][slot].scaled(scales[slot], offsets[slot]);
                self.sums[0].set(slot, moved.less(self.patches[trial.lane % LANES]).abs().folded());
            }
            let costs: [f32; LANES] = (self.sums[0].totals(simd) * (1.0 / 64.0)).into();
            trials.iter_mut().zip(costs).for_each(|(trial, cost)| trial.cost = cost);
        }
    }

    /// Notes a moved patch's moments, and its products with the gradients.
    #[inline(always)]
    fn note_moved(&mut self, lane: usize, moved: Patch<S>) {
        self.moments.note(lane, moved);
        self.sums[0].set(lane, self.spare[0][lane].times(moved));
        self.sums[1].set(lane, self.spare[1][lane].times(moved));
    }

    /// Inverse-compositional Lucas-Kanade steps on the normalised patches. There must be one trial
    /// for each lane from the first on.
    #[inline(always)]
    pub fn descend(&mut self, trials: &mut [Trial], round: Round) {
        let (simd, pair, lanes) = (self.simd, self.pair, trials.len().min(LANES));
        let [mut us, mut vs] = [[0.0; LANES]; 2];
        for lane in 0..lanes {
            let [x, y] = self.corner(lane);
            let [along_x, along_y] = Patch::differences(simd, pair.from, x, y);
            (self.spare[0][lane], self.spare[1][lane]) = (along_x, along_y);
            self.sums[0].set(lane, along_x.folded());
            self.sums[1].set(lane, along_y.folded());
            [us[lane], vs[lane]] = trials[lane].flow_px;
        }
        let scale = 0.5 * pair.gain;
        let offsets_x: [f32; LANES] = (self.sums[0].totals(simd) * (-scale / 64.0)).into();
        let offsets_y: [f32; LANES] = (self.sums[1].totals(simd) * (-scale / 64.0)).into();
        let (gains, [x, y]) = (splat(simd, pair.gain), self.first_corner);
        let xs = count_from(simd, 0.0).mul_add(CELL_PX as f32, x as f32);
        let own_places = SplinePlaces::of_corners(pair.from, xs, splat(simd, y as f32));
        for lane in 0..lanes {
            let own = if round.is_precise {
                let own = own_places.sample(simd, pair.from, lane);
                self.moments.note(lane, own);
                own
            } else {
                self.patches[lane]
            };
            let along_x = self.spare[0][lane].scaled(scale, offsets_x[lane]);
            let along_y = self.spare[1][lane].scaled(scale, offsets_y[lane]);
            (self.spare[0][lane], self.spare[1][lane]) = (along_x, along_y);
            self.sums[0].set(lane, along_x.times(along_x));
            self.sums[1].set(lane, along_x.times(along_y));
            self.sums[2].set(lane, along_y.times(along_y));
            self.sums[3].set(lane, along_x.times(own));
            self.sums[4].set(lane, along_y.times(own));
        }
        let (xx, yy) =
            (self.sums[0].totals(simd) + MATCH_DAMPING, self.sums[2].totals(simd) + MATCH_DAMPING);
        let xy = self.sums[1].totals(simd);
        let (mut own_x, mut own_y) = (self.sums[3].totals(simd), self.sums[4].totals(simd));
        let (mut own_scales, mut stride) = (self.scales, 1.0);
        if round.is_precise {
            (_, own_scales) = self.moments.contrasts(simd, gains);
            (own_x, own_y, stride) = (own_x * own_scales, own_y * own_scales, PRECISE_STRIDE);
        }
        let per_determinant = stride * pair.gain
            / (own_scales * (xx * yy - xy * xy).max(MATCH_DAMPING * MATCH_DAMPING));
        let (mut us, mut vs) = (load(simd, &us, 0), load(simd, &vs, 0));
        for _ in 0..round.steps {
            let gains = if round.is_precise {
                let places = SplinePlaces::of_corners(pair.to, xs + us, vs + y as f32);
                for lane in 0..lanes {
                    self.note_moved(lane, places.sample(simd, pair.to, lane));
                }
                gains
            } else {
                let places = Places::of_corners(pair, xs + us, vs + y as f32);
                for lane in 0..lanes {
                    self.note_moved(lane, places.sample(simd, pair, lane));
                }
                places.gains
            };
            let (_, scales) = self.moments.contrasts(simd, gains);
            let pull_x = self.sums[0].totals(simd) * scales - own_x;
            let pull_y = self.sums[1].totals(simd) * scales - own_y;
            us -= (yy * pull_x - xy * pull_y) * per_determinant;
            vs -= (xx * pull_y - xy * pull_x) * per_determinant;
        }
        let (us, vs): ([f32; LANES], [f32; LANES]) = (us.into(), vs.into());
        for (trial, flow_px) in trials.iter_mut().zip(us.into_iter().zip(vs)) {
            trial.flow_px = flow_px.into();
        }
    }
}

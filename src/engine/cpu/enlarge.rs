//! The finest level's flow and confidence, brought to the frame's size. Twin of
//! `kernels/enlarge.slang`.

use rayon::prelude::*;

use super::common::plane::{Floats, FlowPlanes, Plane, repeat_edges, rows_per_band};
use super::common::simd::*;
use crate::engine::constants::MARGIN_PX;
use crate::engine::handle::HostField;

/// Writes the result from `flow`, which is on pyramid level `level`, and `confidence`, which is on
/// `confidence_level`.
pub(super) fn enlarge(
    flow: &FlowPlanes,
    confidence: &Plane,
    [level, confidence_level]: [usize; 2],
    to: &mut HostField,
) {
    let (width, rows) = (to.size.width, rows_per_band(to.size, 4));
    let bands =
        to.flow_px.par_chunks_mut(rows * width).zip(to.confidence.par_chunks_mut(rows * width));
    bands.enumerate().for_each(|(band, (vectors, trust))| {
        let mut us = Enlarger::new(&flow.u, 1 << level, width);
        let mut vs = Enlarger::new(&flow.v, 1 << level, width);
        let mut cells = Enlarger::new(confidence, 1 << confidence_level, width);
        let scale = (1 << level) as f32;
        let rows = (band * rows..).zip(vectors.chunks_mut(width).zip(trust.chunks_mut(width)));
        vectorized!(simd => for (y, (vectors, trust)) in rows {
            let vectors = vectors.as_flattened_mut();
            let (us, vs, cells) = (us.row(simd, y), vs.row(simd, y), cells.row(simd, y));
            for x in (0..width).step_by(LANES) {
                let (left, right) = (us.at(x) * scale).interleave(vs.at(x) * scale);
                store_clipped(&left.into(), vectors, 2 * x);
                store_clipped(&right.into(), vectors, 2 * x + LANES);
                store_clipped(&cells.at(x).into(), trust, x);
            }
        });
    });
}

/// Gives the rows of a plane enlarged bilinearly by a power of two, pixel centres aligned.
struct Enlarger<'a> {
    plane: &'a Plane,
    factor: usize,
    /// The plane's rows `top` and `top + 1`, widened.
    lines: [Floats; 2],
    top: Option<isize>,
    spare: Floats,
}

/// A row between two widened lines.
struct Blend<'a, S: Simd> {
    simd: S,
    lines: [&'a [f32]; 2],
    down: f32x16<S>,
}

impl<S: Simd> Blend<'_, S> {
    #[inline(always)]
    fn at(&self, x: usize) -> f32x16<S> {
        lerp(load(self.simd, self.lines[0], x), load(self.simd, self.lines[1], x), self.down)
    }
}

impl<'a> Enlarger<'a> {
    fn new(plane: &'a Plane, factor: usize, width: usize) -> Self {
        let line = || Floats::zeroed(width + 2 * factor + 6 * LANES);
        Self { plane, factor, lines: [line(), line()], top: None, spare: line() }
    }

    #[inline(always)]
    fn row<S: Simd>(&mut self, simd: S, y: usize) -> Blend<'_, S> {
        if self.factor == 1 {
            let line = self.plane.from(0, y as isize);
            return Blend { simd, lines: [line, line], down: splat(simd, 0.0) };
        }
        let position = (y as f32 + 0.5) / self.factor as f32 - 0.5;
        let top = position.floor() as isize;
        let stale = match self.top.replace(top) {
            Some(held) if held == top => 0,
            Some(held) if held + 1 == top => 1,
            _ => 2,
        };
        for y in top + 2 - stale..top + 2 {
            self.lines.swap(0, 1);
            self.widen(simd, y);
        }
        let first = self.factor / 2;
        let lines = [&self.lines[0][first..], &self.lines[1][first..]];
        Blend { simd, lines, down: splat(simd, position - top as f32) }
    }

    /// Fills the lower line from row `y`, from half a `factor` left of the first pixel on.
    #[inline(always)]
    fn widen<S: Simd>(&mut self, simd: S, y: isize) {
        let (line, mut len) = (&mut self.lines[1], self.plane.size.width + 2);
        line[..len].copy_from_slice(&self.plane.clamped_row(y)[MARGIN_PX - 1..][..len]);
        // The line is linear between its samples, so halving their spacing again and again loses nothing.
        for _ in 0..self.factor.ilog2() {
            for at in (0..len).step_by(LANES) {
                let here = load(simd, line, at);
                let (left, right) = here.interleave((here + load(simd, line, at + 1)) * 0.5);
                store(left, &mut self.spare, 2 * at);
                store(right, &mut self.spare, 2 * at + LANES);
            }
            std::mem::swap(line, &mut self.spare);
            len = 2 * len - 1;
        }
        // Pixel centres lie midway between the samples so made.
        for at in (0..len).step_by(LANES) {
            store((load(simd, line, at) + load(simd, line, at + 1)) * 0.5, line, at);
        }
        repeat_edges(line, 0, len - 1);
    }
}

//! The way down the scales, on which each block settles its affine motion. Twin of
//! `kernels/repair_push.slang`.

use rayon::prelude::*;

use super::channels::{Blocks, COVARIANCES, Channels, MOTION_TERMS, Rows};
use super::layer::Units;
use super::math::{power_of, shares, squashed};
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::simd::*;
use crate::engine::network::Weights;
use crate::engine::network::constants::{
    CHOICES, CUE_PER_GREY, DAMPING_OUTPUT, FLOW_CUE_PER_PX, GREY_OUTPUT, KEEP_OUTPUT, MEANS,
    MESSAGE_DIFFERENCES, MIN_SLOPE_DAMPING, QUADRANT_GREY_OUTPUT, QUALITY_OUTPUT, VECTOR_OUTPUT,
};

pub(super) type Motion<S> = [f32x16<S>; MOTION_TERMS];

/// The vector that a motion gives at a place, in cells.
#[inline(always)]
pub(super) fn vector_px<S: Simd>(motion: Motion<S>, x: f32x16<S>, y: f32x16<S>) -> [f32x16<S>; 2] {
    let [u, v, u_by_x, v_by_x, u_by_y, v_by_y, ..] = motion;
    [u_by_x.mul_add(x, u_by_y.mul_add(y, u)), v_by_x.mul_add(x, v_by_y.mul_add(y, v))]
}

/// How much two grey levels differ, as the network counts that.
#[inline(always)]
pub(super) fn contrast<S: Simd>(grey: f32x16<S>, other: f32x16<S>) -> f32x16<S> {
    squashed((grey - other).abs() * CUE_PER_GREY)
}

/// Gives each block its motion, and sends messages to the four blocks or quadrants below it.
pub(super) fn push(
    weights: &Weights,
    above: Option<&Blocks>,
    message: &Channels,
    blocks: &mut Blocks,
    below: Option<&Blocks>,
    to_below: &mut Channels,
) {
    let Blocks { scale, ref own, ref covariances, ref mut motions } = *blocks;
    let (width, channels, sent) = (own.size.width, own.count + message.count, to_below.count);
    let rows = motions.runs(1).zip(to_below.runs(2)).enumerate();
    rows.with_min_len(256_usize.div_ceil(width)).for_each(|(row, (mut motions, mut to_below))| {
        vectorized!(simd => {
            let (mut units, row) = (Units::new(simd, weights, &weights.down[scale]), row as isize);
            for column in (0..width).step_by(LANES) {
                for (down, taps) in (-1..).zip(units.inputs.chunks_exact_mut(3 * channels)) {
                    for (first, source) in [(0, own), (own.count, message)] {
                        for (channel, line) in (first..).zip(source.lines(row + down)) {
                            for right in 0..3 {
                                taps[right * channels + channel] = load(simd, line, MARGIN_PX + column + right - 1);
                            }
                        }
                    }
                }
                units.relate_means(9, 4, scale);
                units.run(simd);
                let offered = above.map(|above| &above.motions);
                let gathered = (own.at(simd, column as isize, row), covariances.at(simd, column as isize, row));
                let motion = settle(simd, scale, offered, (column, row), gathered, &units.outputs);
                motions.put(column, &motion);
                send(simd, motion, &units.outputs, below, (column, row), sent, &mut to_below);
            }
            motions.repeat_edges();
            to_below.repeat_edges();
        });
    });
}

/// The motion of 16 blocks, from their own means and covariances, and from the motions above them.
#[inline(always)]
fn settle<S: Simd>(
    simd: S,
    scale: usize,
    above: Option<&Channels>,
    (column, row): (usize, isize),
    ([mut u, mut v, x, y, mut grey], covariances): ([f32x16<S>; MEANS], [f32x16<S>; COVARIANCES]),
    outputs: &[f32x16<S>],
) -> Motion<S> {
    let mut offered = [splat(simd, 0.0); MOTION_TERMS];
    if let Some(above) = above {
        let (mut motions, mut choices) = ([offered; 9], [x; 9]);
        for (at, (motion, choice)) in (0..).zip(motions.iter_mut().zip(&mut choices)) {
            *motion = above.above(simd, column, [at % 3 - 1; 2], row / 2 + at / 3 - 1);
            let ([offered_u, offered_v], [.., offered_grey, quality]) =
                (vector_px(*motion, x, y), *motion);
            let distance =
                squashed(((offered_u - u).abs() + (offered_v - v).abs()) * FLOW_CUE_PER_PX);
            let against = contrast(offered_grey, grey)
                .mul_add(outputs[GREY_OUTPUT], distance * outputs[VECTOR_OUTPUT]);
            *choice = outputs[at as usize] + quality - against;
        }
        for (motion, share) in motions.into_iter().zip(shares(choices)) {
            for (sum, term) in offered.iter_mut().zip(motion) {
                *sum = term.mul_add(share, *sum);
            }
        }
        let ([offered_u, offered_v], taken) =
            (vector_px(offered, x, y), 1.0 / (power_of(outputs[KEEP_OUTPUT]) + 1.0));
        (u, v, grey) =
            (lerp(u, offered_u, taken), lerp(v, offered_v, taken), lerp(grey, offered[6], taken));
    }
    let damping =
        (power_of(outputs[DAMPING_OUTPUT]) + MIN_SLOPE_DAMPING) * (1 << (2 * scale)) as f32;
    let [xx, xy, yy, xu, xv, yu, yv] = covariances;
    let (xx, yy) = (xx + damping, yy + damping);
    let per_determinant = 1.0 / xx.mul_sub(yy, xy * xy);
    let mut motion = offered;
    (motion[6], motion[7]) = (grey, outputs[QUALITY_OUTPUT]);
    for (axis, (mean, by_x, by_y)) in [(u, xu, yu), (v, xv, yv)].into_iter().enumerate() {
        let (by_x, by_y) =
            (offered[2 + axis].mul_add(damping, by_x), offered[4 + axis].mul_add(damping, by_y));
        let along_x = yy.mul_sub(by_x, xy * by_y) * per_determinant;
        let along_y = xx.mul_sub(by_y, xy * by_x) * per_determinant;
        motion[axis] = mean - along_x.mul_add(x, along_y * y);
        (motion[2 + axis], motion[4 + axis]) = (along_x, along_y);
    }
    motion
}

/// Writes the messages of 16 blocks, which have `channels` each.
#[inline(always)]
fn send<S: Simd>(
    simd: S,
    motion: Motion<S>,
    outputs: &[f32x16<S>],
    below: Option<&Blocks>,
    (column, row): (usize, isize),
    channels: usize,
    to: &mut Rows,
) {
    let mut lines = to.lines();
    for down in 0..2 {
        let mut differences = [[outputs[QUADRANT_GREY_OUTPUT]; 2]; MESSAGE_DIFFERENCES];
        if let Some(below) = below {
            for right in [0, 1] {
                let (column, row) = ((2 * column + right) as isize, 2 * row + down as isize);
                let [u, v, x, y] = below.own.at_every_second(simd, column, row);
                let [offered_u, offered_v] = vector_px(motion, x, y);
                differences[0][right] = squashed((offered_u - u) * FLOW_CUE_PER_PX);
                differences[1][right] = squashed((offered_v - v) * FLOW_CUE_PER_PX);
            }
        }
        let written = outputs[CHOICES..].as_chunks::<4>().0;
        for (channel, line) in (0..channels).zip(lines.by_ref()) {
            let [even, odd] = match channel.checked_sub(MESSAGE_DIFFERENCES) {
                None => differences[channel],
                Some(at) => [written[at][2 * down], written[at][2 * down + 1]],
            };
            let (left, right) = even.interleave(odd);
            store(left, line, MARGIN_PX + 2 * column);
            store(right, line, MARGIN_PX + 2 * column + LANES);
        }
    }
}

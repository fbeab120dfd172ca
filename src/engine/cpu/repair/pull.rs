//! The way up the scales, on which each block gathers one motion. Twin of `kernels/repair_pull.slang`.

use rayon::prelude::*;

use super::channels::{Blocks, COVARIANCES, Channels, deinterleaved};
use super::cues::Evidence;
use super::layer::Units;
use super::math::{rectified, shares};
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::simd::*;
use crate::engine::network::Weights;
use crate::engine::network::constants::{CHOICES, MEANS};

/// Gives each cell its features, and a mix of its three vectors. Also notes its weakest texture.
pub(super) fn enter(
    weights: &Weights,
    evidence: &Evidence,
    cells: &mut Blocks,
    textures: &mut Channels,
) {
    let width = cells.own.size.width;
    cells.own.runs(1).zip(textures.runs(1)).enumerate().for_each(|(row, (mut own, mut textures))| {
        vectorized!(simd => {
            let mut units = Units::new(simd, weights, &weights.up[0]);
            for column in (0..width).step_by(LANES) {
                let ([dense, others @ ..], [grey, texture]) = evidence.cues(simd, [column, row], &mut units.inputs);
                textures.put(column, &[texture]);
                units.run(simd);
                let outputs = &mut units.outputs;
                let shares = shares([outputs[0], outputs[1], outputs[2]]);
                for (axis, mean) in outputs[..2].iter_mut().enumerate() {
                    let from_dense = (others[0][axis] - dense[axis]) * shares[1];
                    *mean = dense[axis] + (others[1][axis] - dense[axis]).mul_add(shares[2], from_dense);
                }
                (outputs[2], outputs[3]) = (count_from(simd, column as f32), splat(simd, row as f32));
                outputs[4] = grey;
                for feature in &mut outputs[MEANS..] {
                    *feature = rectified(*feature);
                }
                own.put(column, outputs);
            }
            own.repeat_edges();
        });
    });
}

/// Gives each block its features, and the means and covariances of the 4x4 blocks below, as it weighs them.
pub(super) fn pull(weights: &Weights, below: &Blocks, blocks: &mut Blocks) {
    let (scale, width, channels) = (blocks.scale, blocks.own.size.width, below.own.count);
    let rows = blocks.own.runs(1).zip(blocks.covariances.runs(1)).enumerate();
    rows.with_min_len(256_usize.div_ceil(width)).for_each(|(row, (mut own, mut covariances))| {
        vectorized!(simd => {
            let (mut units, top) = (Units::new(simd, weights, &weights.up[scale]), 2 * row as isize - 1);
            for column in (0..width).step_by(LANES) {
                for (down, taps) in (0..).zip(units.inputs.chunks_exact_mut(4 * channels)) {
                    for (channel, line) in below.own.lines(top + down).enumerate() {
                        for pair in 0..2 {
                            let at = 2 * pair * channels + channel;
                            (taps[at], taps[at + channels]) =
                                deinterleaved(simd, line, MARGIN_PX + 2 * (column + pair) - 1);
                        }
                    }
                }
                let mut taps = [[splat(simd, 0.0); MEANS + 1]; CHOICES];
                for (tap, inputs) in taps.iter_mut().zip(units.inputs.chunks_exact(channels)) {
                    tap.copy_from_slice(&inputs[..=MEANS]);
                }
                units.relate_means(CHOICES, 5, scale - 1);
                units.run(simd);
                let (means, spread) = weigh(simd, below, [2 * column as isize - 1, top], &taps, &units.outputs);
                let outputs = &mut units.outputs[CHOICES - 4..];
                outputs[..MEANS].copy_from_slice(&means);
                for feature in &mut outputs[MEANS..] {
                    *feature = rectified(*feature);
                }
                own.put(column, outputs);
                covariances.put(column, &spread);
            }
            own.repeat_edges();
            covariances.repeat_edges();
        });
    });
}

/// The means and the covariances over 4x4 blocks from a corner on. `taps` holds their means and their trust.
#[inline(always)]
fn weigh<S: Simd>(
    simd: S,
    below: &Blocks,
    [left, top]: [isize; 2],
    taps: &[[f32x16<S>; MEANS + 1]; CHOICES],
    outputs: &[f32x16<S>],
) -> ([f32x16<S>; MEANS], [f32x16<S>; COVARIANCES]) {
    let mut choices = [splat(simd, 0.0); CHOICES];
    for ((choice, tap), &output) in choices.iter_mut().zip(taps).zip(outputs) {
        *choice = output + tap[MEANS];
    }
    // Summing the differences from one block leaves a uniform shift exactly as it is.
    let (shares, [reference @ .., _]) = (shares(choices), taps[5]);
    let mut means = [splat(simd, 0.0); MEANS];
    for channel in 0..MEANS {
        for (tap, share) in taps.iter().zip(shares) {
            means[channel] = (tap[channel] - reference[channel]).mul_add(share, means[channel]);
        }
        means[channel] += reference[channel];
    }
    let mut sums = [splat(simd, 0.0); COVARIANCES];
    for (at, (tap, share)) in (0..).zip(taps.iter().zip(shares)) {
        let own: [_; COVARIANCES] =
            below.covariances.at_every_second(simd, left + at % 4, top + at / 4);
        let [u, v, x, y] =
            [tap[0] - means[0], tap[1] - means[1], tap[2] - means[2], tap[3] - means[3]];
        let products = [x * x, x * y, y * y, x * u, x * v, y * u, y * v];
        for ((sum, product), own) in sums.iter_mut().zip(products).zip(own) {
            *sum = (product + own).mul_add(share, *sum);
        }
    }
    (means, sums)
}

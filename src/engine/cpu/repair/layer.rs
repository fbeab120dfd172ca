//! One layer of the network, for 16 blocks at a time. Twin of `kernels/repair_layer.slangh`.

use super::math::{rectified, squashed};
use crate::engine::cpu::common::simd::*;
use crate::engine::network::constants::{CUE_PER_GREY, FLOW_CUE_PER_PX, MEANS};
use crate::engine::network::{Layer, Weights};

/// A layer's weights, with room for the values of its units.
pub(super) struct Units<'a, S: Simd> {
    matrices: [&'a [[f32; 4]]; 2],
    pub inputs: Vec<f32x16<S>>,
    hidden: Vec<f32x16<S>>,
    pub outputs: Vec<f32x16<S>>,
}

impl<'a, S: Simd> Units<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, weights: &'a Weights, Layer { shape, matrices }: &Layer) -> Self {
        let zero = splat(simd, 0.0);
        Self {
            matrices: matrices.clone().map(|range| &weights.groups[range]),
            inputs: vec![zero; shape.inputs],
            hidden: vec![zero; shape.hidden],
            outputs: vec![zero; shape.outputs],
        }
    }

    /// Where the inputs are the channels of several `taps`, replaces each tap's means by how they differ from
    /// those of one tap. So the network sees the flow's shape, and a uniform shift changes nothing.
    #[inline(always)]
    pub fn relate_means(&mut self, taps: usize, reference_tap: usize, scale: usize) {
        let (channels, per_cell) = (self.inputs.len() / taps, 1.0 / (1 << scale) as f32);
        let factors = [FLOW_CUE_PER_PX, FLOW_CUE_PER_PX, per_cell, per_cell, CUE_PER_GREY];
        for (channel, factor) in (0..MEANS).zip(factors) {
            let reference = self.inputs[reference_tap * channels + channel];
            for tap in self.inputs.chunks_exact_mut(channels) {
                tap[channel] = squashed((tap[channel] - reference) * factor);
            }
        }
    }

    /// Computes the outputs from the inputs.
    #[inline(always)]
    pub fn run(&mut self, simd: S) {
        multiply(simd, self.matrices[0], &self.inputs, &mut self.hidden);
        for unit in &mut self.hidden {
            *unit = rectified(*unit);
        }
        multiply(simd, self.matrices[1], &self.hidden, &mut self.outputs);
    }
}

/// Multiplies by a matrix, with as many sums at a time as the registers hold.
#[inline(always)]
fn multiply<S: Simd>(simd: S, matrix: &[[f32; 4]], inputs: &[f32x16<S>], to: &mut [f32x16<S>]) {
    if S::f32s::LEN == LANES {
        multiply_groups::<S, 2>(simd, matrix, inputs, to);
    } else {
        multiply_groups::<S, 1>(simd, matrix, inputs, to);
    }
}

#[inline(always)]
fn multiply_groups<S: Simd, const GROUPS: usize>(
    simd: S,
    matrix: &[[f32; 4]],
    inputs: &[f32x16<S>],
    to: &mut [f32x16<S>],
) {
    let len = inputs.len();
    let (groups, _) = to.as_chunks_mut::<4>().0.as_chunks_mut::<GROUPS>();
    for (to, matrix) in groups.iter_mut().zip(matrix.chunks_exact(GROUPS * (len + 1))) {
        let (mut sums, mut runs) = ([[splat(simd, 0.0); 4]; GROUPS], [&matrix[..len]; GROUPS]);
        for group in 0..GROUPS {
            runs[group] = &matrix[group * (len + 1)..][..len];
            for unit in 0..4 {
                sums[group][unit] = splat(simd, matrix[group * (len + 1) + len][unit]);
            }
        }
        for (at, input) in inputs.iter().enumerate() {
            for (sums, run) in sums.iter_mut().zip(runs) {
                for (sum, weight) in sums.iter_mut().zip(run[at]) {
                    *sum = input.mul_add(weight, *sum);
                }
            }
        }
        *to = sums;
    }
}

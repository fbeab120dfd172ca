//! The order of the repair's steps, and their memory.

use super::blend::Quadrants;
use super::channels::{Blocks, Channels};
use super::cues::Evidence;
use super::pull::{enter, pull};
use super::push::push;
use crate::data::Size;
use crate::engine::cpu::common::plane::{FlowPlanes, Plane};
use crate::engine::network::constants::QUADRANT_CHANNELS;
use crate::engine::network::{SCALES, Weights};
use crate::engine::plan::{halved, halved_times};

/// The memory for the repair of one level.
pub(crate) struct Repair {
    scales: Vec<Blocks>,
    /// The messages to the blocks of each scale, after those to the cells' quadrants.
    messages: Vec<Channels>,
    pub quadrants: Quadrants,
}

impl Repair {
    pub fn new(level: Size) -> Self {
        let size = |scale: usize| halved_times(level, 2 + scale);
        let to_blocks =
            SCALES.iter().enumerate().map(|(at, it)| Channels::new(size(at), it.message));
        Self {
            scales: (0..SCALES.len()).map(|scale| Blocks::new(size(scale), scale)).collect(),
            messages: [Channels::new(halved(level), QUADRANT_CHANNELS)]
                .into_iter()
                .chain(to_blocks)
                .collect(),
            quadrants: Quadrants::new(halved(level)),
        }
    }

    /// Runs the network, and writes the confidence of each quadrant: of the flow as [`Self::apply`] will leave
    /// it, or else as it is.
    pub fn assess(
        &mut self,
        weights: &Weights,
        evidence: &Evidence,
        is_applied: bool,
        confidence: &mut Plane,
    ) {
        enter(weights, evidence, &mut self.scales[0], &mut self.quadrants.textures);
        for scale in 1..SCALES.len() {
            let (below, blocks) = self.scales.split_at_mut(scale);
            pull(weights, &below[scale - 1], &mut blocks[0]);
        }
        for scale in (0..SCALES.len()).rev() {
            let (below, rest) = self.scales.split_at_mut(scale);
            let (blocks, above) = rest.split_first_mut().expect("there is such a scale");
            let (to_below, message) = self.messages.split_at_mut(scale + 1);
            push(weights, above.first(), &message[0], blocks, below.last(), &mut to_below[scale]);
        }
        let motions = &self.scales[0].motions;
        self.quadrants.choose(&self.messages[0], motions, evidence, is_applied, confidence);
    }

    pub fn apply(&self, flow: &mut FlowPlanes) {
        self.quadrants.blend_into(flow);
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::engine::cpu::frame::pyramid::LevelPair;
    use crate::engine::cpu::patches::patch::PatchGrid;
    use crate::engine::cpu::patches::warp::Warped;

    #[test]
    fn a_uniform_shift_passes_unchanged_whatever_the_weights_and_the_size() {
        let mut random = fastrand::Rng::with_seed(23);
        for _ in 0..20 {
            let Weights { groups, up, down } = &*Weights::embedded();
            let groups = groups.iter().map(|it| it.map(|_| 0.4 * random.f32() - 0.2)).collect();
            let weights = Weights { groups, up: up.clone(), down: down.clone() };
            let size = Size::new(random.usize(1..150), random.usize(1..90));
            let shift_px = [(); 2].map(|()| 80.0 * random.f32() - 40.0);
            let (mut flow, mut matches, blank) =
                (FlowPlanes::new(size), PatchGrid::new(size), Plane::new(size));
            flow.copy_from(&vec![shift_px; size.pixels()]);
            flow.bands(size.height).for_each(|mut bands| {
                (0..size.height)
                    .for_each(|y| bands.iter_mut().for_each(|band| band.repeat_edges(y)))
            });
            for cell in &mut matches.cells {
                (cell.flow_px, cell.misfit, cell.grey) =
                    (shift_px, random.f32(), 255.0 * random.f32());
            }
            let evidence = Evidence {
                level: 1,
                pair: LevelPair { from: &blank, to: &blank, gain: 1.0, offset: 0.0 },
                flow: &flow,
                warped: &Warped { mean: blank.clone(), change: blank.clone() },
                matches: [&matches; 2],
                coarser: None,
                coarser_confidence: None,
            };
            let mut repair = Repair::new(size);
            repair.assess(&weights, &evidence, true, &mut Plane::new(halved(size)));
            repair.apply(&mut flow);
            for (plane, shift_px) in [flow.u, flow.v].iter().zip(shift_px) {
                assert!(plane.to_vec().iter().all(|px| (px - shift_px).abs() < 1e-4), "{size}");
            }
        }
    }
}

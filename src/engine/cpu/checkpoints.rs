//! The outputs of each stage, laid out as a GPU holds them, so that the two can be compared.

use std::sync::Arc;

use super::common::plane::Plane;
use super::frame::pyramid::Pyramid;
use super::pair_stages::PairBuffers;
use super::watched::WatchedRun;
use crate::data::Frame;
use crate::engine::handle::HostField;
use crate::engine::schedule::{Checkpoint, PyramidValues, Schedule};

/// The pyramids of two frames, and for each pair stage its outputs.
pub(crate) type Trace = ([PyramidValues; 2], Vec<Vec<(Checkpoint, Vec<f32>)>>);

pub(crate) fn trace(schedule: &Arc<Schedule>, frames: [&Frame; 2]) -> Trace {
    let mut run = WatchedRun::new(schedule, frames);
    let outputs = schedule.pair_stages.iter().map(|&stage| {
        run.run(stage);
        stage
            .outputs()
            .into_iter()
            .map(|output| (output, read(&run.buffers, &run.result, output)))
            .collect()
    });
    let outputs = outputs.collect();
    (run.pyramids.each_ref().map(values_of), outputs)
}

pub(super) fn values_of(pyramid: &Pyramid) -> PyramidValues {
    PyramidValues {
        intensity_range: [pyramid.intensity_range.black, pyramid.intensity_range.white],
        levels: pyramid.levels.iter().map(Plane::to_vec).collect(),
    }
}

fn read(buffers: &PairBuffers, result: &HostField, checkpoint: Checkpoint) -> Vec<f32> {
    let PairBuffers { patches, flows, warps, derivatives, confidences, .. } = buffers;
    match checkpoint {
        Checkpoint::Patches(id) => patches[id.0]
            .iter()
            .flat_map(|grid| bytemuck::cast_slice(&grid.cells))
            .copied()
            .collect(),
        Checkpoint::Flow(id) => {
            flows[id.0].iter().flat_map(|flow| interleaved(&[&flow.u, &flow.v])).collect()
        }
        Checkpoint::Warp(id) => {
            warps[id.0].iter().flat_map(|warp| interleaved(&[&warp.mean, &warp.change])).collect()
        }
        Checkpoint::Details(id) => {
            derivatives[id.0].details.iter().flat_map(Plane::to_vec).collect()
        }
        Checkpoint::Spline(id) => derivatives[id.0].spline.to_vec(),
        Checkpoint::Derivatives(id) => {
            let of = &derivatives[id.0];
            interleaved(&[&of.x, &of.y, &of.t, &Plane::new(of.x.size)])
        }
        Checkpoint::Confidence(id) => confidences[id.0].iter().flat_map(Plane::to_vec).collect(),
        Checkpoint::ResultFlow => result.flow_px.as_flattened().to_vec(),
        Checkpoint::ResultConfidence => result.confidence.clone(),
    }
}

fn interleaved(planes: &[&Plane]) -> Vec<f32> {
    let planes: Vec<_> = planes.iter().map(|plane| plane.to_vec()).collect();
    (0..planes[0].len()).flat_map(|at| planes.iter().map(move |plane| plane[at])).collect()
}

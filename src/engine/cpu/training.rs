//! Hands the repair's cues to its training, so that they are written only once.

use std::io::{self, BufRead, Write};
use std::sync::Arc;

use serde::Deserialize;

use super::common::simd::*;
use super::repair::cues::Evidence;
use super::watched::WatchedRun;
use crate::data::{Channels, Frame, Layout, Size};
use crate::engine::network::Weights;
use crate::engine::network::constants::CUES;
use crate::engine::plan::halved;
use crate::engine::schedule::{PairStage, Schedule, Work};
use crate::settings::Settings;

/// A line of JSON, after which come the weights and two frames of grey bytes.
#[derive(Deserialize)]
struct Request {
    width: usize,
    height: usize,
    weights_bytes: usize,
    finest_level: u32,
    search_radius_px: u32,
    iterations: u32,
    refinement: u32,
    repair: bool,
}

/// Answers requests until the input ends. An answer is a line of JSON that lists the levels on which the network
/// has run, then the forward direction's cues on each, and then the resulting flow and confidence.
///
/// # Errors
/// A request is malformed, or a pipe is broken.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let request: Request = serde_json::from_str(&std::mem::take(&mut line))?;
        let mut read = |len: usize| {
            let mut bytes = vec![0; len];
            input.read_exact(&mut bytes).map(|()| bytes)
        };
        let weights = Weights::read(&read(request.weights_bytes)?);
        let weights =
            weights.ok_or_else(|| io::Error::other("the weights are of another network"))?;
        let layout = Layout::new(Size::new(request.width, request.height), Channels::Grey, 8);
        let mut frame =
            || Frame::new(layout, read(layout.size.pixels())?).map_err(io::Error::other);
        let frames = [frame()?, frame()?];
        let Request { finest_level, search_radius_px, iterations, refinement, repair, .. } =
            request;
        let settings = Settings {
            finest_level,
            search_radius_px,
            iterations,
            refinement,
            repair,
            ..Settings::default()
        };
        let schedule = Schedule::new(layout.size, Work::flow(settings));
        let schedule = Arc::new(Schedule { weights: Arc::new(weights), ..schedule });
        let (mut levels, mut values) = (Vec::new(), Vec::new());
        let mut run = WatchedRun::new(&schedule, frames.each_ref());
        for &stage in &schedule.pair_stages {
            if let PairStage::Repair { inputs, .. } = stage {
                let evidence = run.buffers.evidence(inputs, &run.pyramids, 0);
                levels.push(evidence.level);
                vectorized!(simd => add_level(simd, &evidence, &mut values));
            }
            run.run(stage);
        }
        writeln!(output, "{levels:?}")?;
        for floats in [&values, run.result.flow_px.as_flattened(), &run.result.confidence] {
            output.write_all(bytemuck::must_cast_slice(floats))?;
        }
        output.flush()?;
    }
    Ok(())
}

/// Adds each cell's cues and its three vectors, and then each quadrant's mean u, v and grey level.
#[inline(always)]
fn add_level<S: Simd>(simd: S, evidence: &Evidence, to: &mut Vec<f32>) {
    let mut values = [splat(simd, 0.0); CUES + 6];
    add_rows(evidence.matches[0].size, to, |cell| {
        let (vectors, _) = evidence.cues(simd, cell, &mut values[..CUES]);
        values[CUES..].copy_from_slice(vectors.as_flattened());
        values
    });
    add_rows(halved(evidence.flow.u.size), to, |quadrant| evidence.quadrant_means(simd, quadrant));
}

#[inline(always)]
fn add_rows<S: Simd, const N: usize>(
    size: Size,
    to: &mut Vec<f32>,
    mut values_at: impl FnMut([usize; 2]) -> [f32x16<S>; N],
) {
    for row in 0..size.height {
        for column in (0..size.width).step_by(LANES) {
            let values = values_at([column, row]);
            for lane in 0..LANES.min(size.width - column) {
                to.extend(values.iter().map(|value| value[lane]));
            }
        }
    }
}

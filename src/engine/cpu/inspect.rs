//! Single stages, run on their own so that what they make can be looked at.

use std::sync::Arc;

use super::common::plane::FlowPlanes;
use super::differential::derivatives::Derivatives;
use super::frame::pyramid::{LevelPair, Pyramid};
use super::frame_stages::FrameBuffers;
use super::watched::WatchedRun;
use crate::data::{FlowField, Frame, Size};
use crate::engine::plan::halved_times;
use crate::engine::schedule::{PairStage, Schedule, Work};
use crate::settings::Settings;

/// One of the planes of [`Derivatives`].
#[derive(Clone, Copy)]
pub(crate) enum Along {
    X,
    Y,
    Time,
}

/// A pyramid level's size, and its luma row by row.
pub(crate) fn level(frame: &Frame, settings: &Settings, level: usize) -> (Size, Vec<f32>) {
    let Pyramid { levels, intensity_range } = pyramid(frame, settings, level);
    (
        levels[level].size,
        levels[level].to_vec().iter().map(|luma| luma + intensity_range.black).collect(),
    )
}

/// A derivative at full size, row by row, in grey levels. The later frame is first warped back
/// along `flow`, if there is one.
pub(crate) fn derivative(
    frames: [&Frame; 2],
    settings: &Settings,
    flow: Option<FlowField>,
    along: Along,
) -> Vec<f32> {
    let [earlier, later] = frames.map(|frame| pyramid(frame, settings, 0));
    let pair @ LevelPair { from, .. } = LevelPair::new(&earlier, &later, 0);
    let (mut field, mut derivatives) = (FlowPlanes::new(from.size), Derivatives::new(from.size));
    match flow {
        Some(flow) => field.copy_from(flow.vectors_px()),
        None => field.clear(),
    }
    derivatives.prepare(pair, false);
    derivatives.derive(&field, 0.0);
    match along {
        Along::X => derivatives.x.to_vec(),
        Along::Y => derivatives.y.to_vec(),
        Along::Time => derivatives.t.to_vec(),
    }
}

/// The share of Lucas-Kanade's vectors that the repair has kept: the level that has a pixel for each share, its
/// size, and the shares row by row. Where there is no repair, all is kept.
pub(crate) fn kept_shares(frames: [&Frame; 2], settings: &Settings) -> (usize, Size, Vec<f32>) {
    let schedule = Arc::new(Schedule::new(frames[0].layout().size, Work::flow(*settings)));
    let last = schedule.pair_stages.iter().enumerate().rev().find_map(|(at, stage)| match *stage {
        PairStage::Repair { is_applied: true, to, .. } => Some((at, to)),
        _ => None,
    });
    let Some((at, id)) = last else {
        return (0, schedule.size(), vec![1.0; schedule.size().pixels()]);
    };
    let mut run = WatchedRun::new(&schedule, frames);
    schedule.pair_stages[..=at].iter().for_each(|&stage| run.run(stage));
    let kept = &run.buffers.repairs[&id].quadrants.kept;
    (schedule.buffers.confidences[id.0].level, kept.size, kept.to_vec())
}

/// The pyramid up to level `top`.
fn pyramid(frame: &Frame, settings: &Settings, top: usize) -> Pyramid {
    let size = frame.layout().size;
    let size_of = |level: usize| halved_times(size, level);
    let mut pyramid = Pyramid::new(&(0..=top).map(size_of).collect::<Vec<_>>());
    let mut buffers = FrameBuffers::default();
    for stage in Schedule::new(size, Work { has_flow: false, ..Work::flow(*settings) }).frame_stages
    {
        buffers.run(stage, frame, &mut pyramid);
    }
    pyramid
}

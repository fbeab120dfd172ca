//! Single stages, run on their own so that what they make can be looked at.

use super::common::plane::FlowPlanes;
use super::differential::derivatives::Derivatives;
use super::frame::pyramid::{LevelPair, Pyramid};
use super::frame_stages::FrameBuffers;
use crate::data::{FlowField, Frame, Size};
use crate::engine::schedule::{Schedule, Work};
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
    derivatives.derive(&field);
    match along {
        Along::X => derivatives.x.to_vec(),
        Along::Y => derivatives.y.to_vec(),
        Along::Time => derivatives.t.to_vec(),
    }
}

/// The pyramid up to level `top`.
fn pyramid(frame: &Frame, settings: &Settings, top: usize) -> Pyramid {
    let size @ Size { width, height } = frame.layout().size;
    let size_of = |level: usize| Size::new(width.div_ceil(1 << level), height.div_ceil(1 << level));
    let mut pyramid = Pyramid::new(&(0..=top).map(size_of).collect::<Vec<_>>());
    let mut buffers = FrameBuffers::default();
    for stage in Schedule::new(size, Work { has_flow: false, ..Work::flow(*settings) }).frame_stages
    {
        buffers.run(stage, frame, &mut pyramid);
    }
    pyramid
}

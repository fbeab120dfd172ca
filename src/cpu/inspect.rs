//! Single stages, run on their own so that what they make can be looked at.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use super::patch::LevelPair;
use super::plane::{Field, Plane, rows_per_band};
use super::pyramid::Pyramid;
use super::{blur, demosaic};
use crate::backend::plan::{MARGIN_PX, gaussian_taps, least_white};
use crate::flow::FlowField;
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::Settings;
use crate::size::Size;

/// One of the planes of [`Derivatives`].
#[derive(Clone, Copy)]
pub(crate) enum Along {
    X,
    Y,
    Time,
}

/// A pyramid level's size, its luma row by row, and the frame's white.
pub(crate) fn level(frame: &Frame, settings: &Settings, level: usize) -> (Size, Vec<f32>, f32) {
    let Pyramid { levels, white } = pyramid(frame, settings, level);
    (levels[level].size, levels[level].to_vec(), white)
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
    let (from, to) = (&earlier.levels[0], &later.levels[0]);
    let (mut field, mut derivatives) = (Field::new(from.size), Derivatives::new(from.size));
    if let Some(flow) = flow {
        field.bands(rows_per_band(from.size, 1)).for_each(|[mut us, mut vs]| {
            for y in us.rows.clone() {
                for x in 0..us.width {
                    [us.row(y)[MARGIN_PX + x], vs.row(y)[MARGIN_PX + x]] = flow.at(x, y);
                }
            }
        });
    }
    derivatives.prepare(LevelPair { from, to, gain: 255.0 / earlier.white.max(later.white) });
    derivatives.derive(&field);
    match along {
        Along::X => derivatives.x.to_vec(),
        Along::Y => derivatives.y.to_vec(),
        Along::Time => derivatives.t.to_vec(),
    }
}

/// The pyramid up to level `top`, and at least to level 1, which white is taken from.
fn pyramid(frame: &Frame, settings: &Settings, top: usize) -> Pyramid {
    let layout = frame.layout();
    let Size { width, height } = layout.size;
    let size_of = |level: usize| Size::new(width.div_ceil(1 << level), height.div_ceil(1 << level));
    let mut pyramid = Pyramid::new(&(0..=top.max(1)).map(size_of).collect::<Vec<_>>());
    let mut picture = Picture::new(layout.size, layout.bits);
    demosaic::demosaic(frame, settings.demosaic, &mut picture, Some(&mut pyramid.levels[0]));
    if settings.smoothing_px > 0.0 {
        let sharp = std::mem::replace(&mut pyramid.levels[0], Plane::new(layout.size));
        blur::blur(&sharp, &gaussian_taps(settings.smoothing_px), &mut pyramid.levels[0]);
    }
    pyramid.build(least_white(layout));
    pyramid
}

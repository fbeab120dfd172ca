//! Control points, and the oblique plane that they fix.

use super::probe::is_within_limits;
use crate::data::homography::{Homography, Point};

pub(crate) const MAX_CONTROL_POINTS: usize = 64;
/// A control point may miss the plane that all of them give by this share of their extent.
const MAX_MISFIT: f64 = 0.05;

/// A place in the frame whose place in the world is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ControlPoint {
    /// The point's position in the oriented frame, in pixels.
    pub pixel: [f32; 2],
    /// The point's position in the world, in [`Measure::length_unit`](crate::Measure::length_unit).
    pub world: [f64; 2],
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Refuses too few or too many control points, and numbers that none can have.
pub(super) fn check_control_points(points: &[ControlPoint]) -> Result<(), String> {
    if points.is_empty() {
        return Ok(());
    } else if !(4..=MAX_CONTROL_POINTS).contains(&points.len()) {
        return Err(format!(
            "a plane takes from 4 to {MAX_CONTROL_POINTS} control points, not {}",
            points.len()
        ));
    } else if !points
        .iter()
        .all(|it| is_within_limits(&[it.pixel]) && it.world.iter().all(|at| at.abs() < 1e12))
    {
        return Err(
            "a control point lies far outside any frame, or any world; check its numbers".into()
        );
    }
    Ok(())
}

/// The map from each pair's pixel to its place in the world, or why the pairs fix none.
pub(super) fn fit_plane(pairs: &[[Point; 2]]) -> Result<Homography, String> {
    Homography::fit(pairs).ok_or_else(|| {
        "the control points lie on a line, in the picture or in the world; spread four of them like the corners of a rectangle".into()
    })
}

/// Whether a plane takes each pair's pixel near enough to its place in the world.
pub(super) fn fits_one_plane(pairs: &[[Point; 2]], plane: &Homography) -> bool {
    let extent = pairs.iter().map(|pair| distance(pair[1], pairs[0][1])).fold(0.0, f64::max);
    pairs.iter().all(|&[pixel, world]| distance(plane.map(pixel), world) <= MAX_MISFIT * extent)
}

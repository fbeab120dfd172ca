//! Control points, and the oblique plane that they fix.

use super::probe::is_within_limits;
use crate::data::homography::Homography;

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

impl ControlPoint {
    /// The distance between the point's world position and where a plane maps its pixel.
    pub(crate) fn misfit(&self, world_from_image: &Homography) -> f64 {
        distance(world_from_image.map(self.pixel.map(f64::from)), self.world)
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The map from pixels to the world, if there are control points; or why they fix none.
pub(crate) fn plane_of(points: &[ControlPoint]) -> Result<Option<Homography>, String> {
    if points.is_empty() {
        return Ok(None);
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
    let pairs: Vec<_> = points.iter().map(|it| [it.pixel.map(f64::from), it.world]).collect();
    let plane = Homography::fit(&pairs).ok_or(
        "the control points lie on a line, in the picture or in the world; spread four of them like the corners of a rectangle",
    )?;
    let extent = pairs.iter().map(|pair| distance(pair[1], pairs[0][1])).fold(0.0, f64::max);
    match points.iter().all(|point| point.misfit(&plane) <= MAX_MISFIT * extent) {
        true => Ok(Some(plane)),
        false => Err("the control points fit no view of one plane; check that no two are swapped, and that no number is mistyped".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_few_control_points_and_swapped_ones_are_refused() {
        let pixels = [[100.0, 400.0], [500.0, 400.0], [380.0, 100.0], [220.0, 100.0]];
        let mut worlds = [[0.0, 0.0], [7.0, 0.0], [7.0, 30.0], [0.0, 30.0]];
        let points = |worlds: [[f64; 2]; 4]| {
            [0, 1, 2, 3].map(|at| ControlPoint { pixel: pixels[at], world: worlds[at] })
        };
        assert!(plane_of(&points(worlds)).unwrap().is_some());
        assert!(plane_of(&points(worlds)[..3]).unwrap_err().contains("from 4"));
        worlds.swap(2, 3);
        assert!(plane_of(&points(worlds)).unwrap_err().contains("swapped"));
    }
}

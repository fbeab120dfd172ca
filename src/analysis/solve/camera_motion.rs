//! The camera's own motion: the one smooth field that most of the vectors agree on.
//!
//! The fit with the least median residual is chosen among many fits to a few vectors each, and then refined
//! on all vectors under Tukey's weights. What moves by itself may fill a third of the frame.

use crate::analysis::field::region::Region;
use crate::data::fit::{Fit, quantile};
use crate::engine::{CameraFlow, CameraModel, FieldHandle, PixelGrid, subtract_camera};
use crate::error::Result;
use crate::settings::CameraMotion;

/// About how many vectors are looked at.
const SAMPLES: usize = 1200;
const TRIALS: usize = 120;
const REFINEMENTS: usize = 6;
/// Tukey's weight reaches 0 at this many median residuals.
const OUTLIER_MEDIANS: f32 = 4.0;
/// Vectors of less confidence are left out, unless nearly all are such.
const MIN_CONFIDENCE: f32 = 0.25;

/// What the camera's motion does to the picture from one frame of a pair to the other.
pub(crate) struct CameraStep {
    /// The middle of the computed region, and its shift.
    pub place_px: [f32; 2],
    pub shift_px: [f32; 2],
    /// The picture's rotation, clockwise on the screen.
    pub turn_rad: f32,
    /// The share by which the picture grows.
    pub growth: f32,
}

impl CameraStep {
    /// The step that a fit to the field of a `crop` gives.
    pub(crate) fn of(camera: &CameraFlow, crop: &Region) -> Self {
        let [right, down, zoom, turn, ..] = camera.model;
        let [cos, sin] = [1.0 + zoom * camera.per_px, turn * camera.per_px];
        Self {
            place_px: [
                crop.columns.start as f32 + camera.middle_px[0],
                crop.rows.start as f32 + camera.middle_px[1],
            ],
            shift_px: [right, down],
            turn_rad: sin.atan2(cos),
            growth: sin.hypot(cos) - 1.0,
        }
    }
}

struct Vector {
    place: [f32; 2],
    shift_px: [f32; 2],
}

impl Vector {
    #[inline(always)]
    fn residual_px2(&self, model: &CameraModel) -> f32 {
        let [u, v] = CameraFlow::shift_px(model, self.place);
        (self.shift_px[0] - u).powi(2) + (self.shift_px[1] - v).powi(2)
    }
}

/// Subtracts the camera's motion from a field. The motion is fitted to `region`, without its excluded pixels.
pub(super) fn without_camera(
    field: &FieldHandle,
    kind: CameraMotion,
    region: &Region,
    is_excluded: impl Fn([usize; 2]) -> bool,
) -> Result<FieldHandle> {
    fit_camera(field, kind, region, is_excluded)?
        .map_or(Ok(field.clone()), |camera| subtract_camera(field, camera))
}

/// Fits the camera's motion to a region of a field; `None` if all motion is kept.
pub(crate) fn fit_camera(
    field: &FieldHandle,
    kind: CameraMotion,
    region: &Region,
    is_excluded: impl Fn([usize; 2]) -> bool,
) -> Result<Option<CameraFlow>> {
    let unknowns = match kind {
        CameraMotion::Keep => return Ok(None),
        CameraMotion::Shift => 2,
        CameraMotion::Turn => 4,
        CameraMotion::Perspective => 8,
    };
    let (size, sides) = (region.size(), [&region.columns, &region.rows]);
    let mut camera = CameraFlow {
        model: CameraModel::default(),
        middle_px: sides.map(|side| (side.start + side.end) as f32 / 2.0),
        per_px: 2.0 / size.width.max(size.height) as f32,
    };
    let stride = (size.pixels() / SAMPLES).isqrt().max(1);
    let [columns, rows] = sides
        .map(|side| side.clone().skip((side.len() - 1) % stride / 2).step_by(stride).collect());
    let pixel_grid = PixelGrid { columns, rows };
    let mut samples: Vec<_> = pixel_grid.pixels().zip(field.samples(&pixel_grid)?).collect();
    if !pixel_grid.pixels().all(&is_excluded) {
        samples.retain(|&(pixel, _)| !is_excluded(pixel));
    }
    let is_trusted = |(_, [.., confidence]): &([usize; 2], [f32; 3])| *confidence >= MIN_CONFIDENCE;
    if 20 * samples.iter().copied().filter(is_trusted).count() > samples.len() {
        samples.retain(is_trusted);
    }
    let vector = |([x, y], [u, v, _]): ([usize; 2], [f32; 3])| Vector {
        place: camera.place(x, y),
        shift_px: [u, v],
    };
    camera.model = robust_fit(&Vec::from_iter(samples.into_iter().map(vector)), unknowns);
    Ok(Some(camera))
}

fn robust_fit(vectors: &[Vector], unknowns: usize) -> CameraModel {
    let median_px2 =
        |model: &CameraModel| quantile(vectors.iter().map(|it| it.residual_px2(model)), 0.5);
    // A fixed seed, so that a pair gives the same result on every run.
    let mut random = fastrand::Rng::with_seed(1);
    let (mut best, mut best_px2) = (CameraModel::default(), f32::INFINITY);
    for _ in 0..TRIALS {
        let few = (0..=unknowns / 2).map(|_| random.u32(..vectors.len() as u32) as usize);
        let model = fit(few.map(|at| (&vectors[at], 1.0)), unknowns);
        // Counting is far quicker than finding the median, and tells whether that is lower.
        if vectors.iter().filter(|it| it.residual_px2(&model) < best_px2).count()
            > vectors.len() / 2
        {
            (best, best_px2) = (model, median_px2(&model));
        }
    }
    (0..REFINEMENTS).fold(best, |model, _| {
        let outlier_px2 = (OUTLIER_MEDIANS.powi(2) * median_px2(&model)).max(1e-8);
        let weighted = vectors.iter().map(|vector| {
            (vector, (1.0 - (vector.residual_px2(&model) / outlier_px2).min(1.0)).powi(2))
        });
        fit(weighted, unknowns)
    })
}

fn fit<'a>(weighted: impl Iterator<Item = (&'a Vector, f32)>, unknowns: usize) -> CameraModel {
    match unknowns {
        2 => fit_first::<2>(weighted),
        4 => fit_first::<4>(weighted),
        _ => fit_first::<8>(weighted),
    }
}

/// Fits the first `N` unknowns of the model, and leaves the others at 0.
fn fit_first<'a, const N: usize>(weighted: impl Iterator<Item = (&'a Vector, f32)>) -> CameraModel {
    let (mut fit, mut model) = (Fit::<N>::new(), CameraModel::default());
    for (vector, weight) in weighted.filter(|&(_, weight)| weight > 0.0) {
        for (terms, shift_px) in CameraFlow::terms(vector.place).into_iter().zip(vector.shift_px) {
            fit.add(std::array::from_fn(|at| terms[at].into()), shift_px.into(), weight.into());
        }
    }
    model[..N].copy_from_slice(&fit.solve().map(|unknown| unknown as f32));
    model
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::data::Size;
    use crate::engine::HostField;

    fn subtract_camera_motion(kind: CameraMotion, size: Size, field: &mut [[f32; 3]]) {
        let flow_px = field.iter().map(|&[u, v, _]| [u, v]).collect();
        let confidence = field.iter().map(|&[.., confidence]| confidence).collect();
        let stored: FieldHandle =
            Arc::new(HostField { size, flow_px, confidence, compute_ms: 0.0 });
        let region = Region::whole(size);
        let less_camera = without_camera(&stored, kind, &region, |_| false).unwrap();
        field.copy_from_slice(&less_camera.samples(&region.pixel_grid()).unwrap());
    }

    #[test]
    fn a_thing_that_fills_a_third_of_the_frame_keeps_its_own_motion() {
        let mut random = fastrand::Rng::with_seed(8);
        let kinds = [CameraMotion::Shift, CameraMotion::Turn, CameraMotion::Perspective];
        for (kind, trial) in kinds.into_iter().zip(0..).cycle().take(18) {
            let size = Size::new(random.usize(60..200), random.usize(60..200));
            let [shift_x, shift_y, turn, zoom, tilt] = [0, 0, 1, 1, 2]
                .map(|from| if trial >= from { random.f32() * 2.0 - 1.0 } else { 0.0 });
            let own =
                |at: usize| if at % size.width < size.width / 3 { [3.0, -2.0] } else { [0.0; 2] };
            let mut field: Vec<_> = (0..size.pixels())
                .map(|at| {
                    let (x, y) = ((at % size.width) as f32 / 50.0, (at / size.width) as f32 / 50.0);
                    let [du, dv] = own(at).map(|own| own + 0.1 * (random.f32() - 0.5));
                    let u = 9.0 * shift_x - turn * y + zoom * x + tilt * x * x;
                    [u + du, 9.0 * shift_y + turn * x + zoom * y + tilt * x * y + dv, 0.9]
                })
                .collect();
            subtract_camera_motion(kind, size, &mut field);
            for (at, [u, v, _]) in field.into_iter().enumerate() {
                assert!((u - own(at)[0]).hypot(v - own(at)[1]) < 0.12, "{kind} in {size}: {u} {v}");
            }
        }
    }

    #[test]
    fn the_smallest_fields_stay_finite() {
        for size in [Size::new(1, 1), Size::new(5000, 1), Size::new(2, 3)] {
            let mut field = vec![[2.0, 1.0, 0.0]; size.pixels()];
            subtract_camera_motion(CameraMotion::Perspective, size, &mut field);
            assert!(field.as_flattened().iter().all(|part| part.abs() < 1e-4), "{size}");
        }
    }
}

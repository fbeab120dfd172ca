//! The camera's own motion: the one smooth field that most of the vectors agree on.
//!
//! Of many fits to a few vectors each, that with the least median residual is taken, and then
//! refined on all vectors under Tukey's weights. What moves by itself may fill a third of the frame.

use super::fit::{Fit, dot, quantile};
use crate::data::Size;
use crate::settings::CameraMotion;

/// About how many vectors are looked at.
const SAMPLES: usize = 1200;
const TRIALS: usize = 120;
const REFINEMENTS: usize = 6;
/// Tukey's weight reaches 0 at so many median residuals.
const OUTLIER_MEDIANS: f64 = 4.0;
/// Vectors of less confidence are left out, unless nearly all are such.
const MIN_CONFIDENCE: f32 = 0.25;

/// Shift along x and y, zoom, turn, two shears and two tilts. A simpler model has the first few.
type CameraModel = [f64; 8];

/// What each of the model's unknowns adds to u and to v, at a place from -1 to 1 in the frame.
fn terms([x, y]: [f64; 2]) -> [CameraModel; 2] {
    [[1.0, 0.0, x, -y, x, y, x * x, x * y], [0.0, 1.0, y, x, -y, x, x * y, y * y]]
}

struct Vector {
    terms: [CameraModel; 2],
    shift_px: [f64; 2],
}

impl Vector {
    fn residual_px(&self, model: CameraModel) -> f64 {
        let [du, dv] = [0, 1].map(|axis| self.shift_px[axis] - dot(self.terms[axis], model));
        (du * du + dv * dv).sqrt()
    }
}

/// Subtracts the camera's motion from a field of u, v and confidence, row by row over `size`.
pub(crate) fn subtract_camera_motion(kind: CameraMotion, size: Size, field: &mut [[f32; 3]]) {
    let unknowns = match kind {
        CameraMotion::Keep => return,
        CameraMotion::Shift => 2,
        CameraMotion::Turn => 4,
        CameraMotion::Perspective => 8,
    };
    let scale = 2.0 / size.width.max(size.height) as f64;
    let place = |x: usize, y: usize| {
        [(x, size.width), (y, size.height)]
            .map(|(at, side)| (at as f64 - side as f64 / 2.0) * scale)
    };
    let stride = (size.pixels() / SAMPLES).isqrt().max(1);
    let grid = |side: usize| ((side - 1) % stride / 2..side).step_by(stride);
    let mut pixels: Vec<_> =
        grid(size.height).flat_map(|y| grid(size.width).map(move |x| (x, y))).collect();
    let is_trusted = |&(x, y): &(usize, usize)| field[y * size.width + x][2] >= MIN_CONFIDENCE;
    if 20 * pixels.iter().copied().filter(is_trusted).count() > pixels.len() {
        pixels.retain(is_trusted);
    }
    let vector = |&(x, y): &(usize, usize)| {
        let ([u, v, _], mut terms) = (field[y * size.width + x], terms(place(x, y)));
        terms.iter_mut().for_each(|terms| terms[unknowns..].fill(0.0));
        Vector { terms, shift_px: [u, v].map(f64::from) }
    };
    let model = robust_fit(&pixels.iter().map(vector).collect::<Vec<_>>(), unknowns);
    for (y, row) in field.chunks_mut(size.width).enumerate() {
        for (x, [u, v, _]) in row.iter_mut().enumerate() {
            let [camera_u, camera_v] = terms(place(x, y)).map(|terms| dot(terms, model) as f32);
            (*u, *v) = (*u - camera_u, *v - camera_v);
        }
    }
}

fn robust_fit(vectors: &[Vector], unknowns: usize) -> CameraModel {
    let median_px = |model| quantile(vectors.iter().map(|it| it.residual_px(model)), 0.5);
    // A fixed seed, so that a pair gives the same result on every run.
    let mut random = fastrand::Rng::with_seed(1);
    let trials = (0..TRIALS).map(|_| {
        let few = (0..=unknowns / 2).map(|_| random.u32(..vectors.len() as u32) as usize);
        let model = fit(few.map(|at| (&vectors[at], 1.0)));
        (median_px(model), model)
    });
    let (_, best) = trials.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    (0..REFINEMENTS).fold(best, |model, _| {
        let outlier_px = (OUTLIER_MEDIANS * median_px(model)).max(1e-4);
        fit(vectors.iter().map(|vector| {
            let share = (vector.residual_px(model) / outlier_px).min(1.0);
            (vector, (1.0 - share * share).powi(2))
        }))
    })
}

fn fit<'a>(weighted: impl Iterator<Item = (&'a Vector, f64)>) -> CameraModel {
    let mut fit = Fit::new();
    for (vector, weight) in weighted {
        (0..2).for_each(|axis| fit.add(vector.terms[axis], vector.shift_px[axis], weight));
    }
    fit.solve()
}

#[cfg(test)]
mod tests {
    use super::*;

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

//! The camera's own motion: the one smooth field that most of the vectors agree on.
//!
//! The fit with the least median residual is chosen among many fits to a few vectors each, and then refined
//! on all vectors under Tukey's weights. Each part of the frame that has valid vectors gives equally many, so a
//! few marks on a bare road outweigh a car that is valid all over. What moves by itself may fill a third of those parts.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::analysis::field::region::Region;
use crate::analysis::field::rule::{LateCamera, ReadingRule};
use crate::data::Size;
use crate::data::fit::{Fit, quantile};
use crate::engine::{
    CameraFlow, CameraModel, Correction, FieldHandle, HostField, PixelGrid, corrected,
};
use crate::error::{Error, Result};
use crate::settings::CameraMotion;

/// How much work a fit takes.
#[derive(Clone, Copy)]
struct Effort {
    /// About how many vectors are looked at, and how many of each tile enter the fit.
    samples: usize,
    vectors_per_tile: usize,
    trials: usize,
    refinements: usize,
}

const TO_MEASURE: Effort =
    Effort { samples: 6000, vectors_per_tile: 25, trials: 120, refinements: 6 };
/// A picture is steady long before its camera's motion is known well enough to be subtracted from numbers.
const TO_STABILISE: Effort =
    Effort { samples: 1000, vectors_per_tile: 6, trials: 40, refinements: 4 };
const TILES: usize = 48;
/// Tukey's weight reaches 0 at this many times the lower quartile of the residuals. A moving thing pulls on the
/// vectors of a bare surface far around it, which raises the median.
const OUTLIER_QUARTILES: f32 = 5.0;
/// A vector agrees with a fit if it is within this distance, or within the median residual.
const AGREEING_PX: f32 = 1.0;
/// The vectors of a whole scene lie at least this far from their middle, as an rms and in the frame's longer
/// sides. A frame that is valid all over has about twice that.
const MIN_SCENE_SPREAD: f32 = 0.17;
/// Invalid vectors are left out, unless no more than this share of all is valid.
const MIN_VALID_SHARE: f32 = 0.05;
/// What is measured in a restricting rectangle pulls on the vectors around it, so this margin is left out too.
const RECTANGLE_MARGIN_PX: usize = 12;
/// The least share of the frame that a restricting rectangle must leave, and the fewest valid vectors there.
const MIN_OUTSIDE_SHARE: f32 = 0.05;
const MIN_OUTSIDE_VECTORS: usize = 30;

/// What the camera's motion does to the picture from one frame of a pair to the other.
pub(crate) struct CameraStep {
    /// The middle of the frame, and its shift.
    pub place_px: [f32; 2],
    pub shift_px: [f32; 2],
    /// The picture's rotation, clockwise on the screen.
    pub turn_rad: f32,
    /// The share by which the picture grows.
    pub growth: f32,
}

impl CameraStep {
    pub(crate) fn of(camera: &CameraFlow) -> Self {
        let [right, down, zoom, turn, ..] = camera.model;
        let [cos, sin] = [1.0 + zoom * camera.per_px, turn * camera.per_px];
        Self {
            place_px: camera.middle_px,
            shift_px: [right, down],
            turn_rad: sin.atan2(cos),
            growth: sin.hypot(cos) - 1.0,
        }
    }
}

/// A pixel with its u, v and confidence.
type PixelSample = ([usize; 2], [f32; 3]);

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

/// The camera's motion in one field of whole frames. It is fitted once, on the thread that first asks for it.
pub(crate) struct CameraFit {
    field: FieldHandle,
    unknowns: usize,
    effort: Effort,
    /// The rule that says which of the field's vectors are valid.
    rule: ReadingRule,
    /// The restricting rectangle with its margin. What moves there is what the user measures.
    left_out: Option<Region>,
    fitted: OnceLock<Option<Fitted>>,
    /// The fitted motion again, for those who hold no field.
    motion: Arc<OnceLock<CameraFlow>>,
    less_camera: OnceLock<FieldHandle>,
}

#[derive(Clone, Copy)]
struct Fitted {
    motion: CameraFlow,
    /// Whether the vectors that agree on the motion are too far apart to be those of one small thing, or lie
    /// outside a restricting rectangle.
    is_of_scene: bool,
}

impl fmt::Debug for CameraFit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("CameraFit").finish_non_exhaustive()
    }
}

impl CameraFit {
    /// Refuses a restricting rectangle that leaves no room for a fit around it.
    pub fn check_room(rectangle: &Region, size: Size) -> Result<()> {
        let left_out = rectangle.with_margin(RECTANGLE_MARGIN_PX, size);
        if outside_pixels(&left_out, size) as f32 >= MIN_OUTSIDE_SHARE * size.pixels() as f32 {
            return Ok(());
        }
        Err(Error::Invalid(
            "the camera's motion is fitted outside the rectangle that restricts the computation, and that \
             covers nearly all of the frame; make it smaller, or do not let it restrict"
                .into(),
        ))
    }

    /// A fit that has yet to be made; `None` if all motion is kept.
    pub fn new(
        field: &FieldHandle,
        kind: CameraMotion,
        rule: ReadingRule,
        rectangle: Option<&Region>,
    ) -> Option<Self> {
        let unknowns = match kind {
            CameraMotion::Keep => return None,
            CameraMotion::Shift => 2,
            CameraMotion::Turn => 4,
            CameraMotion::Perspective => 8,
        };
        let left_out = rectangle.map(|it| it.with_margin(RECTANGLE_MARGIN_PX, field.size()));
        let (fitted, motion, less_camera) = Default::default();
        Some(Self {
            field: field.clone(),
            unknowns,
            effort: TO_MEASURE,
            rule,
            left_out,
            fitted,
            motion,
            less_camera,
        })
    }

    /// A quicker fit of a shift, a roll and a zoom, which only moves a picture.
    pub fn to_stabilise(field: &FieldHandle, rule: &ReadingRule) -> Option<Self> {
        let fit = Self::new(field, CameraMotion::Turn, rule.clone(), None)?;
        Some(Self { effort: TO_STABILISE, ..fit })
    }

    /// The camera's motion; `None` if nothing outside a restricting rectangle shows it.
    pub fn motion(&self) -> Result<Option<CameraFlow>> {
        Ok(self.fitted()?.map(|it| it.motion))
    }

    /// The camera's motion, without waiting for the flow.
    pub fn late_motion(&self) -> LateCamera {
        LateCamera(Some(self.motion.clone()))
    }

    /// The camera's motion; `None` also if it may be that of one thing before a bare background.
    pub fn motion_of_scene(&self) -> Result<Option<CameraFlow>> {
        Ok(self.fitted()?.filter(|it| it.is_of_scene).map(|it| it.motion))
    }

    fn fitted(&self) -> Result<Option<Fitted>> {
        if let Some(fitted) = self.fitted.get() {
            return Ok(*fitted);
        }
        let fitted = self.fit()?;
        fitted.iter().for_each(|fitted| _ = self.motion.set(fitted.motion));
        Ok(*self.fitted.get_or_init(|| fitted))
    }

    /// The field less the camera's motion. Where that is not known, no vector has any confidence.
    pub fn less_camera(&self) -> Result<&FieldHandle> {
        if let Some(less_camera) = self.less_camera.get() {
            return Ok(less_camera);
        }
        let less_camera = match self.motion()? {
            Some(motion) => corrected(&self.field, Correction::LessCamera(motion))?,
            None => Arc::new(HostField::new(self.field.size())),
        };
        Ok(self.less_camera.get_or_init(|| less_camera))
    }

    fn fit(&self) -> Result<Option<Fitted>> {
        let (size @ Size { width, height }, rule) = (self.field.size(), &self.rule);
        let pixels = self.left_out.as_ref().map_or(size.pixels(), |it| outside_pixels(it, size));
        let stride = (pixels / self.effort.samples).isqrt().max(1);
        let [columns, rows] =
            [width, height].map(|side| ((side - 1) % stride / 2..side).step_by(stride).collect());
        let pixel_grid = PixelGrid { columns, rows };
        let mut samples: Vec<_> =
            pixel_grid.pixels().zip(self.field.samples(&pixel_grid)?).collect();
        samples.retain(|&([x, y], _)| {
            rule.is_measured([x, y]) && !self.left_out.as_ref().is_some_and(|it| it.has_pixel(x, y))
        });
        // What lies beyond the horizon of a plane has no real units, but shows the camera's motion well.
        let is_valid = |&(_, [.., confidence]): &PixelSample| rule.is_confident(confidence);
        let valid = Vec::from_iter(samples.iter().copied().filter(is_valid));
        let is_restricted = self.left_out.is_some();
        if samples.is_empty() || is_restricted && valid.len() < MIN_OUTSIDE_VECTORS {
            return Ok(None);
        }
        let frame = CameraFlow {
            model: CameraModel::default(),
            middle_px: [width, height].map(|side| side as f32 / 2.0),
            per_px: 2.0 / width.max(height) as f32,
        };
        let vectors = |samples: Vec<PixelSample>| {
            Vec::from_iter(evened_out(samples, pixels, self.effort.vectors_per_tile).map(
                |(pixel, [u, v, _])| Vector {
                    place: frame.place(pixel.map(|at| at as f32)),
                    shift_px: [u, v],
                },
            ))
        };
        let has_enough =
            is_restricted || valid.len() as f32 > MIN_VALID_SHARE * samples.len() as f32;
        let valid = vectors(valid);
        let model = match has_enough {
            true => robust_fit(&valid, self.unknowns, self.effort),
            false => robust_fit(&vectors(samples), self.unknowns, self.effort),
        };
        let is_of_scene = is_restricted || has_enough && spread(&valid, &model) >= MIN_SCENE_SPREAD;
        Ok(Some(Fitted { motion: CameraFlow { model, ..frame }, is_of_scene }))
    }
}

/// How far the vectors that agree with a model lie from their middle, as an rms and in the frame's longer sides.
fn spread(vectors: &[Vector], model: &CameraModel) -> f32 {
    let within_px2 =
        quantile(vectors.iter().map(|it| it.residual_px2(model)), 0.5).max(AGREEING_PX.powi(2));
    let agreeing = Vec::from_iter(vectors.iter().filter(|it| it.residual_px2(model) <= within_px2));
    let variances = [0, 1].map(|axis| {
        let mean = |power: i32| {
            agreeing.iter().map(|it| it.place[axis].powi(power)).sum::<f32>()
                / agreeing.len() as f32
        };
        mean(2) - mean(1).powi(2)
    });
    0.5 * (variances[0] + variances[1]).sqrt()
}

/// `count` samples of each tile that has any, where the samples are spread over so many pixels.
fn evened_out(
    samples: Vec<PixelSample>,
    pixels: usize,
    count: usize,
) -> impl Iterator<Item = PixelSample> {
    let (side_px, mut tiles) = ((pixels / TILES).isqrt().max(1), BTreeMap::<_, Vec<_>>::new());
    for sample @ (pixel, _) in samples {
        tiles.entry(pixel.map(|at| at / side_px)).or_default().push(sample);
    }
    tiles.into_values().flat_map(move |tile| {
        (0..count).map(move |at| tile[(2 * at + 1) * tile.len() / (2 * count)])
    })
}

fn outside_pixels(region: &Region, size: Size) -> usize {
    size.pixels() - region.size().pixels()
}

fn robust_fit(vectors: &[Vector], unknowns: usize, effort: Effort) -> CameraModel {
    let median_px2 =
        |model: &CameraModel| quantile(vectors.iter().map(|it| it.residual_px2(model)), 0.5);
    // A fixed seed, so that a pair gives the same result on every run.
    let mut random = fastrand::Rng::with_seed(1);
    let (mut best, mut best_px2) = (CameraModel::default(), f32::INFINITY);
    for _ in 0..effort.trials {
        let few = (0..=unknowns / 2).map(|_| random.u32(..vectors.len() as u32) as usize);
        let model = fit(few.map(|at| (&vectors[at], 1.0)), unknowns);
        // Counting is far quicker than finding the median, and tells whether that is lower.
        if vectors.iter().filter(|it| it.residual_px2(&model) < best_px2).count()
            > vectors.len() / 2
        {
            (best, best_px2) = (model, median_px2(&model));
        }
    }
    (0..effort.refinements).fold(best, |model, _| {
        let quartile_px2 = quantile(vectors.iter().map(|it| it.residual_px2(&model)), 0.25);
        let outlier_px2 = (OUTLIER_QUARTILES.powi(2) * quartile_px2).max(1e-8);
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
    use super::*;
    use crate::settings::Config;

    fn subtract_camera_motion(kind: CameraMotion, size: Size, field: &mut [[f32; 3]]) {
        let flow_px = field.iter().map(|&[u, v, _]| [u, v]).collect();
        let confidence = field.iter().map(|&[.., confidence]| confidence).collect();
        let stored: FieldHandle =
            Arc::new(HostField { size, flow_px, confidence, compute_ms: 0.0 });
        let fit = CameraFit::new(&stored, kind, ReadingRule::new(&Config::default(), size), None)
            .unwrap();
        let all = Region::whole(size).pixel_grid();
        field.copy_from_slice(&fit.less_camera().unwrap().samples(&all).unwrap());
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

//! What an object looks like in its key frame, and how it is found in another frame.
//!
//! Every frame is compared with this one picture, so errors do not add up along the way.

use std::borrow::Cow;

use rayon::prelude::*;

use super::cutout::Cutout;
use super::pose::Pose;
use crate::data::fit::Fit;
use crate::data::raster::Raster;
use crate::data::{Frame, Size};
use crate::settings::Shape;

/// A template has at most this many samples to either side of its middle.
const MAX_REACH: usize = 12;
/// A point probe takes the smallest reach whose weakest direction has this share of the texture of the best
/// reach, and of its own strongest direction. A straight edge could slide along itself.
const REACHES_PX: [f32; 7] = [8.0, 12.0, 18.0, 24.0, 36.0, 48.0, 72.0];
const MIN_TEXTURE_SHARE: f32 = 0.35;
/// The Gaussian window's sigma, as a share of the reach. The middle counts most, as the rim holds background.
const WINDOW_SIGMA: f32 = 0.6;
/// A match has no less than this share of the template's contrast, and no more than its inverse.
const MIN_CONTRAST_SHARE: f32 = 0.4;
/// The most places that a search offers.
const MAX_PLACES: usize = 8;
const ALIGNMENTS: usize = 10;
const SETTLED_PX: f32 = 0.005;
/// How strongly a change of shape is held back, against a sample's squared error in contrasts.
const STIFFNESS: f64 = 0.05;
/// The number of neighbouring samples that share their noise, since a cutout is smoothed.
const SAMPLES_PER_ERROR: f32 = 12.0;
/// The uncertainty that interpolating leaves in a perfect match, in steps between samples.
const MIN_UNCERTAINTY_STEPS: f32 = 0.01;
/// An object has left the frame if the part in view fixes its place this many times worse than the whole does.
const MAX_DEVIATION_OF_PART: f32 = 2.0;

#[derive(Clone)]
pub(super) struct Template {
    /// The number of samples to either side of the middle, along x and y, and the pixels between two samples.
    reach: [usize; 2],
    pub step_px: usize,
    /// The template's samples, row by row.
    samples: Vec<TemplateSample>,
    /// The standard deviation of the template's luma.
    contrast: f32,
    /// The variance of a match's place, for each squared contrast by which the match differs.
    variance_per_misfit_px2: f32,
}

#[derive(Clone, Copy)]
struct TemplateSample {
    offset_px: [f32; 2],
    /// The weight under the window. The weights of a template sum to 1.
    weight: f32,
    /// The luma less the template's mean, divided by its contrast.
    luma: f32,
    /// The slopes of the luma itself per pixel, along x and y.
    slopes: [f32; 2],
}

/// Whether a sample counts as in the frame. It must lie a step inside, since the smoothing repeats the frame's edge.
/// A template with a short `reach` along an axis cannot spare so much.
fn is_in_view(size: Size, place_px: [f32; 2], step_px: f32, reach: [usize; 2]) -> bool {
    [size.width, size.height].into_iter().enumerate().all(|(axis, side)| {
        let margin_px = step_px * (0.25 * reach[axis] as f32).min(1.0);
        (margin_px..=side as f32 - margin_px).contains(&(place_px[axis] + 0.5))
    })
}

impl Template {
    /// The template of what a shape lies on; `None` if that is outside the frame, or blank.
    pub fn of(frame: &Frame, shape: &Shape) -> Option<Self> {
        let middle_px = shape.middle_px();
        if let Shape::Rectangle([a, b]) = shape {
            let reach_px = [0, 1].map(|axis| (0.5 * (a[axis] - b[axis]).abs()).max(3.0));
            return Self::with_texture(frame, middle_px, reach_px, [0.0; 2])
                .map(|(template, _)| template);
        }
        let all: Vec<_> = REACHES_PX
            .iter()
            .filter_map(|&it| Self::with_texture(frame, middle_px, [it; 2], [0.0; 2]))
            .collect();
        let most = all.iter().map(|(_, [least, _])| *least).fold(0.0, f32::max);
        let is_enough =
            |[least, own]: [f32; 2]| least == most || least >= MIN_TEXTURE_SHARE * most.max(own);
        all.into_iter().find(|(_, texture)| is_enough(*texture)).map(|(template, _)| template)
    }

    /// A template of this one's size around a place, smeared along a streak and widened to hold that.
    pub fn smeared(&self, frame: &Frame, middle_px: [f32; 2], streak_px: [f32; 2]) -> Option<Self> {
        let reach_px = [0, 1]
            .map(|axis| (self.reach[axis] * self.step_px) as f32 + 0.5 * streak_px[axis].abs());
        Self::with_texture(frame, middle_px, reach_px, streak_px).map(|(template, _)| template)
    }

    /// A template, and its texture: the change per sample in its weakest and its strongest direction.
    fn with_texture(
        frame: &Frame,
        middle_px: [f32; 2],
        reach_px: [f32; 2],
        streak_px: [f32; 2],
    ) -> Option<(Self, [f32; 2])> {
        let longest_px = reach_px[0].max(reach_px[1]);
        let step_px = (longest_px / MAX_REACH as f32).ceil() as usize;
        let margin_px = 0.5 * streak_px[0].hypot(streak_px[1]);
        let cutout =
            Cutout::of(frame, middle_px, longest_px + margin_px, step_px)?.smeared(streak_px);
        let pose = Pose::at(middle_px);
        let reach = reach_px.map(|it| ((it / step_px as f32).round() as usize).max(1));
        let along =
            |axis: usize| (0..=2 * reach[axis]).map(move |at| at as f32 - reach[axis] as f32);
        let sample = |[x, y]: [f32; 2]| {
            let (offset_px, distance) = (
                [x, y].map(|it| it * step_px as f32),
                (x / reach[0] as f32).hypot(y / reach[1] as f32),
            );
            let place_px = pose.place_px(offset_px);
            let is_seen = is_in_view(frame.layout().size, place_px, step_px as f32, reach);
            TemplateSample {
                offset_px,
                weight: if is_seen {
                    (-0.5 * (distance / WINDOW_SIGMA).powi(2)).exp()
                } else {
                    0.0
                },
                luma: cutout.at(place_px),
                slopes: cutout.slopes_at(place_px),
            }
        };
        let samples = along(1).flat_map(|y| along(0).map(move |x| [x, y])).map(sample).collect();
        Self::of_samples(reach, step_px, samples)
    }

    /// The part of the template that lies in a frame of this size; `None` if that does not fix the object's place.
    pub fn part_in_view(&self, size: Size, pose: &Pose) -> Option<Cow<'_, Self>> {
        let step_px = self.step_px as f32 * pose.stretch();
        let is_seen = |it: &TemplateSample| {
            is_in_view(size, pose.place_px(it.offset_px), step_px, self.reach)
        };
        if self.samples.iter().all(|it| it.weight == 0.0 || is_seen(it)) {
            return Some(Cow::Borrowed(self));
        }
        let samples = self.samples.iter().map(|it| TemplateSample {
            weight: if is_seen(it) { it.weight } else { 0.0 },
            luma: it.luma * self.contrast,
            ..*it
        });
        let (part, _) = Self::of_samples(self.reach, self.step_px, samples.collect())?;
        let deviation = |it: &Self| it.variance_per_misfit_px2.sqrt() / it.contrast;
        (deviation(&part) < MAX_DEVIATION_OF_PART * deviation(self)).then_some(Cow::Owned(part))
    }

    /// [`Self::with_texture`], from samples whose weights and lumas are not normalised yet.
    fn of_samples(
        reach: [usize; 2],
        step_px: usize,
        mut samples: Vec<TemplateSample>,
    ) -> Option<(Self, [f32; 2])> {
        let weights: f32 = samples.iter().map(|it| it.weight).sum();
        samples.iter_mut().for_each(|it| it.weight /= weights);
        let mean_of = |part: &dyn Fn(&TemplateSample) -> f32| {
            samples.iter().map(|it| it.weight * part(it)).sum::<f32>()
        };
        let mean = mean_of(&|it| it.luma);
        let contrast = mean_of(&|it| (it.luma - mean).powi(2)).sqrt();
        let [xx, xy, yy] =
            [[0, 0], [0, 1], [1, 1]].map(|[a, b]| mean_of(&|it| it.slopes[a] * it.slopes[b]));
        let texture = [-1.0, 1.0].map(|sign| {
            (xx.midpoint(yy) + sign * (0.5 * (xx - yy)).hypot(xy)).max(0.0).sqrt() * step_px as f32
        });
        let errors = (mean_of(&|it| it.weight).recip() / SAMPLES_PER_ERROR).max(1.0);
        samples.iter_mut().for_each(|it| it.luma = (it.luma - mean) / contrast);
        let variance_per_misfit_px2 =
            texture.map(|it| (contrast * step_px as f32 / it).powi(2)).iter().sum::<f32>() / errors;
        let template = Self { reach, step_px, samples, contrast, variance_per_misfit_px2 };
        (contrast > 1e-4 * mean.abs()).then_some((template, texture))
    }

    /// The uncertainty of a match's place, from what its score leaves unexplained and from the texture.
    pub fn uncertainty_px(&self, pose: &Pose, score: f32) -> f32 {
        let variance_px2 = 2.0 * (1.0 - score) * self.variance_per_misfit_px2;
        pose.stretch() * variance_px2.sqrt().hypot(MIN_UNCERTAINTY_STEPS * self.step_px as f32)
    }

    /// The template's reach along its longer side.
    pub fn reach_px(&self) -> f32 {
        (self.reach[0].max(self.reach[1]) * self.step_px) as f32
    }

    /// The poses at the best whole shifts within a radius, the best first. Each is better than the shifts next
    /// to it. `cost` is what a distance takes from a correlation.
    pub fn search(
        &self,
        cutout: &Cutout,
        around: &Pose,
        radius_px: f32,
        cost: impl Fn(f32) -> f32 + Sync,
    ) -> Vec<Pose> {
        let step_px = self.step_px as f32;
        let radius = (radius_px / (step_px * around.stretch())).ceil() as usize;
        let [width, height] = self.reach.map(|reach| 2 * (reach + radius) + 1);
        let (mut area, level) =
            (Raster::filled(Size::new(width, height), 0.0), cutout.at(around.middle_px));
        area.rows_mut_for(4).for_each(|(y, row)| {
            for (x, luma) in row.iter_mut().enumerate() {
                let offset_px = [x as f32 - (width / 2) as f32, y as f32 - (height / 2) as f32]
                    .map(|it| it * step_px);
                *luma = cutout.at(around.place_px(offset_px)) - level;
            }
        });
        let offset_px = |shift: [usize; 2]| shift.map(|at| (at as f32 - radius as f32) * step_px);
        // The sums are vectorised, and so cost an eighth.
        let mut scores = Raster::filled(Size::new(2 * radius + 1, 2 * radius + 1), 0.0);
        scores.rows_mut_for(self.samples.len() / 8 + 1).for_each(|(top, scores)| {
            let [mut sums, mut squares, mut products] = [(); 3].map(|()| vec![0.0; 2 * radius + 1]);
            for (down, samples) in self.samples.chunks(2 * self.reach[0] + 1).enumerate() {
                for (right, &TemplateSample { weight, luma: own, .. }) in samples.iter().enumerate()
                {
                    let totals = sums.iter_mut().zip(&mut squares).zip(&mut products);
                    for (((sum, square), product), &luma) in
                        totals.zip(&area.row(top + down)[right..])
                    {
                        let part = weight * luma;
                        (*sum, *square, *product) =
                            (*sum + part, *square + part * luma, *product + part * own);
                    }
                }
            }
            for (left, score) in scores.iter_mut().enumerate() {
                let [x, y] = offset_px([left, top]);
                let distance_px = (x * x + y * y).sqrt() * around.stretch();
                *score =
                    self.correlation(sums[left], squares[left], products[left]) - cost(distance_px);
            }
        });
        let shifts = (0..=2 * radius).flat_map(|top| (0..=2 * radius).map(move |left| [left, top]));
        let score_at = |[left, top]: [usize; 2], [right, down]: [isize; 2]| {
            scores.at(left as isize + right, top as isize + down)
        };
        let mut peaks =
            Vec::from_iter(shifts.map(|it| (score_at(it, [0, 0]), it)).filter(|&(own, shift)| {
                (-1..=1).all(|down| (-1..=1).all(|right| score_at(shift, [right, down]) <= own))
            }));
        peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let pose = |&(_, shift): &(f32, [usize; 2])| Pose {
            middle_px: around.place_px(offset_px(shift)),
            ..*around
        };
        peaks.iter().take(MAX_PLACES).map(pose).collect()
    }

    /// The ZNCC, from the means of the luma, of its square and of its product with the template's. The score
    /// is lowered where the contrast is far from the template's.
    #[inline]
    fn correlation(&self, mean: f32, square: f32, product: f32) -> f32 {
        let contrast = (square - mean * mean).max(1e-12).sqrt();
        let share = (contrast / self.contrast).min(self.contrast / contrast);
        (product / contrast).min(1.0) * (share / MIN_CONTRAST_SHARE).min(1.0)
    }

    pub fn score(&self, cutout: &Cutout, pose: &Pose) -> f32 {
        let [mean, square, product] = self.moments(cutout, pose);
        self.correlation(mean, square, product)
    }

    /// The three means that [`Self::correlation`] takes, with the luma counted from its value in the middle.
    fn moments(&self, cutout: &Cutout, pose: &Pose) -> [f32; 3] {
        let level = cutout.at(pose.middle_px);
        self.samples.iter().fold([0.0; 3], |[mean, square, product], it| {
            let luma = cutout.at(pose.place_px(it.offset_px)) - level;
            [
                mean + it.weight * luma,
                square + it.weight * luma * luma,
                product + it.weight * luma * it.luma,
            ]
        })
    }

    /// Refines a pose by Lucas-Kanade, with a gain and an offset. With 4 unknowns the pose only shifts, and
    /// with 8 it also rotates, grows and shears.
    pub fn align<const UNKNOWNS: usize>(&self, cutout: &Cutout, mut pose: Pose) -> Pose {
        let (reach_px, step_px) = (self.reach_px(), self.step_px as f32);
        for _ in 0..ALIGNMENTS {
            let mut fit = Fit::<UNKNOWNS>::new();
            let [mean, square, _] = self.moments(cutout, &pose);
            let (level, contrast) =
                (cutout.at(pose.middle_px) + mean, (square - mean * mean).max(1e-12).sqrt());
            for TemplateSample { offset_px, weight, luma, .. } in &self.samples {
                let (place_px, [right, down]) =
                    (pose.place_px(*offset_px), offset_px.map(|it| it / reach_px));
                let [x, y] = cutout.slopes_at(place_px).map(|slope| slope / contrast);
                let terms = [x, y, -1.0, -luma, x * right, y * right, x * down, y * down];
                let misfit = (level - cutout.at(place_px)) / contrast;
                fit.add(
                    std::array::from_fn(|at| terms[at].into()),
                    misfit.into(),
                    (*weight).into(),
                );
            }
            for own in 4..UNKNOWNS {
                fit.add(
                    std::array::from_fn(|at| f64::from(at == own)),
                    0.0,
                    STIFFNESS / f64::from(reach_px).powi(2),
                );
            }
            let mut steps_px = [0.0; 8];
            steps_px
                .iter_mut()
                .zip(fit.solve())
                .for_each(|(to, step)| *to = (step as f32).clamp(-step_px, step_px));
            for axis in 0..2 {
                pose.middle_px[axis] += steps_px[axis];
                (0..2).for_each(|own| {
                    pose.axes[own][axis] += steps_px[4 + 2 * own + axis] / reach_px
                });
            }
            if steps_px[..2].iter().chain(&steps_px[4..]).all(|step_px| step_px.abs() < SETTLED_PX)
            {
                break;
            }
        }
        pose
    }
}

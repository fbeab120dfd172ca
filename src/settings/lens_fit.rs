//! Fits a lens to control points and to lines that are straight in the scene, as far as they give evidence of one.
//!
//! Errors are distances in the image, where a click errs alike everywhere. Places count from the frame's middle, in
//! units of half its diagonal, which also stands in for the focal length: a view of a plane does not tell that.

use std::array::from_fn;
use std::ops::Range;

use super::lens::Lens;
use crate::data::distortion::Distortion;
use crate::data::fit::{Fit, dot};
use crate::data::homography::{Homography, Point, centroid};

/// The unknowns: eight that correct the view of the plane, then k1, k2, and the centre's x and y.
type Unknowns = [f64; 12];
const OF_PLANE: Range<usize> = 0..8;
const K1: usize = 8;
const K2: usize = 9;
const CENTRE: usize = 10;
/// The lenses that are tried, each by its unknowns, the simplest first.
const MODELS: [&[usize]; 4] =
    [&[K1], &[K1, K2], &[K1, CENTRE, CENTRE + 1], &[K1, K2, CENTRE, CENTRE + 1]];
/// The greatest chance that noise alone fits as much better as a lens does: for the simplest one, for another one
/// where the simplest was no better than none, and for a lens that refines another.
const MAX_CHANCE: f64 = 1e-3;
const MAX_CHANCE_OF_ELABORATE: f64 = 1e-4;
const MAX_CHANCE_OF_REFINEMENT: f64 = 1e-2;
/// No mark is taken to be more exact than this, and a click on a line is taken to err by this at least.
const MIN_NOISE_PX: f64 = 0.1;
const CLICK_NOISE_PX: f64 = 1.0;
/// Lines that bend by so many deviations of their clicks show a lens, however few the clicks are.
const MIN_BEND_DEVIATIONS: f64 = 4.0;
/// The error of lengths, for a misfit as large as the marks' spread. It is fitted to generated views.
const ERROR_PER_MISFIT: f64 = 3.0;
const MAX_STEPS: usize = 40;
const MAX_HALVINGS: i32 = 12;

/// A lens and a view of the plane.
pub(super) struct FittedView {
    pub lens: Option<Lens>,
    /// Where the view puts each control point, in ideal pixels.
    pub ideal_px: Vec<Point>,
}

/// What the marks tell.
pub(super) struct LensFit {
    pub best: FittedView,
    /// For each unknown, a view that is one standard deviation off. Their errors are independent.
    pub deviated: Vec<FittedView>,
    /// The deviation of the marks from the fit along one axis. It is 0 if they only just fix it.
    pub misfit_px: f64,
    /// The share by which a length is uncertain everywhere, for the misfit and for what is not known of the lens.
    pub error_share: f64,
}

/// Marks in a frame, in the fit's own coordinates.
#[derive(Clone)]
pub(super) struct Marks {
    middle_px: Point,
    unit_px: f64,
    /// Each control point's place in the image, and where a first view of the plane puts it.
    points: Vec<[Point; 2]>,
    lines: Vec<Vec<Point>>,
}

#[derive(Clone, Copy)]
struct Solution {
    /// The unknowns of the lens that were fitted.
    model: &'static [usize],
    unknowns: Unknowns,
    /// The sum of the squared errors, and the number of equations beyond the unknowns.
    squares_px2: f64,
    freedom: f64,
}

impl Solution {
    fn variance_px2(&self) -> f64 {
        if self.freedom > 0.0 { self.squares_px2 / self.freedom } else { 0.0 }
    }

    /// The chance that noise alone fits so much better than a `simpler` solution, by Fisher's F-test. It is exact
    /// for two more unknowns, and too high for one.
    fn chance_against(&self, simpler: &Self) -> f64 {
        let squares_px2 = self.squares_px2.max(self.freedom * MIN_NOISE_PX.powi(2));
        (squares_px2 / simpler.squares_px2).powf(0.5 * self.freedom)
    }

    /// By how many deviations of a click the marks fit better than a `simpler` solution.
    fn deviations_against(&self, simpler: &Self, min_noise_px: f64) -> f64 {
        let variance_px2 = self.variance_px2().max(min_noise_px.powi(2));
        ((simpler.squares_px2 - self.squares_px2) / variance_px2).sqrt()
    }
}

impl Marks {
    /// `points_px` has each control point's pixel, and the pixel where any rough view of the plane puts it.
    /// `corners_px` are two opposite corners of the frame.
    pub fn new(points_px: &[[Point; 2]], lines_px: &[Vec<Point>], corners_px: [Point; 2]) -> Self {
        let ([a, b], middle_px) = (corners_px, centroid(corners_px.into_iter()));
        let unit_px = (0.5 * (a[0] - b[0]).hypot(a[1] - b[1])).max(20.0).round();
        let own =
            |place_px: &Point| [0, 1].map(|axis| (place_px[axis] - middle_px[axis]) / unit_px);
        Self {
            middle_px,
            unit_px,
            points: points_px.iter().map(|pair| pair.each_ref().map(own)).collect(),
            lines: lines_px.iter().map(|line| line.iter().map(own).collect()).collect(),
        }
    }

    /// Fits the plane and the lines, through the simplest lens that they give evidence of if `may_find_lens`.
    pub fn fit(&self, may_find_lens: bool) -> LensFit {
        let plain = self.solve(&[], [0.0; 12]);
        let (mut with_lens, mut start) = (None::<Solution>, plain);
        for model in MODELS.into_iter().filter(|_| may_find_lens) {
            let tried = self.solve(model, with_lens.unwrap_or(start).unknowns);
            let is_better = match &with_lens {
                _ if tried.freedom < 0.0 => false,
                Some(simpler) => tried.chance_against(simpler) < MAX_CHANCE_OF_REFINEMENT,
                None => self.shows_lens(&tried, &plain, model.len() == 1),
            };
            with_lens = Some(tried).filter(|_| is_better).or(with_lens);
            start = if model.len() == 1 { tried } else { start };
        }
        let best = with_lens.unwrap_or(plain);
        let misfit_px = best.variance_px2().sqrt();
        let min_noise_px = if best.freedom > 0.0 { 0.0 } else { CLICK_NOISE_PX };
        // Over a frame, a lens changes lengths by about k1.
        let of_lens = with_lens
            .map_or(0.0, |it| it.unknowns[K1].abs() / it.deviations_against(&plain, min_noise_px));
        let noise = misfit_px.max(min_noise_px) / self.unit_px;
        let deviated = self.deviations(&best).into_iter().map(|deviation| {
            self.view(best.model, &from_fn(|at| best.unknowns[at] + noise * deviation[at]))
        });
        LensFit {
            best: self.view(best.model, &best.unknowns),
            deviated: deviated.collect(),
            misfit_px,
            error_share: (ERROR_PER_MISFIT * misfit_px / self.spread_px()).hypot(of_lens),
        }
    }

    fn view(&self, model: &[usize], unknowns: &Unknowns) -> FittedView {
        let in_px =
            |place: Point| [0, 1].map(|axis| self.middle_px[axis] + self.unit_px * place[axis]);
        FittedView {
            lens: (!model.is_empty()).then(|| Lens {
                focal_px: [self.unit_px as f32; 2],
                centre_px: in_px([unknowns[CENTRE], unknowns[CENTRE + 1]]).map(|at| at as f32),
                distortion: [unknowns[K1] as f32, unknowns[K2] as f32, 0.0, 0.0, 0.0],
            }),
            ideal_px: self
                .points
                .iter()
                .map(|&[_, rough]| in_px(viewed(unknowns, rough)))
                .collect(),
        }
    }

    /// Changes of the unknowns that each change the errors by a length of 1, and at right angles to each other. They
    /// are found by Gram and Schmidt's method.
    fn deviations(&self, Solution { model, unknowns, .. }: &Solution) -> Vec<Unknowns> {
        let slopes = self.slopes(model, unknowns, &self.errors(unknowns));
        let product = |a: Unknowns, b: Unknowns| -> f64 {
            slopes.iter().map(|&row| dot(row, a) * dot(row, b)).sum()
        };
        let mut found: Vec<Unknowns> = Vec::new();
        for own in self.free(model) {
            let change =
                found.iter().fold(from_fn(|at| f64::from(at == own)), |change, &earlier| {
                    let share = product(change, earlier);
                    from_fn(|at| change[at] - share * earlier[at])
                });
            let length = product(change, change).sqrt();
            found.extend(length.is_normal().then(|| change.map(|it| it / length)));
        }
        found
    }

    /// Whether a lens fits so much better than none that neither noise nor one wrong control point is the cause.
    fn shows_lens(&self, tried: &Solution, plain: &Solution, is_simplest: bool) -> bool {
        let max_chance = if is_simplest { MAX_CHANCE } else { MAX_CHANCE_OF_ELABORATE };
        let has_bent_lines = is_simplest
            && !self.lines.is_empty()
            && tried.deviations_against(plain, CLICK_NOISE_PX) > MIN_BEND_DEVIATIONS;
        let fits_worse_without = |point: usize| {
            let mut others = self.clone();
            others.points.remove(point);
            others.solve(&[], plain.unknowns).squares_px2 > tried.squares_px2
        };
        (has_bent_lines || tried.chance_against(plain) < max_chance)
            && (self.points.len() <= 4 || (0..self.points.len()).all(fits_worse_without))
    }

    /// The rms distance of the marks from the middle of their own plane or line.
    fn spread_px(&self) -> f64 {
        let points = Vec::from_iter(self.points.iter().map(|pair| pair[0]));
        let squares = Vec::from_iter(self.lines.iter().chain([&points]).flat_map(|group| {
            let [x, y] = centroid(group.iter().copied());
            group.iter().map(move |place| (place[0] - x).powi(2) + (place[1] - y).powi(2))
        }));
        (self.unit_px * (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()).max(1.0)
    }

    /// The unknowns that are fitted along with a lens's `model`.
    fn free(&self, model: &[usize]) -> impl Iterator<Item = usize> {
        OF_PLANE.filter(|_| !self.points.is_empty()).chain(model.iter().copied())
    }

    /// How each of the `errors` at these `unknowns` changes with each free one.
    fn slopes(&self, model: &[usize], unknowns: &Unknowns, errors: &[f64]) -> Vec<Unknowns> {
        const NUDGE: f64 = 1e-6;
        let mut slopes = vec![[0.0; 12]; errors.len()];
        for at in self.free(model) {
            let mut nudged = *unknowns;
            nudged[at] += NUDGE;
            for ((slopes, nudged), own) in slopes.iter_mut().zip(self.errors(&nudged)).zip(errors) {
                slopes[at] = (nudged - own) / NUDGE;
            }
        }
        slopes
    }

    /// Finds the view of the plane and the unknowns of a lens's `model` by Gauss and Newton's method.
    fn solve(&self, model: &'static [usize], mut unknowns: Unknowns) -> Solution {
        (K1..unknowns.len()).filter(|at| !model.contains(at)).for_each(|at| unknowns[at] = 0.0);
        let squares = |errors: &[f64]| errors.iter().map(|it| it * it).sum::<f64>();
        let mut errors = self.errors(&unknowns);
        for _ in 0..MAX_STEPS {
            let mut fit = Fit::new();
            self.slopes(model, &unknowns, &errors)
                .into_iter()
                .zip(&errors)
                .for_each(|(slopes, error)| fit.add(slopes, -error, 1.0));
            let step = fit.solve();
            let mut tries = (0..MAX_HALVINGS).map(|halvings| {
                let next = from_fn(|at| unknowns[at] + step[at] * 0.5_f64.powi(halvings));
                (next, self.errors(&next))
            });
            let better = tries.find(|(_, next)| squares(next) < (1.0 - 1e-6) * squares(&errors));
            let Some(better) = better else { break };
            (unknowns, errors) = better;
        }
        let freedom =
            errors.len() as f64 - (self.free(model).count() + 2 * self.lines.len()) as f64;
        Solution { model, unknowns, squares_px2: squares(&errors) * self.unit_px.powi(2), freedom }
    }

    /// How far each control point misses along x and y, and how far each point of a line lies beside it.
    fn errors(&self, unknowns: &Unknowns) -> Vec<f64> {
        let distortion = Distortion([unknowns[K1], unknowns[K2], 0.0, 0.0, 0.0]);
        let centred = |[x, y]: Point| [x - unknowns[CENTRE], y - unknowns[CENTRE + 1]];
        let mut errors = Vec::new();
        for &[marked, rough] in &self.points {
            let ([x, y], slopes) = distortion.distort(centred(viewed(unknowns, rough)));
            // A point beyond the fold of the model could not be mapped back.
            let is_folded = slopes[0][0] * slopes[1][1] <= slopes[0][1] * slopes[1][0];
            let [marked_x, marked_y] = if is_folded { [f64::NAN; 2] } else { centred(marked) };
            errors.extend([x - marked_x, y - marked_y]);
        }
        for line in &self.lines {
            let ideals = Vec::from_iter(line.iter().map(|&marked| {
                let found = distortion.undistort(centred(marked), centred(marked));
                found.unwrap_or(([f64::NAN; 2], [[f64::NAN; 2]; 2]))
            }));
            let level_from_ideal = levelling(&Vec::from_iter(ideals.iter().map(|it| it.0)));
            let beside = |place: Point| level_from_ideal.map(place)[1];
            errors.extend(ideals.iter().map(|&(ideal @ [x, y], [[a, b], [c, d]])| {
                let own = beside(ideal);
                own / (beside([x + a, y + c]) - own).hypot(beside([x + b, y + d]) - own)
            }));
        }
        errors
    }
}

/// Where the corrected view of the plane puts what the rough one puts at a place.
fn viewed(&[a, b, c, d, e, f, g, h, ..]: &Unknowns, [x, y]: Point) -> Point {
    [x + a * x + b * y + c, y + d * x + e * y + f].map(|at| at / (1.0 + g * x + h * y))
}

/// The rigid map that lays the best line through some places on the x axis, with the first before the last.
fn levelling(places: &[Point]) -> Homography {
    let [middle_x, middle_y] = centroid(places.iter().copied());
    let sum = |term: fn(f64, f64) -> f64| -> f64 {
        places.iter().map(|[x, y]| term(x - middle_x, y - middle_y)).sum()
    };
    let angle_rad = 0.5 * sum(|x, y| 2.0 * x * y).atan2(sum(|x, y| x * x - y * y));
    let level = Homography::shifting([-middle_x, -middle_y]).then(&Homography::turning(-angle_rad));
    let is_backward = level.map(places[0])[0] > level.map(places[places.len() - 1])[0];
    level.then(&Homography::scaling([if is_backward { -1.0 } else { 1.0 }; 2]))
}

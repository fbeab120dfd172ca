//! A line's mean profile over a run, and the integral of the motion across the line.

use std::array::from_fn;
use std::fmt;

use super::line_sums::{Line, LineSums, PlaceSums, total_of};
use super::summary::four_digits;
use crate::analysis::field::rule::{MIN_VALID_SHARE, ReadingRule};
use crate::analysis::field::units::Units;
use crate::analysis::probes::places::PlaceGroup;
use crate::data::fit::{Fit, dot};
use crate::settings::{Calibration, Shape};

/// How far off a bridge over a gap is taken to be, as a share of the rms motion across the line. Before the
/// first mean and after the last, all of that motion may be missing.
const BRIDGE_ERROR_SHARE: f64 = 0.5;

pub(crate) struct MeanProfile<'a> {
    pub name: &'a str,
    pub units: Units,
    pub fields: u64,
    pub places: Vec<ProfilePlace>,
    /// The line's length, in [`Units::length_name`].
    pub length: f64,
    /// The share of that length which has a mean, and the share which lies in gaps between means.
    pub valid_share: f64,
    pub bridged_share: f64,
    /// The discharge and its uncertainty, in [`Units::discharge_name`]; `None` if too little of the line is valid.
    pub discharge: Option<[f64; 2]>,
}

/// The means at one place of a line. They are not numbers if too few of its vectors were valid.
pub(crate) struct ProfilePlace {
    pub image_px: [f32; 2],
    /// The distance along the line from its start, in [`Units::length_name`].
    pub distance: f64,
    /// The share of the fields in which the vector was valid.
    pub valid_share: f32,
    /// u and v, the part that crosses the line, and the uncertainty of these, in [`Units::motion_name`].
    pub motion: [f64; 2],
    pub across: f64,
    pub uncertainty: f64,
}

/// One place's sums: over the whole run, and over each of its periods.
struct PlaceHistory<'a> {
    total: &'a PlaceSums,
    periods: Vec<&'a PlaceSums>,
}

impl PlaceHistory<'_> {
    fn mean(&self) -> [f64; 2] {
        self.total.motion.map(|sum| sum / self.total.weight)
    }

    /// How far a period has pulled the mean away from where it would be without any scatter.
    fn pull(&self, period: usize) -> [f64; 2] {
        let (own, mean) = (self.periods[period], self.mean());
        [0, 1].map(|axis| (own.motion[axis] - own.weight * mean[axis]) / self.total.weight)
    }
}

impl LineSums {
    pub fn profiles(&self) -> Vec<MeanProfile<'_>> {
        let totals = total_of(&self.periods);
        let mut histories = totals.iter().enumerate().map(|(at, total)| PlaceHistory {
            total,
            periods: self.periods.iter().map(|period| &period[at]).collect(),
        });
        Vec::from_iter(self.lines.iter().map(|line| {
            self.profile(line, &Vec::from_iter(histories.by_ref().take(line.places_px.len())))
        }))
    }

    fn profile<'a>(&self, line: &'a Line, histories: &[PlaceHistory<'_>]) -> MeanProfile<'a> {
        let (units, periods) = (self.units, 0..self.periods.len());
        let length_per_px = f64::from(units.length_per_px);
        let (elements, length_px) = line_elements(line, &self.rule.calibration);
        let has_mean = |it: &PlaceHistory<'_>| {
            it.total.count as f64 > f64::from(MIN_VALID_SHARE) * self.fields as f64
        };
        let place = |(element, history): (&LineElement, &PlaceHistory<'_>)| {
            let motion = if has_mean(history) { history.mean() } else { [f64::NAN; 2] };
            let scatter = standard_error(periods.clone().map(|it| length(history.pull(it))));
            let own = measuring_error(&self.rule, history.total, [0.0; 2]);
            ProfilePlace {
                image_px: element.image_px,
                distance: element.distance_px * length_per_px,
                valid_share: history.total.count as f32 / self.fields as f32,
                motion,
                across: dot(motion, element.normal_px) / length(element.normal_px),
                uncertainty: if has_mean(history) { own.hypot(scatter) } else { f64::NAN },
            }
        };
        let places = Vec::from_iter(elements.iter().zip(histories).map(place));

        let valid = Vec::from_iter((0..places.len()).filter(|&at| places[at].across.is_finite()));
        let length_of = |at: usize| length(elements[at].normal_px);
        let valid_px: f64 = valid.iter().map(|&at| length_of(at)).sum();
        let gaps = valid.array_windows().flat_map(|&[before, after]| before + 1..after);
        let bridged_px = gaps.fold(0.0, |sum, at| sum + length_of(at));

        let normals_px = bridged_normals_px(&elements, &valid);
        let integral = |motion_of: &dyn Fn(&PlaceHistory<'_>) -> [f64; 2]| -> f64 {
            valid.iter().map(|&at| dot(motion_of(&histories[at]), normals_px[at])).sum()
        };
        let scatter = standard_error(periods.map(|period| integral(&|it| it.pull(period))));
        let sides_px = PlaceGroup::sides_px(&Shape::Line(line.ends_px), &self.rule.region);
        let measured_px = [sides_px[0] * valid.len() as f32 / places.len() as f32, 0.0];
        let error_at = |at: usize| measuring_error(&self.rule, histories[at].total, measured_px);
        let own: f64 = valid.iter().map(|&at| length(normals_px[at]) * error_at(at)).sum();
        let squares: f64 = valid.iter().map(|&at| length_of(at) * places[at].across.powi(2)).sum();
        let unknown_px = length_px - valid_px - (1.0 - BRIDGE_ERROR_SHARE) * bridged_px;
        let of_gaps = unknown_px * (squares / valid_px).sqrt();

        // A motion can be in a unit of its own, such as km/h.
        let lengths_per_motion =
            length_per_px * f64::from(units.gradient_per_unit) / f64::from(units.motion_per_px);
        let discharge = [integral(&|it| it.mean()), own.hypot(scatter).hypot(of_gaps)]
            .map(|it| it * length_per_px * lengths_per_motion);
        let [valid_share, bridged_share] = [valid_px, bridged_px].map(|it| it / length_px);
        MeanProfile {
            name: &line.name,
            units,
            fields: self.fields,
            places,
            length: length_px * length_per_px,
            valid_share: if valid.is_empty() { 0.0 } else { valid_share },
            bridged_share,
            discharge: (valid_share > f64::from(MIN_VALID_SHARE)).then_some(discharge),
        }
    }
}

/// The piece of a line that one place stands for, which reaches halfway to its neighbours.
struct LineElement {
    image_px: [f32; 2],
    /// The distance from the line's start, in pixels along the axes.
    distance_px: f64,
    /// A vector along the axes that is as long as the piece, and crosses it in the positive direction.
    normal_px: [f64; 2],
}

/// The elements of a line, and its whole length in pixels along the axes. What lies beyond a horizon has no length.
fn line_elements(line: &Line, calibration: &Calibration) -> (Vec<LineElement>, f64) {
    let [start_px, end_px] = line.ends_px;
    let points_px = [&[start_px], &line.places_px[..], &[end_px]].concat();
    let steps_px = Vec::from_iter(points_px.array_windows().map(|&[from_px, to_px]| {
        let [from, to] = [from_px, to_px].map(|it| calibration.place_px(it));
        Some([to[0] - from[0], to[1] - from[1]]).filter(|it| it[0].is_finite()).unwrap_or_default()
    }));
    let (half, mut distance_px) = (if calibration.mirrors() { -0.5 } else { 0.5 }, 0.0);
    let element = |(at, &image_px): (usize, &[f32; 2])| {
        distance_px += length(steps_px[at]);
        // The first step and the last lie outside the flow's region, if they have any length.
        let inner = &steps_px[at.max(1)..(at + 2).min(steps_px.len() - 1)];
        let [x, y] = [0, 1].map(|axis| inner.iter().map(|step| half * step[axis]).sum::<f64>());
        LineElement { image_px, distance_px, normal_px: [y, -x] }
    };
    let elements = line.places_px.iter().enumerate().map(element).collect();
    (elements, steps_px.into_iter().map(length).sum())
}

/// Each element's normal, with a share of those in the gaps near it. A sum over the `valid` elements then takes the
/// motion in a gap from a parabola that is fitted to as many valid ones on each side as the gap lacks. Where one side has under
/// half of that, it takes a straight line from rim to rim.
fn bridged_normals_px(elements: &[LineElement], valid: &[usize]) -> Vec<[f64; 2]> {
    let mut normals_px = Vec::from_iter(elements.iter().map(|it| it.normal_px));
    let gaps = valid.array_windows().enumerate().filter(|(_, [before, after])| before + 1 < *after);
    for (rim, &[before, after]) in gaps {
        let gap = &elements[before + 1..after];
        let at_hand = gap.len().min(rim + 1).min(valid.len() - rim - 1);
        let each_side = if 2 * at_hand >= gap.len() { at_hand } else { 1 };
        let fitted = &valid[rim + 1 - each_side..=rim + each_side];
        let [from_px, to_px] = [before, after].map(|at| elements[at].distance_px);
        // The last term is 0 on both rims, so that these alone leave it out.
        let terms = |element: &LineElement| {
            let share = (element.distance_px - from_px) / (to_px - from_px);
            [1.0, share, share * (1.0 - share)]
        };
        let sum_of = |row: usize, column: usize| {
            fitted.iter().map(|&at| terms(&elements[at])).map(|it| it[row] * it[column]).sum()
        };
        let products: [[f64; 3]; 3] = from_fn(|row| from_fn(|column| sum_of(row, column)));
        let [of_x, of_y] = [0, 1].map(|axis| {
            let of_gap =
                from_fn(|term| gap.iter().map(|it| terms(it)[term] * it.normal_px[axis]).sum());
            Fit::of_sums(products, of_gap).solve()
        });
        for &at in fitted {
            let ([x, y], own) = (normals_px[at], terms(&elements[at]));
            normals_px[at] = [x + dot(own, of_x), y + dot(own, of_y)];
        }
    }
    normals_px
}

/// What is left of the uncertainty of a place's vectors, in [`Units::motion_name`], in a mean over the run and
/// over an area with these sides. Each field brings new errors, apart from the share that all have in common.
fn measuring_error(rule: &ReadingRule, sums: &PlaceSums, sides_px: [f32; 2]) -> f64 {
    let kept_px = sums.uncertainty.uncertainty_px(rule, sides_px, sums.count as f32);
    f64::from(kept_px.unwrap_or(f32::NAN)) * sums.motion_per_px / sums.weight
}

/// The standard error of a mean, from how far each of its periods pulls on it. One period gives 0.
fn standard_error(pulls: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = pulls.len() as f64;
    (pulls.map(|pull| pull * pull).sum::<f64>() * count / (count - 1.0).max(1.0)).sqrt()
}

fn length([x, y]: [f64; 2]) -> f64 {
    x.hypot(y)
}

impl fmt::Display for MeanProfile<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, valid) = (self.name, 100.0 * self.valid_share);
        let Some([discharge, uncertainty]) = self.discharge else {
            return write!(
                out,
                "{name}: no discharge, since too little of the line is valid ({valid:.0}%); add texture or light"
            );
        };
        let decimals = (1.0 - uncertainty.log10().floor()).clamp(0.0, 12.0) as usize;
        write!(
            out,
            "{name}: discharge {discharge:.decimals$} ± {uncertainty:.decimals$} {} across {} {}; {valid:.0}% valid",
            self.units.discharge_name(),
            four_digits(self.length),
            self.units.length_name()
        )?;
        let left_out = 1.0 - self.valid_share - self.bridged_share;
        [(self.bridged_share, "bridged"), (left_out, "left out at the ends")]
            .into_iter()
            .filter(|(share, _)| *share >= 0.005)
            .try_for_each(|(share, fate)| write!(out, ", {:.0}% {fate}", 100.0 * share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_gaps_keep_the_integral_of_a_slope_and_one_with_room_that_of_a_parabola() {
        let element = |at| LineElement {
            image_px: [0.0; 2],
            distance_px: f64::from(at),
            normal_px: [1.0, 0.0],
        };
        let (elements, mut random) =
            (Vec::from_iter((0..60).map(element)), fastrand::Rng::with_seed(5));
        let error = |valid: &[usize], profile: fn(f64) -> f64| {
            let normals_px = bridged_normals_px(&elements, valid);
            let found: f64 = valid.iter().map(|&at| normals_px[at][0] * profile(at as f64)).sum();
            (found - (0..60).map(f64::from).map(profile).sum::<f64>()).abs()
        };
        for _ in 0..100 {
            let share = random.f64();
            let valid = Vec::from_iter((0..60).filter(|at| at % 59 == 0 || random.f64() < share));
            assert!(error(&valid, |at| 3.0 - 0.2 * at) < 1e-6, "{valid:?}");
            let gap = random.usize(15..25)..random.usize(30..45);
            let valid = Vec::from_iter((0..60).filter(|at| !gap.contains(at)));
            assert!(error(&valid, |at| at * (59.0 - at)) < 1e-6, "{gap:?}");
        }
    }
}

//! The places at which a probe is read.

use crate::analysis::field::region::Region;
use crate::settings::{Calibration, Shape};

/// How closely the places of a probe lie.
#[derive(Clone, Copy)]
pub(crate) struct Density {
    min_step_px: usize,
    /// The most even steps along a line, and roughly the number of places in a rectangle's even grid.
    line_steps: usize,
    rectangle_places: usize,
    /// The places of a line that are fetched at a time. A whole slanted line would take all of its bounds.
    group_places: usize,
}

impl Density {
    pub const OF_VECTORS: Self =
        Self { min_step_px: 1, line_steps: 512, rectangle_places: 16_384, group_places: 32 };

    /// The density for a probe's vectors. Through a lens, each place takes several times as long.
    pub fn of_vectors(calibration: &Calibration) -> Self {
        let thinning = if calibration.has_lens() { 4 } else { 1 };
        Self { rectangle_places: Self::OF_VECTORS.rectangle_places / thinning, ..Self::OF_VECTORS }
    }

    /// The density for fits that each reach `reach_px`, and so need not lie closer.
    pub fn of_fits(reach_px: usize) -> Self {
        Self {
            min_step_px: reach_px.div_ceil(2),
            line_steps: 64,
            rectangle_places: 256,
            group_places: 8,
        }
    }
}

/// How much one of a probe's places counts in its means: by the real length or area that it stands for.
#[inline]
pub(super) fn weight_of(place_px: [f32; 2], shape: &Shape, calibration: &Calibration) -> f64 {
    match *shape {
        _ if calibration.keeps_lengths() => 1.0,
        Shape::Point(_) => 1.0,
        Shape::Line(ends @ [start, end]) => {
            let whole_px = [end[0] - start[0], end[1] - start[1]];
            let length_px = whole_px[0].hypot(whole_px[1]);
            if length_px == 0.0 {
                return 1.0;
            }
            let step_px = whole_px.map(|it| it / length_px);
            let [x, y] = calibration.shift_px(place_px, step_px);
            let share = if ends.iter().any(|&it| is_at(place_px, it)) { 0.5 } else { 1.0 };
            share * f64::from(x.hypot(y))
        }
        Shape::Rectangle(_) => calibration.area_px2(place_px),
    }
}

pub(super) fn is_at(place_px: [f32; 2], other_px: [f32; 2]) -> bool {
    (0..2).all(|axis| (place_px[axis] - other_px[axis]).abs() < 0.01)
}

/// Places whose pixels are fetched together.
pub(crate) struct PlaceGroup {
    pub xs_px: Vec<f32>,
    pub ys_px: Vec<f32>,
    /// Whether each x goes with one y, as on a line. Otherwise each x goes with every y.
    pub is_line: bool,
}

impl PlaceGroup {
    /// The groups for the part of a probe that is within a region; none if no part is.
    pub fn all_of(shape: &Shape, region: &Region, density: Density) -> Vec<Self> {
        let grid = |[xs_px, ys_px]: [Vec<f32>; 2]| Self { xs_px, ys_px, is_line: false };
        match *shape {
            Shape::Point(point) => {
                Vec::from_iter(region.contains(point).then(|| grid(point.map(|at| vec![at]))))
            }
            Shape::Line([start, end]) => {
                let length_px = (end[0] - start[0]).hypot(end[1] - start[1]);
                let steps =
                    (length_px.ceil() as usize / density.min_step_px).clamp(1, density.line_steps);
                let shares = (0..=steps).map(|step| step as f32 / steps as f32);
                let places = shares.map(|share| {
                    [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]))
                });
                let places: Vec<_> = places.filter(|&place| region.contains(place)).collect();
                let group = |places: &[[f32; 2]]| {
                    let [xs_px, ys_px] =
                        [0, 1].map(|axis| places.iter().map(|place| place[axis]).collect());
                    Self { xs_px, ys_px, is_line: true }
                };
                places.chunks(density.group_places).map(group).collect()
            }
            Shape::Rectangle(corners) => Vec::from_iter(region.between(corners).map(|region| {
                let stride = (region.size().pixels() / density.rectangle_places)
                    .isqrt()
                    .max(density.min_step_px);
                grid([region.columns, region.rows].map(|side| {
                    // The grid is centred, so that a steady slope has its true mean.
                    let spare_px = (side.len() - 1) % stride;
                    side.step_by(stride).map(|at| at as f32 + spare_px as f32 / 2.0).collect()
                }))
            })),
        }
    }

    /// The sides of the part of a probe that is within a region. A line's second side is 0.
    pub fn sides_px(shape: &Shape, region: &Region) -> [f32; 2] {
        let groups = Self::all_of(shape, region, Density::OF_VECTORS);
        let (Some(first), Some(last)) = (groups.first(), groups.last()) else { return [0.0; 2] };
        let [width_px, height_px] = [(&first.xs_px, &last.xs_px), (&first.ys_px, &last.ys_px)]
            .map(|(first, last)| last[last.len() - 1] - first[0]);
        if first.is_line { [width_px.hypot(height_px), 0.0] } else { [width_px, height_px] }
    }

    pub fn places_px(&self) -> impl Iterator<Item = [f32; 2]> {
        (0..self.ys_px.len()).flat_map(|row| self.row(row))
    }

    /// The places in one row of the group. A line has one place in each row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = [f32; 2]> {
        let xs_px = if self.is_line { &self.xs_px[row..=row] } else { &self.xs_px[..] };
        xs_px.iter().map(move |&x| [x, self.ys_px[row]])
    }
}

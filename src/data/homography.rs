//! The map from one plane to another that a camera makes. Shifts, rotations and mirrors are such maps too.

use super::fit::Fit;

/// Three points count as lying on a line if their triangle is thinner than this, for a spread of 1.
const MIN_TRIANGLE_AREA: f64 = 1e-3;

pub(crate) type Point = [f64; 2];

/// A matrix that takes `[x, y, 1]` to a multiple of `[x', y', 1]`. The factor is positive before the horizon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Homography([[f64; 3]; 3]);

impl Default for Homography {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Homography {
    pub const IDENTITY: Self = Self::scaling([1.0; 2]);

    pub const fn scaling([x, y]: [f64; 2]) -> Self {
        Self([[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, 1.0]])
    }

    pub const fn shifting([x, y]: [f64; 2]) -> Self {
        Self([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])
    }

    /// A rotation from x towards y, which is clockwise on the screen.
    pub fn turning(angle_rad: f64) -> Self {
        let (sin, cos) = angle_rad.sin_cos();
        Self([[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    /// The best map from each pair's first point to its second; `None` unless both sets have four points of
    /// which no three lie on a line.
    pub fn fit(pairs: &[[Point; 2]]) -> Option<Self> {
        let [from, to] = [0, 1].map(|side| Self::centring(pairs.iter().map(|pair| pair[side])));
        let centred: Vec<_> = pairs.iter().map(|&[a, b]| [from.map(a), to.map(b)]).collect();
        has_quadrangle(&centred).then_some(())?;
        let mut fit = Fit::new();
        for &[[x, y], [to_x, to_y]] in &centred {
            fit.add([x, y, 1.0, 0.0, 0.0, 0.0, -to_x * x, -to_x * y], to_x, 1.0);
            fit.add([0.0, 0.0, 0.0, x, y, 1.0, -to_y * x, -to_y * y], to_y, 1.0);
        }
        let [a, b, c, d, e, f, g, h] = fit.solve();
        Some(from.then(&Self([[a, b, c], [d, e, f], [g, h, 1.0]])).then(&to.inverse()))
    }

    /// The map that gives some points a mean of 0 and a spread of 1.
    fn centring(points: impl Iterator<Item = Point> + Clone) -> Self {
        let [x, y] = centroid(points.clone());
        let squares = points.clone().map(|point| (point[0] - x).powi(2) + (point[1] - y).powi(2));
        let spread = (squares.sum::<f64>() / points.count() as f64).sqrt();
        Self::shifting([-x, -y]).then(&Self::scaling([spread.recip(); 2]))
    }

    pub fn then(&self, later: &Self) -> Self {
        let entry =
            |row: [f64; 3], column: usize| (0..3).map(|at| row[at] * self.0[at][column]).sum();
        Self(later.0.map(|row| [0, 1, 2].map(|column| entry(row, column))))
    }

    pub fn inverse(&self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |row: usize, column: usize| {
            at(row + 1, column + 1) * at(row + 2, column + 2)
                - at(row + 1, column + 2) * at(row + 2, column + 1)
        };
        let determinant: f64 = (0..3).map(|column| at(0, column) * cofactor(0, column)).sum();
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row) / determinant)))
    }

    /// Maps a point. The result is NaN beyond the horizon.
    #[inline]
    pub fn map(&self, [x, y]: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * x + b * y + c);
        if depth > 0.0 { [x / depth, y / depth] } else { [f64::NAN; 2] }
    }

    /// Maps a shift that starts at a place.
    #[inline(always)]
    pub fn map_shift(&self, place: [f32; 2], shift: [f32; 2]) -> [f32; 2] {
        if !self.is_affine() {
            return self.map_shift_in_perspective(place, shift);
        }
        let ([[a, b, _], [c, d, _], _], u, v) = (&self.0, f64::from(shift[0]), f64::from(shift[1]));
        [(a * u + b * v) as f32, (c * u + d * v) as f32]
    }

    fn map_shift_in_perspective(&self, place: [f32; 2], shift: [f32; 2]) -> [f32; 2] {
        let ([x, y], [u, v]) = (place.map(f64::from), shift.map(f64::from));
        let (start, end) = (self.map([x, y]), self.map([x + u, y + v]));
        [0, 1].map(|axis| (end[axis] - start[axis]) as f32)
    }

    /// The factor by which the map enlarges a small area at a place, which is negative if the map mirrors.
    pub fn area_gain(&self, place: Point) -> f64 {
        let [[a, b], [c, d]] =
            [[1.0, 0.0], [0.0, 1.0]].map(|step| self.map_shift(place.map(|at| at as f32), step));
        f64::from(a) * f64::from(d) - f64::from(b) * f64::from(c)
    }

    /// Whether the map changes clockwise into counter-clockwise.
    #[inline]
    pub fn mirrors(&self) -> bool {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g) < 0.0
    }

    /// Whether the map keeps all lengths.
    pub fn is_rigid(&self) -> bool {
        let [[a, b, _], [c, d, _], _] = self.0;
        let errors = [a * a + c * c - 1.0, b * b + d * d - 1.0, a * b + c * d];
        self.is_affine() && errors.iter().all(|error| error.abs() < 1e-9)
    }

    /// The simplest map that does the same to shifts.
    pub fn of_shifts(mut self) -> Self {
        if self.is_affine() {
            (self.0[0][2], self.0[1][2]) = (0.0, 0.0);
        }
        self
    }

    #[inline(always)]
    fn is_affine(&self) -> bool {
        let [x, y, constant] = self.0[2];
        (x == 0.0) & (y == 0.0) & (constant == 1.0)
    }
}

pub(crate) fn centroid(points: impl Iterator<Item = Point> + Clone) -> Point {
    let count = points.clone().count() as f64;
    [0, 1].map(|axis| points.clone().map(|point| point[axis]).sum::<f64>() / count)
}

fn has_quadrangle(pairs: &[[Point; 2]]) -> bool {
    let is_triangle = |corners: [usize; 3]| {
        (0..2).all(|side| {
            let [a, b, c] = corners.map(|at| pairs[at][side]);
            ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs()
                > 2.0 * MIN_TRIANGLE_AREA
        })
    };
    let mut triples =
        (0..pairs.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    triples.any(|[a, b, c]| {
        is_triangle([a, b, c])
            && (0..c).any(|d| [[a, b, d], [a, c, d], [b, c, d]].into_iter().all(is_triangle))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_view_of_a_plane_is_found_from_its_points_and_undone() {
        let mut random = fastrand::Rng::with_seed(16);
        for count in (4..9).cycle().take(200) {
            let mut spread = |size: f64| size * (random.f64() - 0.5);
            let tilt =
                Homography([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [spread(8e-4), spread(8e-4), 1.0]]);
            let mirror = spread(1.0).signum();
            let truth = (tilt.then(&Homography::turning(spread(6.0))))
                .then(&Homography::scaling([0.02, 0.03 * mirror]))
                .then(&Homography::shifting([5e5, 4e6]));
            let places = (0..count).map(|at| {
                let (sin, cos) = (6.0 * f64::from(at) / f64::from(count)).sin_cos();
                [500.0 + 400.0 * cos + spread(60.0), 400.0 + 300.0 * sin + spread(60.0)]
            });
            let found =
                Homography::fit(&Vec::from_iter(places.map(|it| [it, truth.map(it)]))).unwrap();
            let place = [500.0 + spread(900.0), 400.0 + spread(700.0)];
            let ([x, y], [true_x, true_y]) = (found.map(place), truth.map(place));
            assert!((x - true_x).hypot(y - true_y) < 1e-5 && found.mirrors() == (mirror < 0.0));
            let back = found.inverse().map([x, y]);
            assert!((back[0] - place[0]).hypot(back[1] - place[1]) < 0.01, "{back:?} {place:?}");
        }
    }

    #[test]
    fn points_on_a_line_fix_no_plane() {
        let same =
            |points: &[Point]| Homography::fit(&Vec::from_iter(points.iter().map(|&it| [it; 2])));
        assert_eq!(same(&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0], [3.0, 3.0], [0.0, 5.0]]), None);
        assert_eq!([same(&[[1.0, 1.0]; 4]), same(&[])], [None; 2]);
    }
}

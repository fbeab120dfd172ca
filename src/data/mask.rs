//! Which pixels are excluded, and how deep within its area each of them lies.

use std::ops::Range;

use crate::data::unpack::row_samples;
use crate::data::{Frame, Size};

/// Distances count in thirds of a pixel, so that a diagonal step is a whole number too.
const STRAIGHT: u8 = 3;
const DIAGONAL: u8 = 4;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub size: Size,
    /// Each pixel's distance to the nearest pixel that is not excluded, up to 255, row by row.
    distances: Vec<u8>,
    /// The columns from the first excluded pixel of each row to its last.
    spans: Vec<Range<usize>>,
}

impl Mask {
    /// Excludes the pixels whose centres lie in a polygon, or that are not 0 in an image of this size.
    pub fn new(size: Size, polygons_px: &[Vec<[f32; 2]>], image: Option<&Frame>) -> Self {
        let (mut distances, mut samples) = (vec![0; size.pixels()], Vec::new());
        for (y, row) in distances.chunks_mut(size.width).enumerate() {
            polygons_px.iter().for_each(|corners_px| fill_row(corners_px, y as f32, row));
            if let Some(image) = image {
                row_samples(image.layout(), &image.row(y), &mut samples);
                let pixels = samples.chunks(image.layout().channels.samples_per_pixel());
                row.iter_mut()
                    .zip(pixels)
                    .filter(|(_, pixel)| pixel.iter().any(|&it| it != 0))
                    .for_each(|(to, _)| *to = u8::MAX);
            }
        }
        Self::of_marks(size, distances)
    }

    /// Excludes the pixels for which a function of the column and the row is true.
    pub fn from_fn(size: Size, excludes: impl Fn(usize, usize) -> bool) -> Self {
        let pixels = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Self::of_marks(size, pixels.map(|(x, y)| u8::MAX * u8::from(excludes(x, y))).collect())
    }

    /// Finds the depths of the pixels that are marked with 255. All others must be 0.
    fn of_marks(size: Size, mut distances: Vec<u8>) -> Self {
        // The second sweep goes over the frame rotated by 180 degrees.
        for _ in 0..2 {
            sweep(&mut distances, size.width);
            distances.reverse();
        }
        let span_of = |row: &[u8]| {
            let end = row.iter().rposition(|&distance| distance > 0).map_or(0, |last| last + 1);
            row.iter().position(|&distance| distance > 0).unwrap_or(0)..end
        };
        Self { size, spans: distances.chunks(size.width).map(span_of).collect(), distances }
    }

    #[inline]
    pub fn excludes(&self, x: usize, y: usize) -> bool {
        self.distances[y * self.size.width + x] > 0
    }

    pub fn excludes_all(&self) -> bool {
        self.distances.iter().all(|&distance| distance > 0)
    }

    /// The columns of row `y` outside which nothing is excluded.
    pub fn span(&self, y: usize) -> Range<usize> {
        self.spans[y].clone()
    }

    /// How deep each pixel of row `y` lies within an excluded area.
    pub fn depths_px(&self, y: usize) -> impl Iterator<Item = f32> + Clone {
        let row = &self.distances[y * self.size.width..][..self.size.width];
        row.iter().map(|&distance| f32::from(distance) * (1.0 / f32::from(STRAIGHT)))
    }
}

/// Marks the pixels of row `y` that lie within a polygon, by the even-odd rule.
fn fill_row(corners_px: &[[f32; 2]], y: f32, row: &mut [u8]) {
    let edges = corners_px.iter().zip(corners_px.iter().cycle().skip(1));
    let crossing = edges.filter(|(a, b)| (a[1] <= y) != (b[1] <= y));
    let mut xs_px: Vec<_> =
        crossing.map(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).collect();
    xs_px.sort_by(f32::total_cmp);
    for ends_px in xs_px.as_chunks::<2>().0 {
        let [start, end] = ends_px.map(|x| (x.ceil() as usize).min(row.len()));
        row[start..end].fill(u8::MAX);
    }
}

/// Passes the distances on to the right and downward.
fn sweep(distances: &mut [u8], width: usize) {
    for at in 0..distances.len() {
        let (has_left, has_right, has_above) = (at % width > 0, (at + 1) % width > 0, at >= width);
        let neighbours = [
            (has_left, 1, STRAIGHT),
            (has_above, width, STRAIGHT),
            (has_above && has_left, width + 1, DIAGONAL),
            (has_above && has_right, width - 1, DIAGONAL),
        ];
        for (_, back, step) in neighbours.into_iter().filter(|neighbour| neighbour.0) {
            distances[at] = distances[at].min(distances[at - back].saturating_add(step));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_triangle_excludes_the_pixels_within_it_which_know_their_depth() {
        let mut random = fastrand::Rng::with_seed(18);
        for _ in 0..100 {
            let size = Size::new(random.usize(1..30), random.usize(1..30));
            let corners = Vec::from([(); 3].map(|()| [(); 2].map(|()| 50.0 * random.f32() - 10.0)));
            let mask = Mask::new(size, std::slice::from_ref(&corners), None);
            let pixels = || (0..size.pixels()).map(|at| [at % size.width, at / size.width]);
            for [x, y] in pixels() {
                let sides = [0, 1, 2].map(|at| {
                    let (a, b) = (corners[at], corners[(at + 1) % 3]);
                    (b[0] - a[0]) * (y as f32 - a[1]) > (b[1] - a[1]) * (x as f32 - a[0])
                });
                assert_eq!(mask.excludes(x, y), sides == [sides[0]; 3], "{corners:?} at {x}, {y}");
                let open = pixels().filter(|&[x, y]| !mask.excludes(x, y));
                let true_px = open
                    .map(|it| (it[0].abs_diff(x) as f32).hypot(it[1].abs_diff(y) as f32))
                    .fold(85.0, f32::min);
                assert!((mask.depths_px(y).nth(x).unwrap() - true_px).abs() <= 0.06 * true_px);
            }
        }
    }
}

//! What a probe reads from one field.

use rayon::prelude::*;

use super::excerpt::Excerpt;
use super::field::Field;
use super::region::Region;
use super::units::Units;
use super::vectors::{Vectors, nearest_pixel};
use crate::engine::Lattice;
use crate::error::Result;
use crate::settings::{Probe, ProbeId, Shape};

/// A line is read at each pixel of its length, or at this many even steps.
const MAX_LINE_STEPS: usize = 512;
/// A line is fetched in pieces of so many steps, since a slanted one would take all of its bounds.
const PIECE_STEPS: usize = 32;
/// A rectangle is read on an even grid of about this many pixels, or at all of them.
const RECTANGLE_SAMPLES: usize = 16_384;
/// A mean needs more than this share of its vectors to be valid. Noise alone makes a few so.
pub(super) const MIN_VALID_SHARE: f32 = 0.1;

/// Plain means over the valid vectors of a probe.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// u and v, in pixels from one frame of the pair to the other.
    pub shift_px: [f32; 2],
    /// In pixels per pixel, as [`FieldValues::gradients_at`](crate::FieldValues::gradients_at) gives it.
    pub vorticity: f32,
    /// In pixels per pixel too.
    pub divergence: f32,
    /// From 0 to 1.
    pub confidence: f32,
    /// The share of the probe's vectors that were valid, from 0 to 1.
    pub valid_share: f32,
    /// For each valid place on a line: the distance from its start, u and v, all in pixels.
    pub profile: Vec<[f32; 3]>,
}

impl Reading {
    /// u and v in [`Units::motion_name`]: a velocity or, against a reference, a displacement.
    pub fn motion(&self, units: &Units) -> [f32; 2] {
        self.shift_px.map(|shift_px| shift_px * units.motion_per_px)
    }

    /// The vorticity and the divergence, in [`Units::gradient_name`].
    pub fn gradients(&self, units: &Units) -> [f32; 2] {
        [self.vorticity, self.divergence].map(|gradient| gradient * units.gradient_per_unit)
    }

    /// Whether too few vectors were valid for the means to say anything.
    pub(crate) fn is_empty(&self) -> bool {
        self.valid_share <= MIN_VALID_SHARE
    }
}

/// Positions at which a probe is read, and whose pixels are fetched together.
pub(super) struct Piece {
    xs_px: Vec<f32>,
    ys_px: Vec<f32>,
    /// On a line, each x goes with one y and one of these. Otherwise it goes with every y.
    distances_px: Option<Vec<f32>>,
}

impl Piece {
    /// Those of the part of a probe that is within a region; none if no part is.
    pub fn all_of(shape: &Shape, region: &Region) -> Vec<Self> {
        let grid = |[xs_px, ys_px]: [Vec<f32>; 2]| Self { xs_px, ys_px, distances_px: None };
        match *shape {
            Shape::Point(point) => {
                Vec::from_iter(region.contains(point).then(|| grid(point.map(|at| vec![at]))))
            }
            Shape::Line([start, end]) => {
                let length_px = (end[0] - start[0]).hypot(end[1] - start[1]);
                let steps = (length_px.ceil() as usize).clamp(1, MAX_LINE_STEPS);
                let places = (0..=steps).map(|step| step as f32 / steps as f32).map(|share| {
                    let [x, y] = [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]));
                    [x, y, share * length_px]
                });
                let places: Vec<_> = places.filter(|&[x, y, _]| region.contains([x, y])).collect();
                let piece = |places: &[[f32; 3]]| {
                    let [xs_px, ys_px, distances_px] =
                        [0, 1, 2].map(|part| places.iter().map(|place| place[part]).collect());
                    Self { xs_px, ys_px, distances_px: Some(distances_px) }
                };
                places.chunks(PIECE_STEPS).map(piece).collect()
            }
            Shape::Rectangle(corners) => Vec::from_iter(region.between(corners).map(|region| {
                let stride = (region.size().pixels() / RECTANGLE_SAMPLES).isqrt().max(1);
                grid([region.columns, region.rows].map(|side| {
                    // The grid is centred, so that a steady slope has its true mean.
                    let spare_px = (side.len() - 1) % stride;
                    side.step_by(stride).map(|at| at as f32 + spare_px as f32 / 2.0).collect()
                }))
            })),
        }
    }

    fn read(&self, field: &impl Vectors, min_confidence: f32, sums: &mut Sums) {
        if let Some(distances_px) = &self.distances_px {
            for ((&x, &y), &distance_px) in self.xs_px.iter().zip(&self.ys_px).zip(distances_px) {
                let vector_px = sums.read(field, [x, y], min_confidence);
                sums.profile.extend(vector_px.map(|[u, v]| [distance_px, u, v]));
            }
            return;
        }
        let read_row = |&y: &f32| {
            let mut sums = Sums::default();
            self.xs_px.iter().for_each(|&x| _ = sums.read(field, [x, y], min_confidence));
            sums
        };
        // The rows are added up in their order, so that the threads change no bit.
        let of_rows: Vec<_> = self.ys_px.par_iter().with_min_len(32).map(read_row).collect();
        of_rows.iter().for_each(|row| sums.add(row.values, row.valid_count, row.count));
    }
}

/// Over the places of a probe.
#[derive(Default)]
struct Sums {
    /// Of u, v, the vorticity, the divergence and the confidence, where the vector is valid.
    values: [f64; 5],
    valid_count: f64,
    count: f64,
    profile: Vec<[f32; 3]>,
}

impl Sums {
    /// Takes a place in, and gives its vector if that is valid.
    #[inline]
    fn read(
        &mut self,
        field: &impl Vectors,
        position_px: [f32; 2],
        min_confidence: f32,
    ) -> Option<[f32; 2]> {
        let [u, v, confidence] = field.between_pixels(position_px);
        self.count += 1.0;
        (confidence >= min_confidence).then(|| {
            let [x, y] = position_px.map(nearest_pixel);
            let [vorticity, divergence] = field.gradients(x, y);
            self.add([u, v, vorticity, divergence, confidence].map(f64::from), 1.0, 0.0);
            [u, v]
        })
    }

    #[inline]
    fn add(&mut self, values: [f64; 5], valid_count: f64, count: f64) {
        self.values.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
        self.valid_count += valid_count;
        self.count += count;
    }

    /// `None` if no place was read.
    fn means(self) -> Option<Reading> {
        let Self { values, valid_count, count, profile } = self;
        let [u, v, vorticity, divergence, confidence] =
            values.map(|sum| (sum / valid_count.max(1.0)) as f32);
        (count > 0.0).then_some(Reading {
            valid_share: (valid_count / count) as f32,
            shift_px: [u, v],
            vorticity,
            divergence,
            confidence,
            profile,
        })
    }
}

/// The readings of all the probes that lie on one field.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Readings(Vec<(ProbeId, Reading)>);

impl Readings {
    /// Only the pixels that the probes read come to the host.
    pub fn of(probes: &[Probe], field: &Field) -> Result<Self> {
        let with_lattice =
            |piece: Piece| (Excerpt::lattice(field, &piece.xs_px, &piece.ys_px), piece);
        let mut readings = Vec::new();
        for probe in probes {
            let pieces: Vec<(Lattice, _)> =
                Piece::all_of(&probe.shape, &field.region).into_iter().map(with_lattice).collect();
            pieces.iter().try_for_each(|(lattice, _)| field.stored.prefetch(lattice))?;
            let mut sums = Sums::default();
            for (lattice, piece) in pieces {
                piece.read(&Excerpt::fetch(field, &lattice)?, field.min_confidence, &mut sums);
            }
            readings.extend(sums.means().map(|reading| (probe.id(), reading)));
        }
        Ok(Self(readings))
    }

    /// It may be [empty](Reading::is_empty).
    pub fn get(&self, probe: ProbeId) -> Option<&Reading> {
        self.0.iter().find(|(id, _)| *id == probe).map(|(_, reading)| reading)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::data::Size;
    use crate::engine::HostField;

    fn field_of(size: Size, flow_px: Vec<[f32; 2]>, confidence: Vec<f32>) -> Field {
        let stored = Arc::new(HostField { size, flow_px, confidence, compute_ms: 0.0 });
        Field { stored, region: Region::whole(size), min_confidence: 0.25 }
    }

    fn read(shape: &Shape, field: &Field) -> Option<Reading> {
        let probe = Probe::new("probe", *shape);
        Readings::of(std::slice::from_ref(&probe), field).unwrap().get(probe.id()).cloned()
    }

    #[test]
    fn the_pixels_around_a_probe_give_what_the_whole_field_gives() {
        let (size, mut random) = (Size::new(400, 300), fastrand::Rng::with_seed(6));
        let flow_px = (0..size.pixels()).map(|_| [random.f32(), random.f32()]).collect();
        let field = field_of(size, flow_px, (0..size.pixels()).map(|_| random.f32()).collect());
        let field = Field { region: Region { columns: 20..400, rows: 0..280 }, ..field };
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| [(); 2].map(|()| random.i16(-400..3600) as f32 / 8.0));
            for shape in [Shape::Point(a), Shape::Line([a, b]), Shape::Rectangle([a, b])] {
                let (whole, mut sums) = (field.values().unwrap(), Sums::default());
                Piece::all_of(&shape, &field.region)
                    .iter()
                    .for_each(|it| it.read(&whole, 0.25, &mut sums));
                assert_eq!(read(&shape, &field), sums.means(), "{shape:?}");
            }
        }
    }

    #[test]
    fn a_probe_reads_its_valid_vectors_alike_and_is_empty_without_enough() {
        let size = Size::new(40, 1);
        let vectors: Vec<_> = (0..40).map(|x| [[1.0, 3.0, 99.0, 99.0][x / 10], 0.0]).collect();
        let confidence: Vec<_> = (0..40).map(|x| [1.0, 0.3, 0.2, 0.0][x / 10]).collect();
        let field = field_of(size, vectors, confidence);
        let from = |x| read(&Shape::Rectangle([[x, 0.0], [39.0, 0.0]]), &field).unwrap();
        assert_eq!((from(0.0).shift_px, from(0.0).valid_share), ([2.0, 0.0], 0.5));
        assert!(!from(17.0).is_empty() && from(18.0).is_empty());
    }

    #[test]
    fn any_probe_on_a_linear_field_reads_the_value_at_its_middle() {
        let size = Size::new(400, 300);
        // Clockwise on the screen, since what is to the right moves down; and spreading.
        let flow = |[x, y]: [f32; 2]| [0.02 * x - 0.01 * y, 0.01 * x + 0.02 * y];
        let pixel = |at: usize| [(at % size.width) as f32, (at / size.width) as f32];
        let vectors: Vec<_> = (0..size.pixels()).map(|at| flow(pixel(at))).collect();
        let field = field_of(size, vectors, vec![0.5; size.pixels()]);
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..50 {
            let [a, b] = [(); 2].map(|()| pixel(random.usize(..size.pixels())));
            let middle = [0, 1].map(|axis| a[axis].midpoint(b[axis]));
            for shape in [Shape::Point(middle), Shape::Line([a, b]), Shape::Rectangle([a, b])] {
                let Reading { shift_px: [u, v], vorticity, divergence, confidence, .. } =
                    read(&shape, &field).unwrap();
                let [true_u, true_v] = flow(middle);
                let errors = [u - true_u, v - true_v, vorticity - 0.02, divergence - 0.04];
                assert!(errors.iter().all(|error| error.abs() < 1e-4), "{shape:?}: {errors:?}");
                assert_eq!(confidence, 0.5);
            }
        }
        let outside = [[-9.0, 5.0], [-2.0, 50.0]];
        for shape in [Shape::Point(outside[0]), Shape::Line(outside), Shape::Rectangle(outside)] {
            assert_eq!(read(&shape, &field), None);
        }
        let entering = read(&Shape::Line([[-5.0, 0.0], [3.0, 0.0]]), &field).unwrap();
        assert_eq!(
            entering.profile.iter().map(|it| it[0]).collect::<Vec<_>>(),
            [5.0, 6.0, 7.0, 8.0]
        );
    }
}

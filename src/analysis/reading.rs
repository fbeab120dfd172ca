//! What a probe reads from one field.

use rayon::prelude::*;

use super::field::{Field, FieldValues};
use super::region::Region;
use super::units::Units;
use crate::data::FlowField;
use crate::error::Result;
use crate::settings::{GRADIENT_REACH_PX, Probe, ProbeId, Shape};

/// A line is read at each pixel of its length, or at this many even steps.
const MAX_LINE_STEPS: usize = 512;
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
    /// In pixels per pixel, as [`FieldValues::gradients_at`] gives it.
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

    /// As [`Self::of`]. Only the pixels around the probe come to the host, unless they are much of the field.
    fn around(shape: &Shape, field: &Field) -> Result<Option<Self>> {
        let [a, b] = match *shape {
            Shape::Point(point) => [point; 2],
            Shape::Line(ends) | Shape::Rectangle(ends) => ends,
        };
        let reach_px = GRADIENT_REACH_PX as f32 + 1.0;
        let corners = [
            [0, 1].map(|axis| a[axis].min(b[axis]) - reach_px),
            [0, 1].map(|axis| a[axis].max(b[axis]) + reach_px),
        ];
        let Some(window) = field.region.between(corners) else { return Ok(None) };
        if 4 * window.size().pixels() > field.stored.size().pixels() {
            return Ok(Self::of(shape, &field.values()?));
        }
        let samples = field.stored.samples(&window.lattice())?;
        let (vectors_px, confidence): (Vec<_>, Vec<_>) =
            samples.into_iter().map(|[u, v, confidence]| ([u, v], confidence)).unzip();
        let values = FieldValues {
            flow: FlowField::new(window.size(), &vectors_px),
            confidence: &confidence,
            region: Region::whole(window.size()),
            min_confidence: field.min_confidence,
        };
        let moved =
            |[x, y]: [f32; 2]| [x - window.columns.start as f32, y - window.rows.start as f32];
        let shape = match *shape {
            Shape::Point(point) => Shape::Point(moved(point)),
            Shape::Line(ends) => Shape::Line(ends.map(moved)),
            Shape::Rectangle(corners) => Shape::Rectangle(corners.map(moved)),
        };
        Ok(Self::of(&shape, &values))
    }

    /// Of the part of the probe that is within the field's region; `None` if no part is.
    pub(crate) fn of(shape: &Shape, field: &FieldValues<'_>) -> Option<Self> {
        let mut sums = Sums::default();
        let mut read = |position_px: [f32; 2]| sums.read(field, position_px);
        let mut profile = Vec::new();
        match *shape {
            Shape::Point(point) if field.region.contains(point) => _ = read(point),
            Shape::Point(_) => {}
            Shape::Line([start, end]) => {
                let length_px = (end[0] - start[0]).hypot(end[1] - start[1]);
                let steps = (length_px.ceil() as usize).clamp(1, MAX_LINE_STEPS);
                for share in (0..=steps).map(|step| step as f32 / steps as f32) {
                    let point = [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]));
                    if field.region.contains(point) {
                        profile.extend(read(point).map(|[u, v]| [share * length_px, u, v]));
                    }
                }
            }
            Shape::Rectangle(corners) => {
                let region = field.region.between(corners)?;
                let stride = (region.size().pixels() / RECTANGLE_SAMPLES).isqrt().max(1);
                let [columns, rows] = [region.columns, region.rows].map(|side| {
                    // The grid is centred, so that a steady slope has its true mean.
                    let spare_px = (side.len() - 1) % stride;
                    side.step_by(stride).map(move |at| at as f32 + spare_px as f32 / 2.0)
                });
                let read_row = |y: f32| {
                    let mut sums = Sums::default();
                    columns.clone().for_each(|x| _ = sums.read(field, [x, y]));
                    sums
                };
                // The rows are added up in their order, so that the threads change no bit.
                let of_rows: Vec<_> =
                    Vec::from_iter(rows).into_par_iter().with_min_len(8).map(read_row).collect();
                of_rows.iter().for_each(|row| sums.add(row));
            }
        }
        let Sums { values, valid_count, count } = sums;
        let [u, v, vorticity, divergence, confidence] =
            values.map(|sum| (sum / valid_count.max(1.0)) as f32);
        (count > 0.0).then_some(Self {
            valid_share: (valid_count / count) as f32,
            shift_px: [u, v],
            vorticity,
            divergence,
            confidence,
            profile,
        })
    }
}

/// Over the places of a probe.
#[derive(Default)]
struct Sums {
    /// Of u, v, the vorticity, the divergence and the confidence, where the vector is valid.
    values: [f64; 5],
    valid_count: f64,
    count: f64,
}

impl Sums {
    /// Takes a place in, and gives its vector if that is valid.
    fn read(&mut self, field: &FieldValues<'_>, position_px: [f32; 2]) -> Option<[f32; 2]> {
        let [u, v, confidence] = field.between_pixels(position_px);
        self.count += 1.0;
        (confidence >= field.min_confidence).then(|| {
            let [x, y] = position_px.map(|at| (at + 0.5) as usize);
            let [vorticity, divergence] = field.gradients_at(x, y);
            let values = [u, v, vorticity, divergence, confidence].map(f64::from);
            self.add(&Self { values, valid_count: 1.0, count: 0.0 });
            [u, v]
        })
    }

    fn add(&mut self, other: &Self) {
        self.values.iter_mut().zip(other.values).for_each(|(sum, value)| *sum += value);
        self.valid_count += other.valid_count;
        self.count += other.count;
    }
}

/// The readings of all the probes that lie on one field.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Readings(Vec<(ProbeId, Reading)>);

impl Readings {
    pub fn of(probes: &[Probe], field: &Field) -> Result<Self> {
        let mut readings = Vec::new();
        for probe in probes {
            readings
                .extend(Reading::around(&probe.shape, field)?.map(|reading| (probe.id(), reading)));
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
    use super::*;
    use crate::data::Size;
    use crate::engine::HostField;

    #[test]
    fn the_pixels_around_a_probe_give_what_the_whole_field_gives() {
        let (size, mut random) = (Size::new(200, 150), fastrand::Rng::with_seed(6));
        let mut stored = HostField::new(size);
        stored.flow_px.fill_with(|| [random.f32(), random.f32()]);
        stored.confidence.fill_with(|| random.f32());
        let region = Region { columns: 20..200, rows: 0..120 };
        let field = Field { stored: std::sync::Arc::new(stored), region, min_confidence: 0.25 };
        for _ in 0..300 {
            // In eighths of a pixel, and with a line of whole steps, so that moving them rounds nothing.
            let a = [(); 2].map(|()| random.i16(-80..1700) as f32 / 8.0);
            let b = a.map(|at| at + random.i16(-400..400) as f32 / 8.0);
            for shape in
                [Shape::Point(a), Shape::Line([a, [a[0] - 32.0, a[1]]]), Shape::Rectangle([a, b])]
            {
                assert_eq!(
                    Reading::around(&shape, &field).unwrap(),
                    Reading::of(&shape, &field.values().unwrap()),
                    "{shape:?}"
                );
            }
        }
    }

    #[test]
    fn a_probe_reads_its_valid_vectors_alike_and_is_empty_without_enough() {
        let size = Size::new(40, 1);
        let vectors: Vec<_> = (0..40).map(|x| [[1.0, 3.0, 99.0, 99.0][x / 10], 0.0]).collect();
        let confidence: Vec<_> = (0..40).map(|x| [1.0, 0.3, 0.2, 0.0][x / 10]).collect();
        let field = FieldValues {
            flow: FlowField::new(size, &vectors),
            confidence: &confidence,
            region: Region::whole(size),
            min_confidence: 0.25,
        };
        let from = |x| Reading::of(&Shape::Rectangle([[x, 0.0], [39.0, 0.0]]), &field).unwrap();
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
        let confidence = &vec![0.5; size.pixels()];
        let field = FieldValues {
            flow: FlowField::new(size, &vectors),
            confidence,
            region: Region::whole(size),
            min_confidence: 0.0,
        };
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..50 {
            let [a, b] = [(); 2].map(|()| pixel(random.usize(..size.pixels())));
            let middle = [0, 1].map(|axis| a[axis].midpoint(b[axis]));
            for shape in [Shape::Point(middle), Shape::Line([a, b]), Shape::Rectangle([a, b])] {
                let Reading { shift_px: [u, v], vorticity, divergence, confidence, .. } =
                    Reading::of(&shape, &field).unwrap();
                let [true_u, true_v] = flow(middle);
                let errors = [u - true_u, v - true_v, vorticity - 0.02, divergence - 0.04];
                assert!(errors.iter().all(|error| error.abs() < 1e-4), "{shape:?}: {errors:?}");
                assert_eq!(confidence, 0.5);
            }
        }
        let outside = [[-9.0, 5.0], [-2.0, 50.0]];
        for shape in [Shape::Point(outside[0]), Shape::Line(outside), Shape::Rectangle(outside)] {
            assert_eq!(Reading::of(&shape, &field), None);
        }
        let entering = Reading::of(&Shape::Line([[-5.0, 0.0], [3.0, 0.0]]), &field).unwrap();
        assert_eq!(
            entering.profile.iter().map(|it| it[0]).collect::<Vec<_>>(),
            [5.0, 6.0, 7.0, 8.0]
        );
    }
}

//! What a probe reads from one field.

use rayon::prelude::*;

use super::parts::ProbePart;
use super::places::{PlaceGroup, is_at, weight_of};
use crate::analysis::field::deformation::Gauge;
use crate::analysis::field::mean_uncertainty::MeanUncertainty;
use crate::analysis::field::rule::{MIN_VALID_SHARE, Sample};
use crate::analysis::field::sampler::Sampler;
use crate::analysis::field::sampler::Vectors;
use crate::analysis::field::units::Units;
use crate::analysis::field::values::Field;
use crate::error::Result;
use crate::settings::{Probe, ProbeId, Shape, StrainType};

/// Means over the valid vectors of a probe. On an oblique plane, each counts by its real length or area.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The mean u and v along the axes, in pixels from one frame of the pair to the other. On an oblique
    /// plane a pixel is [`Units::length_per_px`] long everywhere.
    pub shift_px: [f32; 2],
    /// The shift from one frame of the pair to the other in the image's own pixels, whatever the axes are.
    pub(crate) image_shift_px: [f32; 2],
    /// The distance within which the true mean lies two times in three, in the pixels of [`Self::shift_px`].
    /// It allows for neighbouring vectors having much of their error in common.
    pub uncertainty_px: f32,
    /// The mean vorticity in pixels per pixel, as in [`gradients_at`](crate::FieldValues::gradients_at).
    pub vorticity: f32,
    /// The mean divergence, in pixels per pixel.
    pub divergence: f32,
    /// The mean confidence, from 0 to 1.
    pub confidence: f32,
    /// The share of the probe's vectors that were valid, from 0 to 1.
    pub valid_share: f32,
    /// A line's profile: the distance from its start, u and v at each valid place, all in pixels.
    pub profile: Vec<[f32; 3]>,
    /// The mean strains exx, eyy and exy, when measuring against a reference.
    pub strain: Option<[f32; 3]>,
    /// How much longer a line has become since the reference, in pixels and as a share of its length. Under
    /// [`StrainType::Logarithmic`] the second number is the logarithm of its stretch.
    pub extension: Option<[f32; 2]>,
    /// The followed object, if the probe has one. `confidence` is then the correlation with its key frame.
    pub object: Option<ObjectReading>,
}

/// What a probe that follows an object reads besides the object's velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectReading {
    /// The object's position in the frame that the field is numbered by, in pixels of the oriented frame.
    pub position_px: [f32; 2],
    /// The change of [`Reading::shift_px`] in the time of one pair. The value is NaN if too few places are
    /// known, against a reference, and for double frames.
    pub acceleration_px: [f32; 2],
    /// The object's position in the pair's second frame.
    pub(crate) later_px: Option<[f32; 2]>,
    /// The object's shift along the axes from one frame of the pair to the other. [`Reading::shift_px`] is
    /// smoothed over three frames instead, which weakens a fast swing.
    pub(crate) pair_shift_px: [f32; 2],
}

impl ObjectReading {
    /// The acceleration along the axes, in [`Units::acceleration_name`].
    pub fn acceleration(&self, units: &Units) -> [f32; 2] {
        self.acceleration_px.map(|it| it * units.length_per_px * units.gradient_per_unit.powi(2))
    }
}

impl Reading {
    /// u and v in [`Units::motion_name`]: a velocity or, against a reference, a displacement.
    pub fn motion(&self, units: &Units) -> [f32; 2] {
        self.shift_px.map(|shift_px| shift_px * units.motion_per_px)
    }

    /// The uncertainty of [`Self::motion`], in [`Units::motion_name`].
    pub fn uncertainty(&self, units: &Units) -> f32 {
        self.uncertainty_px * units.motion_per_px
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

/// A weighted running mean that skips values that are not finite.
#[derive(Clone, Copy)]
struct Mean<const N: usize> {
    sums: [f64; N],
    weight: f64,
}

impl<const N: usize> Default for Mean<N> {
    fn default() -> Self {
        Self { sums: [0.0; N], weight: 0.0 }
    }
}

impl<const N: usize> Mean<N> {
    #[inline]
    fn add(&mut self, values: [f32; N], weight: f64) {
        if values[0].is_finite() && weight.is_finite() {
            self.sums
                .iter_mut()
                .zip(values)
                .for_each(|(sum, value)| *sum += weight * f64::from(value));
            self.weight += weight;
        }
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, value)| *sum += value);
        self.weight += other.weight;
    }

    fn get(&self) -> Option<[f32; N]> {
        (self.weight > 0.0).then(|| self.sums.map(|sum| (sum / self.weight) as f32))
    }
}

/// The sums over the places of a probe.
#[derive(Default)]
struct Sums {
    count: f64,
    valid_count: f64,
    /// u and v along the axes, u and v in the image, and the confidence, where the vector is valid.
    vectors: Mean<5>,
    uncertainty: MeanUncertainty,
    gradients: Mean<2>,
    strain: Mean<3>,
    profile: Vec<[f32; 3]>,
    /// The shifts of a line's two ends.
    end_shifts_px: [Option<[f32; 2]>; 2],
}

impl Sums {
    fn read_vectors(
        &mut self,
        sampler: &Sampler<'_, impl Vectors>,
        group: &PlaceGroup,
        shape: &Shape,
    ) {
        let (rule, start_px) = (sampler.rule, shape.points_px()[0]);
        let read_row = |row: usize| {
            let mut sums = Self::default();
            for place_px in group.row(row) {
                let (sample, start) = sampler.motion_at(place_px);
                let Sample { shift_px: [u, v], image_shift_px: [right, down], confidence, .. } =
                    sample;
                sums.count += 1.0;
                let weight = weight_of(place_px, shape, &rule.calibration);
                if sample.is_valid && weight.is_finite() {
                    sums.valid_count += 1.0;
                    sums.vectors.add([u, v, right, down, confidence], weight);
                    sums.uncertainty.add(rule, &sample, weight);
                    if rule.gauge_px == 0 {
                        sums.gradients.add(sampler.gradients(start), weight);
                    }
                    if group.is_line {
                        let [x, y] = rule.calibration.between_px(start_px, place_px);
                        sums.profile.push([x.hypot(y), u, v]);
                    }
                }
            }
            sums
        };
        // The rows are added up in their order, so that the threads change no bit.
        let of_rows: Vec<_> =
            (0..group.ys_px.len()).into_par_iter().with_min_len(32).map(read_row).collect();
        for row in of_rows {
            self.count += row.count;
            self.valid_count += row.valid_count;
            self.vectors.merge(&row.vectors);
            self.uncertainty.merge(&row.uncertainty);
            self.gradients.merge(&row.gradients);
            self.profile.extend(row.profile);
        }
    }

    fn read_fits(
        &mut self,
        sampler: &Sampler<'_, impl Vectors>,
        group: &PlaceGroup,
        shape: &Shape,
        gauge: Gauge,
    ) {
        let rule = sampler.rule;
        for place_px in group.places_px() {
            let own = sampler.sample(sampler.nearest_pixel(place_px));
            if !own.is_valid {
                continue;
            }
            let weight = weight_of(place_px, shape, &rule.calibration);
            if rule.gauge_px > 0 {
                self.gradients.add(sampler.gradients(sampler.motion_at(place_px).1), weight);
            }
            let Some(fitted) =
                rule.has_strain.then(|| sampler.strain_fit(place_px, &own, gauge)).flatten()
            else {
                continue;
            };
            if let Some(strain) = fitted.strain {
                self.strain.add(strain, weight);
            }
            for (shift_px, &end_px) in self.end_shifts_px.iter_mut().zip(shape.points_px()) {
                if group.is_line && is_at(place_px, end_px) {
                    *shift_px = Some(fitted.deformation.shift_px);
                }
            }
        }
    }

    /// The reading that the sums give; `None` if no place was read.
    fn means(self, field: &Field, shape: &Shape) -> Option<Reading> {
        let ([u, v, right, down, confidence], rule) =
            (self.vectors.get().unwrap_or_default(), &field.rule);
        let [vorticity, divergence] = self
            .gradients
            .get()
            .unwrap_or([if self.valid_count > 0.0 { f32::NAN } else { 0.0 }; 2]);
        let extension = match (shape, self.end_shifts_px) {
            (&Shape::Line([start, end]), [Some(of_start), Some(of_end)]) => {
                let was = rule.calibration.between_px(start, end).map(f64::from);
                let is = [0, 1].map(|axis| was[axis] + f64::from(of_end[axis] - of_start[axis]));
                let [was, is] = [was, is].map(|[x, y]| x.hypot(y));
                let strain = match rule.strain_type {
                    StrainType::GreenLagrange => is / was - 1.0,
                    StrainType::Logarithmic => (is / was).ln(),
                };
                Some([is - was, strain].map(|it| it as f32))
            }
            _ => None,
        };
        let valid_share = (self.valid_count / self.count) as f32;
        let sides_px = PlaceGroup::sides_px(shape, &rule.region);
        let uncertainty_px = self.uncertainty.uncertainty_px(rule, sides_px, valid_share);
        (self.count > 0.0).then_some(Reading {
            valid_share,
            shift_px: [u, v],
            image_shift_px: [right, down],
            uncertainty_px: uncertainty_px.unwrap_or_default(),
            vorticity,
            divergence,
            confidence,
            profile: self.profile,
            strain: self.strain.get(),
            extension,
            object: None,
        })
    }
}

/// Reads each probe from its parts. `vectors_of` takes the index of a part among those of all probes.
fn read_parts<'a, V: Vectors + 'a>(
    probes: &[&Probe],
    parts: &[Vec<ProbePart>],
    field: &Field,
    vectors_of: impl Fn(usize) -> &'a V + Sync,
) -> Vec<(ProbeId, Reading)> {
    let read = |(index, probe): (usize, &&Probe)| {
        let (mut sums, first) =
            (Sums::default(), parts[..index].iter().map(Vec::len).sum::<usize>());
        for (at, ProbePart { group, fit_gauge, .. }) in (first..).zip(&parts[index]) {
            let sampler = Sampler { rule: &field.rule, vectors: vectors_of(at) };
            match *fit_gauge {
                None => sums.read_vectors(&sampler, group, &probe.shape),
                Some(gauge) => sums.read_fits(&sampler, group, &probe.shape, gauge),
            }
        }
        Some((probe.id(), sums.means(field, &probe.shape)?))
    };
    probes.par_iter().enumerate().filter_map(read).collect()
}

/// The readings of all the probes that lie on one field.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Readings(pub(crate) Vec<(ProbeId, Reading)>);

impl Readings {
    /// Adds the readings of the probes that stay in place. Only the pixels that they read come to the host.
    pub fn read(&mut self, probes: &[Probe], field: &Field) -> Result<()> {
        let probes = Vec::from_iter(probes.iter().filter(|probe| probe.follow.is_none()));
        let parts: Vec<_> =
            probes.par_iter().map(|probe| ProbePart::all_of(probe, field)).collect();
        let readings = match ProbePart::fetch(&Vec::from_iter(parts.iter().flatten()), field)? {
            Some(fetched) => read_parts(&probes, &parts, field, |at| &fetched[at]),
            None => {
                field.prefetch_all()?;
                let whole = field.values()?;
                read_parts(&probes, &parts, field, |_| &whole)
            }
        };
        self.0.extend(readings);
        Ok(())
    }

    /// A probe's reading, which may be [empty](Reading::is_empty).
    pub fn get(&self, probe: ProbeId) -> Option<&Reading> {
        self.0.iter().find(|(id, _)| *id == probe).map(|(_, reading)| reading)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::field::region::Region;
    use crate::analysis::field::rule::ReadingRule;
    use crate::analysis::field::sampler::Sampler;
    use crate::analysis::probes::places::Density;
    use crate::data::Size;
    use crate::data::uncertainty::confidence_of;
    use crate::engine::HostField;
    use crate::settings::Config;

    fn field_of(size: Size, flow_px: Vec<[f32; 2]>, confidence: Vec<f32>) -> Field {
        let stored = Arc::new(HostField { size, flow_px, confidence, compute_ms: 0.0 });
        Field { stored, rule: ReadingRule::new(&Config::default(), size) }
    }

    fn read(shape: &Shape, field: &Field) -> Option<Reading> {
        let (probe, mut readings) = (Probe::new("probe", *shape), Readings::default());
        readings.read(std::slice::from_ref(&probe), field).unwrap();
        readings.get(probe.id()).cloned()
    }

    #[test]
    fn the_pixels_around_a_probe_give_what_the_whole_field_gives() {
        let (size, mut random) = (Size::new(400, 300), fastrand::Rng::with_seed(6));
        let flow_px = (0..size.pixels())
            .map(|at| [0.05 * (at % 400) as f32 + random.f32(), random.f32() - 9.0])
            .collect();
        let confidence = (0..size.pixels()).map(|_| 0.22 + 0.7 * random.f32()).collect();
        let mut field = field_of(size, flow_px, confidence);
        field.rule.region = Region { columns: 20..400, rows: 0..280 };
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| [(); 2].map(|()| random.i16(-400..3600) as f32 / 8.0));
            for shape in [Shape::Point(a), Shape::Line([a, b]), Shape::Rectangle([a, b])] {
                let (whole, mut sums) = (field.values().unwrap(), Sums::default());
                for group in PlaceGroup::all_of(
                    &shape,
                    &field.rule.region,
                    Density::of_vectors(&field.rule.calibration),
                ) {
                    sums.read_vectors(
                        &Sampler { rule: &field.rule, vectors: &whole },
                        &group,
                        &shape,
                    );
                }
                assert_eq!(read(&shape, &field), sums.means(&field, &shape), "{shape:?}");
            }
        }
    }

    #[test]
    fn a_probe_reads_its_valid_vectors_alike_and_is_empty_without_enough() {
        let size = Size::new(40, 1);
        let vectors: Vec<_> = (0..40).map(|x| [[1.0, 7.0, 99.0, 99.0][x / 10], 0.0]).collect();
        let confidence: Vec<_> = (0..40).map(|x| [1.0, 0.3, 0.2, 0.0][x / 10]).collect();
        let field = field_of(size, vectors, confidence);
        let from = |x| read(&Shape::Rectangle([[x, 0.0], [39.0, 0.0]]), &field).unwrap();
        assert_eq!((from(0.0).shift_px, from(0.0).valid_share), ([4.0, 0.0], 0.5));
        assert!(!from(17.0).is_empty() && from(18.0).is_empty());
    }

    #[test]
    fn any_probe_on_a_linear_field_reads_the_value_at_its_middle() {
        let size = Size::new(400, 300);
        // The field spreads, and rotates clockwise on the screen, since what is to the right moves down.
        let flow = |[x, y]: [f32; 2]| [0.02 * x - 0.01 * y, 0.01 * x + 0.02 * y];
        let pixel = |at: usize| [(at % size.width) as f32, (at / size.width) as f32];
        // Each shift is the flow at its own middle.
        let shift =
            |[x, y]: [f32; 2]| (0..5).fold([0.0; 2], |[u, v], _| flow([x + 0.5 * u, y + 0.5 * v]));
        let vectors: Vec<_> = (0..size.pixels()).map(|at| shift(pixel(at))).collect();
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

    #[test]
    fn a_larger_probe_is_surer_down_to_what_all_its_vectors_have_in_common() {
        let size = Size::new(900, 900);
        let stated_px = |u: f32, uncertainty_px: f32, shape: Shape| {
            let confidence = vec![confidence_of(uncertainty_px); size.pixels()];
            let field = field_of(size, vec![[u, 0.0]; size.pixels()], confidence);
            read(&shape, &field).unwrap().uncertainty_px
        };
        let square = |side_px: f32| Shape::Rectangle([[0.0; 2], [side_px; 2]]);
        let line = |end_px| Shape::Line([[0.0; 2], end_px]);
        let shapes = [Shape::Point([9.5; 2]), square(4.0), line([100.0, 0.0]), square(100.0)];
        let [point, tiny, level, wide] = shapes.map(|shape| stated_px(0.0, 0.5, shape));
        assert!((point - 0.5).abs() < 1e-5 && tiny > 0.49, "{point} {tiny}");
        assert!(wide < 0.7 * level && level < 0.7 * point, "{wide} {level}");
        assert!((stated_px(0.0, 0.5, line([60.0, 80.0])) - level).abs() < 1e-5);
        let [whole, beyond] = [899.0, 9000.0].map(|side_px| stated_px(0.0, 0.5, square(side_px)));
        assert!(whole == beyond && (0.075..0.085).contains(&whole), "{whole} {beyond}");
        // The bias of a small shift does not average out.
        let [still, moving] = [0.0, 0.4].map(|u| stated_px(u, 0.02, square(899.0)));
        assert!(still < 0.004 && moving > 0.008, "{still} {moving}");
    }
}

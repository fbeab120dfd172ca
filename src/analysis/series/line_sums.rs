//! Sums over a run at each place of the line probes, from which their mean profiles follow.

use super::accumulator::Accumulator;
use crate::analysis::field::mean_uncertainty::MeanUncertainty;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::field::units::Units;
use crate::analysis::probes::line::samples_along;
use crate::analysis::probes::places::{Density, PlaceGroup};
use crate::analysis::run::measurement::Measurement;
use crate::error::Result;
use crate::settings::{Probe, Shape};

/// A run is kept as at most this many periods of equal length, and at least half as many once it is long
/// enough. Their scatter tells how sure the mean is, also where successive fields stray together.
const MAX_PERIODS: usize = 16;

/// A line probe, and the places at which it is read.
pub(super) struct Line {
    pub name: String,
    pub ends_px: [[f32; 2]; 2],
    pub places_px: Vec<[f32; 2]>,
}

/// Sums over the valid vectors at one place. Each has the weight of its field's duration.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlaceSums {
    pub count: u64,
    pub weight: f64,
    /// The weighted sums of u and v, in [`Units::motion_name`].
    pub motion: [f64; 2],
    /// The weighted sum of [`Units::motion_per_px`], which is also the sum of the weights in `uncertainty`.
    pub motion_per_px: f64,
    pub uncertainty: MeanUncertainty,
}

impl PlaceSums {
    pub fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.weight += other.weight;
        self.motion = [0, 1].map(|axis| self.motion[axis] + other.motion[axis]);
        self.motion_per_px += other.motion_per_px;
        self.uncertainty.merge(&other.uncertainty);
    }
}

pub(crate) struct LineSums {
    pub(super) lines: Vec<Line>,
    pub(super) rule: ReadingRule,
    /// The units of a field that has a duration, if any has.
    pub units: Units,
    pub(super) fields: u64,
    /// For each period, the sums at the places of all lines, one line after the other.
    pub(super) periods: Vec<Vec<PlaceSums>>,
    period_fields: u64,
}

impl LineSums {
    /// Empty sums for the lines among the probes that a run's first field was measured with.
    pub fn new(Measurement { config, field, units, .. }: &Measurement) -> Self {
        let line = |probe: &Probe| {
            let Shape::Line(ends_px) = probe.shape else { return None };
            let groups = PlaceGroup::all_of(&probe.shape, &field.rule.region, Density::OF_VECTORS);
            let places_px = groups.iter().flat_map(PlaceGroup::places_px).collect();
            Some(Line { name: probe.name.clone(), ends_px, places_px })
        };
        Self {
            lines: config.probes.iter().filter_map(line).collect(),
            rule: field.rule.clone(),
            units: *units,
            fields: 0,
            periods: Vec::new(),
            period_fields: 1,
        }
    }
}

impl Accumulator for LineSums {
    type Part = (Units, Vec<PlaceSums>);

    fn reader(
        &mut self,
        measurement: Measurement,
    ) -> impl FnOnce() -> Result<Self::Part> + Send + 'static {
        let lines = Vec::from_iter(self.lines.iter().map(|line| Shape::Line(line.ends_px)));
        let Measurement { span, units, field, .. } = measurement.without_average();
        move || {
            let weight = span.weight();
            let motion_per_px = weight * f64::from(units.motion_per_px);
            let sums = samples_along(&lines, &field)?.into_iter().map(|sample| {
                let Some(motion) = sample.valid_motion(&units) else { return PlaceSums::default() };
                let mut uncertainty = MeanUncertainty::default();
                uncertainty.add(&field.rule, &sample, motion_per_px);
                let motion = motion.map(|part| weight * f64::from(part));
                PlaceSums { count: 1, weight, motion, motion_per_px, uncertainty }
            });
            Ok((units, sums.collect()))
        }
    }

    fn add(&mut self, (units, sums): Self::Part) -> Result<()> {
        if !self.units.motion_per_px.is_finite() {
            self.units = units;
        }
        if self.fields == MAX_PERIODS as u64 * self.period_fields {
            let joined = self.periods.chunks(2).map(total_of);
            (self.periods, self.period_fields) = (joined.collect(), 2 * self.period_fields);
        }
        match self.periods.last_mut().filter(|_| !self.fields.is_multiple_of(self.period_fields)) {
            Some(period) => merge(period, &sums),
            None => self.periods.push(sums),
        }
        self.fields += 1;
        Ok(())
    }
}

/// The sums at each place over several periods.
pub(super) fn total_of(periods: &[Vec<PlaceSums>]) -> Vec<PlaceSums> {
    let mut total = periods.first().cloned().unwrap_or_default();
    periods.iter().skip(1).for_each(|period| merge(&mut total, period));
    total
}

fn merge(sums: &mut [PlaceSums], others: &[PlaceSums]) {
    sums.iter_mut().zip(others).for_each(|(own, other)| own.merge(other));
}

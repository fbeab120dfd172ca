//! What each probe has read since it was placed or moved, or since the field's settings last changed.

use std::sync::{Arc, OnceLock};

use super::accumulator::Accumulator;
use super::cadence::{self, CoarseField, SpeedStep};
use super::entry::SeriesEntry;
use super::probe_series::{ProbeSeries, insert_by_frame};
use super::spectrum::Spectrum;
#[cfg(feature = "viewer")]
use crate::analysis::field::units::Span;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::probes::reading::{Reading, Readings};
use crate::analysis::run::measurement::Measurement;
use crate::analysis::solve::settings::FieldSettings;
use crate::error::Result;
use crate::settings::{Calibration, Config, Probe, ProbeId};

/// The search for a cadence takes milliseconds, and so is repeated only once this part of the steps is new.
const NEW_STEPS_DIVISOR: usize = 32;

/// The probes' series. A clone shares them, and is not changed by later readings.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbeHistory {
    /// The most entries that each series keeps.
    pub max_entries: usize,
    /// The field settings that all the readings were made with.
    pub settings: Arc<FieldSettings>,
    records: Vec<Record>,
    /// How the whole picture's speed has changed from each field to the next, in order.
    steps: Arc<Vec<SpeedStep>>,
    last_field: Option<Arc<CoarseField>>,
    /// The cadence once it has been asked for, and how many steps have come since it was last forgotten.
    cadence_pairs: Arc<OnceLock<usize>>,
    new_steps: usize,
}

#[derive(Clone, Debug)]
struct Record {
    /// The probe as it was when its series began.
    probe: Probe,
    series: Arc<ProbeSeries>,
}

/// What a history keeps of one field.
pub(crate) struct FieldReadings {
    config: Arc<Config>,
    settings: Arc<FieldSettings>,
    entry: SeriesEntry,
    readings: Readings,
    coarse: Option<CoarseField>,
}

impl ProbeHistory {
    pub fn new(max_entries: usize) -> Self {
        Self { max_entries, ..Self::default() }
    }

    /// A probe's readings of single pairs.
    pub fn series(&self, probe: ProbeId) -> Option<&Arc<ProbeSeries>> {
        self.records.iter().find(|record| record.probe.id() == probe).map(|record| &record.series)
    }

    /// Over how many pairs a speed must be taken to be true. That is 1 unless the source has a cadence.
    pub fn cadence_pairs(&self) -> usize {
        *self.cadence_pairs.get_or_init(|| cadence::period(&self.steps).unwrap_or(1))
    }

    /// A probe's readings, each as the mean over the period of any cadence.
    pub fn corrected_series(&self, probe: ProbeId) -> Option<ProbeSeries> {
        Some(self.series(probe)?.moving_mean(self.cadence_pairs()))
    }

    /// A probe's spectrum; `None` while it has too few readings in a row.
    pub fn spectrum(&self, probe: ProbeId, calibration: &Calibration) -> Option<Spectrum> {
        self.series(probe)?.spectrum(calibration, self.cadence_pairs())
    }

    /// A probe's `own` reading of one field as the mean over the period of any cadence, which may be empty.
    #[cfg(feature = "viewer")]
    pub fn corrected_reading(
        &self,
        probe: ProbeId,
        span: Span,
        own: &Reading,
    ) -> Option<(Span, Reading)> {
        let pairs = self.cadence_pairs();

        if pairs == 1 {
            return Some((span, own.clone()));
        }
        let SeriesEntry { span, reading, .. } =
            self.series(probe)?.around(span.frame, pairs).at(span.frame)?.clone();
        // A line's profile is this field's own, at the speed of the whole period.
        let length_px = |reading: &Reading| reading.shift_px[0].hypot(reading.shift_px[1]);
        let gain = Some(length_px(&reading) / length_px(own))
            .filter(|gain| gain.is_normal())
            .unwrap_or(1.0)
            .clamp(0.5, 2.0);
        let profile = own
            .profile
            .iter()
            .map(|&[distance_px, u, v]| [distance_px, gain * u, gain * v])
            .collect();
        let valid_share = if reading.is_empty() { 0.0 } else { own.valid_share };
        Some((span, Reading { profile, valid_share, ..reading }))
    }

    fn add_step(&mut self, field: Option<CoarseField>) {
        let last = std::mem::replace(&mut self.last_field, field.map(Arc::new));
        let Some((last, field)) = last.zip(self.last_field.as_ref()) else { return };
        let Some(step) = last.step_to(field).or_else(|| field.step_to(&last)) else { return };
        insert_by_frame(
            Arc::make_mut(&mut self.steps),
            step,
            |step| step.frames[0],
            self.max_entries,
        );
        self.new_steps += 1;
        if self.new_steps * NEW_STEPS_DIVISOR >= self.steps.len() {
            (self.cadence_pairs, self.new_steps) = Default::default();
        }
    }
}

impl FieldReadings {
    fn of(measurement: &mut Measurement) -> Result<Self> {
        let may_zigzag = !measurement.config.probes.is_empty()
            && matches!(measurement.pairing, Pairing::Neighbours | Pairing::Back(_));
        let grid = may_zigzag.then(|| CoarseField::pixel_grid(&measurement.field));
        grid.iter().try_for_each(|grid| measurement.field.stored.prefetch(grid))?;
        measurement.read_probes()?;
        let Measurement { field, config, settings, entry, readings, .. } = &*measurement;
        Ok(Self {
            config: config.clone(),
            settings: settings.clone(),
            entry: entry.clone(),
            readings: readings.clone(),
            coarse: grid.map(|grid| CoarseField::of(field, &grid, entry.clone())).transpose()?,
        })
    }
}

impl Accumulator for ProbeHistory {
    type Part = FieldReadings;

    fn reader(
        &mut self,
        mut measurement: Measurement,
    ) -> impl FnOnce() -> Result<FieldReadings> + Send + 'static {
        move || FieldReadings::of(&mut measurement)
    }

    /// Leaves the readings in the measurement too, for a caller that shows them.
    #[cfg(any(test, feature = "viewer"))]
    fn take_in(&mut self, measurement: &mut Measurement) -> Result<()> {
        self.add(FieldReadings::of(measurement)?)
    }

    /// Adds one field's readings, and forgets earlier readings that are not comparable with them.
    fn add(
        &mut self,
        FieldReadings { config, settings, entry, readings, coarse }: FieldReadings,
    ) -> Result<()> {
        if settings != self.settings {
            *self = Self { settings, ..Self::new(self.max_entries) };
        }
        self.records
            .retain(|record| config.probes.iter().any(|probe| probe.lies_as(&record.probe)));
        self.add_step(coarse);
        for probe in &config.probes {
            let Some(reading) = readings.get(probe.id()) else { continue };
            let record =
                match self.records.iter().position(|record| record.probe.id() == probe.id()) {
                    Some(at) => &mut self.records[at],
                    None => self
                        .records
                        .push_mut(Record { probe: probe.clone(), series: Arc::default() }),
                };
            let reading = Reading { profile: Vec::new(), ..*reading };
            Arc::make_mut(&mut record.series)
                .add(SeriesEntry { reading, ..entry }, self.max_entries);
        }
        Ok(())
    }
}

//! What each probe has read since it was placed or moved, or since the field's settings last changed.

use std::sync::Arc;

use super::accumulator::Accumulator;
use super::entry::SeriesEntry;
use super::probe_series::ProbeSeries;
use super::spectrum::Spectrum;
use crate::analysis::probes::reading::{Reading, Readings};
use crate::analysis::run::measurement::Measurement;
use crate::analysis::solve::settings::FieldSettings;
use crate::error::Result;
use crate::settings::{Calibration, Config, Probe, ProbeId};

/// The probes' series. A clone shares them, and is not changed by later readings.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbeHistory {
    /// The most entries that each series keeps.
    pub max_entries: usize,
    /// The field settings that all the readings were made with.
    pub settings: Arc<FieldSettings>,
    records: Vec<Record>,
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
}

impl ProbeHistory {
    pub fn new(max_entries: usize) -> Self {
        Self { max_entries, ..Self::default() }
    }

    /// A probe's readings.
    pub fn series(&self, probe: ProbeId) -> Option<&Arc<ProbeSeries>> {
        self.records.iter().find(|record| record.probe.id() == probe).map(|record| &record.series)
    }

    /// A probe's spectrum; `None` while it has too few readings in a row.
    pub fn spectrum(&self, probe: ProbeId, calibration: &Calibration) -> Option<Spectrum> {
        self.series(probe)?.spectrum(calibration)
    }
}

impl FieldReadings {
    fn of(measurement: &mut Measurement) -> Result<Self> {
        measurement.read_probes()?;
        let Measurement { config, settings, entry, readings, .. } = &*measurement;
        Ok(Self {
            config: config.clone(),
            settings: settings.clone(),
            entry: entry.clone(),
            readings: readings.clone(),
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
        FieldReadings { config, settings, entry, readings }: FieldReadings,
    ) -> Result<()> {
        if settings != self.settings {
            *self = Self { settings, ..Self::new(self.max_entries) };
        }
        self.records
            .retain(|record| config.probes.iter().any(|probe| probe.lies_as(&record.probe)));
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

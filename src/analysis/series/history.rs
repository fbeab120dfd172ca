//! What each probe has read since it was placed or moved, or since the recipe last changed.

use std::sync::Arc;

use super::cadence::{self, CoarseField, SpeedStep};
use super::entry::SeriesEntry;
use super::probe_series::{ProbeSeries, insert_by_frame};
#[cfg(feature = "viewer")]
use crate::analysis::field::units::Span;
use crate::analysis::probes::reading::{Reading, Readings};
use crate::analysis::solve::settings::FieldSettings;
use crate::settings::{Follow, Probe, ProbeId, Shape};

/// A clone shares the traces, and is not changed by later readings.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbeHistory {
    /// What all its readings were made with.
    pub field_settings: FieldSettings,
    records: Vec<Record>,
    /// How the whole picture's speed has changed between the same fields, in order.
    steps: Arc<Vec<SpeedStep>>,
    last_field: Option<Arc<CoarseField>>,
}

#[derive(Clone, Debug)]
struct Record {
    probe: ProbeId,
    shape: Shape,
    follow: Option<Follow>,
    series: Arc<ProbeSeries>,
}

impl ProbeHistory {
    pub fn series(&self, probe: ProbeId) -> Option<&Arc<ProbeSeries>> {
        self.records.iter().find(|record| record.probe == probe).map(|record| &record.series)
    }

    /// Over how many pairs a speed must be taken to be true. It is 1 unless the source has a cadence.
    pub fn cadence_pairs(&self) -> usize {
        cadence::period(&self.steps).unwrap_or(1)
    }

    /// A probe's `own` reading of one field, as the mean over so many `pairs` around it. It may be empty.
    #[cfg(feature = "viewer")]
    pub fn steadied(
        &self,
        probe: ProbeId,
        (span, own): (Span, &Reading),
        pairs: usize,
    ) -> Option<(Span, Reading)> {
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

    /// Forgets the readings that could not stand beside those to come.
    pub(crate) fn prune(&mut self, field_settings: &FieldSettings, probes: &[Probe]) {
        let is_same_settings = self.field_settings == *field_settings;
        if !is_same_settings {
            self.field_settings = field_settings.clone();
            (self.steps, self.last_field) = Default::default();
        }
        self.records.retain(|record| {
            is_same_settings
                && probes.iter().any(|it| {
                    (it.id(), it.shape, &it.follow) == (record.probe, record.shape, &record.follow)
                })
        });
    }

    /// `blank` is what all samples of this field have in common. Each trace keeps at most `max_samples`.
    pub(crate) fn add(
        &mut self,
        probes: &[Probe],
        blank: &SeriesEntry,
        readings: &Readings,
        field: Option<CoarseField>,
        max_samples: usize,
    ) {
        let last = std::mem::replace(&mut self.last_field, field.map(Arc::new));
        if let Some((last, field)) = last.zip(self.last_field.as_ref())
            && let Some(step) = last.step_to(field).or_else(|| field.step_to(&last))
        {
            insert_by_frame(
                Arc::make_mut(&mut self.steps),
                step,
                |step| step.frames[0],
                max_samples,
            );
        }
        for probe in probes {
            let Some(reading) = readings.get(probe.id()) else { continue };
            let record = match self.records.iter().position(|record| record.probe == probe.id()) {
                Some(at) => &mut self.records[at],
                None => self.records.push_mut(Record {
                    probe: probe.id(),
                    shape: probe.shape,
                    follow: probe.follow.clone(),
                    series: Arc::default(),
                }),
            };
            let reading = Reading { profile: Vec::new(), ..*reading };
            Arc::make_mut(&mut record.series).add(SeriesEntry { reading, ..*blank }, max_samples);
        }
    }
}

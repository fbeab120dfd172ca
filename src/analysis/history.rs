//! What each probe has read since it was placed or moved, or since the recipe last changed.

use std::sync::Arc;

use super::reading::Readings;
use super::recipe::Recipe;
use super::trace::Trace;
use super::units::Span;
use crate::settings::{Probe, ProbeId, Shape};

/// A clone shares the traces, and is not changed by later readings.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbeHistory {
    /// What all its readings were made with.
    pub recipe: Recipe,
    records: Vec<Record>,
}

#[derive(Clone, Debug)]
struct Record {
    probe: ProbeId,
    shape: Shape,
    trace: Arc<Trace>,
}

impl ProbeHistory {
    pub fn trace(&self, probe: ProbeId) -> Option<&Arc<Trace>> {
        self.records.iter().find(|record| record.probe == probe).map(|record| &record.trace)
    }

    /// Forgets the readings that could not stand beside those to come.
    pub(super) fn prune(&mut self, recipe: Recipe, probes: &[Probe]) {
        let is_same_recipe = std::mem::replace(&mut self.recipe, recipe) == recipe;
        self.records.retain(|record| {
            is_same_recipe
                && probes.iter().any(|it| (it.id(), it.shape) == (record.probe, record.shape))
        });
    }

    /// Each trace keeps at most `max_samples`.
    pub(super) fn add(
        &mut self,
        probes: &[Probe],
        span: Span,
        readings: &Readings,
        max_samples: usize,
    ) {
        for probe in probes {
            let Some(reading) = readings.get(probe.id()) else { continue };
            let record = match self.records.iter().position(|record| record.probe == probe.id()) {
                Some(at) => &mut self.records[at],
                None => self.records.push_mut(Record {
                    probe: probe.id(),
                    shape: probe.shape,
                    trace: Arc::default(),
                }),
            };
            let trace = Arc::make_mut(&mut record.trace);
            trace.add(span, reading);
            trace.keep_up_to(span.frame, max_samples);
        }
    }
}

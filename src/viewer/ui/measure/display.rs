//! What the panel and the plots show of the probes: the flow thread's readings, and their spectrum.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::reading::Readings;
use crate::analysis::spectrum::Spectrum;
use crate::analysis::trace::Trace;
use crate::analysis::{ProbeHistory, Reading, Span};
use crate::settings::{Measure, ProbeId};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

/// A spectrum of all samples takes milliseconds, and so is not made for every drawing.
const SPECTRUM_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct ProbeDisplay {
    /// Both outlast a frame that has no flow.
    pub history: ProbeHistory,
    readings: (Span, Readings),
    /// What the history was measured with, but for the calibration, which is the one in force.
    pub measure: Measure,
    spectrum: Option<ShownSpectrum>,
}

struct ShownSpectrum {
    spectrum: Option<Spectrum>,
    made_at: Instant,
    /// What it was made of.
    probe: ProbeId,
    trace: Arc<Trace>,
    measure: Measure,
}

impl ProbeDisplay {
    pub(super) fn follow(&mut self, player: &Player, request: &Request) {
        if let Some(motion) = &player.motion {
            self.history = motion.history.clone();
            self.readings = (motion.span, motion.readings.clone());
        }
        let Measure { pixel_length, length_unit, .. } = request.measure;
        self.measure = Measure { pixel_length, length_unit, ..self.history.recipe.measure };
    }

    /// The reading on the field that is on show.
    pub fn reading(&self, probe: ProbeId) -> Option<(&Span, &Reading)> {
        Some((&self.readings.0, self.readings.1.get(probe)?))
    }

    /// The spectrum, and how soon it will be made anew if there are newer readings.
    pub(super) fn spectrum(&mut self, probe: ProbeId) -> (Option<Spectrum>, Option<Duration>) {
        let (Some(trace), measure) = (self.history.trace(probe), self.measure) else {
            return (None, None);
        };
        self.spectrum.take_if(|shown| {
            let is_due =
                !Arc::ptr_eq(&shown.trace, trace) && shown.made_at.elapsed() >= SPECTRUM_INTERVAL;
            is_due || (shown.probe, shown.measure) != (probe, measure)
        });
        let shown = self.spectrum.get_or_insert_with(|| ShownSpectrum {
            spectrum: trace.spectrum(&measure),
            made_at: Instant::now(),
            probe,
            trace: trace.clone(),
            measure,
        });
        (shown.spectrum.clone(), (!Arc::ptr_eq(&shown.trace, trace)).then_some(SPECTRUM_INTERVAL))
    }
}

//! What the panel and the plots show of the probes: the flow thread's readings, and their spectrum.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::reading::Readings;
use crate::analysis::sample::Sample;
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
    /// Over how many pairs the readings are taken, for the source's cadence, and when that was found.
    cadence: Option<(usize, Instant)>,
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
            self.cadence.take_if(|(_, found_at)| {
                !player.playing || found_at.elapsed() >= SPECTRUM_INTERVAL
            });
            self.cadence.get_or_insert_with(|| (self.history.cadence_pairs(), Instant::now()));
        }
        let Measure { pixel_length, length_unit, .. } = request.measure;
        self.measure = Measure { pixel_length, length_unit, ..self.history.recipe.measure };
    }

    pub fn cadence_pairs(&self) -> usize {
        self.cadence.map_or(1, |(pairs, _)| pairs)
    }

    /// The reading on the field that is on show, over the period of any cadence. It may be empty.
    pub fn reading(&self, probe: ProbeId) -> Option<(Span, Reading)> {
        let (span, own) = (self.readings.0, self.readings.1.get(probe)?);
        if self.cadence_pairs() == 1 {
            return Some((span, own.clone()));
        }
        let steady = self.history.trace(probe)?.around(span.frame, self.cadence_pairs());
        let Sample { span, reading, .. } = steady.at(span.frame)?.clone();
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
        Some((
            span,
            Reading {
                profile,
                valid_share: if reading.is_empty() { 0.0 } else { own.valid_share },
                ..reading
            },
        ))
    }

    /// The spectrum, and how soon it will be made anew if there are newer readings.
    pub(super) fn spectrum(&mut self, probe: ProbeId) -> (Option<Spectrum>, Option<Duration>) {
        let (Some(trace), measure, pairs) =
            (self.history.trace(probe), self.measure, self.cadence_pairs())
        else {
            return (None, None);
        };
        self.spectrum.take_if(|shown| {
            let is_due =
                !Arc::ptr_eq(&shown.trace, trace) && shown.made_at.elapsed() >= SPECTRUM_INTERVAL;
            is_due || (shown.probe, shown.measure) != (probe, measure)
        });
        let shown = self.spectrum.get_or_insert_with(|| ShownSpectrum {
            spectrum: trace.spectrum(&measure, pairs),
            made_at: Instant::now(),
            probe,
            trace: trace.clone(),
            measure,
        });
        (shown.spectrum.clone(), (!Arc::ptr_eq(&shown.trace, trace)).then_some(SPECTRUM_INTERVAL))
    }
}

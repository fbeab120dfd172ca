//! What the panel and the plots show of the probes: the flow thread's readings, and their spectrum.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::probes::reading::Readings;
use crate::analysis::series::probe_series::ProbeSeries;
use crate::analysis::series::spectrum::Spectrum;
use crate::analysis::{ProbeHistory, Reading, Span};
use crate::render::annotations::marks::{Marks, Moment};
use crate::settings::{Calibration, ProbeId};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

/// A spectrum of all samples takes milliseconds, and so is not made for every drawing.
const SPECTRUM_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct ProbeDisplay {
    /// Both outlast a frame that has no flow.
    pub history: ProbeHistory,
    readings: (Moment, Readings),
    /// The calibration in force, which also applies to earlier readings.
    pub calibration: Calibration,
    /// Over how many pairs the readings are taken, for the source's cadence, and when that was found.
    cadence: Option<(usize, Instant)>,
    spectrum: Option<ShownSpectrum>,
}

struct ShownSpectrum {
    spectrum: Option<Spectrum>,
    made_at: Instant,
    /// What it was made of.
    probe: ProbeId,
    series: Arc<ProbeSeries>,
    calibration: Calibration,
}

impl ProbeDisplay {
    pub(super) fn follow(&mut self, player: &Player, request: &Request) {
        if let Some(motion) = &player.motion {
            self.history = motion.history.clone();
            self.readings = (
                Moment { span: motion.span, is_later: motion.is_on_later },
                motion.readings.clone(),
            );
            self.cadence.take_if(|(_, found_at)| {
                !player.playing || found_at.elapsed() >= SPECTRUM_INTERVAL
            });
            self.cadence.get_or_insert_with(|| (self.history.cadence_pairs(), Instant::now()));
        }
        self.calibration = request.calibration();
    }

    pub fn cadence_pairs(&self) -> usize {
        self.cadence.map_or(1, |(pairs, _)| pairs)
    }

    /// The reading on the field that is on show, over the period of any cadence. It may be empty.
    pub fn reading(&self, probe: ProbeId) -> Option<(Span, Reading)> {
        self.history.steadied(
            probe,
            (self.readings.0.span, self.readings.1.get(probe)?),
            self.cadence_pairs(),
        )
    }

    /// The probes as they lie in the field that is on show.
    pub fn marks(&self, request: &Request) -> Marks {
        Marks::new(&request.probes, (&self.calibration, &self.history), self.readings.0, |probe| {
            self.reading(probe)
        })
    }

    /// The spectrum, and how soon it will be made anew if there are newer readings.
    pub(super) fn spectrum(&mut self, probe: ProbeId) -> (Option<Spectrum>, Option<Duration>) {
        let (Some(series), calibration, pairs) =
            (self.history.series(probe), self.calibration, self.cadence_pairs())
        else {
            return (None, None);
        };
        self.spectrum.take_if(|shown| {
            let is_due =
                !Arc::ptr_eq(&shown.series, series) && shown.made_at.elapsed() >= SPECTRUM_INTERVAL;
            is_due || (shown.probe, shown.calibration) != (probe, calibration)
        });
        let shown = self.spectrum.get_or_insert_with(|| ShownSpectrum {
            spectrum: series.spectrum(&calibration, pairs),
            made_at: Instant::now(),
            probe,
            series: series.clone(),
            calibration,
        });
        (shown.spectrum.clone(), (!Arc::ptr_eq(&shown.series, series)).then_some(SPECTRUM_INTERVAL))
    }
}

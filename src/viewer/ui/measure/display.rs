//! What the panel and the plots show of the probes: the flow thread's readings, and their spectrum.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::series::probe_series::ProbeSeries;
use crate::analysis::series::spectrum::Spectrum;
use crate::analysis::{ProbeHistory, Reading, Span};
use crate::render::annotations::marks::{Marks, Moment};
use crate::settings::{Calibration, ProbeId};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

/// The least time between two spectra, since a spectrum of a whole series takes milliseconds.
const SPECTRUM_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct ProbeDisplay {
    /// The last history and moment, which are kept through a frame that has no flow.
    pub history: ProbeHistory,
    moment: Moment,
    /// The calibration in force, which also applies to earlier readings.
    pub calibration: Calibration,

    spectrum: Option<ShownSpectrum>,
}

struct ShownSpectrum {
    spectrum: Option<Spectrum>,
    made_at: Instant,
    /// The probe, the series and the calibration that the spectrum was made from.
    probe: ProbeId,
    series: Arc<ProbeSeries>,
    calibration: Calibration,
}

impl ProbeDisplay {
    pub(super) fn follow(&mut self, player: &Player, request: &Request) {
        if let Some(motion) = &player.motion {
            self.history = motion.history.clone();
            self.moment = motion.moment.clone();
        }
        self.calibration = request.config.calibration();
    }

    /// The reading on the field that is on show. The reading may be empty.
    pub fn reading(&self, probe: ProbeId) -> Option<(Span, Reading)> {
        self.moment.reading(probe)
    }

    /// The probes as they lie in the field that is on show.
    pub fn marks(&self, request: &Request) -> Marks {
        Marks::new(&request.config.probes, &self.calibration, &self.history, &self.moment)
    }

    /// The spectrum, and how soon it will be made anew if there are newer readings.
    pub(super) fn spectrum(&mut self, probe: ProbeId) -> (Option<Spectrum>, Option<Duration>) {
        let (Some(series), calibration) = (self.history.series(probe), self.calibration) else {
            return (None, None);
        };
        self.spectrum.take_if(|shown| {
            let is_due =
                !Arc::ptr_eq(&shown.series, series) && shown.made_at.elapsed() >= SPECTRUM_INTERVAL;
            is_due || (shown.probe, shown.calibration) != (probe, calibration)
        });
        let shown = self.spectrum.get_or_insert_with(|| ShownSpectrum {
            spectrum: self.history.spectrum(probe, &calibration),
            made_at: Instant::now(),
            probe,
            series: series.clone(),
            calibration,
        });
        (shown.spectrum.clone(), (!Arc::ptr_eq(&shown.series, series)).then_some(SPECTRUM_INTERVAL))
    }
}

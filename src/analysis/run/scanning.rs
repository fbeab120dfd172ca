//! What an [`Analysis`] must know of other frames before a field: the background, and the paths of
//! followed things.

use super::analysis::Analysis;
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::probes::reading::Reading;
use crate::data::Stamp;
use crate::error::Result;
use crate::settings::{Compare, Measure, ProbeId};

impl Analysis {
    /// Reads on towards what the next field needs of a recording. Gives about how many frames were still to
    /// be read, or 0 once none is.
    pub(crate) fn scan(&mut self) -> Result<u64> {
        let (pairing, size) =
            (self.pairing(), self.config.orientation.size(self.source_info().layout.size));
        let probes = if self.max_samples.is_some() { &self.config.probes[..] } else { &[] };
        self.paths.configure(probes, self.config.orientation, pairing == Pairing::Double);
        if !self.pairs.window.can_go_back() {
            return Ok(0);
        }
        self.pairs.follow(pairing);
        self.preprocessor.configure(&self.config, size, pairing == Pairing::Double)?;
        let (window, wanted) = (&mut self.pairs.window, &self.cursor.wanted);
        match self.preprocessor.scan(window)? {
            0 if !wanted.is_empty() => self.paths.scan(window, wanted.start..=wanted.start),
            frames_left => Ok(frames_left),
        }
    }

    /// Makes ready to retouch a pair's frames. Gives how many more a live source must show for that.
    pub(super) fn learn_from(&mut self, pair: &Pair) -> Result<u64> {
        let size = pair.frames[0].timed.frame.layout().size;
        self.preprocessor.configure(&self.config, size, self.pairing() == Pairing::Double)?;
        if self.pairs.window.can_go_back() {
            while self.preprocessor.scan(&mut self.pairs.window)? > 0 {}
        }
        Ok(self.preprocessor.learn_live(&pair.frames))
    }

    /// Those of the probes that follow a thing.
    pub(super) fn object_readings(&mut self, pair: &Pair) -> Result<Vec<(ProbeId, Reading)>> {
        let (measure, numbers) = (self.measure(), pair.frames.each_ref().map(|frame| frame.number));
        if self.pairs.window.can_go_back() {
            while self.paths.scan(&mut self.pairs.window, pair.number..=numbers[1])? > 0 {}
        } else {
            self.paths
                .follow_live(&pair.frames[usize::from(measure.compare == Compare::Reference)..]);
        }
        let (clock, of_neighbours) =
            (&mut self.clock, Measure { compare: Compare::Previous, ..measure });
        let time_between = |from: Stamp, to: Stamp| {
            let span = clock.span(&of_neighbours, from, to);
            span.dt_s.unwrap_or(span.frames)
        };
        Ok(self.paths.readings(numbers, measure.compare, &self.calibration, time_between))
    }
}

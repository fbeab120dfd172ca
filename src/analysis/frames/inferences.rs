//! What has been inferred about a source's times, in words for the user.

use std::fmt;

use super::clock::Clock;
use super::pairing::{Pairing, Pairs};
use crate::settings::Measure;
use crate::source::Source;

/// A survey reads at most this many frames, and this many pixels of a source without and with lossy compression.
const MAX_SURVEYED_FRAMES: usize = 400;
const MAX_SURVEYED_PIXELS: [usize; 2] = [16 << 20, 64 << 20];

/// All that was inferred, as phrases. They are shown as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inferences(pub Vec<String>);

impl Inferences {
    /// What the source has inferred itself, and what the pairs so far have shown.
    pub fn so_far(pairs: &Pairs, clock: &Clock) -> Self {
        let (info, filter) = (pairs.info(), &pairs.window.repeat_filter);
        let stamps = clock
            .has_evened
            .then(|| "the timestamps are rounded or jitter, and are evened out".into());
        let repeats = (filter.repeat_count > 0)
            .then(|| "some frames only repeat the one before, and are passed over".into());
        let cadence = filter.cadences.first.map(|cadence| {
            let camera_hz = info.frames_per_s.map(|rate_hz| rate_hz * cadence.shots_per_frame());
            let rate = camera_hz.map_or("another rate".into(), |hz| {
                format!("{} frames/s", (hz * 100.0).round() / 100.0)
            });
            format!("the clip was converted from {rate}, so its pairs get the camera's times")
        });
        Self(
            info.timing
                .inferred
                .iter()
                .cloned()
                .chain([stamps, repeats, cadence].into_iter().flatten())
                .collect(),
        )
    }

    /// What a run would infer in the first frames of a recording of `frame_count` frames. It computes no flow.
    pub fn survey(source: Box<dyn Source>, frame_count: Option<u64>, measure: Measure) -> Self {
        let info = source.info();
        let (measure, mut clock) = (info.timing.complete(measure), Clock::new(info));
        let fitting =
            MAX_SURVEYED_PIXELS[usize::from(info.timing.is_lossy)] / info.layout.size.pixels();
        let mut numbers = 0..frame_count.unwrap_or(0).min(fitting.min(MAX_SURVEYED_FRAMES) as u64);
        let pairing = if Pairing::of(&measure) == Pairing::Double {
            Pairing::Double
        } else {
            Pairing::Neighbours
        };
        let mut pairs = Pairs::new(source, String::new(), measure.timing);
        // A fault in the frames ends the survey, and is left to the run that needs them.
        while let Ok(Ok(pair)) = pairs.first_in(pairing, numbers.clone()) {
            let [from, to] = pair.frames.each_ref().map(|frame| frame.timed.stamp());
            clock.span(&measure, from, to);
            numbers.start = pair.number + 1;
        }
        Self::so_far(&pairs, &clock)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The line as the program shows it, with the flag that turns it all off.
    pub fn with_flags(&self) -> String {
        format!("{self}; --timing stamps infers nothing")
    }
}

impl fmt::Display for Inferences {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "inferred: {}", self.0.join("; "))
    }
}

//! All settings together.

use super::calibration::Calibration;
use super::flow::Settings;
use super::levels::Levels;
use super::measure::Measure;
use super::orientation::Orientation;
use super::probe::{MAX_PROBES, Probe};
use super::setup::Setup;
use super::table::Setting;
use super::tracks::TrackSettings;
use super::view::View;
use crate::data::Size;
use crate::error::{Error, Result};

/// All that decides the results of an [`Analysis`](crate::Analysis), and how the viewer draws them.
/// A settings file holds one.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Config {
    /// How the flow is computed.
    pub flow: Settings,
    /// How corners are tracked, or `None` if the tracks are off.
    pub tracks: Option<TrackSettings>,
    /// How the frames are rotated and mirrored, before anything else is done with them.
    pub orientation: Orientation,
    /// Which frames are compared, what is done to the field, and the calibration.
    pub measure: Measure,
    /// The scene's plane, its excluded areas and its background.
    pub setup: Setup,
    /// The places at which the motion is read.
    pub probes: Vec<Probe>,
    /// Which of the source's video tracks or channels is read, if the user has chosen one.
    pub(crate) track: Option<u32>,
    pub(crate) view: View,
    pub(crate) levels: Levels,
}

impl Config {
    /// The confidence from which a vector is valid.
    pub fn min_confidence(&self) -> f32 {
        self.measure.min_confidence
    }

    /// Sets the confidence from which a vector is valid, from 0 to 1.
    pub fn set_min_confidence(&mut self, min_confidence: f32) {
        self.measure.min_confidence = min_confidence;
    }

    /// The same settings for frames that are numbered otherwise. `number_of` gives `None` for a frame from
    /// before the first, whose place the first one takes.
    pub(crate) fn renumbered(&self, number_of: impl Fn(u64) -> Option<u64>) -> Self {
        let mut config = self.clone();
        let reference = number_of(self.measure.reference_frame.into()).unwrap_or(0);
        config.measure.reference_frame = reference.try_into().unwrap_or(u32::MAX);
        for follow in config.probes.iter_mut().filter_map(|probe| probe.follow.as_mut()) {
            let corrections_px = std::mem::take(&mut follow.corrections_px).into_iter();
            follow.corrections_px = corrections_px
                .filter_map(|(frame, at_px)| Some((number_of(frame)?, at_px)))
                .collect();
            follow.start_frame = number_of(follow.start_frame).unwrap_or(0);
        }
        config
    }

    /// The settings for a caller that reads no probe: only a probe that restricts the computation is kept.
    pub(crate) fn without_readings(&self) -> Self {
        Self {
            probes: self.probes.iter().filter(|probe| probe.restricts).cloned().collect(),
            ..self.clone()
        }
    }

    /// Notes the size that the source's frames have before they are oriented.
    pub(crate) fn set_source_size(&mut self, size: Size) {
        self.setup.frame_size.0 = Some(self.orientation.size(size));
    }

    pub(crate) fn calibration(&self) -> Calibration {
        Calibration::new(self.measure, &self.setup)
    }

    /// Refuses a setting that is out of range, and probes that a file could not hold.
    pub(crate) fn check(&self) -> Result<()> {
        fn check_table<T>(table: &[Setting<T>], settings: &T) -> Result<()> {
            table.iter().try_for_each(|setting| setting.check((setting.get)(settings)).map(drop))
        }
        self.flow.check()?;
        self.tracks.iter().try_for_each(TrackSettings::check)?;
        check_table(Measure::TABLE, &self.measure)?;
        check_table(View::TABLE, &self.view)?;
        if self.probes.len() > MAX_PROBES {
            return Err(Error::Invalid(format!("there can be at most {MAX_PROBES} probes")));
        }
        let mut probes = self.probes.iter().enumerate();
        let problem = probes.find_map(|(at, probe)| probe.problem(&self.probes[..at]));
        problem
            .or_else(|| self.setup.problem())
            .map_or(Ok(()), |problem| Err(Error::Invalid(problem)))
    }
}

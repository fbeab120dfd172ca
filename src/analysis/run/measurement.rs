//! All that one pair of frames has given.

use std::sync::Arc;

use crate::analysis::field::region::Region;
use crate::analysis::field::units::{Span, Units};
use crate::analysis::field::values::Field;
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::probes::places::{Density, PlaceGroup};
use crate::analysis::probes::reading::{Reading, Readings};
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::solve::camera_motion::{CameraFit, CameraStep};
use crate::analysis::solve::settings::FieldSettings;
use crate::analysis::solve::solver::{FieldSolver, Solution};
use crate::error::{Error, Result};
use crate::settings::{Config, Probe, ProbeId};
use crate::source::TimedFrame;

/// One field, and what was read from it. A measurement borrows nothing, and can be kept or sent elsewhere.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measurement {
    /// The field's number and the time that it covers.
    pub span: Span,
    /// The factors from the field's pixels to real units.
    pub units: Units,
    /// The motion at every pixel.
    pub field: Field,
    /// The two frames, oriented as the field is. The flow leads from the first to the second.
    pub frames: [TimedFrame; 2],
    pub(crate) pairing: Pairing,
    /// The settings that the field was measured with.
    pub(crate) config: Arc<Config>,
    pub(crate) settings: Arc<FieldSettings>,
    /// The series entry for this field, without a probe's reading.
    pub(crate) entry: SeriesEntry,
    /// The probes' readings. Until [`Self::read_probes`], only probes that follow an object have one.
    pub(crate) readings: Readings,
    has_read_probes: bool,
    camera: Option<Arc<CameraFit>>,
    /// The span and the field of this pair alone, if `field` is an average.
    unaveraged: Option<(Span, Field)>,
}

impl Measurement {
    pub(super) fn new(
        solver: &FieldSolver,
        pair: &Pair,
        solution: &Solution,
        readings: Readings,
    ) -> Self {
        let Solution { span, is_partial, .. } = *solution;
        Self {
            span,
            units: Units::new(&solver.rule.calibration, &span),
            field: solver.field(solution, &solution.field),
            frames: pair.frames.each_ref().map(|frame| frame.timed.clone()),
            pairing: pair.pairing,
            config: solver.config.clone(),
            settings: solver.settings.clone(),
            entry: SeriesEntry {
                span,
                gap_start: pair.gap_start,
                is_partial,
                ..SeriesEntry::default()
            },
            readings,
            has_read_probes: false,
            camera: solution.flow.camera.clone(),
            unaveraged: (solution.unaveraged.as_ref())
                .map(|(span, field)| (*span, solver.field(solution, field))),
        }
    }

    /// The measurement with the field of its own pair in the place of an average.
    pub(crate) fn without_average(mut self) -> Self {
        let Some((span, field)) = self.unaveraged.take() else { return self };
        Self { span, units: Units::new(&field.rule.calibration, &span), field, ..self }
    }

    /// Reads the probes that stay in place, unless that is done. Waits for the field, and runs on any thread.
    pub(crate) fn read_probes(&mut self) -> Result<()> {
        if !self.has_read_probes {
            self.readings.read(&self.config.probes, &self.field)?;
            self.has_read_probes = true;
        }
        Ok(())
    }

    /// A probe's reading. The result is `None` if no part of the probe lies where the flow was computed, if
    /// no more than a tenth of its vectors are valid, or if it has lost the object that it follows.
    pub fn reading(&self, probe: ProbeId) -> Option<&Reading> {
        self.readings.get(probe).filter(|reading| !reading.is_empty())
    }

    /// The camera's motion that has been subtracted from the flow, if any. Waits for the flow.
    pub(crate) fn camera_step(&self) -> Result<Option<CameraStep>> {
        let motion = self.camera.as_ref().map_or(Ok(None), |camera| camera.motion())?;
        Ok(motion.as_ref().map(CameraStep::of))
    }

    /// The frame that the field is drawn over: the earlier of two neighbours, and otherwise the later.
    pub fn shown_frame(&self) -> &TimedFrame {
        &self.frames[self.pairing.shown_side()]
    }

    /// Refuses a probe that can never read anything.
    pub(crate) fn check_probes(&self) -> Result<()> {
        self.config.probes.iter().try_for_each(|probe| self.check_probe(probe))
    }

    fn check_probe(&self, probe: &Probe) -> Result<()> {
        let size = self.field.stored.size();
        let lies_in = |region: &Region| {
            !PlaceGroup::all_of(&probe.shape, region, Density::OF_VECTORS).is_empty()
        };
        let bounds = match lies_in(&Region::whole(size)) {
            false => format!("the frame of {size}"),
            true if probe.follow.is_some() || lies_in(&self.field.rule.region) => return Ok(()),
            true => "the rectangle that restricts the computation".into(),
        };
        Err(Error::Invalid(format!(
            "the probe {:?} is outside {bounds}; move it or delete it",
            probe.name
        )))
    }
}

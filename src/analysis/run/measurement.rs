//! All that one pair of frames has given.

use crate::analysis::field::region::Region;
use crate::analysis::field::units::{Span, Units};
use crate::analysis::field::values::Field;
use crate::analysis::probes::places::{Density, PlaceGroup};
use crate::analysis::probes::reading::{Reading, Readings};
use crate::error::{Error, Result};
use crate::settings::{Probe, ProbeId};
use crate::source::TimedFrame;

/// One field, and what was read from it. It borrows nothing, and can be kept or sent elsewhere.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measurement {
    /// The field's number and the time that it covers.
    pub span: Span,
    /// The factors from its pixels to real units.
    pub units: Units,
    /// The motion at every pixel.
    pub field: Field,
    /// The two frames, turned as the field is. The flow leads from the first to the second.
    pub frames: [TimedFrame; 2],
    pub(crate) shown_side: usize,
    pub(crate) readings: Readings,
}

impl Measurement {
    /// What a probe has read. It is `None` if no part of the probe lies where the flow was computed,
    /// if no more than a tenth of its vectors are valid, or if it has lost the thing that it follows.
    pub fn reading(&self, probe: ProbeId) -> Option<&Reading> {
        self.readings.get(probe).filter(|reading| !reading.is_empty())
    }

    /// The frame that the field is drawn over: the earlier of two neighbours, and otherwise the later.
    pub fn shown_frame(&self) -> &TimedFrame {
        &self.frames[self.shown_side]
    }

    /// Refuses a probe that can never read anything.
    pub(crate) fn check_probe(&self, probe: &Probe) -> Result<()> {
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

//! What the user is told of a calibration: that a lens was inferred, and that the marks do not fit.

use crate::error::Warning;
use crate::settings::Setup;

/// Gives each notice once for as long as it holds, so that a marker that is dragged does not repeat it.
#[derive(Default)]
pub(crate) struct CalibrationNotices {
    were_given: [bool; 2],
}

impl CalibrationNotices {
    pub fn take(&mut self, setup: &Setup) -> Vec<Warning> {
        let notices = setup.projection().notices().into_iter().zip(&mut self.were_given);
        let new = notices.filter_map(|(notice, was_given)| {
            let is_new = !std::mem::replace(was_given, notice.is_some());
            notice.filter(|_| is_new)
        });
        new.collect()
    }
}

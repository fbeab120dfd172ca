//! A source's frames and its description, once they are oriented.

use super::interface::{SourceInfo, TimedFrame};
use crate::settings::Orientation;

impl Orientation {
    pub(crate) fn timed(self, timed: &TimedFrame) -> TimedFrame {
        TimedFrame { frame: self.frame(&timed.frame), ..*timed }
    }

    /// What is known of a source, with the layout that its frames have once they are oriented.
    pub(crate) fn info(self, info: &SourceInfo) -> SourceInfo {
        let layout = if self.changes_nothing() { info.layout } else { self.layout(&info.layout) };
        SourceInfo { layout, ..info.clone() }
    }
}

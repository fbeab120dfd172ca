//! The settings that decide which corners are followed, and how.

use super::table::{Range, settings};
use crate::error::Result;

settings! {
    /// All that decides the tracks, besides the frames and their smoothing.
    pub struct TrackSettings {
        /// How many points to follow. There are fewer if the frame has too few corners. The time
        /// grows with the number.
        count: u32 = 1000 => ("tracks", "Points", Range::Whole { min: 1, max: 100_000 }),
        /// The least distance of a new corner from every other point, in pixels along x or y. Raise
        /// it to spread the points over the frame.
        spacing_px: u32 = 6 => ("track-spacing", "Spacing", Range::Whole { min: 3, max: 100 }),
        /// The least contrast of a new corner along its weakest direction, in grey levels per pixel.
        /// Raise it to keep points off noise and bare areas.
        quality: f32 = 1.0 => ("track-quality", "Corner quality", Range::Real { min: 0.05, max: 50.0 }),
        /// The width, in pixels, of the window that places a point. A wide one calms noise, and a
        /// narrow one holds better at the edge of a moving thing. It does not change the time.
        window_px: u32 = 15 => ("track-window", "Window", Range::Whole { min: 5, max: 15 }),
        /// A point is lost if following it back misses its start by more pixels than this. 0 skips
        /// the check, which saves time and keeps points that have gone astray.
        check_px: f32 = 1.0 => ("track-check", "Return limit", Range::Real { min: 0.0, max: 10.0 }),
    }
}

impl TrackSettings {
    /// Refuses settings of which one is out of range.
    pub(crate) fn check(&self) -> Result<()> {
        Self::TABLE.iter().try_for_each(|setting| setting.check((setting.get)(self)).map(drop))
    }
}

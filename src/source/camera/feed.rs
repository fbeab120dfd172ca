//! What a running camera gives, whichever library drives it.

use std::time::Duration;

use super::Control;
use super::encoding::BufferFormat;
use super::problem::Problem;

/// One buffer, as the driver filled it. One that it marked as damaged is empty.
pub(super) struct Capture<'a> {
    pub bytes: &'a [u8],
    /// Where the format keeps its planes apart.
    pub second_plane: Option<&'a [u8]>,
    /// The driver's count, if it is known. It counts lost frames too, and wraps.
    pub sequence: Option<u32>,
    /// By the driver's clock, if it has one.
    pub time: Option<Duration>,
}

/// A camera's buffers in order.
pub(super) trait Feed {
    /// Waits for the next buffer, or gives `None` once `patience` has run out. After that, or after
    /// an error, the feed is not asked again.
    fn next(&mut self, patience: Duration) -> Result<Option<Capture<'_>>, Problem>;
}

/// A camera's own controls.
pub(super) trait Controls {
    fn list(&mut self) -> Vec<Control>;

    fn set(&mut self, id: u32, value: i64) -> Result<(), String>;
}

/// A feed, with what the driver has agreed to.
pub(super) struct Stream {
    pub feed: Box<dyn Feed>,
    pub controls: Box<dyn Controls>,
    pub library: &'static str,
    pub format: BufferFormat,
    pub frames_per_s: Option<f64>,
}

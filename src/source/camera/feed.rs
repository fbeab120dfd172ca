//! What a running camera gives, whichever library drives it.

use std::time::Duration;

use super::description::Control;
use super::encoding::BufferFormat;
use super::problem::Problem;
use crate::data::Size;

/// One buffer, as the driver filled it. One that it marked as damaged is empty.
pub(crate) struct Capture<'a> {
    pub bytes: &'a [u8],
    /// The second plane, where the format keeps its planes apart.
    pub second_plane: Option<&'a [u8]>,
    /// The size and the stride of this very buffer, where the driver tells them with each.
    pub shape: Option<(Size, usize)>,
    /// The driver's count, if it is known. It counts lost frames too, and wraps.
    pub sequence: Option<u32>,
    /// The buffer's time by the driver's clock, if it has one.
    pub time: Option<Duration>,
}

/// A camera's buffers in order.
pub(crate) trait Feed: Send {
    /// Waits for the next buffer, or gives `None` once `timeout` has run out. After that, or after
    /// an error, the feed is not asked again.
    fn next(&mut self, timeout: Duration) -> Result<Option<Capture<'_>>, Problem>;
}

/// A camera's own controls.
pub(crate) trait Controls: Send {
    fn list(&mut self) -> Vec<Control>;

    fn set(&mut self, id: u32, value: i64) -> Result<(), String>;
}

/// The empty set of controls, for a camera whose controls are left alone.
impl Controls for () {
    fn list(&mut self) -> Vec<Control> {
        Vec::new()
    }

    fn set(&mut self, _: u32, _: i64) -> Result<(), String> {
        Err("it has no such control".into())
    }
}

/// A feed, with what the driver has agreed to.
pub(crate) struct RunningFeed {
    pub feed: Box<dyn Feed>,
    pub controls: Box<dyn Controls>,
    pub library: &'static str,
    pub(super) format: BufferFormat,
    pub frames_per_s: Option<f64>,
}

//! Frames that the caller holds already, as a source.

use super::interface::{Source, SourceInfo, SourceTiming, TimedFrame};
use super::raw::describe_samples;
use crate::data::Layout;
use crate::error::Result;

/// A recording without a name or a length.
pub(crate) struct InMemory<F> {
    info: SourceInfo,
    /// Gives the first frame whose index is at least the given one.
    first_from: F,
    next_index: u64,
}

impl<F: FnMut(u64) -> Option<TimedFrame> + Send + 'static> InMemory<F> {
    pub fn boxed(layout: Layout, first_from: F) -> Box<dyn Source> {
        let (name, format) = ("the frames".into(), describe_samples(&layout));
        let info = SourceInfo {
            name,
            format,
            layout,
            frame_count: None,
            frames_per_s: None,
            live: false,
            metadata: Default::default(),
            timing: SourceTiming::default(),
        };
        Box::new(Self { info, first_from, next_index: 0 })
    }
}

impl<F: FnMut(u64) -> Option<TimedFrame> + Send> Source for InMemory<F> {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        Ok((self.first_from)(self.next_index).inspect(|frame| self.next_index = frame.index + 1))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }
}

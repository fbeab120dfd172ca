//! Frames that a caller hands over one by one as arrays, as a source. They give what their `.npy` file would.

use std::fmt;

use super::array::Array;
use crate::data::Frame;
use crate::error::{Error, Result};
use crate::source::depth_check::checked;
use crate::source::interface::{Source, SourceInfo, SourceTiming, TimedFrame};
use crate::source::metadata::Metadata;
use crate::source::raw::describe_samples;
use crate::source::spec::SourceOptions;

/// A caller's frames, which all have one size and one type of numbers.
pub struct ArrayStack {
    /// The number of frames.
    pub count: u64,
    /// Gives the frame of an index, or `None` if the caller has given up.
    pub read: Box<dyn FnMut(u64) -> Option<Array> + Send>,
}

impl ArrayStack {
    /// What messages call the source.
    pub(crate) const NAME: &str = "the array";

    /// Reads the first frame. Numbers that need it are mapped from the options' `shared_range` onto 16 bits.
    pub(crate) fn open(mut self, options: &SourceOptions) -> Result<Box<dyn Source>> {
        let (array, range) = (self.array(0)?, options.shared_range.unwrap_or([0.0, 1.0]));
        let first = array.mapped_frame(range, options)?;
        let info = SourceInfo {
            name: Self::NAME.into(),
            format: describe_samples(first.layout()),
            layout: *first.layout(),
            frame_count: Some(self.count),
            frames_per_s: options.frames_per_s,
            live: false,
            timing: SourceTiming::default(),
            metadata: Metadata {
                mapping: array.conversion(range).mapping(),
                ..Metadata::default()
            },
        };
        let (first, own_options) = (Some(first), options.clone());
        let source =
            OpenStack { stack: self, info, range, options: own_options, first, next_index: 0 };
        Ok(checked(Box::new(source), options))
    }

    fn array(&mut self, index: u64) -> Result<Array> {
        (self.read)(index)
            .ok_or_else(|| Error::file(Self::NAME, format!("frame {index} cannot be read")))
    }
}

struct OpenStack {
    stack: ArrayStack,
    info: SourceInfo,
    range: [f64; 2],
    options: SourceOptions,
    /// The frame that was read to learn the layout, until the first read.
    first: Option<Frame>,
    next_index: u64,
}

impl Source for OpenStack {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let index = self.next_index;
        let frame = match self.first.take() {
            Some(first) if index == 0 => first,
            _ if index >= self.stack.count => return Ok(None),
            _ => self.stack.array(index)?.mapped_frame(self.range, &self.options)?,
        };
        if *frame.layout() != self.info.layout {
            return Err(Error::file(
                ArrayStack::NAME,
                format!("frame {index} is unlike the first"),
            ));
        }
        self.next_index += 1;
        let time_s = self.info.frames_per_s.map(|rate| index as f64 / rate);
        Ok(Some(TimedFrame { frame, index, time_s }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }
}

impl fmt::Debug for ArrayStack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("ArrayStack").field("count", &self.count).finish_non_exhaustive()
    }
}

//! A source's frames, numbered and oriented. The frames that pairs still need stay in memory.

use std::collections::VecDeque;
use std::ops::Range;

use super::repeat_filter::{Inferring, RepeatFilter};
use crate::error::{Error, Result};
use crate::settings::Orientation;
use crate::source::{Source, TimedFrame};

const MAX_PEEKED_FRAMES: u64 = 12;
const MAX_AHEAD_BYTES: usize = 256 << 20;

/// A frame with its number. Live frames are numbered as they arrive, so drops leave no holes in a folder. A
/// recording's frames keep their numbers where one is skipped, so that ranges still add up.
#[derive(Clone, Debug)]
pub(crate) struct NumberedFrame {
    pub number: u64,
    /// The frame, once it has been oriented.
    pub timed: TimedFrame,
    /// How many frames a live source has dropped before this one.
    pub lost_before: u64,
}

pub(crate) struct FrameWindow {
    pub repeat_filter: RepeatFilter,
    orientation: Orientation,
    /// All frames whose numbers are in `held`, in order.
    frames: VecDeque<NumberedFrame>,
    /// The numbers that the window covers; the source stands at their end. `None` if its position is unknown.
    held: Option<Range<u64>>,
    /// An error from reading ahead, which waits until the frames before it have been used.
    failure: Option<Error>,
}

impl FrameWindow {
    /// An empty window on a source that has just been opened.
    pub fn new(source: Box<dyn Source>) -> Self {
        Self {
            repeat_filter: RepeatFilter::new(source),
            orientation: Orientation::default(),
            frames: VecDeque::new(),
            held: Some(0..0),
            failure: None,
        }
    }

    /// Orients all frames from now on, and does so anew for those in the window and for an `other` one.
    pub fn orient(&mut self, orientation: Orientation, other: Option<&mut NumberedFrame>) {
        let old = std::mem::replace(&mut self.orientation, orientation);
        for frame in self.frames.iter_mut().chain(other).filter(|_| old != orientation) {
            frame.timed = orientation.timed(&old.inverse().timed(&frame.timed));
        }
    }

    pub fn is_live(&self) -> bool {
        self.repeat_filter.source.info().live
    }

    pub fn can_go_back(&self) -> bool {
        self.repeat_filter.source.can_go_back()
    }

    /// The number of frames in the source; `None` if it has no end, or the end cannot be found.
    pub fn count_frames(&mut self) -> Result<Option<u64>> {
        let source = &mut self.repeat_filter.source;
        source.info().frame_count.map_or_else(|| source.count_frames(), |count| Ok(Some(count)))
    }

    /// Sets what is inferred from the pictures, from now on.
    pub fn infer(&mut self, inferring: Inferring) {
        if self.repeat_filter.infer(inferring) && !self.is_live() && self.held != Some(0..0) {
            self.forget();
        }
    }

    /// The first frame with at least this number. Earlier frames leave the window.
    pub fn first_from(&mut self, number: u64) -> Result<Option<NumberedFrame>> {
        let reaches =
            self.held.as_ref().is_some_and(|held| (held.start..=held.end).contains(&number));
        if !reaches && !self.is_live() {
            self.frames.clear();
            (self.held, self.failure) = (None, None);
            self.repeat_filter.seek(number)?;
            self.held = Some(number..number);
        }
        loop {
            while self.frames.pop_front_if(|frame| frame.number < number).is_some() {}
            self.held.iter_mut().for_each(|held| held.start = number.clamp(held.start, held.end));
            if !self.frames.is_empty() || !self.read()? {
                return Ok(self.frames.front().cloned());
            }
        }
    }

    /// Like [`Self::first_from`], but a frame that is only a little ahead leaves earlier ones in the window.
    pub fn peek_from(&mut self, number: u64) -> Result<Option<NumberedFrame>> {
        match self.held.clone() {
            Some(held)
                if (held.start..=held.end + 1).contains(&number)
                    && number <= held.start + MAX_PEEKED_FRAMES =>
            {
                self.first_with_index(number)
            }
            _ => self.first_from(number),
        }
    }

    /// Some of a recording's frames with these numbers, from the first on, for work that is done ahead. The
    /// earlier ones stay in the window.
    pub fn ahead(&mut self, numbers: Range<u64>) -> impl Iterator<Item = &NumberedFrame> {
        let frame_bytes = self.frames.back().map(|it| it.timed.frame.layout().frame_bytes());
        let count =
            frame_bytes.map_or(0, |bytes| MAX_PEEKED_FRAMES.min((MAX_AHEAD_BYTES / bytes) as u64));
        let end = numbers.end.min(numbers.start + count);
        while self.failure.is_none()
            && self.held.as_ref().is_some_and(|held| (numbers.start..end).contains(&held.end))
        {
            let held = self.held.clone();
            match self.read() {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => (self.held, self.failure) = (held, Some(error)),
            }
        }
        self.frames.iter().filter(move |frame| (numbers.start..end).contains(&frame.number))
    }

    /// The first frame in or after the window that has at least this index in its source.
    pub fn first_with_index(&mut self, index: u64) -> Result<Option<NumberedFrame>> {
        while self.frames.back().is_none_or(|last| last.timed.index < index) && self.read()? {}
        Ok(self.frames.iter().find(|frame| frame.timed.index >= index).cloned())
    }

    /// The number of a recording's last frame whose number is at most `number`.
    pub fn last_up_to(&mut self, number: u64) -> Result<Option<u64>> {
        let mut lead = 0_u64;
        loop {
            let (start, mut last) = (number.saturating_sub(lead), None);
            let mut next = start;
            while next <= number
                && let Some(frame) = self.first_from(next)?.filter(|it| it.number <= number)
            {
                (last, next) = (Some(frame.number), frame.number + 1);
            }
            if last.is_some() || start == 0 {
                return Ok(last);
            }
            lead = lead.saturating_mul(4).max(1);
        }
    }

    /// Empties the window, so that a recording is sought anew.
    pub fn forget(&mut self) {
        self.repeat_filter.forget();
        self.frames.clear();
        (self.held, self.failure) = (None, None);
    }

    /// Adds the source's next frame, and says whether there was one.
    fn read(&mut self) -> Result<bool> {
        let is_live = self.is_live();
        let read = self
            .failure
            .take()
            .map_or_else(|| self.repeat_filter.read(), Err)
            .inspect_err(|_| _ = self.held.take_if(|_| !is_live));
        let (Some(timed), Some(held)) = (read?, &mut self.held) else { return Ok(false) };
        let number = if is_live { held.end } else { timed.index };
        held.end = number + 1;
        self.frames.push_back(NumberedFrame {
            number,
            lost_before: timed.index.saturating_sub(number + self.repeat_filter.repeat_count),
            timed: self.orientation.timed(&timed),
        });
        Ok(true)
    }
}

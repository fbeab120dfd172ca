//! A recording's frames around the one on show: some ahead for the flow, some behind for
//! stepping back without a seek.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::error::Result;
use crate::source::{Source, TimedFrame};

const MOST_FRAMES_BEHIND: usize = 30;
const MOST_BYTES_BEHIND: usize = 64 << 20;

pub(super) struct Reel {
    source: Box<dyn Source>,
    /// Frames that follow each other; the source stands after the last.
    frames: VecDeque<Arc<TimedFrame>>,
    /// The position in `frames` of the one on show.
    current: usize,
    at_end: bool,
    /// Counts the jumps.
    pub run: u64,
    /// Known once the end has been met.
    pub frame_count: Option<u64>,
}

impl Reel {
    pub fn new(source: Box<dyn Source>) -> Self {
        let frames = VecDeque::new();
        Self { source, frames, current: 0, at_end: false, run: 0, frame_count: None }
    }

    /// The frame `offset` from the one on show, if it is in memory.
    pub fn get(&self, offset: isize) -> Option<&Arc<TimedFrame>> {
        self.frames.get(self.current.checked_add_signed(offset)?)
    }

    /// Reads until `count` frames lie ahead of the one on show, or the source ends.
    pub fn read_ahead(&mut self, count: usize) -> Result<()> {
        while !self.at_end && self.frames.len() <= self.current + count {
            // After an error the source stands nobody knows where, so only a seek reads on.
            self.at_end = true;
            match self.source.read()? {
                Some(frame) => {
                    self.frames.push_back(Arc::new(frame));
                    self.at_end = false;
                }
                None => {
                    let counted = self.frames.back().map(|last| last.index + 1);
                    self.frame_count = counted.or(self.frame_count);
                }
            }
        }
        Ok(())
    }

    /// Moves on by one frame, if one is in memory.
    pub fn advance(&mut self) {
        let Some(next) = self.get(1) else { return };
        let behind = (MOST_BYTES_BEHIND / next.frame.bytes().len()).clamp(1, MOST_FRAMES_BEHIND);
        let surplus = (self.current + 1).saturating_sub(behind);
        self.frames.drain(..surplus);
        self.current = self.current + 1 - surplus;
    }

    /// Shows frame `index`, or the last frame if there are fewer, and starts a new run.
    pub fn go_to(&mut self, index: u64) -> Result<()> {
        self.run += 1;
        let from = self.get(0).map(|frame| frame.index);
        let count = self.frame_count.or(self.source.info().frame_count);
        let index = index.min(count.map_or(u64::MAX, |count| count.saturating_sub(1)));
        if !self.frames.iter().any(|frame| frame.index == index) {
            self.reload(index)?;
        }
        self.current = self.current.min(self.frames.iter().take_while(|f| f.index < index).count());
        self.read_ahead(1)?;
        while self.get(1).is_some_and(|next| next.index <= index) {
            self.advance();
            self.read_ahead(1)?;
        }
        // A step forward onto a frame that the source skips must not stay where it was.
        if self.get(0).is_some_and(|shown| Some(shown.index) == from && shown.index < index) {
            self.advance();
            self.read_ahead(1)?;
        }
        Ok(())
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.source.take_warnings()
    }

    /// Seeks to just before `index`: the last frame needs the one before it for its flow. A
    /// header can promise more frames than there are, so the seek backs off until it finds two.
    fn reload(&mut self, index: u64) -> Result<()> {
        let mut lead = 1u64;
        loop {
            let start = index.saturating_sub(lead);
            self.source.seek(start)?;
            self.frames.clear();
            (self.current, self.at_end) = (0, false);
            self.read_ahead(1)?;
            if self.frames.len() > 1 && self.frames[0].index <= index || start == 0 {
                return Ok(());
            }
            lead = lead.saturating_mul(4);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{self, SourceOptions, SourceSpec};

    #[test]
    fn steps_pass_over_damaged_frames_both_ways() {
        let folder = tempfile::tempdir().unwrap();
        for index in 0..9 {
            let image = if (4..7).contains(&index) { "P5 1 1 255\n" } else { "P5 1 1 255\nx" };
            std::fs::write(folder.path().join(format!("{index}.pgm")), image).unwrap();
        }
        let spec = SourceSpec::Path(folder.path().into());
        let mut reel = Reel::new(source::open(&spec, &SourceOptions::default()).unwrap());
        for (asked, shown) in [(8, 8), (7, 7), (6, 3), (4, 7), (0, 0)] {
            reel.go_to(asked).unwrap();
            assert_eq!(reel.get(0).unwrap().index, shown);
        }
    }
}

//! A recording's frames around the one on show: some ahead for the flow, some behind for
//! comparing with and for stepping back without a seek.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::analysis::frames::repeat_filter::frames_around;
use crate::error::{Error, Result, Warning};
use crate::source::{Source, SourceInfo, TimedFrame};
use crate::viewer::threads::orders::HeldFrames;

const MAX_FRAMES_BEHIND: usize = 30;
const MAX_BYTES_BEHIND: usize = 64 << 20;
/// The steps back that need no seek, however large the frames of a lossy video are.
const SPARE_FRAMES: usize = 4;

pub(super) struct FrameCache {
    source: Box<dyn Source>,
    /// Consecutive frames; the source stands after the last.
    frames: VecDeque<Arc<TimedFrame>>,
    /// The index from which on the source has no frame that is not in `frames`, up to their end.
    held_from: u64,
    /// The position in `frames` of the one on show.
    current: usize,
    at_end: bool,
    /// An error that was met while looking ahead, held back until its frame is needed.
    error: Option<Error>,
    /// The number of frames before the one on show that are always in memory.
    lag: u64,
    /// The number of jumps so far.
    pub run: u64,
    /// The number of frames, known once the source's end has been met.
    pub frame_count: Option<u64>,
}

impl FrameCache {
    pub fn new(source: Box<dyn Source>) -> Self {
        let frames = VecDeque::new();
        Self {
            source,
            frames,
            held_from: 0,
            current: 0,
            at_end: false,
            error: None,
            lag: 0,
            run: 0,
            frame_count: None,
        }
    }

    /// The frame `offset` from the one on show, if it is in memory.
    pub fn get(&self, offset: isize) -> Option<&Arc<TimedFrame>> {
        self.frames.get(self.current.checked_add_signed(offset)?)
    }

    pub fn info(&self) -> &SourceInfo {
        self.source.info()
    }

    /// The number of frames, as counted or else as promised.
    pub fn length(&self) -> Option<u64> {
        self.frame_count.or(self.info().frame_count)
    }

    /// The frames that the flow thread may read.
    pub fn held_frames(&self) -> HeldFrames {
        HeldFrames {
            frames: self.frames.iter().cloned().collect(),
            reach_end: self.at_end,
            reference: None,
        }
    }

    /// Keeps `lag` frames before the one on show from now on, and reads those that are missing.
    pub fn set_lag(&mut self, lag: u64) -> Result<()> {
        if std::mem::replace(&mut self.lag, lag) == lag {
            return Ok(());
        }
        self.get(0).map(|frame| frame.index).map_or(Ok(()), |index| self.show(index))
    }

    /// Reads until `count` frames lie ahead of the one on show, or the source ends.
    pub fn read_ahead(&mut self, count: usize) -> Result<()> {
        self.read_on(count)?;
        let is_due = self.frames.len() <= self.current + count;
        self.error.take_if(|_| is_due).map_or(Ok(()), Err)
    }

    /// Reads the earlier frames that the analysis may look at, if steps back have used them up. It would otherwise
    /// seek them with a second decoder, at every step.
    pub fn look_behind(&mut self) -> Result<()> {
        let Some(index) = self.get(0).map(|frame| frame.index) else { return Ok(()) };
        let ([behind, _], first) = (frames_around(self.info()), index.saturating_sub(self.lag));
        if self.info().timing.is_lossy && self.held_from > first.saturating_sub(behind as u64) {
            self.reload(first)?;
            self.show(index)?;
        }
        Ok(())
    }

    /// How many frames before the lag are in memory after a seek, and at least while playing.
    fn lead_frames(&self) -> usize {
        frames_around(self.info())[0] + if self.info().timing.is_lossy { SPARE_FRAMES } else { 0 }
    }

    /// Reads the frames that the analysis may look at to tell a repeat from a distinct frame.
    pub fn look_ahead(&mut self) {
        let [_, ahead] = frames_around(self.info());
        self.error = self.read_on(ahead).err().or(self.error.take());
    }

    fn read_on(&mut self, count: usize) -> Result<()> {
        while !self.at_end && self.frames.len() <= self.current + count {
            // After an error the source's position is unknown, so only a seek reads on.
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
        let behind =
            (MAX_BYTES_BEHIND / next.frame.layout().frame_bytes()).clamp(1, MAX_FRAMES_BEHIND);
        let surplus =
            (self.current + 1).saturating_sub(behind.max(self.lead_frames()) + self.lag as usize);
        let last_gone = self.frames.drain(..surplus).next_back();
        self.held_from = last_gone.map_or(self.held_from, |frame| frame.index + 1);
        self.current = self.current + 1 - surplus;
    }

    /// Shows frame `index`, or the last frame if there are fewer, and starts a new run.
    pub fn go_to(&mut self, index: u64) -> Result<()> {
        self.run += 1;
        let from = self.get(0).map(|frame| frame.index);
        let index = index.min(self.length().map_or(u64::MAX, |count| count.saturating_sub(1)));
        self.show(index)?;
        // A step forward onto a frame that the source skips must not stay where it was.
        if self.get(0).is_some_and(|shown| Some(shown.index) == from && shown.index < index) {
            self.advance();
            self.read_ahead(1)?;
        }
        Ok(())
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.source.take_warnings()
    }

    /// Shows frame `index`, or the last one before it, with the lag behind it in memory.
    fn show(&mut self, index: u64) -> Result<()> {
        let first = index.saturating_sub(self.lag);
        let reaches =
            |cache: &Self, first| cache.frames.front().is_some_and(|it| it.index <= first);
        if !(reaches(self, first) && self.frames.iter().any(|frame| frame.index == index)) {
            self.reload(first)?;
        }
        self.current = self.current.min(self.frames.iter().take_while(|f| f.index < index).count());
        self.read_ahead(1)?;
        while self.get(1).is_some_and(|next| next.index <= index) {
            self.advance();
            self.read_ahead(1)?;
        }
        match self.get(0).map(|frame| frame.index) {
            // The source has ended early, or skips frames here.
            Some(shown) if shown < index && !reaches(self, shown.saturating_sub(self.lag)) => {
                self.show(shown)
            }
            _ => Ok(()),
        }
    }

    /// Seeks to just before `index`: the last frame needs the one before it for its flow. A
    /// header can promise more frames than there are, so the seek backs off until it finds two.
    fn reload(&mut self, index: u64) -> Result<()> {
        let mut lead = self.lead_frames() as u64;
        loop {
            let start = index.saturating_sub(lead);
            self.source.seek(start)?;
            self.frames.clear();
            (self.held_from, self.current, self.at_end, self.error) = (start, 0, false, None);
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
    use crate::source::interface::SourceTiming;
    use crate::source::{self, SourceOptions, SourceSpec};

    #[test]
    fn steps_pass_over_damaged_frames_both_ways() {
        let folder = tempfile::tempdir().unwrap();
        for index in 0..9 {
            let image = if (4..7).contains(&index) { "P5 1 1 255\n" } else { "P5 1 1 255\nx" };
            std::fs::write(folder.path().join(format!("{index}.pgm")), image).unwrap();
        }
        let spec = SourceSpec::Path(folder.path().into());
        let mut cache = FrameCache::new(source::open(&spec, &SourceOptions::default()).unwrap());
        for (asked, shown) in [(8, 8), (7, 7), (6, 3), (4, 7), (0, 0)] {
            cache.go_to(asked).unwrap();
            assert_eq!(cache.get(0).unwrap().index, shown);
        }
    }

    #[test]
    fn a_lossy_video_has_the_frames_around_each_step_back_in_memory() {
        struct Lossy(SourceInfo, Box<dyn Source>);

        impl Source for Lossy {
            fn info(&self) -> &SourceInfo {
                &self.0
            }

            fn read(&mut self) -> Result<Option<TimedFrame>> {
                self.1.read()
            }

            fn seek(&mut self, index: u64) -> Result<()> {
                self.1.seek(index)
            }
        }

        let options = SourceOptions { size: Some(crate::Size::new(32, 32)), ..Default::default() };
        let demo = source::open(&SourceSpec::Demo, &options).unwrap();
        let timing = SourceTiming { is_lossy: true, ..Default::default() };
        let mut cache =
            FrameCache::new(Box::new(Lossy(SourceInfo { timing, ..demo.info().clone() }, demo)));
        let [behind, ahead] = frames_around(cache.info()).map(|count| count as isize);
        for index in (0..50).rev() {
            cache.go_to(index as u64).unwrap();
            cache.look_behind().unwrap();
            cache.look_ahead();
            for offset in [-behind.min(index), 0, ahead] {
                assert_eq!(cache.get(offset).unwrap().index, (index + offset) as u64);
            }
        }
    }
}

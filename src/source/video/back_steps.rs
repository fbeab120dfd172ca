//! The frames that are kept while a video is stepped through backwards. Without them, each step would start ffmpeg
//! anew and decode from a keyframe on.

use std::collections::BTreeMap;

use crate::source::interface::TimedFrame;

/// A seek is a step back if it leads at most this many frames before the last one did.
const MAX_STEP_FRAMES: u64 = 8;
/// The most frames, and the most memory, that are kept from where a step leads.
const MAX_LATER_FRAMES: usize = 96;
const MAX_LATER_BYTES: usize = 3 << 28;
/// No frames are kept unless so many fit. A step reads a pair, and the frames by which repeats are judged.
const MIN_LATER_FRAMES: u64 = 48;
/// The most frames, and the most memory, that are decoded at once for the steps to come.
const MAX_EARLIER_FRAMES: usize = 30;
const MAX_EARLIER_BYTES: usize = 1 << 28;

pub(super) struct BackSteps {
    frame_bytes: usize,
    /// Where the last seek led.
    sought: u64,
    /// The kept frames by their indices; `None` unless the video is being stepped through backwards.
    frames: Option<BTreeMap<u64, TimedFrame>>,
}

impl BackSteps {
    pub fn new(frame_bytes: usize) -> Self {
        Self { frame_bytes, sought: 0, frames: None }
    }

    pub fn note_seek(&mut self, index: u64) {
        let last = std::mem::replace(&mut self.sought, index);
        if index.abs_diff(last) > MAX_STEP_FRAMES {
            self.frames = None;
        } else if index < last && self.later_frames() >= MIN_LATER_FRAMES {
            self.frames.get_or_insert_default();
        }
        let near =
            index.saturating_sub(self.earlier_frames())..index.saturating_add(self.later_frames());
        self.frames.iter_mut().for_each(|frames| frames.retain(|index, _| near.contains(index)));
    }

    pub fn get(&self, index: u64) -> Option<TimedFrame> {
        self.frames.as_ref()?.get(&index).cloned()
    }

    /// The frame at which decoding starts, for a wanted one that is not kept.
    pub fn start_for(&self, index: u64) -> u64 {
        let is_step = |frames: &BTreeMap<_, _>| {
            index == self.sought && frames.range(..index).next().is_none()
        };
        if self.frames.as_ref().is_some_and(is_step) {
            index.saturating_sub(self.earlier_frames())
        } else {
            index
        }
    }

    /// Takes note of a decoded frame. Reading on past the frames of a step ends the stepping.
    pub fn keep(&mut self, timed: &TimedFrame) {
        if timed.index.saturating_sub(self.sought) >= self.later_frames() {
            self.frames = None;
        }
        if let Some(frames) = &mut self.frames {
            frames.insert(timed.index, timed.clone());
        }
    }

    fn later_frames(&self) -> u64 {
        (MAX_LATER_BYTES / self.frame_bytes).min(MAX_LATER_FRAMES) as u64
    }

    fn earlier_frames(&self) -> u64 {
        (MAX_EARLIER_BYTES / self.frame_bytes).min(MAX_EARLIER_FRAMES) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Channels, Frame, Layout, Size};

    /// Seeks and reads as a video does, and returns how many frames had to be decoded.
    fn read(steps: &mut BackSteps, first: u64, count: u64) -> usize {
        let frame = Frame::new(Layout::new(Size::new(1, 1), Channels::Grey, 8), vec![0]).unwrap();
        steps.note_seek(first);
        let decode = |wanted| {
            let indices = steps.get(wanted).map_or(steps.start_for(wanted)..wanted + 1, |_| 0..0);
            indices
                .map(|index| steps.keep(&TimedFrame { frame: frame.clone(), index, time_s: None }))
                .count()
        };
        (first..first + count).map(decode).sum()
    }

    #[test]
    fn steps_back_decode_each_frame_once_and_playing_on_keeps_none() {
        let mut steps = BackSteps::new(1 << 20);
        assert_eq!((read(&mut steps, 1000, 40), steps.frames.is_some()), (40, false));
        let decoded = Vec::from_iter((900..1000).rev().map(|first| read(&mut steps, first, 40)));
        assert_eq!(
            Vec::from_iter(decoded.into_iter().filter(|&count| count > 0)),
            [70, 31, 31, 31]
        );
        assert!(steps.frames.as_ref().unwrap().len() <= MAX_EARLIER_FRAMES + MAX_LATER_FRAMES);
        read(&mut steps, 900, 110);
        assert!(steps.frames.is_none());

        let mut huge = BackSteps::new(1 << 26);
        assert_eq!([9, 8, 7].map(|first| read(&mut huge, first, 2)), [2; 3]);
    }
}

//! The background behind the motion: an image, or the minimum or the mean of many frames.

use std::sync::Arc;

use rayon::prelude::*;

use super::missing;
use super::sway::Sway;
use crate::analysis::frames::window::{FrameWindow, NumberedFrame};
use crate::data::memory::check_memory;
use crate::data::raster::Raster;
use crate::data::{Frame, Size};
use crate::engine::{BackgroundLuma, Luma, infill};
use crate::error::{Error, Result, Warning};
use crate::settings::{Background, Orientation};

/// The luma of a sample at full scale.
pub(super) const WHITE: f32 = 255.0;
/// The most frames, or double frames, that a recording gives to its background. They are evenly spread.
const MAX_FRAMES: u64 = 100;
/// The number of frames from the start of a live source that make its background.
const LIVE_FRAMES: u64 = 32;
/// The fewest frames for a background. With fewer, it would hold much of what moves.
const MIN_FRAMES: u64 = 4;
/// The most frames that are read through to reach a later one, where that is quicker than a seek.
const MAX_READ_THROUGH: u64 = 16;

/// All that a background depends on, besides the source.
#[derive(PartialEq)]
pub(super) struct BackgroundKey {
    pub background: Background,
    pub orientation: Orientation,
    pub size: Size,
    /// Whether frames are double. Each half then has its own background, since the two laser pulses differ.
    pub is_double: bool,
}

pub(super) struct BackgroundModel {
    pub key: BackgroundKey,
    halves: Vec<Half>,
    is_complete: bool,
    /// How the frames of the first half sway, until that has been told.
    sway: Sway,
    /// The number of the next frame to take, and the number of frames once they have been counted.
    next: u64,
    frame_count: Option<u64>,
}

struct Half {
    background: BackgroundLuma,
    count: u64,
}

impl BackgroundModel {
    pub fn new(key: BackgroundKey, image: Option<&Frame>) -> Result<Self> {
        let count = if key.is_double && image.is_none() { 2 } else { 1 };
        check_memory((count + 3) * size_of::<f32>() * key.size.pixels(), "the background")?;
        let halves = (0..count).map(|_| {
            let luma = Arc::new(Raster::filled(key.size, 0.0));
            Half { background: BackgroundLuma { luma, level: 0.0 }, count: 0 }
        });
        let mut background_model = Self {
            halves: halves.collect(),
            key,
            is_complete: false,
            sway: Sway::default(),
            next: 0,
            frame_count: None,
        };
        if let Some(image) = image {
            background_model.take(image, 0);
            background_model.complete();
        }
        Ok(background_model)
    }

    pub fn scan(&mut self, window: &mut FrameWindow) -> Result<u64> {
        if self.is_complete {
            return Ok(0);
        }
        let group = self.halves.len() as u64;
        let frame_count = match self.frame_count {
            Some(count) => count,
            None => *self.frame_count.insert(window.count_frames()?.unwrap_or(group * MAX_FRAMES)),
        };
        let stride = group * (frame_count / group).div_ceil(MAX_FRAMES).max(1);
        let wanted =
            if self.next % stride < group { self.next } else { self.next.next_multiple_of(stride) };
        if wanted < frame_count && wanted - self.next <= MAX_READ_THROUGH {
            (self.next..wanted).try_for_each(|number| window.first_from(number).map(drop))?;
        }
        let frame = if wanted < frame_count { window.first_from(wanted)? } else { None };
        match frame {
            Some(frame) => self.learn(&frame),
            None if self.halves.iter().all(|half| half.count >= MIN_FRAMES) => self.complete(),
            None => {
                return Err(Error::Invalid(format!(
                    "the background `{}` takes at least {} frames; give an image of the empty scene instead",
                    self.key.background,
                    group * MIN_FRAMES
                )));
            }
        }
        Ok(1 + group * frame_count.saturating_sub(self.next) / stride)
    }

    pub fn learn_live(&mut self, frames: &[NumberedFrame]) -> u64 {
        let left =
            |own: &Self| LIVE_FRAMES.saturating_sub(own.halves.iter().map(|half| half.count).sum());
        for frame in frames {
            if !self.is_complete && frame.number >= self.next {
                self.learn(frame);
            }
        }
        if !self.is_complete && left(self) == 0 {
            self.complete();
        }
        if self.is_complete { 0 } else { left(self) }
    }

    fn learn(&mut self, frame: &NumberedFrame) {
        self.next = frame.number + 1;
        self.take(&frame.timed.frame, frame.timed.index);
    }

    fn take(&mut self, oriented: &Frame, index: u64) {
        if oriented.layout().size != self.key.size {
            return;
        }
        let (luma, at) = (Luma::of(oriented, None), index as usize % self.halves.len());
        let painted = missing::touched_pixels(oriented).map(|touched| {
            let mut painted = Raster::from_fn(self.key.size, |x, y| luma.row(y)[x]);
            infill::paint_out(&mut painted, &touched);
            painted
        });
        if at == 0 {
            self.sway.take(&luma);
        }
        let half = &mut self.halves[at];
        half.count += 1;
        let (keeps_least, share) =
            (self.key.background == Background::Min && half.count > 1, 1.0 / half.count as f32);
        Arc::make_mut(&mut half.background.luma).rows_mut().for_each(|(y, row)| {
            let new_row = painted.as_ref().map_or(luma.row(y), |painted| painted.row(y));
            for (own, &new) in row.iter_mut().zip(new_row) {
                *own = if keeps_least { own.min(new) } else { *own + share * (new - *own) };
            }
        });
    }

    fn complete(&mut self) {
        self.is_complete = true;
        for half in self.halves.iter_mut().filter(|_| self.key.background != Background::Min) {
            half.background.level = half.background.luma.values.iter().copied().fold(0.0, f32::max);
        }
    }

    /// A warning, given once, if the background holds what moves.
    pub fn take_warning(&mut self) -> Option<Warning> {
        let share = self.is_complete.then(|| std::mem::take(&mut self.sway))?.share()?;
        Some(Warning::from(format!(
            "{:.0}% of the picture only sways about its place, so the background `{}` holds it too, and its \
             motion reads wrong; for a vibration or a shaking camera, keep the background",
            (100.0 * share).ceil(),
            self.key.background
        )))
    }

    /// The highest luma that a frame can have after the subtraction.
    pub fn white(&self) -> f32 {
        if self.key.background == Background::Min { WHITE } else { 2.0 * WHITE }
    }

    /// The background of the frame that has `index` in its source.
    pub fn of_frame(&self, index: u64) -> BackgroundLuma {
        self.halves[index as usize % self.halves.len()].background.clone()
    }
}

//! What is done to a frame before its flow. A GPU does it in `kernels/preprocess.slang`, as it reads the frame.
//!
//! ```text
//! luma > less the background > missing pixels painted out > rotated back > excluded areas painted out > cropped
//! ```

use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::cpu::frame::luma::Luma;
use super::cpu::frame::{infill, rounding, turn_back};
use crate::data::frame::{Derivation, HeldBytes, held_numbers};
use crate::data::homography::Homography;
use crate::data::mask::Mask;
use crate::data::raster::Raster;
use crate::data::{Channels, Frame, Layout, Sides, Size};

#[derive(Clone)]
pub(crate) struct Preprocessing {
    pub background: Option<BackgroundLuma>,
    /// The pixels that a missing sample has a part in. Only the host paints them out.
    pub missing: Option<Arc<Mask>>,
    /// The rotation to undo, which maps pixels of the reference to the frame's.
    pub frame_from_reference: Option<Homography>,
    pub excluded: Option<Arc<Mask>>,
    pub crop: Sides,
    /// The highest luma that a pixel can have afterwards.
    pub white: f32,
    pub memory: Arc<PreprocessingMemory>,
}

#[derive(Clone)]
pub(crate) struct BackgroundLuma {
    pub luma: Arc<Raster>,
    /// A level added after the subtraction, so that what is darker than the background is not cut off.
    pub level: f32,
}

/// The host's memory for the work, which serves frame after frame.
#[derive(Default)]
pub(crate) struct PreprocessingMemory(Mutex<Option<(Luma, Raster)>>);

impl Preprocessing {
    /// The preprocessed frame. It is grey, with at least two more bits than the source, up to 16, for the fractions.
    pub fn of(self, frame: &Frame) -> Frame {
        frame.derived(self.layout(frame).into(), self)
    }

    /// The source of a frame and its preprocessing, if it has one that a GPU can do.
    pub(super) fn for_gpu(frame: &Frame) -> Option<(&Frame, &Self)> {
        frame.origin::<Self>().filter(|(_, preprocessing)| preprocessing.missing.is_none())
    }

    fn layout(&self, source: &Frame) -> Layout {
        let size = Size::new(self.crop[0].len(), self.crop[1].len());
        Layout::new(size, Channels::Grey, (source.layout().bits + 2).next_multiple_of(2).min(16))
    }
}

impl Derivation for Preprocessing {
    fn apply(&self, source: &Frame) -> HeldBytes {
        let memory = || self.memory.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (size, (old_luma, old_work)) = (source.layout().size, memory().take().unzip());
        let luma = Luma::of(source, old_luma);
        let mut work =
            old_work.filter(|it| it.size == size).unwrap_or_else(|| Raster::filled(size, 0.0));
        work.rows_mut().for_each(|(y, row)| match &self.background {
            Some(BackgroundLuma { luma: still, level }) => {
                for (to, (own, still)) in row.iter_mut().zip(luma.row(y).iter().zip(still.row(y))) {
                    *to = own - still + level;
                }
            }
            None => row.copy_from_slice(luma.row(y)),
        });
        self.missing.iter().for_each(|missing| infill::paint_out(&mut work, missing));
        if let Some(frame_from_reference) = &self.frame_from_reference {
            work = turn_back::picture(&work, frame_from_reference);
        }
        self.excluded.iter().for_each(|excluded| infill::paint_out(&mut work, excluded));
        let samples =
            rounding::samples(&work, &self.crop, self.layout(source).full_scale(), self.white);
        *memory() = Some((luma, work));
        held_numbers(samples)
    }
}

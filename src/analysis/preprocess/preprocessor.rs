//! What is done to a frame before its flow, on the host and so alike for every back end.
//!
//! ```text
//! luma > less the background > missing pixels painted out > rotated back to the reference > excluded areas painted out
//! ```

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::background::{BackgroundKey, BackgroundModel, WHITE};
use super::missing;
use crate::analysis::frames::window::{FrameWindow, NumberedFrame};
use crate::data::homography::Homography;
use crate::data::mask::Mask;
use crate::data::raster::Raster;
use crate::data::{Channels, Frame, Layout, Size};
use crate::engine::{Luma, infill, turn_back};
use crate::error::{Error, Result, Warning};
use crate::settings::{Background, Config, Excluded, Orientation};

/// Preprocesses frames. The background is cached until its own settings change, as it takes long to find.
#[derive(Default)]
pub(crate) struct Preprocessor {
    background_model: Option<BackgroundModel>,
    mask: Option<(MaskKey, Arc<Mask>)>,
    luma: Option<Luma>,
    work: Raster,
}

type MaskKey = (Excluded, Orientation, Size);

impl Preprocessor {
    /// Prepares for frames that have this size once they are oriented.
    pub fn configure(&mut self, config: &Config, size: Size, is_double: bool) -> Result<()> {
        let (setup, orientation) = (&config.setup, config.orientation);
        let key =
            BackgroundKey { background: setup.background.clone(), orientation, size, is_double };
        self.background_model.take_if(|background_model| background_model.key != key);
        if self.background_model.is_none() && key.background != Background::Keep {
            let image = match &key.background {
                Background::Image(path) => Some(open_like_frames(path, orientation, size)?),
                _ => None,
            };
            self.background_model = Some(BackgroundModel::new(key, image.as_ref())?);
        }
        self.mask
            .take_if(|(key, _)| (&key.0, key.1, key.2) != (&setup.excluded, orientation, size));
        if self.mask.is_none() && !setup.excluded.is_empty() {
            let image =
                setup.excluded.image.as_ref().map(|path| open_like_frames(path, orientation, size));
            let mask = Mask::new(size, &setup.excluded.polygons_px, image.transpose()?.as_ref());
            if mask.excludes_all() {
                return Err(Error::Invalid(
                    "the whole frame is excluded; an image of excluded areas is black (0) where the flow is wanted".into(),
                ));
            }
            self.mask = Some(((setup.excluded.clone(), orientation, size), Arc::new(mask)));
        }
        Ok(())
    }

    pub fn take_warning(&mut self) -> Option<Warning> {
        self.background_model.as_mut()?.take_warning()
    }

    pub fn mask(&self) -> Option<&Arc<Mask>> {
        self.mask.as_ref().map(|(_, mask)| mask)
    }

    /// Reads one more frame of a recording for its background, and says how many were still to be read.
    pub fn scan(&mut self, window: &mut FrameWindow) -> Result<u64> {
        self.background_model
            .as_mut()
            .map_or(Ok(0), |background_model| background_model.scan(window))
    }

    /// Adds frames of a source that cannot go back to its background, and says how many are still needed.
    pub fn learn_live(&mut self, frames: &[NumberedFrame]) -> u64 {
        self.background_model
            .as_mut()
            .map_or(0, |background_model| background_model.learn_live(frames))
    }

    /// Preprocesses an oriented frame, which has `index` in its source, and undoes any given rotation.
    pub fn apply(
        &mut self,
        oriented: &Frame,
        index: u64,
        frame_from_reference: Option<&Homography>,
    ) -> Result<Frame> {
        let has_gaps = self.mask.is_some() || oriented.missing().is_some();
        if self.background_model.is_none() && !has_gaps && frame_from_reference.is_none() {
            return Ok(oriented.clone());
        }
        let (Layout { size, bits, .. }, old) = (*oriented.layout(), self.luma.take());
        let (luma, work) = (&*self.luma.insert(Luma::of(oriented, old)), &mut self.work);
        if work.size != size {
            *work = Raster::filled(size, 0.0);
        }
        match &self.background_model {
            Some(background_model) => background_model.subtract(luma, index, work),
            None => work.rows_mut().for_each(|(y, row)| row.copy_from_slice(luma.row(y))),
        }
        missing::paint_out(work, oriented);
        if let Some(frame_from_reference) = frame_from_reference {
            *work = turn_back::picture(work, frame_from_reference);
        }
        if let Some((_, mask)) = &self.mask {
            infill::paint_out(work, mask);
        }
        to_frame(work, bits, self.background_model.as_ref().map_or(WHITE, BackgroundModel::white))
    }
}

/// Converts luma to a grey frame with at least two more bits than the source, up to 16, for the fractions.
fn to_frame(luma: &Raster, source_bits: u8, white: f32) -> Result<Frame> {
    let layout =
        Layout::new(luma.size, Channels::Grey, (source_bits + 2).next_multiple_of(2).min(16));
    let (full_scale, mut bytes) = (f32::from(layout.full_scale()), vec![0; layout.frame_bytes()]);
    let rows = bytes.par_chunks_mut(layout.row_bytes()).enumerate().with_min_len(16);
    rows.for_each(|(y, row)| {
        for (word, luma) in row.as_chunks_mut().0.iter_mut().zip(luma.row(y)) {
            *word = ((luma * (full_scale / white) + 0.5).min(full_scale) as u16).to_le_bytes();
        }
    });
    Frame::new(layout, bytes)
}

fn open_like_frames(path: &Path, orientation: Orientation, size: Size) -> Result<Frame> {
    let image = Frame::open(path)?;
    let (own_size, oriented) = (image.layout().size, orientation.frame(&image));
    if oriented.layout().size == size {
        return Ok(oriented);
    }
    let wanted = orientation.size(size);
    Err(Error::file(
        path,
        format!("it is {own_size}, and the source's frames are {wanted}; make it from one of them"),
    ))
}

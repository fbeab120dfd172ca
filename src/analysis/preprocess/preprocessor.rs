//! Finds the background and the excluded areas that the settings ask for, and has frames preprocessed with them.

use std::path::Path;
use std::sync::Arc;

use super::background::{BackgroundKey, BackgroundModel, WHITE};
use super::missing;
use crate::analysis::field::region::Region;
use crate::analysis::frames::window::{FrameWindow, NumberedFrame};
use crate::data::homography::Homography;
use crate::data::mask::Mask;
use crate::data::{Frame, Size};
use crate::engine::{Preprocessing, PreprocessingMemory};
use crate::error::{Error, Result, Warning};
use crate::settings::{Background, Config, Excluded, Orientation};

/// Preprocesses frames. The background is cached until its own settings change, as it takes long to find.
#[derive(Default)]
pub(crate) struct Preprocessor {
    background_model: Option<BackgroundModel>,
    mask: Option<(MaskKey, Arc<Mask>)>,
    memory: Arc<PreprocessingMemory>,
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
                Background::Image(path) => Some(open_like_frames(path, config, size)?),
                _ => None,
            };
            self.background_model = Some(BackgroundModel::new(key, image.as_ref())?);
        }
        self.mask
            .take_if(|(key, _)| (&key.0, key.1, key.2) != (&setup.excluded, orientation, size));
        if self.mask.is_none() && !setup.excluded.is_empty() {
            let image =
                setup.excluded.image.as_ref().map(|path| open_like_frames(path, config, size));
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

    /// A part of an oriented frame, which has `index` in its source, preprocessed and with any given rotation undone.
    pub fn apply(
        &self,
        oriented: &Frame,
        index: u64,
        frame_from_reference: Option<Homography>,
        crop: &Region,
    ) -> Frame {
        let has_gaps = self.mask.is_some() || oriented.missing().is_some();
        if self.background_model.is_none() && !has_gaps && frame_from_reference.is_none() {
            return crop.crop(oriented);
        }
        let preprocessing = Preprocessing {
            background: self.background_model.as_ref().map(|model| model.of_frame(index)),
            missing: missing::touched_pixels(oriented).map(Arc::new),
            frame_from_reference,
            excluded: self.mask().cloned(),
            crop: crop.sides(),
            white: self.background_model.as_ref().map_or(WHITE, BackgroundModel::white),
            memory: self.memory.clone(),
        };
        preprocessing.of(oriented)
    }
}

fn open_like_frames(path: &Path, config: &Config, size: Size) -> Result<Frame> {
    let (held, orientation) =
        (config.setup.held_images.iter().find(|held| held.name == path), config.orientation);
    let image = held.map_or_else(|| Frame::open(path), |held| Ok(held.frame.clone()))?;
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

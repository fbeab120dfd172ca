//! The still backdrop behind a faint object, such as the streak of a fast ball.
//!
//! Such an object shows more of its backdrop than of itself, so its picture matches best where it no longer is.
//! It is followed in frames from which the backdrop has been subtracted.

use std::sync::Arc;

use super::cutout::Cutout;
use crate::data::Frame;
use crate::data::fit::quantile;
use crate::data::raster::Raster;
use crate::engine::{BackgroundLuma, Luma, Preprocessing};

/// The surroundings of an object are judged up to this distance, at every second pixel.
const SURROUNDINGS_PX: i16 = 32;
/// A place has changed if that is by this many times the median change around it, and by at least so much luma.
const MIN_CHANGE_MEDIANS: f32 = 6.0;
const MIN_CHANGE_LUMA: f32 = 2.0;
/// The luma of a sample at full scale.
const WHITE: f32 = 255.0;

pub(super) struct Backdrop(Preprocessing);

impl Backdrop {
    /// The backdrop that two frames show, if something has left a place between them while all around it stood still.
    pub fn behind(place_px: [f32; 2], frames: [&Frame; 2]) -> Option<Self> {
        let [key, next] =
            frames.map(|frame| Cutout::of(frame, place_px, SURROUNDINGS_PX.into(), 1));
        let (key, next) = (key?, next?);
        let change_at = |[right, down]: [i16; 2]| {
            let at_px = [place_px[0] + f32::from(right), place_px[1] + f32::from(down)];
            key.at(at_px) - next.at(at_px)
        };
        let side = (-SURROUNDINGS_PX..=SURROUNDINGS_PX).step_by(2);
        let around = side.clone().flat_map(|down| side.clone().map(move |right| [right, down]));
        let (own, usual) = (change_at([0, 0]), quantile(around.map(|it| change_at(it).abs()), 0.5));
        (own.abs() >= (MIN_CHANGE_MEDIANS * usual).max(MIN_CHANGE_LUMA)).then_some(())?;

        // Behind a bright object the darker frame shows the backdrop, and behind a dark one the brighter.
        let [key, next] = frames.map(|frame| Luma::of(frame, None));
        let (size, choose) = (key.size(), if own > 0.0 { f32::min } else { f32::max });
        (size == next.size()).then_some(())?;
        let luma = Raster::from_fn(size, |x, y| choose(key.row(y)[x], next.row(y)[x]));
        Some(Self(Preprocessing {
            background: Some(BackgroundLuma { luma: Arc::new(luma), level: WHITE }),
            missing: None,
            frame_from_reference: None,
            excluded: None,
            crop: [0..size.width, 0..size.height],
            white: 2.0 * WHITE,
            memory: Arc::default(),
        }))
    }

    /// A frame less the backdrop; `None` if it has another size.
    pub fn subtracted_from(&self, frame: &Frame) -> Option<Frame> {
        let size = frame.layout().size;
        (self.0.crop == [0..size.width, 0..size.height]).then(|| self.0.clone().of(frame))
    }
}

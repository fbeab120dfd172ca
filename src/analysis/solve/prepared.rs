//! The frames that the engine matches.

use crate::data::Frame;
use crate::data::homography::Homography;
use crate::engine::FieldHandle;

/// A frame as it came, and as the engine gets it: preprocessed and cropped.
#[derive(Clone)]
pub(crate) struct PreparedFrame {
    pub(super) given: Frame,
    pub cropped: Frame,
    /// How far the frame has rotated against the reference, if it has been aligned with that.
    pub(super) frame_from_reference: Option<Homography>,
    /// The reference that the frame's rotation was searched against.
    pub(super) reference: Option<Frame>,
}

/// Two frames as the engine has got them, and its own flow between them.
pub(super) type Matched = ([PreparedFrame; 2], FieldHandle);

//! The settings that rotate and mirror the frames.

use super::table::{Choice, Range, choices, settings};

choices! {
    /// A clockwise rotation, in degrees.
    pub enum Rotation {
        /// No rotation.
        None = "0",
        /// A quarter turn.
        Quarter = "90",
        /// A half turn.
        Half = "180",
        /// Three quarters of a turn.
        ThreeQuarters = "270",
    }
}

settings! {
    /// How frames are rotated and then mirrored, before anything else is done with them.
    pub struct Orientation {
        /// Rotates the frames clockwise, by this many degrees. The flow and recordings follow; a raw file's
        /// size and pattern describe it before the rotation.
        rotation: Rotation = Rotation::None => ("rotate", "Rotate", Range::Choice(Rotation::NAMES)),
        /// Swaps left and right, after any rotation. The flow and recordings follow.
        mirror: bool = false => ("mirror", "Mirror", Range::Switch),
        /// Swaps top and bottom, after any rotation. The flow and recordings follow.
        flip: bool = false => ("flip", "Flip", Range::Switch),
    }
}

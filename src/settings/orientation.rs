//! The settings that turn and mirror the frames.

use super::table::{Choice, Range, choices, settings};

choices! {
    /// A clockwise turn, in degrees.
    pub enum Rotation {
        /// No turn.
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
    /// How frames are turned and then mirrored, before anything else is done with them.
    pub struct Orientation {
        /// Turns the frames clockwise, by so many degrees. The flow and recordings follow; a raw
        /// file's size and pattern describe it before the turn.
        rotation: Rotation = Rotation::None => ("rotate", "Rotate", Range::Choice(Rotation::NAMES)),
        /// Swaps left and right, after any turn. The flow and recordings follow.
        mirror: bool = false => ("mirror", "Mirror", Range::Switch),
        /// Swaps top and bottom, after any turn. The flow and recordings follow.
        flip: bool = false => ("flip", "Flip", Range::Switch),
    }
}

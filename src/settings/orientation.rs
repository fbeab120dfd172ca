//! The settings that rotate and mirror the frames, and where they take a pixel.

use super::table::{Choice, Range, choices, settings};
use crate::data::Size;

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

impl Orientation {
    /// Whether rows become columns, and whether the result's x and y then run backward.
    pub(crate) fn axes(self) -> (bool, [bool; 2]) {
        let (transposed, [x, y]) = match self.rotation {
            Rotation::None => (false, [false, false]),
            Rotation::Quarter => (true, [true, false]),
            Rotation::Half => (false, [true, true]),
            Rotation::ThreeQuarters => (true, [false, true]),
        };
        (transposed, [x != self.mirror, y != self.flip])
    }

    pub(crate) fn changes_nothing(self) -> bool {
        self.axes() == (false, [false; 2])
    }

    /// The size of a frame once it is oriented. Given an oriented size, it returns the source's.
    pub(crate) fn size(self, size: Size) -> Size {
        if self.axes().0 { Size::new(size.height, size.width) } else { size }
    }

    /// The source's pixel that lands on a pixel of a result of `size`.
    pub(crate) fn source_pixel(self, size: Size, [x, y]: [usize; 2]) -> [usize; 2] {
        let (transposed, backward) = self.axes();
        let x = if backward[0] { size.width - 1 - x } else { x };
        let y = if backward[1] { size.height - 1 - y } else { y };
        if transposed { [y, x] } else { [x, y] }
    }

    /// Where a place in a source's frame of `size` lies in the oriented frame.
    #[cfg(feature = "viewer")]
    pub(super) fn place_px(self, size: Size, [x, y]: [f32; 2]) -> [f32; 2] {
        let ((transposed, backward), Size { width, height }) = (self.axes(), self.size(size));
        let place_px = if transposed { [y, x] } else { [x, y] };
        let last_px = [width, height].map(|side| (side - 1) as f32);
        [0, 1].map(
            |axis| if backward[axis] { last_px[axis] - place_px[axis] } else { place_px[axis] },
        )
    }

    /// A motion in the source's frame, as it appears in the oriented frame.
    #[cfg(any(test, feature = "viewer"))]
    pub(crate) fn vector(self, [u, v]: [f32; 2]) -> [f32; 2] {
        let (transposed, backward) = self.axes();
        let oriented = if transposed { [v, u] } else { [u, v] };
        [0, 1].map(|axis| if backward[axis] { -oriented[axis] } else { oriented[axis] })
    }

    /// The orientation that undoes this one.
    pub(crate) fn inverse(self) -> Self {
        match self.axes() {
            (true, [x, y]) if x != y => Self { mirror: !self.mirror, flip: !self.flip, ..self },
            _ => self,
        }
    }
}

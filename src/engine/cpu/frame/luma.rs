//! A frame's luma as the engine takes it, for work on the host.

use super::demosaic::take_luma;
use crate::data::{Frame, Size};
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::plane::Plane;

/// A frame's luma, from 0 to 255 over the samples' full scale.
pub(crate) struct Luma(Plane);

impl Luma {
    /// Computes a frame's luma, in the memory of `old` if that has the same size.
    pub fn of(frame: &Frame, old: Option<Self>) -> Self {
        let size = frame.layout().size;
        let mut luma =
            old.filter(|old| old.size() == size).unwrap_or_else(|| Self(Plane::new(size)));
        take_luma(frame, &mut luma.0);
        luma
    }

    pub fn size(&self) -> Size {
        self.0.size
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.0.row(y as isize)[MARGIN_PX..][..self.0.size.width]
    }
}

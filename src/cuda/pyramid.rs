//! Luma at ever smaller sizes, by `kernels/pyramid.cu`.

use super::device::{Device, Driven};
use super::memory::{Buffer, LevelPair, Plane, with_margins};
use super::program::{Program, Shape, launch};
use crate::size::Size;

/// One frame's luma on every level, from full size up.
pub(super) struct Pyramid {
    pub levels: Vec<Plane>,
    /// The brightest luma of level 1.
    pub white: Buffer<f32>,
}

impl Pyramid {
    pub fn new(device: &Device, sizes: &[Size]) -> Driven<Self> {
        let levels = sizes.iter().map(|&size| Plane::new(device, size)).collect::<Driven<_>>()?;
        Ok(Self { levels, white: Buffer::new(device, 1)? })
    }

    /// Adds the launches that fill the other levels from level 0.
    pub fn build(&self, program: &mut Program) -> Driven {
        for (level, [fine, coarse]) in self.levels.array_windows().enumerate() {
            let shape = Shape::tiles(with_margins(coarse.size), [32, 16], [32, 8]);
            let white = if level == 0 { self.white.address } else { 0 };
            launch!(program, "pyramid", halve[shape](fine.view(), coarse.view(), white))?;
        }
        Ok(())
    }
}

/// One level of the earlier and the later frame's pyramids.
pub(super) fn level_pair(pyramids: [&Pyramid; 2], level: usize) -> LevelPair {
    LevelPair {
        planes: pyramids.map(|pyramid| pyramid.levels[level].view()),
        whites: pyramids.map(|pyramid| pyramid.white.address),
    }
}

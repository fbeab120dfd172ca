//! A launch of a kernel, as plain data.

use std::fmt;

use super::constants::{
    BLUR_RUN, BLUR_TILE_PX, PATCH_THREADS, PIXEL_TILE_HEIGHT, PIXEL_TILE_WIDTH,
};
use crate::data::Size;

/// The blocks of a launch, and the threads of each.
#[derive(Clone, Copy)]
pub(crate) struct LaunchShape {
    pub blocks: (u32, u32, u32),
    pub threads: (u32, u32, u32),
}

impl LaunchShape {
    /// Enough blocks of `threads` to cover `size`, if each covers `tile`.
    pub fn tiles(size: Size, [tile_width, tile_height]: [usize; 2], threads: [usize; 2]) -> Self {
        let (across, down) = (size.width.div_ceil(tile_width), size.height.div_ceil(tile_height));
        Self {
            blocks: (across as u32, down as u32, 1),
            threads: (threads[0] as u32, threads[1] as u32, 1),
        }
    }

    /// A thread for each pixel.
    pub fn pixels(size: Size) -> Self {
        let tile = [PIXEL_TILE_WIDTH, PIXEL_TILE_HEIGHT];
        Self::tiles(size, tile, tile)
    }

    /// Eight lanes for each cell of a grid of patches.
    pub fn patches(grid: Size) -> Self {
        Self::tiles(grid, [4, 4], [PATCH_THREADS, 1])
    }

    /// Blocks of `threads` in a row, to cover `len` items if each covers `per_block`.
    pub fn line(len: usize, per_block: usize, threads: usize) -> Self {
        Self::tiles(Size::new(len, 1), [per_block, 1], [threads, 1])
    }

    /// A pass of `kernels/blur.slangh` that reads an array of this size.
    pub fn blur_pass(size: Size) -> Self {
        Self::tiles(size, [BLUR_TILE_PX; 2], [BLUR_TILE_PX, BLUR_TILE_PX / BLUR_RUN])
    }

    /// Repeats the blocks for each direction. The copies are told apart by their third index.
    pub fn directions(mut self, directions: usize) -> Self {
        self.blocks.2 = directions as u32;
        self
    }

    pub fn block_count(self) -> usize {
        (self.blocks.0 * self.blocks.1 * self.blocks.2) as usize
    }

    #[cfg(feature = "wgpu")]
    pub fn thread_count(self) -> usize {
        self.block_count() * (self.threads.0 * self.threads.1) as usize
    }
}

pub(crate) struct Launch {
    /// The name under which the launch's time is reported.
    pub stage: &'static str,
    pub kernel: &'static str,
    pub shape: LaunchShape,
    /// The bytes of each argument. They hold bare handles, so the launch must not run once a buffer that it
    /// names is freed.
    pub arguments: Vec<Vec<u8>>,
}

/// A kernel with the width and the height of its blocks. wgpu compiles each variant by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Variant {
    pub kernel: &'static str,
    pub block: [u32; 2],
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}x{}", self.kernel, self.block[0], self.block[1])
    }
}

impl Launch {
    pub fn variant(&self) -> Variant {
        Variant { kernel: self.kernel, block: [self.shape.threads.0, self.shape.threads.1] }
    }

    /// All arguments, as one row of words.
    #[cfg(feature = "wgpu")]
    pub fn words(&self) -> Vec<u32> {
        bytemuck::pod_collect_to_vec(&self.arguments.concat())
    }
}

/// Makes a [`Launch`]: `launch!(stage, kernel[shape](arguments))`.
macro_rules! launch {
    ($stage:expr, $kernel:ident[$shape:expr]($($argument:expr),+ $(,)?)) => {
        $crate::engine::gpu::launch::Launch {
            stage: $stage,
            kernel: stringify!($kernel),
            shape: $shape,
            arguments: vec![$(bytemuck::bytes_of(&$argument).to_vec()),+],
        }
    };
}
pub(super) use launch;

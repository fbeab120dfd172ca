//! The sizes by which the kernels split their work, and the codes in their arguments.
//!
//! `scripts/build-kernels` adds these to the kernels' `constants.slangh`.

use crate::engine::constants::CORNER_BOX_PX;
use crate::engine::constants::HORN_SCHUNCK_SWEEPS;
use crate::engine::constants::RANGE_TILES;
use crate::engine::constants::REFINE_SWEEPS;
use crate::engine::constants::TOP_RANK;

/// The block of a kernel that has a thread for each pixel.
pub(super) const PIXEL_TILE_WIDTH: usize = 32;
pub(super) const PIXEL_TILE_HEIGHT: usize = 8;

pub(super) const DEMOSAIC_TILE_WIDTH: usize = 64;
pub(super) const DEMOSAIC_TILE_HEIGHT: usize = 32;
pub(super) const DEMOSAIC_THREAD_ROWS: usize = 4;
/// The rows that one thread of `halve` writes, and one of `enlarge`.
pub(super) const HALVE_ROWS: usize = 2;
pub(super) const ENLARGE_ROWS: usize = 8;

/// A block of `subtract_black` has a thread for each tile. `RANGE_BLOCKS` blocks share the rows of a frame.
pub(super) const RANGE_THREADS: usize = RANGE_TILES * RANGE_TILES;
pub(super) const RANGE_BLOCKS: usize = 128;

/// A block with eight lanes for each patch takes 4x4 patches.
pub(super) const PATCH_THREADS: usize = 128;
pub(super) const SEARCH_THREADS: usize = 128;
/// A block of a layer of the repair's network, and the number of the network's blocks in one thread's run. The
/// block shares four floats for each of those, which makes 16 KB.
pub(super) const LAYER_THREADS: usize = 256;
pub(super) const LAYER_RUN: usize = 4;
/// A block of `repair_blend` has this many quadrants along each side, with those around its own.
pub(super) const BLEND_TILE: usize = 16;
/// Each sweep spoils two more pixels at the edge of a block's tile.
pub(super) const REFINE_HALO_PX: usize = 2 * REFINE_SWEEPS as usize;
pub(super) const REFINE_THREADS: usize = 256;
pub(super) const LARGE_REFINE_THREADS: usize = 768;

/// The rows that one thread of a convolution sums, and the side of its block's tile.
pub(super) const BLUR_RUN: usize = 8;
pub(super) const BLUR_TILE_PX: usize = 32;
/// The reach of the five-point differences.
pub(super) const DERIVE_REACH_PX: usize = 2;
pub(super) const HORN_SCHUNCK_TILE_PX: usize = 32;
/// A launch runs half the sweeps of a round, and each spoils two more pixels at the edge of a tile.
pub(super) const HORN_SCHUNCK_HALO_PX: usize = HORN_SCHUNCK_SWEEPS;

/// A block of `follow` has 32 threads for each track.
pub(super) const FOLLOW_THREADS: usize = 64;
/// The pixels that 32 lanes of `corner_strengths` cover.
pub(super) const CORNER_COLUMNS: usize = 32 - (CORNER_BOX_PX - 1);
pub(super) const CORNER_ROWS: usize = 12;
/// A block of `tracker.slang` has a thread for each rank.
pub(super) const RANK_THREADS: usize = TOP_RANK as usize + 1;

// The codes for the packing of a frame's samples.
pub(super) const CODING_BYTES: u32 = 0;
pub(super) const CODING_WORDS: u32 = 1;
pub(super) const CODING_MIPI10: u32 = 2;
pub(super) const CODING_MIPI12: u32 = 3;
pub(super) const CODING_MIPI14: u32 = 4;
pub(super) const CODING_PFNC10: u32 = 5;
pub(super) const CODING_PFNC12: u32 = 6;
pub(super) const CODING_GIGE10: u32 = 7;
pub(super) const CODING_GIGE12: u32 = 8;

// The codes for a frame's channels.
pub(super) const CHANNELS_GREY: u32 = 0;
pub(super) const CHANNELS_BAYER: u32 = 1;
pub(super) const CHANNELS_RGB: u32 = 2;

// The flags for how a frame is turned: along which of its axes it runs backward, and whether rows are columns.
pub(super) const TURN_BACKWARD_X: u32 = 1;
pub(super) const TURN_BACKWARD_Y: u32 = 2;
pub(super) const TURN_TRANSPOSED: u32 = 4;

// The codes for a pixel of a mask: not excluded, excluded and near one that is not, and excluded deep within.
pub(super) const MASK_OPEN: u8 = 0;
pub(super) const MASK_EDGE: u8 = 1;
pub(super) const MASK_WITHIN: u8 = 2;

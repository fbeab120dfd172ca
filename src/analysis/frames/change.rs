//! How much each block of a frame differs from the same block of another.

use super::luma::Level;
use crate::data::fit::quantile;
use crate::data::simd::vectorized;
use crate::data::{Frame, Size};

/// The side of a block.
pub(super) const BLOCK_PX: usize = 16;
/// Without lossy compression, a new shot has at least this much noise, in the samples' own counts.
const MIN_NOISE_COUNTS: f32 = 0.5;
/// A caption, a clock or a lamp covers at most this share of a frame.
pub(super) const MAX_OVERLAID_SHARE: f32 = 0.25;
/// The most changed block is sought in each of so many cells along a side of the frame.
const CELLS: usize = 3;
/// At least this many of the chosen blocks have changed by this share of the greatest change, if so many have.
const MIN_STRONG_BLOCKS: usize = 8;
const STRONG_SHARE: f32 = 0.3;
/// The number of blocks that a small moving thing changes, roughly.
const TOP_BLOCKS: usize = 2;
const SAMPLED_ROWS: usize = 64;
const SAMPLED_RUN_BYTES: usize = 96;

/// The rms difference of two frames in each block, in counts of 8 bits.
pub(super) struct BlockChanges {
    /// The number of blocks across and down.
    pub size: Size,
    pub counts: Vec<f32>,
    /// The change that half of the blocks stay within, and all but an overlay's share of them.
    pub median_counts: f32,
    pub level_counts: f32,
}

impl BlockChanges {
    pub fn between([earlier, later]: [Level<'_>; 2]) -> Self {
        let Size { width, height } = later.size;
        let size = Size::new(width.div_ceil(BLOCK_PX), height.div_ceil(BLOCK_PX));
        let mut counts = Vec::with_capacity(size.pixels());
        // Squares are summed down the columns first, which suits vector units.
        let mut sums = vec![0_u32; width];
        for top in (0..height).step_by(BLOCK_PX) {
            let rows = top..height.min(top + BLOCK_PX);
            sums.fill(0);
            vectorized!(_ => for y in rows.clone() {
                for (sum, (a, b)) in sums.iter_mut().zip(earlier.row(y).iter().zip(later.row(y))) {
                    let difference = u16::from(a.abs_diff(*b));
                    *sum = sum.wrapping_add(difference.wrapping_mul(difference).into());
                }
            });
            counts.extend(sums.chunks(BLOCK_PX).map(|sums| {
                let sum = sums.iter().fold(0_u32, |all, &sum| all.wrapping_add(sum));
                (sum as f32 / (rows.len() * sums.len()) as f32).sqrt()
            }));
        }
        let [median_counts, level_counts] =
            [0.5, 1.0 - MAX_OVERLAID_SHARE].map(|share| quantile(counts.iter().copied(), share));
        Self { size, counts, median_counts, level_counts }
    }

    /// The change that this share of the blocks stays within.
    pub fn quantile_counts(&self, share: f32) -> f32 {
        quantile(self.counts.iter().copied(), share)
    }

    /// The block that has changed most in each cell of the frame, and further ones if few cells have changed much.
    /// Blocks at the edge are left out where there are others, since what they show may leave the frame.
    pub fn most_changed(&self, min_counts: f32) -> Vec<usize> {
        let (counts, sides) = (&self.counts, [self.size.width, self.size.height]);
        let inner = sides.map(|side| if side > 3 { 1..side - 1 } else { 0..side });
        let mut of_cells = [None::<usize>; CELLS * CELLS];
        let mut changed = Vec::new();
        for row in inner[1].clone() {
            for cell_column in 0..CELLS {
                let [first, end] = [cell_column, cell_column + 1]
                    .map(|cell| row * sides[0] + inner[0].start + cell * inner[0].len() / CELLS);
                let best = &mut of_cells[row * CELLS / sides[1] * CELLS + cell_column];
                for block in (first..end).filter(|&block| counts[block] > min_counts) {
                    changed.push(block);
                    *best = best.filter(|&best| counts[best] >= counts[block]).or(Some(block));
                }
            }
        }
        let mut blocks: Vec<_> = of_cells.into_iter().flatten().collect();
        let strong_counts = STRONG_SHARE * blocks.iter().map(|&it| counts[it]).fold(0.0, f32::max);
        let strong_count = blocks.iter().filter(|&&block| counts[block] >= strong_counts).count();
        if strong_count < MIN_STRONG_BLOCKS {
            changed.retain(|block| counts[*block] >= strong_counts && !blocks.contains(block));
            changed.sort_by(|&a, &b| counts[b].total_cmp(&counts[a]));
            blocks.extend(changed.into_iter().take(MIN_STRONG_BLOCKS - strong_count));
        }
        blocks
    }

    /// A block's column and row.
    pub fn place(&self, block: usize) -> [usize; 2] {
        [block % self.size.width, block / self.size.width]
    }

    /// The block at a column and row, and those that touch it.
    pub fn around(&self, [column, row]: [usize; 2]) -> impl Iterator<Item = usize> {
        let (Size { width, height }, near) =
            (self.size, |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2));
        near(row, height)
            .flat_map(move |row| near(column, width).map(move |column| row * width + column))
    }

    /// The rms change of the few blocks that have changed most, apart from those that `is_left_out` marks.
    pub fn top_counts(&self, is_left_out: &[bool]) -> f32 {
        let mut top = [0.0_f32; TOP_BLOCKS];
        for (block, &counts) in self.counts.iter().enumerate() {
            if counts > top[0] && is_left_out.get(block) != Some(&true) {
                top[0] = counts;
                top.sort_by(f32::total_cmp);
            }
        }
        (top.iter().map(|counts| counts * counts).sum::<f32>() / TOP_BLOCKS as f32).sqrt()
    }

    /// The block that holds a pixel.
    pub fn block_at(&self, pixel: [i32; 2]) -> usize {
        let [column, row] = pixel.map(|at| at as usize / BLOCK_PX);
        row * self.size.width + column
    }

    /// A block's top left pixel.
    pub fn corner_px(&self, block: usize) -> [i32; 2] {
        self.place(block).map(|at| (at * BLOCK_PX) as i32)
    }
}

/// The share of two frames that differs by a sensor's noise or more, judged from some rows. Both must have one
/// layout. This is the quick way to tell shots apart that were stored without loss.
pub(super) fn changed_share(earlier: &Frame, later: &Frame) -> f32 {
    let layout = later.layout();
    let (has_words, height) = (layout.group() == (1, 2), layout.size.height);
    let step = height.div_ceil(SAMPLED_ROWS);
    let (mut changed, mut all) = (0, 0);
    for y in (step / 2..height).step_by(step) {
        let [earlier, later] = [earlier, later].map(|frame| frame.row(y));
        for (a, b) in earlier.chunks(SAMPLED_RUN_BYTES).zip(later.chunks(SAMPLED_RUN_BYTES)) {
            let square = match has_words {
                true => mean_square_of_words(a, b),
                false => squared_difference(a, b) as f32 / a.len() as f32,
            };
            (changed, all) = (changed + u32::from(square >= MIN_NOISE_COUNTS.powi(2)), all + 1);
        }
    }
    changed as f32 / all as f32
}

/// The sum of the squared differences of a few bytes. The arithmetic wraps: nothing can overflow, and checks
/// would prevent vectorisation.
#[inline(always)]
fn squared_difference(a: &[u8], b: &[u8]) -> u32 {
    let mut sum = 0_i32;
    for at in 0..a.len().min(b.len()) {
        let difference = i32::from(i16::from(a[at]).wrapping_sub(b[at].into()));
        sum = sum.wrapping_add(difference.wrapping_mul(difference));
    }
    sum.cast_unsigned()
}

fn mean_square_of_words(a: &[u8], b: &[u8]) -> f32 {
    let pairs = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let squares = pairs
        .map(|(&a, &b)| u64::from(u16::from_le_bytes(a).abs_diff(u16::from_le_bytes(b))).pow(2));
    squares.sum::<u64>() as f32 / (a.len() / 2) as f32
}

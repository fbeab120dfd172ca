//! How much one frame differs from another, judged from some of their rows.

use crate::data::Frame;

const SAMPLED_ROWS: usize = 64;
const BLOCK_BYTES: usize = 96;
/// The number of blocks that a small moving object changes, roughly.
const TOP_BLOCKS: usize = 4;

/// Root mean squares of the differences between two frames.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    /// The RMS difference over all samples, in their own counts.
    pub overall_counts: f32,
    /// The RMS difference in the blocks that changed most, as a share of white.
    pub top_share: f32,
}

impl Change {
    pub fn between(earlier: &Frame, later: &Frame) -> Self {
        let layout = later.layout();
        if layout != earlier.layout() {
            return Self { overall_counts: f32::INFINITY, top_share: 1.0 };
        }
        let (has_words, height) = (layout.group() == (1, 2), layout.size.height);
        let step = height.div_ceil(SAMPLED_ROWS);
        let (mut top, mut sum, mut count) = ([0.0_f32; TOP_BLOCKS], 0.0, 0.0);
        for y in (step / 2..height).step_by(step) {
            let [earlier, later] = [earlier, later].map(|frame| frame.row(y));
            for (a, b) in earlier.chunks(BLOCK_BYTES).zip(later.chunks(BLOCK_BYTES)) {
                let square =
                    if has_words { mean_square_of_words(a, b) } else { mean_square_of_bytes(a, b) };
                (sum, count) = (sum + f64::from(square), count + 1.0);
                if square > top[0] {
                    top[0] = square;
                    top.sort_by(f32::total_cmp);
                }
            }
        }
        let white = if has_words { f32::from(layout.full_scale() << layout.shift) } else { 255.0 };
        let top_share = (top.iter().sum::<f32>() / TOP_BLOCKS as f32).sqrt() / white;
        Self { overall_counts: (sum / count).sqrt() as f32, top_share }
    }
}

fn mean_square_of_bytes(a: &[u8], b: &[u8]) -> f32 {
    a.iter().zip(b).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>() as f32
        / a.len() as f32
}

fn mean_square_of_words(a: &[u8], b: &[u8]) -> f32 {
    let pairs = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let squares = pairs
        .map(|(&a, &b)| u64::from(u16::from_le_bytes(a).abs_diff(u16::from_le_bytes(b))).pow(2));
    squares.sum::<u64>() as f32 / (a.len() / 2) as f32
}

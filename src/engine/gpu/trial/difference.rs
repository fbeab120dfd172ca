//! Judges whether a stage's output on a GPU is that of the CPU.

use crate::data::Size;
use crate::engine::schedule::{Checkpoint, PairStage};

/// The most by which a stage's value may differ, in the level's pixels, in grey levels, or of a confidence of
/// 1. Where a value is above 1, this is a share of it.
const STAGE_TOLERANCE: f32 = 5e-3;
/// Rounding can tip a stage's choice between two vectors that fit equally well. It does so in no more than
/// this share of a buffer, and of each of its outermost rows and columns by itself.
const TIPPED_SHARES: [f32; 2] = [0.005, 0.05];
const BORDER_LINES: usize = 3;

/// Says where too many pixels differ.
pub(super) fn stage_difference(
    stage: PairStage,
    checkpoint: Checkpoint,
    [cpu, gpu]: [&[f32]; 2],
    size: Size,
    floats: usize,
) -> Option<String> {
    let chooses = matches!(checkpoint, Checkpoint::Patches(_))
        || matches!(stage, PairStage::ZeroFlowTest { .. });
    let [inside_share, border_share] = if chooses { TIPPED_SHARES } else { [0.0; 2] };
    // The search leaves only vectors.
    let compared = if matches!(stage, PairStage::Search { .. }) { 2 } else { floats };
    let differs = |at: &usize| {
        (at * floats..at * floats + compared).any(|at| {
            (cpu[at] - gpu[at]).is_nan()
                || (cpu[at] - gpu[at]).abs() > STAGE_TOLERANCE * cpu[at].abs().max(1.0)
        })
    };
    let (pixels, Size { width, height }) = (cpu.len() / floats, size);
    let differing: Vec<_> = (0..pixels).filter(differs).collect();
    let judge = |part: String, len: usize, share: f32, holds: &dyn Fn(usize, usize) -> bool| {
        let found: Vec<_> =
            differing.iter().filter(|&at| holds(at % width, at / width % height)).collect();
        (found.len() > (share * len as f32).ceil() as usize).then(|| {
            let [cpu, gpu] = [cpu, gpu].map(|values| &values[found[0] * floats..][..floats]);
            format!(
                "{} of {len} differ in {part} of {size}, first pixel {}: {gpu:?} for {cpu:?}",
                found.len(),
                found[0]
            )
        })
    };
    let outermost =
        |side: usize| (0..side).filter(move |&line| line.min(side - 1 - line) < BORDER_LINES);
    let columns = outermost(width).map(|column| {
        judge(format!("column {column}"), pixels / width, border_share, &|x, _| x == column)
    });
    let rows = outermost(height)
        .map(|row| judge(format!("row {row}"), pixels / height, border_share, &|_, y| y == row));
    columns
        .chain(rows)
        .flatten()
        .next()
        .or_else(|| judge("all".into(), pixels, inside_share, &|_, _| true))
}

/// Says where the first value is further than `tolerance` from the CPU's.
pub(super) fn first_difference(
    part: &str,
    [cpu, gpu]: [&[f32]; 2],
    tolerance: f32,
) -> Option<String> {
    let differs = |(cpu, gpu): (&f32, &f32)| (cpu - gpu).is_nan() || (cpu - gpu).abs() > tolerance;
    let at = cpu.iter().zip(gpu).position(differs)?;
    Some(format!("value {at} of {part} is {} for {}", gpu[at], cpu[at]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::schedule::{FlowId, PatchesId};

    #[test]
    fn one_wrong_column_is_found_at_the_border() {
        let (size, stage) =
            (Size::new(400, 60), PairStage::Inherit { coarser: FlowId(0), to: PatchesId(0) });
        let right = vec![0.0; size.pixels()];
        let wrong: Vec<_> =
            (0..size.pixels()).map(|at| f32::from(at % size.width == 399)).collect();
        let fault = stage_difference(stage, stage.outputs()[0], [&right, &wrong], size, 1).unwrap();
        assert!(fault.starts_with("60 of 60 differ in column 399"), "{fault}");
    }
}

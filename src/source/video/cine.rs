//! The time of each frame of a Phantom cine. ffmpeg gives only the rate of the camera, which is not
//! that of the file if frames were left out when it was saved.

use std::path::Path;

use crate::source::byte_order::whole_number;
use crate::source::raw::Storage;

/// The type of the tagged block that holds the times.
const TIME_BLOCK: u64 = 1002;
const MAX_BLOCKS: usize = 64;
/// The camera's clock counts microseconds.
pub(super) const RESOLUTION_S: f64 = 1.1e-6;

/// Each frame's time since the first; `None` unless every frame has one, and they run forward.
pub(super) fn frame_times_s(path: &Path) -> Option<Vec<f64>> {
    let mut file = Storage::open(path).ok()?;
    let mut number = |offset, length| Some(whole_number(&file.read(offset, length).ok()?, false));
    let (frame_count, setup, end) = (number(20, 4)?, number(28, 4)?, number(32, 4)?);
    let mut block = setup + number(setup + 142, 2)?;
    for _ in 0..MAX_BLOCKS {
        let (length, kind) = (number(block, 4)?, number(block + 4, 2)?);
        if block + length > end {
            break;
        } else if kind == TIME_BLOCK && length >= 8 + 8 * frame_count {
            let bytes = file.read(block + 8, 8 * frame_count as usize).ok()?;
            // Seconds with 32 bits of fraction, of which the lowest two are flags.
            let ticks: Vec<_> =
                bytes.as_chunks().0.iter().map(|&time| u64::from_le_bytes(time) & !3).collect();
            let runs_forward =
                ticks.len() > 1 && ticks.is_sorted_by(|earlier, later| earlier < later);
            return runs_forward.then(|| {
                ticks.iter().map(|tick| (tick - ticks[0]) as f64 / 2_f64.powi(32)).collect()
            });
        }
        block += length;
    }
    None
}

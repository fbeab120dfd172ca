//! The delays of a GIF's frames. ffmpeg puts a tenth of a second in the place of each that is under two hundredths.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// The unit of the delays.
pub(super) const TICK_S: f64 = 0.01;

/// How long each frame is shown, in ticks, as far as the file can be read. A frame that states no delay has 0.
pub(super) fn delays(path: &Path) -> Vec<u16> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let opened =
        File::open(path).ok().and_then(|file| options.read_info(BufReader::new(file)).ok());
    let Some(mut decoder) = opened else { return Vec::new() };
    std::iter::from_fn(|| Some(decoder.read_next_frame().ok()??.delay)).collect()
}

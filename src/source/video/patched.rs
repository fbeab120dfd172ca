//! Which frames ffmpeg's decoder has patched up, as its log tells.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::version::FfmpegVersion;

/// What `-debug_ts` says of each decoded frame, right after any complaint about it.
static DECODED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"decoder -> pts:\S+ pts_time:(\S+)").expect("it is valid"));

/// The decoder and the filters print the same time, but each rounds it for itself.
const SAME_TIME_S: f64 = 2.5e-6;

pub(super) struct PatchedFrames {
    decoder_runs_ahead: bool,
    /// There has been a complaint, and its frame has not been named yet.
    is_pending: bool,
    /// The times of the patched frames that have not reached the filters yet.
    times_s: Vec<f64>,
}

impl PatchedFrames {
    pub fn new(version: FfmpegVersion) -> Self {
        Self { decoder_runs_ahead: version.decodes_ahead(), is_pending: false, times_s: Vec::new() }
    }

    pub fn read(&mut self, text: &str) {
        self.is_pending |= text.contains("corrupt decoded frame");
        if self.is_pending
            && self.decoder_runs_ahead
            && let Some(decoded) = DECODED.captures(text)
        {
            self.is_pending = false;
            self.times_s.extend(decoded[1].parse::<f64>());
        }
    }

    /// Whether the frame that has now reached the filters is a patched one.
    pub fn take(&mut self, time_s: Option<f64>) -> bool {
        if !self.decoder_runs_ahead {
            return std::mem::take(&mut self.is_pending);
        }
        let is_same =
            |patched_s: &f64| time_s.is_some_and(|it| (it - patched_s).abs() < SAME_TIME_S);
        self.times_s.iter().position(is_same).map(|at| self.times_s.drain(..=at)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decoder_that_runs_ahead_has_its_frame_found_by_the_time() {
        let mut patched = PatchedFrames::new(FfmpegVersion(61, 7));
        patched.read("decoder -> pts:3 pts_time:0.1 pkt_dts:3");
        patched.read("corrupt decoded frame");
        assert!(!patched.take(Some(0.1)));
        patched.read("color_range:tvdecoder -> pts:4 pts_time:0.133333 pkt_dts:4");
        patched.read("decoder -> pts:5 pts_time:0.166667 pkt_dts:5");
        let taken = [0.133334, 0.166667, 0.133334].map(|time_s| patched.take(Some(time_s)));
        assert_eq!(taken, [true, false, false]);
    }
}

//! The times of a SER file that is still being written.
//!
//! SER keeps its times after the last frame, where a kill would leave none. So until they are
//! there, they stand in a text file beside it: a first line with the version, then one line for
//! each frame, in SER's ticks.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

pub(crate) const FIRST_LINE: &str = "flowvane times 1\n";
pub(crate) const TICKS_PER_S: f64 = 1e7;
/// A limit that is longer than any valid line.
const MAX_LINE_BYTES: u64 = 32;

pub(crate) fn path_beside(recording: &Path) -> PathBuf {
    recording.with_added_extension("times")
}

/// The time of each frame of a recording that was stopped, and a warning that says so. The header
/// has `counted` frames, and the file room for `whole` ones. Without a journal there is neither.
pub(crate) fn recover(recording: &Path, counted: u64, whole: u64) -> (Vec<f64>, Option<String>) {
    let path = path_beside(recording);
    if !path.is_file() {
        return (Vec::new(), None);
    }
    let name = path.file_name().unwrap_or_default().display();
    // The header counts a frame only after it is written, so one more may be whole.
    let max = whole.min(counted + 1);
    let problem = match File::open(&path).and_then(|file| parse(BufReader::new(file), max)) {
        Ok(ticks) if ticks.len() as u64 >= counted.clamp(1, max) && ticks.is_sorted() => {
            let times_s = ticks.iter().map(|tick| (tick - ticks[0]) as f64 / TICKS_PER_S);
            let warning = format!("the recording was cut short; its times are those in {name}");
            return (times_s.collect(), Some(warning));
        }
        Ok(_) => "some are missing or out of order".into(),
        Err(error) => error.to_string(),
    };
    (Vec::new(), Some(format!("the times in {name} are not used: {problem}")))
}

/// The ticks of up to `max` frames, as far as the lines are whole.
fn parse(mut text: impl BufRead, max: u64) -> io::Result<Vec<u64>> {
    let mut next_line = || {
        let mut line = String::new();
        text.by_ref().take(MAX_LINE_BYTES).read_line(&mut line).ok()?;
        Some(line.strip_suffix('\n')?.trim_end().to_owned())
    };
    let version = FIRST_LINE.trim_end();
    if next_line().is_none_or(|line| line != version) {
        return Err(io::Error::other(format!("the file does not start with `{version}`")));
    }
    Ok((0..max).map_while(|_| next_line()?.parse().ok()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/killed-v1.ser.times");
    const TICKS: [u64; 3] = [638714186360000000, 638714186360400000, 638714186361200000];

    #[test]
    fn version_1_is_read_and_no_other() {
        assert_eq!(parse(FIXTURE.as_bytes(), u64::MAX).unwrap(), TICKS);
        assert_eq!(parse(FIXTURE.replace('\n', "\r\n").as_bytes(), 2).unwrap(), TICKS[..2]);
        assert!(parse(FIXTURE.replace("times 1", "times 2").as_bytes(), 1).is_err());
    }

    #[test]
    fn a_journal_cut_anywhere_gives_only_whole_times() {
        for text in (0..=FIXTURE.len()).map(|length| &FIXTURE[..length]) {
            let expected = text.matches('\n').count().checked_sub(1).map(|n| TICKS[..n].to_vec());
            assert_eq!(parse(text.as_bytes(), 3).ok(), expected, "{text:?}");
        }
    }
}

//! The list of a video track's packets, which tells its frames and their times without decoding them.

use std::io::{BufRead, BufReader};
use std::path::Path;

use super::tool::{failed_to_start, ffprobe};
use crate::error::{Error, Result};

#[derive(Default)]
pub(super) struct Packets {
    /// How many packets give a frame: those from the first keyframe on, less those that an edit list hides or
    /// that need an earlier keyframe.
    pub frame_count: u64,
    /// Each such frame's timestamp, in the order of showing. There are none unless all have one, and
    /// all run forward.
    pub stamps: Vec<i64>,
    /// How many other packets come before the first keyframe. Only a decoder can tell which of
    /// them give a frame.
    pub early_count: usize,
    /// The timestamp of the first keyframe.
    pub start: Option<i64>,
    /// The timestamps of the keyframes.
    keyframes: Vec<i64>,
    /// Where the first packet's bytes start in the file, and how many they are.
    pub first_extent: Option<[u64; 2]>,
}

impl Packets {
    /// Lists the packets of the video track with this number: all, or only the first `limit`.
    pub fn list(path: &Path, track: usize, limit: Option<usize>) -> Result<Self> {
        let mut command = ffprobe(path);
        command.args(["-v", "quiet", "-select_streams", &format!("V:{track}")]);
        command.args(["-show_entries", "packet=pts,dts,size,pos,flags", "-of", "csv=p=0"]);
        if let Some(limit) = limit {
            command.args(["-read_intervals", &format!("%+#{limit}")]);
        }
        let mut process =
            command.spawn().map_err(|error| failed_to_start("ffprobe", path.display(), &error))?;
        let table = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let packets = Self::parse(table.lines().map_while(Result::ok));
        process.wait().map_err(|error| Error::file(path, error))?;
        Ok(packets)
    }

    /// Parses ffprobe's rows, such as `512,0,1830,48,K_`.
    fn parse(rows: impl Iterator<Item = String>) -> Self {
        let (mut packets, mut start, mut last_decoded, mut is_sound) =
            (Self::default(), None, None, true);
        for row in rows {
            let [shown, decoded, size, position, flags, ..] =
                row.split(',').collect::<Vec<_>>()[..]
            else {
                continue;
            };
            let [stamp, decoded] = [shown, decoded].map(|stamp| stamp.parse::<i64>().ok());
            let extent = position.parse().ok().zip(size.parse().ok()).map(Into::into);
            packets.first_extent = packets.first_extent.or(extent);
            is_sound &= decoded.is_none() || decoded > last_decoded;
            last_decoded = decoded.or(last_decoded);
            start = start.or(flags.starts_with('K').then_some(stamp));
            let is_early = start.is_none_or(|start| stamp.is_some() && stamp < start);
            packets.early_count += usize::from(is_early);
            if flags.get(1..2) != Some("D") && !is_early {
                packets.frame_count += 1;
                packets.stamps.extend(stamp);
                packets.keyframes.extend(stamp.filter(|_| flags.starts_with('K')));
            }
        }
        packets.start = start.flatten();
        packets.stamps.sort_unstable();
        packets.stamps.dedup();
        if !is_sound || packets.stamps.len() as u64 != packets.frame_count {
            packets.stamps.clear();
        }
        packets
    }

    /// Adds the frames that a decoder has given before the first keyframe, by their timestamps.
    pub fn add_early(&mut self, stamps: &[Option<i64>]) {
        self.frame_count += stamps.len() as u64;
        self.stamps.splice(..0, stamps.iter().flatten().copied());
        if self.stamps.len() as u64 != self.frame_count || !self.stamps.is_sorted_by(|a, b| a < b) {
            self.stamps.clear();
        }
    }

    /// The number of the frame with this timestamp.
    pub fn index_of(&self, stamp: Option<i64>) -> Option<u64> {
        self.stamps.binary_search(&stamp?).ok().map(|index| index as u64)
    }

    /// The timestamp of the last keyframe that is not after `stamp`.
    pub fn keyframe_before(&self, stamp: i64) -> Option<i64> {
        self.keyframes.iter().copied().filter(|&keyframe| keyframe <= stamp).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(rows: &[&str]) -> Packets {
        Packets::parse(rows.iter().map(|row| row.replacen(' ', ",", 1).replacen(' ', ",9,7,", 1)))
    }

    #[test]
    fn only_packets_that_give_a_frame_are_counted() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..500 {
            let [early, hidden, shown] = [(); 3].map(|()| random.usize(..9));
            let mut rows =
                [vec!["90 1 _D"; hidden], vec!["120 1 __,", "N/A N/A __", "", "40 1 __"]].concat();
            rows.extend(vec!["100 1 K__"; shown]);
            random.shuffle(&mut rows);
            let packets = parse(&[vec!["70 1 __"; early], vec!["80 1 K_"], rows].concat());
            assert_eq!((packets.frame_count, packets.stamps.len()), (3 + shown as u64, 0));
        }
    }

    #[test]
    fn frames_are_numbered_as_they_are_shown_unless_their_times_start_anew() {
        let packets = parse(&["0 N/A K_", "3 0 __", "1 1 __", "5 3 K_"]);
        assert_eq!(
            (packets.index_of(Some(3)), packets.keyframe_before(3), packets.first_extent),
            (Some(2), Some(0), Some([7, 9]))
        );
        assert!(parse(&["4 4 K_", "5 5 __", "0 0 K_"]).stamps.is_empty());
    }
}

//! A video file, decoded by ffmpeg: every frame once, with the time that the file gives it.

mod decoder;
mod probe;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::file::short_name;
use super::{Source, SourceInfo, SourceOptions, TimedFrame};
use crate::error::{Error, Result};
use crate::frame::Frame;
use decoder::{Decoded, Decoder, Start};
use probe::Track;

/// Up to this many frames ahead, decoding on is quicker than starting ffmpeg anew.
const NEAR_FRAMES: u64 = 32;

struct Video {
    path: PathBuf,
    track: Track,
    info: SourceInfo,
    /// A running ffmpeg, and the index of the frame that it gives next.
    decoder: Option<(Decoder, u64)>,
    /// The timestamp of every frame up to the furthest decoded. Seeking goes by these, as a frame's
    /// time cannot be told from its number where the rate varies.
    stamps: Vec<Option<i64>>,
    /// Whether `stamps` reaches the last frame.
    end_is_known: bool,
    next_index: u64,
    warnings: Vec<String>,
}

pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let track = Track::probe(path, options)?;
    let info = SourceInfo {
        name: short_name(path),
        format: track.codec.clone(),
        layout: track.layout,
        frame_count: track.frame_count,
        frames_per_s: track.frames_per_s.or(options.frames_per_s),
        live: false,
    };
    Ok(Box::new(Video {
        decoder: Some((Decoder::start(path, &track, None)?, 0)),
        path: path.to_owned(),
        track,
        info,
        stamps: Vec::new(),
        end_is_known: false,
        next_index: 0,
        warnings: Vec::new(),
    }))
}

impl Video {
    /// Decodes frame `index`, by the shortest way that is sure to land on it.
    fn decode(&mut self, index: u64) -> Result<Option<Decoded>> {
        let nearest_known = index.min((self.stamps.len() as u64).saturating_sub(1));
        let on_the_way = nearest_known.saturating_sub(NEAR_FRAMES)..=index;
        let (mut decoder, mut at) = match self.decoder.take() {
            Some((decoder, at)) if on_the_way.contains(&at) => (decoder, at),
            _ => self.restart_near(nearest_known)?,
        };
        while let Some(decoded) = decoder.next()? {
            if at == self.stamps.len() as u64 {
                self.stamps.push(decoded.stamp);
            }
            at += 1;
            if at > index {
                self.decoder = Some((decoder, at));
                return Ok(Some(decoded));
            }
        }
        self.warnings.extend(decoder.finish(at, self.track.frame_count)?);
        (self.end_is_known, self.info.frame_count) = (true, Some(at));
        Ok(None)
    }

    /// Starts ffmpeg at a frame that was decoded before, or failing that at the first.
    fn restart_near(&self, index: u64) -> Result<(Decoder, u64)> {
        let stamps = self.stamps.get(..=index as usize).unwrap_or_default();
        if let [Some(first), .., Some(stamp)] = *stamps
            && stamps.is_sorted_by(|earlier, later| earlier < later)
        {
            // In some containers ffmpeg seeks to the keyframe after the time asked for, so a start
            // is trusted only if its first frame is the right one.
            let time_s = stamp.saturating_sub(first) as f64 * self.track.tick_s;
            let leads_s = std::iter::successors(Some(0.25), |lead_s| Some(lead_s * 6.0));
            for lead_s in leads_s.take_while(|&lead_s| lead_s < time_s) {
                let start = Start { seek_s: time_s - lead_s, stamp };
                let mut decoder = Decoder::start(&self.path, &self.track, Some(start))?;
                if decoder.peek()?.is_some_and(|decoded| decoded.stamp == Some(stamp)) {
                    return Ok((decoder, index));
                }
            }
        }
        Ok((Decoder::start(&self.path, &self.track, None)?, 0))
    }
}

impl Source for Video {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let index = self.next_index;
        if self.end_is_known && index >= self.stamps.len() as u64 {
            return Ok(None);
        }
        let Some(Decoded { bytes, stamp }) = self.decode(index)? else { return Ok(None) };
        let time_s = match stamp.zip(self.stamps[0]) {
            Some((stamp, first)) => Some(stamp.saturating_sub(first) as f64 * self.track.tick_s),
            None => self.info.frames_per_s.map(|rate| index as f64 / rate),
        };
        self.next_index += 1;
        Ok(Some(TimedFrame { frame: Frame::new(self.info.layout, bytes)?, index, time_s }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}

/// ffmpeg or ffprobe, with its output and its log in pipes.
fn tool(program: &str) -> Command {
    let mut command = Command::new(program);
    command.arg("-hide_banner").env("AV_LOG_FORCE_NOCOLOR", "1");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A path in the form that ffmpeg cannot take for an option or a protocol.
fn file_url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

fn failed_to_start(program: &str, path: &Path, error: &io::Error) -> Error {
    let path = path.display();
    Error::Missing(match error.kind() {
        ErrorKind::NotFound => format!(
            "reading {path} needs ffmpeg, and the program {program} is not on the PATH; install \
             ffmpeg (on Debian or Ubuntu: sudo apt-get install ffmpeg)"
        ),
        _ => format!("reading {path} needs ffmpeg, and {program} does not start: {error}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeking_in_any_order_gives_what_playing_gives() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["clip.mp4", "clip.ts"] {
            let path = folder.path().join(name);
            let recipe = "-f lavfi -i testsrc=s=64x48:r=25:d=6 -c:v mpeg2video -g 40 -bf 2";
            let made = tool("ffmpeg").args(recipe.split(' ')).arg(file_url(&path)).output();
            assert!(made.unwrap().status.success());
            let mut video = open(&path, &SourceOptions::default()).unwrap();
            let played: Vec<_> = std::iter::from_fn(|| video.read().unwrap()).collect();
            assert_eq!(played.len(), 150);
            for index in [149, 77, 76, 0, 120, 150, 41] {
                video.seek(index as u64).unwrap();
                let sought = video.read().unwrap();
                let [found, expected] = [sought.as_ref(), played.get(index)]
                    .map(|timed| timed.map(|it| (it.index, it.time_s, &it.frame)));
                assert_eq!(found, expected, "{name}");
            }
        }
    }
}

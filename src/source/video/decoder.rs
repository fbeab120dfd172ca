//! One run of ffmpeg. Frames come through its stdout, and their timestamps through its log.
//!
//! Dropping the decoder ends the process. If flowvane is killed, ffmpeg ends at its next write.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::probe::Track;
use super::{failed_to_start, file_url, tool};
use crate::error::{Error, Result};
use crate::frame::Channels;

/// A frame is logged before it is written, so this runs out only if the log is not understood.
const STAMP_PATIENCE: Duration = Duration::from_secs(10);

/// Where to begin, other than at the first frame.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// The time to seek to, from the start of the file.
    pub seek_s: f64,
    /// Frames before this timestamp are passed over.
    pub stamp: i64,
}

pub(super) struct Decoded {
    pub bytes: Vec<u8>,
    /// In the track's time base.
    pub stamp: Option<i64>,
}

pub(super) struct Decoder {
    process: Child,
    frames: ChildStdout,
    stamps: Receiver<Option<i64>>,
    log: Option<JoinHandle<Complaints>>,
    peeked: Option<Decoded>,
    frame_bytes: usize,
    path: PathBuf,
}

#[derive(Default)]
struct Complaints {
    last: Option<String>,
    file_ends_early: bool,
}

impl Decoder {
    pub fn start(path: &Path, track: &Track, start: Option<Start>) -> Result<Self> {
        let mut command = tool("ffmpeg");
        command.args(["-nostdin", "-nostats", "-loglevel", "repeat+level+info", "-copyts"]);
        let mut filters = vec![format!("settb={}", track.time_base)];
        if let Some(Start { seek_s, stamp }) = start {
            command.arg("-ss").arg(format!("{seek_s:.6}"));
            filters.push(format!("select='gte(pts,{stamp})'"));
        }
        filters.push("showinfo=checksum=0".into());
        if let Channels::Bayer(_) = track.layout.channels {
            command.arg("-noautorotate");
        }
        let mut process = (command.arg("-i").arg(file_url(path)))
            .args(["-map", &format!("0:{}", track.stream_index), "-vf", &filters.join(",")])
            // The size is fixed, so that frames stay in step if the stream changes its own.
            .args(["-s", &track.layout.size.to_string(), "-pix_fmt", &track.pixel_format])
            .args([track.pacing_option, "passthrough", "-f", "rawvideo", "pipe:1"])
            .spawn()
            .map_err(|error| failed_to_start("ffmpeg", path, &error))?;
        let frames = process.stdout.take().expect("stdout is piped");
        let log = process.stderr.take().expect("stderr is piped");
        let (stamp_sender, stamps) = mpsc::channel();
        Ok(Self {
            process,
            frames,
            stamps,
            log: Some(thread::spawn(move || follow_log(log, &stamp_sender))),
            peeked: None,
            frame_bytes: track.layout.frame_bytes(),
            path: path.to_owned(),
        })
    }

    pub fn peek(&mut self) -> Result<Option<&Decoded>> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    pub fn next(&mut self) -> Result<Option<Decoded>> {
        if let Some(decoded) = self.peeked.take() {
            return Ok(Some(decoded));
        }
        let mut bytes = Vec::with_capacity(self.frame_bytes);
        (self.frames.by_ref().take(self.frame_bytes as u64).read_to_end(&mut bytes))
            .map_err(|error| Error::file(&self.path, format!("ffmpeg's pipe broke: {error}")))?;
        if bytes.len() < self.frame_bytes {
            return Ok(None);
        }
        let stamp = self.stamps.recv_timeout(STAMP_PATIENCE).map_err(|_| {
            Error::file(&self.path, "ffmpeg does not log frame times in a form that is understood")
        })?;
        Ok(Some(Decoded { bytes, stamp }))
    }

    /// Judges the run once its frames have ended, after `frame_count` from the start of the file:
    /// an error if the video broke off, and a warning if it was whole but damaged.
    pub fn finish(mut self, frame_count: u64, claimed: Option<u64>) -> Result<Option<String>> {
        let status = self.process.wait().map_err(|error| Error::file(&self.path, error))?;
        let complaints = self.log.take().and_then(|log| log.join().ok()).unwrap_or_default();
        // Fewer frames than claimed is no fault by itself: edit lists and dropped frames cause it.
        let is_short = complaints.last.is_some() && claimed.is_some_and(|all| frame_count < all);
        if status.success() && frame_count > 0 && !is_short && !complaints.file_ends_early {
            return Ok(complaints.last.map(|text| format!("some frames are damaged ({text})")));
        }
        let reason = complaints.last.unwrap_or_else(|| status.to_string());
        let problem = format!(
            "the video breaks off after {frame_count} frames; it is cut short or damaged \
             (ffmpeg: {reason})"
        );
        Err(Error::file(&self.path, problem))
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        // Either fails only if the process has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Passes on each frame's timestamp until the log ends, and returns what went wrong in it.
fn follow_log(log: impl Read, stamps: &Sender<Option<i64>>) -> Complaints {
    let mut complaints = Complaints::default();
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Some(stamp) = stamp_in(&line) {
            if stamps.send(stamp.parse().ok()).is_err() {
                break;
            }
        } else if let Some(text) = complaint_in(&line) {
            complaints.file_ends_early |=
                text.contains("ended prematurely") || text.contains("partial file");
            complaints.last = Some(text.trim().to_owned());
        }
    }
    complaints
}

/// The `512` of `[Parsed_showinfo_1 @ 0x5581] [info] n:   1 pts:    512 pts_time:0.04`.
fn stamp_in(line: &str) -> Option<&str> {
    let (_, fields) = line.strip_prefix("[Parsed_showinfo_")?.split_once("] n:")?;
    fields.split_once(" pts:")?.1.split_whitespace().next()
}

fn complaint_in(line: &str) -> Option<&str> {
    // The level follows the tags that say who speaks. The file's own text comes only after it.
    let mut rest = line;
    loop {
        let (tag, text) = rest.strip_prefix('[')?.split_once("] ")?;
        match tag {
            "warning" => return text.starts_with("Packet corrupt").then_some(text),
            "error" | "fatal" => return (!text.contains("non monotonically")).then_some(text),
            "info" => return None,
            _ => rest = text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stamps_and_complaints_are_found_among_any_text_of_the_file() {
        let mut random = fastrand::Rng::with_seed(8);
        let pieces =
            ["[error] ", "[Parsed_showinfo_1 @ 0x1] ", "] n:", " pts:", "7", "é", "[", " "];
        for _ in 0..2000 {
            let title: String =
                (0..random.u8(..8)).map(|_| random.choice(pieces).unwrap()).collect();
            let stamp = random.i64(..) >> random.u32(..64);
            let log = format!(
                "[info]     title           : {title}\n\
                 [Parsed_showinfo_1 @ 0x55] [info] n:   1 pts:{stamp:7} pts_time:0.04\r\n\
                 [h264 @ 0x56] [error] bad block\n\
                 [Parsed_showinfo_1 @ 0x55] [info] n:1002 pts:NOPTS pts_time:NOPTS\n\
                 [info]     comment         : {title}\n"
            );
            let (sender, stamps) = mpsc::channel();
            let complaints = follow_log(log.as_bytes(), &sender);
            assert_eq!(stamps.try_iter().collect::<Vec<_>>(), [Some(stamp), None], "{log}");
            assert_eq!(complaints.last.as_deref(), Some("bad block"), "{log}");
        }
    }
}

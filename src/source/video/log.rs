//! ffmpeg's log, which tells each frame's timestamp and what went wrong on the way to it.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::Sender;

use crate::data::Size;

/// What the log says from one frame up to the next.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Note {
    /// In the time base of the filters.
    pub stamp: Option<i64>,
    pub size: Size,
    pub pixel_format: String,
    /// The decoder has patched this frame up.
    pub is_patched: bool,
    /// The decoder has given up on a frame, which therefore never comes.
    pub follows_loss: bool,
    /// The first error.
    pub complaint: Option<String>,
    /// Stays set in all later notes, as the demuxer runs ahead of the decoder.
    pub input_ends_early: bool,
    /// Only the first note has it.
    pub intro: Intro,
}

/// What ffmpeg says of its input before the first frame.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Intro {
    pub container: String,
    pub has_duration: bool,
    /// Each video track's codec and nominal frames per second.
    pub tracks: Vec<(String, Option<f64>)>,
}

impl Note {
    /// What the user is to be told, if this is the note of frame `index`.
    pub fn fault(&self, index: u64, is_skipped: bool) -> Option<String> {
        let reason = self.complaint.as_ref().map(|text| format!(" (ffmpeg: {text})"));
        let fault = if is_skipped {
            format!("frame {index} is damaged, and is skipped")
        } else if self.follows_loss {
            format!("a damaged frame near frame {index} is skipped")
        } else if self.is_patched || reason.is_some() {
            format!("the video is damaged near frame {index}")
        } else {
            return None;
        };
        Some(fault + &reason.unwrap_or_default())
    }
}

/// Sends a note for each frame until the log ends, and returns the note of what came after the last.
pub(super) fn follow(
    log: impl Read,
    notes: &Sender<Note>,
    conceal: impl Fn(&str) -> String,
) -> Note {
    let mut note = Note::default();
    let mut in_intro = false;
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if line.starts_with("[Parsed_showinfo_") {
            tracing::trace!(target: "ffmpeg", "{}", line.trim_end());
        } else {
            tracing::debug!(target: "ffmpeg", "{}", conceal(line.trim_end()));
        }
        let Some((level, text)) = level_and_text(line.trim_end()) else { continue };
        match level {
            "info" if line.starts_with("[Parsed_showinfo_") && text.starts_with("n:") => {
                note.stamp = field(text, " pts:").and_then(|stamp| stamp.parse().ok());
                note.size = field(text, " s:").and_then(size_in).unwrap_or_default();
                note.pixel_format = field(text, " fmt:").unwrap_or_default().to_owned();
                let next = Note { input_ends_early: note.input_ends_early, ..Note::default() };
                if notes.send(std::mem::replace(&mut note, next)).is_err() {
                    break;
                }
            }
            "info" => {
                in_intro = text.starts_with("Input #0, ") || in_intro && text.starts_with(' ');
                if in_intro {
                    note.intro.read(text);
                }
            }
            "warning" if text.contains("corrupt decoded frame") => note.is_patched = true,
            "warning" if text.contains("corrupt input packet") => {
                note.complaint.get_or_insert_with(|| "a packet is corrupt".into());
            }
            "error" | "fatal" if !text.is_empty() && !text.contains("non monotonically") => {
                let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
                note.follows_loss |=
                    says(&["Error while decoding stream", "Decoding error", "packet to decoder"]);
                note.input_ends_early |= says(&[" prematurely", "partial file"]);
                note.complaint.get_or_insert_with(|| text.trim().to_owned());
            }
            _ => {}
        }
    }
    note
}

impl Intro {
    fn read(&mut self, text: &str) {
        if let Some(rest) = text.strip_prefix("Input #0, ") {
            self.container = rest.split(", ").next().unwrap_or_default().to_owned();
        } else if let Some(duration) = text.strip_prefix("  Duration: ") {
            self.has_duration = !duration.starts_with("N/A");
        } else if text.trim_start().starts_with("Stream #0:")
            && let Some((_, facts)) = text.split_once(": Video: ")
            && !facts.contains("(attached pic)")
        {
            let codec = facts.split([' ', ',']).next().unwrap_or_default().to_owned();
            let rate = |unit| facts.split(", ").find_map(|it| it.strip_suffix(unit)?.parse().ok());
            self.tracks.push((codec, rate(" fps").filter(|rate: &f64| rate.is_normal())));
        }
    }
}

/// The size in a decoder's refusal of a picture that is too large.
pub(super) fn refused_size(log: &str) -> Option<Size> {
    let sizes = log.split("Picture size ").skip(1);
    sizes.filter_map(|rest| size_in(rest.split(' ').next()?)).find(|size| size.width > 0)
}

/// The level follows the tags that say who speaks. The file's own text comes only after it.
fn level_and_text(line: &str) -> Option<(&str, &str)> {
    let mut rest = line;
    loop {
        let (tag, text) = rest.strip_prefix('[')?.split_once("] ")?;
        if ["info", "warning", "error", "fatal"].contains(&tag) {
            return Some((tag, text));
        }
        rest = text;
    }
}

/// The `512` of `n:   1 pts:    512 pts_time:0.04`.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split_once(name)?.1.split_whitespace().next()
}

fn size_in(text: &str) -> Option<Size> {
    let (width, height) = text.split_once('x')?;
    Some(Size::new(width.parse().ok()?, height.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const PIECES: [&str; 12] = [
        "[error] ",
        "[info] ",
        "[Parsed_showinfo_1 @ 0x1] ",
        "n:",
        " pts:",
        "7",
        "é",
        "[",
        " ",
        "Stream #0:",
        ": Video: ",
        "corrupt decoded frame",
    ];

    #[test]
    fn frames_and_faults_are_found_among_any_text_of_the_file() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..2000 {
            let title: String =
                (0..random.u8(..8)).map(|_| random.choice(PIECES).unwrap()).collect();
            let stamp = random.i64(..) >> random.u32(..64);
            let size = Size::new(random.usize(1..9999), random.usize(1..9999));
            let log = format!(
                "[info] Input #0, flv, from '{title}':\n\
                 [info]     title           : {title}\n\
                 [info]   Duration: 00:00:04.00, start: 0.000000, bitrate: N/A\n\
                 [info]   Stream #0:0: Video: h264 (High), yuv420p, 96x64, 12.50 fps, 1k tbn\n\
                 [info] Output #0, rawvideo, to 'pipe:1':\n\
                 [info]   Stream #0:0: Video: rawvideo, rgb24, 96x64, 10 fps\n\
                 [Parsed_showinfo_1 @ 0x55] [info] n:   1 pts:{stamp:7} fmt:gray s:{size} i:P\r\n\
                 [h264 @ 0x56] [error] bad block\n\
                 [warning] {title}: corrupt decoded frame in stream 0\n\
                 [Parsed_showinfo_1 @ 0x55] [info] n:1002 pts:NOPTS pts_time:NOPTS\n\
                 [info]     comment         : {title}\n"
            );
            let (sender, notes) = mpsc::channel();
            assert_eq!(follow(log.as_bytes(), &sender, str::to_owned), Note::default(), "{log}");
            let tracks = vec![("h264".into(), Some(12.5))];
            let intro = Intro { container: "flv".into(), has_duration: true, tracks };
            let (stamp, pixel_format) = (Some(stamp), "gray".into());
            let expected = [
                Note { stamp, size, pixel_format, intro, ..Note::default() },
                Note { is_patched: true, complaint: Some("bad block".into()), ..Note::default() },
            ];
            assert_eq!(notes.try_iter().collect::<Vec<_>>(), expected, "{log}");
            let refusal = format!("Picture size 0x0 {title}Picture size {size} exceeds {title}");
            assert_eq!(refused_size(&refusal), Some(size));
        }
    }
}

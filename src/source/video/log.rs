//! ffmpeg's log, which tells each frame's timestamp and what went wrong on the way to it.

use std::io::{BufRead, BufReader, Read};
use std::sync::LazyLock;
use std::sync::mpsc::Sender;

use regex_lite::Regex;

use super::patched::PatchedFrames;
use super::planes::ColourTags;
use super::version::FfmpegVersion;
use crate::data::Size;

/// What the log says from one frame up to the next.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Note {
    /// The frame's timestamp, in the time base of the filters.
    pub stamp: Option<i64>,
    pub size: Size,
    pub pixel_format: String,
    /// The decoder has patched this frame up, and so it is to be skipped.
    pub is_patched: bool,
    /// The decoder has given up on a frame, which therefore never comes.
    pub follows_loss: bool,
    /// The first error.
    pub complaint: Option<String>,
    /// The input ends early. The flag stays set in later notes, as the demuxer runs ahead of the decoder.
    pub input_ends_early: bool,
    /// The description of the input, which only the first note has.
    pub intro: Intro,
}

/// What ffmpeg says of its input before the first frame.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Intro {
    /// Whether the input has a duration, which a filter prints for a URL.
    pub has_duration: bool,
    pub tracks: Vec<TrackIntro>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TrackIntro {
    pub codec: String,
    /// The mean rate, the rate of the timestamps, and the ticks in a second. All are rounded.
    pub rates_hz: [Option<f64>; 3],
    pub colours: ColourTags,
}

/// What `showinfo` says of a frame. From ffmpeg 7 on, threads write into each other's lines, so this
/// may stand after the start of another message, and another may follow it without a tag.
static FRAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"n: *\d+ pts: *(\S+) pts_time:(\S+).*? fmt:(\S+) .*?s:(\d+x\d+) i:\S iskey:\d type:\S ?(.*)",
    )
    .expect("it is valid")
});

impl Note {
    /// What the user is to be told, if this is the note of frame `index`.
    pub fn fault(&self, index: u64) -> Option<String> {
        let reason = self.complaint.as_ref().map(|text| format!(" (ffmpeg: {text})"));
        let fault = if self.is_patched {
            format!("frame {index} is damaged, and is skipped")
        } else if self.follows_loss {
            format!("a damaged frame near frame {index} is skipped")
        } else if reason.is_some() {
            format!("the video is damaged near frame {index}")
        } else {
            return None;
        };
        Some(fault + &reason.unwrap_or_default())
    }

    /// Notes the fault in a message. One that has landed in another's line has no level, or the wrong one.
    fn read_fault(&mut self, level: &str, text: &str) {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        let is_loss = says(&["Error while decoding stream", "Decoding error", "packet to decoder"]);
        let is_early_end = says(&["ended prematurely", "ends prematurely", "partial file"]);
        // Many webcams write a short APP0 segment, and their pictures are sound.
        let is_harmless =
            text.is_empty() || says(&["non monotonically", "unable to decode APP fields"]);
        // The cause follows in the next line.
        let is_preamble = says(&["Impossible to open"]);
        self.follows_loss |= is_loss;
        self.input_ends_early |= is_early_end;
        if says(&["corrupt input packet"]) {
            self.complaint.get_or_insert_with(|| "a packet is corrupt".into());
        } else if is_loss
            || is_early_end
            || matches!(level, "error" | "fatal") && !is_harmless && !is_preamble
        {
            self.complaint
                .get_or_insert_with(|| text.trim().trim_start_matches("pipe:0: ").to_owned());
        }
    }
}

/// Sends a note for each frame until the log ends, and returns the note of what came after the last.
pub(super) fn follow(
    log: impl Read,
    version: FfmpegVersion,
    notes: &Sender<Note>,
    conceal: impl Fn(&str) -> String,
) -> Note {
    let mut note = Note::default();
    let mut patched = PatchedFrames::new(version);
    let mut in_intro = false;
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if line.starts_with("[Parsed_showinfo_") || line.contains("pts_time:") {
            tracing::trace!(target: "ffmpeg", "{}", conceal(line.trim_end()));
        } else {
            tracing::debug!(target: "ffmpeg", "{}", conceal(line.trim_end()));
        }
        let (mut level, mut text) =
            level_and_text(line.trim_end()).unwrap_or(("", line.trim_end()));
        in_intro = level == "info"
            && (text.starts_with("Input #0, ") || in_intro && text.starts_with(' '))
            || in_intro && level != "info";
        // The intro quotes the file's own text, which may look like anything.
        let may_be_frame = (!in_intro || level != "info") && text.contains(" iskey:");
        if may_be_frame && let Some(frame) = FRAME.captures(text) {
            (note.stamp, note.pixel_format) = (frame[1].parse().ok(), frame[3].to_owned());
            note.size = size_in(&frame[4]).unwrap_or_default();
            note.is_patched = patched.take(frame[2].parse().ok());
            let next = Note { input_ends_early: note.input_ends_early, ..Note::default() };
            if notes.send(std::mem::replace(&mut note, next)).is_err() {
                break;
            }
            (level, text) = ("", frame.get(5).map_or("", |rest| rest.as_str()));
        }
        match level {
            "info" if in_intro => note.intro.read(text),
            "info" if line.starts_with("[Parsed_metadata_") => {
                note.intro.has_duration |=
                    text.strip_prefix("lavf.concatdec.duration=").is_some_and(|time| time != "0");
            }
            _ => {
                patched.read(text);
                note.read_fault(level, text);
            }
        }
    }
    note
}

impl Intro {
    fn read(&mut self, text: &str) {
        if text.trim_start().starts_with("Stream #0:")
            && let Some((_, facts)) = text.split_once(": Video: ")
            && !facts.contains("(attached pic)")
        {
            let codec = facts.split([' ', ',']).next().unwrap_or_default().to_owned();
            let rate = |unit| {
                let number = facts.split(", ").find_map(|fact| fact.split_once(unit))?.0;
                number.replace('k', "e3").parse().ok().filter(|rate: &f64| rate.is_normal())
            };
            // As in `yuv420p(tv, bt709/unknown/unknown, progressive), 720x576 [SAR 64:45 DAR 16:9]`.
            let tags = facts
                .split_once(", yuv")
                .and_then(|(_, rest)| rest.split_once(')')?.0.split_once('('));
            let mut tags = tags.unwrap_or_default().1.split(", ").peekable();
            let is_full_range = tags.next_if(|tag| ["pc", "tv"].contains(tag)) == Some("pc");
            let space =
                tags.next().and_then(|tag| tag.split('/').next()).unwrap_or_default().into();
            let is_scaled =
                facts.rsplit_once("SAR ").is_some_and(|(_, ratio)| !ratio.starts_with("1:1 "));
            let (rates_hz, colours) = (
                [" fps", " tbr", " tbn"].map(rate),
                ColourTags { space, is_full_range, is_scaled },
            );
            self.tracks.push(TrackIntro { codec, rates_hz, colours });
        }
    }
}

/// The size in a decoder's refusal of a picture that is too large.
pub(super) fn refused_size(log: &str) -> Option<Size> {
    let sizes = log.split("Picture size ").skip(1);
    sizes.filter_map(|rest| size_in(rest.split(' ').next()?)).find(|size| size.width > 0)
}

/// Splits a line at its level, which follows the speaker's tags. The file's own text comes only after it.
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
                 [info]   Duration: N/A, start: 0.000000, bitrate: N/A\n\
                 [info]   Stream #0:0: Video: h264 (High), yuv420p(pc, bt709/unknown/unknown), 96x64 [SAR 4:3 DAR 2:1], 12.50 fps, 1k tbn\n\
                 [info] Output #0, rawvideo, to 'pipe:1':\n\
                 [info]   Stream #0:0: Video: rawvideo, rgb24, 96x64, 10 fps\n\
                 [Parsed_metadata_0 @ 0x54] [info] lavf.concatdec.duration=4000000\n\
                 [Parsed_showinfo_1 @ 0x55] [info] n:   1 pts:{stamp:7} pts_time:1 fmt:gray s:{size} i:P iskey:1 type:I \r\n\
                 [mjpeg @ 0x56] [error] unable to decode APP fields: Invalid data\n\
                 [h264 @ 0x56] [error] bad block\n\
                 [warning] {title}: corrupt decoded frame in stream 0\n\
                 [info] Stream mapping: n:1002 pts:NOPTS pts_time:NOPTS fmt:gray s:0x0 i:P iskey:0 type:P File ended prematurely\n"
            );
            let (sender, notes) = mpsc::channel();
            let last = follow(log.as_bytes(), FfmpegVersion(59, 27), &sender, str::to_owned);
            assert!(last.input_ends_early, "{log}");
            let tracks = vec![TrackIntro {
                codec: "h264".into(),
                rates_hz: [Some(12.5), None, Some(1000.0)],
                colours: ColourTags { space: "bt709".into(), is_full_range: true, is_scaled: true },
            }];
            let intro = Intro { has_duration: true, tracks };
            let (stamp, pixel_format) = (Some(stamp), "gray".into());
            let expected = [
                Note { stamp, size, pixel_format, intro, ..Note::default() },
                Note {
                    pixel_format: "gray".into(),
                    is_patched: true,
                    complaint: Some("bad block".into()),
                    ..Note::default()
                },
            ];
            assert_eq!(notes.try_iter().collect::<Vec<_>>(), expected, "{log}");
            let refusal = format!("Picture size 0x0 {title}Picture size {size} exceeds {title}");
            assert_eq!(refused_size(&refusal), Some(size));
        }
    }
}

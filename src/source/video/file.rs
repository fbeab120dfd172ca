//! A video file: every frame once, with the time that the file gives it.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::clock::VideoClock;
use super::decoder::{Decoded, Decoder, Ending};
use super::probe::VideoTrack;
use super::tool::file_input;
use super::truncation::is_truncated;
use crate::data::{Channels, Frame, Size};
use crate::error::{Error, Result, Warning};
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, TimedFrame, short_name};
use crate::source::spec::SourceOptions;

/// Up to this many frames ahead, decoding on is quicker than starting ffmpeg anew.
const NEAR_FRAMES: u64 = 32;

struct VideoFile {
    path: PathBuf,
    track: VideoTrack,
    info: SourceInfo,
    /// A running ffmpeg, and the index of the frame that it gives next.
    decoder: Option<(Decoder, u64)>,
    /// Every frame up to the furthest decoded. Seeking goes by these, as a frame's time cannot be
    /// told from its number where the rate varies.
    marks: Vec<Mark>,
    /// Whether `marks` reaches the last frame.
    end_is_known: bool,
    clock: VideoClock,
    /// As stored, of the furthest frame.
    last_size: Option<Size>,
    next_index: u64,
    faults: Faults,
}

/// What a frame was when it was first decoded.
#[derive(Clone, Copy)]
struct Mark {
    stamp: Option<i64>,
    time_s: Option<f64>,
    checksum: u32,
    is_skipped: bool,
}

/// Where to begin, other than at the first frame.
struct Start {
    /// The time to seek to, from the start of the file.
    seek_s: f64,
    /// Frames before this timestamp are passed over.
    stamp: i64,
}

pub(crate) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let track = VideoTrack::probe(path, options)?;
    let info = SourceInfo {
        name: short_name(path),
        format: track.codec.clone(),
        layout: track.layout,
        frame_count: track.frame_count,
        frames_per_s: track.frames_per_s,
        live: false,
    };
    Ok(Box::new(VideoFile {
        path: path.to_owned(),
        info,
        decoder: None,
        marks: Vec::new(),
        end_is_known: false,
        clock: VideoClock::new(track.tick_s, track.frames_per_s),
        last_size: None,
        next_index: 0,
        faults: options.unused_rate().filter(|_| track.tick_s.is_some()).into_iter().collect(),
        track,
    }))
}

impl VideoFile {
    fn start(&self, start: Option<Start>) -> Result<Decoder> {
        let (track, mut command) = (&self.track, Decoder::command());
        let mut filters = vec![format!("settb={}", track.time_base)];
        if let Some(Start { seek_s, stamp }) = start {
            command.arg("-ss").arg(format!("{seek_s:.6}"));
            filters.push(format!("select='gte(pts,{stamp})'"));
        }
        filters.push("showinfo=checksum=0".into());
        if track.is_deinterlaced {
            // ffmpeg would turn the frame first, and so make columns of its fields.
            let turn = match track.turn_deg {
                90 => "transpose=cclock",
                180 => "hflip,vflip",
                270 => "transpose=clock",
                _ => "null",
            };
            filters.push(format!("yadif=mode=send_frame:deint=interlaced,{turn}"));
        }
        if track.is_deinterlaced || matches!(track.layout.channels, Channels::Bayer(_)) {
            command.arg("-noautorotate");
        }
        if track.codec == "mjpeg" {
            // Else it passes on half a frame, and does not mark it.
            command.args(["-err_detect", "explode"]);
        }
        if track.container == "image2" {
            command.args(["-pattern_type", "none"]);
        }
        (command.arg("-copyts").args(file_input(&self.path)))
            .args(["-map", &format!("0:{}", track.stream_index), "-vf", &filters.join(",")])
            // The size is fixed, so that frames stay in step if the stream changes its own.
            .args(["-s", &track.layout.size.to_string(), "-pix_fmt", &track.pixel_format]);
        Decoder::start(command, track.version, &self.path, None)
    }

    /// Decodes frame `index`, by the shortest way that is sure to land on it.
    fn decode(&mut self, index: u64) -> Result<Option<Vec<u8>>> {
        let nearest_known = index.min((self.marks.len() as u64).saturating_sub(1));
        let on_the_way = nearest_known.saturating_sub(NEAR_FRAMES)..=index;
        let (mut decoder, mut at) = match self.decoder.take() {
            Some((decoder, at)) if on_the_way.contains(&at) => (decoder, at),
            _ => self.restart_before(nearest_known as usize)?,
        };
        while let Some(decoded) = decoder.next(self.info.layout.frame_bytes())? {
            if at == self.marks.len() as u64 {
                self.mark(&decoded);
            }
            at += 1;
            if at > index {
                self.decoder = Some((decoder, at));
                return Ok(Some(decoded.bytes));
            }
        }
        self.judge(&decoder.finish()?, at)?;
        (self.end_is_known, self.info.frame_count) = (true, Some(at));
        Ok(None)
    }

    fn mark(&mut self, Decoded { bytes, note }: &Decoded) {
        let index = self.marks.len() as u64;
        let is_skipped = note.is_patched && self.track.version.names_damaged_frames();
        let reading = self.clock.read(index, note.stamp);
        let resized =
            self.last_size.replace(note.size).filter(|&last| last != note.size).map(|_| {
                let (new, kept) = (note.size, self.info.layout.size);
                format!("the size changes to {new} at frame {index}; frames are scaled to {kept}")
            });
        let faults = [note.fault(index, is_skipped), reading.fault(index), resized];
        faults.into_iter().flatten().for_each(|fault| self.faults.add(fault));
        let (stamp, time_s) = (note.stamp, reading.time_s);
        self.marks.push(Mark { stamp, time_s, checksum: crc32fast::hash(bytes), is_skipped });
    }

    /// An ffmpeg whose next frame is `index`, which was decoded before, or failing that the first.
    ///
    /// In some containers ffmpeg seeks to the keyframe after the time asked for, and timestamps can
    /// repeat, so a start is trusted only if the frame before `index` comes out as it did at first.
    /// One more goes ahead of that, for the deinterlacer.
    fn restart_before(&self, index: usize) -> Result<(Decoder, u64)> {
        if let Some([first, .., lead_in, proof]) = self.marks.get(..index)
            && let (Some(tick_s), Some(first), Some(stamp)) =
                (self.track.tick_s, first.stamp, lead_in.stamp)
        {
            let time_s = stamp.saturating_sub(first) as f64 * tick_s;
            let leads_s = std::iter::successors(Some(0.25), |lead_s| Some(lead_s * 6.0));
            for lead_s in leads_s.take_while(|&lead_s| lead_s < time_s) {
                let mut decoder = self.start(Some(Start { seek_s: time_s - lead_s, stamp }))?;
                let mut next = || decoder.next(self.info.layout.frame_bytes());
                if next()?.is_some_and(|it| it.note.stamp == lead_in.stamp)
                    && next()?.is_some_and(|it| {
                        (it.note.stamp, crc32fast::hash(&it.bytes)) == (proof.stamp, proof.checksum)
                    })
                {
                    return Ok((decoder, index as u64));
                }
            }
        }
        Ok((self.start(None)?, 0))
    }

    /// An error if the video broke off after `frame_count` frames.
    fn judge(&mut self, ending: &Ending, frame_count: u64) -> Result<()> {
        let reason = if !ending.succeeded || frame_count == 0 {
            format!(" or damaged (ffmpeg: {})", ending.reason)
        } else if ending.note.input_ends_early || self.is_truncated(frame_count) {
            String::new()
        } else {
            let fault = ending.note.fault(frame_count - 1, false);
            fault.into_iter().for_each(|fault| self.faults.add(fault));
            return Ok(());
        };
        let problem =
            format!("the video breaks off after {frame_count} frames; it is cut short{reason}");
        Err(Error::file(&self.path, problem))
    }

    /// A cut costs nothing if all the frames that the header counts are there. A GIF counts none.
    fn is_truncated(&self, frame_count: u64) -> bool {
        let container = &self.track.container;
        (container == "gif" || self.track.frame_count.is_none_or(|all| frame_count < all))
            && File::open(&self.path)
                .is_ok_and(|file| is_truncated(container, BufReader::new(file)))
    }
}

impl Source for VideoFile {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        loop {
            let index = self.next_index;
            if self.end_is_known && index >= self.marks.len() as u64 {
                return Ok(None);
            }
            let Some(bytes) = self.decode(index)? else { return Ok(None) };
            self.next_index += 1;
            if let Mark { time_s, is_skipped: false, .. } = self.marks[index as usize] {
                let frame = Frame::new(self.info.layout, bytes)?;
                return Ok(Some(TimedFrame { frame, index, time_s }));
            }
        }
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.faults.take()
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        let count = self.track.count_packets(&self.path)?;
        if self.is_truncated(count.saturating_sub(1)) {
            self.faults.add("the file is cut short");
        }
        Ok(Some(count))
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let VideoTrack { stored_size, stored_format, turn_deg, place: (track, tracks), .. } =
            &self.track;
        let mut stored = format!("{stored_size} {stored_format}");
        if self.track.is_deinterlaced {
            stored += ", interlaced";
        }
        if *turn_deg != 0 {
            stored += &format!(", to be turned by {turn_deg} degrees anticlockwise");
        }
        let mut details = vec![("stored", stored)];
        if *tracks > 1 {
            details.push(("track", format!("{track}, of 0 to {}; see --track", tracks - 1)));
        }
        details
    }
}

//! A video file: every frame once, with the time that the file gives it.

use std::fs::File;
use std::io::BufReader;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use super::back_steps::BackSteps;
use super::clock::{ClockReading, VideoClock};
use super::command::{Start, start_decoder};
use super::decoder::{Decoded, Decoder, Ending};
use super::packets::Packets;
use super::probe::VideoTrack;
use super::timing;
use super::truncation::is_truncated;
use crate::data::{Frame, Size};
use crate::error::{Error, Result, Warning};
use crate::source::byte_order::ByteOrder;
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, TimedFrame, short_name};
use crate::source::spec::SourceOptions;

/// Up to this many frames ahead, decoding on is quicker than starting ffmpeg anew.
const NEAR_FRAMES: u64 = 32;
/// Beyond this many frames that were never decoded, listing the packets is quicker than decoding on.
const FAR_FRAMES: u64 = 64;

struct VideoFile {
    path: PathBuf,
    track: VideoTrack,
    info: SourceInfo,
    /// A running ffmpeg, and the index of the frame that it gives next.
    decoder: Option<(Decoder, u64)>,
    /// Every frame up to the furthest that was decoded from the start. A frame's time cannot be told
    /// from its number where the rate varies, so seeking goes by these, or else by the `packets`.
    marks: Vec<Mark>,
    /// All packets, once they were needed. Their stamps are cleared if the frames do not match them.
    packets: Option<Packets>,
    first_packet: Option<[u64; 2]>,
    /// Each frame's time, if the file has a list that ffmpeg does not read.
    own_times_s: Vec<f64>,
    /// The index after the last frame's, once that has been met.
    end: Option<u64>,
    clock: VideoClock,
    /// The stored size of the last frame that was decoded for the first time.
    last_size: Option<Size>,
    next_index: u64,
    back_steps: BackSteps,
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

pub(crate) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let number = options.track.unwrap_or(0);
    VideoTrack::check_header(path, number)?;
    // Most of a run of ffprobe is its start, so the two go side by side.
    let (track, first) = thread::scope(|scope| {
        let first = scope.spawn(|| Packets::list(path, number, Some(timing::FIRST_PACKETS)));
        (
            VideoTrack::probe(path, options),
            first.join().unwrap_or_else(|panic| resume_unwind(panic)),
        )
    });
    let track = track?;
    let first = if track.tick_s.is_some() { first? } else { Packets::default() };
    let own_times_s = timing::own_times_s(path, &track);
    let own_rate_hz = own_times_s.last().map(|last_s| (own_times_s.len() - 1) as f64 / last_s);
    let info = SourceInfo {
        name: short_name(path),
        format: track.codec.clone(),
        layout: track.layout,
        frame_count: track.frame_count,
        frames_per_s: own_rate_hz.or(track.frames_per_s),
        live: false,
        metadata: Default::default(),
        timing: timing::of_file(&track, &first, &own_times_s),
    };
    Ok(Box::new(VideoFile {
        path: path.to_owned(),
        info,
        decoder: None,
        marks: Vec::new(),
        packets: None,
        first_packet: first.first_extent,
        own_times_s,
        end: None,
        clock: VideoClock::new(track.tick_s, track.frames_per_s),
        last_size: None,
        next_index: 0,
        back_steps: BackSteps::new(track.delivered.len_bytes()),
        faults: options.unused_rate().filter(|_| track.tick_s.is_some()).into_iter().collect(),
        track,
    }))
}

impl VideoFile {
    /// The first frame from index `next` on that is not skipped.
    fn sound_frame(&mut self, mut next: u64) -> Result<Option<TimedFrame>> {
        while self.end.is_none_or(|end| next < end) {
            let Some((index, mark, mut bytes)) = self.decode(next)? else { break };
            next = index + 1;
            if !mark.is_skipped {
                if self.track.pixel_format.ends_with("be") {
                    ByteOrder::Big.to_little_endian(&mut bytes, self.info.layout.pitch_bytes());
                }
                let time_s = self.own_times_s.get(index as usize).copied().or(mark.time_s);
                return Ok(Some(TimedFrame {
                    frame: Frame::from_stored(self.track.delivered, bytes)?,
                    index,
                    time_s,
                }));
            }
        }
        Ok(None)
    }

    /// Decodes the first frame from `index` on, by the shortest way that is sure to land on it.
    fn decode(&mut self, index: u64) -> Result<Option<(u64, Mark, Vec<u8>)>> {
        if index > self.marks.len() as u64 + FAR_FRAMES {
            self.list_packets()?;
        }
        let known_count = self.listed().map_or(self.marks.len(), |packets| packets.stamps.len());
        let nearest_known = index.min((known_count as u64).saturating_sub(1));
        let on_the_way = nearest_known.saturating_sub(NEAR_FRAMES)..=index;
        let (mut decoder, mut at) = match self.decoder.take() {
            Some((decoder, at)) if on_the_way.contains(&at) => (decoder, at),
            _ => self.restart_before(nearest_known as usize)?,
        };
        while let Some(decoded) = decoder.next(self.track.delivered.len_bytes())? {
            // A frame that cannot be decoded keeps its number, wherever the decoding began.
            if decoded.note.follows_loss {
                self.list_packets()?;
            }
            let listed_at = self.listed().and_then(|packets| packets.index_of(decoded.note.stamp));
            let own = listed_at.filter(|&listed_at| listed_at >= at).unwrap_or(at);
            let mark = self.mark(own, &decoded);
            at = own + 1;
            if own >= index {
                self.decoder = Some((decoder, at));
                return Ok(Some((own, mark, decoded.bytes)));
            }
        }
        self.judge(&decoder.finish()?, at)?;
        (self.end, self.info.frame_count) = (Some(at), Some(at));
        Ok(None)
    }

    /// The packets, if they have been listed and tell each frame's timestamp.
    fn listed(&self) -> Option<&Packets> {
        self.packets.as_ref().filter(|packets| !packets.stamps.is_empty())
    }

    fn list_packets(&mut self) -> Result<&Packets> {
        let mut packets = match self.packets.take() {
            Some(packets) => packets,
            None => self.all_packets()?,
        };
        let matches =
            self.marks.iter().zip(&packets.stamps).all(|(mark, &stamp)| mark.stamp == Some(stamp));
        if !matches || self.track.tick_s.is_none() {
            packets.stamps.clear();
        }
        Ok(self.packets.insert(packets))
    }

    /// Lists all packets, and decodes those before the first keyframe to see which of them give a frame.
    fn all_packets(&self) -> Result<Packets> {
        let mut packets = Packets::list(&self.path, self.track.place.0, None)?;
        if let (1.., Some(start)) = (packets.early_count, packets.start) {
            let (mut decoder, mut stamps) =
                (start_decoder(&self.path, &self.track, None)?, Vec::new());
            while stamps.len() < packets.early_count
                && let Some(decoded) = decoder.next(self.track.delivered.len_bytes())?
                && decoded.note.stamp < Some(start)
            {
                stamps.push(decoded.note.stamp);
            }
            packets.add_early(&stamps);
        }
        Ok(packets)
    }

    /// What frame `index` was when it was first decoded. If that is now, its faults are noted.
    fn mark(&mut self, index: u64, Decoded { bytes, note }: &Decoded) -> Mark {
        if let Some(mark) = self.marks.get(index as usize) {
            return *mark;
        }
        let is_next = index == self.marks.len() as u64;
        let reading =
            match self.listed().filter(|_| !is_next).zip(self.track.tick_s.zip(note.stamp)) {
                Some((packets, (tick_s, stamp))) => ClockReading {
                    time_s: Some(stamp.saturating_sub(packets.stamps[0]) as f64 * tick_s),
                    is_estimate: false,
                },
                None => self.clock.read(index, note.stamp),
            };
        let resized =
            self.last_size.replace(note.size).filter(|&last| last != note.size).map(|_| {
                let (new, kept) = (note.size, self.info.layout.size);
                format!("the size changes to {new} at frame {index}; frames are scaled to {kept}")
            });
        let faults = [note.fault(index), reading.fault(index), resized];
        faults.into_iter().flatten().for_each(|fault| self.faults.add(fault));
        let mark = Mark {
            stamp: note.stamp,
            time_s: reading.time_s,
            checksum: crc32fast::hash(bytes),
            is_skipped: note.is_patched,
        };
        self.marks.extend(is_next.then_some(mark));
        mark
    }

    /// An ffmpeg whose next frame is `index`, which is marked or listed, or failing that the first.
    ///
    /// In some containers ffmpeg seeks to the keyframe after the time asked for, and timestamps can
    /// repeat, so a start is trusted only if the two frames before `index` have the right stamps, and
    /// the second comes out as it did at first, if it ever has. The deinterlacer needs the first.
    fn restart_before(&self, index: usize) -> Result<(Decoder, u64)> {
        let listed = |at: usize| self.listed()?.stamps.get(at).copied();
        let stamp_of = |at: usize| self.marks.get(at).map_or_else(|| listed(at), |mark| mark.stamp);
        if let (3.., Some(tick_s)) = (index, self.track.tick_s)
            && let [Some(first), Some(stamp), proof] = [0, index - 2, index - 1].map(stamp_of)
        {
            let checksum = self.marks.get(index - 1).map(|mark| mark.checksum);
            // Only a container with an index is sure to start on a keyframe.
            let has_index = ["mov", "matroska", "avi", "cine"]
                .iter()
                .any(|name| self.track.container.starts_with(name));
            let keyframe = self
                .listed()
                .filter(|_| !has_index)
                .and_then(|packets| packets.keyframe_before(stamp));
            let time_s = keyframe.unwrap_or(stamp).saturating_sub(first) as f64 * tick_s;
            let first_lead_s =
                self.info.frames_per_s.map_or(0.25, |rate_hz| (8.0 / rate_hz).min(0.25));
            let leads_s = std::iter::successors(Some(first_lead_s), |lead_s| Some(lead_s * 6.0));
            for lead_s in leads_s.take_while(|&lead_s| lead_s < time_s) {
                let mut decoder = start_decoder(
                    &self.path,
                    &self.track,
                    Some(Start { seek_s: time_s - lead_s, stamp }),
                )?;
                let mut next = || decoder.next(self.track.delivered.len_bytes());
                if next()?.is_some_and(|it| it.note.stamp == Some(stamp))
                    && next()?.is_some_and(|it| {
                        it.note.stamp == proof
                            && checksum.is_none_or(|sum| sum == crc32fast::hash(&it.bytes))
                    })
                {
                    return Ok((decoder, index as u64));
                }
            }
        }
        Ok((start_decoder(&self.path, &self.track, None)?, 0))
    }

    /// An error if the video broke off after `frame_count` frames.
    fn judge(&mut self, ending: &Ending, frame_count: u64) -> Result<()> {
        let reason = if !ending.succeeded || frame_count == 0 {
            format!(" or damaged (ffmpeg: {})", ending.reason)
        } else if ending.note.input_ends_early || self.is_truncated(frame_count) {
            String::new()
        } else {
            let fault = ending.note.fault(frame_count - 1);
            fault.into_iter().for_each(|fault| self.faults.add(fault));
            return Ok(());
        };
        let problem =
            format!("the video breaks off after {frame_count} frames; it is cut short{reason}");
        Err(Error::file(&self.path, problem))
    }

    /// Whether a cut lost frames: not if all that the header counts are there; a GIF counts none.
    fn is_truncated(&self, frame_count: u64) -> bool {
        let container = &self.track.container;
        (container == "gif" || self.track.frame_count.is_none_or(|all| frame_count < all))
            && File::open(&self.path)
                .is_ok_and(|file| is_truncated(container, self.first_packet, BufReader::new(file)))
    }
}

impl Source for VideoFile {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let wanted = self.next_index;
        let (mut found, mut next) =
            (self.back_steps.get(wanted), self.back_steps.start_for(wanted));
        while found.is_none() {
            let Some(timed) = self.sound_frame(next)? else { return Ok(None) };
            self.back_steps.keep(&timed);
            next = timed.index + 1;
            found = (timed.index >= wanted).then_some(timed);
        }
        Ok(found.inspect(|timed| self.next_index = timed.index + 1))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        self.back_steps.note_seek(index);
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.faults.take()
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        let count = self.list_packets()?.frame_count;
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
        details.extend(
            self.info
                .timing
                .capture_rate_hz
                .map(|rate_hz| ("shot at", format!("{rate_hz} frames/s, by its own tag"))),
        );
        if *tracks > 1 {
            details.push(("track", format!("{track}, of 0 to {}; see --track", tracks - 1)));
        }
        details
    }
}

//! Video from a URL. A sender may take only one caller, so nothing probes it: one ffmpeg connects,
//! and its log tells what it has found. Any user of the machine can see ffmpeg's arguments, so it
//! gets the URL on its stdin, as a list of one input.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::clock::VideoClock;
use super::decoder::{Decoded, Decoder};
use super::log::{TrackIntro, refused_size};
use super::planes::PLANAR_FORMATS;
use super::probe::{ASSUMED_RATE_HZ, BARE_TICKS_PER_S, ffmpeg_version};
use super::timing;
use super::version::FfmpegVersion;
use crate::data::{Channels, Frame, Layout, StoredLayout};
use crate::error::{Error, Result, Warning};
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, SourceTiming, TimedFrame};
use crate::source::spec::SourceOptions;
use crate::source::url::Url;

/// The wait for the first frame, which needs a keyframe, and for each later one.
const TIMEOUT: Duration = Duration::from_secs(15);
/// The formats offered to ffmpeg beside the planar ones, grey first. It takes the one that loses least.
const PIXEL_FORMATS: [(&str, Channels, u8); 4] = [
    ("gray", Channels::Grey, 8),
    ("gray16le", Channels::Grey, 16),
    ("rgb24", Channels::Rgb, 8),
    ("rgb48le", Channels::Rgb, 16),
];

/// The protocols that a stream may use besides its own. None of them reads a file.
const CARRIERS: &str =
    "pipe,fd,http,https,httpproxy,tcp,tls,udp,rtp,srtp,crypto,data,ffrtmphttp,ffrtmpcrypt";

struct NetworkStream {
    url: Url,
    options: SourceOptions,
    /// The URL without its secrets.
    name: PathBuf,
    version: FfmpegVersion,
    info: SourceInfo,
    delivered: StoredLayout,
    /// The running ffmpeg, or `None` once it has ended.
    decoder: Option<Decoder>,
    clock: VideoClock,
    /// The index of the frame that the decoder gives next.
    at: u64,
    /// Frames before this one are passed over.
    wanted: u64,
    faults: Faults,
}

pub(crate) fn open(url: &Url, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let version = ffmpeg_version(Path::new(&url.to_string()))?;
    Ok(Box::new(NetworkStream::connect(url, options, version)?))
}

impl NetworkStream {
    fn connect(url: &Url, options: &SourceOptions, version: FfmpegVersion) -> Result<Self> {
        let name = PathBuf::from(url.to_string());
        let named = |error: Error| Error::file(&name, error);
        let track = options.track.unwrap_or(0);
        let mut decoder = start(url, options, version, &name)?;
        let Some(note) = decoder.await_note(TIMEOUT)? else {
            let reason = url.conceal(&decoder.finish()?.reason);
            refused_size(&reason).map_or(Ok(()), |size| size.check()).map_err(named)?;
            let problem = format!(
                "no video comes from it (ffmpeg: {reason}); check the address, and that the \
                 sender is running"
            );
            return Err(Error::file(&name, problem));
        };
        let TrackIntro { codec, rates_hz: [mean_hz, base_hz, ticks_per_s], colours } =
            note.intro.tracks.get(track).cloned().unwrap_or_default();
        note.size.check().map_err(named)?;
        let plain = PIXEL_FORMATS.into_iter().find(|(format, ..)| *format == note.pixel_format);
        let delivered = (plain
            .map(|(_, channels, bits)| Layout::new(note.size, channels, bits).into()))
        .or_else(|| colours.planes(&note.pixel_format, note.size, version))
        .ok_or_else(|| Error::file(&name, "ffmpeg does not log the frames' format"))?;
        let layout = options.reinterpret(delivered.layout).map_err(named)?;
        // ffmpeg makes up the timestamps of a bare stream, and of pictures that come one by one.
        let is_bare = ticks_per_s == Some(BARE_TICKS_PER_S);
        let is_timed =
            !is_bare && (note.intro.has_duration || ticks_per_s != Some(ASSUMED_RATE_HZ));
        let bare_hz = base_hz.filter(|&rate_hz| {
            is_bare
                && version.reads_bare_rates()
                && rate_hz != ASSUMED_RATE_HZ
                && rate_hz < BARE_TICKS_PER_S
        });
        // The log has 29.97 for 30000/1001.
        let stated_hz = base_hz
            .into_iter()
            .chain(mean_hz)
            .flat_map(|rate_hz| [rate_hz, rate_hz.ceil() / 1.001]);
        let resolution_s = timing::rounding_s(ticks_per_s.map_or(0.0, f64::recip)) + 1e-6;
        let stamped = if is_timed {
            SourceTiming::stamped(resolution_s, &[], stated_hz)
        } else {
            SourceTiming::default()
        };
        let info = SourceInfo {
            name: url.to_string(),
            format: format!("{codec} stream"),
            layout,
            frame_count: None,
            frames_per_s: if is_timed { mean_hz } else { options.frames_per_s.or(bare_hz) },
            // A file on a server comes as fast as it is read, and so is played like any recording.
            live: !note.intro.has_duration,
            metadata: Default::default(),
            timing: SourceTiming { is_lossy: timing::is_lossy(&codec), ..stamped },
        };
        Ok(Self {
            url: url.clone(),
            options: options.clone(),
            name,
            version,
            clock: VideoClock::new(is_timed.then_some(1e-6), info.frames_per_s),
            info,
            delivered: StoredLayout { layout, ..delivered },
            decoder: Some(decoder),
            at: 0,
            wanted: 0,
            faults: options.unused_rate().filter(|_| is_timed).into_iter().collect(),
        })
    }

    /// Decodes the next frame. After the end or an error, ffmpeg is gone.
    fn decode(&mut self) -> Result<Option<Decoded>> {
        let Some(mut decoder) = self.decoder.take() else { return Ok(None) };
        let interval_s = self.info.frames_per_s.map_or(0.0, f64::recip).clamp(0.0, 3600.0);
        decoder.await_note(TIMEOUT + Duration::from_secs_f64(interval_s))?;
        if let Some(decoded) = decoder.next(self.delivered.len_bytes())? {
            self.decoder = Some(decoder);
            return Ok(Some(decoded));
        }
        let ending = decoder.finish()?;
        let reason = self.url.conceal(&ending.reason);
        let problem = format!("the stream breaks off after {} frames (ffmpeg: {reason})", self.at);
        // A live sender has no other way to end than to hang up.
        if !ending.succeeded || ending.note.input_ends_early && !self.info.live {
            return Err(Error::file(&self.name, problem));
        }
        if ending.note.complaint.is_some() {
            self.faults.add(problem);
        }
        Ok(None)
    }
}

fn start(
    url: &Url,
    options: &SourceOptions,
    version: FfmpegVersion,
    name: &Path,
) -> Result<Decoder> {
    let mut command = Decoder::command();
    let mut list =
        format!("ffconcat version 1.0\nfile '{}'\n", url.for_ffmpeg().replace('\'', r"'\''"));
    if url.scheme() == "rtsp" && version.takes_listed_options() {
        // Over UDP, a reader that falls behind gets damaged frames.
        list += "option rtsp_flags prefer_tcp\n";
    }
    let (formats, squaring) = if options.bayer.is_some() {
        command.arg("-noautorotate");
        (&PIXEL_FORMATS[..2], "null")
    } else {
        (&PIXEL_FORMATS[..], "scale=round(iw*sar):ih")
    };
    let is_described = options.bayer.is_some() || options.bits.or(options.shift).is_some();
    let planar = PLANAR_FORMATS.iter().filter(|_| !is_described).map(|it| it.0);
    let formats: Vec<_> = formats.iter().map(|(format, ..)| *format).chain(planar).collect();
    let filters = format!(
        "settb=1/1000000,metadata=print:key=lavf.concatdec.duration,{},{squaring},format={},showinfo=checksum=0",
        version.untagging_filter(),
        formats.join("|")
    );
    let track = format!("0:V:{}", options.track.unwrap_or(0));
    // Each thread that decodes a frame of its own would add a frame of delay.
    command.args(["-thread_type", "slice"]).args(version.input_options());
    command.args([
        "-f",
        "concat",
        "-safe",
        "0",
        "-auto_convert",
        "0",
        "-segment_time_metadata",
        "1",
    ]);
    command.args(["-protocol_whitelist", &format!("{},{CARRIERS}", url.scheme())]);
    command.args(["-i", "pipe:0", "-map", &track, "-vf", &filters]);
    Decoder::start(command, version, name, Some((url.clone(), list)))
}

impl Source for NetworkStream {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        while let Some(Decoded { bytes, note }) = self.decode()? {
            let index = self.at;
            self.at += 1;
            let is_skipped = note.is_patched;
            let reading = self.clock.read(index, note.stamp);
            // A live stream is joined between two keyframes, of which its decoder complains.
            if index > 0 || is_skipped || !self.info.live {
                let faults = [note.fault(index), reading.fault(index)];
                faults.iter().flatten().for_each(|fault| self.faults.add(self.url.conceal(fault)));
            }
            if !is_skipped && index >= self.wanted {
                let frame = Frame::from_stored(self.delivered, bytes)?;
                return Ok(Some(TimedFrame { frame, index, time_s: reading.time_s }));
            }
        }
        Ok(None)
    }

    /// Going back fetches the file anew, from its start.
    fn seek(&mut self, index: u64) -> Result<()> {
        if self.info.live {
            return Err(Error::file(&self.name, "a live stream cannot go to another frame"));
        }
        if index < self.at || self.decoder.is_none() {
            self.decoder = None;
            let anew = Self::connect(&self.url, &self.options, self.version)?;
            *self = Self { faults: std::mem::take(&mut self.faults), ..anew };
        }
        self.wanted = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.faults.take()
    }
}
